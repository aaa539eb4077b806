"""Moments and periods, and the choice of entries by when they were."""

from bisect import bisect_left, bisect_right
from calendar import monthrange
from collections.abc import Callable
from datetime import UTC, date
from typing import Any, TypeVar

from msgspec.structs import replace

from cds_service.core.evidence import Cause, Evidence, MissingData, gather, joined
from cds_service.core.periods import PeriodIndex
from cds_service.core.time import Duration, When, days, format_date
from cds_service.core.values import Number, Series, Subject, Time, Timeline, Truth, about_records, date_of, sort_time
from cds_service.language.operators.fields import as_time, in_doubt
from cds_service.language.operators.lists import with_items
from cds_service.language.registry import operator

History = TypeVar("History", Series, Timeline)

_WORTH_AN_INDEX = 4  # entries


def _given(subject: Subject, label: str, at: When) -> Time:
    first, last = at.start.date(), at.end.date()
    return Time(True, (Evidence(subject.reference, label, value=f"{first}{f' to {last}' * (last != first)}"),), at=at)


def now(subject: Subject) -> Time:
    return _given(subject, "Date of the check", When(subject.as_of, subject.as_of, subject.as_of.date().isoformat()))


def period(subject: Subject) -> Time:
    """The measurement period, which is the calendar year unless the caller names one."""
    year = subject.as_of.year
    return _given(
        subject,
        "Measurement period",
        subject.period or days(date(year, 1, 1), date(year, 12, 31), subject.as_of.tzinfo),
    )


