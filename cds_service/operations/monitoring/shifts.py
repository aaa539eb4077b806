"""Detects a sudden shift in a plan's rates. docs/guides/rollout.md gives the method."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from statistics import median_low
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from cds_service.operations.monitoring.rates import DAY, Day, between, count_patients
from cds_service.operations.monitoring.statistics import Share, chance_of_fall, chance_of_share, pooled
from cds_service.store.tables import calls

HISTORY_DAYS = 31
_BASELINE = slice(3, HISTORY_DAYS)  # two days are left out, so that a shift does not at once become the usual
_LEAST_DAYS = 7
_FALSE_ALARMS = 0.01  # for all plans and measures together
_LEAST_ODDS_RATIO, _LEAST_DIFFERENCE, _LEAST_PATIENTS = 1.5, 0.01, 5
_FALL = 4  # to a quarter or less
_WEEK = timedelta(weeks=1)


class Shift(NamedTuple):
    plan: str
    measure: str
    last: Share  # of patients
    usual: Share  # of patient-days


class Fall(NamedTuple):
    plan: str | None  # None for the whole service
    hours: int
    last: int  # patients
    usual: int | None  # None after a whole week without a call


def has_baseline(days: Sequence[Day]) -> bool:
    return len(_earlier(days, "fired")) >= _LEAST_DAYS


def shifts(plans: Mapping[str, Sequence[Day]]) -> list[Shift]:
    tested = [
        (Shift(plan, measure, last, pooled(earlier)), chance_of_share(last, earlier))
        for plan, days in plans.items()
        for measure, last in days[0].patients.items()
        if len(earlier := _earlier(days, measure)) >= _LEAST_DAYS
    ]
    return [shift for shift, chance in tested if chance < _FALSE_ALARMS / len(tested) and _is_large(shift)]


def falls(plans: Mapping[str, Sequence[Day]]) -> Iterator[Fall]:
    """Plans that are asked about far fewer patients than on the same weekday before."""
    for plan, days in plans.items():
        counts = [day.patients.get("fired", Share()).whole for day in days[:HISTORY_DAYS]]
        began = max((index for index, count in enumerate(counts) if count), default=0)
        earlier = counts[7:began:7] or counts[1:began]  # its first day is seldom a whole one
        if began and not any(counts[:7]):
            yield Fall(plan, 7 * 24, 0, None)
        elif earlier and _has_fallen(counts[0], median_low(earlier), len(plans)):
            yield Fall(plan, 24, counts[0], median_low(earlier))


def silence(connection: Connection, end: datetime) -> Fall | None:
    """The same for the whole service, and sooner. `end` is in the site's zone, so that summer time moves nothing."""
    first, last = (connection.scalar(select(edge(calls.c.at))) for edge in (func.min, func.max))
    if first is None or last is None:
        return None
    if last < end - _WEEK:
        return Fall(None, 7 * 24, 0, None)
    for hours in (24, 2):
        length = timedelta(hours=hours)
        weeks, days = (
            [end - step * n for n in range(1, 5) if end - step * n - length >= first] for step in (_WEEK, DAY)
        )
        count, *earlier = (count_patients(connection, between(each - length, each)) for each in [end, *(weeks or days)])
        if earlier and _has_fallen(count, median_low(earlier), 24):  # someone may look every hour
            return Fall(None, hours, count, median_low(earlier))
    return None


def _earlier(days: Sequence[Day], measure: str) -> list[Share]:
    return [day.patients[measure] for day in days[_BASELINE] if measure in day.patients]


def _is_large(shift: Shift) -> bool:
    low, high = sorted(each.part / each.whole for each in (shift.last, shift.usual))
    enough = max(_LEAST_DIFFERENCE, _LEAST_PATIENTS / shift.last.whole)
    return high - low >= enough and high * (1 - low) >= _LEAST_ODDS_RATIO * low * (1 - high)


def _has_fallen(count: int, usual: int, comparisons: int) -> bool:
    return count * _FALL <= usual and chance_of_fall(count, usual) < _FALSE_ALARMS / comparisons
