"""Reads a form item's answer from a sign, a score, a blank, or the heading of its column."""

import re

from cds_service.reader.cues import RELATIVES
from cds_service.reader.layout.answers import NO, UNANSWERED, YES, Answer
from cds_service.reader.words import TICKED, UNTICKED, split, vocabulary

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
OWN = vocabulary("self patient pt you me personal")
_HEADS = OWN | RELATIVES | vocabulary("yes no y n present absent unsure unknown never past current")
_CELL = re.compile(r"\[[^\]]?\]|\(.?\)|[^\s|/]+")
_TICK = re.compile(r"[\[(]?[x✓✔√✗✘☑☒■*+][\])]?|y|yes")
_EMPTY = re.compile(r"[\[(][ _]?[\])]|[☐□-]|_+|n|no")
_MOST_ROWS, _FURTHEST = 40, 4000  # lines and characters back to the heads


def answer(text: str, start: int, end: int) -> Answer | None:
    """What is entered for the item at `text[start:end]`; None if it is not laid out as one of these."""
    before = text[max(start - _REACH, 0) : start].rpartition("\n")[2]
    after, _, rest = text[end : end + _REACH].partition("\n")
    below = rest.partition("\n")[0]
    if (columns := marked(text, start)) is not None:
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
    if OWN.intersection(options):
        return YES
    if RELATIVES.intersection(options):
        return _RELATIVE
    return _WORDS.get(options[0], (options[0],)) if options else UNANSWERED


def _boxed(before: str, after: str) -> Answer | None:
    """Boxes before their question, "[ ] Yes [x] No  Asthma", or for whose it is, "Gout: [ ] self [x] mother"."""
    opening, rest = ([word.text.lower() for word in split(part) if word.text not in ":,|"] for part in (before, after))
    for part, options in ((opening[:4], set(_WORDS)), (rest, OWN | RELATIVES)):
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


def marked(text: str, at: int) -> list[str] | None:
    """The heads of the columns marked in the line that holds this offset; None if it is no such table's row."""
    *above, opening = text[max(at - _FURTHEST, 0) : at].lower().split("\n")
    row = opening + text[at : at + 200].lower().partition("\n")[0]
    if not _cells(row):
        return None
    for line in reversed(above[-_MOST_ROWS:]):
        if heads := _heads(line):
            return _under(heads, line, row)
        if line.rstrip().endswith((".", ":")):
            break
    return None


def _cells(row: str) -> list[re.Match[str]]:
    """The run of marks, ticked or empty, with which a row ends or else opens."""
    parts = list(_CELL.finditer(row))
    labels = [i for i, part in enumerate(parts) if not (_TICK.fullmatch(part[0]) or _EMPTY.fullmatch(part[0]))]
    if not labels:
        return []
    opening = parts[: labels[0]]
    return parts[labels[-1] + 1 :] or ([] if any(part[0] in ("no", "-", "*") for part in opening) else opening)


def _heads(line: str) -> list[re.Match[str]]:
    parts = list(_CELL.finditer(line))
    heads = [part for part in parts if part[0] in _HEADS]
    answers = {head[0] for head in heads} & {"yes", "no", "y", "n"}
    if len({head[0] for head in heads}) < 2 or len(parts) > len(heads) + 2 or re.search(r"[\[(☐☑☒:,.]", line):
        return []
    # "Anxiety / yes / no" may itself be a row: it heads a table only with a title for the first column, or none.
    titled = re.search(r"condition|symptom|problem|item|question|diagnos|histor|illness|disease", line)
    return heads if titled or len(parts) == len(heads) or not answers else []


def _under(heads: list[re.Match[str]], line: str, row: str) -> list[str] | None:
    cells = _cells(row)
    ticks = [cell for cell in cells if _TICK.fullmatch(cell[0])]
    if len(cells) == len(heads):
        return [head[0] for head, cell in zip(heads, cells, strict=True) if cell in ticks]
    if any(cell[0] in ("yes", "no", "y", "n") for cell in cells):
        return None
    for rule in "|\t":
        if rule in line and rule in row:
            columns = {row.count(rule, 0, tick.start()) for tick in ticks}
            return [head[0] for head in heads if line.count(rule, 0, head.start()) in columns]
    return [head[0] for tick in ticks for head in heads if head.start() - 2 <= tick.start() <= head.end() + 1]
