"""Many findings that are looked for in one text together, and compete for its words.

They are found by their words. The search by meaning is made for one finding at a time: with hundreds, some near miss
is always at hand, and most of what it added to patients' stories was wrong.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from cds_service.reader import cues, mentions, words
from cds_service.reader.context import Assertion, Context, around
from cds_service.reader.lexicon import expand
from cds_service.reader.mentions import Mention
from cds_service.reader.names import Link, is_known, phrases_of
from cds_service.reader.passages import Note
from cds_service.reader.phrases import Finder, Phrase, Term, phrase, turned
from cds_service.reader.statements import reading
from cds_service.reader.types import Question, Statement

K = TypeVar("K", bound=Hashable)
Judge = Callable[[set[Context]], Mapping[Context, Sequence[float]]]
_OF_A_PLACE = words.keys("swelling pain weakness stiffness numbness tenderness redness bleeding discharge lump itching")


class Item(NamedTuple):
    question: Question | None = None  # its names. If the reader knows the first, it adds its own wordings
    phrases: Mapping[Link, Sequence[str]] = {}  # its own, as the lexicon writes them
    with_kinds: bool = False  # whether what the lexicon has as a kind of it counts: a migraine is no present headache
    describes: bool = False  # it says what another is like, and leaves that its words: "severe headache"
    of_others: bool = False  # whether it counts when it is said of someone else


class Located(NamedTuple, Generic[K]):
    key: K
    positions: frozenset[int]
    mention: Mention


class Ticked(NamedTuple, Generic[K]):
    key: K
    positions: frozenset[int]
    statement: Statement
    is_opposite: bool  # its words say the contrary, as "afebrile" does


class Checklist(Generic[K]):
    def __init__(self, items: Mapping[K, Item]) -> None:
        self.items = items
        phrases = [(terms, (key, link, word)) for key, item in items.items() for terms, link, word in _phrases(item)]
        self._finder, self._keys = Finder(phrases), {term.key for terms, _ in phrases for term in terms}

    def find(self, note: Note) -> list[Located[K]]:
        """By their words. A match gives way to any that has all its words and more: "sweats" to "night sweats"."""
        matches: dict[K, list[tuple[list[int], Link]]] = defaultdict(list)
        for positions, (key, link, word) in self._finder.find(note):
            if _is_spelled(note.words[positions[0]].text, word):
                matches[key].append((positions, link))
        found = [
            Located(key, frozenset(positions), mention)
            for key, each in matches.items()
            for positions, mention in mentions.longest(note, sorted(each, reverse=True))  # of two alike, the later
        ]
        holders = defaultdict(list)
        for each in (each for each in found if not self._only_describes(note, each)):
            for i in each.positions:
                holders[i].append(each.positions)
        return [each for each in found if not any(each.positions < other for other in holders[min(each.positions)])]

    def ticked(self, note: Note, found: Sequence[Located[K]], judge: Judge, is_story: bool) -> Iterator[Ticked[K]]:
        """A story is about one patient. So it takes a word such as "sister" or "if" to make a mention not theirs."""
        contexts = [self._context(note, each) for each in found]
        judged = judge(set(contexts))
        for each, context in zip(found, contexts, strict=True):
            chances = judged[context]
            if is_story and not any(cues.is_cue(word, "relative", "condition") for part in context for word in part):
                chances = [chances[Assertion.PRESENT] + chances[Assertion.UNRELATED], *chances[1:-1], 0]
            following = next((it.mention.start for it in found if it.mention.start > max(each.positions)), None)
            question = self.items[each.key].question or Question("")
            for statement in reading(note, [each.mention], [chances], question, following):
                yield Ticked(each.key, each.positions, statement, each.mention.link is Link.OPPOSITE)

    def _only_describes(self, note: Note, found: Located[K]) -> bool:
        """The "bloody diarrhoea" of "non-bloody diarrhoea" leaves the diarrhoea its word."""
        first = min(found.positions)
        return self.items[found.key].describes or (first > 0 and note.words[first - 1].key == "non")

    def knows(self, word: str) -> bool:
        return words.key(word) in self._keys

    def _context(self, note: Note, found: Located[K]) -> Context:
        context = around(note, found.mention.words)
        if not self.items[found.key].of_others:
            return context
        return Context(*(tuple("patient" if word in cues.RELATIVES else word for word in part) for part in context))


def _phrases(item: Item) -> Iterator[tuple[Phrase, Link, str | None]]:
    """A phrase of one word comes with its spelling. Its stem alone would take "spots" for "spotting"."""
    if item.question and is_known(item.question.finding):
        listed = phrases_of(Question(item.question.finding))
        yield from ((terms, link, None) for terms, link in listed if item.with_kinds or link is not Link.KIND)
    for place, name in enumerate((item.question.finding, *item.question.also) if item.question else ()):
        terms = phrase(name)
        word = _spelled(name.split()[-1]) if place and len(terms) == 1 else None
        yield from ((each, Link.NAME, word) for each in (terms, *turned(terms)))
    for link, lines in item.phrases.items():
        for each in (each for line in lines for each in expand(line)):
            terms = phrase(each, pattern=True)
            yield terms, link, _spelled(each.split()[-1]) if len(terms) == 1 else None
            if len(terms) == 2 and terms[1].key in _OF_A_PLACE:  # "lip swelling" is also "swelling of the lips"
                yield from (((terms[1], Term(word), terms[0]), link, None) for word in ("of", "in"))


def _spelled(word: str) -> str:
    """The same in British and American."""
    return words.without_digraphs(words.plain(word))


def _is_spelled(written: str, word: str | None) -> bool:
    """As it is, in the plural, or with "-ness"."""
    if word is None or len(word) <= 3:
        return word in (None, _spelled(written))
    stem = re.sub(r"y$", "i", word)
    return _spelled(written) in (word, f"{word}s", f"{stem}es", f"{stem}ness")
