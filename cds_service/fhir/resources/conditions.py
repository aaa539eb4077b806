"""Diagnoses, from Conditions and `Encounter.reasonCode`."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from msgspec.structs import replace

from cds_service.core.code_systems import Code
from cds_service.core.evidence import Cause, MissingData
from cds_service.core.time import When
from cds_service.fhir import fields
from cds_service.fhir.chart import ChartView, Record
from cds_service.fhir.payload import MALFORMED, Json
from cds_service.fhir.resources import approximate_dates
from cds_service.fhir.resources.approximate_dates import Estimate
from cds_service.fhir.resources.encounters import encounters
from cds_service.fhir.resources.fact import Fact, RecordReader, Uncertainty

_UNCONFIRMED = {"provisional", "differential", "unconfirmed"}
# The numbers are SNOMED CT's codes for the same statuses.
_OVER = {"resolved", "inactive", "remission", "413322009", "73425007", "277022003"}
_GOING_ON = {"active", "recurrence", "relapse", "55561003", "246455001", "263855007"}
_VERIFIED = {"confirmed", "presumed", "410605003", "59156000"}
_NOT_STATED = {"unknown", "unk"}
_NOT_ABATED = {"ongoing", "active", "current", "present", "unresolved", "not resolved", "no", "none", "n/a", "false"}
_OF_AN_ENCOUNTER = {"encounter-diagnosis", "visit-diagnosis"}


def unconfirmed(view: ChartView) -> list[Fact]:
    """Provisional, differential and unconfirmed diagnoses."""
    return view.each("Condition", _unconfirmed)


def conditions(view: ChartView) -> list[Fact]:
    facts = view.each("Condition", _confirmed)
    if view.failed("Condition"):  # a Condition that we lack could refute a reason, or say that it is over
        return facts
    return facts + view.once(conditions, lambda: _unspoken_reasons(view, facts))


def is_current(date: RecordReader) -> tuple[bool, MissingData | None]:
    """By the record's `clinicalStatus`. A missing one leaves it current, and an unknown one casts doubt."""
    status = date.record.resource.get("clinicalStatus")
    said = fields.codes(status)
    if said & _OVER:
        return False, None
    if not status or said & (_GOING_ON | _NOT_STATED):
        return True, None
    return True, date.unusable("its clinicalStatus is not one of the standard's")


def doubt_unless_verified(date: RecordReader) -> None:
    """A word of the EHR's own could mean "ruled out"."""
    resource = date.record.resource
    if resource.get("verificationStatus") and _verification(resource).isdisjoint(
        _VERIFIED | _UNCONFIRMED | _NOT_STATED
    ):
        date.doubt("its verificationStatus is not one of the standard's")


def _unspoken_reasons(view: ChartView, facts: list[Fact]) -> list[Fact]:
    """A Condition speaks for its code in the place of a reason; but a standing diagnosis of one encounter speaks only
    for that encounter."""
    if not (reasons := [each for visit in encounters(view) for each in _reasons(view, visit)]):
        return []
    own = {each.reference: each.encounter for each in facts if each.current and each.tags == ("encounter",)}
    spoken = {(code, own.get(reference, "any")) for reference, code in view.each("Condition", _codes, withdrawn=True)}
    return [
        each
        for each in reasons
        if spoken.isdisjoint((code, scope) for code in each.concept.codes for scope in ("any", each.encounter))
    ]


def _reasons(view: ChartView, visit: Fact) -> Iterator[Fact]:
    if visit.resource and (stated := visit.resource.get("reasonCode")):
        date = RecordReader(view, Record(visit.reference, visit.resource))
        concepts, items = date.concepts(stated), fields.as_list(stated)
        if len(concepts) < len(items):  # what cannot be read may be any diagnosis
            concepts.append(fields.readable_part(None))
        for concept in concepts:
            for fact in date.fact(concept, visit.when, True, "encounter", ended=visit.when):
                yield replace(fact, source="Encounter.reasonCode", encounter=visit.reference)


def _codes(view: ChartView, record: Record) -> Iterator[tuple[str, Code]]:
    resource, date = record.resource, RecordReader(view, record)
    mistaken = fields.status(resource) == "deleted" or "entered-in-error" in _verification(resource)
    if not mistaken and not view.is_later(date.or_undated(resource, "recordedDate")):
        with suppress(*MALFORMED):  # `_condition` tells of an unreadable code
            yield from ((record.reference, code) for code in date.concept(resource.get("code")).codes)


def _verification(resource: Json) -> set[str]:
    return fields.codes(resource.get("verificationStatus"))


