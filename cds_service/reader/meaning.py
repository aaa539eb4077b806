"""Where a note says a finding in other words.

Spans whose embedding is like that of one of the finding's names are candidates. The matcher then sees the name and the
passage together, says how they are related, and marks the words that mention the finding.
"""

import math
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from cds_service.reader import mentions
from cds_service.reader.mentions import Found, Mention
from cds_service.reader.names import Link, is_another, meanings
from cds_service.reader.passages import Note
from cds_service.reader.types import Question
from cds_service.reader.words import for_matching, split

if TYPE_CHECKING:
    from cds_service.reader.embeddings import Embeddings

Words = tuple[str, ...]
WIDTHS = (1, 2, 3, 5, 8)  # of the spans that are compared with a finding, in words
LEAST_COSINE = 0.5
NEAR_MISS = 0.35  # the least chance of a match that is not passed over
_WEIGHT, _EVEN = 10, 0.6  # of the cosine in the log odds of a match, and where it counts for nothing
_SURELY_NORMAL = 0.9
LONGEST = 32  # words that are embedded together
RIVALS = 2  # names that are compared with one passage
_REACH, _WIDEST_GAP = 10, 6  # words: shown on either side of a span, and passed over inside a mention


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


class Pair(NamedTuple):
    name: Words
    passage: Words


class Stretch(NamedTuple):
    words: range
    text: Words


class Candidate(NamedTuple):
    name: str
    link: Link  # of the name to the finding
    cosine: float
    span: range
    shown: range
    pair: Pair


def find(model: "Embeddings", jobs: Sequence[tuple[Question, Note, Found]]) -> list[list[Mention]]:
    """For each job, the mentions that lie outside those which were found by their words."""
    notes = {note.text: note for question, note, _ in jobs if meanings(question)}
    stretches = {text: list(_stretches(note)) for text, note in notes.items()}
    names = {_spelled(name) for question, _, _ in jobs for name in meanings(question)}
    spans = model.search({each.text for all_ in stretches.values() for each in all_}, names, LEAST_COSINE)
    candidates = [
        [
            rivals
            for stretch in (stretches[note.text] if meanings(question) else ())
            if (alike := spans[stretch.text]) and (rivals := _candidates(question, stretch, alike, found.taken))
        ]
        for question, note, found in jobs
    ]
    compared = model.compare({each.pair for all_ in candidates for rivals in all_ for each in rivals})
    mentioned = []
    for (_, note, _), all_ in zip(jobs, candidates, strict=True):
        best = [max(rivals, key=lambda each: _chance(each, compared[each.pair])) for rivals in all_]
        mentioned.append([mention for each in best if (mention := _mention(note, each, compared[each.pair]))])
    return mentioned


@lru_cache(maxsize=20_000)
def _spelled(name: str) -> Words:
    return tuple(map(for_matching, split(name)))[:LONGEST]


def _stretches(note: Note) -> Iterator[Stretch]:
    """Each passage that has a word in it. A long one is cut at its commas, so that no mention is cut in two."""
    for rest in (passage.words for passage in note.passages):
        while rest:
            commas = [
                i for i in range(LONGEST // 3, LONGEST) if len(rest) > LONGEST and note.words[rest[i]].text in ",;"
            ]
            cut = commas[-1] + 1 if commas else LONGEST if len(rest) <= LONGEST else min(LONGEST, len(rest) // 2)
            words, rest = rest[:cut], rest[cut:]
            text = tuple(for_matching(note.words[i]) for i in words)
            if any(len(word) > 2 and word[0].isalpha() for word in text):
                yield Stretch(words, text)


def _candidates(question: Question, stretch: Stretch, alike: dict[Words, Span], taken: set[int]) -> list[Candidate]:
    """For the names that are most like a span: the words about that span, up to any that are spoken for."""
    links, found = meanings(question), []
    best = sorted(((alike[words], name) for name in links if (words := _spelled(name)) in alike), reverse=True)
    for (cosine, start, stop), name in best[:RIVALS]:
        if taken.isdisjoint(stretch.words[start:stop]):
            walls = [i for i, word in enumerate(stretch.words) if word in taken]
            first = max(start - _REACH, 0, *(i + 1 for i in walls if i < start))
            last = min(stop + _REACH, len(stretch.text), *(i for i in walls if i >= stop))
            pair = Pair(_spelled(name), stretch.text[first:last])
            found.append(
                Candidate(name, links[name], cosine, stretch.words[start:stop], stretch.words[first:last], pair)
            )
    return found


def _chance(candidate: Candidate, comparison: Comparison) -> float:
    """That the passage means the finding. The comparer knows single words, and the cosine adds what phrases mean."""
    same, narrower, normal, other = comparison.chances
    odds = (same + narrower) * math.exp(_WEIGHT * (candidate.cosine - _EVEN))
    return odds / (odds + normal + other)


def _mention(note: Note, candidate: Candidate, comparison: Comparison) -> Mention | None:
    same, narrower, normal, _ = comparison.chances
    chance = _chance(candidate, comparison)
    if normal >= _SURELY_NORMAL and candidate.link is Link.NAME:
        link, chance = Link.OPPOSITE, normal
    elif chance >= NEAR_MISS:
        link = Link.DESCRIPTION if same > narrower and candidate.link is Link.NAME else Link.KIND
    else:
        return None
    positions = _marked(candidate, comparison.marks)
    words = " ".join(note.words[i].text for i in positions)
    if is_another(words, candidate.name, may_be_a_kind=narrower > same) or set(positions).isdisjoint(candidate.span):
        return None
    near = range(max(positions[0] - 3, candidate.shown.start), min(positions[-1] + 4, candidate.shown.stop))
    if not mentions.has_numbers_of(candidate.name, note, near):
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
