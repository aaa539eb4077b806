"""Findings that a text mentions unasked, found by name or by similarity."""

import re
from functools import lru_cache
from typing import NamedTuple

from cds_service.differential.knowledge import Finding, Knowledge
from cds_service.differential.language import stance
from cds_service.differential.language.clauses import Clause, ParsedAnswer, longhand, names_others
from cds_service.differential.language.meaning import Meaning, concerns_others, names, own_words
from cds_service.reader import mentions
from cds_service.reader.passages import Note, parse
from cds_service.reader.types import Question, Reader, Reading, Status
from cds_service.reader.words import keys

_NAMED, _INFERRED = 0.95, 0.85
_ON_TOPIC, _NEAR, _SAME = 0.3, 0.5, 0.68  # cosines
_SAME_WORD = 0.55
_FOLLOWS = 0.7
_ITEM = re.compile(r"\b(?:(?!\b(?:and|with)\b)[^,])+")
_MOST_TRIED = 2
_OF_THE_INTERVIEW = re.compile(r"\b(?:you (?:are|people|lot|keep|make)|questions?)\b")  # "you are making me nervous"
_LONG_AGO = re.compile(r"\b(?:last (?:year|winter|spring|summer|autumn|fall)|years? ago|as a (?:child|kid)|used to)\b")
_ENDS_A_DENIAL = re.compile(r"\s*(?:$|[,./)]|(?:or|nor|and|at all|either|though|that i|so far|lately|today)\b)", re.I)


class _Mention(NamedTuple):
    finding: Finding
    start: int
    end: int


