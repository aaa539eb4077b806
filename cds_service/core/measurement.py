"""Converts a written value, from a result or a note, to an interval in its analyte's unit."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from cds_service.core.analytes import Analyte, Conversion
from cds_service.core.interval import Interval
from cds_service.core.units import factor

_NUMBER = r"[1-9]\d{0,2}(?:,\d{3})+\.\d+|\d*[.,]\d+|\d+"
_UNIT = r"(?:[^\d ]|(?<= )10[*^]\d).*"  # only the like of 10*3/uL begins with a digit
_WRITTEN = re.compile(
    rf"(?P<comparator>[<>]=?)? ?(?P<low>{_NUMBER})(?: ?- ?(?P<high>{_NUMBER}))?\*? ?(?P<unit>{_UNIT})?"
)
_SIGNS = str.maketrans({"\u2264": "<=", "\u2265": ">=", "\u2013": "-"})
# In lower case, and without spaces, full stops, or the caret that HL7 v2 puts before the number.
_COMPARATORS = {
    spelling: sign
    for sign, spellings in {
        "": "= eq",
        "<": "< lt &lt; less lessthan lowerthan below under",
        "<=": "<= =< </= <or= le lte &lt;= lessthanorequalto lessorequal atmost upto",
        ">": "> gt &gt; greater greaterthan morethan higherthan above over",
        ">=": ">= => >/= >or= ge gte &gt;= greaterthanorequalto greaterorequal atleast",
    }.items()
    for spelling in spellings.split()
}
_OPENING = re.compile(r"\D+?(?=\d|(?<![a-z])\.\d)", re.IGNORECASE)


class Measurement(Struct, frozen=True):
    interval: Interval
    scale: int = 0
    converted: bool = True  # whether the number differs from the one that was written

    def shown(self, analyte: Analyte) -> str | None:
        """In the working unit, where that is not what was written."""
        number = f"{self.interval.low:.4g}" if self.interval.exact and self.interval.low < 1000 else self.interval
        return f"{number} {analyte.unit}" if self.converted else None


class Amount(NamedTuple):
    """One side of a ratio."""

    value: float
    comparator: str | None
    units: Sequence[str]


class UnusableError(ValueError):
    """The value cannot be used. `hint` is its rough size, where that is known."""

    def __init__(self, reason: str, hint: Interval | None = None) -> None:
        super().__init__(reason)
        self.hint = hint


def from_number(analyte: Analyte, value: float, comparator: str | None, units: Sequence[str]) -> Measurement:
    """`units` are the record's spellings of one unit, such as its code and its text."""
    least, most = analyte.possible
    try:
        conversion = _conversion(analyte, units)
    except UnusableError:
        if analyte.akin and any(factor(unit, analyte.akin) == 1 for unit in units) and least <= value <= most:
            reason = f"it is in {analyte.akin}, which does not convert to {analyte.unit}"
            raise UnusableError(reason, _bounded(analyte, value, comparator)) from None
        raise
    converted = conversion(value)
    if not (math.isfinite(converted) and least <= converted <= most):
        raise UnusableError(f"{value:g} {next(iter(units), '')} is not a possible {analyte.name}")
    return Measurement(_bounded(analyte, converted, comparator), conversion.scale, conversion.factor != 1)


def from_text(analyte: Analyte, text: str, units: Sequence[str] = ()) -> Measurement:
    """Reads `2+`, `>300 mg/dL`, `LT 15` or `0-2`. `units` serve when the text names none."""
    if (graded := analyte.grade(text)) is not None:
        return Measurement(graded)
    written = _WRITTEN.fullmatch(_with_sign(" ".join(text[:200].translate(_SIGNS).split())))
    if not written:
        raise UnusableError(f"'{text[:80]}' is not a value")
    units = [written["unit"]] if written["unit"] else units
    low = from_number(analyte, _decimal(written["low"]), written["comparator"], units)
    if not written["high"]:
        return low
    high = from_number(analyte, _decimal(written["high"]), None, units)
    return replace(low, interval=Interval.around([low.interval.low, high.interval.high]))


def from_ratio(analyte: Analyte, top: Amount, bottom: Amount) -> Measurement:
    """Reads 400 mg over 1 g, or 40 mg/L over 10 mmol/L. With no units it may be a titre, which is not a fraction."""
    if bottom.comparator or not bottom.value > 0 or not (top.units or bottom.value == 1):
        raise UnusableError("its ratio is not one amount divided by another")
    quotients = [_quotient(above, below) for above in top.units or [""] for below in bottom.units or [""]]
    fitting = [each for each in quotients if analyte.conversion(each[0])] or quotients[:1]
    if len({times for _, times in fitting}) > 1:
        raise UnusableError(f"its units disagree: {' and '.join([*top.units, *bottom.units])[:80]}")
    value = float(f"{top.value / bottom.value * fitting[0][1]:.12g}")
    return replace(from_number(analyte, value, top.comparator, [unit for unit, _ in fitting]), converted=True)


def _quotient(above: str, below: str) -> tuple[str, float]:
    """The unit of a ratio, and the factor that is left when the volumes of two concentrations cancel."""
    (top, _, per), (bottom, _, other) = above.partition("/"), below.partition("/")
    if per and other and (times := factor(other, per)):
        return f"{top}/{bottom}", times
    return above if below in ("", "1") else f"{above}/{below}", 1


def _sign(comparator: str) -> str:
    return _COMPARATORS.get(re.sub(r"[\s.^]", "", comparator.translate(_SIGNS)).lower(), comparator)


def _with_sign(text: str) -> str:
    opening = _OPENING.match(text)
    return _sign(opening[0]) + text[opening.end() :] if opening else text


def _decimal(digits: str) -> float:
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", digits):
        raise UnusableError(f"the comma in '{digits}' could mark thousands or decimals")
    return float(digits.replace(",", "" if "." in digits else "."))


def _conversion(analyte: Analyte, units: Sequence[str]) -> Conversion:
    if len(units) == 1 and (only := analyte.conversion(units[0])):
        return only
    found = {conversion for unit in units or [""] if (conversion := analyte.conversion(unit))}
    if len(found) == 1:
        return found.pop()
    if found:
        raise UnusableError(f"its units disagree: {' and '.join(units)}")
    if not units:
        raise UnusableError("it has no unit")
    raise UnusableError(f"'{units[0][:40]}' is not a known unit for {analyte.name} ({analyte.unit})")


def _bounded(analyte: Analyte, value: float, comparator: str | None) -> Interval:
    if comparator is None:
        return Interval(value, value)
    least, most = analyte.possible
    match sign := comparator and _sign(str(comparator)):
        case "":
            return Interval(value, value)
        case "<" | "<=":
            return Interval(least, value, high_open=sign == "<")
        case ">" | ">=":
            return Interval(value, most, low_open=sign == ">")
    raise UnusableError(f"'{str(comparator)[:10]}' is not a comparator")
