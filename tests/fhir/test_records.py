"""Conditions, encounters, procedures, allergies and orders."""

import pytest

from tests.plan.sites import CKD, HAEMODIALYSIS, causes, check, cited, nodes, probe, reference, values
from tests.support.fhir import ICD10, LOINC, RXNORM, SNOMED, coded, condition, creatinine, encounter, resource

PLAN = """
value-sets:
  penicillin: {codes: {rxnorm: [7980]}, looks-like: [penicillin]}
nodes:
  ckd: {conditions: chronic-kidney-disease}
  ever: {conditions: chronic-kidney-disease, status: any}
  new: {conditions: chronic-kidney-disease, within: 1 year}
  problem: {conditions: chronic-kidney-disease, from: problem-list}
  visit: {conditions: chronic-kidney-disease, from: encounter}
  stay: {encounters: hospital}
  dialysed: {procedures: dialysis, within: 30 days}
  allergic: {allergies: penicillin}
  pending: {orders: creatinine-order}
outcome: ckd
"""


def found(*resources):
    return values(check(probe(PLAN), *resources))


def status(code):
    return {"coding": [{"code": code}]}


@pytest.mark.parametrize(
    ("fields", "current", "ever"),
    [
        ({}, "met", "met"),
        ({"clinicalStatus": status("active"), "verificationStatus": status("confirmed")}, "met", "met"),
        ({"clinicalStatus": status("resolved")}, "not-met", "met"),
        ({"abatementDateTime": "2024-01-01"}, "not-met", "met"),
        ({"clinicalStatus": status("resolved"), "abatementDateTime": "2026-06-01"}, "met", "met"),
        *[
            ({"verificationStatus": status(code)}, "not-met", "not-met")
            for code in ("refuted", "entered-in-error", "provisional", "differential")
        ],
        ({"recordedDate": "2026-03-17", "onsetDateTime": "2020"}, "not-met", "not-met"),
    ],
)
def test_a_conditions_status(fields, current, ever):
    answers = found(condition(CKD, **fields))
    assert (answers["ckd"], answers["ever"]) == (current, ever)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (coded(ICD10, "N18.31"), "met"),
        (coded(ICD10, "N1831"), "met"),
        (coded("urn:oid:2.16.840.1.113883.6.96", CKD), "met"),
        (coded("urn:local", CKD), "not-met"),
        (coded(ICD10, "J45.909", "Asthma"), "not-met"),
        ({"text": "Family history of chronic kidney disease"}, "not-met"),
        ({"text": "CKD stage 3"}, "unknown"),
        (coded("urn:local", "77", "Chronic kidney disease"), "unknown"),
    ],
)
def test_a_conditions_code(code, expected):
    node = nodes(check(probe(PLAN), condition(CKD, code=code)))["ckd"]
    assert (node["value"], causes(node)) == (expected, {"unmapped"} if expected == "unknown" else set())


@pytest.mark.parametrize(
    ("category", "expected"), [("problem-list-item", ("met", "not-met")), ("encounter-diagnosis", ("not-met", "met"))]
)
def test_problem_list_or_encounter_diagnosis(category, expected):
    answers = found(condition(CKD, category=[status(category)]))
    assert (answers["problem"], answers["visit"]) == expected


@pytest.mark.parametrize(("end", "expected"), [("2025-03-20", "met"), ("2025-03-12", "not-met")])
def test_an_undated_condition_takes_its_encounters_end(end, expected):
    stay = encounter("2025-03-10", end, "IMP")
    assert found(stay, condition(CKD, None, encounter={"reference": reference(stay)}))["new"] == expected


def test_a_condition_with_no_date_at_all_is_not_placed_in_a_window():
    answers = found(condition(CKD, None))
    assert (answers["ckd"], answers["new"]) == ("met", "unknown")


def test_a_diagnosis_only_in_reason_code_is_cited_as_such_unless_it_was_refuted():
    visit = encounter("2026-01-05", "2026-01-05", reasonCode=[coded(SNOMED, CKD)])
    [evidence] = nodes(check(probe(PLAN), visit))["ckd"]["evidence"]
    assert (evidence["reference"], evidence["source"]) == (reference(visit), "Encounter.reasonCode")
    assert found(visit, condition(CKD, verificationStatus=status("refuted")))["ckd"] == "not-met"


