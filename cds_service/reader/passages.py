"""Cuts a note into sentences and list items, each with the heading or lead-in that governs it."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from cds_service.reader.layout import cuts, headings, lines, rows
from cds_service.reader.words import NUMBER, split
from cds_service.text.sentences import Word


@dataclass(frozen=True, slots=True)
class Passage:
    words: range
    heading: range  # empty where there is none, or the passage opens with its own


@dataclass(frozen=True, slots=True)
class Note:
    text: str
    words: list[Word]
    passages: list[Passage]
    passage_of: list[int]  # for each word
    positions: dict[str, list[int]]  # for each key, and for NUMBER
    items: list[rows.Item]  # of the lines that hold several answers

    def item_of(self, word: int) -> rows.Item | None:
        """The item in whose label the word is."""
        at = self.words[word].start
        last = bisect_right(self.items, at, key=lambda item: item.label.start) - 1
        return self.items[last] if last >= 0 and at in self.items[last].label else None

    def words_in(self, characters: range) -> range:
        edges = (characters.start, characters.stop)
        return range(*(bisect_left(self.words, at, key=lambda word: word.start) for at in edges))


def parse(text: str, is_typed: bool = False, respell: Callable[[list[Word]], list[Word]] = list) -> Note:
    """Text that was typed into a field has not been wrapped, unless it was pasted there."""
    words = respell(split(text))
    line_starts = lines.deliberate_breaks(text, words) | (lines.after_short_lines(text, words) if is_typed else set())
    starts = {*line_starts, *cuts.after_stops(words), *cuts.inline_items(words, line_starts)}
    bounds = sorted({0, len(words), *(start for start in starts if not cuts.is_answer(words, start))})
    spans = [item for start, end in pairwise(bounds) for item in cuts.box_items(words, range(start, end))]
    passages = list(map(Passage, spans, headings.governing(words, spans, line_starts)))
    positions: dict[str, list[int]] = {}
    for i, word in enumerate(words):
        for key in (word.key, NUMBER) if word.text[0].isdigit() else (word.key,):
            positions.setdefault(key, []).append(i)
    passage_of = [number for number, span in enumerate(spans) for _ in span]
    return Note(text, words, passages, passage_of, positions, rows.items(text))
