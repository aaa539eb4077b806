"""Parses the words that date a finding into a range of days."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from cds_service.text.numbers import number_words

_MONTHS = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november",
    "december",
)  # fmt: skip
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_COUNTS = number_words(*range(1, 13), 18, 20)
_COUNTS |= {"a couple of": 2, "a few": 2, "few": 2, "several": 3, "many": 3, "an": 1, "a": 1}  # the least each can mean

_MONTH = "|".join(dict.fromkeys([*_MONTHS, "sept", *(month[:3] for month in _MONTHS)]))
_WEEKDAY = "|".join(_WEEKDAYS)
_COUNT = rf"(?:\d{{1,3}}(?:\.\d+)?|{'|'.join(_COUNTS)})"
_UP_TO = rf"(?: ?(?:-|\u2013|to|or) ?{_COUNT})?(?: ?-? ?)"
FRACTIONS = {"/24": "hours", "/7": "days", "/52": "weeks", "/12": "months"}  # "3/7" is three days
_UNIT = (
    rf"(?:hours?|hrs?|days?|weeks?|wks?|months?|mos?|mths?|years?|yrs?|decades?|(?<=\d)(?:{'|'.join(FRACTIONS)}|[dw]))"
)
_ABOUT = r"(?:(?:about|around|approximately|approx\.?|roughly|over|more than|at least|~|>) ?)?"
_LENGTH = rf"{_ABOUT}{_COUNT}{_UP_TO}{_UNIT}\b"
_YEAR = r"(?:19|2[012])\d\d"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_DATE = (
    rf"(?:{_YEAR}-\d\d(?:-\d\d)?|(?:\d\d?/)?\d\d?/{_YEAR}|\d\d?/\d\d?/\d\d"
    rf"|(?:{_DAY} (?:of )?)?(?:{_MONTH})\b(?:\.? {_DAY}\b)?"
    rf"(?:[.,]? (?:of )?{_YEAR}| (?:of )?(?:last|this) year)?|{_YEAR}(?! ?(?:mg|ml|g|kg|units|iu|mcg)\b))"
)
_RELATIVE = rf"(?:yesterday|today|last (?:night|week|month|year|{_MONTH}|{_WEEKDAY})|{_LENGTH} ago)"
_FOR, _HISTORY = r"(?:for|over|x|\u00d7) ?", r"(?:'s?)? (?:history|hx|h/o|duration)"
_FORMS = (
    rf"(?:for|over|during|in) the (?:past|last) (?:{_LENGTH}|{_UNIT})",
    rf"{_FOR}{_LENGTH}(?! ago)",
    rf"{_LENGTH}{_HISTORY}",
    rf"since (?:{_RELATIVE}|{_DATE}|{_WEEKDAY})",
    rf"from {_DATE} (?:to|until) {_DATE}",
    _RELATIVE,
    rf"(?:in|on) {_DATE}",
    rf"(?=(?:\d\d?\w{{0,2}} )?\S{{0,10}}(?: \d\d?,)? ?{_YEAR}|\d\d?/\d\d?/\d\d){_DATE}",
)


def _spaced_freely(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace(" ?", r"\s*+").replace(" ", r"\s++"), re.IGNORECASE)


_WHEN = _spaced_freely(rf"\b(?:{'|'.join(_FORMS)})(?![\w/])")
_DAYS_IN = {"mi": 1 / 1440, "h": 1 / 24, "dec": 3650, "d": 1, "w": 7, "m": 30, "y": 365}
_LATELY = {
    r"today|tonight|this (?:morning|afternoon|evening|am)|last night|overnight|just now|half an hour"
    r"|since (?:breakfast|lunch|lunchtime|dinner|waking|\d\d? ?[ap]m)": 0,
    r"yest(?:erday)?|(?:last|this) (?:week|wk)|(?:the|since) w(?:ee)?kend"
    rf"|(?:since|on|last) (?:{_WEEKDAY})|(?:for|past|last) days": 3,
    r"last month|fortnight|(?:for|past|last) weeks|(?:past|last) month|the month": 21,
    rf"last year|(?:for|past|last) (?:months|years|ages)|(?:past|last) year|since (?:childhood|christmas|{_MONTH})": 90,
}
_LASTING = re.compile(r"\b(?:for|past|last|x|been|started|began) ?(?:(?:about|over|nearly|almost|like it) )?$", re.I)
_SO_LONG = re.compile(r" (?:ago|history|hx|now|of)\b", re.IGNORECASE)
_NO_LENGTH = re.compile(  # of an attack, of a pregnancy, or between doses
    r"\b(?:within|last(?:s|ing|ed)|after|every|in|up to|takes|I'm|she's|LMP|age of|sleep\w*) (?:(?:about|the|for) )?$",
    re.I,
)
_HOW_LONG = _spaced_freely(
    rf"(?<![\w/.])(?:(?P<count>{_COUNT}){_UP_TO}(?P<unit>{_UNIT}|min(?:ute)?s?|(?<=\d)h)"
    rf"|{'|'.join(_LATELY)})(?![\w/])"
    r"(?<!\dmo)(?![-\s]*(?:(?:, \d+[- ]months?[- ])?old|of age|(?:wo)?man"
    r"|postnatal|postpartum|after|before|pregnant|(?:of )?gestation|flight"
    r"|(?:a|per) (?:day|night|week)\b))"
)
_POINT = _spaced_freely(rf"{_RELATIVE}|(?:(?:in|on) )?{_DATE}")
_TAKEN = _spaced_freely(rf"(?: of)?(?: [\d.]+)?(?: ?\w+)? (?:in|within|during) (?:the (?:past|last) )?({_LENGTH})")


def expressions(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """The offsets of each expression of time in `text[start:end]`."""
    return [found.span() for found in _WHEN.finditer(text, start, end)]


def lengths(text: str) -> Iterator[tuple[int, int, float]]:
    """The offsets of whatever in a story says how long, or how long ago, and the days that it comes to."""
    for found in _HOW_LONG.finditer(text):
        words, before = " ".join(found[0].lower().split()), text[max(found.start() - 25, 0) : found.start()]
        is_said_to_last = _LASTING.search(before) or _SO_LONG.match(text, found.end())
        if _NO_LENGTH.search(before) or (re.match(r"an? (?!few|couple)|.*\bmin", words) and not is_said_to_last):
            continue
        if found["count"]:
            count, unit = found["count"].lower(), FRACTIONS.get(found["unit"], found["unit"]).lower()
            each = next(days for start, days in _DAYS_IN.items() if unit.startswith(start))
            days = float(_COUNTS.get(" ".join(count.split()), count)) * each
        else:
            days = next(days for named, days in _LATELY.items() if re.fullmatch(named, words))
        yield found.start(), found.end(), days


def is_point(when: str) -> bool:
    """Whether an expression of time says when, and not for how long."""
    return bool(_POINT.fullmatch(when))


def is_ambiguous(when: str) -> bool:
    """Whether the day and the month could be either way round, as in "03/04/2021"."""
    found = re.search(r"(\d\d?)/(\d\d?)/\d", when)
    return bool(found and int(found[1]) != int(found[2]) and max(map(int, found.groups())) <= 12)


def time_taken(text: str, start: int, end: int) -> str | None:
    """The "6 months" of "lost 8 kg in 6 months". It is a duration only after a change: compare "seen in 6 months"."""
    found = _TAKEN.match(text, start, end)
    return found[1] if found else None


def period(when: str, written: date) -> tuple[date, date] | None:
    """The first and last day on which a note of that date says that the finding held; None if that is ambiguous.

    It is never longer than the words support: "since March" starts on 31 March, "for 3-4 months" is three months, and
    "in 2021" is one day, the last.
    """
    words = " ".join(when.lower().split())
    try:
        first, last = _bounds(words, written)
    except (ValueError, OverflowError):  # no such day, or words that are not understood
        return None
    return (first, last) if first <= last <= written else None


def _bounds(words: str, written: date) -> tuple[date, date]:
    if words.startswith("since "):
        return _day(words.removeprefix("since "), written), written
    if between := re.fullmatch(r"from (.+) (?:to|until) (.+)", words):
        last = _day(between[2], written)
        return _day(between[1], last), _first_day(between[2], last)
    if re.fullmatch(r"(?:in|during) the (?:past|last) .+", words):
        raise ValueError("some time within a period")
    if lasting := re.fullmatch(rf"{_FOR}(?:the (?:past|last) )?(.+)(?<! ago)|(.+?){_HISTORY}", words):
        return written - _length(lasting[1] or lasting[2]), written
    if re.fullmatch(_LENGTH, words):
        return written - _length(words), written
    day = _day(re.sub(r"^(?:in|on) ", "", words), written)
    return day, day


def _length(words: str) -> relativedelta:
    found = re.fullmatch(rf"{_ABOUT}(?:({_COUNT}){_UP_TO})?({_UNIT})", words)
    if not found:
        raise ValueError("not a length of time")
    count = float(_COUNTS.get(found[1], found[1]) or (2 if found[2].endswith("s") else 1))
    unit = FRACTIONS.get(found[2], found[2])
    if unit.startswith(("m", "y", "dec")):
        return relativedelta(months=int(count * {"m": 1, "y": 12, "d": 120}[unit[0]]))
    return relativedelta(days=int(count * {"h": 1, "d": 24, "w": 168}[unit[0]] / 24))


def _day(words: str, written: date) -> date:
    """The last day, up to that of writing, that the words could mean."""
    if words.endswith(" ago"):
        return written - _length(words.removesuffix(" ago"))
    named = words.removeprefix("last ")
    if named in _WEEKDAYS:
        return written - timedelta(days=(written.weekday() - _WEEKDAYS.index(named) - 1) % 7 + 1)
    days_back = {
        "today": 0, "yesterday": 1, "last night": 1, "last week": written.isoweekday(), "last month": written.day,
        "last year": written.timetuple().tm_yday,
    }  # fmt: skip
    if words in days_back:
        return written - timedelta(days=days_back[words])
    year, month, day = _calendar(named, written)
    first = date(year or written.year, month or 1, day or 1)
    if not year and (first > written or (named != words and month == written.month)):
        first = first.replace(year=first.year - 1)
    if first > written:
        raise ValueError("in the future")
    return first if day else min(first + relativedelta(month=month or 12, day=31), written)


def _first_day(words: str, last: date) -> date:
    _, month, day = _calendar(words, last)
    return date(last.year, month or 1, day or 1)


def _calendar(words: str, written: date) -> tuple[int | None, int | None, int | None]:
    """The year, month and day, as far as they are given."""
    if not re.fullmatch(_DATE, words):
        raise ValueError("not a date")
    numbers = [int(number) for number in re.findall(r"\d+", words)]
    if re.fullmatch(r"\d\d?/\d\d?/\d\d", words):
        numbers[2] = written.year - (written.year - numbers[2]) % 100
    year = next((number for number in numbers if number > 1000), None)
    rest = [number for number in numbers if number != year]
    if words.endswith(" year"):
        year = written.year - words.endswith("last year")
    if name := re.search(_MONTH, words):
        rest.insert(0, [month[:3] for month in _MONTHS].index(name[0][:3]) + 1)
    elif "/" in words and len(rest) == 2:
        if is_ambiguous(words):
            raise ValueError("the day and the month could be either way round")
        rest.sort()
    if 0 in rest:
        raise ValueError("no such day")
    return year, rest[0] if rest else None, rest[1] if rest[1:] else None
