"""A plan's outcomes against reference labels."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cds_service.core.values import Outcome
from cds_service.fhir.payload import Json
from cds_service.operations.monitoring.statistics import Share
from cds_service.population.outputs.labels import Label
from cds_service.population.row import ERROR, Row

_LISTED = 15


class F1(NamedTuple):
    """F1 is 2J / (1 + J), where J is the share TP / (TP + FP + FN). So J's interval gives that of F1."""

    overlap: Share

    @property
    def value(self) -> float | None:
        return None if self.overlap.value is None else _as_f1(self.overlap.value)

    @property
    def interval(self) -> tuple[float, float] | None:
        ends = self.overlap.interval
        return ends and (_as_f1(ends[0]), _as_f1(ends[1]))


def _as_f1(overlap: float) -> float:
    return 2 * overlap / (1 + overlap)


class Disagreement(NamedTuple):
    row: Row
    label: Outcome

    @property
    def rank(self) -> tuple[bool, bool]:
        """A wrong answer comes first, then a case that the plan could not find."""
        return self.row.outcome not in (Outcome.MET, Outcome.NOT_MET), self.label != Outcome.MET


@dataclass
class Accuracy:
    labels: int = 0  # in the file
    cells: Counter[tuple[bool, str]] = field(default_factory=Counter)  # by the label and the outcome
    aside: Counter[str] = field(default_factory=Counter)  # labels that were not compared, by the reason
    disagreements: int = 0
    listed: list[Disagreement] = field(default_factory=list)  # the gravest few

    def add(self, history: Sequence[Row], labels: Sequence[Label]) -> list[Disagreement]:
        """One patient's rows, oldest first. Gives each whose outcome is not its label."""
        found = []
        for row, is_met in self._paired(history, labels):
            self.cells[is_met, row.outcome] += 1
            if row.outcome != (label := Outcome.MET if is_met else Outcome.NOT_MET):
                found.append(Disagreement(row, label))
        self.disagreements += len(found)
        self.listed = sorted(self.listed + found, key=lambda each: each.rank)[:_LISTED]
        return found

    def _paired(self, history: Sequence[Row], labels: Sequence[Label]) -> Iterator[tuple[Row, bool]]:
        by_row: dict[Row, list[bool]] = {}
        for label in labels:
            if rows := [row for row in history if not label.as_of or label.is_about(row.as_of)]:
                by_row.setdefault(rows[-1], []).append(label.is_met)
            else:
                self.aside["about a day that was not run"] += 1
        for row, truths in by_row.items():
            if row.outcome == ERROR:
                self.aside["the engine broke on the patient"] += len(truths)
            elif len(set(truths)) > 1:
                self.aside["contradicted by another label of that day"] += len(truths)
            else:
                self.aside["a repeat of another label of that day"] += len(truths) - 1
                yield row, truths[0]

    @property
    def not_compared(self) -> Counter[str]:
        absent = self.labels - self.cells.total() - self.aside.total()
        return self.aside + Counter({"the patient is not in the data": absent})

    def scores(self, decided_only: bool) -> dict[str, Share | F1]:
        """Of met and not-met alone, or else with every outcome but met as a negative."""
        negatives: Counter[bool] = Counter()
        for (is_met, outcome), count in self.cells.items():
            if outcome == Outcome.NOT_MET or (outcome != Outcome.MET and not decided_only):
                negatives[is_met] += count
        found, false_alarms = self.cells[True, Outcome.MET], self.cells[False, Outcome.MET]
        missed, cleared = negatives[True], negatives[False]
        return {
            "sensitivity": Share(found, found + missed),
            "specificity": Share(cleared, cleared + false_alarms),
            "precision": Share(found, found + false_alarms),
            "f1": F1(Share(found, found + false_alarms + missed)),
        }

    def to_json(self) -> Json:
        views = {
            view: {name: {"value": each.value, "interval": each.interval} for name, each in self.scores(only).items()}
            for view, only in (("all", False), ("decided", True))
        }
        counts = {"compared": self.cells.total(), "not_compared": dict(self.not_compared)}
        return {**counts, "disagreements": self.disagreements, **views}
