"""Where a note says a finding in other words.

Spans whose embedding is like that of one of the finding's names are candidates. The comparer then sees the name and
the passage together, says how they are related, and marks the words that mention the finding. Last, an entailment model
is asked whether those words contradict the name.
"""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from cds_service.reader import cues, mentions
from cds_service.reader.mentions import Found, Mention
from cds_service.reader.names import Link, is_known, is_well_listed, meanings
from cds_service.reader.near_misses import cuts_another, has_particulars_of, is_another
from cds_service.reader.passages import Note
from cds_service.reader.sentence_tasks import Inference
from cds_service.reader.types import Question
from cds_service.reader.words import for_matching, split, vocabulary

if TYPE_CHECKING:
    from cds_service.reader.embeddings import Embeddings

Words = tuple[str, ...]
Infer = Callable[[list[tuple[str, str]]], list[Inference]]
WIDTHS = (1, 2, 3, 5, 8)  # of the spans that are compared with a finding, in words
LEAST_COSINE, LEAST_IF_LISTED = 0.3, 0.5  # under these, even a sure comparer would not make a match
NEAR_MISS = 0.4  # the least chance of a match that is not passed over
# What is added to the comparer's log odds of a match. Each was set on the half of the benchmarks that is for tuning.
_PER_COSINE, _EVEN_COSINE = 10, 0.6  # the comparer knows single words, and the cosine adds what phrases mean
_WELL_LISTED = -2.6  # the lexicon or the plan lists the finding's wordings, so what they miss is seldom the finding
_OTHER_NAME = -1  # the name is one of a plan's other names, and each of those is one more chance of a slip
_CONTRADICTED = -4
_BIAS = 2  # in training, near misses are far commoner than in notes
_SMALL_WORDS = vocabulary("the a an of in on at to for and with over")
_NEW_CLAUSE = re.compile(r", and\b|;|\b(?:but|while|whereas|although)\b")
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
    asked: str  # the finding as it was asked for, if the name is a synonym of that
    link: Link  # of the name to the finding
    prior: float  # the log odds of a match, but for what the comparer says
    is_far: bool  # so unlike the name that a known finding in it is rather a symptom or a neighbour
    span: range
    shown: range
    pair: Pair


class Match(NamedTuple):
    mention: Mention
    log_odds: float
    claim: tuple[str, str] | None  # the mention's words and the name, for the entailment model


def find(model: "Embeddings", infer: Infer, jobs: Sequence[tuple[Question, Note, Found]]) -> list[list[Mention]]:
    """For each job, the mentions that lie outside those which were found by their words."""
    notes = {note.text: note for question, note, _ in jobs if meanings(question)}
    stretches = {text: list(_stretches(note)) for text, note in notes.items()}
    questions = sorted({question for question, _, _ in jobs}, key=is_well_listed, reverse=True)
    names = {_spelled(name): _least(question) for question in questions for name in meanings(question)}
    spans = model.search({each.text for all_ in stretches.values() for each in all_}, names)
    candidates = [
        [
            rivals
            for stretch in (stretches[note.text] if meanings(question) else ())
            if (alike := spans[stretch.text]) and (rivals := _candidates(question, stretch, alike, found.taken))
        ]
        for question, note, found in jobs
    ]
    compared = model.compare({each.pair for all_ in candidates for rivals in all_ for each in rivals})
    matches = []
    for (_, note, _), all_ in zip(jobs, candidates, strict=True):
        best = (max(rivals, key=lambda each: _log_odds(each, compared[each.pair])) for rivals in all_)
        matches.append([match for each in best if (match := _match(note, each, compared[each.pair]))])
    claims = sorted({match.claim for each in matches for match in each if match.claim})
    contradicted = {claim: inference.contradicts for claim, inference in zip(claims, infer(claims), strict=True)}
    return [[mention for match in each if (mention := _checked(match, contradicted))] for each in matches]


