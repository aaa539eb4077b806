"""Operators that go through a list entry by entry, or join several."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import Any, TypeVar

from msgspec.structs import replace

from cds_service.core.analytes import Analyte
from cds_service.core.evidence import Cause, MissingData, gather
from cds_service.core.periods import PeriodIndex
from cds_service.core.time import Duration, When, days
from cds_service.core.values import Number, Records, Series, Time, Timeline, Truth, date_of, provenance, sort_time
from cds_service.language.operators.fields import in_doubt
from cds_service.language.registry import operator

History = TypeVar("History", Series, Timeline)
Item = Truth | Number


def with_items(history: History, items: tuple[Any, ...], **changes: Any) -> History:
    """Another list like this one. It has no verdict."""
    if type(history) is Records:
        history = Timeline(items, history.if_empty, history.missing, history.set_aside, history.basis)
    return replace(history, items=items, **changes)


def entries(history: Series | Timeline) -> Sequence[Truth]:
    """A result is met if it is usable."""
    if isinstance(history, Timeline):
        return history.items
    return [Truth(True if each.interval else None, each.evidence, each.missing, each.at) for each in history.items]


@operator("where")
def where(history: History, test: Callable[[Any], Truth]) -> History:
    """An entry for which the test is undecided stays, as an undecided one."""
    answers = [(item, test(item)) for item in history.items]
    kept = tuple([item if t.holds else in_doubt(item, t.missing) for item, t in answers if t.holds is not False])
    if kept or not answers:
        return with_items(history, kept)
    failed = gather(answer.evidence for _, answer in answers)  # and not the search, which did find something
    gaps = (replace(gap, evidence=failed) if gap.cause is Cause.UNMEASURED else gap for gap in history.if_empty)
    return with_items(history, (), if_empty=tuple(gaps))


@operator("each")
def each_sample(
    lists: Sequence[Series | Timeline], body: Callable[..., Item], analyte: Analyte | None, window: Duration
) -> Series | Timeline:
    """Runs an operator on each entry of the first list, with the nearest entry of each other list within the window."""
    items = [_dated(body(*row), row[0]) for row in _samples(lists, window)]
    if_empty = next((each.if_empty for each in lists if not each.items), lists[0].if_empty)
    if all(each.items for each in lists) and not items:
        if_empty = _apart([each.items[-1] for each in lists], window)
    return _listed(items, if_empty, lists, analyte)


def _samples(lists: Sequence[Series | Timeline], window: Duration) -> Iterator[list[Item]]:
    others = [PeriodIndex((date_of(item).start, date_of(item).end, item) for item in each.items) for each in lists[1:]]
    for item in lists[0].items:
        at = date_of(item)
        matches: list[list[Any]] = [index.touching(*_reach(at, window)) for index in others]
        if all(matches):
            yield [item, *(min(reversed(each), key=lambda e: abs(date_of(e).start - at.start)) for each in matches)]


def _reach(at: When, window: Duration) -> tuple[datetime, datetime]:
    """A window in days takes in whole days, so that of 0 days is the same day."""
    first, last = at.start - window.shift, at.end + window.shift
    return (first, last) if window.unit == "hour" else days(first.date(), last.date(), first.tzinfo)[:2]


def _apart(items: Sequence[Item], window: Duration) -> tuple[MissingData, ...]:
    names = " and ".join(dict.fromkeys(each.evidence[0].label for each in items))
    when = "from one sample" if window == (1, "hour") else f"within {window}" if window.amount else "of one day"
    return (MissingData(Cause.UNMEASURED, f"{names} {when}", gather(each.evidence for each in items)),)


def from_one_sample(number: Number, window: Duration, *results: Number) -> Number:
    """A sum of different tests means nothing if they were taken apart."""
    if number.interval is None:
        return number
    first, last = _reach(date_of(results[0]), window)
    if all(first <= date_of(each).end and date_of(each).start <= last for each in results):
        return number
    return Number(number.analyte, None, number.evidence, _apart(results, window), number.at)


@operator("each")
def each_entry(history: Series | Timeline, body: Callable[[Any], Item], analyte: Analyte | None) -> Series | Timeline:
    """The body's value for each result, or each entry that is not ruled out. Its verdict is whether any is met."""
    items = []
    for entry in (each for each in history.items if isinstance(each, Number) or each.holds is not False):
        value = _dated(body(entry), entry)
        value = replace(value, evidence=gather([entry.evidence, value.evidence])) if isinstance(entry, Truth) else value
        items.append(in_doubt(value, entry.missing) if isinstance(entry, Truth) and entry.holds is None else value)
    listed = _listed(items, history.if_empty, [history], analyte)
    if isinstance(listed, Series):
        return listed
    if not listed.items and isinstance(history, Series):
        verdict = Truth(None, missing=provenance(listed)[1])
    else:
        verdict = exists(listed)
    return Records(listed.items, listed.if_empty, listed.missing, basis=listed.basis, verdict=verdict)


