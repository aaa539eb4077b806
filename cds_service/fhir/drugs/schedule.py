"""Which dosage lines run on one day. Lines that run side by side add up; of a titration, the highest step counts."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, tzinfo
from itertools import combinations, product
from typing import NamedTuple

from cds_service.fhir import fields
from cds_service.fhir.drugs import timing
from cds_service.fhir.payload import MALFORMED, Json

_NO_START, _NO_END = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)
_ENDINGS = {"boundsPeriod", "boundsDuration", "boundsRange", "boundsQuantity", "count"}


class DosageLine(NamedTuple):
    milligrams: float  # the most in a day
    start: datetime = _NO_START
    end: datetime = _NO_END
    weekdays: frozenset[str] = frozenset(timing.WEEK)

    def runs(self, moment: datetime, weekday: str) -> bool:
        """A line that begins on the day that another ends takes over from it."""
        return weekday in self.weekdays and (self.start == moment or self.start < moment < self.end)


class Schedule(NamedTuple):
    """Of one order."""

    steps: Sequence[Sequence[DosageLine]]  # which follow one another
    is_whole: bool  # if not, the order may be for any amount more

    def on(self, moment: datetime, weekday: str) -> float:
        totals = (sum(line.milligrams for line in step if line.runs(moment, weekday)) for step in self.steps)
        return max(totals, default=0)


def steps(dosages: Sequence[Json], milligrams: Sequence[float], zone: tzinfo) -> list[list[DosageLine]]:
    """By `sequence`. A line with no number runs beside every step. Raises one of `MALFORMED`."""
    try:
        lines = [_line(*each, zone) for each in zip(dosages, milligrams, strict=True)]
        numbers = [None if each.get("sequence") is None else timing.amount(each["sequence"]) for each in dosages]
    except MALFORMED:
        [only] = milligrams  # which has no other line to be held against
        return [[DosageLine(only)]]
    if len(set(numbers)) == 1 or _is_split(dosages):
        return [lines]
    return [[line for line, own in zip(lines, numbers, strict=True) if own in (step, None)] for step in set(numbers)]


def peak(orders: Sequence[Schedule]) -> float:
    """The most that the orders come to on any one day."""
    return max((_total(orders, *day) for day in _days(orders, _starts(orders))), default=0)


def peak_beside(drafts: Sequence[Schedule], active: Sequence[Schedule], now: datetime) -> float:
    """The same for the drafts and the active orders together, on the days that a draft is for."""
    both = [*drafts, *active]
    moments = {max(start, now) for start in _starts(both)} | (_starts(drafts) - {_NO_START})
    return max((_total(both, *day) for day in _days(both, moments) if _total(drafts, *day)), default=0)


def _line(dosage: Json, milligrams: float, zone: tzinfo) -> DosageLine:
    start, end = fields.ends(timing.bounds(dosage), zone)
    weekdays = frozenset(timing.weekdays(dosage))
    return DosageLine(milligrams, start.start if start else _NO_START, end.start if end else _NO_END, weekdays)


def _is_split(dosages: Sequence[Json]) -> bool:
    """Lines that never end, each for other times of day, are one schedule even if they are numbered in turn."""
    times = [timing.times_of_day(each) for each in dosages]
    is_endless = all(_ENDINGS.isdisjoint(timing.repeat_of(each)) for each in dosages)
    return is_endless and all(times) and all(one.isdisjoint(other) for one, other in combinations(times, 2))


def _lines(orders: Sequence[Schedule]) -> list[DosageLine]:
    return [line for order in orders for step in order.steps for line in step]


def _starts(orders: Sequence[Schedule]) -> set[datetime]:
    """A total can rise only where a line begins."""
    return {line.start for line in _lines(orders)}


def _days(orders: Sequence[Schedule], moments: set[datetime]) -> Iterable[tuple[datetime, str]]:
    differ = any(len(line.weekdays) < len(timing.WEEK) for line in _lines(orders))
    return product(moments, timing.WEEK if differ else timing.WEEK[:1])


def _total(orders: Sequence[Schedule], moment: datetime, weekday: str) -> float:
    return sum(order.on(moment, weekday) for order in orders)
