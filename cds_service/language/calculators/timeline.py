"""Calculators on dated yes-or-no answers: whether something happened, lately, or has lasted."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import Annotated

from cds_service.core.analytes import DAYS
from cds_service.core.evidence import Cause, Evidence, MissingData, gather, lower_first
from cds_service.core.interval import Interval
from cds_service.core.time import Duration, format_date
from cds_service.core.values import Number, Series, Subject, Timeline, Truth, date_of, sort_time
from cds_service.language.registry import calculator


@calculator(phrase="{}, at least once")
def ever(timeline: Timeline) -> Truth:
    """Whether any entry is met."""
    return _any(timeline.items, timeline)


@calculator(phrase="{} in the last {}")
def recent(subject: Subject, history: Series | Timeline, window: Duration) -> Truth:
    """Whether the window holds a usable result, or an entry that is met. Not-met when nothing is there."""
    oldest = window.before(subject.as_of)
    inside = [_as_entry(each) for each in history.items if date_of(each).end >= oldest]
    if inside or history.missing:
        return _any(inside, history)
    searches = gather(gap.evidence for gap in history.if_empty if gap.cause is Cause.UNMEASURED)
    lately = tuple(
        e._replace(label=f"{e.label.partition(' in the last ')[0]} in the last {window}") for e in searches if e.search
    )
    if not history.items and (silent := _nothing(history)).holds is None:
        return silent
    last = history.items[-1].evidence if history.items else searches
    return Truth(False, gather([lately, last]) if history.items and isinstance(history, Series) else lately or last)


@calculator(phrase="{}, not older than the latest of {}")
def after(timeline: Timeline, results: Series) -> Truth:
    """Whether the timeline has a met entry at or after the latest result, such as an order that is still pending."""
    if results.missing:
        return Truth(None, missing=results.missing)
    later = [each for each in timeline.items if not results.items or date_of(each).end >= sort_time(results.items[-1])]
    if later or timeline.missing:
        return _any(later, timeline)
    return Truth(False, results.items[-1].evidence) if timeline.items else _nothing(timeline)


def _as_entry(item: Number | Truth) -> Truth:
    return (
        item
        if isinstance(item, Truth)
        else Truth(True if item.interval else None, item.evidence, item.missing, item.at)
    )


def _any(entries: Sequence[Truth], history: Series | Timeline) -> Truth:
    if history.missing:
        return Truth(None, missing=history.missing)
    if met := [each for each in entries if each.holds]:
        return Truth(True, gather(each.evidence for each in met), at=met[-1].at)
    missing = gather(each.missing for each in entries) if entries else history.if_empty
    return Truth(None if missing else False, gather(each.evidence for each in entries), missing)


def _nothing(history: Series | Timeline) -> Truth:
    doubts = tuple(gap for gap in history.if_empty if gap.cause is not Cause.UNMEASURED)
    return Truth(None, missing=doubts) if doubts else Truth(False, gather(gap.evidence for gap in history.if_empty))


@calculator(phrase="{any}")
def combine(*timelines: Timeline) -> Timeline:
    """Merges timelines. On a day when they disagree, the one named first wins."""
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
    return Timeline(tuple(items), gather(t.if_empty for t in timelines), gather(t.missing for t in timelines))


@calculator(phrase="{}, lasting {}")
def persistent(timeline: Timeline, length: Annotated[Duration, DAYS]) -> Truth:
    """Met when two entries this far apart are met, with no unmet one between or since. Not-met when the latest is
    not met. Unknown when it has not lasted long enough yet. Entries set aside neither prove nor break a run."""
    if timeline.missing:
        return Truth(None, missing=timeline.missing)
    run, before = _current_run(timeline)
    if run:
        since, until = _extent(run, before)
        evidence = gather(each.evidence for each in run)
        if since + length.delta <= until:
            return Truth(True, evidence, at=run[-1].at)
        repeat = _repeat(evidence, since + length.delta)
        return Truth(None, evidence, (repeat, *(before.missing if before else ())))
    last = max([*timeline.items[-1:], *timeline.set_aside[-1:]], key=sort_time, default=None)
    if before and (before.holds is None or last is before or (last and last.holds is False)):
        return before
    if last is None:
        return Truth(None, missing=timeline.if_empty)
    if last.holds:  # it was set aside, so it starts no run; but neither is it a normal result
        return Truth(None, last.evidence, (_repeat(last.evidence, None),))
    return last


@calculator(gives=DAYS, phrase="time with {}")
def duration(timeline: Timeline) -> Number:
    """For how long the entries have been met without a break."""
    run, before = _current_run(timeline)
    if timeline.missing or not run:
        ended = before and (
            before.missing or (MissingData(Cause.UNMEASURED, "a current run of results", before.evidence),)
        )
        return Number(DAYS, None, missing=timeline.missing or ended or timeline.if_empty)
    since, until = _extent(run, before)
    length = max(0, (until - since).days)
    return Number(DAYS, Interval(length, length), gather(each.evidence for each in run), at=run[-1].at)


def _current_run(timeline: Timeline) -> tuple[list[Truth], Truth | None]:
    """The met entries at the end, and the entry that they follow. An unusable one matters only if it is the latest."""
    run: list[Truth] = []
    for item in reversed(timeline.items):
        if item.holds:
            run.append(item)
        elif not (run and item.missing and all(gap.cause in (Cause.UNUSABLE, Cause.UNMAPPED) for gap in item.missing)):
            return run[::-1], item
    return run[::-1], None


def _extent(run: list[Truth], before: Truth | None) -> tuple[date, date]:
    """A note's "for six months" is not believed across a normal result, nor is any day that one could follow."""
    broken, until = date_of(before).end.date() if before else date.min, date_of(run[-1]).last_day
    days = [day for at in map(date_of, run) for day in (at.first_day, at.last_day if at.throughout else at.first_day)]
    return min((day for day in days if day >= broken), default=until), until


def _repeat(evidence: tuple[Evidence, ...], due: date | None) -> MissingData:
    when = f"dated {format_date(due.isoformat())} or later" if due else "taken when the patient is stable"
    return MissingData(Cause.UNMEASURED, f"a repeat of {lower_first(evidence[-1].label)}, {when}", evidence)
