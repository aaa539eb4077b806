"""The stretches of a story: its clauses, what is past history, and what was not used."""

import re
from collections.abc import Iterator
from itertools import groupby

from cds_service.reader import cues, dating
from cds_service.reader.passages import Note
from cds_service.reader.types import Statement

_PAST_SECTION = re.compile(
    r"\W*(?:P[MS]Hx?|DHx?|[FS]Hx?|LMP|past (?:\w+ )?(?:history|hx)|(?:medical|family|social|drug) (?:history|hx)"
    r"|meds|medications?)\b",
    re.IGNORECASE,
)
_ASIDE = re.compile(r"\W*(?:ICE\b|(?:drug )?allerg(?:y|ies)\s*[:-])", re.IGNORECASE)  # what is feared, or not taken
_SUPPOSES = re.compile(r"\b(?:I['\u2019]ll|what if|could I|will I|asked to)\b", re.IGNORECASE)
_PLANS = re.compile(
    r"\b(?:(?:candidate|scheduled|listed|booked|due|waiting) for|offered|recommend\w*|awaiting|prior to)"
    r"(?: \w+){0,3} $",
    re.IGNORECASE,
)
_WONDERS = re.compile(r"\?|\b(?:know|sure|unsure|wonder\w*|worried|scared|afraid)\b", re.IGNORECASE)
_LONG_AGO = 90  # days


def passage_of(note: Note, word: int) -> range:
    return note.passages[note.passage_of[word]].words


def clause_of(note: Note, word: int) -> range:
    """The words between the commas on either side."""
    passage = passage_of(note, word)
    commas = [i for i in passage if note.words[i].text in ",;" and i != word]
    start = max((i + 1 for i in commas if i < word), default=passage.start)
    return range(start, min((i for i in commas if i > word), default=passage.stop))


def characters(note: Note, words: range) -> range:
    return range(note.words[words[0]].start, note.words[words[-1]].end)


def around(note: Note, positions: frozenset[int]) -> tuple[str, str]:
    """The rest of a mention's clause, on either side."""
    first, last = note.words[min(positions)], note.words[max(positions)]
    start, end = (
        characters(note, clause_of(note, min(positions))).start,
        characters(note, clause_of(note, max(positions))).stop,
    )
    return note.text[start : first.start], note.text[last.end : end]


def is_denied(note: Note, positions: frozenset[int]) -> bool:
    """Whether a denial can reach it: one in its own clause, or before a list of which it is a short item.

    The reader was taught on whole sentences, and in "no better, constant ache in the right loin" it reads a list.
    """
    clause, passage = clause_of(note, min(positions)), passage_of(note, min(positions))
    if any(_denies(note.words[i].text) for i in range(clause.start, clause_of(note, max(positions)).stop)):
        return True
    heading = note.passages[note.passage_of[clause.start]].heading
    others = [i for i in clause if i not in positions and note.words[i].text.isalnum()]
    is_item = len(others) <= 1 or any(note.words[i].text in ("or", "and") for i in clause)
    return is_item and any(_denies(note.words[i].text) for i in (*heading, *range(passage.start, clause.start)))


def _denies(word: str) -> bool:
    return cues.is_cue(word, "negation", "over") or word.lower() in ("normal", "fine", "clear", "-", "cant", "dont")


def is_supposed(before: str, statement: Statement, is_history: bool) -> bool:
    """ "I'm scared it's cancer", "what if I get a fever", "I don't know if I have a fever", "listed for surgery"."""
    if _SUPPOSES.search(before) or (
        is_history and (statement.hedged or _WONDERS.search(before) or _PLANS.search(before))
    ):
        return True
    return statement.hedged and bool(_WONDERS.search(statement.quote))


def is_aside(note: Note, word: int) -> bool:
    return bool(_ASIDE.match(note.text, note.text.rfind("\n", 0, note.words[word].start) + 1))


def is_past(note: Note, word: int, statement: Statement | None = None) -> bool:
    """Whether its line or its heading is of the history, or the reader puts it there and nothing says it is recent."""
    start, heading = note.words[word].start, note.passages[note.passage_of[word]].heading
    openings = [
        note.text.rfind("\n", 0, start) + 1,
        *(note.words[i].start for i in (passage_of(note, word)[0], *heading[:1])),
    ]
    if any(_PAST_SECTION.match(note.text, each) for each in openings):
        return True
    if not (statement and statement.historical):
        return False
    clause = clause_of(note, word)
    span = characters(note, clause)
    if days := [each for *_, each in dating.lengths(note.text[span.start : span.stop])]:
        return days[0] >= _LONG_AGO and "ago" in note.text[span.start : span.stop]
    return any(cues.is_cue(note.words[i].text, "past") for i in passage_of(note, word) if i < clause.stop)


def unused(note: Note, used: set[int]) -> Iterator[range]:
    """The characters of each stretch of a sentence from which nothing was taken. Commas and "and" part them."""
    for passage in note.passages:
        runs = groupby(passage.words, key=lambda i: note.words[i].text.lower() in (",", ";", "and", "but"))
        parts = [list(run) for is_joint, run in runs if not is_joint]
        worded = (each for each in parts if any(note.words[i].text.isalnum() for i in each))
        for is_unused, run in groupby(worded, key=used.isdisjoint):
            if is_unused and (each := list(run)):
                yield characters(note, range(each[0][0], each[-1][-1] + 1))
