"""Drugs, from all four medication resources, and what "current" means for each."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import timedelta

from msgspec.structs import replace

from cds_service.core.codes import Concept
from cds_service.core.evidence import Cause, MissingData
from cds_service.core.time import When
from cds_service.core.units import factor
from cds_service.fhir import fields
from cds_service.fhir.chart import ChartView, Record
from cds_service.fhir.drugs.order_formats import may_be_draft
from cds_service.fhir.drugs.products import product
from cds_service.fhir.drugs.timing import bounds
from cds_service.fhir.payload import MALFORMED, Json
from cds_service.fhir.resource_types import MEDICATION_TYPES
from cds_service.fhir.resources.fact import DRAFT_LIFE, Fact, RecordReader

_USUAL_SUPPLY_DAYS = 30
_DOSE_LASTS = timedelta(hours=24)
_NOT_BEGUN = {"draft", "intended", "preparation"}
_STATUSES = {"active", "in-progress", "on-hold", "completed", "stopped", "ended", "discontinued", "canceled"}


def medications(view: ChartView) -> list[Fact]:
    return [fact for kind in MEDICATION_TYPES for fact in view.each(kind, _medication)]


def drafts(view: ChartView) -> list[Fact]:
    """The drugs that are being ordered."""
    return view.each("MedicationRequest", _draft)


def active_beside(view: ChartView, placed: Sequence[Fact]) -> list[Fact]:
    """The orders that would go on if these drafts were signed: not their own earlier copies, nor those they succeed."""
    active = [each for each in view.each("MedicationRequest", _medication) if each.current]
    replaced = {each.reference for each in placed}
    replaced.update(name for each in (*placed, *active) for name in prior(view, each.resource or {}))
    return [each for each in active if replaced.isdisjoint([each.reference, *_identifiers(each.resource or {})])]


def prior(view: ChartView, order: Json) -> list[str]:
    with suppress(*MALFORMED):
        found = view.resolve(order["priorPrescription"])
        return [found.reference if found else fields.target(order["priorPrescription"]) or ""]
    return []


def _identifiers(order: Json) -> list[str]:
    with suppress(*MALFORMED):
        return [fields.by_identifier(each) for each in order["identifier"]]
    return []


def _draft(view: ChartView, record: Record) -> Iterator[Fact]:
    date, placing = RecordReader(view, record), view.request.drafts
    is_draft = fields.status(record.resource) == "draft"
    if may_be_draft(record.resource) if placing is None else is_draft and record.reference in placing:
        when = date(record.resource, "authoredOn")
        if when is None or view.as_of - when.end <= DRAFT_LIFE:
            yield from _fact(view, date, when or When(view.as_of, view.as_of, ""), True)


def _medication(view: ChartView, record: Record) -> Iterator[Fact]:
    resource, date = record.resource, RecordReader(view, record)
    if fields.status(resource) in _NOT_BEGUN or resource.get("intent") in ("proposal", "option"):
        return
    when, current = _course(view, resource, date)
    # One with no end stays an event: a course that was never closed must not count as one long episode.
    period = record.resource.get("effectivePeriod") or _prescribed_period(record.resource)
    began, ended = date(period, "start"), date(period, "end")
    found = _fact(view, date, date.lasting(when, ended, still_running=False), current)
    ended = ended or _supplied_until(resource, began or when)
    yield from (replace(each, began=began, ended=ended) if began or ended else each for each in found)


def _supplied_until(resource: Json, first: When | None) -> When | None:
    """The end of the stated supply, with its refills."""
    request = resource.get("dispenseRequest") or {}
    if first and (supply := request.get("expectedSupplyDuration") or resource.get("daysSupply")):
        with suppress(*MALFORMED, OverflowError):
            unit = factor(supply.get("code") or supply.get("unit") or "d", "d") or 0
            days = supply["value"] * unit * (1 + request.get("numberOfRepeatsAllowed", 0))
            return first._replace(end=first.start + timedelta(days=days)) if days > 0 else None
    return None


def _fact(view: ChartView, date: RecordReader, when: When | None, current: bool) -> Iterator[Fact]:
    """A Medication that cannot be found is a fact of its own, so it casts no doubt on what is known of the rest."""
    reference, resource = date.record
    drug = product(view, resource)
    is_named = bool(drug.concept.codes or drug.concept.words)
    if is_named:
        yield from date.fact(drug.concept, when, current)
    if drug.is_incomplete:
        date.doubts += (MissingData(Cause.FETCH_FAILED, f"the Medication that {reference} refers to"),)
    elif not is_named:
        view.reject(reference, "it names no drug")
    if drug.is_incomplete or not is_named:
        yield from date.fact(Concept((), ()), when, current)


def _course(view: ChartView, resource: Json, date: RecordReader) -> tuple[When | None, bool]:
    """When it began, and whether it runs at `as_of`."""
    status = said if (said := fields.status(resource)) in _STATUSES else "unknown"
    if resource["resourceType"] == "MedicationDispense":
        given = date(resource, "whenHandedOver", "whenPrepared")
        supply = timedelta(days=resource.get("daysSupply", {}).get("value", _USUAL_SUPPLY_DAYS))
        return given, status in ("completed", "unknown") and given is not None and view.as_of <= given.end + supply
    period = resource.get("effectivePeriod") or _prescribed_period(resource)
    begun, ended = date(period, "start"), date(period, "end")
    when = date(resource, "authoredOn", "effectiveDateTime") or begun or date(resource, "dateAsserted")
    when = when or date((resource.get("dispenseRequest") or {}).get("validityPeriod"), "start")
    if resource["resourceType"] == "MedicationAdministration":
        last = ended or when
        return when, status == "in-progress" or (last is not None and view.as_of <= last.end + _DOSE_LASTS)
    if view.is_later(begun):
        return when, False
    if ended:  # a course that has since been completed was still running before its end
        return when, ended.end >= view.as_of and status in ("active", "completed", "unknown")
    if status == "unknown":
        date.doubts += (
            MissingData(Cause.UNUSABLE, f"{date.record.reference} does not say whether the drug is still taken"),
        )
    return when, status in ("active", "unknown")


def _prescribed_period(resource: Json) -> Json | None:
    """A taper has a period for each step. `validityPeriod` is none of this: it says how long an order may be filled."""
    steps = [bounds(each) for each in fields.as_list(resource.get("dosageInstruction"))]
    if not any(steps):
        return None
    starts, ends = ([step.get(side, "") for step in steps] for side in ("start", "end"))
    return {"start": min(starts) if all(starts) else None, "end": max(ends) if all(ends) else None}
