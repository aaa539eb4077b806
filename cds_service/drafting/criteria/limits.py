"""Finds limits in text: a comparator with its number and unit, or a range. It knows nothing of what they measure."""

import re
from dataclasses import dataclass, replace

from cds_service.drafting.criteria.amounts import DASH, NUMBER, TIME, UNIT, pattern
from cds_service.drafting.criterion import Amount, Comparator

_MORE = "(?:greater|more|higher|larger|longer|older|bigger|faster)"
_LESS = "(?:less|fewer|lower|smaller|shorter|younger|slower)"
_NOUN = "(?: (?:reading|level|value|result)s?)?"
_BEFORE: dict[Comparator, str] = {
    ">=": rf"≥|⩾|≧|>\s?/?=|=>|> or =|at least|(?:a )?minimum of|(?:at|equal(?:s| to)?) or "
    rf"(?:above|over|exceeds?|{_MORE} than)"
    rf"|(?:{_MORE}(?: than)?|above|over) or equal to|(?:meets?|reach(?:es)?) or exceeds?",
    "<=": rf"≤|⩽|≦|<\s?/?=|=<|< or =|at most|up to(?: and including)?|(?:a )?maximum of"
    rf"|(?:at|equal to) or (?:below|under|{_LESS} than)|(?:{_LESS}(?: than)?|below|under) or equal to",
    ">": rf">|{_MORE}{_NOUN} than|above|over|exceed(?:s|ed|ing)?|in excess of|beyond|after (?:the )?age(?: of)?",
    "<": rf"<|{_LESS}{_NOUN} than|below|under|before (?:the )?age(?: of)?",
}
_AFTER: dict[Comparator, str] = {
    ">=": rf"(?:or|and) (?:{_MORE}|above|over|up)\b(?! than)(?!\s?\d)|\+(?![\d/])",
    "<=": rf"(?:or|and) (?:{_LESS}|below|under)\b(?! than)(?!\s?\d)",
}
OPPOSITE: dict[Comparator, Comparator] = {">": "<=", ">=": "<", "<": ">=", "<=": ">"}
_ANY_BEFORE, _ANY_AFTER = "|".join(_BEFORE.values()), "|".join(_AFTER.values())
_ASIDE = rf"\s?[(\[](?:(?:{_ANY_BEFORE}|or|about)\s?)?{NUMBER}[^()\[\]]{{0,45}}[)\]]|\s?\({UNIT}\)"
_LIMIT = pattern(
    rf"(?:(?:(?<![a-z])|(?![a-z]))(?P<no>(?:no|not|never)(?: be| to)? )?(?P<before>{_ANY_BEFORE})\s*(?:the )?"
    rf"(?:ages? (?:of )?)?"
    rf"|(?P<between>between (?:(?:the )?ages (?:of )?)?)|(?<![\w.,/^])(?<![a-z]-))"
    rf"(?P<low>{NUMBER})(?:\s?(?:/|over )\s?[<>≤≥]?\s?(?P<under>\d{{2,3}})(?![\d.]\d))?"
    rf"(?:\s?(?P<low_unit>{UNIT}))?(?P<low_aside>{_ASIDE})?"
    rf"(?:(?:\s?{DASH}\s?| to | through |(?(between) and |(?!)))(?P<below><|≤|less than |under |below )?\s?"
    rf"(?P<high>{NUMBER})(?:/(?P<high_under>\d{{2,3}}))?(?:\s?(?P<unit>{UNIT}))?(?P<aside>{_ASIDE})?)?"
    rf"(?P<old> (?:of age|old))?(?:,?\s?(?P<after>{_ANY_AFTER})(?:\s(?P<late_unit>{UNIT}))?(?P<late_aside>{_ASIDE})?)?"
)
_OTHER_UNIT = pattern(rf"({NUMBER})(?:(?:\s?{DASH}\s?| to | and )<?({NUMBER}))?\s?({UNIT})")
_LABEL = pattern(r"\b(?:type|stage|grade|class|table|figure|step|category|criteri\w+|chapter|section|phase)s? $")


