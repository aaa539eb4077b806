"""A second reading of the text, which shares no grammar with the first: each number, and the words right beside it.

It knows few phrases, and where a sentence could turn their sense round it says nothing.
"""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from cds_service.drafting.criterion import Comparator
from cds_service.drafting.quantities import NUMBER, digits, unit_of

_MORE, _LESS = "(?:more|greater|higher|larger|older|above|over)", "(?:less|lower|fewer|smaller|younger|below|under)"
_BEFORE: dict[Comparator, str] = {
    ">=": rf"≥|⩾|> ?/?=|at least|{_MORE} than or equal to|(?:equal to|at) or {_MORE}(?: than)?|not? {_LESS}(?: than)?",
    "<=": rf"≤|⩽|< ?/?=|at most|{_LESS} than or equal to|(?:equal to|at) or {_LESS}(?: than)?|not? {_MORE}(?: than)?",
    ">": rf">|{_MORE} than|\babove|\bover|exceed(?:s|ing)?",
    "<": rf"<|{_LESS} than|\bbelow|\bunder",
}
# After the number, past its unit: "7 mmol/L or more". In "or more than 9" the phrase belongs to the next number.
_UNIT = r"(?:/\d+)?(?:(?!\b(?:or|and)\b)[^\d,;:.\n|<>≤≥]){0,35}"
_AFTER: dict[Comparator, str] = {">=": _MORE, "<=": _LESS}
_TURNS = re.compile(r"\b(?:not|no|never|unless|except|neither|nor|without|fails?|cannot)\b|n['\u2019]t\b")
_FIGURE = r"(\d+(?:[.,]\d+)*)"
_RANGE = re.compile(rf"between {_FIGURE}[^\d,;]{{0,30}}? and {_FIGURE}|{_FIGURE} ?%? ?(?:to|-|\u2013) ?{_FIGURE}")
_COUNT = re.compile(rf"({NUMBER})(?: or more)? (?:out )?of\b")


class Limit(NamedTuple):
    number: str  # in digits
    comparator: Comparator | None  # None if the words do not settle it
    upper: str | None = None
    unit: str = ""

    def admits(self, value: Decimal) -> bool:
        low, high = sorted([Decimal(self.number), Decimal(self.upper or self.number)])
        sides = {"<": value < low, "<=": value <= low, ">": value > low, ">=": value >= low}
        return sides.get(str(self.comparator), low <= value <= high)


def limits(text: str) -> Iterator[Limit]:
    """One for every number in the text, but one for both ends of a range."""
    text = re.sub(r"[^\S\n]+", " ", text)
    lowered = "".join(each.lower()[0] for each in text)
    ranges = {each.start(1 if each[1] else 3): each for each in _RANGE.finditer(lowered)}
    done = 0
    for found in re.finditer(rf"(?<![a-z])(?:{NUMBER})", lowered):
        if found.start() < done:
            continue
        span = ranges.get(found.start())
        ends = [found[0], *([span[2] or span[4]] if span else [])]
        done = span.end() if span else found.end()
        if all(re.fullmatch(NUMBER, each) for each in ends):
            side = _side(lowered[: span.start() if span else found.start()], lowered[done:], bool(span))
            yield Limit(digits(ends[0]), side, digits(ends[1]) if span else None, _unit(text[done:]))


def count(text: str) -> str | None:
    """The n of "n of the following", if the text has just one."""
    found = {digits(each) for each in _COUNT.findall(text.lower())}
    return found.pop() if len(found) == 1 else None


def _side(before: str, after: str, is_range: bool) -> Comparator | None:
    clause = re.split(r"[.;] |\n", before)[-1]
    cues = [(sign, re.search(rf"(?:{phrase}) ?(?:\d+/)?$", clause)) for sign, phrase in _BEFORE.items()]
    sides, rest = next((({sign}, clause[: cue.start()]) for sign, cue in cues if cue), (set(), clause))
    sides |= {sign for sign, word in _AFTER.items() if re.match(rf"{_UNIT}\b(?:or|and) {word}\b(?! than| ?\d)", after)}
    if _TURNS.search(rest) or (is_range and sides):
        return None
    return "between" if is_range else sides.pop() if len(sides) == 1 else None


def _unit(after: str) -> str:
    """The longest run of the next few words that is a unit."""
    words = re.split(r"[,;:(|\n]|\.(?!\d)", after)[0].split()[:4]
    spelled = (unit_of(" ".join(words[:length]).rstrip(")")) for length in range(len(words), 0, -1))
    return next(filter(None, spelled), "")
