"""The records that are read by the registry, the filters on their fields, and what was not done."""

import pytest

from tests.plan.sites import causes, check, cited, outcome, probe, reference
from tests.support.fhir import RXNORM, SNOMED, amount, coded, encounter, observation, patient, resource

OURS, OTHER, REFUSAL = coded(SNOMED, "100001"), coded(SNOMED, "200002"), coded(SNOMED, "105480006")
ME, QI_CORE = {"reference": "Patient/p"}, "http://hl7.org/fhir/us/qicore/StructureDefinition/qicore-"
MOTHER, COUSIN = (coded("http://terminology.hl7.org/CodeSystem/v3-RoleCode", each) for each in ("MTH", "COUSN"))
PLAN = """
format: 2
value-sets:
  ours: {codes: {snomed: [100001], rxnorm: [83367], "urn:oid:2.16.840.1.113883.6.238": [2054-5]}}
  refusal: {codes: {snomed: [105480006]}}
nodes: {found: {%s}}
outcome: found
"""


def owned(kind, key="patient", **fields):
    return {"resourceType": kind, "id": "r", key: ME} | fields


def vaccine(status="completed", **fields):
    return owned("Immunization", status=status, vaccineCode=OURS, occurrenceDateTime="2025-10-01") | fields


def relative(*conditions, who=MOTHER):
    return owned("FamilyMemberHistory", status="completed", relationship=who, condition=list(conditions))


def onset(concept, years):
    return {"code": concept, "onsetAge": amount(years, "a")}


def order(**fields):
    return resource("ServiceRequest", status="active", intent="order", code=OURS, authoredOn="2026-01-05") | fields


def statin(**fields):
    drug = {"medicationCodeableConcept": coded(RXNORM, "83367"), "authoredOn": "2026-01-05"}
    return resource("MedicationRequest", status="active", intent="order") | drug | fields


def stay(**fields):
    return encounter("2026-01-01T10:00:00Z", "2026-01-05T10:00:00Z", "IMP", **fields)


def coverage(**period):
    return owned("Coverage", "beneficiary", status="active", type=OURS, period=period)


def reaction(actuality):
    return resource("AdverseEvent", actuality=actuality, event=OURS, date="2025-01-01")


