"""The kidney dosing plan on drafts beside active orders, on drugs for the skin or eye, and on mixtures."""

from functools import cache

import pytest

from cds_service import Checker
from cds_service.core.codes import Concept, Match, ValueSet
from tests.plan.sites import causes, check, listed, nodes, outcome, probe, reference, values
from tests.support.doses import LOCAL, ORDERS, SNOMED, every, line, mg, named
from tests.support.fhir import AS_OF, RXNORM, coded, condition, creatinine, egfr, observation, patient, resource

GABAPENTIN, METFORMIN = coded(RXNORM, "25480", "gabapentin"), coded(RXNORM, "6809", "metformin")
APIXABAN, RIVAROXABAN = coded(RXNORM, "1364430", "apixaban"), coded(RXNORM, "1114195", "rivaroxaban")
DICLOFENAC, IBUPROFEN = coded(RXNORM, "3355"), coded(RXNORM, "5640")
# For a man of 68 the clearance is his weight divided by his creatinine: here 20 mL/min.
MAN, WEIGHT = patient(gender="male", birthDate="1957-09-01"), observation("29463-7", AS_OF, 60, "kg")
SEVERE = [creatinine(AS_OF, 3), WEIGHT]


@cache
def checker():
    return Checker(plans=["kidney-dosing"])


def order(drug, dose=None, times=1, status="draft", **fields):
    fields |= {"medicationCodeableConcept": drug} if drug else {}
    fields |= {"dosageInstruction": [line(mg(dose), every(times))]} if dose else {}
    return resource("MedicationRequest", status=status, intent="order", **fields)


def active(drug, dose=None, times=1, **fields):
    return order(drug, dose, times, "active", authoredOn="2026-01-05", **fields)


def dosing(*resources):
    return check(checker(), *resources, who=MAN)


def indicators(report):
    return [card["indicator"] for card in report["cards"]]


def test_a_draft_on_top_of_an_active_order_gives_the_total_quietly():
    running = active(GABAPENTIN, 600)
    report = dosing(*SEVERE, running, order(GABAPENTIN, 300, 2))
    [card] = report["cards"]
    assert (outcome(report), card["indicator"]) == ("unknown", "info")
    assert all(words in card["detail"] for words in ("600 to 1200 mg", "may be a replacement", reference(running)))


@pytest.mark.parametrize(("dose", "expected"), [(100, []), (800, ["warning"])])
def test_it_is_decided_when_both_readings_agree(dose, expected):
    assert indicators(dosing(*SEVERE, active(GABAPENTIN, 600), order(GABAPENTIN, dose))) == expected


@pytest.mark.parametrize(
    ("other", "fields"),
    [
        (active(GABAPENTIN, 600, id="old"), {"priorPrescription": {"reference": "MedicationRequest/old"}}),
        (active(GABAPENTIN, 600, identifier=[{"value": "7"}]), {"priorPrescription": {"identifier": {"value": "7"}}}),
        (active(GABAPENTIN, 600, id="same"), {"id": "same"}),
        (order(GABAPENTIN, 600, status="stopped"), {}),
        (active(GABAPENTIN), {}),
        (active(METFORMIN, 600), {}),
    ],
    ids=["succeeded", "succeeded by identifier", "signed again", "stopped", "no dose", "another drug"],
)
def test_orders_that_add_nothing(other, fields):
    assert values(dosing(*SEVERE, other, order(GABAPENTIN, 300, 2, **fields)))["gabapentin_dose"] == 600


@pytest.mark.parametrize("case", ORDERS)
def test_orders_add_up_only_on_the_days_that_they_share(case):
    drafts, running, least, most = ORDERS[case]
    orders = [order(GABAPENTIN, dosageInstruction=each) for each in drafts]
    orders += [active(GABAPENTIN, dosageInstruction=each) for each in running]
    [card] = dosing(creatinine(AS_OF, 6), WEIGHT, *orders)["cards"]
    assert (f"is for {least} mg" if least == most else f"is {least} to {most} mg") in card["detail"]


def test_halving_apixaban_is_no_overdose():
    report = dosing(*SEVERE, condition("49436004"), active(APIXABAN, 5, 2), order(APIXABAN, 2.5, 2))
    assert indicators(report) == ["info"]
    assert "5 to 15 mg" in report["cards"][0]["detail"]
    assert "15 mg a day" not in report["cards"][0]["detail"]


@pytest.mark.parametrize(("dose", "indicator"), [(500, "info"), (1000, "warning")])
def test_renewing_metformin_is_not_starting_it(dose, indicator):
    [card] = dosing(egfr(AS_OF, 40), active(METFORMIN, dose, 2), order(METFORMIN, dose, 2))["cards"]
    assert (card["indicator"], "starting" in card["summary"]) == (indicator, False)


@pytest.mark.parametrize(("dose", "indicator"), [(2.5, "info"), (10, "warning"), (None, "warning")])
def test_renewing_rivaroxaban_in_kidney_failure(dose, indicator):
    report = dosing(creatinine(AS_OF, 6), WEIGHT, active(RIVAROXABAN, 2.5, 2), order(RIVAROXABAN, dose, 2))
    assert indicators(report) == [indicator]


@pytest.mark.parametrize(("dose", "expected", "indicator"), [(800, "met", "warning"), (100, "unknown", "info")])
def test_a_dose_that_is_read_in_part_is_at_least_that(dose, expected, indicator):
    draft = order(GABAPENTIN, dosageInstruction=[line(mg(dose), every(1)), {"text": "and more at night"}])
    report = dosing(*SEVERE, draft)
    assert (outcome(report), indicators(report)) == (expected, [indicator])
    assert reference(draft) in listed(report)
    assert "replacement" not in report["cards"][0]["detail"]


