"""One patient's results and cards, and their JSON form."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from cds_service.cards.card import Card, summary
from cds_service.cards.cds_hooks import card_to_json
from cds_service.core.collector import collector_paused
from cds_service.core.evidence import MissingData, gather
from cds_service.core.time import When
from cds_service.core.values import Label, Number, Records, Series, Time, Truth, Value, date_of, provenance
from cds_service.engine.counterfactual import flips, pivots, settled_by
from cds_service.engine.decide import Decision
from cds_service.engine.populations import populations
from cds_service.engine.result import PlanResult
from cds_service.fhir.chart import ChartView
from cds_service.fhir.payload import Json, Unusable
from cds_service.plan.model import End


@dataclass(frozen=True)
class Report:
    view: ChartView
    results: Sequence[PlanResult]
    cards: Sequence[Card]

    @property
    def patient(self) -> str:
        return self.view.chart.patient

    @property
    def as_of(self) -> datetime:
        return self.view.as_of

    @property
    def unusable(self) -> list[Unusable]:
        """Of the records that the nodes worked out so far have looked at."""
        return sorted(self.view.unusable)

    @collector_paused()
    def to_json(self) -> Json:
        results = [_result(each) for each in self.results]
        return {
            "patient": self.patient,
            "as_of": self.as_of.isoformat(timespec="seconds"),
            "unusable": [each._asdict() for each in self.unusable],
            "cards": [card_to_json(card, self.patient, self.as_of) for card in self.cards],
            "results": results,
        }


def _result(result: PlanResult) -> Json:
    graph, decision, advice = result.graph, result.decision, result.advice
    tests = advice.template.next if advice and isinstance(advice.template, End) else ()
    offered = {suggestion.name for suggestion in advice.suggestions} if advice else set()
    return {
        "plan": graph.plan.id,
        "version": graph.plan.version,
        **_answer(decision),
        "reason": decision.reason,
        "step": decision.end,
        "path": [{"step": name, "outcome": answer.outcome.value} for name, answer in decision.path],
        "advice": advice and " ".join([summary(advice).rstrip(".") + ".", *advice.detail]),
        "next": [{"test": graph.plan.actions[name].label, "ordered": name not in offered} for name in tests],
        "missing": [_gap(each) for each in decision.missing],
        "evidence": [each.to_json() for each in decision.evidence],
        "held_back": [
            {"card": name, "evidence": [each.to_json() for each in why]} for name, why in result.held_back.items()
        ],
        "pivotal": [
            {**each.evidence.to_json(), "edit": each.edit, **_answer(each.decision)} for each in pivots(result)
        ],
        "flips": [
            {
                "node": f.node,
                "comparator": f.comparator,
                "value": round(f.value, 6),
                "unit": f.analyte.unit,
                **_answer(f.decision),
            }
            for f in flips(result)
        ],
        "settled_by": [_gap(each) for each in settled_by(result)],
        **({"populations": _populations(result)} if graph.groups else {}),
        "nodes": {name: _node(step.kind, result.node(name)) for name, step in graph.steps.items()},
    }


def _populations(result: PlanResult) -> list[Json]:
    counts = ({"group": number, **each._asdict()} for number, each in enumerate(populations(result), 1))
    return [{name: count for name, count in each.items() if name != "undecided"} for each in counts]


def _answer(decision: Decision) -> Json:
    return {"outcome": decision.outcome.value, "state": decision.state and decision.state.value}


def _node(kind: str, value: Value) -> Json:
    evidence, missing = provenance(value)
    return {
        "kind": kind,
        "value": _value(value),
        "unit": value.analyte.unit if isinstance(value, Number | Series) else None,
        "evidence": [each.to_json() for each in evidence],
        "missing": [_gap(each) for each in missing],
    }


def _value(value: Value) -> Any:
    match value:
        case Time(holds=True, at=When() as at):
            return {"start": at.start.isoformat(timespec="seconds"), "end": at.end.isoformat(timespec="seconds")}
        case Records(verdict=truth) | (Truth() as truth):
            return truth.outcome.value
        case Label(text=text):
            return text
        case Number(interval=interval):
            if interval is None or interval.exact:
                return interval and round(interval.low, 6)
            return {
                end: round(at, 6) if math.isfinite(at) else None
                for end, at in (("low", interval.low), ("high", interval.high))
            }
        case _:
            return [{"date": date_of(each).text, "value": _value(each)} for each in value.items]


def _gap(gap: MissingData) -> Json:
    references = gather([[each.reference for each in gap.evidence if not each.search]])
    return {"cause": gap.cause.value, "what": gap.what, "references": list(references)}
