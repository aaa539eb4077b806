"""Runs plans on a chart: the engine, then the reader for the notes that it lacks, until it lacks none."""

import logging
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from msgspec.structs import replace

from cds_service.app.evaluation import CallScope, DecisionSummary, Evaluation, NoteReader
from cds_service.cards.card import Card, make_cards, summary
from cds_service.core.evidence import Cause
from cds_service.engine.result import PlanResult
from cds_service.engine.run import EnginePass, might_need, run
from cds_service.fhir.chart import ChartView
from cds_service.fhir.payload import Json
from cds_service.plan.graph import Graph
from cds_service.reader.queue import LATE

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class PlanVersion:
    """A plan with its value sets and its model. Only a plan that is served has more than its graph."""

    graph: Graph
    id: str = ""
    model: str | None = None  # the reader's revision when the version was made, if the plan reads notes
    reader: Json = field(default_factory=dict)  # the settings that make that reader

    @property
    def plan(self) -> str:
        return self.graph.plan.id

    @property
    def label(self) -> str:
        return self.graph.plan.version


@dataclass(frozen=True)
class PlanEvaluator:
    plans: Sequence[PlanVersion]
    reader_of: Callable[[PlanVersion], NoteReader]

    @property
    def versions(self) -> Mapping[str, str]:
        return {each.plan: each.id for each in self.plans}

    def evaluate(self, view: ChartView, scope: CallScope) -> Evaluation:
        by_version: dict[PlanVersion, PlanResult] = {}
        readings, revisions = {}, dict[str, str]()
        for model, group in self._by_model().items():
            done, revision = _run(view, [each.graph for each in group], partial(self.reader_of, group[0]), scope)
            by_version |= zip(group, done.results, strict=True)
            readings[model] = done.values.readings
            revisions |= {model: revision} if revision else {}
        results = [by_version[each] for each in self.plans]
        decisions = [_summary(each, by_version[each]) for each in self.plans]
        return Evaluation(decisions, _cards(results, scope) if scope.shows_cards else [], results, readings, revisions)

    def _by_model(self) -> dict[str, list[PlanVersion]]:
        """Plans that run together share their nodes, so those that read no notes join the first model's."""
        groups = defaultdict[str, list[PlanVersion]](list)
        for each in sorted(self.plans, key=lambda each: each.model is None):
            groups[each.model or next(iter(groups), "")].append(each)
        return groups


def _run(
    view: ChartView, graphs: Sequence[Graph], notes: Callable[[], NoteReader], scope: CallScope
) -> tuple[EnginePass, str]:
    """The engine's last pass, and the revision of the reader if it was asked anything."""
    done, revision = run(graphs, view, {}), ""
    while done.lacking:
        answers = scope.read(notes(), [job for job in done.lacking if job not in done.values.readings])
        done, revision = run(graphs, view, {**done.values.readings, **answers}, done), answers.revision
    if LATE in done.values.readings.values():
        # One answer leads to the next question, so without this each call would get only one step further.
        notes().read([job for job in might_need(done) if job not in done.values.readings], 0, scope.archive)
    return done, revision


def _cards(results: Sequence[PlanResult], scope: CallScope) -> list[Card]:
    if scope.repeats:
        results = scope.repeats.without_repeats(results)
    if scope.shows_notices:
        return make_cards(results)
    if incomplete := [each.graph.plan.id for each in results if each.failures]:
        log.warning("Could not fully check %s", ", ".join(incomplete))
    return make_cards([replace(each, hiding=()) for each in results])


def _summary(version: PlanVersion, result: PlanResult) -> DecisionSummary:
    decision = result.decision
    says = [
        {"rule": each.name, "indicator": each.indicator, "summary": summary(each), "detail": " ".join(each.detail)}
        | {"suggestions": [suggestion.action.label for suggestion in each.suggestions]}
        for each in result.fired_rules
    ]
    unmapped = any(each.cause is Cause.UNMAPPED for each in decision.missing)
    incomplete = min((each.cause.value for each in result.failures), default=None)
    state = decision.state and decision.state.value
    return DecisionSummary(version.plan, version.id, decision.outcome.value, state, unmapped, incomplete, says)
