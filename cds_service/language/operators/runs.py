"""Operators on entries that follow each other: episodes, and findings that have lasted."""

from datetime import date

from cds_service.core.evidence import Cause, Evidence, MissingData, gather, lower_first
from cds_service.core.periods import PeriodIndex
from cds_service.core.time import Duration, When, days, format_date
from cds_service.core.values import Series, Timeline, Truth, date_of, sort_time
from cds_service.language.operators.lists import entries
from cds_service.language.registry import operator


@operator("collapse")
def episodes(history: Series | Timeline, gap: Duration) -> Timeline:
    """Merges met entries that follow each other within the gap. An undecided one beside them adds nothing."""
    found, delta = entries(history), gap.shift
    sure = _chains([each for each in found if each.holds], gap)
    reach = PeriodIndex((date_of(each).start.date() - delta, date_of(each).end.date() + delta, each) for each in sure)
    undecided = [(date_of(each).start.date(), each) for each in found if each.holds is None]
    apart = _chains([each for day, each in undecided if not reach.touching(day, day)], gap)
    return Timeline(tuple(sorted([*sure, *apart], key=sort_time)), history.if_empty, history.missing, (), history.basis)


def _chains(found: list[Truth], gap: Duration) -> list[Truth]:
    delta = gap.shift
    chains: list[tuple[When, list[Truth]]] = []
    for entry in sorted(found, key=lambda each: date_of(each).start):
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


@operator("persistent")
def persistent(timeline: Timeline, length: Duration) -> Truth:
    """Met when two entries this far apart are met, with no unmet one between or since. Not-met when the latest is
    not met. Unknown when it has not lasted long enough yet. Entries set aside neither prove nor break a run."""
    if timeline.missing:
        return Truth(None, missing=timeline.missing)
    run, before = _current_run(timeline)
    if run:
        since, until = _extent(run, before)
        evidence, newest = gather([*(each.evidence for each in run), timeline.basis]), date_of(run[-1])
        if since + length.delta <= until or not length.amount:
            return Truth(
                True, evidence, at=days(min(since, until), until, newest.start.tzinfo)._replace(text=newest.text)
            )
        repeat = _repeat(evidence, run[-1].evidence[-1], since + length.delta)
        return Truth(None, evidence, (repeat, *(before.missing if before else ())))
    last = max([*timeline.items[-1:], *timeline.set_aside[-1:]], key=sort_time, default=None)
    if before and (before.holds is None or last is before or (last and last.holds is False)):
        return before
    if last is None:
        return Truth(None, missing=timeline.if_empty)
    if last.holds:  # it was set aside, so it starts no run; but neither is it a normal result
        return Truth(None, last.evidence, (_repeat(last.evidence, last.evidence[-1], None),))
    return last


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
    known = [day for at in map(date_of, run) for day in (at.first_day, at.last_day if at.throughout else at.first_day)]
    return min((day for day in known if day >= broken), default=until), until


def _repeat(evidence: tuple[Evidence, ...], test: Evidence, due: date | None) -> MissingData:
    when = f"dated {format_date(due.isoformat())} or later" if due else "taken when the patient is stable"
    return MissingData(Cause.UNMEASURED, f"a repeat of {lower_first(test.label)}, {when}", evidence)
