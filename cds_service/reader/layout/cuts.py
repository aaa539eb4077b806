"""Where passages start within a line: after a full stop, at a title or bullet, at a check box."""

from collections.abc import Iterator
from itertools import pairwise

from cds_service.reader.cues import RELATIVES
from cds_service.reader.layout import marks
from cds_service.reader.layout.marks import ANSWERS, BOXES
from cds_service.reader.words import vocabulary
from cds_service.text.sentences import Word, sentence_breaks

_QUALIFIED = vocabulary("diagnosis diagnoses")


def after_stops(words: list[Word]) -> Iterator[int]:
    """The first words of sentences, and of the cells of a table's row."""
    for i in (stop for stop, _ in sentence_breaks(words)):
        before, stop = words[i - 1 : i + 1]
        is_query = stop.text == "?" and (stop.start > before.end or not before.text[0].isalnum())  # "?pneumonia"
        if not is_query and not (stop.text == "." and marks.is_bullet(words, i - 1)):
            yield i + 1
    for i in (i for i in range(1, len(words) - 1) if words[i].text == "|"):
        after, nearby = words[i + 1].text, words[max(i - 8, 0) : i + 8]
        if after not in ".!?,;)\"'\u201d" and after.lower() not in ANSWERS and not _qualifies_a_row(nearby):
            yield i + 1


def _qualifies_a_row(nearby: list[Word]) -> bool:
    """A relative or a check box in one cell of a table bears on the others."""
    return any(word.text in BOXES or word.text.lower() in RELATIVES for word in nearby)


def inline_items(words: list[Word], line_starts: set[int]) -> Iterator[int]:
    """Titles and list items in the middle of a line, as in a note that has lost its line breaks."""
    dashed = False  # within a list whose first dash was itself in the middle of a line
    title = range(0)
    near_colon = {i - n for i, word in enumerate(words) if word.text == ":" for n in range(marks.LONGEST_TITLE + 1)}
    for i, word in enumerate(words):
        spaced = i > 0 and words[i - 1].end < word.start
        if i == 0 or i in line_starts or words[i - 1].text in ":.":
            dashed = word.text == "-" and i not in line_starts
            opening = marks.label(words, range(i, min(i + 4, len(words))))
            if opening and words[opening[-1]].text.lower() in _QUALIFIED and (i == 0 or words[i - 1].text != ":"):
                title = opening  # "Suspected diagnosis:" is not to be cut before "diagnosis"
        label = marks.label(words, range(i, len(words))) if i in near_colon and i not in title else range(0)
        if label and (marks.is_section(words, label) or _is_shouted(words, label)):
            title = label
            if spaced and words[i - 1].text.lower() not in marks.CONNECTIVES and not marks.is_bullet(words, i - 1):
                yield i
        elif word.text in "•▪●" or (spaced and (dashed or word.text.isdigit()) and marks.is_bullet(words, i)):
            yield i


def _is_shouted(words: list[Word], span: range) -> bool:
    """In capitals, unlike the word before it, and too long to be an abbreviation."""
    letters = "".join(words[i].text for i in span)
    return letters.isupper() and len(words[span[0]].text) > 4 and not words[span[0] - 1].text.isupper()


def is_answer(words: list[Word], start: int) -> bool:
    """Whether the words here answer the question or label before them, and so stay with it: "Chest pain? No."."""
    first, second, third = [*(word.text.lower() for word in words[start : start + 3]), ".", "."][:3]
    if words[start - 1].text == "?":
        spoken = second == ":" and first in ("a", "answer", "patient", "pt")
        return (third if spoken else first) in ANSWERS or first in BOXES
    if words[start - 1].text == ":" and first.isalpha() and first in ANSWERS and second == ".":
        return True
    return first in BOXES and second in ANSWERS and second.isalpha() and third in (*BOXES, ".")


def box_items(words: list[Word], span: range) -> Iterator[range]:
    """A row of check boxes as one item a box. Boxes for "Yes" and "No" stay with their question."""
    boxes = [i for i in span if words[i].text in BOXES]
    if len(boxes) < 2:
        yield span
        return

    def text(i: int) -> str:
        return words[i].text.lower() if i in span else "."

    before_first, after_last = text(boxes[0] - 1), text(boxes[-1] + 1)
    leading = before_first in (".", ":", "?", *marks.BULLETS) or (before_first not in ANSWERS and after_last != ".")
    options = [i for i in boxes if text(i + 1 if leading else i - 1) in ANSWERS]
    asked = before_first in (":", "?") and any(text(i + 1) in ("none", "no", "not", "never") for i in options)
    if boxes[1] == boxes[0] + 1 or (asked and len(options) < 2):
        starts = []  # a row of a table, or "Cough: [ ] none [x] dry"
    elif len(options) < 2:
        starts = boxes if leading else [i + 1 for i in boxes]
    else:
        ends = (i + 2 if leading else i + 1 for i in options)
        starts = [end for end in ends if text(end).isalpha() and text(end) not in ANSWERS and end < boxes[-1]]
    yield from (range(start, end) for start, end in pairwise(sorted({span.start, span.stop, *starts})))
