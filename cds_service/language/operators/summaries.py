"""Operators that make one number of a list. A count or a sum with undecided entries is an interval."""

import math
from collections import defaultdict
from datetime import date
from statistics import fmean

from msgspec.structs import replace

from cds_service.core.analytes import COUNT, Analyte
from cds_service.core.evidence import Cause, MissingData, gather
from cds_service.core.interval import Interval
from cds_service.core.values import Number, Series, Timeline, Truth, date_of
from cds_service.language.operators.choosing import last_of, usable
from cds_service.language.operators.lists import entries
from cds_service.language.registry import operator

_SECONDS_A_YEAR = 365.25 * 24 * 3600


def _undated(history: Series | Timeline) -> tuple[MissingData, ...]:
    return tuple(gap for gap in history.if_empty if gap.cause is not Cause.UNMEASURED)


@operator("count")
def count_of(history: Series | Timeline) -> Number:
    """How many results are usable, or entries met."""
    found, undated = entries(history), _undated(history)
    met, doubtful = [each for each in found if each.holds], [each for each in found if each.holds is None]
    missing = gather([history.missing, undated, *(each.missing for each in doubtful)])
    evidence = gather(each.evidence for each in met) or gather(gap.evidence for gap in history.if_empty)
    evidence = gather([evidence or gather(each.evidence for each in found), history.basis])
    if history.missing or not evidence:  # what we lack could add entries, or join those that we have into one episode
        return Number(COUNT, None, evidence, missing or history.if_empty)
    interval = Interval(len(met), math.inf if undated else len(met) + len(doubtful))
    return Number(COUNT, interval, evidence, missing, met[-1].at if met else None)


@operator("count")
def score(*criteria: Truth) -> Number:
    met, doubtful = (sum(each.holds is answer for each in criteria) for answer in (True, None))
    evidence = gather(each.evidence or (e for gap in each.missing for e in gap.evidence) for each in criteria)
    interval = Interval(met, met + doubtful) if evidence else None
    return Number(COUNT, interval, evidence, gather(each.missing for each in criteria))


@operator("sum")
def total(results: Series, analyte: Analyte) -> Number:
    """Of no results it is 0. One that cannot be used may be anything, but negative only if the analyte can be."""
    evidence = gather(each.evidence for each in results.items) or gather(gap.evidence for gap in results.if_empty)
    missing = gather([results.missing, _undated(results), *(each.missing for each in results.items)])
    is_open = bool(_undated(results)) or any(each.interval is None for each in results.items)
    if results.missing or not evidence or (is_open and results.analyte.possible[0] < 0):
        return Number(analyte, None, evidence, missing or results.if_empty)
    ends = [
        [e for n in (each, *each.conflicting_values) if n.interval for e in n.interval[:2]]
        for _, each in usable(results)
    ]
    interval = Interval(math.fsum(map(min, ends)), math.inf if is_open else math.fsum(map(max, ends)))
    return Number(analyte, interval, gather([evidence, results.basis]), missing, results.items[-1].at if ends else None)


@operator("mean")
def mean(results: Series) -> Number:
    """The mean of each day's mean, so that a day of many readings counts once."""
    if not (found := usable(results)):
        return last_of(results)  # type: ignore[no-any-return]
    numbers = [n for _, each in found for n in (each, *each.conflicting_values)]
    by_day: defaultdict[date, list[Interval]] = defaultdict(list)
    for interval, each in found:
        by_day[day := date_of(each).last_day].append(interval)
        if each.conflicting_values:
            by_day[day] += [other.interval for other in each.conflicting_values if other.interval]
    low, high = (fmean([fmean([span[end] for span in spans]) for spans in by_day.values()]) for end in (0, 1))
    evidence = gather([*[each.evidence for each in numbers], results.basis])
    return Number(results.analyte, Interval(low, high), evidence, at=found[-1][1].at)


@operator("slope")
def slope(results: Series, analyte: Analyte) -> Number:
    """The least-squares change a year."""
    if not (points := [each for _, each in usable(results)]):
        return Number(analyte, None, (last := last_of(results)).evidence, last.missing, last.at)
    evidence = gather([*(each.evidence for each in points), results.basis])
    if len({date_of(each).start for each in points}) < 2:
        return Number(
            analyte, None, evidence, (MissingData(Cause.UNMEASURED, f"a second {results.analyte.name}", evidence),)
        )
    fitted = Number(analyte, _least_squares(points), evidence, at=points[-1].at)
    if not any(each.conflicting_values for each in points):
        return fitted
    others = [replace(each.conflicting_values[-1], at=each.at) if each.conflicting_values else each for each in points]
    return replace(
        fitted, conflicting_values=(Number(analyte, _least_squares(others), gather(e.evidence for e in others)),)
    )


def _least_squares(points: list[Number]) -> Interval:
    """The slope is a weighted sum of the values, so the ends of their intervals give the ends of its own."""
    years = [date_of(each).start.timestamp() / _SECONDS_A_YEAR for each in points]
    middle = sum(years) / len(years)
    offsets = [year - middle for year in years]
    spread = sum(offset**2 for offset in offsets)
    drift = sum(offsets) / len(offsets)  # what rounding left over, which would tilt a flat line
    terms = [
        sorted((offset - drift) / spread * end for end in each.interval[:2])
        for offset, each in zip(offsets, points, strict=True)
        if each.interval
    ]
    return Interval(sum(low for low, _ in terms), sum(high for _, high in terms))
