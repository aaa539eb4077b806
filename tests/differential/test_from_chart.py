"""What a chart answers, with the shipped vocabulary and the real reader."""

from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest

from cds_service.core.evidence import Cause
from cds_service.differential.complaint import current_complaint
from cds_service.differential.from_chart import chart_answers, searches
from cds_service.differential.knowledge_file import load_vocabulary
from cds_service.errors import InputError
from cds_service.fhir.chart import ChartView
from cds_service.fhir.files import read_charts
from cds_service.reader.local import LocalReader
from cds_service.reader.types import Unread
from tests.support.fhir import (
    ICD10,
    RXNORM,
    SNOMED,
    bundle,
    coded,
    condition,
    encounter,
    note,
    observation,
    patient,
    resource,
)

NOW, TODAY = datetime(2026, 3, 16, 12, tzinfo=UTC), "2026-03-16T09:00:00Z"
RESTRICTED = {"security": [{"code": "R"}]}
EXAMPLE = Path(__file__).parents[2] / "fhir_fixtures" / "complaints" / "chest-pain.json"
FEVER, COUGH, DIABETES, ASTHMA, PNEUMONIA = "386661006", "49727002", "44054006", "195967001", "233604007"


@pytest.fixture(scope="module")
def vocabulary():
    return load_vocabulary()


@pytest.fixture(scope="module")
def read():
    reader = LocalReader()
    return lambda jobs: dict(zip(jobs, reader.read(jobs), strict=True))


def view_of(*resources, failures=None, **person):
    [chart] = read_charts([bundle(patient(**person), *resources)])
    return ChartView(replace(chart, failures=failures or {}), NOW)


def said(charted):
    return {each.finding: each.value for each in charted.answers}


def smoking(when, answer):
    return observation("72166-2", when, valueCodeableConcept=coded(SNOMED, answer))


def drug(code, text, status="active"):
    named = coded(RXNORM, code, text)
    return resource("MedicationRequest", status=status, authoredOn="2025-01-01", medicationCodeableConcept=named)


def relative(code, **fields):
    own = {"status": "completed", "patient": {"reference": "Patient/p"}, "condition": [{"code": coded(SNOMED, code)}]}
    return {"resourceType": "FamilyMemberHistory", "id": "f"} | own | fields


def visit(start=TODAY, end=TODAY, **fields):
    return encounter(start, end, **{"reasonCode": [coded(SNOMED, COUGH, "Cough")]} | fields)


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        ([], {}),
        ([condition(FEVER, "2026-03-14")], {"fever": True}),
        ([condition(FEVER, "2025-11-01")], {}),
        ([condition(FEVER, "2026-03-20")], {}),
        ([condition(FEVER, None)], {}),
        ([condition(FEVER, "2026-03-14", verificationStatus={"coding": [{"code": "refuted"}]})], {}),
        ([visit()], {"cough": True}),
        ([visit("2025-03-16", "2025-03-16")], {}),
        ([condition(DIABETES, "2001-01-01")], {"diabetes": True}),
        ([resource("Condition", code=coded(ICD10, "G4733"))], {"sleep-apnea": True}),
        ([condition(PNEUMONIA, "2020-01-01", abatementDateTime="2020-02-01")], {"past-pneumonia": True}),
        ([condition(PNEUMONIA, "2026-03-15")], {}),
        ([condition(PNEUMONIA, None)], {}),
        ([condition("72892002", "2022-01-01")], {}),  # a pregnancy that was never closed
        ([observation("8310-5", TODAY, 101.3, "[degF]")], {"fever": True}),
        ([observation("8310-5", TODAY, 36.8, "Cel")], {}),  # it may have been high at home
        ([observation("39156-5", "2026-01-01", 33, "kg/m2")], {"obesity": True, "underweight": False}),
        ([observation("39156-5", "2026-01-01", 27, "kg/m2")], {"underweight": False}),
        ([smoking("2025-06-01", "449868002"), smoking(TODAY, "8517006")], {"smoker": False, "former-smoker": True}),
        ([smoking(TODAY, "266927001")], {}),  # "unknown if ever smoked"
        ([drug("197361", "amlodipine 5 MG Oral Tablet")], {"calcium-blocker-use": True}),
        ([drug("197361", "amlodipine 5 MG Oral Tablet", "stopped")], {}),
        ([relative(ASTHMA)], {"family-asthma": True}),
        ([relative(ASTHMA, status="entered-in-error")], {}),
        ([relative(DIABETES)], {}),
    ],
)
def test_coded_records(vocabulary, records, expected):
    assert said(chart_answers(vocabulary, view_of(*records), read=None)) == expected