def given(route):
    return {"dosageInstruction": [{"route": route}]}


def containing(medication):
    return {
        "medicationReference": {"reference": "#m"},
        "contained": [{"resourceType": "Medication", "id": "m"} | medication],
    }


@pytest.mark.parametrize(
    ("draft", "systemic"),
    [
        (order(DICLOFENAC | {"text": "Diclofenac 1% gel"}), False),
        (order(DICLOFENAC, **given(coded(SNOMED, "6064005"))), False),
        (order(DICLOFENAC, **given(coded(LOCAL, "BOTH EYES"))), False),
        (order({"text": "Ketorolac 0.5%"}, **given({"text": "Ophthalmic"})), False),
        (order({"text": "Voltaren"}, **given(coded(LOCAL, "TP"))), False),
        (order(None, **containing({"code": DICLOFENAC, "form": {"text": "Cream"}})), False),
        (order(DICLOFENAC), True),
        (order(DICLOFENAC | {"text": "diclofenac 50 mg for eye pain"}), True),
        (order(DICLOFENAC, **given(coded(SNOMED, "37161004", "Rectal route"))), True),
        (order(DICLOFENAC, **given("unreadable")), True),
        (order({"text": "ketorolac nasal spray"}), True),
        (order({"text": "ibuprofen 200 mg gel cap"}), True),
        (order({"text": "Advil Liqui-Gel"}), True),
        (order(IBUPROFEN | {"text": "ibuprofen soft gel"}), True),
        (order({"text": "ibuprofen 200 mg gel"}, **given({"text": "PO"})), True),
        (order(IBUPROFEN | {"text": "ibuprofen Oral Tablet"}, **given({"text": "Topical"})), True),
    ],
)
def test_a_drug_for_the_skin_or_eye_is_not_the_systemic_one(draft, systemic):
    assert values(dosing(*SEVERE, draft))["nsaid"] == ("met" if systemic else "not-met")


FORMS = """
value-sets:
  eye-drop: {codes: {rxnorm: [10600]}}
  for-pressure: {codes: {rxnorm: [10600, 2599]}, unlike: [ophthalmic, topical]}
nodes:
  drops: {medications: eye-drop}
  systemic: {medications: for-pressure}
outcome: systemic
"""


def test_a_set_leaves_out_only_the_routes_that_it_names():
    timolol = active(coded(RXNORM, "10600"), **given({"text": "Left eye"}))
    patch = active(coded(RXNORM, "2599", "clonidine patch"), **given({"text": "Topical"}))
    assert values(check(probe(FORMS), timolol)) == {"drops": "met", "systemic": "not-met"}
    assert outcome(check(probe(FORMS), patch)) == "met"


def mixture(*pointers, name="Pain mixture"):
    return order(None, **containing(named(name) | {"ingredient": [{"itemReference": each} for each in pointers]}))


LOST, INNER = {"reference": "Medication/lost"}, {"reference": "Medication/inner"}
PARTS = [
    {"resourceType": "Medication", "id": "inner", "ingredient": [{"itemReference": {"reference": "Medication/k"}}]},
    {"resourceType": "Medication", "id": "k", "code": IBUPROFEN, "ingredient": [{"itemReference": INNER}]},
]


@pytest.mark.parametrize(
    "draft",
    [mixture(LOST | {"display": "ketorolac 30 mg/mL injection"}), mixture(INNER), mixture(LOST, name="Ibuprofen mix")],
    ids=["by its display", "within an ingredient", "beside one that is lost"],
)
def test_an_ingredient_that_is_known_counts(draft):
    assert values(dosing(*SEVERE, *PARTS, draft))["nsaid"] == "met"


def test_an_ingredient_that_is_lost_could_be_any_drug():
    assert "fetch-failed" in causes(nodes(dosing(*SEVERE, mixture(LOST)))["nsaid"])


@pytest.mark.parametrize(
    ("status", "end", "current"), [("completed", "2026-06", "not-met"), ("active", "2025-07", "met")]
)
def test_how_long_an_order_may_be_filled_is_not_its_course(status, end, current):
    old = order(METFORMIN, status=status, dispenseRequest={"validityPeriod": {"start": "2025-06-01", "end": end}})
    assert values(dosing(egfr(AS_OF, 40), old, order(METFORMIN)))["on_metformin"] == current


@pytest.mark.parametrize(
    ("title", "label", "text", "expected"),
    [
        ("Warfarin", "", "warfarin sodium 7.5 MG Oral Tablet", Match.UNMAPPED),
        ("Anticoagulant", "warfarin sodium 5 MG Oral Tablet [Coumadin]", "Warfarin 1 mg", Match.UNMAPPED),
        ("Anticoagulant", "warfarin sodium 5 MG Oral Tablet [Coumadin]", "Coumadin 1 mg", Match.UNMAPPED),
        ("Oral drug", "warfarin sodium 5 MG Oral Tablet", "naproxen sodium 5 MG Oral Tablet", Match.NO),
    ],
)
def test_a_product_that_is_not_listed_but_bears_the_name_is_not_another_drug(title, label, text, expected):
    members = ValueSet(id="drug", title=title, codes={"rxnorm": {"855332": label}})
    assert members.match(Concept(((RXNORM, "1"),), (text,))) is expected
