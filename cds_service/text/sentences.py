"""Cuts text into sentences, for the note reader, the interview and the drafter."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_TOKEN = re.compile(r"\d+(?:\.\d+)*|[^\W\d_]+|\S")
_TITLES = frozenset(["Dr", "Mr", "Mrs", "Ms", "St", "vs"])
_SHORT_FORMS = frozenset("dr mr mrs ms vs st approx fig e g i pt hx neg pos h c s b p incl esp".split())  # noqa: SIM905
_SHORT_IN_PRINT = frozenset(["e.g", "i.e", "U.S", "Fig", "al"])
_OPENING_IN_PRINT = re.compile(r"[A-Z(\"*•]|eGFR")


class Word(NamedTuple):
    text: str
    key: str  # the same for its spellings and inflections, where that matters
    start: int
    end: int


def sentence_breaks(words: Sequence[Word], published: bool = False) -> Iterator[tuple[int, int]]:
    """The index of each stop that ends a sentence, and of the next sentence's first word.

    In `published` prose, unlike typed text, a sentence starts with a capital after a space.
    """
    for stop in (i for i in range(1, len(words) - 1) if words[i].text in ".!?"):
        first = _after_marks(words, stop) if published else stop + 1
        if published:
            opens = words[first].start > words[first - 1].end and bool(_OPENING_IN_PRINT.match(words[first].text))
        else:
            opens = words[first].text not in ".!?,;)\"'\u201d"
        if opens and not (words[stop].text == "." and _is_abbreviation(words, stop, published)):
            yield stop, first


def sentences(text: str, published: bool = False) -> Iterator[tuple[int, str]]:
    """Each with its offset, and without its stop. A line break ends one too."""
    for line in re.finditer(r"[^\n]+", text):
        words = [Word(found[0], "", *found.span()) for found in _TOKEN.finditer(text, *line.span())]
        start = line.start()
        for stop, first in sentence_breaks(words, published):
            yield start, text[start : words[stop].start]
            start = words[first].start
        yield start, text[start : line.end()].rstrip().rstrip(".")


def _after_marks(words: Sequence[Word], stop: int) -> int:
    """The next word after the brackets, footnote marks and citation numbers that cling to a stop."""
    marks = r'[)"*†‡]|[,-]|\d\d?' if re.search(r"[a-z)]$", words[stop - 1].text) else r'[)"*†‡]'
    rest = range(stop + 1, len(words))
    return next(
        (i for i in rest if words[i].start > words[i - 1].end or not re.fullmatch(marks, words[i].text)), rest[-1]
    )


def _is_abbreviation(words: Sequence[Word], stop: int, published: bool) -> bool:
    before, after = words[stop - 1], words[stop + 1]
    if before.text in _TITLES or after.end - before.start == len("p.o"):
        return True
    if published:
        return not _SHORT_IN_PRINT.isdisjoint([before.text, "".join(each.text for each in words[stop - 3 : stop])])
    return before.text.lower() in _SHORT_FORMS and not after.text.istitle()
