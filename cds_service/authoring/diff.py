"""Compares two versions of a plan, and their results on real patients."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cds_service.app.decision_service import DecisionService
from cds_service.app.hook_call import AsOf
from cds_service.app.report import Report
from cds_service.fhir.chart import Chart
from cds_service.fhir.payload import Json
from cds_service.plan.graph import Graph

_ORDERED = ("steps", "aggregate", "excludes")  # mappings whose first entry that fits is the one that counts
_WIDTH = 200  # of a value in a line of text


class Change(NamedTuple):
    at: tuple[str, ...]  # the keys that lead to it in the YAML
    old: Any  # None where it is absent
    new: Any

    def line(self) -> str:
        at = ".".join(self.at)
        if self.old is None or self.new is None:
            sign, value = ("+", self.new) if self.old is None else ("-", self.old)
            is_whole = len(self.at) == 2 and self.at[0] in ("examples", "passages")  # too long to be of use
            return f"{sign} {at}" if is_whole or value == "" else f"{sign} {at}: {_written(value)}"
        return f"~ {at}: {_written(self.old)} -> {_written(self.new)}"


class Answer(NamedTuple):
    outcome: str
    state: str | None
    cards: list[Json]

    def line(self) -> str:
        cards = "; ".join(f"[{card['indicator']}] {card['summary']}" for card in self.cards)
        return ", ".join(filter(None, [self.outcome, self.state, cards or "no card"]))


class ChangedPatient(NamedTuple):
    patient: str
    old: Answer
    new: Answer


@dataclass(frozen=True)
class Comparison:
    changes: list[Change]
    checked: int
    moved: list[ChangedPatient]

    def to_json(self) -> Json:
        moved = [{"patient": name, "old": old._asdict(), "new": new._asdict()} for name, old, new in self.moved]
        return {"changes": [each._asdict() for each in self.changes], "checked": self.checked, "patients": moved}

    def lines(self) -> Iterator[str]:
        yield from [each.line() for each in self.changes] or ["The two plans are the same."]
        if self.checked:
            yield ""
            yield f"Patients whose outcome, state or cards change: {len(self.moved)} of {self.checked}"
        for patient, old, new in self.moved:
            yield from (patient, f"  was: {old.line()}", f"  now: {new.line()}")


def compare(service: DecisionService, old: Graph, new: Graph, charts: Sequence[Chart], as_of: AsOf) -> Comparison:
    moved = []
    for chart in charts:
        before = service.check(chart, [old], as_of)
        after = service.check(chart, [new], before.as_of)
        if (was := _answer(before)) != (now := _answer(after)):
            moved.append(ChangedPatient(chart.patient, was, now))
    return Comparison(list(_changes((), _contents(old), _contents(new))), len(charts), moved)


def _answer(report: Report) -> Answer:
    decision = report.results[0].decision
    cards = [
        {"indicator": card.indicator, "summary": card.summary, "suggestions": [each.name for each in card.suggestions]}
        for card in report.cards
    ]
    return Answer(decision.outcome.value, decision.state and decision.state.value, cards)


def _contents(graph: Graph) -> Json:
    """With the fragments and shared value sets that it uses."""
    contents = graph.plan.model_dump(mode="json", by_alias=True, exclude_none=True)
    return contents | {"examples": {each["name"]: each for each in contents["examples"]}}


def _changes(at: tuple[str, ...], old: Any, new: Any) -> Iterator[Change]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _changes((*at, key), old.get(key), new.get(key))
        was, now = [key for key in old if key in new], [key for key in new if key in old]
        if at and at[-1] in _ORDERED and was != now:
            yield Change((*at, "order"), was, now)
    elif old != new:
        yield Change(at, _said(old), _said(new))


def _said(value: Any) -> Any:
    """Without the keys that are empty."""
    if isinstance(value, dict):
        return {key: _said(each) for key, each in value.items() if each not in ([], {})}
    return value


def _written(value: Any) -> str:
    if isinstance(value, list) and len(value) == 1:
        return _written(value[0])
    text = " ".join(value.split()) if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _WIDTH or isinstance(value, str) else text[:_WIDTH] + "..."