class Volunteered:
    def __init__(self, knowledge: Knowledge, reader: Reader, meaning: Meaning, remember: int) -> None:
        self._findings = {name: each for name, each in knowledge.findings.items() if each.kind == "binary"}
        self._reader, self._meaning = reader, meaning
        self._parents = {each.parent for each in knowledge.findings.values()}
        self._read = lru_cache(remember)(self._readings)
        self._mentioned = lru_cache(remember)(self._mentions)

    def among(self, heard: list[Clause], asked: Finding | None = None) -> list[ParsedAnswer]:
        told = [each for each in heard if not each.supposed and not stance.is_plain(each)]
        told = [each for each in told if not _OF_THE_INTERVIEW.search(each.gist)]
        return [each for clause in told for each in self._in(clause, asked)]

    def _in(self, clause: Clause, asked: Finding | None) -> list[ParsedAnswer]:
        note, near = parse(clause.text), self._meaning.nearness(clause.gist)
        named = [] if clause.others else self._mentioned(clause.text, clause.gist)
        if asked:  # "no blood when I cough" does not deny a cough
            fresh = _apart_from(asked, named, note)
            if near[asked.id] > max(_ON_TOPIC, max(near.values()) - 0.15):  # its words are the answer, and not news
                return self._judged(clause, note, [each for each in fresh if _is_listed(note, each)])
        else:
            fresh = named
        inferred = self._inferred(clause, near, [each.finding for each in named])
        for each in inferred:  # "weaker when I am tired" is not tiredness
            apart = _apart_from(self._findings[each.finding], fresh, note)
            fresh = [mention for mention in fresh if mention in apart or mention.finding.id in self._parents]
        return [*self._judged(clause, note, fresh), *(inferred or self._in_items(clause, note, named))]

    def _in_items(self, clause: Clause, note: Note, named: list[_Mention]) -> list[ParsedAnswer]:
        """What the unnamed items of a list describe: "a fever, a streaming nose and the shakes"."""
        items = list(_ITEM.finditer(clause.text))
        if len(items) < 2 or clause.others or stance.waves_off(clause.said):
            return []
        spans = [(note.words[each.start].start, note.words[each.end - 1].end) for each in named]
        parts = [
            clause._replace(said=longhand(item[0]))
            for item in items
            if " " in item[0].strip() and all(end <= item.start() or item.end() <= start for start, end in spans)
        ]
        found = [each for part in parts for each in self._inferred(part, self._meaning.nearness(part.gist), [])]
        return [each._replace(clauses=(clause,)) for each in found]

    def _mentions(self, text: str, gist: str) -> list[_Mention]:
        """Where two findings claim the same words, the longer name has them, and then the nearer meaning."""
        note, near = parse(text), self._meaning.nearness(gist)
        found = [
            _Mention(finding, mention.start, mention.words.stop)
            for finding in self._findings.values()
            for mention in mentions.find(_question(finding), note).mentions
        ]
        kept: list[_Mention] = []
        for each in sorted(
            found, key=lambda each: (each.start - each.end, not _is_label(note, each), -near[each.finding.id])
        ):
            if self._is_apt(note, each) and all(each.end <= other.start or other.end <= each.start for other in kept):
                kept.append(each)
        return sorted(kept, key=lambda each: each.start)

    def _is_apt(self, note: Note, mention: _Mention) -> bool:
        """A lone word must mean what it is stemmed to: "heavy" is not "heaving"."""
        word = note.words[mention.start].text
        if mention.end - mention.start > 1 or word.isupper() or names(word.lower(), mention.finding):
            return True
        return self._meaning.nearness(word.lower())[mention.finding.id] >= _SAME_WORD

    def _readings(self, text: str, *questions: Question) -> list[Reading]:
        return self._reader.read([(each, text) for each in questions])

    def _judged(self, clause: Clause, note: Note, named: list[_Mention]) -> list[ParsedAnswer]:
        if not named or stance.does_not_know(clause.said):
            return []
        found = []
        readings = self._read(clause.text, *(_question(each.finding) for each in named))
        for mention, said in ((each, reading[-1]) for each, reading in zip(named, readings, strict=True) if reading):
            finding, certainty = mention.finding, min(_NAMED, stance.certainty(clause.said))
            over = not finding.history and (said.resolved or _LONG_AGO.search(clause.said))
            if said.status is Status.ABSENT:
                if _ENDS_A_DENIAL.match(clause.text, note.words[mention.end - 1].end):  # not "no pain in my arm"
                    found.append(ParsedAnswer(finding.id, False, min(_NAMED, stance.of_a_denial(certainty)), (clause,)))
            elif said.status is Status.PRESENT and not over and not _is_well(note, mention):
                found.append(ParsedAnswer(finding.id, True, min(certainty, max(said.confidence, _INFERRED)), (clause,)))
            elif said.status is Status.UNCERTAIN and certainty < _NAMED and not stance.denies(clause.said):
                found.append(ParsedAnswer(finding.id, True, stance.DOUBTFUL, (clause,)))
        return found

    def _inferred(self, clause: Clause, near: dict[str, float], named: list[Finding]) -> list[ParsedAnswer]:
        """At most one finding that the clause describes without naming it. A denial is never inferred."""
        if stance.waves_off(clause.said) or stance.does_not_know(clause.said) or _LONG_AGO.search(clause.said):
            return []
        floor = max([_NEAR, *(near[each.id] + 0.05 for each in named if not concerns_others(each))])
        fitting = [
            each
            for each in self._findings.values()
            if near[each.id] >= floor
            and (concerns_others(each) if clause.others else names_others(clause.said) or not concerns_others(each))
        ]
        for finding in sorted(fitting, key=lambda each: -near[each.id])[:_MOST_TRIED]:
            follows, contradicts = self._meaning.bears_out(clause.gist, finding)
            alike = near[finding.id] == max(near.values()) >= _SAME and contradicts < 0.3
            if follows > _FOLLOWS or (alike and not named and not clause.others):
                return [ParsedAnswer(finding.id, True, min(_INFERRED, stance.certainty(clause.said)), (clause,))]
        return []


def _question(finding: Finding) -> Question:
    return Question(finding.label, finding.names)


def _is_listed(note: Note, mention: _Mention) -> bool:
    return any(word.text.lower() in ("and", "or", "nor", "with", "also") for word in note.words[1 : mention.start][-4:])


def _is_well(note: Note, mention: _Mention) -> bool:
    """As in "my blood pressure is fine"."""
    after = " ".join(word.text.lower() for word in note.words[mention.end : mention.end + 3])
    return bool(re.match(r"(?:is|are|was|were|has been) (?:fine|normal|ok|okay|good|negative)", after))


def _apart_from(finding: Finding, named: list[_Mention], note: Note) -> list[_Mention]:
    """The mentions that share no word with the finding."""
    words = own_words(finding)
    return [each for each in named if words.isdisjoint(word.key for word in note.words[each.start : each.end])]


def _is_label(note: Note, mention: _Mention) -> bool:
    return keys(mention.finding.label) == {word.key for word in note.words[mention.start : mention.end]}
