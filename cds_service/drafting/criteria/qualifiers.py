"""The words around a limit that say for whom, how often and for how long."""

import re
from dataclasses import dataclass
from typing import Literal

from cds_service.drafting.criteria.amounts import NUMBER, TIME, blank, pattern
from cds_service.drafting.criterion import Amount

_LEAST = r"(?:at least |≥\s?|a minimum of )"
_TIMES = pattern(
    rf"\b(?:on|in|at|by|with) {_LEAST}?({NUMBER})(?: or more)? "
    rf"(?:(?:separate|different|consecutive|successive|office|clinic) )*"
    r"(?:occasions|visits|days(?! (?:a|per))|samples|specimens|measurements|readings|tests|appointments)\b"
    rf"|\b{_LEAST}?(two|three|[23])(?: or more)? (?:(?:separate|different|consecutive|successive) )*"
    r"(?:tests|readings|measurements|results|samples)(?= (?:show|are|of|above|over|below|under)\b)"
    r"|\b(twice)\b(?! (?:a|the|daily))"
)
_CONFIRMED = pattern(r"\b(?:if )?confirmed (?:by|on|with) (?:an? )?(second|repeat\w*)[^,;]*")
_STEADILY = pattern(r"(consistently|persistently|repeatedly|\bover time)\b")  # the space before it is often lost
_WITHIN = pattern(
    rf"\b(?:within(?: the)?(?: last| past| previous| prior| preceding)?|(?:in|during|over) the "
    rf"(?:last|past|previous|preceding)) ({NUMBER})\s?({TIME})\b"
)
_LASTING = pattern(
    rf"\b(?:(?:present|persist\w+|lasting|sustained)(?: for)?|for)(?: the (?:last|past))? "
    rf"(?:{_LEAST}|>\s?|(?:more|longer) than |over )?"
    rf"({NUMBER})(?: or more)?\s?({TIME})\b(?: or (?:more|longer))?"
)
_APART = pattern(rf"{_LEAST}?{NUMBER}(?:(?: to |\W){NUMBER})?\s?{TIME} apart")
_SEX = pattern(r"\b(?:(wom[ae]n|females?|girls)|m[ae]n|males?|boys)\b")


@dataclass(frozen=True)
class Timing:
    rest: str
    """The text, with the words of timing blanked."""
    times: str | None = None
    within: Amount | None = None
    lasting: Amount | None = None
    unheld: tuple[str, ...] = ()
    """Words of timing that no field can hold."""


def timing(text: str, measured: bool) -> Timing:
    """Where nothing else is `measured`, a length of time is itself the limit, and is left in the text."""
    times, within, apart = _TIMES.search(text) or _CONFIRMED.search(text), _WITHIN.search(text), _APART.search(text)
    times = times or (_STEADILY.search(text) if measured else None)
    lasting = _LASTING.search(text) if measured else None
    for found in (times, within, lasting, apart):
        text = blank(text, *found.span()) if found else text
    count = times[times.lastindex or 0] if times else None
    return Timing(text, count, _amount(within), _amount(lasting), (apart[0],) if apart else ())


def sex_in(text: str) -> Literal["female", "male"] | None:
    """The one sex that the text names."""
    named = {bool(found[1]) for found in _SEX.finditer(text)}
    return None if len(named) != 1 else "female" if named.pop() else "male"


def _amount(found: re.Match[str] | None) -> Amount | None:
    return Amount(found[1], found[2]) if found else None
