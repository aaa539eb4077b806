"""Finds phrases among a note's words, allowing for the small words that come between."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product, takewhile
from typing import Generic, NamedTuple, TypeVar

from cds_service.reader import cues
from cds_service.reader.passages import Note
from cds_service.reader.words import NUMBER, keys, split, vocabulary
from cds_service.text.sentences import Word

GAP = ".."
_ARTICLES = keys("the his her their my")
_PREPOSITIONS = keys("of in on at over to within involving affecting")
_VERBS = keys(
    """is are was were be been being has have had remains remained feels felt looks appears seems became does do
    did"""
)
_MODIFIERS = keys(
    """a an both either any some left right bilateral bilaterally upper lower mild mildly moderate moderately severe
    severely very quite slightly markedly significantly persistently still now also not no never n't isn't wasn't
    aren't doesn't hasn't wall sided : -"""
)
_BETWEEN = _ARTICLES | _VERBS | _MODIFIERS
_JOINING = keys("and or nor / ,")
_SIDES = keys("left right")
_SITES = keys(
    """chest back neck abdominal jaw arm leg hip knee ankle foot calf joint muscle flank pelvic shoulder head ear eye
    pleural pericardial heart kidney liver lung respiratory breast colon ovarian prostate stomach duodenal bowel bladder
    urinary fecal mitral aortic tricuspid hearing vision weight appetite memory hair coronary peripheral acute
    chronic"""
)
_MOST_SKIPPED, _WIDEST_GAP = 4, 6
# Abbreviations that are also words count in capitals only, as do those of two letters that are not in _ANY_CASE.
_ALSO_WORDS = vocabulary("all add aids aka cap hap pad rad sled mash des gad pes als ida hoh hit sab dic doe")
_ANY_CASE = vocabulary("dm af mi cp tb hf pe ha bp ua le gi uc oa ra ef lv iv ii hd")


class Term(NamedTuple):
    key: str
    capitals: bool = False


Phrase = tuple[Term, ...]


def phrase(text: str, *, pattern: bool = False) -> Phrase:
    """With `pattern`, the text is the lexicon's: ".." is a gap, "#" a number, and capitals can matter."""
    terms: list[Term] = []
    for part in text.split(GAP) if pattern else [text]:
        terms.append(Term(GAP))
        terms += [Term(word.key, pattern and _needs_capitals(word.text)) for word in split(part)]
    if not pattern:  # "COVID-19" is the lexicon's "COVID 19"
        terms = [term for term in terms if term.key != "-"] if any(term.key.isalpha() for term in terms) else terms
    return tuple(term for term in terms[1:] if term.key not in _ARTICLES) or tuple(terms[1:])


def _needs_capitals(word: str) -> bool:
    return word.isupper() and (word.lower() in _ALSO_WORDS or (len(word) == 2 and word.lower() not in _ANY_CASE))


def turned(name: Phrase) -> Iterator[Phrase]:
    """A name with its halves swapped: "chest pain" as "pain (in the) chest", "loss of weight" as "weight loss"."""
    content = tuple(term for term in name if term.key != "of")
    plain = all(
        len(term.key) > 1 and term.key.isalpha() and term.key not in _PREPOSITIONS | _JOINING for term in content
    )
    if plain and len(content) <= 5:
        yield from (content[i:] + content[:i] for i in range(1, len(content)))


Meaning = TypeVar("Meaning")


class Finder(Generic[Meaning]):
    def __init__(self, phrases: Iterable[tuple[Phrase, Meaning]]) -> None:
        self._starting: dict[str, list[tuple[Phrase, Meaning]]] = defaultdict(list)
        for terms, meaning in dict.fromkeys(phrases):
            if terms:
                self._starting[terms[0].key].append((terms, meaning))

    def find(self, note: Note) -> Iterator[tuple[list[int], Meaning]]:
        """For each match, the positions of the words that matched. The order is the same in every process."""
        for start in sorted(self._starting.keys() & note.positions.keys()):
            for i, (terms, meaning) in product(note.positions[start], self._starting[start]):
                if terms[0].capitals and len(terms) == 1 and _amid_capitals(note, i):
                    continue
                if _is(note.words[i], terms[0]) and (rest := _follow(note, terms[1:], i)) is not None:
                    yield [i, *rest], meaning


def _amid_capitals(note: Note, i: int) -> bool:
    """Whether capitals mean nothing here, as with the "AS" of "NO CHANGE AS COMPARED"."""
    beside = [word.text for word in note.words[max(i - 1, 0) : i + 2]]
    return len(beside) == 3 and all(word.isupper() for word in beside) and max(map(len, beside)) > 4


def _is(word: Word, term: Term) -> bool:
    if word.text[0].isdigit():
        return term.key in (NUMBER, word.key, word.key.partition(".")[0])
    return word.key == term.key and (word.text.isupper() or not term.capitals)


def _follow(note: Note, terms: Phrase, last: int) -> list[int] | None:
    if not terms:
        return []
    gap = terms[0].key == GAP
    terms = terms[1:] if gap else terms
    for i in _reach(note, last, gap=gap):
        if _is(note.words[i], terms[0]) and (rest := _follow(note, terms[1:], i)) is not None:
            return [i, *rest]
    return None


def _reach(note: Note, last: int, *, gap: bool) -> Iterator[int]:
    """Where the next word of a phrase may be."""
    words = note.words
    stop = note.passages[note.passage_of[last]].words.stop
    if not words[last].text.isalnum():  # the phrase itself spells out the end of a sentence
        stop = max(stop, min(last + 2, len(words)))
    for i in range(last + 1, min(stop, last + 2 + (_WIDEST_GAP if gap else _MOST_SKIPPED))):
        yield i
        if gap:
            if cues.is_cue(words[i].text, "turn") or words[i].text == ",":
                return
        elif words[i].key not in _BETWEEN and words[i].key not in _PREPOSITIONS:
            break
    if not gap and words[last].key in _SITES:  # "pleural and pericardial effusions", "chest, back or abdominal pain"
        following = range(last + 1, min(stop - 1, last + 7))
        joined = False
        for i in takewhile(lambda i: words[i].key in _SITES | _JOINING | _SIDES, following):
            if joined and words[i].key in _SITES:
                yield i + 1
            joined = words[i].key in _JOINING - {","} or (joined and words[i].key in _SIDES)
