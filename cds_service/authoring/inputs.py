"""The records that a test patient needs for a select or evaluate node to find something."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from cds_service.authoring.patient_spec import TODAY, PatientSpec, RecordSpec, days_ago
from cds_service.authoring.sentences import Sentence
from cds_service.core.analytes import Analyte
from cds_service.language.terms import Term
from cds_service.plan.graph import Graph, Step
from cds_service.plan.node_model import Evaluate, Select
from cds_service.reader.types import Amount

_FIGURES = [round(digits * 10.0**power, 4) for power in range(-4, 2) for digits in range(100, 1000)]  # 0.01 to 9990
_COUNTS = range(7)
_DAYS_APART = 30
_ENCOUNTERS = {"emergency": "emergencies", "outpatient": "visits", "any": "visits"}


@dataclass(frozen=True, eq=False)
class Input:
    """It has a level: the latest value if it is measured, and otherwise the number of records."""

    step: Step
    like: str | None = None  # the plan's node that has its filters

    @property
    def name(self) -> str:
        return str(self.step.term.node)

    @property
    def analyte(self) -> Analyte | None:
        return self.step.term.analyte

    @cached_property
    def levels(self) -> Sequence[float]:
        if not self.analyte:
            return _COUNTS
        low, high = self.analyte.possible
        return [each for each in _FIGURES if low <= each <= high] or [low, high]

    @property
    def middling(self) -> float:
        low, high = max(self.levels[0], self.levels[-1] / 100), self.levels[-1]
        return float(f"{(low + high) / 2 if high < 20 * low else math.sqrt(low * high):.2g}")

    def line(self, value: float = 0, at: datetime = TODAY, unit: str | None = None) -> RecordSpec:
        node = self.step.node
        amount = Amount(f"{value:.10g}", unit or self.analyte.unit) if self.analyte else None
        if isinstance(node, Evaluate):
            return self._remark(Sentence(node.evaluate, amount=amount), at)
        assert isinstance(node, Select)
        reason = next(iter(node.reason or node.during), None)
        if node.encounters:
            source = _ENCOUNTERS.get(node.encounters, "stays")
            return RecordSpec(source, "", at, "2 days" if source == "stays" else "", reason, like=self.like)
        text = " ".join([amount.value, amount.unit]).strip() if amount else node.value or ""
        source = "drafts" if node.status == "draft" else node.source
        return RecordSpec(
            source, str(node.value_set), at, text or ("done" if node.observations else ""), reason, like=self.like
        )

    def denial(self, at: datetime = TODAY) -> RecordSpec | None:
        """Only a note can say that something is not so."""
        node = self.step.node
        if not isinstance(node, Evaluate) or self.analyte:
            return None
        return self._remark(Sentence(node.evaluate, present=False), at)

    def lines_in(self, spec: PatientSpec) -> list[RecordSpec]:
        """Oldest first."""
        node, like = self.step.node, self.line()
        found = [each for each in spec.lines if (each.source, each.name) == (like.source, like.name)]
        if isinstance(node, Evaluate):
            names = [name.lower() for name in (node.evaluate, *node.also)]
            found = [each for each in found if any(name in each.text.lower() for name in names)]
        return sorted(found, key=lambda each: each.at)

    def at_level(self, spec: PatientSpec, level: float, unit: str | None = None) -> PatientSpec:
        lines = self.lines_in(spec)
        if self.analyte:
            return spec.minus(lines[-1:]).plus(self.line(level, lines[-1].at if lines else TODAY, unit))
        return spec.minus(lines).plus(*(self.line(at=days_ago(_DAYS_APART * n)) for n in range(int(level))))

    def shown(self, level: float, unit: str | None = None) -> str:
        if self.analyte:
            return f"{self.name} {level:.10g} {unit or self.analyte.unit}".strip()
        return f"{level:g} of {self.name}"

    def _remark(self, sentence: Sentence, at: datetime) -> RecordSpec:
        if results := getattr(self.step.node, "comments_of", None):
            return RecordSpec("observations", results, at, f"(comment: {sentence})")
        return RecordSpec("notes", "", at, str(sentence))


def _like(graph: Graph, step: Step) -> str | None:
    def asks(node: Select) -> object:
        return node.source, node.filters, node.onset_before, node.status == "not-done" and node.reason

    if not isinstance(own := step.node, Select) or not (own.filters or own.onset_before or own.status == "not-done"):
        return None
    return next((name for name, node in graph.plan.selects.items() if asks(node) == asks(own)), None)


class Inputs:
    """Those of one graph, in the order that it first uses them."""

    def __init__(self, graph: Graph) -> None:
        self._steps = graph.steps
        self._all = {name: Input(step, _like(graph, step)) for name, step in graph.steps.items() if step.body is None}

    def __iter__(self) -> Iterator[Input]:
        return iter(self._all.values())

    def feeding(self, term: Term) -> list[Input]:
        keys = frozenset[str]().union(*(self._steps[name].upstream for name in term.inputs()))
        return [each for each in self if each.step.term.key in keys]
