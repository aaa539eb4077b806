"""Where a note names or describes a finding. Whether the patient has it is for the model to say."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import cache, lru_cache
from itertools import islice, product
from typing import NamedTuple

from cds_service.reader import cues, incidental
from cds_service.reader.lexicon import Concept, concepts
from cds_service.reader.passages import Note
from cds_service.reader.phrases import Finder, Phrase, Term, phrase, turned
from cds_service.reader.types import Question
from cds_service.reader.words import key, keys, split

_LEAD_IN = re.compile(r"^(?:(?:a|an|any|history of|prior|previous|past|known|current|diagnosis of)\s+)+", re.IGNORECASE)
_MOST_VARIANTS = 400
_ALL_WELL = keys("fine normal normally comfortable comfortably easy easily good okay ok")


class Link(IntEnum):
    """How the words of a mention stand to the finding. Where mentions are equally long, the first kind wins."""

    KIND = 0
    NAME = 1
    DESCRIPTION = 2
    OPPOSITE = 3
    NEAR_MISS = 4


class Mention(NamedTuple):
    words: range  # what the model judges
    link: Link
    start: int  # where the whole phrase starts: before `words` in "clothes do not hang loose"


def find(question: Question, note: Note) -> list[Mention]:
    matches = sorted(match for match in _finder(question).find(note) if not _straddles(note, match[0]))
    matches += _abbreviations_defined(note, matches)
    taken = {i for positions, link in matches if link is Link.NEAR_MISS for i in positions}
    mentions = []
    for positions, link in sorted(matches, key=lambda match: (-len(match[0]), match[0][-1] - match[0][0], match[1])):
        if taken.isdisjoint(positions):
            taken.update(positions)
            if not incidental.is_incidental(note, positions[0], positions[-1]) and not _is_strained(
                note, positions, link
            ):
                mentions.append(Mention(_judged(note, positions), link, positions[0]))
    return sorted(mentions, key=lambda mention: mention.start)


def _straddles(note: Note, positions: list[int]) -> bool:
    """Whether the words belong to different items of a form: "Cough: no  Blood: yes"."""
    return len({note.item_of(i) for i in positions} - {None}) > 1


def _is_strained(note: Note, positions: list[int], link: Link) -> bool:
    """Whether a description's words only happen to be near each other: "breathing is fine lying flat"."""
    skipped = {note.words[i].key for i in range(positions[0], positions[-1]) if i not in positions}
    return link is Link.DESCRIPTION and not skipped.isdisjoint(_ALL_WELL)


def _judged(note: Note, positions: list[int]) -> range:
    """The phrase, or only its end if a cue interrupts it: the model must see the "not" of "ankles are not swollen"."""
    skipped = [i for i in range(positions[0], positions[-1]) if i not in positions]
    interrupting = [i for i in skipped if cues.is_cue(note.words[i].text, "negation", "hedge", "condition", "relative")]
    start = min(i for i in positions if i > max(interrupting, default=-1))
    return range(start, positions[-1] + 1)


def _abbreviations_defined(note: Note, matches: list[tuple[list[int], Link]]) -> list[tuple[list[int], Link]]:
    """After "Guillain-Barre syndrome (GBS)", each later "GBS"."""
    defined = {}
    for positions, link in matches:
        after = [word.text for word in note.words[positions[-1] + 1 : positions[-1] + 4]]
        bracketed = after[::2] == ["(", ")"] and len(after[1]) > 1 and after[1].isupper()
        if bracketed and link <= Link.NAME and after[1][0] == note.words[positions[0]].text[0].upper():
            defined[after[1]] = positions[-1] + 2, link
    if not defined:
        return []
    return [
        ([i], defined[word.text][1])
        for i, word in enumerate(note.words)
        if word.text in defined and i > defined[word.text][0]
    ]


def concepts_named(name: str) -> list[Concept]:
    """The lexicon's entries that go by this name; only those that it heads, if there are any."""
    terms = _keys(phrase(_LEAD_IN.sub("", name.strip())))
    found = _by_name().get(terms, [])
    return [concept for concept in found if _keys(phrase(concept.names[0])) == terms] or found


def _keys(terms: Phrase) -> tuple[str, ...]:
    return tuple(term.key for term in terms)


@cache
def _by_name() -> dict[tuple[str, ...], list[Concept]]:
    index: dict[tuple[str, ...], list[Concept]] = {}
    for concept in concepts():
        for terms in {_keys(phrase(name)) for name in concept.names}:
            index.setdefault(terms, []).append(concept)
    return index


@lru_cache(maxsize=4096)
def _finder(question: Question) -> Finder[Link]:
    own = _keys(phrase(question.finding))
    phrases = list(_phrases(question.finding, Link.NAME, set()))
    kinds = {_keys(terms) for terms, link in phrases if link is Link.KIND}
    for name in question.also:
        phrases += _phrases(name, Link.KIND if _keys(phrase(name)) in kinds else Link.NAME, set())
    asked = {own, *(_keys(phrase(name)) for name in question.also)}
    return Finder(
        (terms, link)
        for terms, link in phrases
        if _keys(terms) not in asked or link is Link.NAME or (link is Link.KIND and _keys(terms) != own)
    )


def _phrases(name: str, link: Link, seen: set[str], *, pattern: bool = False) -> Iterator[tuple[Phrase, Link]]:
    """Every phrase that leads from a name to the finding, through the lexicon."""
    entries = concepts_named(name)
    if pattern:  # inside the lexicon, only an entry's first name refers to it
        entries = [concept for concept in entries if concept.names[0] == name]
    written = phrase(name, pattern=pattern)
    names = [written] if pattern else [written, phrase(_LEAD_IN.sub("", name.strip()))]
    if not entries and not pattern:
        names += islice(_reworded(names[-1]), _MOST_VARIANTS)
        names += _shortened(name)
    for concept in entries:
        if concept.names[0] in seen:
            continue
        seen.add(concept.names[0])
        names += [phrase(other, pattern=True) for other in concept.names]
        yield from (
            (phrase(said, pattern=True), link if link is Link.KIND else Link.DESCRIPTION) for said in concept.said
        )
        yield from ((phrase(miss, pattern=True), Link.NEAR_MISS) for miss in concept.never)
        if link is Link.NAME:
            yield from ((phrase(opposite, pattern=True), Link.OPPOSITE) for opposite in concept.opposite)
        for kind in concept.kinds:
            yield from _phrases(kind, Link.KIND, seen, pattern=True)
    for terms in names:
        yield terms, link
        yield from ((other, link) for other in turned(terms))


def _shortened(name: str) -> Iterator[Phrase]:
    """The initials of a long name, in capitals, and an eponym alone: "TTP", "Cushing's"."""
    words = [word.text for word in split(name) if word.key not in ("of", "the", "with", "and")]
    if 3 <= len(words) <= 5 and all(word.isalpha() for word in words):
        yield (Term(key("".join(word[0] for word in words)), capitals=True),)
    if len(words) == 2 and words[0].endswith("'s") and words[1].lower() in ("disease", "syndrome"):
        yield phrase(words[0])


def _reworded(name: Phrase) -> Iterator[Phrase]:
    """A name that the lexicon lacks, with each part that it has put in other words: "severe COPD"."""
    choices: list[list[Phrase]] = []
    while name:
        length = next((n for n in range(min(len(name), 5), 0, -1) if _keys(name[:n]) in _by_name()), 1)
        entries = _by_name().get(_keys(name[:length]), [])
        choices.append([name[:length], *(phrase(other, pattern=True) for entry in entries for other in entry.names)])
        name = name[length:]
    return (sum(parts, ()) for parts in product(*choices))
