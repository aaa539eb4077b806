"""The report of `cds test`, and the invariants that every run must satisfy."""

import csv
import traceback
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import orjson

from cds_service.app.decision_service import DecisionService
from cds_service.app.report import Report
from cds_service.authoring.branches import unreachable, without_advice
from cds_service.authoring.bundles import bundle_of
from cds_service.authoring.examples import ExampleResult, run_examples
from cds_service.authoring.generate import Kind, Patient, patients
from cds_service.authoring.mutants import unpinned
from cds_service.authoring.runner import PlanRunner
from cds_service.cards.card import make_cards
from cds_service.core.values import Outcome
from cds_service.engine.result import PlanResult
from cds_service.errors import writing_to
from cds_service.fhir.payload import Json
from cds_service.plan.graph import Graph

_ID_LENGTH = 40  # of the plan's part: FHIR allows 64, and the kind and two numbers follow


class PatientRun(NamedTuple):
    id: str
    patient: Patient
    bundle: Json
    result: PlanResult | None  # None after a crash
    fault: str | None


@dataclass(frozen=True)
class PlanTestReport:
    plan: str
    trials: list[ExampleResult]
    runs: list[PatientRun]  # of the examples and the generated patients
    unreachable: list[str]
    no_advice: list[str]
    unpinned: list[str]

    @property
    def failed_trials(self) -> list[ExampleResult]:
        return [each for each in self.trials if each.problems]

    @property
    def faults(self) -> list[PatientRun]:
        return [each for each in self.runs if each.fault]

    @property
    def passed(self) -> bool:
        return not (self.failed_trials or self.faults)

    @property
    def generated(self) -> dict[str, int]:
        return Counter(run.patient.kind.value for run in self.runs if run.patient.kind is not Kind.EXAMPLE)

    def lines(self) -> Iterator[str]:
        kinds = ", ".join(f"{count} {kind}" for kind, count in self.generated.items())
        passing = f"{len(self.trials) - len(self.failed_trials)} of {len(self.trials)} examples pass"
        yield f"{self.plan}: {passing}; {sum(self.generated.values())} patients generated" + f" ({kinds})" * bool(kinds)
        for trial in self.failed_trials:
            yield f"  FAILED {trial.example.name}"
            yield from (f"    {problem}" for problem in trial.problems)
        for fault, count in Counter(run.fault for run in self.faults).items():
            first = next(run for run in self.faults if run.fault == fault)
            yield f"  FAILED {first.id} ({first.patient.about})" + f", and {count - 1} more" * (count > 1)
            yield f"    {fault}"
        yield from (f"  unreachable: {each}" for each in self.unreachable)
        yield from (f"  no advice: {each}" for each in self.no_advice)
        yield from (f"  unpinned: {each}" for each in self.unpinned)

    def to_json(self) -> Json:
        return {
            "plan": self.plan,
            "passed": self.passed,
            "examples": len(self.trials),
            "failed": [{"example": each.example.name, "problems": each.problems} for each in self.failed_trials],
            "generated": self.generated,
            "faults": [{"patient": run.id, "about": run.patient.about, "fault": run.fault} for run in self.faults],
            "unreachable": self.unreachable,
            "no_advice": self.no_advice,
            "unpinned": self.unpinned,
        }


def run_plan_tests(service: DecisionService, graphs: Sequence[Graph]) -> Iterator[PlanTestReport]:
    tested = [(graph, list(run_examples(service, graph))) for graph in graphs]
    loose = unpinned(service, tested)
    for graph, trials in tested:
        runs = list(_runs(PlanRunner(service, graph)))
        results = {run.id: run.result for run in runs if run.result}
        unreached = list(unreachable(graph, list(results.values())))
        yield PlanTestReport(
            graph.plan.id, trials, runs, unreached, without_advice(graph, results), loose[graph.plan.id]
        )


def _runs(runner: PlanRunner) -> Iterator[PatientRun]:
    numbers: Counter[Kind] = Counter()
    for patient in patients(runner):
        numbers[patient.kind] += 1
        yield check_invariants(
            runner, patient, f"{runner.graph.plan.id[:_ID_LENGTH]}.{patient.kind}-{numbers[patient.kind]}"
        )


def save_patients(review: PlanTestReport, folder: Path) -> None:
    """The plan's patients of an earlier run are replaced. Any other file is left alone."""
    folder /= review.plan
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for earlier in [path for kind in Kind for path in folder.glob(f"*.{kind}-[0-9]*.json")]:
            earlier.unlink()
        with (folder / "patients.csv").open("w", newline="", encoding="utf-8") as file:
            table = csv.writer(file)
            table.writerow(["patient", "kind", "about", "outcome"])
            for run in review.runs:
                (folder / f"{run.id}.json").write_bytes(orjson.dumps(run.bundle, option=orjson.OPT_INDENT_2))
                outcome = run.result.decision.outcome if run.result else "crash"
                table.writerow([f"Patient/{run.id}", run.patient.kind, run.patient.about, outcome])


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
