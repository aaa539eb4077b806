"""The kidney dosing plan on orders that its worked examples cannot express."""

from functools import cache

import pytest

from cds_service import Checker
from tests.plan.sites import check
from tests.support.fhir import AS_OF, RXNORM, coded, creatinine, egfr, observation, resource, result

WEIGHT = observation("29463-7", AS_OF, 70, "kg")


def order(drug, status="draft"):
    return resource("MedicationRequest", status=status, intent="order", medicationCodeableConcept=drug)


@cache
def checker():
    return Checker(plans=["kidney-dosing"])


def dosing(*resources):
    report = check(checker(), *resources)
    return result(report, "kidney-dosing")["outcome"], " ".join(card["summary"] for card in report["cards"])


@pytest.mark.parametrize(
    ("drug", "outcome", "words"),
    [
        (coded(RXNORM, "861771", "Janumet 50/1000"), "met", "Metformin is contraindicated"),
        ({"text": "Ketorolac"}, "met", "Avoid this NSAID"),
        (coded(RXNORM, "0", "metformin 625 MG Oral Tablet"), "met", "Metformin is contraindicated"),
        ({"text": "Voltaren"}, "unknown", "check the order by hand"),  # a tablet, or the gel
    ],
)
def test_an_order_in_kidney_failure_is_never_passed_in_silence(drug, outcome, words):
    got, said = dosing(order(drug), creatinine(AS_OF, 4), WEIGHT)
    assert got == outcome
    assert words in said


@pytest.mark.parametrize("labs", [[], [creatinine(AS_OF, 4), WEIGHT]])
@pytest.mark.parametrize("drug", [coded(RXNORM, "36387", "Senna"), coded(RXNORM, "855633", "diclofenac Topical Gel")])
def test_other_drugs_get_no_card(drug, labs):
    assert dosing(order(drug), *labs)[1] == ""


def test_metformin_is_reviewed_when_the_current_drugs_have_no_codes():
    _, said = dosing(order(coded(RXNORM, "6809")), order({"text": "Senna"}, "active"), egfr(AS_OF, 40))
    assert "reassess" in said


@pytest.mark.parametrize(
    "labs",
    [
        [creatinine("2026-01-05", 0.8), creatinine(AS_OF, 3, "mg")],
        [creatinine("2026-01-05", 0.8), egfr(AS_OF, 20)],
        [creatinine(AS_OF, 0.8), creatinine(AS_OF, 4)],
    ],
    ids=["unusable", "outdated", "disputed"],
)
def test_a_doubtful_creatinine_is_said_to_be_so(labs):
    assert "no clear creatinine" in dosing(order(coded(RXNORM, "1037045")), WEIGHT, *labs)[1]
