"""The registry of the records that a plan can select. docs/architecture.md says how to add a resource type."""

from typing import Any, Literal, NamedTuple

MEDICATION_TYPES = ("MedicationRequest", "MedicationStatement", "MedicationDispense", "MedicationAdministration")
NOTE_TYPES = ("DocumentReference", "DiagnosticReport")


class Filter(NamedTuple):
    """A field that a select node can ask about. In a path, `[]` marks a field that repeats."""

    path: str
    codes: tuple[str, ...] = ()  # those that FHIR allows, if it says
    shape: Literal["code", "Coding", "CodeableConcept", "presence"] = "code"  # the last: codes name fields that it has
    by_set: bool = False  # it is held against value sets, and not against bare codes


class RecordSource(NamedTuple):
    """What one key of a select node reads. The fields are those of the first type.

    A source with no reader of its own in `facts.READERS` is read by these fields, in Python and in CQL."""

    kind: str  # its name in `cds unmapped`
    types: tuple[str, ...]  # the resource types that are fetched for it
    code: str
    dates: tuple[str, ...]  # the first that is there counts. With none, a record tells of the present
    required: dict[str, Any] = {}  # what else a test patient's resource needs in order to count
    patient: str = "subject"
    filters: dict[str, Filter] = {}
    status: str = "status"
    current: tuple[str, ...] = ()  # the statuses in which it is current; by default, all
    has_reasons: bool = False
    lasts: bool = False  # it can be dated by the whole time that it was active
    can_be_undone: bool = False  # a record can say that it was not done
    also: tuple[str, ...] = ()  # what authors may call it


def _status(codes: str, path: str = "status") -> dict[str, Filter]:
    return {"status": Filter(path, tuple(codes.split()))}


_ORDERED, _DONE, _ACTIVE = {"status": "active", "intent": "order"}, {"status": "completed"}, {"status": "active"}
_FINAL, _EFFECTIVE = {"status": "final"}, ("effectiveDateTime", "effectivePeriod", "issued")
_INTENT = {"intent": Filter("intent", ("plan", "directive", "order"))}
_CATEGORY = {"category": Filter("category[]", shape="CodeableConcept")}
_RESULT = _status("partial preliminary final amended corrected appended unknown") | _CATEGORY
_REQUEST = _status("active on-hold completed stopped in-progress unknown") | _INTENT
_VISIT = _status("arrived triaged in-progress onleave finished unknown") | {
    "class": Filter("class", shape="Coding"),
    "type": Filter("type[]", shape="CodeableConcept", by_set=True),
    "disposition": Filter("hospitalization.dischargeDisposition", shape="CodeableConcept", by_set=True),
}
_GOALS = ("planned", "accepted", "active", "on-hold")

SOURCES = {
    "observations": RecordSource(
        "observation", ("Observation",), "code", _EFFECTIVE, _FINAL,
        filters=_RESULT | {"has": Filter("", ("value", "effective"), "presence")}, can_be_undone=True,
        also=("lab", "result", "vital"),
    ),
    "conditions": RecordSource(
        "condition", ("Condition", "Encounter"), "code", ("recordedDate",), lasts=True,
        also=("diagnose", "diagnosi", "problem"),
    ),
    "procedures": RecordSource(
        "procedure", ("Procedure",), "code", ("performedDateTime", "performedPeriod"), _DONE,
        filters=_status("in-progress on-hold stopped completed unknown"), has_reasons=True, can_be_undone=True,
    ),
    "medications": RecordSource(
        "drug", MEDICATION_TYPES, "medicationCodeableConcept", ("authoredOn",), _ORDERED, filters=_REQUEST,
        has_reasons=True, lasts=True, can_be_undone=True, also=("med", "prescription"),
    ),
    "allergies": RecordSource(
        "allergy", ("AllergyIntolerance",), "code", ("recordedDate",), patient="patient", lasts=True
    ),
    "orders": RecordSource(
        "order", ("ServiceRequest",), "code", ("authoredOn",), _ORDERED, filters=_REQUEST, has_reasons=True,
        can_be_undone=True, also=("referral",),
    ),
    "encounters": RecordSource(
        "encounter", ("Encounter",), "class", ("period",), filters=_VISIT, has_reasons=True,
        also=("visit", "stay", "admission"),
    ),
    "immunizations": RecordSource(
        "immunization", ("Immunization",), "vaccineCode", ("occurrenceDateTime",), _DONE, "patient",
        can_be_undone=True, also=("vaccine", "vaccination"),
    ),
    "family-history": RecordSource(
        "family history", ("FamilyMemberHistory",), "condition[].code", ("date",),
        _DONE | {"relationship": {"text": "Relative"}}, "patient",
        {"relation": Filter("relationship", shape="CodeableConcept", by_set=True)}, also=("family", "relative"),
    ),
    "reports": RecordSource("report", ("DiagnosticReport",), "code", _EFFECTIVE, _FINAL, filters=_RESULT),
    "adverse-events": RecordSource(
        "adverse event", ("AdverseEvent",), "event", ("date", "recordedDate"), {"actuality": "actual"},
        status="actuality", current=("actual",),
    ),
    "devices": RecordSource(
        "device", ("Device",), "type", (), _ACTIVE, "patient", _status("active inactive unknown"), current=("active",)
    ),
    "goals": RecordSource(
        "goal", ("Goal",), "description", ("startDate",), {"lifecycleStatus": "active"},
        filters=_status(f"{' '.join(_GOALS)} proposed completed rejected", "lifecycleStatus"),
        status="lifecycleStatus", current=_GOALS,
    ),
    "care-plans": RecordSource(
        "care plan", ("CarePlan",), "category[]", ("period",), _ACTIVE | {"intent": "plan"},
        filters=_status("draft active on-hold completed unknown") | _INTENT, current=("active", "on-hold"), lasts=True,
    ),
    "coverage": RecordSource(
        "coverage", ("Coverage",), "type", ("period",), _ACTIVE | {"payor": [{"display": "Payer"}]}, "beneficiary",
        _status("active draft"), current=("active",), lasts=True, also=("insurance", "payer"),
    ),
    "patient": RecordSource("patient", ("Patient",), "maritalStatus", (), also=("demographic",)),
}  # fmt: skip
CODED_SOURCES = [key for key in SOURCES if key not in ("observations", "encounters")]  # a record is a code and a date
CLINICAL_TYPES = frozenset(NOTE_TYPES).union(*(each.types for each in SOURCES.values())) - {"Patient"}
