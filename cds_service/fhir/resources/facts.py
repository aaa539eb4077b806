"""The readers of facts by select key, and those for procedures, allergies and orders."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from msgspec.structs import replace

from cds_service.core.time import When
from cds_service.fhir import fields
from cds_service.fhir.chart import ChartView, Record
from cds_service.fhir.drugs.medications import drafts, medications
from cds_service.fhir.payload import MALFORMED
from cds_service.fhir.resources import approximate_dates, registered
from cds_service.fhir.resources.approximate_dates import Estimate
from cds_service.fhir.resources.conditions import conditions, doubt_unless_verified, endless, is_current, unconfirmed
from cds_service.fhir.resources.encounters import encounters
from cds_service.fhir.resources.fact import CERTAIN, DRAFT_LIFE, Fact, RecordReader, Uncertainty

_PERFORMED = {"completed", "in-progress", "on-hold", "stopped"}


def orders(view: ChartView) -> list[Fact]:
    """An order is pending, and so current, if it is active, on hold or a recent draft, and no result is based on it."""
    if not (placed := view.each("ServiceRequest", _order)):
        return []
    answered = {order for kind in ("Observation", "DiagnosticReport") for order in view.each(kind, _answers)}
    return [replace(each, current=False) if each.reference in answered else each for each in placed]


def _procedure(view: ChartView, record: Record) -> Iterator[Fact]:
    resource, date = record.resource, RecordReader(view, record)
    if (status := fields.status(resource)) == "preparation":
        return
    if status and status not in _PERFORMED:
        date.doubt("it does not say whether it was done")
    concept, uncertainty = date.concept(resource.get("code")), CERTAIN
    if start := date.or_undated(resource, "performedDateTime", "performedPeriod"):
        when = date.lasting(start, date(resource.get("performedPeriod"), "end"), status == "in-progress")
    else:
        when, uncertainty = approximate_dates.estimate(date, "performed", None) or Estimate(None)
    yield from date.fact(concept, when, uncertainty=uncertainty)


def _allergy(view: ChartView, record: Record) -> Iterator[Fact]:
    resource, date = record.resource, RecordReader(view, record)
    when, uncertainty = date.or_undated(resource, "recordedDate", "onsetDateTime", "onsetPeriod"), CERTAIN
    if when is None:
        when, uncertainty = approximate_dates.estimate(date, "onset", None) or Estimate(None)
    current, maybe_over = is_current(date)
    uncertainty = uncertainty._replace(current=maybe_over, end=None if current else endless(date))
    began = date.or_undated(resource, "onsetDateTime", "onsetPeriod")
    doubt_unless_verified(date)
    reactions = fields.as_list(resource.get("reaction"))
    named = [each.get("substance") if isinstance(each, dict) else each for each in reactions]
    substances = date.concepts([each for each in named if each])
    causes = date.concepts([resource.get("code")]) if substances else [date.concept(resource.get("code"))]
    for concept in causes + substances:
        yield from date.fact(concept, when, current, uncertainty=uncertainty, began=began)


def _order(view: ChartView, record: Record) -> Iterator[Fact]:
    resource, date = record.resource, RecordReader(view, record)
    when = date(resource, "authoredOn", "occurrenceDateTime", "occurrencePeriod")
    if when and "authoredOn" not in resource and view.is_later(when):
        when = None  # it is booked for later, and was placed we know not when
    status = fields.status(resource)
    drafted = status == "draft" and (when is None or view.as_of - when.end <= DRAFT_LIFE)
    if drafted or (status != "draft" and resource.get("intent") not in ("proposal", "option")):
        pending, uncertainty = drafted or status in ("active", "on-hold"), CERTAIN
        now = When(view.as_of, view.as_of, "") if pending else None  # an undated open order is open now
        if not pending and status != "completed":
            pending, uncertainty = True, Uncertainty(current=date.unusable("it does not say whether it is still open"))
        yield from date.fact(date.concept(resource.get("code")), when or now, pending, uncertainty=uncertainty)


def _answers(view: ChartView, record: Record) -> Iterator[str]:
    resource = record.resource
    if "basedOn" in resource and fields.status(resource) != "registered":
        when = RecordReader(view, record)(resource, "effectiveDateTime", "effectivePeriod", "issued")
        for each in () if view.is_later(when) else fields.as_list(resource["basedOn"]):
            with suppress(*MALFORMED):  # the result is sound all the same, and the order stays pending
                if order := view.resolve(each):
                    yield order.reference


READERS: dict[str, Callable[[ChartView], list[Fact]]] = {
    "conditions": conditions,
    "procedures": lambda view: view.each("Procedure", _procedure),
    "medications": medications,
    "drafts": drafts,
    "allergies": lambda view: view.each("AllergyIntolerance", _allergy),
    "orders": orders,
    "encounters": encounters,
    "patient": registered.of_patient,
    "conditions, confirmed or not": lambda view: conditions(view) + unconfirmed(view),
}


def read(view: ChartView, source: str) -> list[Fact]:
    """The source is a select key, one of `READERS`, or the like of "orders not done"."""
    if source in READERS:
        return READERS[source](view)
    key = source.removesuffix(" not done")
    return registered.by_registry(view, key) if key == source else registered.not_done(view, key)
