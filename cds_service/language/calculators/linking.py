"""Calculators that relate two kinds of record, such as an event and its treatment."""

import math
from dataclasses import replace
from typing import Annotated

from cds_service.core.analytes import DAYS, WEIGHT
from cds_service.core.evidence import Cause, Evidence, MissingData, gather
from cds_service.core.interval import Interval
from cds_service.core.periods import PeriodIndex
from cds_service.core.time import Duration
from cds_service.core.values import Number, Records, Series, Timeline, Truth, date_of, sort_time
from cds_service.language.calculators.body import LOSS, share_lost
from cds_service.language.calculators.logic import all_of
from cds_service.language.calculators.series import outside
from cds_service.language.registry import calculator

_MOST_CREDIBLE_LOSS = 40  # in %; "down to 60 kg", taken for a loss, comes to 50


@calculator(phrase="{0}, with treatment within {1}")
def treated(events: Timeline, margin: Duration, *treatments: Records) -> Timeline:
    """The events, each met if a treatment lies within the margin or stands in the same note, and else undecided."""
    delta = margin.shift
    given = PeriodIndex((date_of(t).start, date_of(t).end, t) for each in treatments for t in each.items if t.holds)
    cited = [evidence for each in treatments if each.verdict.holds for evidence in each.verdict.evidence]
    unseen = gather(each.missing for each in treatments)
    items = []
    for event in events.items:
        if event.holds:
            at, records = date_of(event), {each.reference for each in event.evidence}
            close = given.touching(at.start - delta, at.end + delta)
            if proof := gather([*(t.evidence for t in close), (e for e in cited if e.reference in records)]):
                items.append(replace(event, evidence=gather([event.evidence, proof])))
            else:
                what = f"how the {event.evidence[0].label} of {event.evidence[0].reference} was treated"
                items.append(
                    replace(event, holds=None, missing=unseen or (MissingData(Cause.UNMEASURED, what, event.evidence),))
                )
        else:
            items.append(event)
    return Timeline(tuple(items), events.if_empty, events.missing)


@calculator(phrase="{}, in one sentence with {}")
def same_sentence(first: Truth, second: Records) -> Truth:
    """Whether one sentence of a note states both findings."""
    both = all_of(first, second.verdict)
    if not both.holds:
        return both
    if pairs := [(one, other) for one in first.evidence for other in second.verdict.evidence if _overlap(one, other)]:
        return Truth(True, gather(pairs))
    return Truth(None if second.missing else False, both.evidence, second.missing)


def _overlap(one: Evidence, other: Evidence) -> bool:
    start, end = max(one.start or 0, other.start or 0), min(one.end or 0, other.end or 0)
    return one.reference == other.reference and start < end


@calculator(phrase="{}, after the latest {}")
def later(timeline: Timeline, than: Series | Timeline) -> Timeline:
    """Only the entries of a day after the latest result, or after the latest entry that is met."""
    mark = max((date_of(each).last_day for each in than.items if isinstance(each, Number) or each.holds), default=None)
    items = tuple(each for each in timeline.items if not mark or date_of(each).last_day > mark)
    return Timeline(items, timeline.if_empty, gather([timeline.missing, than.missing if items else ()]))


@calculator(phrase="supplies of {0}, outside {1}")
def supplies(drugs: Timeline, stays: Timeline) -> Timeline:
    """The days on which a drug was dispensed or, if they are more, prescribed. Hospital stays are left out."""
    periods = PeriodIndex((date_of(each).start, date_of(each).end, each) for each in stays.items if each.holds)
    at_home = [each for each in drugs.items if not periods.touching(date_of(each).start, date_of(each).end)]
    kinds = [_one_a_day(at_home, kind) for kind in ("MedicationDispense", "MedicationRequest")]
    met = max(([each for each in kind if each.holds] for kind in kinds), key=len)
    doubtful = [each for each in max(kinds, key=len) if not each.holds][: max(map(len, kinds)) - len(met)]
    return Timeline(
        tuple(sorted(met + doubtful, key=sort_time)), drugs.if_empty, gather([drugs.missing, stays.missing])
    )


