"""Reads a misspelled word as the one that was meant: "diarhea", "feaver"."""

import re
from collections.abc import Callable
from functools import cache
from itertools import pairwise

from spellchecker import SpellChecker

from cds_service.reader import cues, vocabulary
from cds_service.reader.words import key
from cds_service.text.sentences import Word

_LONG_ENOUGH = re.compile(r"[A-Za-z][a-z']{4,24}")  # a shorter word is one letter from too many, and from shorthand


def respelled(words: list[Word], is_expected: Callable[[str], bool]) -> list[Word]:
    """Each keeps its offsets. A capital within a sentence marks a name, such as a drug's, which is left alone."""
    names = {word for last, word in pairwise(words) if word.text[0].isupper() and last.text not in ".!?:-"}
    meant = (None if word in names else _meant(word.text, is_expected) for word in words)
    return [word._replace(text=text, key=key(text)) if text else word for word, text in zip(words, meant, strict=True)]


def _meant(written: str, is_expected: Callable[[str], bool]) -> str | None:
    """For a word that no dictionary has: the one expected word that a slip between its ends would turn into it."""
    if not _LONG_ENOUGH.fullmatch(written) or is_expected(written) or written in _dictionary():
        return None
    near = [
        each
        for each in sorted(_dictionary().candidates(written.lower()) or ())
        if _LONG_ENOUGH.fullmatch(each) and _ends(each) == _ends(written)
        if is_expected(each) or cues.is_cue(each, "negation")
    ]
    return near[0] if len(set(map(key, near))) == 1 else None


def _ends(word: str) -> tuple[str, str]:
    return word[0].lower(), word.rstrip("e")[-1:]


@cache
def _dictionary() -> SpellChecker:
    """English, and the words of medicine, so that "dysphasia" is not taken for "dysphagia"."""
    dictionary = SpellChecker(distance=1)
    texts = (text for term in vocabulary.terms().values() for text in (*term.names, term.definition))
    dictionary.word_frequency.load_words({word for text in texts for word in re.findall(r"[a-z]+", text.lower())})
    return dictionary
