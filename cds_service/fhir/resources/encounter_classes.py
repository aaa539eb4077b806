"""What kind of encounter a record is, by HL7's class codes, a site's maps, or the words that EHRs use."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache

from cds_service.core.codes import Concept
from cds_service.fhir import fields
from cds_service.fhir.resources.fact import RecordReader

ACT_CODE = "http://terminology.hl7.org/CodeSystem/v3-ActCode"


class EncounterClass(StrEnum):
    """Where a record says several things, the first of these counts."""

    INPATIENT = "inpatient"
    EMERGENCY = "emergency"
    OUTPATIENT = "outpatient"


def _table(inpatient: str, emergency: str, outpatient: str) -> dict[str, EncounterClass]:
    groups = zip(EncounterClass, (inpatient, emergency, outpatient), strict=True)
    return {word.strip(): kind for kind, words in groups for word in words.split(",")}


ACT_CODES = _table("imp, acute, nonac, obsenc, ss", "emer", "amb, hh, vr, fld, prenc")
PATIENT_CLASSES = _table("i", "e", "o, p, r")  # HL7 v2's table 4
# Whole names, since "inpatient follow-up" and "pre-admission testing" are no stays.
NAMES = _table(
    "inpatient, inpatient encounter, inpatient acute, inpatient non-acute, inpatient admission, hospital admission, "
    "emergency to inpatient, observation, observation encounter, short stay, surgery admit, newborn, "
    "inpatient rehab, inpatient psych",
    "emergency, emergency room, emergency department, emergency visit, emergency room visit, "
    "emergency department visit, ed, er, ed visit",
    "outpatient, ambulatory, appointment, office visit, clinic, hov, hospital outpatient visit, hospital outpatient, "
    "support op encounter, outpatient surgery, hospital outpatient surgery, day surgery, recurring, recurring patient, "
    "preadmit, pre-admission, preadmission, home, home health, home care visit, virtual, telemedicine, telephone, "
    "wellness, urgent care, urgentcare",
)
ADMISSION = "admission"  # Epic's class for whoever is given a bed. Its `type` says whether in the emergency department
_PATIENT_CLASS_SYSTEMS = ("v2-0004", "v2/0004", "2.16.840.1.113883.12.4", "2.16.840.1.113883.18.5")


def class_of(date: RecordReader) -> EncounterClass | None:
    """By HL7's code, else a map of its type or class, else its words. None if it cannot be placed.

    Epic's and Oracle's numeric codes differ by site, so only a map can place those.
    """
    stated = stated_class(date)
    mapped = _by_act_code(date.view.standard(stated))
    if kind := _by_act_code(stated) or (None if mapped else _by_code(stated)):
        return kind
    types = date.concepts(date.record.resource.get("type"))
    mapped = _first(_by_act_code(date.view.standard(each)) for each in types) or mapped
    if kind := mapped or _by_code(date.view.standard(stated)) or _by_name(stated):
        return kind
    by_type = _first(map(_by_name, types))
    if ADMISSION not in _names(stated):
        return by_type
    return None if by_type is EncounterClass.OUTPATIENT else by_type or EncounterClass.INPATIENT


def stated_class(date: RecordReader) -> Concept:
    """R4 has one Coding. Earlier versions have a bare code, and later ones a list of CodeableConcepts."""
    parts = date.concepts([_as_concept(each) for each in fields.as_list(date.record.resource.get("class"))])
    if len(parts) == 1:
        return parts[0]
    return Concept(tuple(c for part in parts for c in part.codes), tuple(w for part in parts for w in part.words))


def unplaced_concept(date: RecordReader) -> Concept:
    """What a site would map to place the encounter: its class or, where that tells too little, its first type."""
    stated = stated_class(date)
    says_nothing = not _names(stated) or any(system.endswith("NullFlavor") for system, _ in stated.codes)
    types = date.concepts(date.record.resource.get("type")) if says_nothing or ADMISSION in _names(stated) else []
    return types[0] if types else stated


def _as_concept(said: object) -> object:
    if isinstance(said, str):
        return {"coding": [{"code": said}]}
    return {"coding": [said]} if isinstance(said, dict) and said.keys().isdisjoint(("coding", "text")) else said


def _first(kinds: Iterable[EncounterClass | None]) -> EncounterClass | None:
    found = set(kinds)
    return next((kind for kind in EncounterClass if kind in found), None)


@lru_cache(maxsize=1024)
def _by_code(concept: Concept) -> EncounterClass | None:
    letters = [code for system, code in concept.codes if not system or system.endswith(_PATIENT_CLASS_SYSTEMS)]
    by_act_code = _first(ACT_CODES.get(code.lower()) for _, code in concept.codes)
    return by_act_code or _first(PATIENT_CLASSES.get(code.lower()) for code in letters)


@lru_cache(maxsize=1024)
def _by_act_code(concept: Concept) -> EncounterClass | None:
    return _first(ACT_CODES.get(code.lower()) for system, code in concept.codes if system == ACT_CODE)


@lru_cache(maxsize=1024)
def _by_name(concept: Concept) -> EncounterClass | None:
    return _first(map(NAMES.get, _names(concept)))


def _names(concept: Concept) -> list[str]:
    return [each.lower() for each in (*concept.words, *(code for _, code in concept.codes))]