def _one_a_day(entries: list[Truth], kind: str) -> list[Truth]:
    ours = [each for each in entries if each.holds is not False and each.evidence[0].reference.startswith(kind)]
    return list({date_of(each).last_day: each for each in sorted(ours, key=lambda each: bool(each.holds))}.values())


@calculator(phrase="{else}")
def either(*numbers: Number) -> Number:
    """The first of the numbers that was measured."""
    for number in numbers:
        if _was_measured(number):
            return replace(number, analyte=numbers[0].analyte)
    return numbers[0]


@calculator(phrase="the largest of {all}")
def largest(*numbers: Number) -> Number:
    """The largest of the numbers that were measured. If one of those is unknown, it is at least that of the rest."""
    measured = [each for each in numbers if _was_measured(each)] or numbers[:1]
    missing = gather(each.missing for each in measured)
    if not (known := [(each.interval, each) for each in measured if each.interval]):
        return Number(numbers[0].analyte, None, gather(each.evidence for each in measured), missing)
    interval, top = max(known, key=lambda pair: pair[0])
    high = max(each.interval.high if each.interval else math.inf for each in measured)
    evidence = gather(each.evidence for other, each in known if each is top or other.high > interval.high)
    return Number(numbers[0].analyte, Interval(interval.low, high), evidence, missing, top.at)


def _was_measured(number: Number) -> bool:
    return number.interval is not None or any(gap.cause is not Cause.UNMEASURED for gap in number.missing)


@calculator(phrase="{0}, less earlier weights within {2} of {1}")
def dry_baseline(weights: Series, fluid: Timeline, margin: Duration) -> Series:
    """Drops earlier weights taken within the margin of fluid retention, which would overstate a loss."""
    earlier = outside(replace(weights, items=weights.items[:-1]), fluid, margin)
    return replace(earlier, items=earlier.items + weights.items[-1:], if_empty=weights.if_empty)


@calculator(gives=LOSS, phrase="weight loss that the notes state, within {3}")
def stated_losses(
    amounts: Annotated[Series, WEIGHT],
    shares: Annotated[Series, LOSS],
    weight: Number,
    window: Annotated[Duration, DAYS],
) -> Series:
    """The losses that notes state in kg or in %, all in %. Of one that took longer than the window, any part may
    lie inside it."""
    items = [_as_share(each, weight) for each in amounts.items if each.interval]
    items += [replace(each, analyte=LOSS) for each in shares.items if each.interval]
    read = {date_of(each) for each in items}
    items += [replace(each, analyte=LOSS) for each in amounts.items if date_of(each) not in read]
    bounded = sorted((_in_window(each, window) for each in items), key=sort_time)
    return Series(LOSS, tuple(bounded), amounts.if_empty, gather([amounts.missing, shares.missing]))


def _as_share(lost: Number, weight: Number) -> Number:
    evidence = gather([lost.evidence, weight.evidence])
    if not (lost.interval and weight.interval):
        return Number(LOSS, None, evidence, weight.missing, lost.at)
    interval = Interval(
        share_lost(lost.interval.low, weight.interval.high), share_lost(lost.interval.high, weight.interval.low)
    )
    if interval.low > _MOST_CREDIBLE_LOSS:
        gap = MissingData(Cause.UNUSABLE, "a loss of weight too great to believe", evidence)
        return Number(LOSS, None, evidence, (gap,), lost.at)
    return Number(LOSS, interval, evidence, at=lost.at)


def _in_window(loss: Number, window: Duration) -> Number:
    if loss.interval and date_of(loss).first_day < date_of(loss).last_day - window.delta:
        return replace(loss, interval=Interval(0, loss.interval.high))
    return loss
