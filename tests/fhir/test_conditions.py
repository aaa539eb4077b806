"""When a diagnosis began, and whether it still holds. The patient was born on 1 July 1965; today is 16 March 2026."""

import pytest

from tests.plan.sites import CKD, HAEMODIALYSIS, check, listed, probe, reference, values
from tests.support.fhir import RXNORM, SNOMED, coded, condition, encounter, observation, patient, resource

PLAN = """
include: [exclusions, kidney]
value-sets:
  penicillin: {codes: {rxnorm: [7980]}}
nodes:
  ckd: {conditions: chronic-kidney-disease}
  ever: {conditions: chronic-kidney-disease, status: any}
  new: {conditions: chronic-kidney-disease, within: 6 months}
  dialysed: {procedures: dialysis}
  allergic: {allergies: penicillin}
  on_dialysis: {aggregate: dialysis}
  expecting: {aggregate: pregnant}
outcome: ckd
"""
OF_A_VISIT = {"category": [{"coding": [{"code": "encounter-diagnosis"}]}]}
MODIFIED = {"modifierExtension": [{"url": "urn:local", "valueBoolean": True}]}


def found(*resources, **options):
    return values(check(probe(PLAN), *resources, **options))


def status(code):
    return {"coding": [{"code": code}]}


def years(value):
    return {"value": value, "code": "a"}


@pytest.mark.parametrize(
    ("onset", "new"),
    [
        ({"onsetAge": years(50)}, "not-met"),
        ({"onsetAge": years(59)}, "not-met"),
        ({"onsetAge": years(60)}, "unknown"),  # from July, and the window opens in September
        ({"onsetAge": {"value": 18, "unit": "months"}}, "not-met"),
        ({"onsetAge": {"value": 50}}, "unknown"),
        ({"onsetAge": years(90)}, "unknown"),
        ({"onsetRange": {"low": years(40), "high": years(45)}}, "not-met"),
        *[({"onsetString": each}, "not-met") for each in ("1990", "March 2019", "at age 50", "about 3 years ago")],
        *[({"onsetString": each}, "met") for each in ("2026-01-15", "Jan 2026", "2 weeks ago")],
        *[({"onsetString": each}, "unknown") for each in ("2025", "childhood", "before 2026")],
        ({"onsetDateTime": "15/01/1990"}, "unknown"),
    ],
)
def test_an_onset_is_not_the_day_on_which_it_was_recorded(onset, new):
    answers = found(condition(CKD, "2026-02-01", **onset))
    assert (answers["ckd"], answers["new"]) == ("met", new)


def test_an_age_says_nothing_without_a_birth_date():
    nobody = {key: value for key, value in patient().items() if key != "birthDate"}
    assert found(condition(CKD, "2026-02-01", onsetAge=years(50)), who=nobody)["new"] == "unknown"


def test_an_unreadable_onset_is_no_later_than_the_record():
    assert found(condition(CKD, "2020-02-01", onsetString="childhood"))["new"] == "not-met"


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"abatementDateTime": "2026-03-01T09:00:00Z"}, "met"),
        ({"abatementDateTime": "2026-03-01"}, "met"),
        ({"abatementPeriod": {"start": "2026-03-01", "end": "2026-03-01"}}, "met"),
        ({"abatementString": "ongoing"}, "met"),
        ({"abatementDateTime": "2026-03-01", "clinicalStatus": status("resolved")}, "not-met"),
        ({"abatementDateTime": "2026-03-02"}, "not-met"),
        ({"abatementPeriod": {"start": "2026-03-01", "end": "2026-03-05"}}, "not-met"),
        ({"abatementDateTime": "2/3/26"}, "unknown"),
        ({"abatementString": "see note", "clinicalStatus": status("active")}, "unknown"),
        ({"clinicalStatus": status("dormant")}, "unknown"),
    ],
)
def test_an_end_that_repeats_the_onset_is_no_end(fields, expected):
    answers = found(condition(CKD, "2026-03-01", onsetDateTime="2026-03-01T09:00:00Z", **fields))
    assert (answers["ckd"], answers["ever"]) == (expected, "met")


