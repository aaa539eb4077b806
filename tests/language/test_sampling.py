"""Whether a result can be relied on: how its sample was taken, and whether another bears it out."""

from datetime import UTC, datetime, timedelta

import pytest

from cds_service.core.analytes import ANALYTES
from cds_service.core.evidence import Cause, Evidence, MissingData
from cds_service.core.interval import Interval
from cds_service.core.time import Duration, When
from cds_service.core.values import Number, Records, Series, Timeline, Truth
from tests.support.language import function

NOW = datetime(2026, 1, 15, 12, tzinfo=UTC)
GLUCOSE = ANALYTES["glucose"]
SILENCE = (MissingData(Cause.UNMEASURED, "nothing", (Evidence("Patient/1", "Search"),)),)
UNREAD = (MissingData(Cause.UNREAD, "a note"),)
WEEK = Duration(7, "day")


def on(day):
    moment = NOW + timedelta(days=day)
    return When(moment, moment, moment.isoformat())


def entry(day, holds=True, quote=None):
    evidence = (Evidence(f"Observation/{day}", "Test", quote=quote),)
    return Truth(holds, evidence, UNREAD if holds is None else (), on(day))


def timeline(*entries, missing=()):
    return Timeline(entries, SILENCE, missing)


def series(*days):
    """Each result's value is its day."""
    return Series(GLUCOSE, tuple(Number(GLUCOSE, Interval(d, d), entry(d).evidence, at=on(d)) for d in days), SILENCE)


def kept(results):
    return [each.interval and each.interval.low for each in results.items]


@pytest.mark.parametrize(
    ("quote", "hours"),
    [
        ("Fasted for only five hours", "5"),
        ("Fasting duration: 7.5 h", "7.5"),
        ("Glucose 128 after a 5-hour fast", "5"),
        ("Fasted 6-10 hrs", "6 to 10"),
        ("Last ate 3 hours before the draw", "3"),
        ("Fasted less than 8 hours", "0 to 7.9"),
        ("Did not fast for 8 hours", "0 to 7.9"),
        ("Non-fasting sample", "0"),
        ("Fasting, 2 hour glucose pending", None),
        ("If fasting, 70-100 is normal", None),
    ],
)
def test_the_length_of_a_fast_comes_from_the_quote(quote, hours):
    lengths = function("hours_fasted")(timeline(entry(0, quote=quote)))
    assert [str(each.interval) for each in lengths.items] == ([hours] if hours else [])


@pytest.mark.parametrize(
    ("quote", "holds", "short"),
    [("Preparation done", True, False), ("Inadequate preparation", True, True), ("Preparation: nil", False, True)],
)
def test_a_preparation_falls_short(quote, holds, short):
    assert function("fell_short")(timeline(entry(0, holds, quote))).items[0].holds is short


def test_a_remark_is_about_the_last_result_before_it():
    results, remarks = series(1, 3, 6), timeline(entry(5), entry(14), entry(6, False))
    assert kept(function("spoken_of")(results, remarks, WEEK)) == [3]
    assert kept(function("not_spoken_of")(results, remarks, WEEK)) == [1, 6]


def test_a_lag_in_hours_tells_one_day_s_samples_apart():
    assert kept(function("spoken_of")(series(0, 0.25), timeline(entry(0)), Duration(1, "hour"))) == [0]


def test_unread_notes_put_results_in_doubt_but_are_not_wanted_without_any():
    unread = timeline(missing=UNREAD)
    for sift in map(function, ["spoken_of", "not_spoken_of", "clear_of"]):
        assert sift(series(1), unread, WEEK).missing == UNREAD
        assert sift(series(), unread, WEEK) == series()


def test_results_near_an_event():
    assert kept(function("clear_of")(series(0, 7, 8, 30), timeline(entry(0), entry(30, None)), WEEK)) == [8, None]
    assert kept(function("beside")(series(0, 7, 8), entry(0), WEEK)) == [0, 7]


@pytest.mark.parametrize(("holds", "left"), [(True, [1]), (False, []), (None, [None])])
def test_provided(holds, left):
    assert kept(function("provided")(series(1), entry(0, holds))) == left


def test_what_is_told_as_past_takes_the_date_of_its_note():
    said = Truth(True, (Evidence("DocumentReference/1", "Fasting", on(-3).text),))
    [found] = function("stated")(Records((), SILENCE, verdict=said)).items
    assert found.at == on(-3)


@pytest.mark.parametrize(
    ("first", "second", "holds"),
    [
        ([entry(0)], [entry(0)], True),
        ([entry(0), entry(1), entry(2, False)], [], True),
        ([entry(0), entry(0.1)], [], False),
        ([entry(0), entry(1, False)], [entry(2)], False),
        ([entry(0)], [entry(1, None)], None),
        ([entry(0), entry(1, None), entry(2)], [], None),
        ([entry(0, None)], [], False),
        ([], [], False),
    ],
)
def test_two_results_that_stand_together_corroborate(first, second, holds):
    assert function("corroborated")(timeline(*first), timeline(*second)).holds is holds
