"""HAPI's validator finds no error in what the routes under /fhir answer. No finding is filtered out."""

import pytest

from tests.fhir_api.bodies import DRAFT, record
from tests.support.applying import Applied, apply
from tests.support.fhir import creatinine, patient
from tests.support.hapi import needs_java

pytestmark = needs_java


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("metadata", "CapabilityStatement"),
        ("PlanDefinition/kidney-dosing/$data-requirements", "Library"),
        ("PlanDefinition/ckd-confirmed/$data-requirements", "Library"),
        ("PlanDefinition?_id=ckd-by-labs", "Bundle"),
        ("PlanDefinition/none", "OperationOutcome"),
    ],
)
def test_an_answer_is_valid(hapi, live, path, kind):
    answer = live.client.get(f"/fhir/{path}").json()
    assert (answer["resourceType"], hapi.errors(answer)) == (kind, [])


@pytest.mark.parametrize(
    ("plan", "chart", "holds"),
    [
        ("ckd-by-labs", record(), '"Task"'),
        ("ckd-rapid-decline", record(), '"ServiceRequest"'),
        ("ckd-confirmed", record(), '"quote"'),
        ("kidney-dosing", [*record(), DRAFT | {"authoredOn": "2026-03-10T07:00:00Z"}], '"remove"'),
        ("ckd-by-labs", [patient(), creatinine("2026-03-01", 1.1, None)], '"OperationOutcome"'),
    ],
    ids=["a diagnosis", "an order", "a quote", "a withdrawal", "cannot tell"],
)
def test_what_apply_gives_is_valid(hapi, live, plan, chart, holds):
    response = apply(live.client, plan, chart, practitioner="1", encounter="1")
    assert holds in response.text
    assert hapi.errors(Applied(response).bundle) == []


@pytest.mark.parametrize(("who", "outcome"), [("rapid-decline", "met"), ("healthy", "not-met")])
def test_apply_fetches_from_hapi(live, who, outcome):
    answer = Applied(live.client.get(f"/fhir/PlanDefinition/ckd-by-labs/$apply?subject=Patient/{who}"))
    assert (answer.outcome, answer.warnings) == (outcome, [])
