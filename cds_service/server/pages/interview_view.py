"""What the interview's template needs."""

from typing import Any, NamedTuple

from cds_service.differential.cards import Differential, choices, percent
from cds_service.differential.diagnostician import Diagnostician
from cds_service.differential.dialogue import AGE, SEX, Dialogue, Turn, age_text
from cds_service.differential.knowledge import Finding
from cds_service.server.pages.interview_form import LONGEST, MOST_CHOICES, UNITS
from cds_service.server.pages.interview_state import State


class Asked(NamedTuple):
    finding: str
    text: str
    kind: str
    hint: str | None
    shown: dict[str, str]  # each value, and its words
    rest: dict[str, str]


class Row(NamedTuple):
    """One thing that is known."""

    id: str
    words: str
    origin: str
    removable: bool = True


def view_of(doctor: Diagnostician, state: State) -> dict[str, Any]:
    dialogue = state.dialogue
    found = doctor.differential(dialogue)
    rows = [*_person(dialogue), *reversed(_findings(dialogue, found))]
    age, _, unit = ("" if dialogue.known_age is None else age_text(dialogue.known_age)).partition(" ")
    return {
        "state": state,
        "dialogue": dialogue,
        "found": found,
        "question": _asked(doctor, state, found),
        "why_again": None if state.editing else doctor.why_again(found),
        "noted": _noted(doctor, dialogue.turns[-1], rows) if dialogue.turns else [],
        "rows": rows,
        "edited": next((row for row in rows if row.id == state.editing), None),
        "unused": [words for turn in reversed(dialogue.turns) for words in turn.unused],
        "age": age,
        "units": {each: each.startswith(unit or "years") for each in UNITS},
        "longest": LONGEST,
        "percent": percent,
        "AGE": AGE,
        "SEX": SEX,
    }


def _noted(doctor: Diagnostician, turn: Turn, rows: list[Row]) -> list[str]:
    """What the last turn did."""
    if turn.answers or not turn.replaces:
        return doctor.words_for(turn)
    if finding := doctor.knowledge.findings.get(turn.replaces[0]):
        return [f'"{finding.label}" is removed']
    return [row.words for row in rows if row.id in turn.replaces]


def _asked(doctor: Diagnostician, state: State, found: Differential) -> Asked | None:
    if state.editing in (AGE, SEX):
        return None
    if state.editing:
        finding = doctor.knowledge.findings[state.editing]
        offered = choices(finding)
        return _shortened(finding, dict(reversed(offered.items())) if finding.kind == "binary" else offered, state)
    if not (question := found.question):
        return None
    return _shortened(doctor.knowledge.findings[question.finding], question.choices, state)._replace(text=question.text)


def _shortened(finding: Finding, offered: dict[str, str], state: State) -> Asked:
    """The first few choices, and any that is ticked."""
    first = {*list(offered)[:MOST_CHOICES], *state.ticked}
    shown = {value: words for value, words in offered.items() if value in first}
    rest = {value: words for value, words in offered.items() if value not in first}
    scale, ends = finding.scale, finding.ends
    hint = f"{scale[0]} is {ends[0]}, and {scale[1]} is {ends[1]}" if scale and ends else None
    return Asked(finding.id, finding.question, finding.kind, hint, shown, rest)


def _findings(dialogue: Dialogue, found: Differential) -> list[Row]:
    corrected = {each for turn in dialogue.turns if turn.replaces for each in turn.answers}
    return [
        Row(each.answer.finding, each.words, each.origin or ("corrected" if each.answer in corrected else "chosen"))
        for each in found.findings
    ]


def _person(dialogue: Dialogue) -> list[Row]:
    def row(name: str, label: str, known: str | None, is_given: bool) -> Row:
        if known is None:
            return Row(name, f"{label}: not known", "", removable=False)
        given = "in the chart" if dialogue.patient else "as entered"
        is_corrected = any(name in turn.replaces for turn in dialogue.turns)
        origin = "corrected" if is_corrected else given if is_given else "from the words"
        return Row(name, f"{label}: {known}", origin, removable=False)

    age = None if dialogue.known_age is None else age_text(dialogue.known_age)
    return [row(AGE, "age", age, dialogue.age is not None), row(SEX, "sex", dialogue.known_sex, bool(dialogue.sex))]
