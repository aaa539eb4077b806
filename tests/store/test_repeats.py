"""A card is not shown to one user for ever, and comes back when there is news."""

from datetime import timedelta

import pytest
from sqlalchemy import update

from cds_service.app.hook_call import HookContext
from cds_service.operations import recording
from cds_service.store import tables
from cds_service.store.database import now
from cds_service.store.serialization import content_hash
from tests.support.fhir import acr, egfr
from tests.support.hooks import EXTENSION, declining, healthy


class Clock:
    """Each call comes `step` after the last."""

    def __init__(self):
        self.at, self.step = now(), timedelta(minutes=10)

    def context(self, **fields):
        self.at += self.step
        return HookContext(**fields)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(recording, "now", lambda: clock.at)
    monkeypatch.setattr("cds_service.server.hook_request.HookContext", clock.context)
    return clock


@pytest.fixture
def ward(small):
    with small.serving(repeats={"showings": 2, "quiet-days": 10}):
        yield small


def shown(ward, times=1, chart=None, **call):
    return [len(ward.cards(chart or declining(), **call)) for _ in range(times)]


def test_repeats_are_limited_by_patient_plan_and_user_without_any_feedback(hospital):
    with hospital.serving(repeats={"showings": 2}):
        assert shown(hospital, 3) == [1, 1, 0]
        withheld = hospital.call(declining()).json()["extension"][EXTENSION]["withheld"]
        assert withheld == [{"plan": "ckd-rapid-decline", "rule": "refer"}]
        assert shown(hospital, user="Practitioner/2") == shown(hospital, service="ckd-by-labs") == [1]
        assert shown(hospital, fhirServer="https://another.example/fhir") == [1]  # whose Patient/p is someone else
    fired = [each["shown"] for each in hospital.rows("decisions") if each["plan"] == "ckd-rapid-decline"]
    assert sorted(fired) == [False, False, True, True, True, True]


def test_a_new_stage_brings_the_card_back_and_a_new_result_does_not(ward):
    earlier = [each for each in declining() if each.get("valueQuantity", {}).get("value") != 24]
    assert shown(ward, 3) == [1, 1, 0]
    assert shown(ward, chart=[*earlier, egfr("2026-03-09", 22)]) == [0]  # still G4
    assert shown(ward, chart=[*earlier, egfr("2026-03-09", 14)]) == [1]  # G5


def then(*values):
    """The declining patient, with a further eGFR on each following day."""
    return [*declining(), *(egfr(f"2026-03-{day}", value) for day, value in enumerate(values, 10))]


@pytest.mark.parametrize(("value", "again"), [(15, [1, 1, 0]), (19, [1, 1, 0]), (23, [0, 0, 0]), (26, [0, 0, 0])])
def test_a_fall_of_a_fifth_is_news_within_one_stage(ward, value, again):
    assert shown(ward, 3) + shown(ward, 3, then(value)) == [1, 1, 0, *again]


def test_small_steps_add_up_from_the_last_showing(ward):
    shown(ward, 2)
    assert [shown(ward, chart=then(*values)) for values in ([22], [22, 20], [22, 20, 18])] == [[0], [0], [1]]


@pytest.mark.parametrize(("value", "again"), [(600, 0), (900, 1)])
def test_albuminuria_is_news_when_it_doubles(ward, value, again):
    assert shown(ward, 2) + shown(ward, chart=[*declining(), acr("2026-03-12", value)]) == [1, 1, again]


@pytest.mark.parametrize("better", [egfr("2026-03-12", 50), acr("2026-03-12", 100), acr("2026-03-12", 10)])
def test_a_better_category_is_no_news(ward, better):
    assert shown(ward, 2, service="ckd-by-labs") == [1, 1]
    answer = ward.call([*declining(), better], "ckd-by-labs").json()
    assert answer["extension"][EXTENSION]["withheld"] == [{"plan": "ckd-by-labs", "rule": "unrecorded"}]


def test_a_worse_category_is_news_after_however_small_a_step(ward):
    assert shown(ward, 3, then(15.5)) + shown(ward, 1, then(15.5, 14.9)) == [1, 1, 0, 1]


def test_an_overridden_card_returns_when_the_patient_gets_worse(ward):
    ward.feedback(ward.cards(declining())[0], reason="already-done").raise_for_status()
    assert shown(ward, chart=then(23)) + shown(ward, chart=then(23, 15)) == [0, 1]


def forget_the_numbers(hospital):
    """As the first release kept it."""
    with hospital.database.writing() as connection:
        connection.execute(update(tables.repeats).values(stage=content_hash(["met", None, "warning", ["G4"]])))


def test_history_without_numbers_still_counts_and_gains_them(hospital):
    with hospital.serving(repeats={"showings": 2}):
        shown(hospital, 2)
        forget_the_numbers(hospital)
        assert shown(hospital, 2) + shown(hospital, chart=then(15)) == [0, 0, 1]


def test_history_without_numbers_does_not_hide_a_result_that_came_since(ward, clock):
    clock.at = clock.at.replace(2026, 3, 9)
    clock.step = timedelta(minutes=2)
    shown(ward, 2)
    forget_the_numbers(ward)
    assert shown(ward, chart=then(24, 15)) == [1]


def test_one_opening_of_a_chart_counts_once_whatever_it_calls(ward, clock):
    clock.step, openings = timedelta(seconds=5), []
    for _ in range(3):
        clock.at += timedelta(minutes=5)
        ward.call(declining(), "guidelines")
        openings.append(shown(ward, 3))
    assert openings == [[1, 1, 1], [1, 1, 1], [0, 0, 0]]


def test_calls_that_never_pause_are_not_one_endless_opening(ward, clock):
    clock.step = timedelta(seconds=40)
    assert shown(ward, 5) == [1, 1, 1, 1, 0]


def test_the_card_returns_after_the_quiet_time(ward, clock):
    assert shown(ward, 3) == [1, 1, 0]
    for days, expected in ((9, [0]), (2, [1, 1, 0])):
        clock.at += timedelta(days=days)
        assert shown(ward, len(expected)) == expected


def test_a_finding_that_went_and_came_back_is_news(ward):
    assert shown(ward, 3) + shown(ward, chart=healthy()) + shown(ward) == [1, 1, 0, 0, 1]


def test_a_retry_of_one_call_counts_once(ward):
    assert shown(ward, 4, instance="same") + shown(ward, 2) == [1, 1, 1, 1, 1, 0]


@pytest.mark.parametrize(("reason", "again"), [("already-done", 0), (None, 0), ("later", 1)])
def test_an_override_silences_the_card_for_that_user_unless_it_says_later(ward, reason, again):
    [card] = ward.cards(declining())
    ward.feedback(card, reason=reason).raise_for_status()
    assert shown(ward) + shown(ward, user="Practitioner/2") == [again, 1]


def test_a_notice_that_the_check_was_incomplete_is_never_held_back(ward):
    only_the_patient = {"patient": declining()[0]}
    assert shown(ward, 4, prefetch=only_the_patient) == [1, 1, 1, 1]
