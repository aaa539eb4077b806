"""An interview's inputs, from the chart and each turn. It round-trips through JSON."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

from msgspec import structs

from cds_service.core.evidence import Cause, Evidence, MissingData, RestrictedText
from cds_service.differential.answers import Answer
from cds_service.fhir.payload import Json

T = TypeVar("T")

AGE, SEX = "patient.age", "patient.sex"  # they have a dot, which a finding's id cannot


class Turn(NamedTuple):
    """One story, reply or edit. It can answer several findings, and is undone whole."""

    answers: tuple[Answer, ...]
    story: str | None = None  # its words, if nothing was asked
    words: str = ""  # all that was typed
    unused: tuple[str, ...] = ()  # stretches of the text that were not used
    age: float | None = None  # as the words state it
    sex: str | None = None
    replaces: tuple[str, ...] = ()  # of an edit: the findings, AGE or SEX of which nothing earlier counts


@dataclass(frozen=True)
class Dialogue:
    age: float | None = None  # given outright, or by the chart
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
    def answers(self) -> tuple[Answer, ...]:
        """The chart's and the told ones, in order, less those that a later edit removed or replaced."""
        answers = self.charted
        for turn in self.turns:
            answers = (*(each for each in answers if each.finding not in turn.replaces), *turn.answers)
        return answers

    @property
    def known_age(self) -> float | None:
        """As last corrected, or else as given outright, or else the latest that a turn states."""
        return _settled(self.age, [(turn.age, AGE in turn.replaces) for turn in self.turns])

    @property
    def known_sex(self) -> str | None:
        return _settled(self.sex, [(turn.sex, SEX in turn.replaces) for turn in self.turns])

    @property
    def unused(self) -> list[str]:
        return [words for turn in self.turns for words in turn.unused]

    @property
    def has_begun(self) -> bool:
        return bool(self.turns or self.complaint)

    @property
    def who(self) -> str:
        age = "age not known" if self.known_age is None else f"aged {age_text(self.known_age)}"
        return ", ".join(filter(None, [self.patient, self.known_sex or "sex not known", age]))

    @property
    def heading(self) -> Json:
        age = int(years) if (years := self.known_age) is not None and years == int(years) else years
        return {"patient": self.patient, "age": age, "sex": self.known_sex, "complaint": self.complaint}

    def then(self, turn: Turn) -> "Dialogue":
        return replace(self, turns=(*self.turns, turn))

    def undone(self) -> "Dialogue":
        return replace(self, turns=self.turns[:-1])

    def to_json(self) -> Json:
        return vars(self) | {
            "charted": [_written(each) for each in self.charted],
            "unseen": [[gap.cause.value, gap.what] for gap in self.unseen],
            "turns": [[[_written(each) for each in turn.answers], *turn[1:]] for turn in self.turns],
        }

    @classmethod
    def from_json(cls, stored: Json) -> "Dialogue":
        return cls(
            **{name: stored[name] for name in ("age", "sex", "patient", "complaint")},
            charted=tuple(map(_answer, stored["charted"])),
            unseen=tuple(MissingData(Cause(cause), what) for cause, what in stored["unseen"]),
            turns=tuple(_turn(*each) for each in stored["turns"]),
        )


def age_text(years: float) -> str:
    """Whole years from the age of two, and before that months, weeks or days."""
    if years >= 2:
        return str(int(years))
    days = round(years * 365.25)
    if days >= 60:
        return f"{int(years * 12 + 0.05)} months"
    return f"{days // 7} weeks" if days >= 14 else f"{days} day{'s' * (days != 1)}"


def _settled(given: T | None, stated: Iterable[tuple[T | None, bool]]) -> T | None:
    """Each value comes with whether it is a correction. A remark in passing overrides only another remark."""
    firm, remarked = given, None
    for value, corrects in stated:
        if corrects:
            firm, remarked = value, None
        elif value is not None:
            remarked = value
    return remarked if firm is None else firm


def _turn(answers: list[Json], *rest: Any) -> Turn:
    """Fields that were not stored have their defaults."""
    fields: list[Any] = [tuple(each) if isinstance(each, list) else each for each in rest]
    return Turn(tuple(map(_answer, answers)), *fields)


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