def season(subject: Subject, name: str, first: int, last: int) -> Time:
    """Days are yyyymmdd. With a year of 0, it is the latest such season to have begun."""
    today = subject.as_of.date()
    if first < 10_000:
        year = today.year - (today.month * 100 + today.day < first)
        first, last = year * 10_000 + first, (year + (last < first)) * 10_000 + last
    ends = [(each // 10_000, each // 100 % 100, each % 100) for each in (first, last)]
    opens, closes = (date(year, month, min(day, monthrange(year, month)[1])) for year, month, day in ends)
    return _given(subject, name, days(opens, closes, subject.as_of.tzinfo))


@operator("+")
def moved(value: Truth | Number, length: Duration) -> Time:
    """Hours are real ones. Longer units move the date, and keep the time of day."""
    whole = as_time(value)
    if (at := whole.at) is None:
        return whole
    if length.unit == "hour":
        start = (at.start.astimezone(UTC) + length.shift).astimezone(at.start.tzinfo)
        end = start if at.end is at.start else (at.end.astimezone(UTC) + length.shift).astimezone(at.end.tzinfo)
    else:
        start, end = at.start + length.shift, at.end + length.shift
    return Time(whole.holds, whole.evidence, whole.missing, When(start, end, start.date().isoformat(), at.throughout))


@operator("to")
def spanning(first: Truth | Number, last: Truth | Number) -> Time:
    one, other = as_time(first), as_time(last)
    evidence, answers = joined([one.evidence, other.evidence]), (one.holds, other.holds)
    holds = False if False in answers else None if None in answers else True
    at = When(one.at.start, other.at.end, one.at.text, throughout=True) if one.at and other.at else None
    return Time(holds, evidence, gather([one.missing, other.missing]) if holds is None else (), at)


def _relates(at: When, relation: str, anchor: When) -> bool | None:
    """`before` is to begin before it began, and `after` to end after it ended. Two dates may not tell which."""
    if relation == "before":
        if (at.start if at.throughout else at.end) < anchor.start:
            return True
        return False if at.start >= (anchor.start if anchor.throughout else anchor.end) else None
    if relation == "after":
        if (at.end if at.throughout else at.start) > anchor.end:
            return True
        return False if at.end <= (anchor.end if anchor.throughout else anchor.start) else None
    return (relation == "until" or at.end >= anchor.start) and (relation == "from" or at.start <= anchor.end)


def _unordered(item: Truth | Number, anchor: Truth | Number) -> tuple[MissingData, ...]:
    both = gather([item.evidence, anchor.evidence])
    return (MissingData(Cause.UNMEASURED, f"the times of {both[0].label} and {both[-1].label}", both, inexact=True),)


def _doubts(anchor: Time) -> tuple[MissingData, ...]:
    """An event of which the record says nothing is no anchor. One that may be in the record casts doubt."""
    return tuple(gap for gap in anchor.missing if gap.cause is not Cause.UNMEASURED)


def _stays(anchor: Truth | Number) -> list[str]:
    """What is filed under an encounter was during it, whatever its date."""
    return [each.reference for each in anchor.evidence] if type(anchor) is Truth else []


def _is_filed(item: Truth | Number, stays: list[str]) -> bool:
    return any(each.encounter in stays for each in item.evidence)


@operator("during")
def relates(value: Truth | Number, relation: str, anchor: Truth | Number) -> Truth:
    one, other = as_time(value), as_time(anchor)
    evidence = gather([one.evidence, about_records(other.evidence)]) or other.evidence
    if one.holds is False:
        return Truth(False, one.evidence, at=one.at)
    if not (one.at and other.at):
        missing = gather([one.missing, other.missing])
        return Truth(None, evidence, missing) if missing else Truth(False, evidence, at=one.at)
    holds = (relation == "during" and _is_filed(value, _stays(anchor))) or _relates(one.at, relation, other.at)
    if holds is False:
        return Truth(False, evidence, at=one.at)
    missing = gather([one.missing, _doubts(other), () if holds else _unordered(value, anchor)])
    return Truth(None if missing else True, evidence, missing, one.at)


@operator("during")
def narrowed(history: History, relation: str, keep: bool, anchor: Callable[[], Truth | Number], words: str) -> History:
    """The entries that relate so to one event or period, or with `keep` false the others."""
    if not (history.items or history.set_aside):
        return _chosen(history, (), (), keep, words)
    given = anchor()
    whole = as_time(given)
    if (at := whole.at) is None:
        left = () if keep else history.items
        if_empty = whole.missing if keep and whole.missing else history.if_empty
        return with_items(history, left, if_empty=if_empty, missing=gather([history.missing, _doubts(whole)]))
    stays = [each for each in _stays(given) if each.startswith("Encounter/")] if relation == "during" else []
    items, aside = history.items, history.set_aside
    low, high = (0, len(items)) if stays else _around(history, "items", at)
    keeps_earlier, keeps_later = (relation in ("before", "until")) is keep, (relation in ("after", "from")) is keep
    kept: list[Any] = list(items[:low]) if keeps_earlier else []
    dropped: list[Any] = (
        [] if keeps_earlier else list(items[max(0, low - 1) * keep : low])
    )  # with `keep`, the last will do
    for item in items[low:high]:
        if (holds := bool(stays and _is_filed(item, stays)) or _relates(date_of(item), relation, at)) is None:
            kept.append(in_doubt(item, _unordered(item, given)))
        else:
            (kept if holds is keep else dropped).append(item)
    if keeps_later:
        kept += items[high:]
    else:
        dropped += items[max(high, (len(items) - 1) * keep) :]
    if aside:
        low, high = _around(history, "set_aside", at)
        close = [each for each in aside[low:high] if _relates(date_of(each), relation, at) is not (not keep)]
        aside = aside[: low * keeps_earlier] + tuple(close) + (aside[high:] if keeps_later else ())
    basis = joined([history.basis, about_records(whole.evidence)])
    missing = joined([history.missing, _doubts(whole)]) if whole.missing else history.missing
    return _chosen(
        with_items(history, items, set_aside=aside, basis=basis, missing=missing), tuple(kept), dropped, keep, words
    )


def _around(history: Series | Timeline, part: str, at: When) -> tuple[int, int]:
    """Of its "items", or those "set_aside", the slice outside which all are wholly earlier or wholly later."""
    if len(entries := getattr(history, part)) < _WORTH_AN_INDEX:
        return 0, len(entries)
    if part not in history.memo:
        starts, ends = [each.at.start for each in entries], [each.at.end for each in entries]
        history.memo[part] = (starts, ends) if starts == sorted(starts) and ends == sorted(ends) else None
    if history.memo[part] is None:
        return 0, len(entries)
    starts, ends = history.memo[part]
    low = bisect_left(ends, at.start)
    return low, max(low, bisect_right(starts, at.end))


def _touched(item: Truth | Number, anchors: Timeline, by_filing: bool) -> list[Truth]:
    if "index" not in anchors.memo:
        possible = [each for each in anchors.items if each.holds is not False]
        anchors.memo["index"] = PeriodIndex((date_of(each).start, date_of(each).end, each) for each in possible)
        anchors.memo["stays"] = {evidence.reference: each for each in possible for evidence in each.evidence}
    at, stays = date_of(item), anchors.memo["stays"]
    filed = [stays[each.encounter] for each in item.evidence if each.encounter in stays] if by_filing else []
    return [*filed, *anchors.memo["index"].touching(at.start, at.end)]


@operator("during")
def coincides(value: Truth | Number, anchors: Timeline, by_filing: bool) -> Truth:
    one = as_time(value)
    if one.holds is False or one.at is None:
        return Truth(one.holds, one.evidence, one.missing, one.at)
    close = _touched(value, anchors, by_filing)
    if not (close or anchors.missing):
        return Truth(False, one.evidence, at=one.at)
    sure = [each.evidence for each in close if each.holds][-1:]
    missing = gather([one.missing, *(() if sure else (anchors.missing, *(each.missing for each in close)))])
    return Truth(None if missing else True, gather([one.evidence, *sure]), missing, one.at)


@operator("during")
def among(history: History, keep: bool, anchors: Callable[[], Timeline], by_filing: bool, words: str) -> History:
    """The entries during any of several events, or with `keep` false the others. An undecided event casts doubt."""
    if not history.items:
        return with_items(history, ())
    events = anchors()
    kept: list[Any] = []
    dropped: list[Any] = []
    for item in history.items:
        close = _touched(item, events, by_filing) if events.items else []
        if sure := [each for each in close if each.holds]:
            (kept if keep else dropped).append(
                replace(item, evidence=gather([item.evidence, sure[-1].evidence])) if keep else item
            )
        elif close and (keep is False or getattr(item, "holds", None) is not False):
            kept.append(in_doubt(item, gather(each.missing for each in close)))
        else:
            (dropped if keep else kept).append(item)
    if_empty = gather([history.if_empty, events.if_empty]) if keep else history.if_empty
    whole = with_items(history, history.items, if_empty=if_empty, missing=gather([history.missing, events.missing]))
    return _chosen(whole, tuple(kept), dropped, keep, words)


def _is_windowed(history: Series | Timeline) -> bool:
    return any(" in the last " in each.label for gap in history.if_empty for each in gap.evidence)


def _chosen(history: History, kept: tuple[Any, ...], dropped: Any, keep: bool, words: str) -> History:
    """If nothing is left, its cause says what was looked for."""
    aside = history.set_aside if keep or not dropped else tuple(sorted([*history.set_aside, *dropped], key=sort_time))
    is_lately = words.startswith("in the last")
    if kept or not (dropped or (keep and is_lately and not _is_windowed(history))):
        return with_items(history, kept, set_aside=aside)
    last = dropped[-1] if dropped and isinstance(history, Series) else None
    name = history.analyte.name if isinstance(history, Series) else ""
    if last and not keep:
        gap = MissingData(Cause.UNMEASURED, f"{name} from a stable time (every result was set aside)", last.evidence)
        return with_items(history, (), set_aside=aside, if_empty=(gap,))
    doubts, whats, searches = list[MissingData](), list[str](), list[Evidence]()
    for gap in history.if_empty:
        if gap.cause is Cause.UNMEASURED:
            whats.append(gap.what)
            searches += gap.evidence
        else:
            doubts.append(gap)
    evidence = [
        replace(each, label=f"{each.label.partition(' in the last ')[0] if is_lately else each.label} {words}")
        for each in dict.fromkeys(searches)
        if each.search
    ]
    if last and is_lately:
        whats = [f"{name} {words} (the latest is from {format_date(date_of(last).text)})"]
        evidence += last.evidence
    elif last:
        whats = [f"{name} {words}"]
    gaps = [MissingData(Cause.UNMEASURED, what, tuple(evidence or dict.fromkeys(searches))) for what in whats]
    return with_items(history, (), set_aside=aside, if_empty=tuple(doubts + gaps))
