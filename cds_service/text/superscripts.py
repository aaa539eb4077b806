"""Raised text: an exponent, a footnote's mark or a citation. None may be glued to a number, which it would change."""

import re

from cds_service.text.blocks import NOTE_MARK

_POWERS = str.maketrans("0123456789-\u2212\u2013", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻")
_POWER_OF_TEN = re.compile(r"(?:[\u00d7x*·]\s*|[/(])10$")
_LENGTH = re.compile(r"(?<![^\W\d])[cmdµμ]?m$")
_CITATIONS = re.compile(r"[\[(]?\d{1,3}(?:\s*[-,;\u2013\u2212]\s*\d{0,3})*[\])]?|,")


def raised(before: str, text: str) -> str:
    """What stands for raised text that follows `before`. A citation leaves nothing."""
    mark, before = text.strip(), before[-12:]
    if re.fullmatch(r"\d{1,2}", mark) and _POWER_OF_TEN.search(before):
        return f"^{mark}"
    if mark in ("2", "3") and _LENGTH.search(before):
        return mark.translate(_POWERS)
    if re.fullmatch(r"[-\u2212\u2013][123]", mark) and before[-1:].isalpha():
        return mark.translate(_POWERS)
    if before.strip() and _CITATIONS.fullmatch(mark):
        return ""
    if re.fullmatch(rf"{NOTE_MARK}|st|nd|rd|th|[®™+-]|", mark):
        return mark
    if re.fullmatch(r"\w{1,2}(?:\s*,\s*\w{1,2})*", mark):
        return "".join(f" [{each.strip()}]" for each in mark.split(",")) + ("" if before.strip() else " ")
    return f" {mark}"
