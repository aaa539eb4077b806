"""Finds what may be the answers of a form in a line: "Y", "no", "neg", "(+)", "[ ] Yes [x] No"."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import zip_longest
from typing import NamedTuple

from cds_service.reader import cues
from cds_service.reader.words import vocabulary

Answer = tuple[str, ...]
YES, NO, UNANSWERED, UNCLEAR = ("yes",), ("no",), ("not", "recorded"), ("unclear",)


class Kind(Enum):
    SURE = auto()  # hardly found outside a form: "Y", "yes", "(-)", boxes for "Yes" and "No"
    BOX = auto()  # a box by itself
    WORD = auto()  # also found in sentences: "no", "negative"
    SIGN = auto()  # also "and", a dash, a bullet or a letter


class Mark(NamedTuple):
    start: int
    end: int
    answer: Answer
    kind: Kind


_TICKED = r"(?: \[[ ]*[x✓✔√✗✘*][ ]*\] | \([ ]*[x✓✔][ ]*\) | [☑☒✓✔✅■●◉] | (?<!_)_+x_+ )"
_BOX = rf"(?: {_TICKED} | \[[ _]*\] | \([ ]*\) | [☐□○⬜] | _{{2,5}}(?!_) )"
_OPTION = r"""(?: (?: yes | no | y | n(?!/a) | pos(?:itive)? | neg(?:ative)? | present | absent | true | false | unknown
                   | unsure | n/a )\b )"""
_MARK = re.compile(
    rf"""(?P<boxes_first> {_BOX} [ ]? {_OPTION} (?: [ \t/,|]{{0,8}} {_BOX} [ ]? {_OPTION} )+ )
      | (?P<boxes_last> \b {_OPTION} [ ]? {_BOX} (?: [ \t/,|]{{0,8}} {_OPTION} [ ]? {_BOX} )+ )
      | (?P<columns> {_BOX} [ \t|]{{0,8}} {_BOX} )
      | (?P<chosen> {_TICKED} [ ]? {_OPTION} (?![ ](?-i:[a-z])) )
      | (?P<box> {_BOX} )
      | (?P<circled> [\[(] (?:yes|y) [\])] [ /]* (?:no|n)\b | \b(?:yes|y) [ /]* [\[(] (?:no|n) [\])] )
      | (?P<offered> [\[(]? \b(?: y(?:es)? [ ]?/[ ]? no? | y[ ]{{1,2}}n | yes[ ]{{1,2}}no )\b [\])]? )
      | [\[(] [ ]? (?P<bracketed> [-+\u2013\u2212yn] | yes | no | pos | neg ) [ ]? [\])]
      | (?P<cross> [✗✘❌] | (?<!\S) (?-i:X) (?!\S) )
      | (?P<blank> (?<!\S) _ (?!\S) )
      | (?: (?<=\D[:=]) | (?<=\D[:=][ ]) ) (?P<digit> [01] ) (?! [\w/+%:-] | [.,]\d )
      | (?<!\w) (?P<word> [-+]ve | n/a | yes | no | y | n | pos(?:itive)? | neg(?:ative)? | true | false | present
                        | absent | none | nil | never | denie[sd] | unknown | unsure | unk ) \b
      | (?<![\d+/-]) (?P<sign> [-+\u2013\u2212] ) (?! [\d+/>-] | [ ]\d )
      | (?<=[:=][ ]) (?P<query> \? ) (?!\w)""",
    re.VERBOSE | re.IGNORECASE,
)
_BOXES, _OPTIONS, _IS_TICKED = (re.compile(each, re.VERBOSE | re.IGNORECASE) for each in (_BOX, _OPTION, _TICKED))
_HEADS = re.compile(r"\b(?:(y)(?:es)?[ \t|/]+no?|no?[ \t|/]+y(?:es)?)\b", re.IGNORECASE)
_MEANS = (
    dict.fromkeys(vocabulary("yes y 1 + +ve pos positive true present"), YES)
    | dict.fromkeys(vocabulary("no n 0 - \u2013 \u2212 -ve neg negative false absent none nil never denies denied"), NO)
    | dict.fromkeys(vocabulary("unknown unsure unk"), UNCLEAR)
    | {"n/a": UNANSWERED}
)
_EITHER_SIDE = vocabulary("no pos neg positive negative +ve -ve")  # other words answer only the label before them
_CONTINUES = vocabulary(
    "for of to in on at with since but and or longer further new other more known recent significant acute"
)
_NOT_A_LETTER = re.compile(  # "N/V", "65 y male", "n = 5", "N-terminal", "Roux-en-Y"
    r"[/&+.]\w\b|\s*=\s*\d|-[a-z]{2}|(?<=en-.)|(?<=\b\w[/&+.].)(?<![YN]/.)|(?<=\d [yn])"
    r"|(?<=\d Y) (?i:old|ago|[mf]|male|female)\b"
)
_NEXT_FIELD = re.compile(r"(?:[ \t]{2,}|\t| ?[;|] ?)\w[\w /]{0,30}:| [A-Z]\w*:")
_NEXT_WORD = re.compile(r" ([^\W\d]+)")
_DASHES = vocabulary("- \u2013 \u2212")
_FURTHEST = 2000  # characters to the heads of columns, or to another mark of the same form


def marks(text: str, start: int, end: int) -> list[Mark]:
    found = [mark for match in _MARK.finditer(text, start, end) if (mark := _mark(match, start, end))]
    return list(_without_prompts(text, list(_with_dashes_read(text, found))))


def is_tied(text: str, mark: Mark) -> bool:
    """Whether a colon or the like joins it to the words before."""
    return text[max(mark.start - 40, 0) : mark.start].rstrip(" \t").endswith((":", "=", "?"))


def _mark(found: re.Match[str], start: int, end: int) -> Mark | None:
    written = found[found.lastgroup or 0].lower()
    match found.lastgroup:
        case "word" | "digit":
            return _word(found, start, end)
        case "sign":
            inside = found.string[max(found.start() - 1, 0) : found.end() + 1]
            joins = len(inside) == 3 and inside[::2].isalpha()
            return None if joins else Mark(*found.span(), _MEANS[written], Kind.SIGN)
        case "box":
            return _box(found)
        case "cross":
            return _cross(found, start, end)
        case "blank":
            return Mark(*found.span(), NO if " X " in found.string[start:end] else UNANSWERED, Kind.SIGN)
        case "bracketed":
            answer: tuple[str, ...] = _MEANS[written]
        case "circled":
            answer = YES if written[0] in "[(" else NO
        case "offered":
            answer = UNANSWERED
        case "query":
            answer = UNCLEAR
        case "columns":
            answer = _ticked(written, _heads(found.string, found.start()))
        case _:
            answer = _ticked(written, [_MEANS[option] for option in _OPTIONS.findall(written)])
    return Mark(*found.span(), answer, Kind.SURE)


def _box(found: re.Match[str]) -> Mark:
    """An empty box denies something only on a form that was filled in, and a blank only where others hold an x."""
    kind = Kind.SIGN if found[0] in "○●◉⬜✓✔✅" else Kind.BOX
    if _IS_TICKED.match(found[0]):
        return Mark(*found.span(), YES, kind)
    filled = any(tick.startswith("_") or found[0][0] != "_" for tick in _IS_TICKED.findall(_near(found)))
    return Mark(*found.span(), NO if filled else UNANSWERED, kind)


def _cross(found: re.Match[str], start: int, end: int) -> Mark | None:
    """Beside ticks a cross means no. Without them it may be the form's own tick."""
    mark = Mark(*found.span(), UNCLEAR, Kind.SIGN)
    if found[0] == "X" and not is_tied(found.string, mark) and "_" not in found.string[start:end].split():
        return None
    if found[0] == "❌" or re.search("[✓✔✅]", _near(found)):
        return mark._replace(answer=NO)
    return mark._replace(answer=YES) if found[0] == "X" else mark


