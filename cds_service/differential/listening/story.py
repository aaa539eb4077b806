"""From what the reader ticked in one text to the knowledge base's answers."""

import re
from collections.abc import Iterator
from typing import NamedTuple, Self

from cds_service.core.evidence import Evidence
from cds_service.differential import measures
from cds_service.differential.answers import Answer, Value
from cds_service.differential.dialogue import Turn
from cds_service.differential.knowledge import Finding, Knowledge
from cds_service.differential.listening import replies
from cds_service.differential.listening.choices import chosen
from cds_service.differential.listening.illness import Illness
from cds_service.differential.listening.items import Key, is_yes_or_no
from cds_service.differential.listening.spans import (
    around,
    characters,
    clause_of,
    is_aside,
    is_denied,
    is_past,
    is_supposed,
    passage_of,
    unused,
)
from cds_service.reader.checklist import Checklist, Ticked
from cds_service.reader.local import LocalReader
from cds_service.reader.passages import Note, parse
from cds_service.reader.types import Question, Status
from cds_service.reader.values import values

_SURE = 0.8  # from this confidence of the reader's, the engine's own allowance for wrong answers is enough
_CORRECTS = re.compile(r"(?:actually|correction|sorry|I mean)\b", re.IGNORECASE)
_NOBODY = re.compile(r"\b(?:nobody|no one)\b", re.IGNORECASE)
_WAVED_OFF = re.compile(
    rf"\s*-\s*|(?:'s)?(?: (?:is|are|was|were|been|feels?))* {replies.ALL_WELL.pattern}.*", re.IGNORECASE
)
_NOT_THAT_SIDE = re.compile(
    r"\b(left|right)\b([^.]*?),? (?:and )?not (?:on )?(?:the |my |his |her )?(?!\1)(left|right)\b"
)


class Heard(NamedTuple):
    finding: str
    value: Value
    positions: frozenset[int]
    confidence: float = 1.0
    is_measured: bool = False


