"""The registry of the records that a plan can select. docs/architecture.md says how to add a resource type."""

from typing import Any, NamedTuple

MEDICATION_TYPES = ("MedicationRequest", "MedicationStatement", "MedicationDispense", "MedicationAdministration")
NOTE_TYPES = ("DocumentReference", "DiagnosticReport")
_ORDERED = {"status": "active", "intent": "order"}


class RecordSource(NamedTuple):
    """What one key of a select node reads. The fields are those of the first type, for writing test patients."""

    kind: str  # its name in `cds unmapped`
    types: tuple[str, ...]  # the resource types that are fetched for it
    code: str
    date: str
    required: dict[str, Any] = {}  # what else a resource needs in order to count
    patient: str = "subject"


SOURCES = {
    "observations": RecordSource("observation", ("Observation",), "code", "effectiveDateTime", {"status": "final"}),
    "conditions": RecordSource("condition", ("Condition", "Encounter"), "code", "recordedDate"),
    "procedures": RecordSource("procedure", ("Procedure",), "code", "performedDateTime", {"status": "completed"}),
    "medications": RecordSource("drug", MEDICATION_TYPES, "medicationCodeableConcept", "authoredOn", _ORDERED),
    "allergies": RecordSource("allergy", ("AllergyIntolerance",), "code", "recordedDate", patient="patient"),
    "orders": RecordSource("order", ("ServiceRequest",), "code", "authoredOn", _ORDERED),
    "encounters": RecordSource("encounter", ("Encounter",), "class", "period"),
}
CODED_SOURCES = [key for key in SOURCES if key not in ("observations", "encounters")]  # a record is a code and a date
CLINICAL_TYPES = frozenset(["FamilyMemberHistory", *NOTE_TYPES]).union(*(each.types for each in SOURCES.values()))
