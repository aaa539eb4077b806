"""Tells the line breaks that a writer made from those that wrapping made."""

import re
from itertools import pairwise

from cds_service.reader.layout import marks
from cds_service.text.sentences import Word

_NARROWEST_WRAP, _USUAL_WRAP, _SLACK = 24, 60, 4  # characters
_LONGEST_SENTENCE = 60  # lines


def deliberate_breaks(text: str, words: list[Word]) -> set[int]:
    """The words that start a line and a new passage with it."""
    starts = [i for i in range(1, len(words)) if re.search(r"[\n\r\f]", text[words[i - 1].end : words[i].start])]
    if not starts:
        return set()
    lines = [range(start, end) for start, end in pairwise([0, *starts, len(words)])]
    lengths = [words[line[-1]].end - words[line[0]].start for line in lines]
    width = max(lengths)

    # For each break: whether the next word would not have fitted before it, and whether the sentence plainly goes on.
    full = [
        length + len(_chunk(text, words[start])) >= width - _SLACK
        for length, start in zip(lengths, starts, strict=False)
    ]
    run_on = [
        _runs_on(words, lines[n : n + _LONGEST_SENTENCE], full[n] and width >= _NARROWEST_WRAP)
        for n in range(len(starts))
    ]
    wrapped = any(is_full and runs_on for is_full, runs_on in zip(full, run_on, strict=True))

    breaks = set()
    for (above, line), is_full, runs_on in zip(pairwise(lines), full, run_on, strict=True):
        first = words[line[0]].text
        if runs_on and not marks.is_bullet(words, line[0]):
            continue
        marked = marks.opens_item(words, line[0]) or (first[0].isupper() and marks.label(words, line))
        titled = marks.is_section(words, above) or marks.is_section(words, line)
        pushed_down = is_full and (wrapped or (width >= _USUAL_WRAP and not first.istitle()))
        if marked or titled or not pushed_down:
            breaks.add(line[0])
    return breaks


def after_short_lines(text: str, words: list[Word]) -> set[int]:
    """The words that follow a line which is too short to have been wrapped."""
    starts = (i for i in range(1, len(words)) if "\n" in text[words[i - 1].end : words[i].start])
    return {i for i in starts if words[i - 1].end - text.rfind("\n", 0, words[i - 1].end) < _USUAL_WRAP}


def _chunk(text: str, word: Word) -> str:
    return text[word.start : word.start + 40].split()[0]


def _runs_on(words: list[Word], lines: list[range], is_full: bool) -> bool:
    """Whether the second line continues the first."""
    last, first = words[lines[0][-1]].text.lower(), words[lines[1][0]].text
    answered = last in marks.ANSWERS and any(words[i].text in (":", "?", "-", *marks.BOXES) for i in lines[0][-3:])
    if last in marks.CONNECTIVES and not answered:
        return True
    continues = (first.islower() or first in ",;:.)(") and last != ":"
    return continues and (is_full or _reaches_a_stop(words, lines[1:]))


def _reaches_a_stop(words: list[Word], lines: list[range]) -> bool:
    """Lower-case lines that come to a full stop are a sentence. Those that do not are a list."""
    for number, line in enumerate(lines):
        if number and (words[line[0]].text.istitle() or marks.is_bullet(words, line[0])):
            return False
        if any(words[i].text in ".?!" for i in line):
            return True
    return False
