"""FHIR dates of any precision, and calendar durations."""

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import lru_cache
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

_PARTIAL = re.compile(r"(\d{4})(?:-(\d\d)(?:-(\d\d))?)?")
_DURATION = re.compile(r"(\d{1,4}) ?(hour|day|week|month|year)s?")
_TICK = timedelta(microseconds=1)
_YEARS = range(1800, 3000)  # wide enough for date-shifted data; 0001 and 9999 are placeholders


class Stamp(str):
    """A date and time as it was recorded, which knows the site's time for it, so that people are told that."""

    local: datetime


class When(NamedTuple):
    """The moments that a recorded date could mean, in the site's time zone: `2024-03` is all of March."""

    start: datetime
    end: datetime
    text: str  # as recorded
    throughout: bool = False  # it held all this time (a stay), not at some point in it

    @property
    def first_day(self) -> date:
        """It had surely begun by this day."""
        return (self.start if self.throughout else self.end).date()

    @property
    def last_day(self) -> date:
        """It surely held on this day or later."""
        return (self.end if self.throughout else self.start).date()

    @property
    def order(self) -> datetime:
        return (self.end if self.throughout else self.start).astimezone(UTC)  # one zone compares by the wall clock


@lru_cache(maxsize=4096)  # the results of one panel share their time
def parse_when(text: str, zone: tzinfo) -> When:
    """Raises ValueError. A date, or a time without an offset, is taken in `zone`."""
    try:
        if int(text[:4]) not in _YEARS:
            raise ValueError
        if partial := _PARTIAL.fullmatch(text):
            year, month, day = partial.groups()
            start = datetime(int(year), int(month or 1), int(day or 1), tzinfo=zone)
            length = timedelta(days=1) if day else relativedelta(months=1 if month else 12)
            return When(start, start + length - _TICK, text)
        if text[4] != "-":
            raise ValueError
        moment = datetime.fromisoformat(text)
    except (ValueError, TypeError, IndexError, KeyError):
        raise ValueError(f"{str(text)[:40]!r} is not a date like 2025-03-01 or 2025-03-01T09:30:00Z") from None
    moment = moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
    if str(zone) != "UTC":  # in a site that has set no zone, the record's own offset tells the local day best
        text = Stamp(text)
        text.local = moment
    return When(moment, moment, text)


def days(first: date, last: date, zone: tzinfo | None) -> When:
    """Something that held on every day from the first to the last."""
    start, end = datetime.combine(first, time.min, zone), datetime.combine(last, time.max, zone)
    return When(start, end, first.isoformat(), throughout=first != last)


def local_time(text: str) -> datetime | None:
    """As people are told it. None for a date without a time."""
    if isinstance(text, Stamp):
        return text.local
    return datetime.fromisoformat(text) if len(text) > len("2025-03-01") else None


def day_of(text: str) -> str:
    """The part of a valid FHIR date that people are told as its day."""
    return text.local.date().isoformat() if isinstance(text, Stamp) else text[:10]


def format_date(text: str, with_time: bool = False) -> str:
    """A valid FHIR date as a clinician writes it: `3 Mar 2025`, `Mar 2025`, `2025`, or `3 Mar 2025, 14:05`."""
    if len(text) < len("2025-03"):
        return text
    if len(text) < len("2025-03-01"):
        return f"{date.fromisoformat(text + '-01'):%b %Y}"
    day = text.local if isinstance(text, Stamp) else date.fromisoformat(text[:10])
    moment = local_time(text) if with_time else None
    return f"{day.day} {day:%b %Y}" + (f", {moment:%H:%M}" if moment else "")


def format_span(at: When) -> str:
    first, last = (format_date(each.date().isoformat()) for each in at[:2])
    return first if first == last else f"{first} to {last}"


def format_days(day_count: float) -> str:
    """Whole days, months or years, rounded down so that it never claims too much."""
    months = int((day_count + 2) / 30.4375)  # five calendar months can be as few as 150 days
    if months >= 24:
        return f"{months // 12} years"
    return f"{months} months" if months >= 2 else str(Duration(int(day_count), "day"))


class Duration(NamedTuple):
    amount: int
    unit: str

    @classmethod
    def parse(cls, text: str) -> "Duration":
        found = _DURATION.fullmatch(text.strip())
        if not found or (found[2] == "year" and int(found[1]) > 150):
            raise ValueError(f"'{text}' is not a duration. Write a whole number of hours, days, weeks, months or years")
        return cls(int(found[1]), found[2])

    @property
    def delta(self) -> relativedelta:
        return _delta(self)

    @property
    def shift(self) -> timedelta | relativedelta:
        """Moves a moment just as `delta` does, but many times as fast below months: for use on every result."""
        return _shift(self)

    def before(self, moment: datetime) -> datetime:
        """Where a window of this length opens: at the start of that day, unless it is counted in hours."""
        if self.unit == "hour":
            return moment - timedelta(hours=self.amount)
        return datetime.combine(_day_before(self, moment.date()), time.min, moment.tzinfo)

    def __str__(self) -> str:
        return f"{self.amount} {self.unit}{'' if self.amount == 1 else 's'}"


@lru_cache(maxsize=256)
def _delta(duration: Duration) -> relativedelta:
    return relativedelta(**{f"{duration.unit}s": duration.amount})  # type: ignore[arg-type]


@lru_cache(maxsize=256)
def _shift(duration: Duration) -> timedelta | relativedelta:
    is_fixed = duration.unit in ("hour", "day", "week")
    return timedelta(**{f"{duration.unit}s": duration.amount}) if is_fixed else _delta(duration)


@lru_cache(maxsize=256)
def _day_before(duration: Duration, day: date) -> date:
    return day - duration.delta
