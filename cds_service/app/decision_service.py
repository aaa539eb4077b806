"""Checks a chart: runs the engine, has the notes read that it lacks, and runs it again."""

import os
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Literal

from cds_service.app.report import Report
from cds_service.app.searches import searches_for
from cds_service.app.settings import Settings
from cds_service.app.site import Site
from cds_service.cards.card import make_cards
from cds_service.core.time import parse_when
from cds_service.engine.result import PlanResult
from cds_service.engine.run import EnginePass, might_need, run
from cds_service.engine.values import Readings
from cds_service.errors import InputError
from cds_service.fhir.chart import Chart, ChartView, RequestContext
from cds_service.fhir.searches import Search
from cds_service.plan.graph import Graph
from cds_service.reader.local import LocalReader
from cds_service.reader.queue import LATE, ReadingQueue
from cds_service.reader.types import Job, Reader, Reading, Unread

AsOf = datetime | Literal["now", "latest"]


ReadNotes = Callable[[Sequence[Job], float | None], Readings]  # within so many seconds


def reader_for(settings: Settings) -> Reader:
    if endpoint := settings.endpoint:
        from cds_service.reader.endpoint import EndpointReader

        return EndpointReader(endpoint.url, endpoint.model, os.environ.get("CDS_ENDPOINT_KEY"))
    return LocalReader(settings.model)


def settle(view: ChartView, graphs: Sequence[Graph], read: ReadNotes, deadline: float | None = None) -> EnginePass:
    readings: dict[Job, Reading | Unread] = {}
    done = run(graphs, view, readings)
    while done.lacking:
        seconds = None if deadline is None else max(0, deadline - time.monotonic())
        readings = {**readings, **read([job for job in done.lacking if job not in readings], seconds)}
        done = run(graphs, view, readings, done)
    if LATE in readings.values():
        # One answer leads to the next question, so without this each call would get only one step further.
        read([job for job in might_need(done) if job not in readings], 0)
    return done


class DecisionService:
    def __init__(self, site: Site, reader: Reader | None = None) -> None:
        self.site = site
        self.reader = reader or reader_for(site.settings)
        self.notes = ReadingQueue(self.reader)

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

    def searches(self, graphs: Sequence[Graph], as_of: AsOf, more: Sequence[Search] = ()) -> list[Search]:
        return searches_for(self.site, graphs, as_of == "latest", more)

    def check(
        self,
        chart: Chart,
        graphs: Sequence[Graph],
        as_of: AsOf,
        deadline: float | None = None,
        request: RequestContext | None = None,
    ) -> Report:
        """Notes that are not read by the deadline, a `time.monotonic()`, are left unknown, and go on being read."""
        view = self.view(chart, as_of, request)
        results = self.results(view, graphs, deadline)
        return Report(view, results, make_cards(results))

    def view(self, chart: Chart, as_of: AsOf, request: RequestContext | None = None) -> ChartView:
        request = replace(request or RequestContext(), live=as_of == "now")
        return ChartView(chart, self._moment(chart, as_of), self.site.conventions, request)

    def results(self, view: ChartView, graphs: Sequence[Graph], deadline: float | None = None) -> list[PlanResult]:
        return settle(view, graphs, self.notes.read, deadline).results

    def _moment(self, chart: Chart, as_of: AsOf) -> datetime:
        if isinstance(as_of, datetime):
            return as_of
        last = chart.last_seen(self.site.zone) if as_of == "latest" else None
        return last or datetime.now(self.site.zone)  # the one place where the clock is read