def _confirmed(view: ChartView, record: Record) -> Iterable[Fact]:
    return () if _verification(record.resource) & _UNCONFIRMED else _condition(view, record)


def _unconfirmed(view: ChartView, record: Record) -> Iterable[Fact]:
    return _condition(view, record) if _verification(record.resource) & _UNCONFIRMED else ()


def _condition(view: ChartView, record: Record) -> Iterator[Fact]:
    resource, date = record.resource, RecordReader(view, record)
    concept = date.concept(resource["code"])
    recorded = date.or_undated(resource, "recordedDate")
    if view.is_later(recorded):
        return
    doubt_unless_verified(date)
    tags = _tags(resource)
    made = (_encounter_date(date) or recorded) if "encounter" in tags else (recorded or _encounter_date(date))
    onset = _onset(date, recorded or made)
    when, uncertainty = onset or Estimate(recorded or made)
    if when is None and "encounter" in resource:
        date.doubts += view.failed("Encounter")
    current, maybe_over = _course(date, when if onset and not uncertainty.earlier else None, recorded)
    is_of_one_visit = tags == ("encounter",) and not resource.get("clinicalStatus")
    ended = _abated(date, recorded) if not current else (made or when) if is_of_one_visit else None
    uncertainty = uncertainty._replace(current=maybe_over, end=None if current or ended else endless(date))
    diagnosed = _so_far(view, made) if "encounter" in tags else None
    yield from date.fact(concept, when, current, *tags, uncertainty=uncertainty, diagnosed=diagnosed, ended=ended)


def _abated(date: RecordReader, recorded: When | None) -> When | None:
    resource = date.record.resource
    if key := approximate_dates.approximate_key(resource, "abatement"):
        return approximate_dates.stated(date, key, recorded)
    return date.or_undated(resource, "abatementDateTime") or date.or_undated(
        resource.get("abatementPeriod"), "end", "start"
    )


def endless(date: RecordReader) -> MissingData:
    return MissingData(Cause.UNUSABLE, f"{date.record.reference} is inactive, and does not say when it was active")


def _tags(resource: Json) -> tuple[str, ...]:
    categories = fields.codes(resource.get("category"))
    if categories.isdisjoint(_OF_AN_ENCOUNTER):
        return ("problem-list",)
    return ("encounter", "problem-list") if "problem-list-item" in categories else ("encounter",)


def _encounter_date(date: RecordReader) -> When | None:
    encounter = date.encounter()
    return encounter and RecordReader(date.view, encounter).or_undated(encounter.resource.get("period"), "end", "start")


def _so_far(view: ChartView, when: When | None) -> When | None:
    """An encounter that ends after `as_of` is still going on."""
    return When(view.as_of, view.as_of, "") if view.is_later(when) else when


def _onset(date: RecordReader, recorded: When | None) -> Estimate | None:
    resource = date.record.resource
    try:
        when = fields.first_when(resource, date.view.zone, "onsetDateTime", "onsetPeriod")
    except ValueError as error:
        return Estimate(recorded, Uncertainty(earlier=date.unusable(str(error))))
    return Estimate(when) if when else approximate_dates.estimate(date, "onset", recorded)


def _course(date: RecordReader, onset: When | None, recorded: When | None) -> tuple[bool, MissingData | None]:
    """Whether the diagnosis is current, and why that is not sure."""
    resource = date.record.resource
    current, doubt = is_current(date)
    if not (key := next((key for key in resource if key.startswith("abatement") and resource[key]), None)):
        return current, doubt
    if key in ("abatementDateTime", "abatementPeriod"):
        if not (abated := date.or_undated(resource, key)):
            return current, date.unusable(f"its {key} cannot be read as a date") if current else None
    else:
        abated = approximate_dates.stated(date, key, recorded)
    if _repeats_onset(resource, key, abated, onset) or str(resource[key]).strip().lower() in _NOT_ABATED:
        return current, doubt
    if abated is None and fields.codes(resource.get("clinicalStatus")) & _GOING_ON:
        return True, date.unusable(f"it is active, but has an {key}")
    return date.view.is_later(abated), None


def _repeats_onset(resource: Json, key: str, abated: When | None, onset: When | None) -> bool:
    """Some EHRs fill the end of a diagnosis with its start, with or without the time of day."""
    period = resource[key] if key == "abatementPeriod" and isinstance(resource[key], dict) else {}
    if period.get("start") and period.get("end") not in (None, period["start"]):
        return False
    if resource[key] == resource.get(key.replace("abatement", "onset")):
        return True
    if not (abated and onset):
        return False
    one_day = len({moment.date() for moment in (*abated[:2], *onset[:2])}) == 1
    return one_day and abated.start <= onset.end and onset.start <= abated.end
