"""Where a note says a finding in other words.

Spans whose embedding is like that of one of the finding's names are candidates. The matcher then sees the name and the
passage together, says how they are related, and marks the words that mention the finding.
"""

import math
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from cds_service.reader import mentions
from cds_service.reader.mentions import Found, Mention
from cds_service.reader.names import Link, meanings
from cds_service.reader.passages import Note
from cds_service.reader.types import Question
from cds_service.reader.words import for_matching, split

if TYPE_CHECKING:
    from cds_service.reader.embeddings import Embeddings

Words = tuple[str, ...]
WIDTHS = (1, 2, 3, 5, 8)  # of the spans that are compared with a finding, in words
LEAST_COSINE = 0.5
NEAR_MISS = 0.35  # the least chance of a match that is not passed over
_SURELY_NORMAL = 0.9
_LONGEST, _REACH, _WIDEST_GAP = 32, 11, 7  # words: embedded together, shown either side of a span, inside a mention


class Relation(IntEnum):
    """How what a passage names stands to a finding. Whether the passage asserts it is another question."""

    SAME = 0
    NARROWER = 1
    NORMAL = 2  # the part or the level is said to be normal
    OTHER = 3  # also something broader


class Span(NamedTuple):
    cosine: float
    start: int
    stop: int


class Comparison(NamedTuple):
    chances: list[float]  # of each Relation
    marks: list[float]  # for each word, the chance that it is of the mention


class Candidate(NamedTuple):
    name: str
    link: Link  # of the name to the finding
    cosine: float
    span: range
    shown: range
    pair: tuple[Words, Words]


def find(model: "Embeddings", jobs: Sequence[tuple[Question, Note, Found]]) -> list[list[Mention]]:
    """For each job, the mentions that lie outside those which were found by their words."""
    asked = {id(note): note for question, note, _ in jobs if meanings(question)}
    spelled = {key: tuple(map(for_matching, note.words)) for key, note in asked.items()}
    stretches = {
        key: [(at, spelled[key][at.start : at.stop]) for at in _stretches(note)] for key, note in asked.items()
    }
    names = {name: _spelled(name) for question in {question for question, _, _ in jobs} for name in meanings(question)}
    spans = model.search({words for each in stretches.values() for _, words in each}, set(names.values()), LEAST_COSINE)
    candidates: list[list[Candidate]] = []
    for question, note, found in jobs:
        candidates.append([])
        links = meanings(question)
        for at, words in stretches[id(note)] if links else ():
            if alike := spans[words] and [
                (spans[words][names[name]], name) for name in links if names[name] in spans[words]
            ]:
                (cosine, start, stop), name = max(alike)
                if shown := _around(note, span := at[start:stop], found.taken):
                    pair = names[name], spelled[id(note)][shown.start : shown.stop]
                    candidates[-1].append(Candidate(name, links[name], cosine, span, shown, pair))
    compared = model.compare({candidate.pair for each in candidates for candidate in each})
    return [
        [mention for candidate in each if (mention := _mention(note, candidate, compared[candidate.pair]))]
        for (_, note, _), each in zip(jobs, candidates, strict=True)
    ]


def _spelled(name: str) -> Words:
    return tuple(map(for_matching, split(name)))[:_LONGEST]


def _stretches(note: Note) -> Iterator[range]:
    """Each passage with a word in it, and a long one in equal parts."""
    for words in (passage.words for passage in note.passages):
        parts = math.ceil(len(words) / _LONGEST)
        for start, stop in pairwise(words.start + len(words) * part // parts for part in range(parts + 1)):
            if any(len(word.text) > 2 and word.text[0].isalpha() for word in note.words[start:stop]):
                yield range(start, stop)


def _around(note: Note, span: range, taken: set[int]) -> range:
    """The words about a span, up to any that are spoken for."""
    if not taken.isdisjoint(span):
        return range(0)
    passage = note.passages[note.passage_of[span[0]]].words
    near = range(max(passage.start, span.start - _REACH), min(passage.stop, span.stop + _REACH))
    walls = [near.start - 1, *(i for i in near if i in taken), near.stop]
    return range(max(i for i in walls if i < span.start) + 1, min(i for i in walls if i >= span.stop))


def _mention(note: Note, candidate: Candidate, comparison: Comparison) -> Mention | None:
    same, narrower, normal, _ = comparison.chances
    chance = same + narrower
    if normal >= _SURELY_NORMAL and candidate.link is Link.NAME:
        link, chance = Link.OPPOSITE, normal
    elif chance >= NEAR_MISS:
        link = Link.DESCRIPTION if same > narrower and candidate.link is Link.NAME else Link.KIND
    else:
        return None
    positions = _marked(candidate, comparison.marks)
    if not mentions.has_numbers_of(candidate.name, note, candidate.shown):
        return None
    return mentions.at(note, positions, link, round(chance, 3))


def _marked(candidate: Candidate, marks: list[float]) -> list[int]:
    """The run of marked words that is nearest to the span. A passage may mention a finding twice, and deny it once."""
    least = min(max(marks), 0.5)
    runs: list[list[int]] = []
    for i in (i for i, mark in zip(candidate.shown, marks, strict=True) if mark >= least):
        if not runs or i - runs[-1][-1] > _WIDEST_GAP:
            runs.append([])
        runs[-1].append(i)
    return min(runs, key=lambda run: min(abs(i - j) for i in run for j in candidate.span))