def _near(found: re.Match[str]) -> str:
    return found.string[max(found.start() - _FURTHEST, 0) : found.end() + _FURTHEST]


def _word(found: re.Match[str], start: int, end: int) -> Mark | None:
    text, written = found.string, found[0].lower()
    mark = Mark(*found.span(), _MEANS[written], Kind.SURE if written in ("y", "n", "yes") else Kind.WORD)
    if written in ("y", "n") and _NOT_A_LETTER.match(text, mark.end):
        return None
    if mark.kind is Kind.WORD and _BOXES.match(text, mark.end + 1):
        return None  # one of the options of "Cough: [ ] none [x] dry"
    if is_tied(text, mark) and _NEXT_FIELD.match(text, mark.end, end):
        return mark._replace(kind=Kind.SURE)
    if mark.kind is Kind.SURE or not (following := _NEXT_WORD.match(text, mark.end, end)):
        return mark
    if following[1].lower() in _CONTINUES or cues.is_cue(following[1], "change"):
        return None
    if not is_tied(text, mark):
        return mark if written in _EITHER_SIDE else None
    # Where labels have capitals, "CKD: no dialysis" is a remark and not an answer before the next label.
    return None if following[1].islower() and not text[max(start, mark.start - 40) : mark.start].islower() else mark


def _ticked(boxes: str, options: list[Answer]) -> Answer:
    ticks = [bool(_IS_TICKED.match(box)) for box in _BOXES.findall(boxes)]
    if not any(ticks):
        return UNANSWERED
    return options[ticks.index(True)] if sum(ticks) == 1 and len(options) == len(ticks) else UNCLEAR


def _heads(text: str, at: int) -> list[Answer]:
    above = list(_HEADS.finditer(text, max(at - _FURTHEST, 0), at))
    return [] if not above else [YES, NO] if above[-1][1] else [NO, YES]


def _with_dashes_read(text: str, found: list[Mark]) -> Iterator[Mark]:
    """A dash denies only beside a plus. Elsewhere it joins, as in "HTN - Y", or may stand for no answer."""
    signed = any(mark.answer is YES and mark.kind in (Kind.SIGN, Kind.BOX) for mark in found)
    for i, mark in enumerate(found):
        if text[mark.start : mark.end] not in _DASHES:
            yield mark
            continue
        gaps = [text[each.end : mark.start] for each in found[max(i - 1, 0) : i] if each.kind is not Kind.SIGN]
        gaps += [text[mark.end : each.start] for each in found[i + 1 : i + 2]]
        if any(gap in ("", " ") for gap in gaps):
            continue
        if signed:
            yield mark
        elif is_tied(text, mark) or not _NEXT_WORD.match(text, mark.end):
            yield mark._replace(answer=UNCLEAR)


def _without_prompts(text: str, found: list[Mark]) -> Iterator[Mark]:
    """The "(Y/N)" of "HTN (Y/N): Y" is part of the label."""
    for mark, following in zip_longest(found, found[1:]):
        if not (following and mark.answer is UNANSWERED and text[mark.end : following.start].strip() in (":", "?")):
            yield mark
