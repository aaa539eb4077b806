"""Draft orders in a file. The label bars metformin under an eGFR of 30, as this patient's is."""

import pytest

from cds_service import Checker
from tests.entry_points.test_hooks_orders import FAILING, METFORMIN
from tests.support.fhir import AS_OF, RXNORM, bundle, coded
from tests.support.hooks import notices


@pytest.fixture(scope="module")
def check():
    checker = Checker(plans=["kidney-dosing"])
    return lambda *orders: checker.check(bundle(*FAILING, *orders), as_of=AS_OF)[0]["cards"]


def order(*lacking, **fields):
    return {key: value for key, value in METFORMIN.items() if key not in lacking} | fields


def dstu2(**fields):
    return order("subject", resourceType="MedicationOrder", patient={"reference": "Patient/p"}, **fields)


SHAPES = {
    "no id": (order("id"), []),
    "an id that is none": (order(id={"value": 1}), []),
    "no status": (order("status"), ["MedicationRequest/m"]),
    "a misspelt status": (order(status="drfat"), ["MedicationRequest/m"]),
    "a status that is no code": (order(status={"text": "draft"}), ["MedicationRequest/m"]),
    "DSTU2": (dstu2(dateWritten="2026-03-15"), ["MedicationOrder/m"]),
    "R5": (
        order("medicationCodeableConcept", medication={"concept": coded(RXNORM, "861007")}),
        ["MedicationRequest/m"],
    ),
}


@pytest.mark.parametrize(("sent", "names"), SHAPES.values(), ids=SHAPES)
def test_each_shape_is_checked_and_is_deleted_only_by_its_own_name(check, sent, names):
    [card] = [each for each in check(sent) if each["indicator"] == "critical"]
    actions = [action for each in card.get("suggestions", ()) for action in each["actions"]]
    assert [each["resourceId"] for each in actions if each["type"] == "delete"] == names


@pytest.mark.parametrize(
    "sent", [order("subject"), order(subject={"display": "Ann"}), order(resourceType="MedicationReqest")]
)
def test_one_that_names_no_patient_or_no_type_is_reported_as_not_checked(check, sent):
    assert notices(check(sent))


@pytest.mark.parametrize(
    "sent",
    [
        *(order(status=each) for each in ("active", "on-hold", "stopped", "Discontinued", "cancelled")),
        order("status", authoredOn="2025-06-01"),
        dstu2(dateWritten="2025-06-01"),
    ],
)
def test_an_order_that_is_signed_ended_or_old_is_not_being_placed(check, sent):
    assert check(sent) == []
