"""Where a note names a finding. Whether the patient has it is for the model to say."""

from collections.abc import Iterator
from typing import NamedTuple

from cds_service.reader import cues, incidental
from cds_service.reader.names import Link, finder
from cds_service.reader.passages import Note
from cds_service.reader.types import Question
from cds_service.reader.words import keys

_ALL_WELL = keys("fine normal normally comfortable comfortably easy easily good okay ok")


class Mention(NamedTuple):
    words: range  # what the model judges
    link: Link
    start: int  # where the whole phrase starts: before `words` in "clothes do not hang loose"
    chance: float = 1.0  # that the words mean the finding


class Found(NamedTuple):
    mentions: list[Mention]
    taken: set[int]  # the words of the mentions, and of near misses


def find(question: Question, note: Note) -> Found:
    """By the words of the finding's names."""
    matches = sorted(match for match in finder(question).find(note) if not _straddles(note, match[0]))
    matches += _abbreviations_defined(note, matches)
    taken: set[int] = set()
    mentions = [mention for _, mention in longest(note, matches, taken)]
    return Found(sorted(mentions, key=lambda mention: mention.start), taken)


def longest(
    note: Note, matches: list[tuple[list[int], Link]], taken: set[int] | None = None
) -> Iterator[tuple[list[int], Mention]]:
    """Of one finding's matches that share a word, the longest, unless a near miss has it. `taken` gains their words."""
    taken = set() if taken is None else taken
    taken.update(i for positions, link in matches if link is Link.NEAR_MISS for i in positions)
    for positions, link in sorted(matches, key=lambda match: (-len(match[0]), match[0][-1] - match[0][0], match[1])):
        if taken.isdisjoint(positions):
            taken.update(positions)
            if mention := at(note, positions, link):
                yield positions, mention


def at(note: Note, positions: list[int], link: Link) -> Mention | None:
    """The mention that these words make, unless they say nothing of the patient."""
    if _straddles(note, positions) or _is_strained(note, positions, link):
        return None
    if incidental.is_incidental(note, positions[0], positions[-1]):
        return None
    return Mention(_judged(note, positions), link, positions[0])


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
