"""One interview in a persona's words, and what can be told of it afterwards."""

import csv
from ast import literal_eval
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from benchmarks.personas.patient import MOST_NAMED, NOTHING, Fact, Patient, Utterance, Wordings
from cds_service.differential import simulate
from cds_service.differential.answers import Answer, Source, Value
from cds_service.differential.cases import Case, read_cases
from cds_service.differential.counterfactual import to_ask_again
from cds_service.differential.interview import Interview
from cds_service.differential.knowledge import Finding, Knowledge
from cds_service.differential.listening import Listener

OPENING = "What brings you here?"


@dataclass(frozen=True)
class Turn:
    question: str
    text: str
    meant: list[Answer]  # the topic first
    heard: list[Answer]

    @property
    def outcomes(self) -> list[str]:
        """For each thing meant, whether it was heard right, missed, or heard wrong."""
        heard = {answer.finding: answer.value for answer in self.heard}
        pairs = [(answer.value, heard.get(answer.finding)) for answer in self.meant]
        return ["right" if agree(meant, got) else "missed" if got is None else "wrong" for meant, got in pairs]


@dataclass(frozen=True)
class Consultation:
    case: Case
    turns: list[Turn]
    interview: Interview

    @property
    def right(self) -> bool:
        return self.interview.verdict.top == self.case.condition

    @property
    def invented(self) -> list[Answer]:
        """What was heard, though it was not meant and is not true."""
        findings = self.interview.knowledge.findings
        return [
            answer
            for turn in self.turns
            for answer in turn.heard
            if answer.finding not in {meant.finding for meant in turn.meant}
            and answer.value is not None
            and not agree(self.case.value(findings[answer.finding]), answer.value)
        ]

    @property
    def failure(self) -> str | None:
        """Knowledge if all the true findings mislead too, parsing if true answers would have done, else inference."""
        if self.right:
            return None
        case, knowledge = self.case, self.interview.knowledge
        shown = [each for each in knowledge.findings.values() if not each.parent or case.values.get(each.parent)]
        everything = tuple(Answer(each.id, case.value(each)) for each in shown)
        if Interview(knowledge, case.age, case.sex, answers=everything).verdict.top != case.condition:
            return "knowledge"
        [truthful] = simulate.simulate(knowledge, [case])
        return "parsing" if truthful.verdict.top == case.condition else "inference"


def agree(meant: Value | None, heard: Value | None) -> bool:
    """Points on a scale agree within two, and two sets if they share half of all that they name."""
    if isinstance(meant, frozenset) and isinstance(heard, frozenset):
        return 2 * len(meant & heard) >= len(meant | heard)
    if type(meant) is int and type(heard) is int:
        return abs(meant - heard) <= 2
    return meant == heard


class Clinic:
    """The rows of a table as patients. Without a listener, each is understood just as they meant."""

    def __init__(self, knowledge: Knowledge, table: Path, words: Wordings, listener: Listener | None) -> None:
        self.knowledge, self.words, self.listener = knowledge, words, listener
        self.cases = read_cases(table, knowledge, labelled=True)
        with table.open(encoding="utf-8") as file:
            self._rows = list(csv.DictReader(file))
        self._findings = {finding.column: finding for finding in knowledge.findings.values()}
        self._parse: Callable[[str | None, str], list[Answer]] = cache(self._listen)

    def consult(self, row: int, persona: str) -> Consultation:
        """An answer that is not understood counts as "I don't know": the patient is not asked for other words."""
        case, facts = self.cases[row], self.words.facts(literal_eval(self._rows[row]["EVIDENCES"]))
        patient = Patient(facts, persona, self.words, seed=f"{row} {persona}")
        turns = [self._turn(None, patient.opening(self._rows[row]["INITIAL_EVIDENCE"]))]
        interview = Interview(self.knowledge, case.age, case.sex).told(*turns[0].heard)
        while finding := interview.next_question or next(iter(to_ask_again(interview)), None):
            turns.append(turn := self._turn(finding, patient.reply(str(finding.column))))
            unanswered = all(answer.finding != finding.id for answer in turn.heard)
            interview = interview.told(*[Answer(finding.id, None)] * unanswered, *turn.heard)
        return Consultation(case, turns, interview)

    def _turn(self, asked: Finding | None, said: Utterance) -> Turn:
        meant = list(self._answers(asked, said))
        heard = self._parse(asked and asked.id, said.text) if self.listener else meant
        return Turn(asked.question if asked else OPENING, said.text, meant, heard)

    def _listen(self, asked: str | None, text: str) -> list[Answer]:
        assert self.listener
        turn = self.listener.reply(self.knowledge.findings[asked], text) if asked else self.listener.story(text)
        return list(turn.answers)

    def _answers(self, asked: Finding | None, said: Utterance) -> Iterator[Answer]:
        for column, fact in said.meant.items():
            finding = self._findings[column]
            whole = not isinstance(fact, frozenset) or len(fact) < MOST_NAMED
            source: Source = "asked" if finding is asked else "story"
            yield Answer(finding.id, _value(finding, fact), source=source, complete=whole)


def _value(finding: Finding, fact: Fact | None) -> Value | None:
    if not isinstance(fact, frozenset):
        return fact
    named = frozenset(name for name, choice in finding.values.items() if choice.column in (fact or NOTHING))
    return named if finding.kind == "multiple" else min(named, default=None)
