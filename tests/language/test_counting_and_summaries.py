"""Episodes, reasons, weight loss, laboratory ranges and doses."""

import pytest

from tests.plan.sites import check, probe, values
from tests.support.fhir import RXNORM, SNOMED, coded, condition, encounter, observation, resource

SETS = """
    value-sets:
      steroid: {codes: {rxnorm: [312617]}}
      flare: {codes: {snomed: [195951007]}}
      tsh: {unit: mIU/L, codes: {loinc: [3016-3]}}
      sugar: {analyte: hba1c, codes: {loinc: [4548-4]}}
"""
FLARE, GOUT = coded(SNOMED, "195951007"), coded(SNOMED, "90560007")


def value_of(nodes, *records):
    return values(check(probe(f"{SETS}    outcome: age() > 1 years\n    nodes:\n{nodes}"), *records))["n"]


def steroid(when, **fields):
    drug = coded(RXNORM, "312617", "Prednisone 5 MG Oral Tablet")
    order = {"status": "completed", "intent": "order", "authoredOn": when, "medicationCodeableConcept": drug}
    return resource("MedicationRequest", **order) | fields


EPISODES = """
      courses: {medications: steroid, status: any, for: flare}
      visits: {encounters: any, for: flare}
      n: {compute: "count(episodes(14 days, courses, visits))"}
"""
VISIT = encounter("2026-01-01T09:00:00Z", "2026-01-01T10:00:00Z")
AT_VISIT = {"encounter": {"reference": f"Encounter/{VISIT['id']}"}}


@pytest.mark.parametrize(
    ("records", "count"),
    [
        ([VISIT | {"reasonCode": [FLARE]}, steroid("2026-01-01", reasonCode=[FLARE])], 1),
        ([steroid("2026-01-01", reasonCode=[FLARE]), steroid("2026-01-15", reasonCode=[FLARE])], 1),
        ([steroid("2026-01-01", reasonCode=[FLARE]), steroid("2026-01-16", reasonCode=[FLARE])], 2),
        ([steroid("2026-01-01", reasonCode=[GOUT])], 0),
        ([VISIT, condition("90560007", "2026-01-01", **AT_VISIT), steroid("2026-01-01", **AT_VISIT)], 0),
        ([VISIT, condition("195951007", "2026-01-01", **AT_VISIT), steroid("2026-01-01", **AT_VISIT)], 1),
        ([steroid("2026-01-01")], {"low": 0, "high": 1}),
        ([VISIT | {"reasonCode": [FLARE]}, steroid("2026-01-03")], 1),
    ],
    ids=["visit and drug", "14 days", "15 days", "gout", "a visit for gout", "by its visit", "no reason", "beside one"],
)
def test_episodes_are_counted_once_and_only_for_their_reason(records, count):
    assert value_of(EPISODES, *records) == count


def weights(*pairs):
    return [observation("29463-7", day, *weight) for day, *weight in pairs]


@pytest.mark.parametrize(
    ("records", "loss"),
    [
        (weights(("2025-11-16", 70, "kg"), ("2026-03-16", 145, "lb")), 100 * (70 - 145 * 0.45359237) / 70),
        (weights(("2025-10-01", 76, "kg"), ("2025-12-01", 80, "kg"), ("2026-03-01", 72, "kg")), 10),
        (weights(("2025-10-01", 70, "kg"), ("2025-10-20", 154, "kg"), ("2026-03-01", 70, "kg")), 0),
        (weights(("2026-02-20", 70, "kg"), ("2026-03-10", 50, "kg")), None),
        (weights(("2025-10-01", 154, "kg"), ("2026-03-10", 70, "kg")), None),
        (weights(("2026-03-10", 70, "kg")), None),
    ],
    ids=["pounds", "from the highest", "one slip among good weights", "sudden", "pounds entered as kg", "one weight"],
)
def test_weight_loss_is_from_the_highest_plausible_weight(records, loss):
    found = value_of("      w: {observations: body-weight}\n      n: {compute: percent_loss(w)}\n", *records)
    assert found == (loss if loss is None else pytest.approx(loss, abs=1e-5))


@pytest.mark.parametrize(
    ("fields", "fallback", "high"),
    [
        ({"referenceRange": [{"low": {"value": 0.3}, "high": {"value": 5.5}}]}, ", 4 mIU/L", "not-met"),
        ({"referenceRange": [{"high": {"value": 4.2, "unit": "uIU/mL"}}]}, "", "met"),
        ({"referenceRange": [{"text": "0.4-5.0"}]}, "", "not-met"),
        ({"interpretation": [{"coding": [{"code": "H"}]}]}, "", "met"),
        ({}, ", 4 mIU/L", "met"),
        ({}, "", "unknown"),
    ],
)
def test_the_laboratorys_own_range_comes_before_its_flag_and_our_fallback(fields, fallback, high):
    nodes = f'      t: {{observations: tsh}}\n      n: {{aggregate: "last(above_range(t{fallback}))"}}\n'
    assert value_of(nodes, observation("3016-3", "2026-03-01", 5.0, "mIU/L", **fields)) == high


def test_hba1c_converts_by_its_own_line_and_not_as_a_ratio():
    found = value_of(
        "      n: {observations: sugar, pick: latest}\n", observation("4548-4", "2026-03-01", 53, "mmol/mol")
    )
    assert found == pytest.approx(7.0, abs=0.005)


def dosage(value, unit, **timing):
    return [{"doseAndRate": [{"doseQuantity": {"value": value, "unit": unit}}], "timing": timing}]


@pytest.mark.parametrize(
    ("instruction", "daily"),
    [
        (dosage(20, "mg", repeat={"frequency": 2, "period": 1, "periodUnit": "d"}), 40),
        (dosage(0.5, "g", repeat={"frequency": 1, "period": 8, "periodUnit": "h"}), 1500),
        (dosage(2, "tablets", code={"coding": [{"code": "TID"}]}), 30),
        (dosage(5, "mL", code={"text": "BID"}), None),
        (dosage(20, "mg"), None),
        ([{"text": "as directed"}], None),
    ],
)
def test_a_daily_dose_is_worked_out_only_when_the_order_says_it(instruction, daily):
    draft = steroid("2026-03-16", status="draft", dosageInstruction=instruction)
    found = value_of("      n: {medications: steroid, status: draft, dose: daily}\n", draft)
    assert found == (daily and pytest.approx(daily))


def test_a_drug_with_only_an_unknown_name_leaves_the_question_undecided():
    nameless = steroid("2026-03-01", status="active", medicationCodeableConcept={"text": "the white tablets"})
    assert value_of("      s: {medications: steroid}\n      n: {aggregate: undecided(s)}\n", nameless) == "met"
