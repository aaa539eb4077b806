"""Splits a list inside one sentence into its items."""

import re
from typing import NamedTuple

from cds_service.drafting.criteria.amounts import blank, pattern
from cds_service.drafting.criteria.counting import COUNT, quantifier
from cds_service.drafting.criteria.limits import limits
from cds_service.text.document import Item

_ANNOUNCES = pattern(r"\b(?:includes?|following(?: \w+)?)$")
_UNFINISHED = pattern(
    r"(?:\b(?:an?|the|of|or|and|with|without|in|on|by|for|to|from|as|at|than|including|called|positive|negative|type"
    rf"|vitamin|hepatitis|factor|group)|^(?:at least )?{COUNT}(?: or more)?|,)\s*$"
)
_EPONYM = pattern(r"\S+ (?:sign|syndrome|disease|nodules?|phenomenon|test|score|scale|criteria|bodies|cells?)\b")
_NEW_SENTENCE = re.compile(
    r"(?:Because|Although|However|If|When|While|Since|These|This|It|There|Some|Many|Most|You|Your doctor)\b"
    r"|.*\b(?:includes?|following|criteria|features):"
    r"|(?:The|In|For|To|An?|People|Other)\b(?:(?!who|that|which)[^(])* (?:is|are|can|may|will|should)\b"
)


class Inline(NamedTuple):
    lead_in: str
    items: tuple[Item, ...]
    by_capitals: bool = False
    """Whether it had lost its marks, so that where its items end is a guess."""


def inline_list(sentence: str) -> Inline | None:
    """The lead-in and items of "two of the following: a, b, or c"."""
    lead_in, colon, rest = sentence.partition(":")
    counted = quantifier(lead_in + colon)
    if not (colon and (counted or _ANNOUNCES.search(lead_in))):
        return None
    if ";" not in _outside_brackets(rest) and len(run := _at_capitals(rest.strip())) > (1 if "," not in rest else 2):
        return Inline(lead_in + colon, tuple(map(Item, run)), by_capitals=True)
    items = marked_items(rest)
    return Inline(lead_in + colon, items) if counted and len(items) > 1 else None


def marked_items(text: str) -> tuple[Item, ...]:
    """Cut at the strongest mark that the text has: numbering, semicolons, commas, or "and" and "or"."""
    if re.match(r"\s*\(?\w\)", text):
        marks = r"\s*\(?\b(?:\d|[a-h]|i{1,3}|iv)\)\s"
    elif ";" in text:
        marks = ";"
    elif ", " in _outside_brackets(text):
        marks = r",\s(?![^()]*\))"
    else:
        marks = r"\s(?:and|or)\s(?!more|less|higher|lower|above|below|greater)(?![^()]*\))"
    pieces = [re.sub(r"^(?:and|or)\s|[,;]?\s(?:and|or)$", "", piece.strip(" ,;.")) for piece in re.split(marks, text)]
    return tuple(Item(piece) for piece in pieces if piece)


def _outside_brackets(text: str) -> str:
    for aside in re.finditer(r"(?<=\()[^()]*(?=\))", text):
        text = blank(text, *aside.span(), "_")
    return text


def _at_capitals(text: str) -> list[str]:
    """Each item opens with a capital, unlike a name in its midst. The list ends where a sentence begins."""
    if not text[:1].isupper():
        return []
    masked, starts = _outside_brackets(text), [0]
    ends = {limit.end for limit in limits(text) if limit.comparator or limit.amount.unit}
    for capital in re.finditer(r"\s+(?=[A-Z])", masked):
        before, after = masked[starts[-1] : capital.start()], masked[capital.end() :]
        closed = before.endswith(")") or capital.start() in ends
        a_word = re.match(r"[A-Z][a-z]+\b|A\s", after) and not _EPONYM.match(after)
        if (closed or a_word) and not _UNFINISHED.search(before):
            starts.append(capital.end())
    pieces = [text[start:end].strip() for start, end in zip(starts, [*starts[1:], None], strict=True)]
    return pieces[: next((at for at, each in enumerate(pieces) if at > 1 and _NEW_SENTENCE.match(each)), None)]
