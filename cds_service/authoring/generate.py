"""Test patients from a plan's graph, in the four kinds of AutoClinician. The same plan gives the same patients."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple

from cds_service.authoring import edits
from cds_service.authoring.branches import Branch, reached, routes
from cds_service.authoring.edits import Draft
from cds_service.authoring.inputs import Inputs
from cds_service.authoring.patient_search import PatientSearch
from cds_service.authoring.patient_spec import TODAY, PatientSpec, RecordSpec, spec_of
from cds_service.authoring.runner import CrashError, PlanRunner
from cds_service.authoring.thresholds import edges, telling
from cds_service.core.values import Outcome
from cds_service.plan.graph import Graph


class Kind(StrEnum):
    EXAMPLE = "example"
    BRANCH = "branch"  # a seed, made to reach what no example does
    INCOMPLETE = "incomplete"
    THRESHOLD = "threshold"
    OUT_OF_ORDER = "out-of-order"
    CONTRADICTORY = "contradictory"


MOST = {Kind.BRANCH: 40, Kind.INCOMPLETE: 20, Kind.THRESHOLD: 80, Kind.OUT_OF_ORDER: 15, Kind.CONTRADICTORY: 20}
_STARTS = 3


class Patient(NamedTuple):
    kind: Kind
    about: str
    spec: PatientSpec


def patients(runner: PlanRunner) -> list[Patient]:
    """The plan's examples, and then those that are generated. If a search crashes, only the patient who caused it."""
    examples = [Patient(Kind.EXAMPLE, each.name, spec_of(each.given)) for each in runner.graph.plan.examples]
    try:
        drafts = _drafts(runner, [(each.about, each.spec) for each in examples])
    except CrashError as crash:
        return [*examples, Patient(Kind.BRANCH, "made during a search", crash.spec)]
    found, seen = list(examples), {each.spec for each in examples}
    for kind, some in drafts.items():
        new = list({spec: about for about, spec in some if spec not in seen}.items())[: MOST[kind]]
        found += [Patient(kind, about, spec) for spec, about in new]
        seen |= {spec for spec, _ in new if kind is not Kind.BRANCH}  # a seed may well be at a threshold
    return found


def _drafts(runner: PlanRunner, examples: Sequence[Draft]) -> dict[Kind, list[Draft]]:
    inputs, blank = Inputs(runner.graph), _blank(runner.graph)
    crossings = list(edges(runner, inputs, [blank, *(each for _, each in _seeds(runner, examples))]))
    steered = list(_steered(runner, PatientSearch(runner, inputs, crossings), blank, examples))
    steered += [] if examples else [("a full chart", _full(runner, inputs, blank))]
    seeds = _seeds(runner, [*examples, *steered]) or [("an empty chart", blank)]
    crossings = [telling(runner, edge, [seed for _, seed in seeds]) for edge in crossings]
    values = [*edits.at_ages(runner.graph, seeds[0]), *edits.at_ranges(seeds), *edits.at_limits(crossings)]
    return {
        Kind.BRANCH: steered,
        Kind.THRESHOLD: [*values, *edits.at_times(runner, inputs, seeds)],
        Kind.INCOMPLETE: [("an empty chart", blank), *_in_turn(_staggered(edits.incomplete(*each) for each in seeds))],
        Kind.OUT_OF_ORDER: _in_turn(edits.out_of_order(inputs, *each) for each in seeds),
        Kind.CONTRADICTORY: _in_turn(
            [edits.conflicting_values(crossings), edits.discordant(crossings), edits.denied(inputs, *seeds[0])]
        ),
    }


def _blank(graph: Graph) -> PatientSpec:
    """A patient of whom nothing is known, but that they are of the right age and in the right place."""
    plan = graph.plan
    spec = PatientSpec(
        max(plan.ages.youngest or 0, min(60, 60 if plan.ages.oldest is None else plan.ages.oldest)), "female"
    )
    since = TODAY - timedelta(hours=6)
    if plan.setting[:1] == ("inpatient",):
        return spec.plus(RecordSpec("stays", at=since, text="2 days"))
    if plan.acute or plan.setting or any(step.window == "this encounter" for step in graph.steps.values()):
        return spec.plus(RecordSpec("emergencies" if plan.setting[:1] == ("emergency",) else "visits", at=since))
    return spec


def _full(runner: PlanRunner, inputs: Inputs, spec: PatientSpec) -> PatientSpec:
    """A record for every input, but those that would exclude the patient."""
    for each in inputs:
        fuller = spec.plus(each.line(each.middling))
        spec = fuller if runner.result(fuller).decision.applies else spec
    return spec


def _seeds(runner: PlanRunner, drafts: Sequence[Draft]) -> list[Draft]:
    """Those whom the plan applies to. The met ones come first, since they have the most to lose."""
    decisions = {(about, spec): runner.result(spec).decision for about, spec in drafts if spec.lines}
    usable = [each for each, decision in decisions.items() if decision.applies]
    return sorted(usable, key=lambda each: decisions[each].outcome is not Outcome.MET)


def _in_turn(groups: Iterable[Iterable[Draft]]) -> list[Draft]:
    """One from each group and round again, so that a bound cuts them all alike."""
    return [each for one_of_each in zip_longest(*groups) for each in one_of_each if each]


def _staggered(groups: Iterable[Iterable[Draft]]) -> Iterator[list[Draft]]:
    """Each group starts one edit later than the last, so that many seeds do not all get just their first."""
    for index, group in enumerate(map(list, groups)):
        yield group[index % len(group) :] + group[: index % len(group)] if group else []


def _steered(
    runner: PlanRunner, steering: PatientSearch, blank: PatientSpec, examples: Sequence[Draft]
) -> Iterator[Draft]:
    known = {spec: reached(runner.result(spec)) for _, spec in examples}
    for branch, goals in routes(runner.graph):
        if any(branch in each for each in known.values()):
            continue
        near = [spec for spec, branches in known.items() if Branch("step", branch.name) in branches]
        starts = [*near[: _STARTS - 1], blank, *known][:_STARTS]
        for spec in (each for start in starts for each in steering.search(start, goals)):
            if branch in (branches := reached(runner.result(spec))):
                known[spec] = branches
                yield f"reaches {branch}", spec
                break
