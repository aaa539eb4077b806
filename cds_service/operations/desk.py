"""One call, from the chart to the cards: runs each plan as it stands, decides what is shown, and keeps it all."""

import logging
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace

from cds_service.app.decision_service import AsOf, DecisionService, ReadNotes
from cds_service.app.report import Report
from cds_service.app.semaphore import FairSemaphore
from cds_service.app.settings import Mode
from cds_service.cards.card import FAULT_CARD, Card, make_cards
from cds_service.differential.cards import DIFFERENTIAL
from cds_service.differential.diagnostician import Diagnostician
from cds_service.engine.values import Readings
from cds_service.fhir.chart import Chart, ChartView
from cds_service.fhir.payload import Json
from cds_service.operations.differential import weigh
from cds_service.operations.passes import Role, Run, log_fault, run_all
from cds_service.operations.readers import PinnedReaders
from cds_service.operations.recording import CallRecorder, HookContext, begin_call
from cds_service.operations.repeats import Rule, ShownCards
from cds_service.operations.rollout import Rollout
from cds_service.operations.versions import PlanVersion
from cds_service.reader.types import Job
from cds_service.store.calls import CallRecord
from cds_service.store.database import Row
from cds_service.store.readings import PatientReadings
from cds_service.store.serialization import sanitize_key
from cds_service.store.standby import Store, Where

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class HookResult:
    call: str
    report: Report  # of the live plans, with the cards that are to be sent
    decisions: Sequence[Row]
    withheld: Sequence[Rule]  # as repeats
    kept: Where
    is_retry: bool

    @property
    def cards(self) -> Sequence[Card]:
        return self.report.cards

    @property
    def faulted(self) -> bool:
        return FAULT_CARD in self.cards