@pytest.mark.parametrize(
    ("visit", "expected"),
    [
        (encounter("2026-01-05", "2026-01-05", "IMP"), "met"),
        (encounter("2026-01-05T10:00:00Z", "2026-01-05", "EMER"), "met"),  # a time, then that date with none
        (encounter("2026-01-05T10:00:00Z", "2026-01-09T10:00:00Z", "OTHER"), "met"),
        (encounter("2026-01-05T10:00:00Z", "2026-01-05"), "not-met"),
        (encounter("2026-01-05", "2026-01-09", "IMP", status="cancelled"), "not-met"),
        (encounter("2026-01-05", "2026-01-09", "IMP", status="planned"), "not-met"),
    ],
)
def test_a_stay_is_told_by_class_or_by_period(visit, expected):
    report = check(probe(PLAN), visit)
    assert (values(report)["stay"], report["unusable"]) == (expected, [])


@pytest.mark.parametrize(
    ("state", "performed", "expected"),
    [
        ("completed", {"performedDateTime": "2026-03-10"}, "met"),
        ("completed", {"performedDateTime": "2025-03-10"}, "not-met"),
        ("not-done", {"performedDateTime": "2026-03-10"}, "not-met"),
        ("entered-in-error", {"performedDateTime": "2026-03-10"}, "not-met"),
        ("completed", {}, "unknown"),
        pytest.param(
            "completed", {"performedPeriod": {"start": "2025-06-01", "end": "2026-03-10"}}, "met", id="ended lately"
        ),
        pytest.param("in-progress", {"performedPeriod": {"start": "2025-06-01"}}, "met", id="still going on"),
    ],
)
def test_a_procedure_in_a_window(state, performed, expected):
    assert (
        found(resource("Procedure", status=state, code=coded(SNOMED, HAEMODIALYSIS), **performed))["dialysed"]
        == expected
    )


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, "met"),
        ({"code": {"text": "Antibiotic"}, "reaction": [{"substance": coded(RXNORM, "7980")}]}, "met"),
        ({"code": {"text": "Penicillin"}}, "unknown"),
        ({"code": coded(RXNORM, "1191")}, "not-met"),
        ({"clinicalStatus": status("resolved")}, "not-met"),
        ({"verificationStatus": status("refuted")}, "not-met"),
        ({"verificationStatus": status("entered-in-error")}, "not-met"),
    ],
)
def test_an_allergy(fields, expected):
    allergy = {"resourceType": "AllergyIntolerance", "id": "a", "patient": {"reference": "Patient/p"}}
    assert found(allergy | {"code": coded(RXNORM, "7980")} | fields)["allergic"] == expected


def order(**fields):
    return (
        resource(
            "ServiceRequest", status="active", intent="order", code=coded(LOINC, "2160-0"), authoredOn="2026-02-01"
        )
        | fields
    )


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, "met"),
        ({"status": "on-hold"}, "met"),
        ({"status": "draft", "authoredOn": "2026-03-15"}, "met"),
        *[({"status": state}, "not-met") for state in ("draft", "completed", "revoked", "entered-in-error")],
        ({"doNotPerform": True}, "not-met"),
        ({"authoredOn": "2026-04-01"}, "not-met"),
    ],
)
def test_a_pending_order(fields, expected):
    assert found(order(**fields))["pending"] == expected


@pytest.mark.parametrize(
    ("fields", "expected"),
    [({}, "not-met"), ({"status": "cancelled"}, "met"), ({"effectiveDateTime": "2026-04-01"}, "met")],
)
def test_an_order_is_pending_until_a_result_answers_it(fields, expected):
    placed = order()
    node = nodes(
        check(probe(PLAN), placed, creatinine("2026-02-03", 1, basedOn=[{"reference": reference(placed)}], **fields))
    )["pending"]
    assert (node["value"], reference(placed) in cited(node)) == (expected, expected == "met")
