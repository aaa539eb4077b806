"""Each plan's counts as a FHIR R4 MeasureReport, beside the Measure that says what its populations mean."""

import uuid
from collections.abc import Iterable, Sequence

import orjson

from cds_service.core.values import Outcome
from cds_service.cpg.names import coded, url
from cds_service.engine.populations import Populations
from cds_service.fhir.payload import Json
from cds_service.operations.monitoring.statistics import Share
from cds_service.plan.model import Group, Plan
from cds_service.population.outputs.counts import OUTCOMES, PlanCounts
from cds_service.population.outputs.tally import PlanTally
from cds_service.population.row import ERROR

_POPULATIONS: dict[str, tuple[str, tuple[str, ...]]] = {
    "initial-population": ("Every patient in the data", OUTCOMES),
    "denominator": ("Every patient in the data", OUTCOMES),
    "denominator-exclusion": ("The plan does not apply", (Outcome.NOT_APPLICABLE,)),
    "denominator-exception": ("No answer, which is not the same as no", (Outcome.UNKNOWN, Outcome.CONFLICT, ERROR)),
    "numerator": ("The plan's criteria are met", (Outcome.MET,)),
}
_COUNTS = [name for name in Populations._fields if name != "undecided"]
_BY_OUTCOME = {"text": "outcome"}


def bundle(plans: Iterable[PlanTally]) -> Json:
    entries = []
    for each in (each for each in plans if each.counts.days):
        measure = _measure(each.plan)
        groups = _measured(each.counts.populations) if each.plan.measure else [_by_outcome(each.counts)]
        report = {
            "resourceType": "MeasureReport",
            "status": "complete",
            "type": "summary",
            "measure": f"{measure['url']}|{measure['version']}",
            "period": {"start": min(each.counts.days).isoformat(), "end": max(each.counts.days).isoformat()},
            "group": groups,
        }
        name = uuid.uuid5(uuid.NAMESPACE_URL, orjson.dumps(report).decode())
        entries += [{"fullUrl": measure["url"], "resource": measure}, {"fullUrl": name.urn, "resource": report}]
    return {"resourceType": "Bundle", "type": "collection"} | ({"entry": entries} if entries else {})


def _measure(plan: Plan) -> Json:
    populations = [
        {"code": coded("measure-population", code), "description": meaning, "criteria": _one_of(names)}
        for code, (meaning, names) in _POPULATIONS.items()
    ]
    by_outcome = {"population": populations, "stratifier": [{"code": _BY_OUTCOME, "criteria": _criteria("%outcome")}]}
    meaning = "Of the patients whom the plan can decide, the share who meet it. %outcome is its answer."
    return {
        "resourceType": "Measure",
        "id": plan.id,
        "url": url("Measure", plan.id),
        "version": plan.version,
        "title": plan.title,
        "status": plan.status,
        "description": (plan.description or plan.title) if plan.measure else meaning,
        "relatedArtifact": [{"type": "derived-from", "resource": f"{url('PlanDefinition', plan.id)}|{plan.version}"}],
        "scoring": coded("measure-scoring", "proportion"),
        "group": _defined(plan.measure.groups) if plan.measure else [by_outcome],
    }


def _defined(groups: Sequence[Group]) -> list[Json]:
    """Each count is that of the same name in the `populations` of a patient's result."""
    populations = [
        {"code": coded("measure-population", name.replace("_", "-")), "criteria": _criteria(f"%{name}")}
        for name in _COUNTS
    ]
    return [
        {"id": f"group-{number}", **({"description": each.title} if each.title else {}), "population": populations}
        for number, each in enumerate(groups, 1)
    ]


def _measured(groups: Sequence[Populations]) -> list[Json]:
    return [
        {
            "id": f"group-{number}",
            "population": [_counted(name.replace("_", "-"), getattr(each, name)) for name in _COUNTS],
        }
        | ({} if each.rate is None else {"measureScore": {"value": each.rate}})
        for number, each in enumerate(groups, 1)
    ]


def _one_of(outcomes: Iterable[str]) -> Json:
    return _criteria(" or ".join(f"%outcome = '{each}'" for each in outcomes))


def _criteria(expression: str) -> Json:
    return {"language": "text/fhirpath", "expression": expression}


def _by_outcome(counts: PlanCounts) -> Json:
    outcomes = counts.outcomes
    strata = [
        {"value": {"text": name}, "population": [_counted("initial-population", outcomes[name])]} for name in OUTCOMES
    ]
    group: Json = {
        "population": [_counted(code, sum(map(outcomes.__getitem__, of))) for code, (_, of) in _POPULATIONS.items()],
        "stratifier": [{"code": [_BY_OUTCOME], "stratum": strata}],
    }
    if (score := Share(outcomes[Outcome.MET], outcomes[Outcome.MET] + outcomes[Outcome.NOT_MET]).value) is not None:
        group["measureScore"] = {"value": round(score, 6)}
    return group


def _counted(code: str, count: int) -> Json:
    return {"code": coded("measure-population", code), "count": count}
