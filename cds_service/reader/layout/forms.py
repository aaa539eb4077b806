"""Reads the answer off a form's line, so that the model is shown "Asthma: no" for "Asthma [ ] Yes [x] No"."""

import re

from cds_service.reader.layout.answers import UNANSWERED
from cds_service.reader.layout.marks import ANSWERS, BOXES
from cds_service.reader.words import TICKED
from cds_service.text.sentences import Word

_BLANK = re.compile(r"[:?-] (?:(?:[_*] ?){2,}|[{(\[]? ?(?:y / n|yes / no)(?: : \d+)? ?[})\]]?)")
_LONGHAND = {"y": "yes", "n": "no"}


def answer(words: list[Word], rest: range) -> tuple[str, ...] | None:
    """What is ticked in the rest of a line; None if it offers no choice."""
    texts = [words[i].text.lower() for i in rest if words[i].text not in "|,;."]
    if _BLANK.fullmatch(" ".join(texts)):
        return UNANSWERED
    boxes = [i for i, text in enumerate(texts) if text in BOXES]
    if len(boxes) < 2 or boxes[0] > 5:
        return None
    if boxes[1] == boxes[0] + 1:
        options = _columns(words, rest.start)
    elif texts[-1] in BOXES or (boxes[0] and texts[boxes[0] - 1] in ("yes", "no", "y", "n")):
        options = [texts[box - 1 : box] for box in boxes]
    else:
        options = [texts[box + 1 : end] for box, end in zip(boxes, [*boxes[1:], len(texts)], strict=True)]
    if not any(word in ANSWERS for option in options for word in option):
        return None
    ticked = [word for box, option in zip(boxes, options, strict=False) if texts[box] == TICKED for word in option]
    if ticked == ["not", "at", "all"]:
        return ("no",)
    return tuple(_LONGHAND.get(word, word) for word in ticked) or UNANSWERED


def _columns(words: list[Word], row: int) -> list[list[str]]:
    """The "Yes" and "No" that head the columns of a table, in their order."""
    above = [word.text.lower() for word in words[max(row - 300, 0) : row] if word.text != "|"]
    for i in reversed(range(1, len(above))):
        if {above[i - 1], above[i]} in ({"yes", "no"}, {"y", "n"}):
            return [[above[i - 1]], [above[i]]]
    return []
