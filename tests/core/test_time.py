"""Partial dates, time zones, windows and the `as_of` moment."""

import pytest

from cds_service import InputError
from tests.plan.sites import check, outcome, probe, values
from tests.support.fhir import egfr, encounter, observation

PLAN = """
nodes:
  egfrs: {observations: egfr}
  last: {compute: latest(egfrs)}
  lately: {observations: egfr, within: 6 months, pick: latest}
outcome: persistent(egfrs < 60 mL/min/1.73m2, 90 days)
"""
CHICAGO = "time-zone: America/Chicago"


@pytest.mark.parametrize(
    ("first", "expected"),
    [
        ("2025-12-16", "met"),
        ("2025-12-17", "unknown"),
        ("2025-11", "met"),
        ("2025-12", "unknown"),
        ("2024", "met"),
        ("2025", "unknown"),
    ],
)
def test_a_partial_date_proves_only_what_all_its_days_would(first, expected):
    assert outcome(check(probe(PLAN), egfr(first, 50), egfr("2026-03-16", 50))) == expected


def test_a_normal_result_of_that_month_may_lie_between_two_low_ones():
    report = check(probe(PLAN), egfr("2025-11-02", 50), egfr("2025-11", 80), egfr("2026-03-16", 50))
    assert outcome(report) != "met"


@pytest.mark.parametrize(
    ("settings", "when", "seen"),
    [
        (None, "2026-03-16T23:59:59Z", True),
        (None, "2026-03-17T00:00:00Z", False),
        (None, "2026-03-17T08:00:00+09:00", True),
        (None, "2026-03-16T20:00:00-05:00", False),
        (CHICAGO, "2026-03-17T04:59:00Z", True),
        (CHICAGO, "2026-03-17T05:00:00Z", False),
        (CHICAGO, "2026-03-16T23:30:00", True),
        (CHICAGO, "2026-03-17", False),
    ],
)
def test_nothing_after_the_end_of_the_sites_day_is_seen(settings, when, seen):
    assert values(check(probe(PLAN, settings), egfr(when, 50)))["last"] == (50 if seen else None)


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        pytest.param("2026-03-02T01:00:00+09:00", "2026-03-01T20:00:00Z", id="two offsets"),
        pytest.param("2025-11-02T01:45:00-05:00", "2025-11-02T01:15:00-06:00", id="the clocks go back"),
    ],
)
def test_the_latest_result_is_the_latest_instant(earlier, later):
    assert values(check(probe(PLAN, CHICAGO), egfr(earlier, 80), egfr(later, 50)))["last"] == 50


@pytest.mark.parametrize(("when", "expected"), [("2025-09-16T00:00:00Z", 50), ("2025-09-15T23:59:00Z", None)])
def test_a_window_holds_its_first_day(when, expected):
    assert values(check(probe(PLAN), egfr(when, 50)))["lately"] == expected


@pytest.mark.parametrize(
    "last",
    [encounter("2150-06-01", "2150-06-03"), observation("8867-4", "2150-06-03", 70, "/min")],
    ids=["visit", "pulse"],
)
def test_latest_is_the_last_encounter_or_observation_of_any_kind(last):
    report = check(probe(PLAN), egfr("2149-01-01", 50), last, as_of="latest")
    assert (report["as_of"][:10], values(report)["last"], values(report)["lately"]) == ("2150-06-03", 50, None)


@pytest.mark.parametrize("as_of", ["yesterday", "2026-02-30", "16/03/2026", ""])
def test_a_bad_as_of_is_refused(as_of):
    with pytest.raises(InputError, match="as-of"):
        check(probe(PLAN), as_of=as_of)
