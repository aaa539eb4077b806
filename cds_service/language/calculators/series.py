"""Calculators on series of results: choosing among them, and their trend."""

from collections import defaultdict
from dataclasses import replace
from datetime import date
from typing import Annotated

from cds_service.core.analytes import DAYS, Analyte, Threshold
from cds_service.core.evidence import Cause, MissingData, gather
from cds_service.core.interval import Interval
from cds_service.core.periods import PeriodIndex
from cds_service.core.time import Duration, format_date
from cds_service.core.values import Number, Series, Subject, Timeline, date_of, sort_time
from cds_service.language.registry import calculator

SHARE = Analyte("a share", "%")
_SECONDS_A_YEAR = 365.25 * 24 * 3600
_NO_MARGIN = Duration(0, "day")


@calculator(phrase="the latest of {}")
def latest(results: Series) -> Number:
    """The latest result. If that one is unusable, the answer is unknown."""
    if results.missing or not results.items:
        return Number(results.analyte, None, missing=results.missing or results.if_empty)
    return results.items[-1]


@calculator(phrase="{}, if one is from the last {}")
def fresh(subject: Subject, results: Series, limit: Duration) -> Series:
    """All the results if the latest is no older than the limit, else none."""
    oldest = limit.before(subject.as_of)
    set_aside = tuple(each for each in results.set_aside if date_of(each).end >= oldest)
    if not results.items or date_of(last := results.items[-1]).end >= oldest:
        return replace(results, set_aside=set_aside)
    what = f"{results.analyte.name} in the last {limit} (the latest is from {format_date(date_of(last).text)})"
    return replace(
        results, items=(), set_aside=set_aside, if_empty=(MissingData(Cause.UNMEASURED, what, last.evidence),)
    )


@calculator(phrase="{}, or else {}")
def prefer(first: Series, second: Series, tolerance: Annotated[Threshold, SHARE] = ()) -> Series:
    """Both series as one, the first winning on a day that has both. Where the second is further from it than the
    tolerance, the two are in conflict about any threshold that lies between them."""
    firsts, seconds = _by_day(first), _by_day(second)
    items: list[Number] = []
    for day in sorted(firsts.keys() | seconds.keys()):
        ours, theirs = firsts[day], seconds[day]
        if not any(each.interval for each in ours):
            items += theirs if any(each.interval for each in theirs) or not ours else ours
        elif tolerance and (conflicting_values := _far_from(ours, theirs, SHARE.limit(tolerance) / 100)):
            items += [replace(each, conflicting_values=each.conflicting_values + conflicting_values) for each in ours]
        else:
            items += ours
    if_empty = gather([first.if_empty, second.if_empty])
    unmeasured = MissingData(
        Cause.UNMEASURED, first.analyte.name, gather(g.evidence for g in if_empty if _is_unmeasured(g))
    )
    if_empty = (unmeasured, *(gap for gap in if_empty if not _is_unmeasured(gap)))
    return Series(first.analyte, tuple(items), if_empty, gather([first.missing, second.missing]))


def _is_unmeasured(gap: MissingData) -> bool:
    return gap.cause is Cause.UNMEASURED


def _by_day(series: Series) -> defaultdict[date, list[Number]]:
    days = defaultdict(list)
    for item in series.items:
        days[date_of(item).last_day].append(item)
    return days


def _far_from(ours: list[Number], theirs: list[Number], share: float) -> tuple[Number, ...]:
    spans = [each.interval for each in ours if each.interval]
    return tuple(
        replace(other, interval=interval, missing=(), conflicting_values=())
        for each in theirs
        for other in (each, *each.conflicting_values)
        if (interval := other.interval or other.hint)
        and all(own.distance(interval) > share * own.high for own in spans)
    )


@calculator(phrase="{}, away from {}")
def outside(results: Series, periods: Timeline, margin: Duration = _NO_MARGIN) -> Series:
    """Sets aside the results taken during the periods or within the margin of one, or filed under such a stay."""
    happened = [each for each in periods.items if each.holds]
    delta = margin.shift
    spans = PeriodIndex((date_of(each).start - delta, date_of(each).end + delta, each) for each in happened)
    stays = {evidence.reference for each in happened for evidence in each.evidence}
    kept: list[Number] = []
    set_aside: list[Number] = []
    for item in results.items:
        at = date_of(item)
        during = happened and (spans.touching(at.start, at.end) or any(e.encounter in stays for e in item.evidence))
        (set_aside if during else kept).append(item)
    if_empty = results.if_empty
    if set_aside and not kept:
        what = f"{results.analyte.name} from a stable time (every result was set aside)"
        if_empty = (MissingData(Cause.UNMEASURED, what, set_aside[-1].evidence),)
    missing = gather([results.missing, periods.missing])
    return Series(
        results.analyte, tuple(kept), if_empty, missing, tuple(sorted([*results.set_aside, *set_aside], key=sort_time))
    )


def _per_year(analyte: Analyte, sign: int = 1) -> Analyte:
    return Analyte(f"yearly {'change' if sign > 0 else 'fall'} in {analyte.name}", f"{analyte.unit}/year")


@calculator(gives=_per_year, phrase="yearly change in {} over the last {}")
def annual_slope(subject: Subject, results: Series, window: Duration, apart: Annotated[Duration, DAYS]) -> Number:
    """The least-squares change a year over the window, from results whose first and last are this far apart."""
    return _trend(subject, results, window, apart, sign=1)


@calculator(gives=lambda analyte: _per_year(analyte, -1), phrase="yearly fall in {} over the last {}")
def annual_fall(subject: Subject, results: Series, window: Duration, apart: Annotated[Duration, DAYS]) -> Number:
    """The annual slope with its sign turned, so that a decline is positive."""
    return _trend(subject, results, window, apart, sign=-1)


def _trend(subject: Subject, results: Series, window: Duration, apart: Duration, sign: int) -> Number:
    analyte, last = _per_year(results.analyte, sign), latest(results)
    if last.interval is None:
        return replace(last, analyte=analyte, hint=None)
    oldest = (subject.as_of - window.delta).date()
    points = [each for each in results.items if each.interval and date_of(each).last_day >= oldest]
    evidence = gather(each.evidence for each in points or [last])
    moments = {date_of(each).start for each in points}
    if len(moments) < 2 or date_of(points[0]).first_day + apart.delta > date_of(last).last_day:
        what = f"two {results.analyte.name} results at least {apart} apart in the last {window}"
        return Number(analyte, None, evidence, (MissingData(Cause.UNMEASURED, what, evidence),))
    slope = Number(analyte, _least_squares(points, sign), evidence, at=last.at)
    if any(each.conflicting_values for each in points):
        others = [
            replace(each.conflicting_values[-1], at=each.at) if each.conflicting_values else each for each in points
        ]
        rival = Number(analyte, _least_squares(others, sign), gather(each.evidence for each in others))
        return replace(slope, conflicting_values=(rival,))
    return slope


def _least_squares(points: list[Number], sign: int) -> Interval:
    """The slope is a weighted sum of the values, so the ends of their intervals give the ends of its own."""
    years = [date_of(each).start.timestamp() / _SECONDS_A_YEAR for each in points]
    mean = sum(years) / len(years)
    spread = sum((year - mean) ** 2 for year in years)
    offsets = [year - mean for year in years]
    drift = sum(offsets) / len(offsets)  # what rounding left over, which would tilt a flat line
    terms = [
        sorted(sign * (offset - drift) / spread * end for end in each.interval[:2])
        for offset, each in zip(offsets, points, strict=True)
        if each.interval
    ]
    return Interval(sum(low for low, _ in terms), sum(high for _, high in terms))
