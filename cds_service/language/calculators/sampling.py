"""Calculators on a result's validity: how it was sampled, and whether another confirms it."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Annotated

from cds_service.core.analytes import DAYS, Analyte
from cds_service.core.evidence import Cause, MissingData, gather
from cds_service.core.interval import Interval
from cds_service.core.periods import PeriodIndex
from cds_service.core.time import Duration, When, days, parse_when
from cds_service.core.values import Number, Records, Series, Subject, Timeline, Truth, date_of, sort_time
from cds_service.language.calculators.logic import negate
from cds_service.language.registry import calculator
from cds_service.text.numbers import ONE_TO_TWELVE

_FAST = Analyte("length of fast", "h")
_NUMBER = rf"(?:\d+(?:\.\d+)?|{'|'.join(ONE_TO_TWELVE)})"
_HOURS = (
    rf"(?P<under>(?:<|under|less than|fewer than) ?)?(?<![\w.])(?P<low>{_NUMBER})(?:(?: ?- ?| to )(?P<high>{_NUMBER}))?"
    r"[ -]?(?:hours?|hrs?|h)\b"
)
_FILLER = r"(?:[ :=~(,]|\b(?:time|duration|period|of|for|was|lasted|only|just|about|around|approximately)\b)*"
_LENGTHS = [
    re.compile(pattern)
    for pattern in (
        rf"\bfast(?:ed|ing)?{_FILLER}{_HOURS}(?![ -](?:glucose|post|ogtt|gtt|value|plasma))",
        rf"{_HOURS}(?: of| overnight)? fast",
        rf"\b(?:ate|eaten|last meal)\b[a-z :]{{0,25}}?{_HOURS} (?:ago|before|earlier|prior)",
        rf"{_HOURS} (?:after|since) (?:eating|(?:the |her |his )?last meal)",
    )
]
_DENIAL = re.compile(r"(?:\bnot|n't|\bunable to|\bwithout)(?: an?| been)? $")  # "did not fast for 8 hours"
_NO_FAST = re.compile(r"\b(?:non[ -]?|not (?:been )?|n't )fast(?:ed|ing)?\b(?! for)|\bfasting: no\b")
_SHORTFALL = re.compile(
    r"n't|<|\b(?:no|not|never|without|low|poor|less|only|under|skipped|missed|omitted|inadequate|insufficient)\b"
    r"|\b(?:keto|restrict)"
)


@calculator(phrase="{}, provided {}")
def provided(results: Series, condition: Truth) -> Series:
    """The results if the condition is met, and none if it is not. While it is undecided, so is each result."""
    if condition.holds is None:
        return replace(results, items=tuple(_in_doubt(each, condition.missing) for each in results.items))
    return results if condition.holds else replace(results, items=())


@calculator(phrase="{0} with no {1} within {2}")
def clear_of(results: Series, events: Timeline, margin: Annotated[Duration, DAYS]) -> Series:
    """Drops results that have an event within the margin. One that may be near an undecided event is undecided."""
    delta = margin.shift
    spans = PeriodIndex(
        (date_of(each).start.date() - delta, date_of(each).end.date() + delta, each) for each in events.items
    )
    anywhen = gather([events.missing, (gap for gap in events.if_empty if gap.cause is not Cause.UNMEASURED)])
    items = []
    for result in results.items:
        close = spans.touching(date_of(result).last_day, date_of(result).last_day)
        if not any(event.holds for event in close):
            doubts = gather([anywhen, *(event.missing for event in close)])
            items.append(_in_doubt(result, doubts) if doubts else result)
    return replace(results, items=tuple(items))


@calculator(phrase="{0} within {2} of {1}")
def beside(results: Series, other: Truth, margin: Annotated[Duration, DAYS]) -> Series:
    """Keeps the results that were taken within the margin of another dated answer."""
    if other.at is None:
        return replace(
            results, items=(), missing=gather([results.missing, (g for g in other.missing if g.cause.is_failure)])
        )
    first, last = other.at.last_day - margin.delta, other.at.last_day + margin.delta
    return replace(results, items=tuple(each for each in results.items if first <= date_of(each).last_day <= last))


@calculator(phrase="{0} with {1}")
def spoken_of(results: Series, remarks: Timeline, lag: Duration) -> Series:
    """Keeps results that have a matching remark. With a lag in hours, a remark matches the results that close to
    it. Otherwise it matches those of the last day with any, up to the lag before it."""
    items = [
        replace(result, evidence=gather([result.evidence, *(each.evidence for each in sure)]))
        if sure
        else _in_doubt(result, doubts)
        for result, sure, doubts in _remarked(results, remarks, lag)
        if sure or doubts
    ]
    return replace(results, items=tuple(items))


@calculator(phrase="{0}, leaving out those with {1}")
def not_spoken_of(results: Series, remarks: Timeline, lag: Duration) -> Series:
    """Drops results that have a matching remark, such as a glucose with "not fasting". See `spoken_of`."""
    items = [
        _in_doubt(result, doubts) if doubts else result
        for result, sure, doubts in _remarked(results, remarks, lag)
        if not sure
    ]
    return replace(results, items=tuple(items))


def _remarked(
    results: Series, remarks: Timeline, lag: Duration
) -> Iterator[tuple[Number, list[Truth], tuple[MissingData, ...]]]:
    """Each result, the met remarks about it, and the gaps of the undecided or unread ones that may be."""
    taken = sorted(date_of(each).last_day for each in results.items)
    spans = [(_reach(each, taken, lag), each) for each in remarks.items if each.holds is not False]
    reach = PeriodIndex((interval.start, interval.end, remark) for interval, remark in spans if interval)
    for result in results.items:
        about = reach.touching(date_of(result).start, date_of(result).end)
        yield (
            result,
            [each for each in about if each.holds],
            gather([remarks.missing, *(each.missing for each in about)]),
        )


def _reach(remark: Truth, taken: list[date], lag: Duration) -> When | None:
    at, delta = date_of(remark), lag.shift
    if lag.unit == "hour":
        return at._replace(start=at.start - delta, end=at.end + delta)
    by_then = bisect_right(taken, at.last_day)
    if by_then and (day := taken[by_then - 1]) >= at.last_day - delta:
        return days(day, day, at.start.tzinfo)
    return None


def _in_doubt(result: Number, missing: tuple[MissingData, ...]) -> Number:
    return replace(result, interval=None, missing=gather([result.missing, missing]), conflicting_values=())


@calculator(phrase="a result that does not show {any}")
def unmet(*timelines: Timeline) -> Timeline:
    """Merges timelines, with each answer negated."""
    return _joined([negate(item) for each in timelines for item in each.items], timelines)


@calculator(phrase="{any}")
def stated(subject: Subject, *findings: Records) -> Timeline:
    """Merges findings, and dates the undated ones: a past finding by its note, and a record as of today."""
    return _joined([item for each in findings for item in _statements(each, subject.as_of)], findings)


def _statements(finding: Records, now: datetime) -> list[Truth]:
    assert now.tzinfo
    known = {evidence for each in finding.items for evidence in each.evidence}
    undated = [each for each in finding.verdict.evidence if finding.verdict.holds and each not in known]
    dates = [parse_when(each.date, now.tzinfo) if each.date else When(now, now, "") for each in undated]
    return [*finding.items, *(Truth(True, (each,), at=at) for each, at in zip(undated, dates, strict=True))]


def _joined(items: list[Truth], sources: Sequence[Timeline]) -> Timeline:
    if_empty, missing = gather(each.if_empty for each in sources), gather(each.missing for each in sources)
    return Timeline(tuple(sorted(items, key=sort_time)), if_empty, missing)


@calculator(phrase="{}, denied or cut short")
def fell_short(mentions: Timeline) -> Timeline:
    """For each mention of a preparation, whether it is denied or has a word such as "not", "low" or "inadequate".
    In doubt, it doubts the preparation."""
    items = [
        Truth(True, each.evidence, at=each.at)
        if any(_SHORTFALL.search(evidence.words.lower()) for evidence in each.evidence)
        else negate(each)
        for each in mentions.items
    ]
    return _joined(items, [mentions])


@calculator(gives=_FAST, phrase="hours of {}")
def hours_fasted(mentions: Timeline) -> Series:
    """The length of the fast that each quoted passage gives, if it gives one. "Not fasting" is no hours."""
    lengths = [
        Number(_FAST, interval, (evidence,), at=each.at)
        for each in mentions.items
        for evidence in each.evidence
        if (interval := _length(evidence.words))
    ]
    return Series(_FAST, tuple(lengths), mentions.if_empty, mentions.missing)


def _length(quote: str) -> Interval | None:
    text = " ".join(quote.lower().split())
    if found := next(filter(None, (pattern.search(text) for pattern in _LENGTHS)), None):
        low, high = (float(ONE_TO_TWELVE.get(word, word)) for word in (found["low"], found["high"] or found["low"]))
        if found["under"] or _DENIAL.search(text[: found.start()]):
            return Interval(0, high, high_open=True)
        return Interval.around([low, high])
    return Interval(0, 0) if _NO_FAST.search(text) else None


@calculator(phrase="two results that bear each other out, among {all}")
def corroborated(*tests: Timeline) -> Truth:
    """Whether two met results held at the same time: of two tests, or of one test on two days. A result holds
    until the same test gives one that is not met."""
    if pair := _first_pair(tests, doubtful=False):
        return Truth(True, gather(each.evidence for each in pair), at=pair[-1].at)
    evidence = gather(item.evidence for each in tests for item in each.items)
    undecided = [item.missing for each in tests for item in each.items] if _first_pair(tests, doubtful=True) else []
    if missing := gather([*(each.missing for each in tests), *undecided]):
        return Truth(None, evidence, missing)
    if_empty = gather(each.if_empty for each in tests)
    evidence = evidence or gather(gap.evidence for gap in if_empty)
    return Truth(False, evidence) if evidence else Truth(None, missing=if_empty)


def _first_pair(tests: Sequence[Timeline], doubtful: bool) -> list[Truth]:
    """With `doubtful`, an undecided result is taken as met; without, it is passed over unless it was not read."""
    days = defaultdict(list)
    for test, timeline in enumerate(tests):
        for item in timeline.items:
            days[date_of(item).last_day].append((test, item))
    standing: dict[tuple[int, date], Truth] = {}
    for day in sorted(days):
        for test, item in days[day]:
            if item.holds or (doubtful and item.holds is None):
                standing[test, day] = item
            elif item.holds is False or any(gap.cause.is_failure for gap in item.missing):
                standing = {key: each for key, each in standing.items() if key[0] != test}
        if len(standing) > 1:
            return list(standing.values())
    return []