def _least(question: Question) -> float:
    return LEAST_IF_LISTED if is_well_listed(question) else LEAST_COSINE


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
        if cosine > _least(question) and taken.isdisjoint(stretch.words[start:stop]):
            walls = [i for i, word in enumerate(stretch.words) if word in taken]
            first = max(start - _REACH, 0, *(i + 1 for i in walls if i < start))
            last = min(stop + _REACH, len(stretch.text), *(i for i in walls if i >= stop))
            prior = _PER_COSINE * (cosine - _EVEN_COSINE) + _BIAS
            prior += _WELL_LISTED * is_well_listed(question) + _OTHER_NAME * (links[name] is Link.KIND)
            pair = Pair(_spelled(name), stretch.text[first:last])
            asked = question.finding if links[name] is Link.NAME else name
            span, shown = stretch.words[start:stop], stretch.words[first:last]
            found.append(Candidate(name, asked, links[name], prior, cosine < LEAST_IF_LISTED, span, shown, pair))
    return found


def _log_odds(candidate: Candidate, comparison: Comparison) -> float:
    """That the passage means the finding."""
    same, narrower, normal, other = comparison.chances
    return math.log((same + narrower + 1e-6) / (normal + other + 1e-6)) + candidate.prior


def _chance(log_odds: float) -> float:
    return round(1 / (1 + math.exp(-log_odds)), 3)


def _match(note: Note, candidate: Candidate, comparison: Comparison) -> Match | None:
    same, narrower, normal, _ = comparison.chances
    log_odds = _log_odds(candidate, comparison)
    if normal >= _SURELY_NORMAL and candidate.link is Link.NAME:
        link, log_odds = Link.OPPOSITE, math.log(normal / (1 + 1e-6 - normal))
    elif _chance(log_odds) >= NEAR_MISS:
        link = Link.DESCRIPTION if same > narrower and candidate.link is Link.NAME else Link.KIND
    else:
        return None
    marked, shown = _marked(candidate, comparison.marks), candidate.shown
    if not marked:
        return None
    near = range(max(marked[0] - 3, shown.start), min(marked[-1] + 4, shown.stop))
    if link is Link.OPPOSITE and any(note.words[i].text[0].isdigit() for i in near):
        return None  # "normal" beside a number is often its range: "CRP 152 (normal 0-10)"
    if set(marked).isdisjoint(candidate.span) or not has_particulars_of(candidate.name, note, near):
        return None
    said = [note.words[i].text for i in marked]
    if any(
        is_another(" ".join(said), name, may_be_a_kind=narrower > same) for name in {candidate.name, candidate.asked}
    ):
        return None
    if cuts_another(note, marked[-1], candidate.name) or (candidate.is_far and is_known(" ".join(said[-2:]))):
        return None
    if not (mention := mentions.at(note, marked, link)):
        return None
    affirmed = [
        i
        for i in range(marked[0], marked[-1] + 1)
        if i in marked or not cues.is_cue(note.words[i].text, "negation", "hedge")
    ]
    words = (for_matching(note.words[i]) for i in affirmed)
    claim = f"Finding: {' '.join(words)}.", f"Finding: {' '.join(candidate.pair.name)}."
    return Match(mention, log_odds, None if link is Link.OPPOSITE else claim)


def _checked(match: Match, contradicted: dict[tuple[str, str], float]) -> Mention | None:
    chance = _chance(match.log_odds + (_CONTRADICTED * contradicted[match.claim] if match.claim else 0))
    return match.mention._replace(chance=chance) if chance >= NEAR_MISS else None


def _marked(candidate: Candidate, marks: list[float]) -> list[int]:
    """The run of marked words that is nearest to the span. A passage may mention a finding twice, and deny it once.

    There is none if the match was put together from two clauses: "a cyst in the liver, and the kidneys are normal".
    """
    words = candidate.pair.passage
    content = {i: marks[i] for i, word in enumerate(words) if word[:1].isalpha() and word not in _SMALL_WORDS}
    least = min(max(content.values(), default=0), 0.5)
    runs: list[list[int]] = []
    for i in (i for i, mark in content.items() if mark >= least):
        if not runs or i - runs[-1][-1] > _WIDEST_GAP or _NEW_CLAUSE.search(" ".join(words[runs[-1][-1] : i])):
            runs.append([])
        runs[-1].append(i)
    runs = [
        [candidate.shown[i] for i in run] for run in runs if run[1:] or len(runs) == 1 or len(candidate.pair.name) == 1
    ]
    return min(runs, key=lambda run: min(abs(i - j) for i in run for j in candidate.span), default=[])
