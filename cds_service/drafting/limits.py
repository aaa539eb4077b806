"""Finds the numbers that a text may use as limits, each with its unit and its side. It knows nothing of logic."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cds_service.drafting.quantities import NUMBER, UNIT, digits

_MORE = "(?:greater|more|higher|larger|longer|older|bigger|faster)"
_LESS = "(?:less|fewer|lower|smaller|shorter|younger|slower)"
_SIDES = {  # what comes before the number, and what after
    "from": (
        rf"[≥⩾≧]|>\s?/?=|=>|> or =|at least|minimum of|(?:at|equal to) or (?:above|over|{_MORE} than)"
        rf"|(?:{_MORE}(?: than)?|above) or equal to|(?:no|not) (?:{_LESS} than|below)|starting at|beginning at",
        rf"(?:or|and) (?:{_MORE}|above|over|up)\b(?! than| \d)|\+(?![\d/])",
    ),
    "up to": (
        rf"[≤⩽≦]|<\s?/?=|=<|< or =|at most|up to|within|maximum of|(?:at|equal to) or (?:below|under|{_LESS} than)"
        rf"|(?:{_LESS}(?: than)?|below) or equal to|(?:no|not) (?:{_MORE} than|above|exceed(?:ing)?)",
        rf"(?:or|and) (?:{_LESS}|below|under)\b(?! than| \d)",
    ),
    "above": (rf">|{_MORE} than|above|over|exceed(?:s|ed|ing)?|in excess of|beyond", "(?!)"),
    "below": (rf"<|{_LESS} than|below|under", "(?!)"),
}
_BEFORE, _AFTER = ("|".join(each) for each in zip(*_SIDES.values(), strict=True))
_DASH = "[-\u2010-\u2015\u2212]"


def _pattern(source: str) -> re.Pattern[str]:
    """A space stands for any white space, as a PDF breaks its lines anywhere."""
    return re.compile(source.replace(" ", r"\s+").replace(r"[-\s+]", r"[-\s]"), re.IGNORECASE)


_LIMIT = _pattern(
    rf"(?:(?:(?<![a-z])|(?![a-z]))(?P<before>{_BEFORE})\s*(?:the )?"
    r"|(?P<between>between )(?:the )?|(?<![\w.,/^])(?<![a-z]-))"
    rf"(?P<age>age[ds]? (?:of )?)?(?P<low>{NUMBER})(?:\s?/\s?[<>≤≥]?\s?(?P<under>\d{{2,3}})(?![\d.]\d))?"
    rf"(?:[-\s]?(?P<low_unit>{UNIT}))?"
    rf"(?:(?:\s?{_DASH}\s?| to | through |(?(between) and |(?!)))(?P<short><|less than |under |below )?\s?"
    rf"(?P<high>{NUMBER})(?:/(?P<high_under>\d{{2,3}}))?(?:[-\s]?(?P<unit>{UNIT}))?)?"
    rf"(?P<old> (?:of age|old))?(?:(?:\s?\([^()\d]{{1,20}}\))?,?\s?(?P<after>{_AFTER})(?: (?P<late_unit>{UNIT}))?)?"
)
_NUMBERED = _pattern(r"\b(?:type|stage|grade|class|table|figure|step|category|recommendation|section|phase|box)s? $")


class Limit(NamedTuple):
    start: int
    end: int
    number: str
    unit: str  # as written
    side: str  # one of _SIDES, or "" where the text gives none
    half: str = ""  # of a pair such as 140/90: systolic or diastolic
    is_age: bool = False


def limits(text: str) -> Iterator[Limit]:
    """Every number but those in names, such as "type 2" and "25-hydroxy". Each end of a range is one."""
    for found in _LIMIT.finditer(text):
        unit = found["unit"] or found["low_unit"] or found["late_unit"] or ""
        side = next((name for name, (a, b) in _SIDES.items() if _is(a, found["before"]) or _is(b, found["after"])), "")
        is_joined = re.match(rf"{_DASH}?[a-z]", text[found.end() :], re.IGNORECASE)
        if not (unit or side) and (is_joined or _NUMBERED.search(text[max(found.start() - 20, 0) : found.start()])):
            continue
        if found["high"] and re.fullmatch(r"\d{4,}-\d", found[0]):  # a code
            continue
        is_age = bool(found["age"] or found["old"] or re.search("older|younger|birthday", found[0], re.IGNORECASE))
        ends = [("low", "under", side or "from" * bool(found["high"]), found["low_unit"] or unit)]
        ends += [("high", "high_under", "below" if found["short"] else "up to", unit)] * bool(found["high"])
        for first, second, end, written in ends:
            halves = {first: "systolic", second: "diastolic"} if found[second] else {first: ""}
            for group, half in halves.items():
                yield Limit(*found.span(), digits(found[group]), written, end, half, is_age)


def _is(words: str, written: str | None) -> bool:
    return bool(written and _pattern(words).fullmatch(written))