@dataclass(frozen=True)
class Limit:
    """A number in the text. With no comparator it is only a number."""

    start: int
    end: int
    comparator: Comparator | None
    amount: Amount
    alternatives: tuple[Amount, ...] = ()
    second: Amount | None = None
    """The 90 of 140/90."""
    ends: tuple[Comparator, Comparator] | None = None
    """For a range that leaves out an end, as "30 to <60" does."""
    is_age: bool = False

    @property
    def is_time(self) -> bool:
        return bool(re.fullmatch(TIME, self.amount.unit, re.I))


def limits(text: str) -> list[Limit]:
    found = [_limit(match) for match in _LIMIT.finditer(text) if not _is_name(match)]
    return [_with_shared_unit(one, following, text) for one, following in zip(found, [*found[1:], None], strict=False)]


def with_dash_restored(limit: Limit) -> Limit | None:
    """The range whose ends a bare number would be if they had run together, as 130140 would."""
    digits = limit.amount.number
    if limit.comparator or limit.amount.upper or not digits.isdecimal() or not 4 <= len(digits) <= 6:
        return None
    low, high = digits[: len(digits) // 2], digits[len(digits) // 2 :]
    if not int(low) < int(high) <= 3 * int(low):
        return None
    return replace(limit, comparator="between", amount=Amount(low, limit.amount.unit, high))


def _is_name(match: re.Match[str]) -> bool:
    """Type 2, 2-hour and 25-hydroxy are no amounts."""
    before, after = match.string[: match.start()], match.string[match.end() :]
    joined = re.match(rf"{DASH}?[a-z]", after, re.I) and not (match["after"] or match["unit"] or match["low_unit"])
    return bool(joined or (_LABEL.search(before[-14:]) and not (match["before"] or match["unit"] or match["low_unit"])))


def _meaning(words: str | None, table: dict[Comparator, str]) -> Comparator | None:
    return next((key for key, source in table.items() if words and pattern(source).fullmatch(words)), None)


def _limit(match: re.Match[str]) -> Limit:
    comparator = _meaning(match["before"], _BEFORE) or _meaning(match["after"], _AFTER)
    if comparator and match["no"]:
        comparator = OPPOSITE[comparator]
    ends: tuple[Comparator, Comparator] | None = None
    if match["high"]:
        if match["below"] and comparator in (None, ">", ">="):
            ends = (comparator or ">=", "<=" if match["below"] == "≤" else "<")
        elif match["before"] in (">", "≥"):
            ends = (">" if match["before"] == ">" else ">=", "<=")
        comparator = "between" if ends or not comparator else None  # "at least 3 to 6" sets no one limit
    if re.match(r"\.\d", match.string[match.end("low") :]):
        comparator = None  # 5.76.4 is two numbers that have run together
    unit = match["unit"] or match["low_unit"] or match["late_unit"] or ""
    asides = [match[name] or "" for name in ("low_aside", "aside", "late_aside")]
    others = [Amount(low, other, high or None) for aside in asides for low, high, other in _OTHER_UNIT.findall(aside)]
    if match["high"] and len(others) == 2 and not others[0].upper and others[0].unit == others[1].unit:
        others = [replace(others[0], upper=others[1].number)]
    return Limit(
        *match.span(),
        comparator,
        Amount(
            match["low"],
            unit or next((each.strip(" ()") for each in asides if not re.search(r"\d", each) and each), ""),
            match["high"],
        ),
        tuple(other for other in others if bool(other.upper) == bool(match["high"])),
        Amount(match["under"], unit, match["high_under"]) if match["under"] else None,
        ends,
        bool(match["old"] or re.search(r"\bages?\b|older|younger", match[0], re.I)),
    )


def _with_shared_unit(limit: Limit, following: Limit | None, text: str) -> Limit:
    """In "≥30 and <60 mL/min" and "≥140 or diastolic ≥90 mmHg" the last unit serves both."""
    if limit.amount.unit or not following or following.is_time or limit.is_age:
        return limit
    between = text[limit.end : following.start]
    if pattern(
        r"(?: (?:for|in) (?:wo)?men| systolic)?,? (?:and|or|but|and/or) (?:(?:an? )?(?:diastolic|DBP)[a-z ]*)?"
    ).fullmatch(between):
        return replace(limit, amount=replace(limit.amount, unit=following.amount.unit))
    return limit
