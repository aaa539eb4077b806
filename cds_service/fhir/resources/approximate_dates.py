"""Dates that are given as an age, a range of ages or text, as in `onsetAge`, `onsetRange` and `onsetString`."""

import re
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from cds_service.core.evidence import Cause, MissingData
from cds_service.core.time import Duration, When, parse_when
from cds_service.fhir.payload import MALFORMED, Json
from cds_service.fhir.resources.fact import CERTAIN, RecordReader, Uncertainty

_UNITS = {"a": "year", "y": "year", "yr": "year", "mo": "month", "wk": "week", "d": "day"}
_UNITS |= {unit: unit for unit in ("year", "month", "week", "day")}
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_ROUGHLY = r"(?:(?:in|on|since|about|around|approx\.?|approximately|circa|~) ?)*"
_ISO = re.compile(rf"{_ROUGHLY}(\d{{4}}-\d\d(?:-\d\d(?:t[\d:.+z-]+)?)?)")
_MONTH = re.compile(rf"{_ROUGHLY}(?:\d\d? )?({'|'.join(_MONTHS)})[a-z]*\.? (?:\d\d?,? )?(\d{{4}})")
_AGE = re.compile(rf"{_ROUGHLY}(?:(?:at )?(?:the )?aged? (?:of )?(\d{{1,3}})(?: years)?|(\d{{1,3}}) years old)")
_AGO = re.compile(rf"{_ROUGHLY}(\d{{1,2}}) (year|month|week|day)s? ago")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_OPEN_ENDED = re.compile(r"\b(?:before|prior|pre|by|until|after|post)\b|[<>]")
_LONGEST_TEXT = 200
_TICK = timedelta(microseconds=1)


class Estimate(NamedTuple):
    when: When | None
    uncertainty: Uncertainty = CERTAIN


def estimate(date: RecordReader, field: str, recorded: When | None) -> Estimate | None:
    """From the field's Age, Range or String, if it has one. It is no later than the day on which it was recorded, and
    that is all that is known of one that cannot be read."""
    if not (key := approximate_key(date.record.resource, field)):
        return None
    when = stated(date, key, recorded)
    if when is None or date.view.is_later(when) or (recorded and when.start > recorded.end):
        return Estimate(recorded, Uncertainty(earlier=date.unusable(f"its {key} cannot be read as a date")))
    latest = recorded.end if recorded else max(date.view.as_of, when.start)
    doubt = MissingData(Cause.UNUSABLE, f"{date.record.reference} is dated only roughly, by its {key}")
    return Estimate(when._replace(end=min(when.end, latest)), Uncertainty(rough=doubt))


def approximate_key(resource: Json, field: str) -> str | None:
    for key in (f"{field}Age", f"{field}Range", f"{field}String"):
        if resource.get(key):
            return key
    return None


def stated(date: RecordReader, key: str, recorded: When | None) -> When | None:
    """The moments that the field could mean, or None if it cannot be read."""
    value, born = date.record.resource[key], date.view.subject.born
    try:
        if key.endswith("String"):
            return _from_text(date, " ".join(value.lower().split()), recorded)
        low, high = (value, value) if key.endswith("Age") else (value["low"], value["high"])
        return born and _between_ages(born, _age(low), _age(high))
    except MALFORMED:
        return None


def _age(quantity: Any) -> Duration:
    unit = (quantity.get("code") or quantity["unit"]).strip().lower().removesuffix("s")
    if "comparator" in quantity or float(quantity["value"]) < 0:
        raise ValueError("it is not an age")
    return Duration(int(float(quantity["value"])), _UNITS[unit])


def _between_ages(born: When, low: Duration, high: Duration) -> When | None:
    """A patient is 50 until the day before the 51st birthday."""
    next_birthday = born.end + _TICK + Duration(high.amount + 1, high.unit).delta - timedelta(days=1)
    return _between(born.start + low.delta, next_birthday - _TICK)


def _between(start: datetime, end: datetime) -> When | None:
    """It is shown as a year only if it is no longer than one."""
    shown = str((start + (end - start) / 2).year) if end - start <= timedelta(days=366) else ""
    return When(start, end, shown) if start <= end else None


def _from_text(date: RecordReader, text: str, recorded: When | None) -> When | None:
    zone, born = date.view.zone, date.view.subject.born
    if len(text) > _LONGEST_TEXT or _OPEN_ENDED.search(text):
        return None
    if found := _ISO.fullmatch(text):
        return parse_when(found[1].upper(), zone)
    if found := _MONTH.fullmatch(text):
        return parse_when(f"{found[2]}-{_MONTHS.index(found[1]) + 1:02}", zone)
    if found := _AGE.fullmatch(text):
        age = Duration(int(found[1] or found[2]), "year")
        return born and _between_ages(born, age, age)
    if found := _AGO.fullmatch(text):
        longest, shortest = (Duration(int(found[1]) + slack, found[2]).delta for slack in (1, -1))
        return recorded and _between(recorded.start - longest, min(recorded.end - shortest, recorded.end))
    if years := _YEAR.findall(text):
        return _between(parse_when(min(years), zone).start, parse_when(max(years), zone).end)
    return None
