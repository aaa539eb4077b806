"""The classes of encounters as vendors send them, each with what it means."""

from tests.support.fhir import encounter

ACT, V2 = (f"http://terminology.hl7.org/CodeSystem/{name}" for name in ("v3-ActCode", "v2-0004"))
EPIC = "urn:oid:1.2.840.114350.1.13.0.1.7.10.696784.13260"
NULL_FLAVOR = "http://terminology.hl7.org/CodeSystem/v3-NullFlavor"


def classed(system, code, display=None, kind=None):
    stated = {"system": system, "code": code} | ({"display": display} if display else {})
    return {"class": stated} | ({"type": [{"text": kind}]} if kind else {})


def open_since(start, kind="AMB"):
    return encounter(None, None, kind, status="in-progress", period={"start": start} if start else {})


CLASSES = [
    (classed(ACT, "IMP"), "inpatient"),
    (classed(ACT, "OBSENC"), "inpatient"),
    (classed(ACT, "EMER"), "emergency"),
    (classed(ACT, "HH", kind="Inpatient"), "outpatient"),
    (classed(V2, "I"), "inpatient"),
    (classed(V2, "E"), "emergency"),
    (classed(V2, "O"), "outpatient"),
    (classed("urn:oid:2.16.840.1.113883.12.4", "R"), "outpatient"),
    (classed(EPIC, "1", "Inpatient"), "inpatient"),
    (classed(EPIC, "3", "Admission"), "inpatient"),
    (classed(EPIC, "3", "Admission", "Emergency"), "emergency"),
    (classed(EPIC, "4", "HOV"), "outpatient"),
    (classed(EPIC, "5", "Appointment", "Inpatient follow-up"), "outpatient"),
    (classed(EPIC, "13", "Support OP Encounter"), "outpatient"),
    (classed(EPIC, "77", kind="Inpatient"), "inpatient"),
    (classed("https://fhir.cerner.com/1/codeSet/321", "319456", "Inpatient"), "inpatient"),
    (classed(NULL_FLAVOR, "UNK", kind="Emergency"), "emergency"),
]