class Story:
    """`note` is `text` as it was read, with every character in the same place."""

    def __init__(
        self,
        knowledge: Knowledge,
        checklist: Checklist[Key],
        text: str,
        note: Note,
        age: float | None,
        asked: Finding | None,
    ) -> None:
        self._knowledge, self._findings, self._checklist = knowledge, knowledge.findings, checklist
        self._text, self._note, self._age, self._asked = text, note, age, asked
        self._heard: list[Heard] = []
        self._measured: set[int] = set()

    def read(self, reader: LocalReader) -> Self:
        asked = Key("finding", self._asked.id) if self._asked else None
        ticked = list(filter(self._is_current, reader.read_checklist(self._checklist, self._note, asked)))
        said = [heard for each in ticked if each.key.kind == "finding" for heard in self._said(each)]
        said = [each for each in said if each.value or not self._is_of_one_place(each, ticked)]
        said += [heard for each in ticked for heard in self._by_number(each)]
        said += self._parents(said)
        present = {each.finding for each in said if each.value is True} | {self._asked.parent if self._asked else None}
        details = (each for each in ticked if each.key.kind == "detail")
        said += [heard for each in details for heard in self._said(each) if self._parent(heard) in present]
        said += [Heard(*each) for each in chosen(self._knowledge, self._note, ticked, self._asked)]
        self._heard = [*self._other_side(), *said, *self._scores(present), *self._length(ticked)]
        return self

    def turn(self, also_used: range = range(0)) -> Turn:
        """A denied finding takes back its follow-ups."""
        best: dict[str, Heard] = {}
        for each in sorted(self._heard, key=self._weight, reverse=True):
            best.setdefault(each.finding, each)
        denied = {name for name, each in best.items() if each.value is False}
        kept = [each for each in best.values() if self._parent(each) not in denied]
        used = {i for each in self._heard for i in each.positions} | self._measured | {*self._note.words_in(also_used)}
        return Turn(
            tuple(map(self._answer, sorted(kept, key=lambda each: (min(each.positions), bool(self._parent(each)))))),
            words=self._text,
            unused=tuple(self._text[each.start : each.stop] for each in unused(self._note, used)),
            replaces=tuple(name for name, each in self._findings.items() if each.parent in denied),
        )

    def _weight(self, heard: Heard) -> tuple[bool, bool, bool, float]:
        """Of two sayings of one finding, a correction wins, and then the affirmed: "cough, but no cough at night"."""
        before, _ = around(self._note, heard.positions)
        return bool(_CORRECTS.match(before)), bool(heard.value), heard.is_measured, heard.confidence

    def _is_current(self, ticked: Ticked[Key]) -> bool:
        """A symptom under "past history" is not of this illness. One that has come and gone during it is."""
        is_history = ticked.key.kind != "measure" and self._findings[ticked.key.name].history
        first = min(ticked.positions)
        return not is_aside(self._note, first) and (is_history or not is_past(self._note, first, ticked.statement))

    def _illness(self, ticked: list[Ticked[Key]]) -> Illness:
        named = [(self._findings[each.key.name], each.positions) for each in ticked if each.key.kind == "finding"]
        symptoms = (i for finding, at in named if not finding.history for i in at)
        history = (i for finding, at in named if finding.history for i in at)
        return Illness(self._note, frozenset(symptoms), frozenset(history))

    def _said(self, ticked: Ticked[Key]) -> Iterator[Heard]:
        finding, statement = self._findings[ticked.key.name], ticked.statement
        if not is_yes_or_no(finding) or not (statement.status in (Status.PRESENT, Status.ABSENT) or statement.hedged):
            return
        before, after = around(self._note, ticked.positions)
        if is_supposed(before, statement, finding.history) or (_NOBODY.search(before) and not finding.of_others):
            return
        if statement.status is Status.PRESENT and any(e.value is False for e in self._by_number(ticked)):
            return  # "a temperature of 37"
        if statement.status is Status.ABSENT and not ticked.is_opposite and not is_denied(self._note, ticked.positions):
            return
        present = statement.status is not Status.ABSENT and not (_WAVED_OFF.fullmatch(after) or _NOBODY.search(before))
        confidence = replies.DOUBTFUL if statement.hedged else 1 if statement.confidence >= _SURE else replies.HEDGED
        yield Heard(
            finding.id, ("yes" if present else "no") if finding.values else present, ticked.positions, confidence
        )

    def _parents(self, said: list[Heard]) -> list[Heard]:
        """A barking cough is a cough. What is denied outright is not implied."""
        denied = {None, *(each.finding for each in said if each.value is False)}
        implied = ((self._parent(each), each) for each in said if each.value is True)
        return [each._replace(finding=str(parent)) for parent, each in implied if parent not in denied]

    def _is_of_one_place(self, heard: Heard, ticked: list[Ticked[Key]]) -> bool:
        """ "No pain in the jaw" does not deny pain."""
        clause = clause_of(self._note, min(heard.positions))
        named = (each.key.name for each in ticked if each.key.kind == "value" and min(each.positions) in clause)
        return any(self._findings[name].parent == heard.finding for name in named)

    def _by_number(self, ticked: Ticked[Key]) -> Iterator[Heard]:
        """The number may follow the measure's name or the finding's: "temp 39", "a fever of 39"."""
        own = None if ticked.key.kind == "measure" else self._findings[ticked.key.name].measured
        if ticked.statement.status is Status.NOT_MENTIONED or not (own or ticked.key.kind == "measure"):
            return
        measure, words = own.of if own else ticked.key.name, range(min(ticked.positions), max(ticked.positions) + 1)
        for found in values(self._note, words, passage_of(self._note, words[0]), Question(measure))[:1]:
            self._measured.update(words)
            for name, finding in self._findings.items():
                if finding.measured and finding.measured.of == measure:
                    value = measures.compared(self._knowledge, finding.measured, found.amount, self._age)
                    yield from [Heard(name, value, ticked.positions, is_measured=True)] if value is not None else []

    def _other_side(self) -> Iterator[Heard]:
        """ "The right lower abdomen, not the left" denies what the same words would say of the left."""
        for found in _NOT_THAT_SIDE.finditer(self._note.text):
            said, meant = (
                {each.key for each in self._checklist.find(parse(side + found[2]))} for side in found.group(1, 3)
            )
            for key in meant - said:
                if key.kind != "measure" and self._findings[key.name].kind == "binary":
                    yield Heard(key.name, False, frozenset(self._note.words_in(range(*found.span()))))

    def _scores(self, present: set[str | None]) -> Iterator[Heard]:
        """ "8 out of 10" is for the first scale that follows up something in the text."""
        scale = next((each for each in self._findings.values() if each.scale and each.parent in present), None)
        if scale and scale.scale and not self._asked and (found := replies.scored(self._note.text, scale.scale[1])):
            positions = frozenset(self._note.words_in(range(*found.span())))
            yield from [Heard(scale.id, said.value or 0, positions)] if (said := replies.point(scale, found[0])) else []

    def _length(self, ticked: list[Ticked[Key]]) -> Iterator[Heard]:
        """In a reply, only if that was the question."""
        timed = (each for each in self._findings.values() if any(value.under_days for value in each.values.values()))
        if not (finding := next(timed, None)) or self._asked not in (None, finding):
            return
        if found := self._illness(ticked).length():
            words, days = found
            name = next(name for name, each in finding.values.items() if days < (each.under_days or days + 1))
            yield Heard(finding.id, name, frozenset(words))

    def _parent(self, heard: Heard) -> str | None:
        return self._findings[heard.finding].parent

    def _answer(self, heard: Heard) -> Answer:
        """A denial is quoted with its whole sentence, whose "no" may head a list."""
        first, last = min(heard.positions), max(heard.positions)
        words = range(clause_of(self._note, first).start, clause_of(self._note, last).stop)
        if not heard.value and not heard.is_measured:
            words = range(passage_of(self._note, first).start, words.stop)
        cited = quoted(self._text, characters(self._note, words))
        complete = not (isinstance(heard.value, frozenset) and heard.value)  # people name a few, and deny no others
        return Answer(heard.finding, heard.value, heard.confidence, "story", cited, complete)


def quoted(text: str, span: range) -> tuple[Evidence, ...]:
    return (Evidence("", "the patient's words", quote=text[span.start : span.stop], start=span.start, end=span.stop),)