EARLY = "family-history: ours, relation: first-degree-relative, onset-before: 60 years"
DECLINED = "status: not-done, for: refusal"
CASES = [
    ("immunizations: ours", vaccine(), "met"),
    ("immunizations: ours", vaccine(vaccineCode=OTHER), "not-met"),
    ("immunizations: ours", vaccine("not-done"), "not-met"),
    ("immunizations: ours", vaccine("entered-in-error"), "not-met"),
    ("immunizations: ours, within: 3 months", vaccine(), "not-met"),
    ("immunizations: ours, within: 3 months", vaccine(occurrenceDateTime="last autumn"), "unknown"),
    (f"immunizations: ours, {DECLINED}", vaccine("not-done", statusReason=REFUSAL), "met"),
    (f"immunizations: ours, {DECLINED}", vaccine("not-done", statusReason=OTHER), "not-met"),
    (f"immunizations: ours, {DECLINED}", vaccine(), "not-met"),
    (EARLY, relative(onset(OURS, 59)), "met"),
    (EARLY, relative(onset(OURS, 60)), "not-met"),
    (EARLY, relative(onset(OURS, 70), onset(OTHER, 40)), "not-met"),
    (EARLY, relative(onset(OURS, 40), who=COUSIN), "not-met"),
    (EARLY, relative({"code": OURS}), "unknown"),
    (EARLY, relative({"code": OURS, "onsetRange": {"low": amount(55, "a"), "high": amount(65, "a")}}), "unknown"),
    ("reports: ours", resource("DiagnosticReport", status="final", code=OURS, effectiveDateTime="2025-01-01"), "met"),
    ("reports: ours", resource("DiagnosticReport", status="cancelled", code=OURS, issued="2025-01-01"), "not-met"),
    ("adverse-events: ours", reaction("actual"), "met"),
    ("adverse-events: ours", reaction("potential"), "not-met"),
    ("devices: ours", owned("Device", status="active", type=OURS), "met"),
    ("devices: ours", owned("Device", status="inactive", type=OURS), "not-met"),
    ("devices: ours", owned("Device", status="unknown", type=OURS), "unknown"),
    ("goals: ours", resource("Goal", lifecycleStatus="active", description=OURS), "met"),
    ("goals: ours", resource("Goal", lifecycleStatus="completed", description=OURS), "not-met"),
    ("care-plans: ours", resource("CarePlan", status="active", intent="plan", category=[OTHER, OURS]), "met"),
    ("care-plans: ours", resource("CarePlan", status="completed", intent="plan", category=[OURS]), "not-met"),
    ("coverage: ours", coverage(start="2026-01-01"), "met"),
    ("coverage: ours", coverage(start="2025-01-01", end="2025-12-31"), "not-met"),
    ("coverage: ours, in: today - 6 months", coverage(start="2025-01-01", end="2025-12-31"), "met"),
    ("orders: ours, intent: order", order(intent="filler-order"), "met"),
    ("orders: ours, intent: order", order(intent="plan"), "not-met"),
    ("orders: ours, status: [completed]", order(status="completed"), "met"),
    ("orders: ours, status: [completed]", order(), "not-met"),
    ("orders: ours", order(doNotPerform=True), "not-met"),
    (f"orders: ours, {DECLINED}", order(doNotPerform=True, reasonCode=[REFUSAL]), "met"),
    (f"orders: ours, {DECLINED}", order(status="revoked", reasonCode=[REFUSAL]), "not-met"),
    ("medications: ours", statin(doNotPerform=True), "not-met"),
    (f"medications: ours, {DECLINED}", statin(doNotPerform=True, reasonCode=[REFUSAL]), "met"),
    (
        f"observations: bmi, {DECLINED}",
        observation("39156-5", "2026-01-05", status="cancelled")
        | {"extension": [{"url": f"{QI_CORE}notDoneReason", "valueCodeableConcept": REFUSAL}]},
        "met",
    ),
    ("encounters: any, type: ours", stay(type=[OTHER, OURS]), "met"),
    ("encounters: any, type: ours", stay(type=[OTHER]), "not-met"),
    ("encounters: any, type: ours", stay(type=[{"text": "Our own kind"}]), "unknown"),
    ("encounters: any, class: not IMP", stay(), "not-met"),
    ("encounters: any, disposition: ours", stay(hospitalization={"dischargeDisposition": OURS}), "met"),
    ("encounters: any, disposition: ours", stay(), "not-met"),
]


@pytest.mark.parametrize(("node", "record", "expected"), CASES)
def test_a_node_finds_what_it_asks_for_and_cites_it(node, record, expected):
    report = check(probe(PLAN % node), record)
    [result] = report["results"]
    assert outcome(report) == expected
    if expected == "met":
        assert reference(record) in cited(result)
    if expected == "unknown":
        assert causes(result) and any(reference(record) in gap["references"] for gap in result["missing"])


def test_the_patient_s_own_codes_are_read():
    category = {"url": "ombCategory", "valueCoding": {"system": "urn:oid:2.16.840.1.113883.6.238", "code": "2054-5"}}
    race = {"url": "http://hl7.org/fhir/us/core/StructureDefinition/us-core-race", "extension": [category]}
    checker = probe(PLAN % "patient: ours")
    assert [outcome(check(checker, who=each)) for each in (patient(extension=[race]), patient())] == ["met", "not-met"]


@pytest.mark.parametrize("drug", ["alogliptin", "ertugliflozin", "repaglinide", "acarbose"])
def test_less_common_drugs_lower_glucose_too(drug):
    record = statin(medicationCodeableConcept={"text": f"{drug} oral tablet"})
    assert outcome(check(probe(PLAN % "medications: glucose-lowering-drug"), record)) == "met"
