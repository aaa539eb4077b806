"""How long the present illness has lasted."""

import re
from typing import NamedTuple

from cds_service.differential.listening.spans import characters, clause_of, is_aside, is_past, passage_of
from cds_service.reader import dating
from cds_service.reader.passages import Note
from cds_service.reader.words import keys

_STANDS_FOR_IT = keys(
    """it it's one these symptoms sx problem pain sore painful discomfort onset episode attack started began ill unwell
    sick illness complains complaint reports c/o worse worsening worsened feel felt noticed developed ongoing"""
)
_OF_TIME = keys(
    """for over in the a an past last about around approx approximately nearly almost maybe at least x now since ago
    hx history of and or so has had been going on more than"""
)
_LASTED = re.compile(r"\b(?:for|been|since|started|began|past)\b|\bnow$", re.IGNORECASE)
_ATTACKS = re.compile(
    r"\b(?:every time|each time|whenever|attacks|episodes|on and off|I (?:keep|get))\b", re.IGNORECASE
)
_VISIT = re.compile(r"\b(?:present|comes?|seen?|returns?|here|attend|consult|clinic|visit)\w*\b[^.]*$", re.IGNORECASE)
_A_HEADING = 3  # words
_OPENING = 2  # passages
_RECENT = 14  # days. Whatever happened so lately, such as a fall, is taken for the start


class Illness(NamedTuple):
    """With the places of the words that name a symptom, and of those that name something in the history."""

    note: Note
    symptoms: frozenset[int]
    history: frozenset[int]

    def _has_lasted(self, length: range) -> bool:
        """Whether "for 5 years" is said of it, and not of a marriage, of smoking or of known diabetes."""
        clause, passage = clause_of(self.note, length[0]), passage_of(self.note, length[0])
        others = {self.note.words[i].key for i in clause if i not in length and self.note.words[i].text[0].isalpha()}
        if not self.symptoms.isdisjoint(clause) or others & _STANDS_FOR_IT:
            return True
        if others <= _OF_TIME:
            return self.history.isdisjoint(passage) or not self.symptoms.isdisjoint(passage)
        # It may be said of a complaint that the base lacks.
        return passage in self._opening[:1] and all(i >= passage.stop for i in self.symptoms | self.history)

    def length(self) -> tuple[range, float] | None:
        """Its words, and its days. It is the first length that is said of the illness, with these exceptions.

        Past the opening, a time counts only if something is said to have lasted so long. "Today" gives way to a length
        beside it, and is none as the day of the visit. Hours are those of one attack if the story tells of several.
        """
        note, text = self.note, self.note.text
        end = characters(note, self._opening[-1]).stop if self._opening else len(text)
        found = [
            (start, words, days)
            for start, stop, days in dating.lengths(text)
            if (words := note.words_in(range(start, stop))) and (days < _RECENT or self._has_lasted(words))
            if not is_past(note, words[0]) and not is_aside(note, words[0])
            if start < end or _LASTED.search(text[max(start - 20, 0) : stop + 4])
            if days >= 1 or not _ATTACKS.search(text, 0, end) or text.startswith(" ago", stop)
            if text[start:stop].lower() != "today" or not _VISIT.search(text, max(start - 30, 0), start)
        ]
        if found and note.words[found[0][1][0]].text.lower() == "today":
            found = [each for each in found[1:] if each[0] < end] or found
        return found[0][1:] if found else None

    @property
    def _opening(self) -> list[range]:
        return [each.words for each in self.note.passages if len(each.words) > _A_HEADING][:_OPENING]
