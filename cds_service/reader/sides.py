"""Sides in shorthand: "L arm", "Rt", "(R)", "RUE". A litre, a vertebra or a flag for "low" is no side."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_SIDES = {"l": "left", "r": "right", "b": "bilateral"}
_LIMBS = {"ue": "arm", "le": "leg"}
_LEVELS = {"u": "upper", "m": "middle", "l": "lower"}
_PARTS = {"q": "quadrant", "l": "lobe"}

_SHORTHAND = re.compile(
    r"""(?<!\w) (?: (?P<limb> (?-i: [LRB][UL]Es? | [lrb][ul]e ) ) \b | (?P<region> [lr][ul][ql] | rml ) \b
                  | (?P<both> b/l\b | bilat\b | (?-i:B)(?=\s[ul]es?\b) )
                  | (?P<bracket> \( )? (?P<letter> [lr]t? ) (?(bracket) \) | \b ) )""",
    re.VERBOSE | re.IGNORECASE,
)
_LIMB = r"(?: sided? | [ul]e | arm | leg | (?:upper|lower)\s(?:limb|extremity|ext) | facial | hemi\w+ )"
_BODY = re.compile(
    rf"""\.? [ \t-]* (?: \r?\n[ \t]* )?
        (?: (?P<limb>{_LIMB}) | upper | lower | forearm | hand | wrist | elbow | shoulder | finger | thumb | thigh
          | knee | calf | shin | ankle | foot | heel | toe | hip | groin | face | eye | ear | pupil | neck | chest
          | breast | lung | flank | kidney ) s?\b""",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBER = r"(?<![\w/:.]) \d+(?:\.\d+)? [ \t-]* $"  # not "4/5" or "09:30"
_COUNTED = re.compile(_NUMBER, re.VERBOSE)
_GIVEN = re.compile(
    rf"\b(?: on | to | of | with | gave | given | got | received | bolus | o2 | oxygen ) :?\s {_NUMBER}",
    re.VERBOSE | re.IGNORECASE,
)
_RESULT = re.compile(r"\d[ \t]*(?:%|[^\s/]*/\S+)?[ \t]*$")
_UNIT_OR_NAME = re.compile(  # "mmol/L", "U/L" and "Mrs L", but not "R/L" or "arm/L leg"
    r"(?:mol|eq|\b[mµμunp]?g|\b[mk]?i?u|\d|cells)/$|['\u2019&]$|\b(?:mrs?|ms|dr)\.? $", re.IGNORECASE
)
_COMPOUND = re.compile(r"-\w|[ \t]?\d|[/&](?![lrLR]\b)\w|\.\s*[A-Z][a-z]|[ \t](?:spine|waves?)\b")  # "L-dopa", "L 4"
_NEAR = 20  # characters


class Piece(NamedTuple):
    """The characters that stand for one word."""

    start: int
    end: int
    meaning: str


def shorthand(text: str) -> Iterator[list[Piece]]:
    for found in _SHORTHAND.finditer(text):
        start, end = found.span()
        written = found[0].strip("()").lower()
        side = Piece(start, start + 1, _SIDES[written[0]])
        if found["limb"]:
            yield [side, Piece(start + 1, end, _LIMBS[written[1:3]])]
        elif found["region"]:
            yield [side, Piece(start + 1, start + 2, _LEVELS[written[1]]), Piece(start + 2, end, _PARTS[written[2]])]
        elif found["both"] or _is_side(found):
            yield [side._replace(end=end + _owns_full_stop(text, end))]


def _owns_full_stop(text: str, end: int) -> bool:
    """As "Lt. Arm" and "L. arm" do, and "worse on the L. Arm is warm" does not."""
    if not text.startswith(".", end) or text[end - 1] == ")":
        return False
    following = text[end + 1 : end + _NEAR].lstrip(" ")
    return following[:1].islower() or bool(text[end - 1] in "tT" and _BODY.match(text, end))


def _is_side(found: re.Match[str]) -> bool:
    text, letter = found.string, found["letter"]
    before = text[max(found.start() - _NEAR, 0) : found.start()]
    body = _BODY.match(text, found.end())
    if found["bracket"]:
        return bool(body) or letter[0] in "rR" or not _RESULT.search(before)
    if _UNIT_OR_NAME.search(before):
        return False
    if letter[0] in "lL" and _COUNTED.search(before):  # "day 2 L arm weakness", but not "2 L face mask"
        return bool(body and body["limb"] and body[0][0] != "." and not _GIVEN.search(before))
    if letter in ("l", "r", "LT", "RT"):  # these are also stray letters, "long term" and radiotherapy
        return bool(body)
    return bool(body) or not _COMPOUND.match(text, found.end())
