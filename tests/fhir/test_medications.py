"""The four medication resources: which drug, and whether it is current."""

import pytest

from tests.plan.sites import causes, check, outcome, probe, values
from tests.support.fhir import RXNORM, coded, resource

PLAN = """
value-sets:
  metformin: {codes: {rxnorm: [6809, 861007]}, names: [metformin]}
nodes:
  current: {medications: metformin}
  ever: {medications: metformin, status: any}
  this_year: {medications: metformin, status: any, within: 1 year}
outcome: current
"""
METFORMIN = coded(RXNORM, "861007")
RUNNING = {
    "Request": {"status": "active", "intent": "order", "authoredOn": "2026-01-01"},
    "Statement": {"status": "active", "effectivePeriod": {"start": "2026-01-01"}},
    "Dispense": {"status": "completed", "whenHandedOver": "2026-03-01"},
    "Administration": {"status": "completed", "effectiveDateTime": "2026-03-16T08:00:00Z"},
}
DRUG = {"resourceType": "Medication", "id": "m", "code": METFORMIN}
MIXTURE = {"resourceType": "Medication", "id": "mix", "ingredient": [{"itemCodeableConcept": coded(RXNORM, "6809")}]}


def medication(kind, named=None, **fields):
    return resource(f"Medication{kind}", **RUNNING[kind] | (named or {"medicationCodeableConcept": METFORMIN}) | fields)


@pytest.mark.parametrize("kind", RUNNING)
@pytest.mark.parametrize(
    ("named", "expected"),
    [
        pytest.param({"medicationCodeableConcept": METFORMIN}, "met", id="inline"),
        pytest.param(
            {"medicationReference": {"reference": "#c"}, "contained": [DRUG | {"id": "c"}]}, "met", id="contained"
        ),
        pytest.param({"medicationReference": {"reference": "Medication/m"}}, "met", id="referenced"),
        pytest.param({"medicationReference": {"reference": "Medication/mix"}}, "met", id="ingredient"),
        pytest.param({"medicationCodeableConcept": {"text": "Metformin 500 mg"}}, "met", id="known name"),
        pytest.param({"medicationCodeableConcept": {"text": "Glucophage"}}, "unknown", id="other name"),
        pytest.param({"medicationReference": {"reference": "Medication/lost"}}, "unknown", id="dangling"),
        pytest.param({"medicationCodeableConcept": coded(RXNORM, "1191")}, "not-met", id="another drug"),
    ],
)
def test_every_way_of_naming_the_drug(kind, named, expected):
    assert outcome(check(probe(PLAN), medication(kind, named), DRUG, MIXTURE)) == expected


def test_a_drug_with_only_a_name_makes_an_absence_unmapped():
    [found] = check(probe(PLAN), medication("Request", {"medicationCodeableConcept": {"text": "Glucophage"}}))[
        "results"
    ]
    assert causes(found) == {"unmapped"}


@pytest.mark.parametrize(
    ("kind", "fields", "current", "ever"),
    [
        *[(kind, {"status": "entered-in-error"}, "not-met", "not-met") for kind in RUNNING],
        ("Request", {"status": "stopped"}, "not-met", "met"),
        ("Request", {"status": "completed"}, "not-met", "met"),
        ("Request", {"status": "cancelled"}, "not-met", "not-met"),
        ("Request", {"status": "draft"}, "not-met", "not-met"),
        ("Request", {"doNotPerform": True}, "not-met", "not-met"),
        ("Request", {"authoredOn": "2026-04-01"}, "not-met", "not-met"),
        (
            "Request",
            {"dosageInstruction": [{"timing": {"repeat": {"boundsPeriod": {"end": "2026-02-01"}}}}]},
            "not-met",
            "met",
        ),
        ("Statement", {"status": "not-taken"}, "not-met", "not-met"),
        ("Statement", {"effectivePeriod": {"start": "2025-01-01", "end": "2025-06-01"}}, "not-met", "met"),
        (
            "Statement",
            {"status": "completed", "effectivePeriod": {"start": "2026-01-01", "end": "2026-06-01"}},
            "met",
            "met",
        ),
        ("Dispense", {"whenHandedOver": "2026-01-01"}, "not-met", "met"),
        ("Dispense", {"whenHandedOver": "2026-01-01", "daysSupply": {"value": 90, "unit": "days"}}, "met", "met"),
        ("Dispense", {"status": "declined"}, "not-met", "not-met"),
        ("Administration", {"effectiveDateTime": "2026-03-01"}, "not-met", "met"),
        ("Administration", {"status": "not-done"}, "not-met", "not-met"),
    ],
)
def test_what_current_means(kind, fields, current, ever):
    found = values(check(probe(PLAN), medication(kind, **fields)))
    assert (found["current"], found["ever"]) == (current, ever)


@pytest.mark.parametrize(
    ("period", "expected"),
    [
        pytest.param({"start": "2020-01-01", "end": "2021-01-01"}, "not-met", id="over before it"),
        pytest.param({"start": "2020-01-01", "end": "2026-01-01"}, "met", id="ended in it"),
        pytest.param({"start": "2020-01-01"}, "met", id="still taken"),
    ],
)
def test_a_course_is_in_a_window_that_it_overlaps(period, expected):
    assert values(check(probe(PLAN), medication("Statement", effectivePeriod=period)))["this_year"] == expected


def test_a_tapering_course_is_current_during_its_first_step():
    steps = [("2026-03-10", "2026-03-20"), ("2026-03-21", "2026-03-30")]
    dosages = [{"timing": {"repeat": {"boundsPeriod": {"start": start, "end": end}}}} for start, end in steps]
    assert outcome(check(probe(PLAN), medication("Request", dosageInstruction=dosages))) == "met"