def test_an_adults_limits_of_bmi_are_not_held_against_a_child(vocabulary):
    view = view_of(observation("39156-5", TODAY, 15.5, "kg/m2"), birthDate="2020-07-01")
    charted = chart_answers(vocabulary, view, read=None)
    assert (said(charted), charted.age, charted.sex) == ({}, 5, "female")


@pytest.mark.parametrize(
    ("when", "text", "expected"),
    [
        (TODAY, "She has a cough. She denies fever.", {"cough": True, "fever": False}),
        ("2026-03-11T09:00:00Z", "She has a cough. She denies fever.", {"cough": True}),
        ("2025-03-20T09:00:00Z", "She has a cough. She has diabetes.", {"diabetes": True}),
        ("2020-03-20T09:00:00Z", "She does not have diabetes.", {}),
        (TODAY, "Her mother has diabetes. Return if fever develops.", {}),
        (TODAY, "History of seizures.", {}),
        (TODAY, f"Patient has a history of {'sprain of ankle (disorder), ' * 12}fever (finding).", {}),
        (TODAY, "She has a history of a fall with no loss of consciousness.", {}),
        (TODAY, "She has a history of gout and presents with fever.", {"fever": True}),
        (TODAY, "The fever has resolved.", {}),
        (TODAY, "No nasal congestion.", {}),  # the nose may still run
        (TODAY, "No nasal congestion or rhinorrhea.", {"runny-or-blocked-nose": False}),
        (TODAY, "The film shows no pneumonia.", {}),
        (TODAY, "The film shows pneumonia.", {}),
        (TODAY, "No history of pneumonia.", {"past-pneumonia": False}),
        (TODAY, "History of pneumonia.", {"past-pneumonia": True}),
    ],
)
def test_notes(vocabulary, read, when, text, expected):
    charted = chart_answers(vocabulary, view_of(note(when, text)), read)
    assert said(charted) == expected
    assert all(each.evidence[0].quote in text and each.source == "chart" for each in charted.answers)


def test_the_example_patient(vocabulary, read):
    [chart] = read_charts([EXAMPLE])
    charted = chart_answers(vocabulary, ChartView(chart, NOW), read)
    present = ["pain", "shortness-of-breath", "nausea", "hypertension", "diabetes", "smoker"]
    assert said(charted) == dict.fromkeys(present, True) | {"fever": False, "cough": False}
    assert charted.complaint.text == "Heavy chest pain that spreads to the left shoulder."
    assert (charted.age, charted.sex, charted.missing) == (62, "male", ())


def test_sources_that_disagree_leave_the_question_to_be_asked(vocabulary):
    view = view_of(resource("Condition", code=coded(ICD10, "F17.210"), recordedDate=TODAY), smoking(TODAY, "8517006"))
    charted = chart_answers(vocabulary, view, read=None)
    assert "smoker" not in said(charted)
    assert [(gap.cause, len(gap.evidence)) for gap in charted.missing] == [(Cause.CONFLICT, 2)]


def test_a_failed_fetch_is_reported_and_takes_a_denial_with_it(vocabulary, read):
    view = view_of(note(TODAY, "She has a cough. She denies fever."), failures={"Observation": "timed out"})
    charted = chart_answers(vocabulary, view, read)
    assert said(charted) == {"cough": True}
    assert [gap.what for gap in charted.missing] == ["Observation records: timed out"]


def test_an_unread_note_is_reported_once(vocabulary):
    view = view_of(note(TODAY, "She denies fever."), condition(DIABETES))
    charted = chart_answers(vocabulary, view, lambda jobs: dict.fromkeys(jobs, Unread("there was not time")))
    assert said(charted) == {"diabetes": True}
    assert [(gap.cause, gap.what) for gap in charted.missing] == [
        (Cause.UNREAD, "notes were not read: there was not time")
    ]


