"""Procedures, allergies and orders as facts; and with them, under one name, the other kinds of fact."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta

from cds_service.chart import approximate, fields
from cds_service.chart.approximate import Estimate
from cds_service.chart.chart import Record, View
from cds_service.chart.conditions import conditions, doubt_unless_verified, is_current
from cds_service.chart.dating import CERTAIN, Dating, Fact, Uncertainty
from cds_service.chart.encounters import encounters
from cds_service.chart.payload import MALFORMED
from cds_service.clinical.time import When

__all__ = ["DRAFT_LIFE", "Dating", "Fact", "allergies", "conditions", "encounters", "orders", "procedures"]

DRAFT_LIFE = timedelta(days=7)
_PERFORMED = {"completed", "in-progress", "on-hold", "stopped"}


def procedures(view: View) -> list[Fact]:
    return view.each("Procedure", _procedure)


def allergies(view: View) -> list[Fact]:
    return view.each("AllergyIntolerance", _allergy)


def orders(view: View) -> list[Fact]:
    """An order is pending, and so current, if it is active, on hold or a recent draft, and no result is based on it."""
    if not (placed := view.each("ServiceRequest", _order)):
        return []
    answered = {order for kind in ("Observation", "DiagnosticReport") for order in view.each(kind, _answers)}
    return [each._replace(current=False) if each.reference in answered else each for each in placed]


def _procedure(view: View, record: Record) -> Iterator[Fact]:
    resource, date = record.resource, Dating(view, record)
    if (status := fields.status(resource)) == "preparation":
        return
    if status and status not in _PERFORMED:
        date.doubt("it does not say whether it was done")
    concept, uncertainty = date.concept(resource.get("code")), CERTAIN
    if start := date.or_undated(resource, "performedDateTime", "performedPeriod"):
        when = date.lasting(start, date(resource.get("performedPeriod"), "end"), status == "in-progress")
    else:
        when, uncertainty = approximate.estimate(date, "performed", None) or Estimate(None)
    yield from date.fact(concept, when, uncertainty=uncertainty)


def _allergy(view: View, record: Record) -> Iterator[Fact]:
    resource, date = record.resource, Dating(view, record)
    when, uncertainty = date.or_undated(resource, "recordedDate", "onsetDateTime", "onsetPeriod"), CERTAIN
    if when is None:
        when, uncertainty = approximate.estimate(date, "onset", None) or Estimate(None)
    current, maybe_over = is_current(date)
    uncertainty = uncertainty._replace(current=maybe_over)
    doubt_unless_verified(date)
    reactions = fields.listed(resource.get("reaction"))
    named = [each.get("substance") if isinstance(each, dict) else each for each in reactions]
    substances = date.concepts([each for each in named if each])
    causes = date.concepts([resource.get("code")]) if substances else [date.concept(resource.get("code"))]
    for concept in causes + substances:
        yield from date.fact(concept, when, current, uncertainty=uncertainty)


def _order(view: View, record: Record) -> Iterator[Fact]:
    resource, date = record.resource, Dating(view, record)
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


def _answers(view: View, record: Record) -> Iterator[str]:
    resource = record.resource
    if "basedOn" in resource and fields.status(resource) != "registered":
        when = Dating(view, record)(resource, "effectiveDateTime", "effectivePeriod", "issued")
        for each in () if view.is_later(when) else fields.listed(resource["basedOn"]):
            with suppress(*MALFORMED):  # the result is sound all the same, and the order stays pending
                if order := view.resolve(each):
                    yield order.reference
