"""The main use case, from a patient's record to cards. Every entry point goes through `DecisionService`.

This is also the only place where an unexpected exception becomes a card. An EHR shows an HTTP 500 as nothing at all,
which a clinician reads as "all clear".
"""

import logging
import traceback
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cached_property

from anyio import to_thread

from cds_service.app.evaluation import CallScope, DecisionSummary, Evaluation, Evaluator
from cds_service.app.hook_call import AsOf, HookContext, HookResult, Recorder, ServiceDefinition
from cds_service.app.models import reader_for
from cds_service.app.plan_evaluator import PlanEvaluator, PlanVersion
from cds_service.app.report import Report
from cds_service.app.semaphore import FairSemaphore
from cds_service.app.site import Site
from cds_service.cards.card import FAULT_CARD
from cds_service.cards.cds_hooks import card_to_json
from cds_service.core.collector import collector_paused
from cds_service.core.time import When, days, parse_when
from cds_service.engine.result import PlanResult
from cds_service.errors import InputError, UnreachableError
from cds_service.fhir.chart import Chart, ChartView, RequestContext
from cds_service.fhir.fetch import FhirSource, fetch_chart, unfetched_chart
from cds_service.fhir.payload import Json
from cds_service.fhir.searches import Search
from cds_service.plan.graph import Graph
from cds_service.plan.hooks import Hook
from cds_service.reader.queue import ReadingQueue
from cds_service.reader.types import Reader

log = logging.getLogger(__name__)

_OFFLINE_FETCH_SECONDS = 20


