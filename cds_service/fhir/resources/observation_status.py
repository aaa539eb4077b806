"""Recognises Observations that are cancelled, erroneous or not about the patient."""

import re
from contextlib import suppress
from typing import Any

from cds_service.fhir import fields
from cds_service.fhir.assemble import UNCLAIMED, merged_with, subject_of
from cds_service.fhir.chart import ChartView, Record
from cds_service.fhir.contained import follow
from cds_service.fhir.fields import pointers
from cds_service.fhir.payload import DAMAGED, MALFORMED, Json

_NOT_DONE = frozenset(
    {"cancelled", "canceled", "aborted", "not-done"}  # statuses
    | {"not-performed", "not-asked", "asked-declined"}  # reasons for absent data
    | {"385660001", "262008008", "89925002"}  # SNOMED CT's "not done", "not performed" and "cancelled"
)
_SAYS_NOT_DONE = re.compile(
    r"(?:^|[.,;:(*-] ?)(?:(?:test|order|assay|specimen|sample) )?(?:was |has been )?"
    r"(?:cancell?ed|canc|tnp|not (?:done|performed|collected|drawn))"
    r"(?: ?(?:$|[.,;:()*-])| (?:by|due|because|per|at|on|as|for|\d+)\b)"
)
_HOLDS_A_VALUE = re.compile(r"^[<>\d]|\d[.,]\d|\d ?[a-z\u00b5\u03bc]+/")
_POINTS_AT_COMMENT = re.compile(r"\W*(?:see (?:\w+ )?(?:notes?|comments?|below)\W*)?")
_IN_THE_TEXT = frozenset({"as-text", "unsupported"})  # reasons for absent data that send the reader to the comment

_SOMETHING_ELSE = frozenset(
    {"Patient", "RelatedPerson", "FamilyMemberHistory", "Practitioner", "Group"}
    | {"Device", "DeviceMetric", "Location", "Substance", "BiologicallyDerivedProduct"}
)
_OF_THE_PATIENT = frozenset(
    {"Condition", "Encounter", "EpisodeOfCare", "Observation"}
    | {"ServiceRequest", "MedicationRequest", "MedicationStatement"}
)
_NAMES_SOMETHING_ELSE = re.compile(r"\b(?:fo?etus|fo?etal|donor)\b")
_TELLING = frozenset({"focus", "modifierExtension", "dataAbsentReason", DAMAGED, UNCLAIMED})


def is_plain(resource: Json, part: Json) -> bool:
    """Whether it is a final quantity and says nothing that is looked for here, as nearly every result does."""
    quantity = part.get("valueQuantity")
    if not (isinstance(quantity, dict) and "value" in quantity and resource.get("status") == "final"):
        return False
    return _TELLING.isdisjoint(resource) and (part is resource or _TELLING.isdisjoint(part))


def is_about_someone_else(view: ChartView, resource: Json) -> bool:
    """Whether its focus is a fetus, a donor, a device or the like."""
    return _whose(view, resource) == {False}


def was_not_done(resource: Json, part: Json) -> bool:
    """Whether it says that there is no result, as against a result that went wrong."""
    if fields.status(resource) == "registered" or fields.codes(resource.get("status")) & _NOT_DONE:
        return True
    if resource.get("modifierExtension") or part.get("modifierExtension"):
        return False
    reason, answer = _absence(resource, part), part.get("valueCodeableConcept")
    if "error" in fields.codes(reason) or _value_fields(part) - {"valueString", "valueCodeableConcept"}:
        return False
    said = _words(part.get("valueString")) or _words(answer)
    if fields.codes([reason, answer]) & _NOT_DONE:
        return not _HOLDS_A_VALUE.search(said)
    if _POINTS_AT_COMMENT.fullmatch(said) and not (answer and not said):
        said = comment_of(resource).lower()
    texts = (said, _words(reason))
    return any(map(_SAYS_NOT_DONE.search, texts)) and not any(map(_HOLDS_A_VALUE.search, texts))


def problem(view: ChartView, resource: Json, part: Json) -> str | None:
    """Why its value cannot be taken at its word, whatever that is."""
    if DAMAGED in resource:
        return "it breaks off"
    if UNCLAIMED in resource:
        return "it names no patient"
    if resource.get("modifierExtension") or part.get("modifierExtension"):
        return "it has a modifier extension, which may change what it means"
    if _whose(view, resource) - {True}:
        return "it has a focus that may not be the patient"
    if (reason := _absence(resource, part)) and not fields.codes(reason) & _IN_THE_TEXT:
        why = _words(reason) or ", ".join(sorted(fields.codes(reason))) or "no reason given"
        comment = comment_of(resource)
        return f"it has no value ({why[:40]})" + (f", only the comment '{comment[:80]}'" if comment else "")
    return None


def comment_of(resource: Json) -> str:
    texts = (note.get("text") if isinstance(note, dict) else note for note in fields.as_list(resource.get("note")))
    return " ".join(" ".join(text for text in texts if isinstance(text, str)).split())


def has_value(part: Json) -> bool:
    return bool(_value_fields(part))


def _value_fields(part: Json) -> set[str]:
    """Some servers send a quantity with only its unit where there is no value."""
    filled = {key for key, value in part.items() if key.startswith("value") and value is not None}
    is_blank = isinstance(quantity := part.get("valueQuantity"), dict) and quantity.get("value") is None
    return filled - {"valueQuantity"} if is_blank else filled


def _absence(resource: Json, part: Json) -> Any:
    """A panel has no value of its own, and may say so. That touches a component's value only if it is an error."""
    reason = resource.get("dataAbsentReason")
    inherited = reason if "error" in fields.codes(reason) or not has_value(part) else None
    return part.get("dataAbsentReason") or inherited


def _words(data: Any) -> str:
    """Of a string or a CodeableConcept, in lower case."""
    with suppress(*MALFORMED):
        return " ".join((data if isinstance(data, str) else ". ".join(fields.concept(data).words)).lower().split())
    return ""


def _whose(view: ChartView, resource: Json) -> set[bool | None]:
    """For each focus, whether it is the patient. None where that cannot be told."""
    return {_is_the_patient(view, resource, each) for each in fields.as_list(resource.get("focus"))}


def _is_the_patient(view: ChartView, resource: Json, focus: Any) -> bool | None:
    [pointer] = pointers({"focus": [focus]}, "focus") or [""]
    target = follow(view, resource, pointer) or {}
    person = view.chart.targets.get(view.chart.patient)
    if pointer in (subject_of(resource), view.chart.patient) or (person and _is_named(person, pointer, target)):
        return True
    stated = focus if isinstance(focus, dict) else {}
    if _NAMES_SOMETHING_ELSE.search(f"{_words(stated.get('display'))} {_words(target.get('code'))}"):
        return False
    kind = str(target.get("resourceType") or (pointer.partition("/")[0] if "/" in pointer else ""))
    if kind in _OF_THE_PATIENT:
        return True
    # A Patient who is given only by type and name could be ours.
    return False if kind in _SOMETHING_ELSE or str(stated.get("type")) in _SOMETHING_ELSE - {"Patient"} else None


def _is_named(person: Record, pointer: str, target: Json) -> bool:
    return target is person.resource or pointer in merged_with(person.resource)
