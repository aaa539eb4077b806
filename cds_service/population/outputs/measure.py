"""Each plan's counts as a FHIR R4 MeasureReport, beside the Measure that says what its populations mean."""

import uuid
from collections.abc import Iterable

import orjson

from cds_service.core.values import Outcome
from cds_service.cpg.names import coded, url
from cds_service.fhir.payload import Json
from cds_service.operations.monitoring.statistics import Share
from cds_service.plan.model import Plan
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
_BY_OUTCOME = {"text": "outcome"}


def bundle(plans: Iterable[PlanTally]) -> Json:
    entries = []
    for each in (each for each in plans if each.counts.days):
        measure = _measure(each.plan)
        report = _report(f"{measure['url']}|{measure['version']}", each.counts)
        name = uuid.uuid5(uuid.NAMESPACE_URL, orjson.dumps(report).decode())
        entries += [{"fullUrl": measure["url"], "resource": measure}, {"fullUrl": name.urn, "resource": report}]
    return {"resourceType": "Bundle", "type": "collection"} | ({"entry": entries} if entries else {})


def _measure(plan: Plan) -> Json:
    populations = [
        {"code": coded("measure-population", code), "description": meaning, "criteria": _one_of(names)}
        for code, (meaning, names) in _POPULATIONS.items()
    ]
    return {
        "resourceType": "Measure",
        "id": plan.id,
        "url": url("Measure", plan.id),
        "version": plan.version,
        "title": plan.title,
        "status": plan.status,
        "description": "Of the patients whom the plan can decide, the share who meet it. %outcome is its answer.",
        "relatedArtifact": [{"type": "derived-from", "resource": f"{url('PlanDefinition', plan.id)}|{plan.version}"}],
        "scoring": coded("measure-scoring", "proportion"),
        "group": [
            {"population": populations, "stratifier": [{"code": _BY_OUTCOME, "criteria": _criteria("%outcome")}]}
        ],
    }


def _one_of(outcomes: Iterable[str]) -> Json:
    return _criteria(" or ".join(f"%outcome = '{each}'" for each in outcomes))


def _criteria(expression: str) -> Json:
    return {"language": "text/fhirpath", "expression": expression}


def _report(measure: str, counts: PlanCounts) -> Json:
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
    return {
        "resourceType": "MeasureReport",
        "status": "complete",
        "type": "summary",
        "measure": measure,
        "period": {"start": min(counts.days).isoformat(), "end": max(counts.days).isoformat()},
        "group": [group],
    }


def _counted(code: str, count: int) -> Json:
    return {"code": coded("measure-population", code), "count": count}