def _dated(value: Item, entry: Item) -> Item:
    return value if value.at is entry.at or (isinstance(value, Time) and value.at) else replace(value, at=entry.at)


def _listed(
    items: list[Any], if_empty: tuple[MissingData, ...], sources: Sequence[Series | Timeline], analyte: Analyte | None
) -> Series | Timeline:
    if items and isinstance(items[0], Time):
        items.sort(key=sort_time)
    missing, basis = gather(each.missing for each in sources), gather(each.basis for each in sources)
    return (
        Series(analyte, tuple(items), if_empty, missing, (), basis)
        if analyte
        else Timeline(tuple(items), if_empty, missing, (), basis)
    )


@operator("union")
def union(*lists: History) -> History:
    items = sorted((item for each in lists for item in each.items), key=sort_time)
    if_empty, missing, basis = (
        gather(getattr(each, name) for each in lists) for name in ("if_empty", "missing", "basis")
    )
    return with_items(lists[0], tuple(items), if_empty=if_empty, missing=missing, set_aside=(), basis=basis)


@operator("exists")
def exists(history: Series | Timeline) -> Truth:
    """Whether there is a usable result, or an entry that is met. Not-met when nothing is there."""
    if history.missing:
        return Truth(None, missing=history.missing)
    if not (found := entries(history)):
        doubts = tuple(gap for gap in history.if_empty if gap.cause is not Cause.UNMEASURED)
        searches = gather(gap.evidence for gap in history.if_empty)
        return Truth(False, searches) if searches and not doubts else Truth(None, missing=doubts or history.if_empty)
    if met := [each for each in found if each.holds]:
        return Truth(True, gather([*(each.evidence for each in met), history.basis]), at=met[-1].at)
    missing = gather(each.missing for each in found)
    return Truth(None if missing else False, gather([*(each.evidence for each in found), history.basis]), missing)


def verdict(records: Records) -> Truth:
    return records.verdict


def answered(timeline: Timeline, by_latest: bool, documented: bool) -> Records:
    """A list that also answers by its latest entry, or by any. If it is empty, only "is it documented?" is not-met."""
    answer = exists(timeline)
    if answer.holds is False and not timeline.items and not documented:
        answer = Truth(None, missing=timeline.if_empty)
    elif by_latest and timeline.items and not timeline.missing:
        answer = replace(last := timeline.items[-1], evidence=gather([last.evidence, timeline.basis]))
    lists = timeline.items, timeline.if_empty, timeline.missing, timeline.set_aside, timeline.basis
    return Records(*lists, verdict=answer)


def with_verdict(timeline: Timeline, records: Records) -> Records:
    """These entries, with the answer of the records that they were made from."""
    met = [each for each in timeline.items if each.holds]
    answer = replace(met[-1], missing=()) if met and records.verdict.holds else records.verdict
    return Records(timeline.items, timeline.if_empty, timeline.missing, verdict=answer)
