"""An interview's inputs, from the chart and each turn. It round-trips through JSON."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from msgspec import structs

from cds_service.core.evidence import Cause, Evidence, MissingData, RestrictedText
from cds_service.differential.answers import Answer
from cds_service.fhir.payload import Json


class Turn(NamedTuple):
    """One story or reply. It can answer several findings, and is undone whole."""

    answers: tuple[Answer, ...]
    story: str | None = None  # its words, if nothing was asked


@dataclass(frozen=True)
class Dialogue:
    age: float | None = None
    sex: str | None = None
    patient: str | None = None
    complaint: str | None = None  # the chart's current one
    charted: tuple[Answer, ...] = ()
    unseen: tuple[MissingData, ...] = ()  # what could not be fetched or read
    turns: tuple[Turn, ...] = ()

    @property
    def told(self) -> tuple[Answer, ...]:
        return tuple(answer for turn in self.turns for answer in turn.answers)

    @property
    def has_begun(self) -> bool:
        return bool(self.turns or self.complaint)

    @property
    def who(self) -> str:
        age = "age not known" if self.age is None else f"aged {int(self.age)}"
        return ", ".join(filter(None, [self.patient, self.sex or "sex not known", age]))

    @property
    def heading(self) -> Json:
        return {"patient": self.patient, "age": self.age, "sex": self.sex, "complaint": self.complaint}

    def then(self, turn: Turn) -> "Dialogue":
        return replace(self, turns=(*self.turns, turn))

    def undone(self) -> "Dialogue":
        return replace(self, turns=self.turns[:-1])

    def to_json(self) -> Json:
        return vars(self) | {
            "charted": [_written(each) for each in self.charted],
            "unseen": [[gap.cause.value, gap.what] for gap in self.unseen],
            "turns": [[[_written(each) for each in turn.answers], turn.story] for turn in self.turns],
        }

    @classmethod
    def from_json(cls, stored: Json) -> "Dialogue":
        return cls(
            **{name: stored[name] for name in ("age", "sex", "patient", "complaint")},
            charted=tuple(map(_answer, stored["charted"])),
            unseen=tuple(MissingData(Cause(cause), what) for cause, what in stored["unseen"]),
            turns=tuple(Turn(tuple(map(_answer, answers)), story) for answers, story in stored["turns"]),
        )


def _written(answer: Answer) -> Json:
    value = sorted(answer.value) if isinstance(answer.value, frozenset) else answer.value
    evidence = [each.to_json() for each in answer.evidence]
    return vars(answer) | {"value": value, "evidence": evidence}


def _answer(stored: Json) -> Answer:
    value = frozenset(stored["value"]) if isinstance(stored["value"], list) else stored["value"]
    evidence = (Evidence(**each) for each in stored["evidence"])
    guarded = tuple(
        structs.replace(each, withheld=each.withheld and RestrictedText.of(each.withheld)) for each in evidence
    )
    return replace(Answer(**stored), value=value, evidence=guarded)
