"""What is wrong with a run whatever the right answer is."""

import traceback
from pathlib import Path
from typing import NamedTuple

from cds_service.app.report import Report
from cds_service.authoring.bundles import bundle_of
from cds_service.authoring.generate import Patient
from cds_service.authoring.runner import PlanRunner
from cds_service.cards.card import make_cards
from cds_service.core.values import Outcome
from cds_service.engine.result import PlanResult
from cds_service.fhir.payload import Json


class PatientRun(NamedTuple):
    id: str
    patient: Patient
    bundle: Json
    result: PlanResult | None  # None after a crash
    fault: str | None


def check_invariants(runner: PlanRunner, patient: Patient, name: str) -> PatientRun:
    bundle = bundle_of(runner.graph.plan, patient.spec, name)
    try:
        result = runner.result_of(bundle)
        reordered = runner.result_of(bundle | {"entry": bundle["entry"][::-1]})
        Report(result.values.view, [result], make_cards([result])).to_json()  # every node, card and counterfactual
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        crash = f"crash: {type(error).__name__}: {error} ({Path(place.filename).name}, line {place.lineno})"
        return PatientRun(name, patient, bundle, None, crash)
    return PatientRun(name, patient, bundle, result, _fault(result, reordered))


def _fault(result: PlanResult, reordered: PlanResult) -> str | None:
    decision = result.decision
    if decision.outcome is not Outcome.UNKNOWN and not decision.evidence:
        return f"{decision.outcome} with no evidence"
    if (decision, result.advice, result.fired_rules) != (reordered.decision, reordered.advice, reordered.fired_rules):
        return f"the result changes when the resources are reordered ({decision.outcome}, {reordered.decision.outcome})"
    return None
