"""Tries a draft on patients that are generated from it, against the model's reading of the text without the draft.

That finds slips in the writing. It cannot find a misreading, since the one model makes both sides.
"""

import json
from collections.abc import Callable
from typing import Literal, NamedTuple

from cds_service.app.decision_service import DecisionService
from cds_service.authoring.generate import Kind, patients
from cds_service.authoring.patient_spec import TODAY, PatientSpec
from cds_service.authoring.runner import CrashError, PlanRunner
from cds_service.drafting.asking import AS_DATA, Reply
from cds_service.drafting.writing import UnwrittenError, Writer, Written
from cds_service.fhir.payload import Json

_MOST_PATIENTS = 20
_JUDGE = f"""You read passages of a clinical guideline, and then the whole records of some patients. Today is \
{TODAY:%Y-%m-%d}, and a measurement period is this calendar year. For each patient, in order, give the outcome by the \
text alone: met, not-met (also if the rule is not for them), or unknown if a result that is needed is missing.
{AS_DATA}"""
_RECONSIDER = "If the plan is wrong for any of these, mend it. If it is right, leave it as it is."


class _Verdicts(Reply):
    outcomes: list[Literal["met", "not-met", "unknown"]]


class Round(NamedTuple):
    patients: int
    differences: list[str]

    def __str__(self) -> str:
        same = self.patients - len(self.differences)
        return f"the model, asked again without its plan, gave the same outcome for {same} of {self.patients} patients"

    def to_json(self) -> Json:
        agreement = 1 - len(self.differences) / self.patients if self.patients else None
        return {"patients": self.patients, "agreement": agreement, "differences": self.differences}


def refine(
    writer: Writer, written: Written, service: DecisionService, most: int, say: Callable[[str], None]
) -> tuple[Written, list[Round]]:
    """The last round is always about the plan that is returned. Raises ReaderError."""
    rounds = []
    while True:
        rounds.append(last := _round(writer, written, service))
        say(f"{last}. That is no independent check")
        if not last.differences or len(rounds) == most:
            return written, rounds
        try:
            revised = writer.write(written.reply, [*last.differences, _RECONSIDER])
        except UnwrittenError:
            return written, rounds
        if revised.data | {"open-points": []} == written.data | {"open-points": []}:
            return revised, rounds
        written = revised


def _round(writer: Writer, written: Written, service: DecisionService) -> Round:
    runner = PlanRunner(service, written.graph)
    generated = list(
        dict.fromkeys(each.spec for each in patients(runner) if each.kind in (Kind.BRANCH, Kind.THRESHOLD))
    )
    specs = generated[:: len(generated) // _MOST_PATIENTS + 1]
    if not specs:
        return Round(0, [])
    records = [_described(each, written) for each in specs]
    question = writer.source | {"outcome": written.reply.outcome_means, "patients": records}
    verdicts = writer.asker.ask(_Verdicts, _JUDGE, json.dumps(question, ensure_ascii=False)).outcomes
    differences = [
        f"For this patient the plan gives {ours}, and a second reading of the text {theirs}: {record}."
        for spec, record, theirs in zip(specs, records, verdicts, strict=False)
        if (ours := _outcome(runner, spec)) != theirs
    ]
    return Round(min(len(specs), len(verdicts)), differences)


def _outcome(runner: PlanRunner, spec: PatientSpec) -> str:
    try:
        outcome = runner.result(spec).decision.outcome.value
    except CrashError:
        return "an error"
    return {"not-applicable": "not-met", "conflict": "unknown"}.get(outcome, outcome)


def _described(spec: PatientSpec, written: Written) -> str:
    sets, nodes = written.graph.plan.value_sets, written.graph.plan.selects
    lines = []
    for each in spec.lines:
        node = nodes.get(each.like or "")
        titles = [sets[name].title if name in sets else name for name in (each.name, each.reason or "")]
        words = [each.source, titles[0], each.text, titles[1] and f"for {titles[1]}", node and f"({node.label})"]
        lines.append(f"{each.at:%Y-%m-%d} {' '.join(filter(None, words))}")
    return "; ".join([f"{spec.sex}, aged {spec.age}", *lines])
