"""The functions that link records, on what the plans' own examples cannot state."""

from datetime import UTC

import pytest

from cds_service.core.analytes import WEIGHT, Analyte
from cds_service.core.evidence import Cause, Evidence, MissingData
from cds_service.core.interval import Interval
from cds_service.core.time import Duration, parse_when
from cds_service.core.values import Number, Records, Series, Timeline, Truth
from tests.support.language import function

UNREAD = (MissingData(Cause.UNREAD, "a note"),)
UNMEASURED = (MissingData(Cause.UNMEASURED, "a weight"),)
FORTNIGHT = Duration(14, "day")


def day(number):
    return parse_when(f"2026-03-{number:02}", UTC)


def entry(reference, number, start=None, end=None, holds=True):
    return Truth(holds, (Evidence(reference, "Event", start=start, end=end),), () if holds else UNMEASURED, day(number))


def records(*entries, missing=()):
    verdict = function("at_least")("1", *entries) if entries else Truth(None, missing=missing or UNMEASURED)
    return Records(entries, UNMEASURED, missing, verdict=verdict)


def kilograms(value, missing=()):
    return Number(
        WEIGHT, value and Interval(value, value), (Evidence(f"Observation/{value}", "Weight"),), missing, day(1)
    )


def test_an_event_is_treated_by_a_drug_nearby_or_in_its_own_note():
    events = records(entry("Condition/1", 1), entry("DocumentReference/2", 20), entry("Condition/3", 30))
    undated = Records((), UNMEASURED, verdict=entry("DocumentReference/2", 20))
    result = function("treated")(events, FORTNIGHT, records(entry("MedicationRequest/4", 3)), undated)
    assert [each.holds for each in result.items] == [True, True, None]


def test_an_unread_note_is_why_an_event_may_have_been_treated():
    [event] = function("treated")(records(entry("Condition/1", 1)), FORTNIGHT, records(missing=UNREAD)).items
    assert event.missing == UNREAD


@pytest.mark.parametrize(("start", "missing", "holds"), [(0, (), True), (20, (), False), (20, UNREAD, None)])
def test_same_sentence(start, missing, holds):
    other = records(entry("DocumentReference/1", 1, start, start + 20), missing=missing)
    assert function("same_sentence")(entry("DocumentReference/1", 1, 0, 20), other).holds is holds


def test_later_leaves_out_the_day_itself():
    reviews = records(entry("Procedure/1", 5), entry("Procedure/2", 6))
    assert function("later")(reviews, records(entry("Encounter/3", 5))).items == reviews.items[1:]


def test_a_supply_counts_once_and_not_in_hospital():
    drugs = records(
        entry("MedicationRequest/1", 1),
        entry("MedicationDispense/2", 2),
        entry("MedicationStatement/3", 5),
        entry("MedicationDispense/4", 10),
        entry("MedicationDispense/5", 20),
        entry("MedicationDispense/6", 20),
    )
    supplies = function("supplies")(drugs, records(entry("Encounter/7", 10)))
    assert [each.at.last_day for each in supplies.items] == [day(2).last_day, day(20).last_day]


def test_a_doubtful_supply_stays_doubtful():
    drugs = records(entry("MedicationDispense/1", 1), *(entry("MedicationRequest/2", n, holds=None) for n in (1, 9)))
    assert [each.holds for each in function("supplies")(drugs, Timeline((), UNMEASURED)).items].count(None) == 1


def test_a_failure_is_never_passed_over():
    assert function("either")(kilograms(None, UNMEASURED), kilograms(60)).interval == Interval(60, 60)
    assert function("either")(kilograms(None, UNREAD), kilograms(60)).missing == UNREAD
    assert function("largest")(kilograms(None, UNMEASURED), kilograms(60), kilograms(50)).interval == Interval(60, 60)
    doubtful = function("largest")(kilograms(None, UNREAD), kilograms(60))
    assert (doubtful.interval.compare(">", 59), doubtful.interval.compare(">", 61), doubtful.missing) == (
        True,
        None,
        UNREAD,
    )


@pytest.mark.parametrize(("lost", "share"), [(8, 10), (72, None)])
def test_a_stated_loss_is_a_share_of_the_weight_before_it(lost, share):
    amounts, shares = Series(WEIGHT, (kilograms(lost),), UNMEASURED), Series(Analyte("loss", "%"), (), UNMEASURED)
    [loss] = function("stated_losses")(amounts, shares, kilograms(72), FORTNIGHT).items
    assert loss.interval == (share and pytest.approx(Interval(share, share)))