def test_a_long_record_costs_only_its_latest_notes(vocabulary):
    asked = []
    view = view_of(*(note(f"20{year}-01-01T09:00:00Z", f"Visit {year}") for year in range(10, 26)), condition(DIABETES))
    chart_answers(vocabulary, view, lambda jobs: asked.extend(jobs) or dict.fromkeys(jobs, ()))
    assert {text for _, text in asked} == {f"Visit {year}" for year in range(21, 26)}
    assert {question.finding for question, _ in asked} & {"diabetes", "fever", "asthma"} == {"asthma"}


def test_restricted_records_count_and_are_never_quoted(vocabulary, read):
    secret = coded(SNOMED, DIABETES, "Diabetes, zebra")
    view = view_of(
        note(TODAY, "Chief complaint: cough since the zebra visit", meta=RESTRICTED),
        resource("Condition", code=secret, meta=RESTRICTED),
        relative(ASTHMA, meta=RESTRICTED, condition=[{"code": coded(SNOMED, ASTHMA, "zebra")}]),
    )
    charted = chart_answers(vocabulary, view, read)
    assert said(charted) == {"cough": True, "diabetes": True, "family-asthma": True}
    assert charted.complaint.text == "restricted"
    assert "zebra" not in repr(charted)


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        ([visit()], "Cough"),
        ([visit("2026-03-01", "2026-03-01")], None),
        ([visit("2026-02-01", None, kind="IMP", status="in-progress", period={"start": "2026-02-01"})], None),
        ([visit(), observation("8661-1", TODAY, valueString="can't stop coughing")], "can't stop coughing"),
        ([observation("8661-1", "2026-01-01", valueString="ear pain")], None),
        ([note(TODAY, "CC: sore throat\r\nHPI: for two days")], "sore throat"),
        ([note(TODAY, "# Chief Complaint\n- Cough\n- Fever\n\n# History")], "Cough, Fever"),
        ([note(TODAY, "A man of 40 presents to the ED with a fever of 39.5. Seen.")], "a fever of 39.5"),
        ([note(TODAY, "# Chief Complaint\nNo complaints.\n\n# History")], None),
        ([note(TODAY, "Chief complaint:\nHPI: here for forms")], None),
        ([note(TODAY, "Thank you.\nCC: Dr. Example")], None),
        ([note(TODAY, "Call us if she presents with fever.")], None),
        ([note(TODAY, "Her son presents with fever.")], None),
        ([note("2026-02-01T09:00:00Z", "CC: sore throat")], None),
    ],
)
def test_the_current_complaint(records, expected):
    found = current_complaint(view_of(*records))
    assert (found and found.text) == expected


def test_a_reason_that_points_at_a_restricted_condition_is_not_quoted():
    secret = resource("Condition", code={"text": "zebra"}, meta=RESTRICTED)
    found = current_complaint(view_of(secret, visit(reasonReference=[{"reference": f"Condition/{secret['id']}"}])))
    assert found.text == "restricted"
    assert "zebra" not in repr(found)


def test_the_searches_cover_every_source(vocabulary):
    found = {each.type: each for each in searches(vocabulary)}
    assert found.keys() >= {"Patient", "Condition", "MedicationRequest", "DocumentReference", "FamilyMemberHistory"}
    assert {f"http://loinc.org|{code}" for code in ("8310-5", "39156-5", "8661-1")} <= set(found["Observation"].codes)


@pytest.mark.parametrize(
    ("chart", "message"),
    [
        ({"condition": "asthma"}, "'condition' is not a key.*conditions"),
        ({"conditions": "astma"}, "no value set 'astma'.*asthma"),
        ({"conditions": {"snowmed": ["1"]}}, "snowmed"),
        ({"observations": "bmi"}, "goes with `present`"),
        ({"observations": "bmi", "present": "latest(result) > 30 mg"}, "does not fit"),
        ({"notes": "fever", "within": "a while"}, "a while|while"),
    ],
)
def test_a_wrong_chart_key_names_its_finding(vocabulary, chart, message):
    wrong = vocabulary.changed(findings={"fever": vocabulary.findings["fever"].model_copy(update={"chart": chart})})
    with pytest.raises(InputError, match=f"`chart` of 'fever'.*({message})"):
        searches(wrong)
