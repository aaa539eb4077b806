"""Sentences for generated notes, with their readings, so that no model is needed."""

import re
from dataclasses import dataclass

from cds_service.reader.types import Amount, Question, Reading, Statement, Status


@dataclass(frozen=True)
class Sentence:
    finding: str
    present: bool = True
    amount: Amount | None = None

    def __str__(self) -> str:
        if self.amount:
            return f"The patient has {self.finding} of {self.amount.value} {self.amount.unit}".strip() + "."
        return f"The patient has {'' if self.present else 'no '}{self.finding}."

    def reading(self, question: Question) -> Reading:
        """It answers every question whose finding it names."""
        names = (question.finding, *question.also)
        if not any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", self.finding, re.IGNORECASE) for name in names):
            return ()
        status, text = Status.PRESENT if self.present else Status.ABSENT, str(self)
        return (Statement(status, 1.0, text, 0, len(text), amount=self.amount),)


_SENTENCE = re.compile(r"The patient has (?P<no>no )?(?P<finding>[^.]+?)(?: of (?P<value>\d[\d.]*) ?(?P<unit>\S*))?\.")


def parse(text: str) -> Sentence | None:
    if not (found := _SENTENCE.fullmatch(text)):
        return None
    amount = Amount(found["value"], found["unit"]) if found["value"] else None
    return Sentence(found["finding"], not found["no"], amount)
