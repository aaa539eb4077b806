"""The interview's state, edits, view and download, from turns that are made by hand."""

import time
from datetime import UTC, datetime

import pytest

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.core.evidence import Evidence
from cds_service.differential.answers import Answer
from cds_service.differential.diagnostician import Diagnostician
from cds_service.differential.dialogue import AGE, Dialogue, Turn
from cds_service.server.pages.interview_form import InterviewForm, after
from cds_service.server.pages.interview_state import Envelope, State
from cds_service.server.pages.interview_view import view_of
from cds_service.server.pages.questionnaire import questionnaire_response
from cds_service.server.pages.render import render
from tests.differential_service.test_page import BASE, models_loaded_once  # noqa: F401
from tests.pages.served import HOSTILE

IN_PAIN = Dialogue(turns=(Turn((Answer("pain", True, source="story"), Answer("strength", 2, source="story"))),))


@pytest.fixture(scope="module")
def doctor():
    return Diagnostician(DecisionService(Site()), BASE)


def pressed(doctor, dialogue, *forms):
    state = State(dialogue)
    for form in forms:
        state = after(doctor, state, InterviewForm(**form))
    assert not state.problem
    return state.dialogue


def page_of(doctor, dialogue):
    return render("interview.html", sealed="", link="", **view_of(doctor, State(dialogue)))


@pytest.mark.parametrize(
    ("age", "words"), [(34.9, "34"), (1.5, "18 months"), (0.5, "6 months"), (0.06, "3 weeks"), (0.003, "1 day")]
)
def test_an_infants_age_is_not_given_in_years(age, words):
    assert Dialogue(age, "male").who == f"male, aged {words}"


def test_a_stated_age_yields_to_a_given_one_and_both_to_a_correction():
    stated, corrected = Turn((), age=40), Turn((), age=50, replaces=(AGE,))
    assert Dialogue(turns=(Turn((), age=20), stated, Turn(()))).known_age == 40
    assert Dialogue(30, turns=(stated,)).known_age == 30
    assert Dialogue(30, turns=(corrected, stated)).known_age == 50
    assert Dialogue(30, turns=(Turn((), replaces=(AGE,)),)).known_age is None


def test_a_dialogue_that_was_stored_with_two_fields_to_a_turn_is_read():
    stored = Dialogue().to_json() | {"turns": [[[{"finding": "fever", "value": True, "evidence": []}], "hot"]]}
    assert Dialogue.from_json(stored).turns == (Turn((Answer("fever", True),), "hot"),)


def test_a_state_comes_back_whole_until_it_expires(monkeypatch):
    site = Answer("site", frozenset({"hip"}), 0.8, evidence=(Evidence("", "words", quote="hip"),), complete=False)
    turn = Turn((site,), "my hip, ha", "my hip, ha", ("ha",), 0.5, "male", ("site",))
    state, envelope = State(Dialogue(34, turns=(turn,)), "more", True, ("hip",), "site"), Envelope("k" * 43)
    sealed = envelope.seal(state)
    assert envelope.open(sealed, Dialogue(), 60) == state
    later = time.time() + 120
    monkeypatch.setattr(time, "time", lambda: later)
    assert envelope.open(sealed, Dialogue(), 60) is None


@pytest.mark.parametrize(
    ("forms", "left"),
    [
        ([{"remove": "pain"}], {}),
        ([{"change": "pain"}, {"finding": "pain", "choice": "no"}], {"pain": False}),
        ([{"change": "pain"}, {"finding": "pain", "choice": "yes"}], {"pain": True, "strength": 2}),
        ([{"change": "strength"}, {"finding": "strength", "choice": "0"}], {"pain": True, "strength": 0}),
    ],
)
def test_follow_ups_go_with_their_finding_and_an_edit_uses_up_no_question(doctor, forms, left):
    interview = doctor.interview(pressed(doctor, IN_PAIN, *forms))
    assert ({name: each.value for name, each in interview.current.items()}, interview.questions) == (left, 0)


def test_a_long_question_shows_a_dozen_choices_and_denies_none_that_it_hides(doctor):
    others = [Answer(name, None) for name in doctor.knowledge.findings if name not in ("pain", "site")]
    dialogue = Dialogue(turns=(Turn((*others, Answer("pain", True))),))
    page = page_of(doctor, dialogue)
    assert (page.count('type="checkbox"'), "other answer in words" in page, "<select" in page) == (12, True, False)
    assert not pressed(doctor, dialogue, {"finding": "site", "do": "say", "ticked": ["hip"]}).told[-1].complete


def test_words_that_were_not_used_are_shown_as_text(doctor):
    page = page_of(doctor, Dialogue(turns=(Turn((), unused=("The bus was late", HOSTILE)),)))
    assert "The bus was late" in page.partition("Words that were not used")[2]
    assert ("&lt;script&gt;" in page, "<script>" in page) == (True, False)


@pytest.mark.parametrize(
    ("value", "confidence", "saved"),
    [(None, 1, None), (None, 0.8, None), (True, 0.25, None), (True, 0.5, None), (False, 0.5, None), (True, 0.65, True)],
)
def test_not_sure_is_saved_as_not_known(doctor, value, confidence, saved):
    dialogue = Dialogue(turns=(Turn((Answer("fever", value, confidence),)),))
    [item] = questionnaire_response(dialogue, doctor.interview(dialogue), datetime.now(UTC))["item"]
    [answer] = item["answer"]
    assert answer.get("valueBoolean") is saved
    assert [each.get("valueCode") for each in answer["extension"]] == [None if saved else "asked-unknown"]
