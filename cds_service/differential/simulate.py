"""Interviews with the patients in a table of cases, who may answer wrongly. The engine is not told how often."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from cds_service.differential.answers import Answer, Value
from cds_service.differential.cases import Case
from cds_service.differential.interview import Interview
from cds_service.differential.knowledge import Finding, Knowledge, Preset
from cds_service.errors import InputError


class Patient:
    """Comes with the case's first complaint, which is true, and gives each answer wrongly with the chance `wrong`.

    The draws depend on the seed, the case's findings and the question: not on the order of rows or of questions, nor on
    the diagnosis. A question that is asked again is drawn afresh, unless the patient is `stubborn`.
    """

    def __init__(
        self, knowledge: Knowledge, case: Case, wrong: float = 0.0, seed: int = 0, stubborn: bool = False
    ) -> None:
        if not 0 <= wrong <= 1:
            raise InputError(f"the share of wrong answers must be between 0 and 1, not {wrong}")
        self.knowledge, self.case, self.wrong, self.stubborn = knowledge, case, wrong, stubborn
        values = [(name, sorted(each) if isinstance(each, frozenset) else each) for name, each in case.values.items()]
        self._key = repr((seed, case.age, case.sex, sorted(values)))
        self._asked: Counter[str] = Counter()

    def opening(self, preset: str | Preset = "balanced") -> Interview:
        interview = Interview(self.knowledge, self.case.age, self.case.sex, preset)
        if not (name := self.case.complaint):
            return interview
        return interview.told(Answer(name, self.case.value(self.knowledge.findings[name]), source="story"))

    def answer(self, finding: Finding) -> Answer:
        draw = Random(f"{self._key} {finding.id} {self._asked[finding.id]}")
        self._asked[finding.id] += not self.stubborn
        value = self.case.value(finding)
        return Answer(finding.id, self.mistake(finding, value, draw) if draw.random() < self.wrong else value)

    def mistake(self, finding: Finding, value: Value | None, draw: Random) -> Value | None:
        """Any other option. Of a multiple choice, as many other values as the true answer has, and at least one."""
        if not isinstance(value, frozenset):
            return draw.choice([each for each in finding.options if each != value])
        others = [each for each in finding.values if each not in value]
        return frozenset(draw.sample(others, min(len(others), len(value) or 1)))


def conduct(interview: Interview, patient: Patient) -> Interview:
    """Asks until there is a diagnosis or an abstention."""
    while question := interview.next_question:
        interview = interview.told(patient.answer(question))
    return interview


def simulate(
    knowledge: Knowledge, cases: Iterable[Case], wrong: float = 0.0, preset: str | Preset = "balanced", seed: int = 0
) -> Iterator[Interview]:
    """A finished interview for each case."""
    for case in cases:
        patient = Patient(knowledge, case, wrong, seed)
        yield conduct(patient.opening(preset), patient)
