"""What code can tell against a match by meaning, however sure the model is of it."""

import re

from cds_service.reader import vocabulary
from cds_service.reader.names import concepts_named, is_known
from cds_service.reader.passages import Note
from cds_service.reader.words import keys

_SPELLINGS = ("1 i one first", "2 ii two second", "3 iii three third", "4 iv four fourth", "5 v five fifth")
_NUMBERS = {word: keys(spellings) for spellings in _SPELLINGS for word in spellings.split()}
_PARTICULARS = {
    keys("left"): keys("left both bilateral bilaterally LV LA"),
    keys("right"): keys("right both bilateral bilaterally RV RA"),
    keys("recurrent frequent multiple two three"): keys(
        """recurrent recurring recurred frequent frequently multiple repeated repeatedly several numerous innumerable
        many episodes bouts attacks often times twice two three four five 2 3 4 5 intermittent periodic"""
    ),
}
_AFFIXED = (  # each gives a root, and the part in which two findings of that root differ
    re.compile(r"\b(?P<root>\w{4,}?)(?P<affix>itis|osis|oma|ectomy)\b"),
    re.compile(r"\b(?P<affix>hyper|hypo|macro|micro|tachy|brady)(?P<root>\w{4})"),
)
_DIRECTIONS = keys("high low abnormal")


def has_particulars_of(name: str, note: Note, words: range) -> bool:
    """Whether the name's number, side or recurrence is among the words. These are not left to a model."""
    written = {note.words[i].key for i in words}
    numbers = (each.lower() for each in re.findall(r"\d+|\b(?:I{1,3}|I?V)\b", name))
    wanted = [_NUMBERS.get(number, frozenset([number])) for number in numbers]
    wanted += (said for asked, said in _PARTICULARS.items() if not asked.isdisjoint(keys(name)))
    return not any(map(written.isdisjoint, wanted))


def is_another(words: str, name: str, *, may_be_a_kind: bool) -> bool:
    """Whether words that were not found by a name's phrases are a broader finding, or a different one.

    The vocabulary lists all the kinds of a term, and the lexicon only some.
    """
    for pattern in _AFFIXED:  # diverticulosis is not diverticulitis
        own, said = ({each["root"]: each["affix"] for each in pattern.finditer(text.lower())} for text in (name, words))
        if any(said.get(root, affix) != affix for root, affix in own.items()):
            return True
    said_keys, own_keys = vocabulary.bag(words), vocabulary.bag(name)
    if said_keys < own_keys and (is_known(words) or (own_keys - said_keys) & _DIRECTIONS):
        return True
    if (in_vocabulary := vocabulary.named(words)) and (terms := vocabulary.named(name)):
        return not any(each is term or each in term.narrower() for each in in_vocabulary for term in terms)
    in_lexicon, entries = concepts_named(words), concepts_named(name)
    return bool(in_lexicon and entries) and not may_be_a_kind and not any(each in entries for each in in_lexicon)


def cuts_another(note: Note, last: int, name: str) -> bool:
    """Whether a mention stops in the middle of another finding's name, as "exacerbation of heart | failure" does."""
    pair = " ".join(word.text for word in note.words[last : last + 2])
    return pair.split()[-1].isalpha() and " " in pair and is_known(pair) and is_another(pair, name, may_be_a_kind=False)
