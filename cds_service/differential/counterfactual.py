"""Counterfactual edits to a patient's answers, and their effect on each probability."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from typing import Literal

import numpy as np

from cds_service.differential.answers import Answer, Value
from cds_service.differential.belief import Belief
from cds_service.differential.interview import Interview
from cds_service.differential.knowledge import Finding
from cds_service.differential.likelihood import Array

Kind = Literal["negate", "remove", "replace", "weaken"]

LOW_CONFIDENCE = 0.9
PIVOTAL = 0.05  # the least gap that is worth a question


@dataclass(frozen=True)
class Edit:
    kind: Kind
    answer: Answer
    instead: Answer | None  # None where it is removed


@dataclass(frozen=True)
class Gap:
    """A condition's probability given the findings, and given the edited findings."""

    edit: Edit
    before: float
    after: float

    @property
    def size(self) -> float:
        return abs(self.before - self.after)


class Counterfactuals:
    """The posterior after every edit of every answer. Each edit leaves the other answers, and their order, alone."""

    def __init__(self, interview: Interview) -> None:
        self._interview = interview
        self._rows = {name: row for row, name in enumerate(interview.knowledge.conditions)}
        self._outcomes: list[tuple[Edit, Array]] = []
        answers, earlier = list(interview.current.values()), interview.before_answers
        for place, answer in enumerate(answers):
            for edit in self._edits(answer):
                edited = earlier.after(edit.instead) if edit.instead else earlier
                self._outcomes.append((edit, reduce(Belief.after, answers[place + 1 :], edited).chances))
            earlier = earlier.after(answer)

    def gaps(self, condition: str) -> list[Gap]:
        """Widest first."""
        before, row = self._interview.posterior[condition], self._rows[condition]
        gaps = (Gap(edit, before, float(known[row])) for edit, known in self._outcomes)
        return sorted(gaps, key=lambda gap: -gap.size)

    def tested(self, condition: str) -> float:
        """Halfway from its probability to its mean over the edits. What rests on one answer loses by this."""
        told, row = self._interview.posterior[condition], self._rows[condition]
        return (told + float(np.mean([known[row] for _, known in self._outcomes] or [told]))) / 2

    def _edits(self, answer: Answer) -> Iterator[Edit]:
        if answer.value is None:
            return
        finding = self._interview.knowledge.findings[answer.finding]
        yield Edit("remove", answer, None)
        if (opposite := _opposite(finding, answer)) is not None:
            yield Edit("negate", answer, replace(answer, value=opposite))
        if finding.kind != "binary" and (other := self._rivals(finding, answer.value)) not in (answer.value, opposite):
            yield Edit("replace", answer, replace(answer, value=other))
        if weaker := _weakened(finding, answer):
            yield Edit("weaken", answer, weaker)

    def _rivals(self, finding: Finding, value: Value) -> Value:
        """What a patient with the second likeliest condition would most likely have said."""
        rival = list(self._interview.posterior)[:2][-1]
        likeliest = np.argsort(-self._interview.belief.model.tables[finding.id][self._rows[rival]], kind="stable")
        if isinstance(value, frozenset):
            return frozenset(str(finding.options[each]) for each in likeliest[: len(value) or 1])
        return finding.options[int(likeliest[0])]


def _opposite(finding: Finding, answer: Answer) -> Value | None:
    """The other of yes and no, the low end of a scale, or none of several values. A category has none."""
    if finding.kind == "binary":
        return not answer.value
    if finding.scale and answer.value != finding.scale[0]:
        return finding.scale[0]
    return frozenset() if finding.kind == "multiple" and answer.value and answer.complete else None


def _weakened(finding: Finding, answer: Answer) -> Answer | None:
    """Half as far up a scale, or else half as far from an even chance of being true."""
    if finding.scale and isinstance(answer.value, int) and answer.value > finding.scale[0] + 1:
        return replace(answer, value=(finding.scale[0] + answer.value) // 2)
    return replace(answer, confidence=(answer.confidence + 0.5) / 2) if answer.confidence > 0.5 else None


def to_ask_again(interview: Interview) -> list[Finding]:
    """What was read with low confidence and is pivotal for the leading condition, widest gap first. Each once."""
    first = {each.finding: place for place, each in reversed(list(enumerate(interview.answers)))}
    repeated = {
        each.finding
        for place, each in enumerate(interview.answers)
        if each.source == "asked" and place > first[each.finding]
    }
    doubtful = {name for name, each in interview.current.items() if each.confidence < LOW_CONFIDENCE} - repeated
    if not doubtful:
        return []
    gaps = Counterfactuals(interview).gaps(interview.verdict.top)
    pivotal = dict.fromkeys(gap.edit.answer.finding for gap in gaps if gap.size >= PIVOTAL)
    return [interview.knowledge.findings[name] for name in pivotal if name in doubtful]
