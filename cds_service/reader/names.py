"""From a question to the phrases that would answer it, through the lexicon and the vocabulary."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import cache, lru_cache
from itertools import islice, product

from cds_service.reader import vocabulary
from cds_service.reader.lexicon import Concept, concepts
from cds_service.reader.phrases import Finder, Phrase, Term, phrase, turned
from cds_service.reader.types import Question
from cds_service.reader.words import key, split

_LEAD_IN = re.compile(
    r"^(?:(?:a|an|any|history of|hx of|hx|h/o|prior|previous|past|known|current|diagnosis of)\s+)+", re.IGNORECASE
)
_OF_A_MEASURE = re.compile(
    r"^(?:serum|plasma)\s+|\s+(?:level|value|percentage|concentration|reading)s?$", re.IGNORECASE
)
_MOST_VARIANTS, _MOST_KINDS, _MOST_SYNONYMS = 400, 400, 6


class Link(IntEnum):
    """How the words of a mention stand to the finding. Where mentions are equally long, the first kind wins."""

    KIND = 0
    NAME = 1
    DESCRIPTION = 2
    OPPOSITE = 3
    NEAR_MISS = 4


@lru_cache(maxsize=4096)
def finder(question: Question) -> Finder[Link]:
    return Finder(phrases_of(question))


def phrases_of(question: Question) -> Iterator[tuple[Phrase, Link]]:
    own = _keys(phrase(question.finding))
    phrases = [each for name in _alternatives(question.finding) for each in _phrases(name, Link.NAME, set())]
    kinds = {_keys(terms) for terms, link in phrases if link is Link.KIND}
    for name in question.also:
        phrases += _phrases(name, Link.KIND if _keys(phrase(name)) in kinds else Link.NAME, set())
    asked = {own, *(_keys(phrase(name)) for name in question.also)}
    ours = {_keys(terms) for terms, _ in phrases}
    phrases += (each for each in _of_vocabulary(question) if _keys(each[0]) not in ours)
    return (
        (terms, link)
        for terms, link in phrases
        if _keys(terms) not in asked or link is Link.NAME or (link is Link.KIND and _keys(terms) != own)
    )


@lru_cache(maxsize=4096)
def meanings(question: Question) -> dict[str, Link]:
    """The names to look for by meaning. A measure has none, since only its own words can be tied to a value.

    A plan's other names are often kinds, so a denial of one in other words does not deny the finding.
    """
    if measure(question):
        return {}
    found: dict[str, Link] = {}
    for name, link in _asked(question):
        names = _spelled_out(name)
        if link is Link.KIND and " " not in name and not (_terms(name) or concepts_named(name)):
            continue  # such as a brand, which has no other words
        synonyms = [synonym for term in _terms(name) for synonym in term.names] if link is Link.NAME else []
        distinct = {
            vocabulary.bag(each): each
            for each in reversed(names + synonyms)
            if not each.isupper() or each in names[-1:]
        }
        found = dict.fromkeys(list(reversed(distinct.values()))[:_MOST_SYNONYMS], link) | found
    return {name: link for name, link in found.items() if any(map(str.isalpha, name))}


@lru_cache(maxsize=4096)
def measure(question: Question) -> Concept | None:
    """The lexicon's entry, if the question is about something that is measured, such as a weight."""
    return next((each for name in _alternatives(question.finding) for each in concepts_named(name) if each.unit), None)


@lru_cache(maxsize=4096)
def is_well_listed(question: Question) -> bool:
    return bool(question.also or concepts_named(question.finding))


def is_known(name: str) -> bool:
    return bool(concepts_named(name) or vocabulary.named(name))


def concepts_named(name: str) -> list[Concept]:
    """The lexicon's entries that go by this name; only those that it heads, if there are any."""
    terms = _keys(phrase(_bare(name)))
    found = _by_name().get(terms, [])
    return [concept for concept in found if _keys(phrase(concept.names[0])) == terms] or found


def _bare(name: str) -> str:
    return _LEAD_IN.sub("", name.strip())


def _alternatives(name: str) -> list[str]:
    """The name, and the known names that it joins: "heart rate or pulse", "blood urea nitrogen (BUN)"."""
    if is_known(name):
        return [name]
    either = name.split(" or ")
    parts = either if all(map(is_known, either)) else []
    if bracketed := re.match(r"([^()]+)\(([^()]+)\)", name):
        outside, inside = (part.strip() for part in bracketed.groups())
        if concepts_named(inside) and concepts_named(inside) == concepts_named(outside):
            parts = [outside]
    measured = _OF_A_MEASURE.sub("", name)
    if any(concept.unit for concept in concepts_named(measured)):
        parts = [measured]
    return [name, *parts]


def _asked(question: Question) -> Iterator[tuple[str, Link]]:
    yield from ((name, Link.NAME) for name in _alternatives(question.finding))
    yield from ((name, Link.KIND) for name in question.also)


def _spelled_out(name: str) -> list[str]:
    """The name, and the lexicon's first name for it."""
    return list(dict.fromkeys([_bare(name), *(concept.names[0] for concept in concepts_named(name))]))


def _terms(name: str) -> list[vocabulary.Term]:
    return list(
        dict.fromkeys(term for each in _spelled_out(name) if not each.isupper() for term in vocabulary.named(each))
    )


def _of_vocabulary(question: Question) -> Iterator[tuple[Phrase, Link]]:
    """Synonyms and narrower terms. The vocabulary's abbreviations are left out, as many have commoner senses."""
    for name, link in () if measure(question) else _asked(question):
        for term in _terms(name):
            for terms in (phrase(each) for each in term.names if not each.isupper()):
                yield from ((each, link) for each in (terms, *turned(terms)))
            kinds = (each for kind in term.narrower()[:_MOST_KINDS] for each in kind.names)
            yield from ((phrase(each), Link.KIND) for each in kinds if not each.isupper())


def _keys(terms: Phrase) -> tuple[str, ...]:
    return tuple(term.key for term in terms)


@cache
def _by_name() -> dict[tuple[str, ...], list[Concept]]:
    index: dict[tuple[str, ...], list[Concept]] = {}
    for concept in concepts():
        for terms in {_keys(phrase(name)) for name in concept.names}:
            index.setdefault(terms, []).append(concept)
    return index


def _phrases(name: str, link: Link, seen: set[str], *, pattern: bool = False) -> Iterator[tuple[Phrase, Link]]:
    """Every phrase that leads from a name to the finding, through the lexicon."""
    entries = concepts_named(name)
    if pattern:  # inside the lexicon, only an entry's first name refers to it
        entries = [concept for concept in entries if concept.names[0] == name]
    written = phrase(name, pattern=pattern)
    names = [written] if pattern else [written, phrase(_bare(name))]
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
        for kind in concept.kinds + concept.first + concept.second:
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
