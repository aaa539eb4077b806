"""Calculators that sum up a series, or hold it against the laboratory's own range."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from statistics import fmean
from typing import Annotated

from cds_service.core.analytes import COUNT, Analyte, Quantity, Threshold
from cds_service.core.evidence import Cause, Evidence, MissingData, gather
from cds_service.core.interval import Interval
from cds_service.core.values import Number, Series, Timeline, Truth, date_of
from cds_service.language.calculators.formula import formula
from cds_service.language.calculators.logic import compare
from cds_service.language.calculators.series import latest
from cds_service.language.registry import calculator

_SWING = Analyte("rise or fall", "%")
_PRESSURE = Analyte("PaO2", "mmHg")
_OXYGEN = Analyte("FiO2", "%")


def _usable(results: Series) -> list[tuple[Interval, Number]]:
    return [] if results.missing else [(each.interval, each) for each in results.items if each.interval]


@calculator(phrase="the highest {}")
def highest(results: Series) -> Number:
    """The highest usable result."""
    return _extreme(results, max)


@calculator(phrase="the lowest {}")
def lowest(results: Series) -> Number:
    """The lowest usable result."""
    return _extreme(results, min)


def _extreme(results: Series, pick: Callable[..., float]) -> Number:
    if not (usable := _usable(results)):
        return latest(results)
    low, high = pick(interval.low for interval, _ in usable), pick(interval.high for interval, _ in usable)
    same = [each for interval, each in usable if interval[:2] == (low, high)]
    return (
        same[-1]
        if same
        else replace(usable[-1][1], interval=Interval(low, high), evidence=_all(usable), conflicting_values=())
    )


def _all(usable: list[tuple[Interval, Number]]) -> tuple[Evidence, ...]:
    return gather(each.evidence for _, each in usable)


@calculator(phrase="the mean of {}")
def mean(results: Series) -> Number:
    """The mean of each day's mean, so that a day of many readings counts once."""
    if not (usable := _usable(results)):
        return latest(results)
    by_day: defaultdict[date, list[Interval]] = defaultdict(list)
    for interval, each in usable:
        by_day[date_of(each).last_day] += [
            interval,
            *(rival.interval for rival in each.conflicting_values if rival.interval),
        ]
    low, high = (fmean(fmean(interval[end] for interval in spans) for spans in by_day.values()) for end in (0, 1))
    evidence = gather(number.evidence for _, each in usable for number in (each, *each.conflicting_values))
    return Number(results.analyte, Interval(low, high), evidence, at=usable[-1][1].at)


@calculator(gives=COUNT, phrase="days with {}")
def days(results: Series) -> Number:
    """On how many days there is a usable result."""
    if results.missing:
        return Number(COUNT, None, missing=results.missing)
    sure = {date_of(each).last_day for each in results.items if each.interval}
    doubtful = [each for each in results.items if date_of(each).last_day not in sure]
    evidence = gather(each.evidence for each in results.items) or gather(gap.evidence for gap in results.if_empty)
    most = len(sure | {date_of(each).last_day for each in doubtful})
    return Number(COUNT, Interval(len(sure), most), evidence, gather(each.missing for each in doubtful))


@calculator(gives=_SWING, phrase="rise from lowest to highest {}")
def swing(results: Series) -> Number:
    """How far the highest result is above the lowest, as a share of the lowest."""
    least, most = lowest(results), highest(results)
    if not (least.interval and most.interval):
        return Number(_SWING, None, least.evidence, least.missing)
    evidence = gather([least.evidence, most.evidence])
    if len(_usable(results)) < 2:
        return Number(
            _SWING, None, evidence, (MissingData(Cause.UNMEASURED, f"a second {results.analyte.name}", evidence),)
        )
    low, high = (
        100 * (top / bottom - 1) if bottom > 0 else math.inf if top > 0 else 0
        for top, bottom in ((most.interval.low, least.interval.high), (most.interval.high, least.interval.low))
    )
    return Number(_SWING, Interval(max(0, low), high), evidence, at=results.items[-1].at)


@calculator(phrase="{} above the laboratory's range")
def above_range(results: Series, fallback: Threshold = ()) -> Timeline:
    """For each result, whether it is above the laboratory's range; failing that by its flag, or by the fallback."""
    return Timeline(tuple(_beyond(each, ">", fallback) for each in results.items), results.if_empty, results.missing)


@calculator(phrase="{} below the laboratory's range")
def below_range(results: Series, fallback: Threshold = ()) -> Timeline:
    """For each result, whether it is below the laboratory's range; failing that by its flag, or by the fallback."""
    return Timeline(tuple(_beyond(each, "<", fallback) for each in results.items), results.if_empty, results.missing)


def _beyond(number: Number, comparator: str, fallback: Threshold) -> Truth:
    if number.normal:
        limit = number.normal.high if comparator == ">" else number.normal.low
        if math.isfinite(limit):
            return compare(number, comparator, (Quantity(limit, number.analyte.unit),))
    if number.flag and number.interval:
        return Truth(number.flag == ("high" if comparator == ">" else "low"), number.evidence, at=number.at)
    if fallback or not number.interval:
        return compare(number, comparator, fallback)
    gap = MissingData(Cause.UNUSABLE, f"{number.analyte.name} has no reference range", number.evidence)
    return Truth(None, number.evidence, (gap,), number.at)


@formula(Analyte("PaO2/FiO2", "mmHg"), phrase="ratio of {} to {}")
def pf_ratio(pao2: Annotated[float, _PRESSURE], fio2: Annotated[float, _OXYGEN]) -> float:
    """Arterial oxygen pressure over the inspired fraction."""
    return pao2 / (fio2 / 100)
