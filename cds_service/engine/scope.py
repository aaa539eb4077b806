"""A select or evaluate node's time window, and what an empty result means."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta

from msgspec.structs import replace

from cds_service.core.analytes import Analyte
from cds_service.core.evidence import Cause, MissingData, gather
from cds_service.core.time import Duration, When
from cds_service.core.values import Number, Records, Series, Truth, date_of, sort_time
from cds_service.fhir.chart import ChartView
from cds_service.fhir.resources import visits
from cds_service.plan.selection import Query

_PRESENTING = timedelta(days=7)


class SearchScope:
    def __init__(self, view: ChartView, query: Query) -> None:
        self.view, self.title, self.window = view, query.title, query.window
        self.search = view.searched(query.description, query.place)
        self.unmeasured = MissingData(Cause.UNMEASURED, query.description, (self.search,))
        self.start: datetime | None = None
        self.failures: tuple[MissingData, ...] = ()
        self.unsure: tuple[MissingData, ...] = ()
        if view.chart.failures:
            drafts = ("MedicationRequest",) if view.request.drafts is None else ()  # unless a hook call brings them
            self.failures = view.failed(*query.types or drafts)
        if isinstance(query.window, Duration):
            self.start = query.window.before(view.as_of)
        elif query.window:
            self.start = visits.began(view) or view.as_of + timedelta(days=366)
            # Without the encounters we do not know where the window opens, so nothing in it is sure either.
            self.unsure = view.failed("Encounter")

    def holds(self, when: When | None) -> bool:
        """An undated record may be in any window."""
        return self.start is None or when is None or when.end >= self.start

    def admits(self, stated: When | None) -> bool:
        """For the date that a note gives a finding. What brought the patient in began before the encounter did."""
        presenting = stated and self.window == "this encounter"
        return self.holds(stated._replace(end=stated.end + _PRESENTING) if stated and presenting else stated)

    def nothing(self, asks: str, doubts: tuple[MissingData, ...]) -> Truth:
        if missing := self.failures + doubts:
            return Truth(None, gather(gap.evidence for gap in doubts), missing)
        return Truth(False, (self.search,)) if asks == "documented" else Truth(None, missing=(self.unmeasured,))

    def empty(self, asks: str) -> Records:
        return Records((), (self.unmeasured,), self.failures, verdict=self.nothing(asks, ()))

    def series(self, analyte: Analyte, numbers: Sequence[Number], missing: tuple[MissingData, ...] = ()) -> Series:
        dated = [each for each in numbers if each.at]
        undated = gather([each.missing for each in numbers if each.at is None]) if len(dated) < len(numbers) else ()
        items = _one_for_each_moment(dated) if len(dated) > 1 else tuple(dated)
        return Series(analyte, items, (*undated, self.unmeasured), self.failures + missing)


def _one_for_each_moment(numbers: list[Number]) -> tuple[Number, ...]:
    """Results that cannot be put in order count as one. If they differ, each is the others' rival."""
    dates = [date_of(each) for each in numbers]
    orders, untimed = [at.order for at in dates], {at.last_day for at in dates if at.start != at.end}
    places = sorted(range(len(numbers)), key=orders.__getitem__)
    if not untimed and len(set(orders)) == len(orders):
        return tuple([numbers[place] for place in places])
    moments = defaultdict(list)
    for place in places:
        moments[day if (day := dates[place].last_day) in untimed else orders[place]].append(numbers[place])
    return tuple([group[0] if len(group) == 1 else _joined(group) for group in moments.values()])


def _joined(group: list[Number]) -> Number:
    usable = [each for each in group if each.interval]
    last = max(usable or group, key=lambda each: (sort_time(each), each.interval or (), each.scale))
    alike = [each for each in usable or group if each.interval == last.interval]
    conflicting_values = tuple(each for each in usable if each.interval != last.interval)
    return replace(
        last,
        evidence=gather(e.evidence for e in alike),
        missing=gather(e.missing for e in alike),
        conflicting_values=conflicting_values,
    )
