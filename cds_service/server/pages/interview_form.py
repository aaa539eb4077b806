"""What each button of the interview does."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from cds_service.differential.answers import Answer
from cds_service.differential.diagnostician import Diagnostician
from cds_service.differential.dialogue import AGE, SEX, Dialogue, Turn
from cds_service.errors import InputError, UnreachableError
from cds_service.server.pages.interview_state import State

LONGEST = 4500  # characters in one story or reply
MOST_CHOICES = 12  # that a question shows
UNITS = {"years": 1, "months": 12, "weeks": 365.25 / 7, "days": 365.25}  # how many make a year

_MOST_TURNS = 200
_OLDEST = 120


class InterviewForm(BaseModel):
    state: str = ""  # empty on the first page
    do: Literal["choose", "say", "none", "skip", "undo", "cancel", "save"] = "choose"
    finding: str = ""  # the one that the page asked
    words: Annotated[str, Field(max_length=4 * LONGEST)] = ""  # a line break is sent as two, and an undo adds words
    choice: str = ""
    ticked: list[str] = []
    change: str = ""  # a finding, AGE or SEX
    remove: str = ""
    age: str = ""
    unit: Literal["years", "months", "weeks", "days"] = "years"
    sex: Literal["", "female", "male"] = ""

    @property
    def picked(self) -> tuple[str, ...]:
        return tuple(filter(None, self.ticked))

    def years(self) -> float | None:
        if not self.age.strip():
            return None
        with suppress(ValueError):
            if 0 <= (years := float(self.age) / UNITS[self.unit]) <= _OLDEST:
                return years
        raise InputError(f"Give the age as a number, up to {_OLDEST} years.")


def after(doctor: Diagnostician, state: State, sent: InterviewForm) -> State:
    """The next page. Words stay in the field until they are read, and a problem changes nothing."""
    dialogue = state.dialogue
    try:
        if not dialogue.has_begun and not dialogue.patient:
            dialogue = replace(dialogue, sex=sent.sex or None)
            dialogue = replace(dialogue, age=sent.years())
        if sent.change:
            return _editing(doctor, dialogue, sent)
        if sent.do == "cancel":
            return State(dialogue, sent.words)
        if sent.do == "undo":
            return _undone(state, sent.words)
        if len(dialogue.turns) >= _MOST_TURNS:
            raise InputError(f"An interview takes {_MOST_TURNS} answers at most.")
        turn = _turn(doctor, dialogue, state.editing, sent)
        return State(dialogue.then(turn), "" if turn.words else sent.words)
    except (InputError, UnreachableError) as error:
        status = 400 if isinstance(error, InputError) else 503
        return State(dialogue, sent.words, False, sent.picked, state.editing, str(error), status)


def _editing(doctor: Diagnostician, dialogue: Dialogue, sent: InterviewForm) -> State:
    known = doctor.interview(dialogue).current.get(sent.change)
    if not known and sent.change not in (AGE, SEX):
        raise InputError("That is not among what is known.")
    ticked = sorted(known.value) if known and isinstance(known.value, frozenset) else ()
    return State(dialogue, sent.words, ticked=tuple(ticked), editing=sent.change)


def _undone(state: State, typed: str) -> State:
    """The undone words go before what was typed since, but in place of what the last undo put back."""
    if state.restored and typed.split() == state.words.split():
        typed = ""
    undone = "".join(turn.words for turn in state.dialogue.turns[-1:])
    return State(state.dialogue.undone(), f"{undone} {typed}".strip(), restored=not typed.strip())


def _turn(doctor: Diagnostician, dialogue: Dialogue, editing: str, sent: InterviewForm) -> Turn:
    if sent.remove:
        return Turn((), replaces=_with_follow_ups(doctor, sent.remove))
    if editing == AGE:
        return Turn((), age=sent.years(), replaces=(AGE,))
    if editing == SEX:
        return Turn((), sex=sent.sex or None, replaces=(SEX,))
    turn = _reply(doctor, sent, dialogue.known_age)
    was = doctor.interview(dialogue).current.get(editing)
    return _correction(doctor, turn, was) if was else turn


def _reply(doctor: Diagnostician, sent: InterviewForm, age: float | None) -> Turn:
    if sent.do != "say":
        return doctor.chosen(sent.finding, {"choose": [sent.choice], "none": [], "skip": None}[sent.do])
    words = sent.words.replace("\r\n", "\n").strip()
    if not sent.picked:
        return doctor.heard(words, sent.finding or None, age)
    [ticked] = doctor.chosen(sent.finding, sent.picked).answers
    if len(doctor.knowledge.finding(sent.finding).options) > MOST_CHOICES and isinstance(ticked.value, frozenset):
        ticked = replace(ticked, complete=False)  # what was not shown is not denied
    if not words:
        return Turn((ticked,))
    if not isinstance(ticked.value, frozenset):
        raise InputError("Answer in words or from the list, not both.")
    turn = doctor.heard(words, sent.finding, age)
    for each in turn.answers:
        if each.finding == ticked.finding and isinstance(each.value, frozenset):
            ticked = replace(ticked, value=frozenset(sent.picked) | each.value, evidence=each.evidence)
    others = (each for each in turn.answers if each.finding != ticked.finding)
    return turn._replace(answers=(*others, ticked))


def _correction(doctor: Diagnostician, turn: Turn, was: Answer) -> Turn:
    """It uses up no question. Unless the finding is still present, its follow-ups go too."""
    values = [each.value for each in turn.answers if each.finding == was.finding]
    if not values:
        return turn
    if was.source != "asked":
        turn = turn._replace(answers=tuple(replace(each, source="story") for each in turn.answers))
    return turn._replace(replaces=(was.finding,) if values[-1] else _with_follow_ups(doctor, was.finding))


def _with_follow_ups(doctor: Diagnostician, name: str) -> tuple[str, ...]:
    parent = doctor.knowledge.finding(name).id
    return parent, *(each.id for each in doctor.knowledge.findings.values() if each.parent == parent)
