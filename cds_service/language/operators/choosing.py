"""Operators that choose one value among several, or one source for each day."""

import math
from collections import defaultdict
from collections.abc import Callable
from datetime import date
from typing import Any, TypeVar

from msgspec.structs import replace

from cds_service.core.evidence import Cause, MissingData, gather
from cds_service.core.interval import Interval
from cds_service.core.values import Number, Series, Timeline, Truth, date_of, sort_time
from cds_service.language.operators.lists import union, with_items
from cds_service.language.registry import operator

Item = TypeVar("Item", Number, Truth)


def with_basis(item: Item, history: Series | Timeline) -> Item:
    return replace(item, evidence=gather([item.evidence, history.basis])) if history.basis else item


def _at(history: Series | Timeline, place: int) -> Any:
    if history.items and not history.missing:
        return with_basis(history.items[place], history)  # type: ignore[type-var]
    missing = history.missing or history.if_empty
    return (
        Number(history.analyte, None, missing=missing) if isinstance(history, Series) else Truth(None, missing=missing)
    )


@operator("first")
def first_of(history: Series | Timeline) -> Any:
    return _at(history, 0)


@operator("last")
def last_of(history: Series | Timeline) -> Any:
    """If that one is unusable the answer is unknown, and no older one takes its place."""
    return _at(history, -1)


def usable(results: Series) -> list[tuple[Interval, Number]]:
    return [] if results.missing else [(each.interval, each) for each in results.items if each.interval]


@operator("max")
def highest(results: Series) -> Number:
    return _extreme(results, max)


@operator("min")
def lowest(results: Series) -> Number:
    return _extreme(results, min)


def _extreme(results: Series, pick: Callable[..., float]) -> Number:
    if not (found := usable(results)):
        return last_of(results)  # type: ignore[no-any-return]
    ends = pick([interval.low for interval, _ in found]), pick([interval.high for interval, _ in found])
    if same := [each for interval, each in found if interval[:2] == ends]:
        return with_basis(same[-1], results)
    evidence = gather([*(each.evidence for _, each in found), results.basis])
    return replace(found[-1][1], interval=Interval(*ends), evidence=evidence, conflicting_values=())


@operator("max")
def largest(*numbers: Number) -> Number:
    """If one is unknown, it is at least that of the rest."""
    return _furthest(numbers, 1)


@operator("min")
def smallest(*numbers: Number) -> Number:
    return _furthest(numbers, -1)


def _furthest(numbers: tuple[Number, ...], sign: int) -> Number:
    missing = gather(each.missing for each in numbers)
    known = [(sorted(sign * end for end in each.interval[:2]), each) for each in numbers if each.interval]
    if not known:
        return Number(numbers[0].analyte, None, gather(each.evidence for each in numbers), missing)
    (low, own_high), top = max(known, key=lambda pair: pair[0])
    high = max(ends[1] for ends, _ in known) if len(known) == len(numbers) else math.inf
    evidence = gather(each.evidence for ends, each in known if each is top or ends[1] > own_high)
    others = [
        sign * end
        for _, each in known
        for other in each.conflicting_values
        if other.interval
        for end in other.interval[:2]
    ]
    if others:  # any of the conflicting values may be the true one
        floors = [
            min([ends[0], *(sign * e for o in n.conflicting_values if o.interval for e in o.interval[:2])])
            for ends, n in known
        ]
        low, high = max(floors), max(high, *others)
    return Number(numbers[0].analyte, Interval.around((sign * low, sign * high)), evidence, missing, top.at)


@operator("coalesce")
def either(*numbers: Number) -> Number:
    """The first that was measured, even if it cannot be used."""
    for number in numbers:
        if number.interval or any(gap.cause is not Cause.UNMEASURED for gap in number.missing):
            return replace(number, analyte=numbers[0].analyte)
    return numbers[0]


@operator("coalesce")
def prefer(first: Series, second: Series, tolerance: float | None) -> Series:
    """Both series as one, the first winning on a day that has both. Where the second is further from it than this
    share, the two are in conflict about any threshold between them."""
    firsts, seconds = _by_day(first), _by_day(second)
    items: list[Number] = []
    for day in sorted(firsts.keys() | seconds.keys()):
        ours, theirs = firsts[day], seconds[day]
        if not any(each.interval for each in ours):
            items += theirs if any(each.interval for each in theirs) or not ours else ours
        elif tolerance is not None and (others := _far_from(ours, theirs, tolerance)):
            items += [replace(each, conflicting_values=each.conflicting_values + others) for each in ours]
        else:
            items += ours
    gaps = gather([first.if_empty, second.if_empty])
    searches = gather(gap.evidence for gap in gaps if gap.cause is Cause.UNMEASURED)
    if_empty = (
        MissingData(Cause.UNMEASURED, first.analyte.name, searches),
        *(g for g in gaps if g.cause is not Cause.UNMEASURED),
    )
    return Series(
        first.analyte,
        tuple(items),
        if_empty,
        gather([first.missing, second.missing]),
        (),
        gather([first.basis, second.basis]),
    )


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


@operator("coalesce")
def combined(*timelines: Timeline) -> Timeline:
    """The timelines as one. On a day when they disagree, the one that is named first wins."""
    days: defaultdict[date, list[Truth]] = defaultdict(list)
    for timeline in timelines:
        believed = {day: entries[-1].holds for day, entries in days.items()}
        for item in timeline.items:
            day = date_of(item).last_day
            if believed.get(day) is None or believed[day] == item.holds:
                days[day].append(item)
    items = []
    for _, entries in sorted(days.items()):
        items += sorted([each for each in entries if each.holds is not None] or entries, key=sort_time)
    return with_items(union(*timelines), tuple(items))
