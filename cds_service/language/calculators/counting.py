"""Calculators that gather and count events. A count with undecided entries is an interval."""

import math
from dataclasses import replace
from typing import Annotated, TypeVar

from cds_service.core.analytes import COUNT, DAYS
from cds_service.core.evidence import Cause, gather
from cds_service.core.interval import Interval
from cds_service.core.periods import PeriodIndex
from cds_service.core.time import Duration, When
from cds_service.core.values import Number, Series, Subject, Timeline, Truth, date_of, sort_time
from cds_service.language.registry import calculator

History = TypeVar("History", Series, Timeline)


@calculator(phrase="{}, going by the latest result")
def last(timeline: Timeline) -> Truth:
    """The latest entry."""
    if timeline.missing or not timeline.items:
        return Truth(None, missing=timeline.missing or timeline.if_empty)
    return timeline.items[-1]


@calculator(phrase="{} in the last {}")
def since(subject: Subject, history: History, window: Duration) -> History:
    """Only the part of a series or timeline that lies in the window."""
    oldest = window.before(subject.as_of)
    if isinstance(history, Series):
        return replace(
            history, items=tuple(each for each in history.items if date_of(each).end >= oldest), set_aside=()
        )
    return Timeline(
        tuple(each for each in history.items if date_of(each).end >= oldest), history.if_empty, history.missing
    )


@calculator(phrase="{any}")
def union(*timelines: Timeline) -> Timeline:
    """The entries of all the timelines."""
    items = sorted((item for each in timelines for item in each.items), key=sort_time)
    return Timeline(tuple(items), gather(t.if_empty for t in timelines), gather(t.missing for t in timelines))


@calculator(phrase="{0} within {2} of {1}")
def near(timeline: Timeline, anchors: Timeline, margin: Duration) -> Timeline:
    """Keeps the entries within the margin of an anchor. One that is near only an undecided anchor is undecided."""
    delta = margin.shift
    spans = PeriodIndex(
        (date_of(a).start - delta, date_of(a).end + delta, a) for a in anchors.items if a.holds is not False
    )
    items = []
    for item in timeline.items:
        close = spans.touching(date_of(item).start, date_of(item).end)
        if sure := [anchor for anchor in close if anchor.holds]:
            items.append(replace(item, evidence=gather([item.evidence, sure[-1].evidence])))
        elif close and item.holds is not False:
            items.append(Truth(None, item.evidence, gather(each.missing for each in (item, *close)), item.at))
    return Timeline(
        tuple(items), gather([timeline.if_empty, anchors.if_empty]), gather([timeline.missing, anchors.missing])
    )


@calculator(phrase="episodes more than {0} apart, among {rest}")
def episodes(gap: Annotated[Duration, DAYS], *timelines: Timeline) -> Timeline:
    """Merges met entries that follow each other within the gap, so that one illness counts once."""
    whole = union(*timelines)
    sure = _chains([each for each in whole.items if each.holds], gap)
    delta = gap.shift
    reach = PeriodIndex((date_of(each).start.date() - delta, date_of(each).end.date() + delta, each) for each in sure)
    undecided = [(date_of(each).start.date(), each) for each in whole.items if each.holds is None]
    apart = [each for day, each in undecided if not reach.touching(day, day)]
    return replace(whole, items=tuple(sorted([*sure, *_chains(apart, gap)], key=sort_time)))


def _chains(entries: list[Truth], gap: Duration) -> list[Truth]:
    delta = gap.shift
    chains: list[tuple[When, list[Truth]]] = []
    for entry in sorted(entries, key=lambda each: date_of(each).start):
        at = date_of(entry)
        if chains and at.start.date() <= chains[-1][0].end.date() + delta:
            extent, members = chains.pop()
            members.append(entry)
            chains.append((extent._replace(end=max(extent.end, at.end), throughout=True), members))
        else:
            chains.append((at, [entry]))
    return [
        Truth(members[0].holds, gather(m.evidence for m in members), gather(m.missing for m in members), extent)
        for extent, members in chains
    ]


@calculator(gives=COUNT, phrase="the number of {}")
def count(timeline: Timeline) -> Number:
    """How many entries are met."""
    met = [each for each in timeline.items if each.holds]
    doubtful = [each for each in timeline.items if each.holds is None]
    undated = tuple(gap for gap in timeline.if_empty if gap.cause is not Cause.UNMEASURED)
    missing = gather([timeline.missing, undated, *(each.missing for each in doubtful)])
    evidence = gather(each.evidence for each in met) or gather(gap.evidence for gap in timeline.if_empty)
    if timeline.missing:  # what we lack could add entries, or join those that we have into one episode
        return Number(COUNT, None, evidence, missing)
    interval = Interval(len(met), math.inf if undated else len(met) + len(doubtful))
    return Number(COUNT, interval, evidence, missing, met[-1].at if met else None)


@calculator(gives=COUNT, phrase="a point for each of: {all}")
def score(*criteria: Truth) -> Number:
    """How many of the criteria are met. Name one twice to give it two points."""
    met, doubtful = (sum(each.holds is answer for each in criteria) for answer in (True, None))
    evidence = gather(each.evidence or (e for gap in each.missing for e in gap.evidence) for each in criteria)
    return Number(
        COUNT, Interval(met, met + doubtful) if evidence else None, evidence, gather(c.missing for c in criteria)
    )