class Desk:
    def __init__(self, service: DecisionService, as_of: AsOf, rollout: Rollout, store: Store) -> None:
        self.readers = PinnedReaders(service)
        self._service, self._as_of, self._rollout, self._store = service, as_of, rollout, store
        self._settings, self._turns = service.site.settings, FairSemaphore()
        self._recorder = CallRecorder(service.site)

    def warm(self, chart: Chart, plans: Collection[str], visit: HookContext) -> None:
        """Starts reading what these plans will ask. It decides nothing, so nothing is kept."""
        with self._turns.taken():
            self._run(chart, plans, replace(visit, deadline=visit.started))

    def consult(self, chart: Chart, plans: Collection[str], visit: HookContext) -> HookResult:
        """The decisions are on disk before it returns."""
        with self._turns.taken():
            return self._keep(*self._decide(chart, plans, visit))

    def consult_differential(self, chart: Chart, diagnostician: Diagnostician, visit: HookContext) -> HookResult:
        """Likewise, with the differential in the place of the plans."""
        with self._turns.taken():
            return self._keep(*self._weigh(chart, diagnostician, visit))

    def _keep(self, report: Report, kept: CallRecord, history: ShownCards | None) -> HookResult:
        where, is_retry = self._store.save(kept, history.write if history else lambda _: None)
        withheld = history.withheld if history else ()
        return HookResult(kept.call["id"], report, kept.decisions, withheld, where, is_retry)

    def _decide(
        self, chart: Chart, plans: Collection[str], visit: HookContext
    ) -> tuple[Report, CallRecord, ShownCards | None]:
        call = begin_call(chart, visit)
        view, runs, readings = self._run(chart, plans, visit)
        live = [run for run in runs if run.role == "live"]
        history = self._history(call, visit) if live else None
        try:
            sent = self._cards(live, history, visit)
        except Exception as error:  # an EHR shows a 500 as nothing at all, which reads as "all clear"
            log_fault(error)
            live, history = [run._replace(result=None) for run in live], None
            runs, sent = live + [run for run in runs if run.role != "live"], self._cards(live, None, visit)

        shown = {plan for card in sent for plan, _ in card.rules}
        decisions = [run.to_row() | {"shown": run.role == "live" and run.version.plan in shown} for run in runs]
        kept = self._recorder.record(call, view, readings, visit, decisions, sent, history)
        return Report(view, [run.result for run in live if run.result], sent), kept, history

    def _weigh(
        self, chart: Chart, diagnostician: Diagnostician, visit: HookContext
    ) -> tuple[Report, CallRecord, ShownCards | None]:
        call, view = begin_call(chart, visit), self._service.view(chart, self._as_of, visit.request)
        archive, mode = PatientReadings(self._store.database, chart.patient), self.mode_of_differential()

        def read(jobs: Sequence[Job]) -> Readings:
            seconds = None if visit.deadline is None else max(0, visit.deadline - time.monotonic())
            with self._turns.lent():
                return self._service.notes.read(jobs, seconds, archive)

        weighed, sent = weigh(diagnostician, view, read, self._turns.lent), []
        history = self._history(call, visit) if mode == "live" and weighed.card else None
        if mode == "live" and (card := weighed.card):
            sent = [card] if not history or history.is_news(card.rules[0], weighed.stage, card.indicator) else []
        elif mode == "live" and weighed.notice and self.tells_clinicians(visit.hook):
            sent = [weighed.notice]
        decision = weighed.to_row(diagnostician.version) | {"role": mode, "shown": weighed.card in sent}
        readings = {DIFFERENTIAL: weighed.dialogue and weighed.dialogue.to_json()}
        return (
            Report(view, [], sent),
            self._recorder.record(call, view, readings, visit, [decision], sent, history),
            history,
        )

    def mode_of_differential(self) -> Mode:
        return self._rollout.state().modes[DIFFERENTIAL]

    def _history(self, call: Json, visit: HookContext) -> ShownCards | None:
        if visit.hook != "patient-view" or not visit.user:  # an order is a new act, and is always checked
            return None
        return ShownCards(
            self._store.database, self._settings.repeats, call, visit.instance and sanitize_key(visit.instance)
        )

    def tells_clinicians(self, hook: str) -> bool:
        """Whether they are told of a check that could not be made. On an order they always are."""
        return self._settings.notices == "clinicians" or hook != "patient-view"

    def tells_of_fault(self, plans: Collection[str], hook: str) -> bool:
        """When `consult` itself has failed. If even the plans' modes cannot be told, it is taken that one is live."""
        try:
            if DIFFERENTIAL in plans:
                return self.tells_clinicians(hook) and self.mode_of_differential() == "live"
            return self.tells_clinicians(hook) and any(role == "live" for role, _ in self._wanted(plans, hook))
        except Exception:
            return True

    def _run(
        self, chart: Chart, plans: Collection[str], visit: HookContext
    ) -> tuple[ChartView, list[Run], dict[str, Json]]:
        view = self._service.view(chart, self._as_of, visit.request)
        archive = PatientReadings(self._store.database, chart.patient)

        def reader(_: Role, version: PlanVersion) -> ReadNotes:
            def read(jobs: Sequence[Job], seconds: float | None) -> Readings:
                with nullcontext() if seconds == 0 else self._turns.lent():
                    return self.readers.of(version).read(jobs, seconds, archive)

            return read

        return view, *run_all(view, self._wanted(plans, visit.hook), reader, visit.deadline)

    def _wanted(self, plans: Collection[str], hook: str) -> Iterator[tuple[Role, PlanVersion]]:
        for plan, (mode, version, candidate, _) in self._rollout.deployments().items():
            if plan in plans and mode != "off":
                pairs: list[tuple[Role, PlanVersion | None]] = [(mode, version), ("candidate", candidate)]
                yield from ((role, each) for role, each in pairs if each and each.answers(hook))

    def _cards(self, live: Sequence[Run], history: ShownCards | None, visit: HookContext) -> list[Card]:
        results = [run.result for run in live if run.result]
        faults = [FAULT_CARD] * (len(results) < len(live))
        if history:
            results = history.news(results)
        if self.tells_clinicians(visit.hook):
            return [*make_cards([replace(each, hiding=()) for each in results] if faults else results), *faults]
        if incomplete := [run.version.plan for run in live if run.result is None or run.result.failures]:
            log.warning("Could not fully check %s", ", ".join(incomplete))
        return make_cards([replace(each, hiding=()) for each in results])