class DecisionService:
    def __init__(self, site: Site, reader: Reader | None = None) -> None:
        self.site, self._reader = site, reader
        self._processor = FairSemaphore()

    @cached_property
    def reader(self) -> Reader:
        """Its code is slow to import, and a chart without notes has no use for it."""
        return self._reader or reader_for(self.site.settings)

    @cached_property
    def notes(self) -> ReadingQueue:
        return ReadingQueue(self.reader)

    # For an EHR: with a deadline, and stored.

    async def answer_hook(
        self, service: ServiceDefinition, context: HookContext, recorder: Recorder, link: Callable[[str], str]
    ) -> Json:
        """The response to a CDS Hooks call. Raises UnreachableError where the standard asks for a 412."""
        if not service.enabled:
            return {"cards": []}
        chart, unreachable = await self.fetch(context, service.searches)
        if unreachable and context.hook.warms_up:
            raise unreachable

        def respond() -> Json:
            if context.hook.warms_up:
                self._start_reading(service, chart, context, recorder)
                return {"cards": []}
            return self.decide(service, chart, context, recorder).to_json(service, context.explain, link)

        try:
            response = await to_thread.run_sync(respond)
        except Exception as error:  # in storing the call or in writing the response
            log_fault(error)
            is_told = "live" in service.evaluators and self._shows_notices(context.hook)
            return {"cards": [card_to_json(FAULT_CARD, chart.patient, self.view(chart, context.as_of).as_of)] * is_told}
        if unreachable and response["cards"] and not context.hook.draft_orders:  # an order gets its notice as a card
            raise unreachable
        return response

    async def fetch(self, context: HookContext, searches: Sequence[Search]) -> tuple[Chart, UnreachableError | None]:
        """If nothing can be fetched, the chart is empty and says so. It is decided too, so that operators see it."""
        sources = context.prefetch, context.client, self.site.settings.fetch_ms / 1000, context.why_no_client
        try:
            return await fetch_chart(context.patient, searches, *sources, context.drafts, context.given), None
        except UnreachableError as error:
            return unfetched_chart(context.patient, searches, str(error)), error

    def decide(self, service: ServiceDefinition, chart: Chart, context: HookContext, recorder: Recorder) -> HookResult:
        """Runs each role by itself, so that a fault in a silent plan cannot touch a live one, and stores the call."""
        with self._processor.acquired():
            view, recording = self._view_for_hook(chart, context), recorder(chart.patient, context)
            quiet = CallScope(context.deadline, recording.archive, self._processor.released, shows_cards=False)
            live = replace(quiet, repeats=recording.repeats, shows_cards=True)
            live = replace(live, shows_notices=self._shows_notices(context.hook))
            evaluations = {
                role: evaluate_safely(evaluator, view, live if role == "live" else quiet)
                for role, evaluator in service.evaluators.items()
            }
            shown = evaluations.get("live", Evaluation())
            return HookResult(Report(view, shown.results, shown.cards), recording.save(view, evaluations))

    def _start_reading(
        self, service: ServiceDefinition, chart: Chart, context: HookContext, recorder: Recorder
    ) -> None:
        """Evaluates with no time to wait, which queues the notes. Nothing is shown, and the call is not stored."""
        with self._processor.acquired():
            view = self._view_for_hook(chart, context)
            scope = CallScope(context.started, recorder(chart.patient, context).archive, shows_cards=False)
            for evaluator in service.evaluators.values():
                evaluate_safely(evaluator, view, scope)

    def _view_for_hook(self, chart: Chart, context: HookContext) -> ChartView:
        view = self.view(chart, context.as_of, context.request)
        view.is_hurried = True
        return view

    def _shows_notices(self, hook: Hook) -> bool:
        return self.site.settings.notices == "clinicians" or not hook.routine

    # For the command line, the Python API and populations: all notes are waited for, and nothing is stored.

    async def fetch_patient(self, patient: str, searches: Sequence[Search], client: FhirSource) -> Chart:
        return await fetch_chart(patient, searches, {}, client, _OFFLINE_FETCH_SECONDS)

    @collector_paused()
    def check(self, chart: Chart, graphs: Sequence[Graph], as_of: AsOf, period: When | None = None) -> Report:
        view = self.view(chart, as_of, RequestContext(period=period))
        evaluation = self._evaluator(graphs).evaluate(view, CallScope())
        return Report(view, evaluation.results, evaluation.cards)

    def results(self, view: ChartView, graphs: Sequence[Graph]) -> Sequence[PlanResult]:
        return self._evaluator(graphs).evaluate(view, CallScope(shows_cards=False)).results

    def _evaluator(self, graphs: Sequence[Graph]) -> Evaluator:
        return PlanEvaluator([PlanVersion(graph) for graph in graphs], lambda _: self.notes)

    # For both.

    def as_of(self, text: str | None) -> AsOf:
        """A date means the end of that day, in the site's time zone."""
        if text is None or text == "now":
            return "now"
        if text == "latest":
            return "latest"
        try:
            return parse_when(text.strip(), self.site.zone).end
        except ValueError as error:
            raise InputError(f"as-of: {error}, or `latest`") from None

    def period(self, text: str | None) -> When | None:
        """A measurement period: `2026-01-01..2026-12-31`, or a year."""
        if text is None:
            return None
        try:
            ends = [parse_when(each.strip(), self.site.zone) for each in text.split("..", 1)]
        except ValueError:
            raise InputError(f"'{text}' is not a period. Write it like 2026-01-01..2026-12-31") from None
        if ends[0].start > ends[-1].end:
            raise InputError(f"the period {text} ends before it begins")
        return days(ends[0].start.date(), ends[-1].end.date(), self.site.zone)

    def plans_for(self, names: Sequence[str], period: When | None) -> list[Graph]:
        """With a period and no names, only the measures."""
        graphs = [each for each in self.site.graphs(names) if names or not period or each.plan.measure]
        if not graphs:
            raise InputError(
                "no measure has its value sets. Run one with --plan, such as cms349, to see which it lacks"
            )
        return graphs

    def usual_date(self, graphs: Sequence[Graph], period: When | None) -> str:
        """Measures count all of their period, and see what runs on after it. Other plans are about today."""
        if not (period and all(each.plan.measure for each in graphs)):
            return "now"
        later = period.end + timedelta(days=365)
        return later.date().isoformat() if later > datetime.now(self.site.zone) else "now"

    def view(self, chart: Chart, as_of: AsOf, request: RequestContext | None = None) -> ChartView:
        """The chart as it was at that moment. This is the one place where a decision reads the clock."""
        request = replace(request or RequestContext(), live=as_of == "now")
        if not isinstance(as_of, datetime):
            as_of = (chart.last_seen(self.site.zone) if as_of == "latest" else None) or datetime.now(self.site.zone)
        return ChartView(chart, as_of, self.site.conventions, request)


def evaluate_safely(evaluator: Evaluator, view: ChartView, scope: CallScope) -> Evaluation:
    """After an exception, each plan's outcome is `fault`, and one card says that the checks could not run."""
    try:
        return evaluator.evaluate(view, scope)
    except Exception as error:
        log_fault(error)
        decisions = [DecisionSummary(*each, "fault", incomplete="fault") for each in evaluator.versions.items()]
        return Evaluation(decisions, [FAULT_CARD] * (scope.shows_cards and scope.shows_notices), faulted=True)


def log_fault(error: Exception) -> None:
    """Without the error's message, which could quote the chart."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    log.error("A check failed: %s at %s:%s", type(error).__name__, frame.filename, frame.lineno)
