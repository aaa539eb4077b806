"""Reads the answer to a form's item where it is not a box beside "Yes" or "No": a sign, a score, a column, a blank."""

import re

from cds_service.reader.cues import RELATIVES
from cds_service.reader.layout import tables
from cds_service.reader.layout.answers import NO, UNANSWERED, YES, Answer
from cds_service.reader.words import TICKED, UNTICKED, split

_RELATIVE = ("mother",)
_REACH = 200  # characters of a line, either side of the mention

_MINUS = r"(?:[\[(]\s?[-\u2013\u2212N]\s?[\])]|[❌⬜{}])"
_NOUGHT = re.compile(
    r"""["']? \s* (?:\(\d-\d+\))? [\s:=]* (?: \(0\) | 0(?:/10)? | false | (?-i:N) | y(?:es)?[\s/]*[\[(]no?[\])]
          | (?:(?<=[:=])|-) \s* neg(?:ative)? | (?<==)no )
        \s* (?: $ | [;,|(}] | \.(?!\d) | -\s+[a-z] | points )""",
    re.VERBOSE | re.IGNORECASE,
)
_BLANK = re.compile(
    r"""[\s:?-]* (?: y(?:es)?[\s/]+no? | <[a-z\s]+> | \[\*+\] | n/a | unchecked | unticked
                   | [\[(]? (?:(?:left\s)?blank | not\s(?:answered|asked|recorded) | unanswered
                              | declined\sto\sanswer) [\])]? ) [\s.]*""",
    re.VERBOSE | re.IGNORECASE,
)
_LEADING = re.compile(r"\s*(yes|no|y|n)(?:\s+[-\u2013|]\s+|\t+)", re.IGNORECASE)
_EMPTY_FIELD = re.compile(r"[^:]+:\s*")
_WORDS = {"yes": YES, "y": YES, "no": NO, "n": NO}


def answer(text: str, start: int, end: int) -> Answer | None:
    """What is entered for the item at `text[start:end]`; None if it is not laid out as one of these."""
    before = text[max(start - _REACH, 0) : start].rpartition("\n")[2]
    after, _, rest = text[end : end + _REACH].partition("\n")
    below = rest.partition("\n")[0]
    if (columns := tables.marked(text, start)) is not None:
        return _chosen(columns)
    if _NOUGHT.match(after):
        return NO
    if _BLANK.fullmatch(after) or (after.strip() == ":" and _EMPTY_FIELD.fullmatch(below) and not below[0].isspace()):
        return UNANSWERED
    if not after.strip(" :?\r") and len(before.split()) < 3 and below.strip().lower() in ("yes", "no"):
        return _WORDS[below.strip().lower()]
    if leading := _LEADING.fullmatch(before):
        return _WORDS[leading[1].lower()]
    return _boxed(before, after) or _signed(before, after, ticks="✓" in text or "✔" in text)


def _chosen(options: list[str]) -> Answer:
    if tables.OWN.intersection(options):
        return YES
    if RELATIVES.intersection(options):
        return _RELATIVE
    return _WORDS.get(options[0], (options[0],)) if options else UNANSWERED


def _boxed(before: str, after: str) -> Answer | None:
    """Boxes before their question, "[ ] Yes [x] No  Asthma", or for whose it is, "Gout: [ ] self [x] mother"."""
    opening, rest = ([word.text.lower() for word in split(part) if word.text not in ":,|"] for part in (before, after))
    for part, options in ((opening[:4], set(_WORDS)), (rest, tables.OWN | RELATIVES)):
        if part is not rest and {TICKED, UNTICKED}.intersection(opening[4:] + rest):
            continue  # the boxes before it are another item's
        for boxes, labels in ((part[::2], part[1::2]), (part[1::2], part[::2])):
            if len(boxes) == len(labels) > 1 and set(boxes) <= {TICKED, UNTICKED} and set(labels) <= options:
                return _chosen([label for box, label in zip(boxes, labels, strict=True) if box == TICKED])
    return None


def _signed(before: str, after: str, *, ticks: bool) -> Answer | None:
    """A sign that denies the only item of its line. A cross does so only on a form that has ticks."""
    minus = _MINUS.format("✗✘" if ticks else "")
    denied = re.fullmatch(rf"[\s:]*{minus}[\s.]*", after) or re.search(rf"(?:^|[:.])\s*{minus}\s*$", before)
    return NO if denied else None