@pytest.mark.parametrize(
    ("node", "record"),
    [
        *[("ckd", condition(CKD) | each) for each in (MODIFIED, {"verificationStatus": status("ruled-out")})],
        *[
            ("dialysed", resource("Procedure", status="completed", code=coded(SNOMED, HAEMODIALYSIS)) | each)
            for each in (MODIFIED, {"status": "unknown"}, {"status": "booked"})
        ],
        *[
            ("allergic", resource("AllergyIntolerance", code=coded(RXNORM, "7980")) | each)
            for each in (MODIFIED, {"clinicalStatus": status("?")}, {"verificationStatus": status("?")})
        ],
    ],
)
def test_a_modifier_or_a_status_that_is_not_known_casts_doubt(node, record):
    report = check(probe(PLAN), record)
    assert (values(report)[node], list(listed(report))) == ("unknown", [reference(record)])


@pytest.mark.parametrize("damage", [7, "x", [], [7], {}, {"coding": 7}, {"start": 7}, True])
@pytest.mark.parametrize(
    "field",
    [
        "clinicalStatus",
        "verificationStatus",
        "category",
        "encounter",
        "recordedDate",
        "onsetDateTime",
        "onsetPeriod",
        "onsetAge",
        "onsetString",
        "abatementDateTime",
        "abatementPeriod",
    ],
)
def test_damage_to_one_field_does_not_lose_a_diagnosis(field, damage):
    assert found(condition(CKD) | {field: damage})["ckd"] != "not-met"


def test_one_bad_coding_does_not_hide_a_good_one():
    assert found(condition(CKD, code={"coding": [7, {"system": SNOMED, "code": CKD}]}))["ckd"] == "met"


DEPENDENT = "105502003"
LONG_AGO, LATELY = encounter("2019-06-04", "2019-06-19", "IMP"), encounter("2026-02-02", "2026-02-02")


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        ([condition(DEPENDENT, "2019-06-04")], "met"),
        ([condition(DEPENDENT, "2019-06-04", **OF_A_VISIT)], "not-met"),
        ([LONG_AGO | {"reasonCode": [coded(SNOMED, DEPENDENT)]}], "not-met"),
        (
            [LONG_AGO, condition(DEPENDENT, "2026-01-01", encounter={"reference": reference(LONG_AGO)}, **OF_A_VISIT)],
            "not-met",
        ),
        ([condition(DEPENDENT, "2026-02-02", onsetDateTime="2019", **OF_A_VISIT)], "met"),
        (
            [condition(DEPENDENT, "2019-06-04", **OF_A_VISIT), LATELY | {"reasonCode": [coded(SNOMED, DEPENDENT)]}],
            "met",
        ),
        ([condition(DEPENDENT, None, **OF_A_VISIT)], "unknown"),
    ],
)
def test_an_encounters_dialysis_code_holds_for_a_year_and_the_problem_lists_until_it_is_resolved(records, expected):
    assert found(*records)["on_dialysis"] == expected


def pregnancy(when, answer):
    return observation("82810-3", when, valueCodeableConcept=answer)


PREGNANT, NOT_PREGNANT = coded(SNOMED, "77386006"), coded(SNOMED, "60001007")


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        ([pregnancy("2026-02-20", PREGNANT)], "met"),
        ([pregnancy("2026-02-20", coded("http://loinc.org", "LA15173-0"))], "met"),
        ([observation("11449-6", "2026-02-20", valueCodeableConcept=coded(SNOMED, "72892002"))], "met"),
        ([pregnancy("2026-02-20", {"text": "Pregnant"})], "unknown"),
        ([pregnancy("2024-02-20", PREGNANT)], "not-met"),
        ([pregnancy("2025-12-01", PREGNANT), pregnancy("2026-02-20", NOT_PREGNANT)], "not-met"),
        ([pregnancy("2025-12-01", NOT_PREGNANT), pregnancy("2026-02-20", PREGNANT)], "met"),
        ([pregnancy("2026-02-20", {"text": "Not pregnant"})], "not-met"),
        ([pregnancy("2026-02-20", coded("http://terminology.hl7.org/CodeSystem/v3-NullFlavor", "UNK"))], "not-met"),
    ],
)
def test_the_latest_pregnancy_status_counts(records, expected):
    assert found(*records)["expecting"] == expected
