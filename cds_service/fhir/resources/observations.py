"""Results read as numbers in an analyte's unit, and cited."""

import dataclasses
import math
from contextlib import suppress

from msgspec.structs import replace

from cds_service.core.analytes import Analyte
from cds_service.core.evidence import Cause, Evidence, MissingData, RestrictedText
from cds_service.core.interval import Interval
from cds_service.core.measurement import Amount, Measurement, UnusableError, from_number, from_ratio, from_text
from cds_service.core.values import Number
from cds_service.fhir import fields
from cds_service.fhir.chart import ChartView
from cds_service.fhir.contained import CONTAINER
from cds_service.fhir.payload import MALFORMED, Json
from cds_service.fhir.resources.observation_status import comment_of
from cds_service.fhir.resources.results import ObservationResult, results

__all__ = ["ObservationResult", "as_number", "cite", "comment_on", "results", "unusable", "with_amount"]

# Graded results by their SNOMED CT findings, SNOMED CT qualifiers and LOINC answers.
_GRADES = {
    code: grade
    for grade, codes in {
        "negative": "167273002 260385009 LA6577-6",
        "trace": "167274008 260405006 LA11832-5",
        "1+": "167275009 260347006 LA11841-6",
        "2+": "167276005 260348001 LA11842-4",
        "3+": "167277001 260349009 LA11843-2",
        "4+": "167278006 260350009 LA11844-0",
    }.items()
    for code in codes.split()
}
_FLAGS = {"h": "high", "hh": "high", "hu": "high", "l": "low", "ll": "low", "lu": "low", "n": "normal"}


def cite(view: ChartView, result: ObservationResult, label: str, value: str | None = None) -> Evidence:
    try:
        visit = view.encounter_of(result.record.resource)
    except MALFORMED:
        visit = None
    restricted = view.is_restricted(result.record.reference)
    return Evidence(
        result.record.reference,
        label if result.mapped or restricted else result.concept.name,
        date=result.when.text if result.when else None,
        value=None if restricted else value,
        source=_source(result),
        encounter=visit.reference if visit else None,
        withheld=RestrictedText.of() if restricted else None,
    )


def _source(result: ObservationResult) -> str | None:
    if container := result.record.resource.get(CONTAINER):
        return f"{container}.contained"
    return None if result.part is result.record.resource else "Observation.component"


def unusable(view: ChartView, result: ObservationResult, evidence: Evidence, reason: str) -> MissingData:
    if not result.mapped:
        reason = f"'{result.concept.name[:80]}' looks relevant, but has no code that is known"
    elif result.problem:
        reason = result.problem
    reference = result.record.reference
    view.reject(reference, reason := view.redacted(reference, reason))
    what = f"{evidence.label} ({reference}): {reason}" if result.mapped or evidence.withheld else reason
    return MissingData(Cause.UNUSABLE if result.mapped else Cause.UNMAPPED, what, (evidence,))


def as_number(view: ChartView, result: ObservationResult, analyte: Analyte, label: str) -> Number:
    """The result's value; or an unknown that says why it cannot be used."""
    hint, recorded = None, None
    try:
        recorded = _as_recorded(result.part)
        if result.problem or result.when is None or not result.mapped:
            raise UnusableError("it has no usable date")  # `unusable` names either of the other two
        measured = _measure(view, result, analyte)
    except UnusableError as error:
        hint, reason = error.hint, str(error)
    except MALFORMED:
        reason = "its value is not well-formed"
    else:
        evidence = cite(view, result, label, recorded or f"{_opening(result)} (in a comment)")
        cited = with_amount(evidence, measured, analyte)
        flag = _flag(result.part) if "interpretation" in result.part else None
        normal = _normal(view, result.part, analyte) if "referenceRange" in result.part else None
        return Number(analyte, measured.interval, (cited,), (), result.when, measured.scale, normal=normal, flag=flag)
    evidence = cite(view, result, label, recorded)
    return Number(analyte, None, (evidence,), (unusable(view, result, evidence, reason),), result.when, hint=hint)


def with_amount(evidence: Evidence, measured: Measurement, analyte: Analyte) -> Evidence:
    """Of a restricted record, only the number as we understood it, in our own unit."""
    if evidence.withheld:
        return replace(evidence, value=replace(measured, converted=True).shown(analyte))
    return replace(evidence, converted=measured.shown(analyte)) if measured.converted else evidence


def _measure(view: ChartView, result: ObservationResult, analyte: Analyte) -> Measurement:
    part = result.part
    if (quantity := part.get("valueQuantity")) and "value" in quantity:
        value, comparator, units = quantity["value"], quantity.get("comparator"), _units(view, quantity)
        if isinstance(value, str):
            return from_text(analyte, f"{comparator or ''}{value}", units)
        if isinstance(value, bool):
            raise TypeError
        return from_number(analyte, value, comparator, units)
    if bounds := part.get("valueRange"):
        low, high = bounds.get("low"), bounds.get("high")
        text = (
            f"{low['value']}-{high['value']}" if low and high else f">={low['value']}" if low else f"<={high['value']}"
        )
        return from_text(analyte, text, _units(view, low or high))
    if ratio := part.get("valueRatio"):
        return from_ratio(analyte, *(_amount(view, ratio[side]) for side in ("numerator", "denominator")))
    if "valueInteger" in part:
        return from_text(analyte, str(part["valueInteger"]))
    units = _units_of_range(view, part)
    if "valueCodeableConcept" in part:
        answer = fields.concept(part["valueCodeableConcept"])
        graded = next((_GRADES[code] for _, code in answer.codes if code in _GRADES), answer.name)
        return from_text(analyte, graded, units if answer.words else ())
    if "valueString" in part:
        return from_text(analyte, part["valueString"], units)
    comment = comment_on(result)
    with suppress(UnusableError):
        if part is result.record.resource:
            return from_text(analyte, _opening(result), units)
    raise UnusableError(f"it has no value, only the comment '{comment[:80]}'" if comment else "it has no value")


def _amount(view: ChartView, quantity: Json) -> Amount:
    if isinstance(quantity["value"], bool):
        raise TypeError
    return Amount(float(quantity["value"]), quantity.get("comparator"), _units(view, quantity))


def _units_of_range(view: ChartView, part: Json) -> list[str]:
    """Text has no unit field of its own."""
    with suppress(*MALFORMED):
        limits = [each[end] for each in part.get("referenceRange", ()) for end in ("low", "high") if end in each]
        return _units(view, limits[0])
    return []


def _flag(part: Json) -> str | None:
    return next((_FLAGS[code] for code in fields.codes(part["interpretation"]) if code in _FLAGS), None)


def _normal(view: ChartView, part: Json, analyte: Analyte) -> Interval | None:
    """The laboratory's range, if it gives just one. Limits with no unit of their own are in the result's."""
    with suppress(*MALFORMED):
        [limits] = [each for each in part["referenceRange"] if fields.codes(each.get("type")) <= {"normal"}]
        units = _units(view, part.get("valueQuantity") or {})
        unbounded = dataclasses.replace(analyte, possible=(-math.inf, math.inf))
        if "low" not in limits and "high" not in limits:
            written = from_text(unbounded, limits["text"], units).interval
            return None if written.exact else Interval(written.low, written.high)
        low, high = (
            from_number(unbounded, end["value"], None, _units(view, end) or units).interval.low if end else default
            for end, default in ((limits.get("low"), -math.inf), (limits.get("high"), math.inf))
        )
        return Interval(low, high)
    return None


def _units(view: ChartView, quantity: Json) -> list[str]:
    unit, code = (quantity.get("unit") or "").strip(), (quantity.get("code") or "").strip()
    spellings = (unit, code) if unit != code else (unit,)
    return [view.conventions.units.get(spelling, spelling) for spelling in spellings if spelling]


def _opening(result: ObservationResult) -> str:
    """The first sentence of the comment, which is where a laboratory puts a value that did not fit its field."""
    return comment_on(result).partition(". ")[0].removesuffix(".")


def comment_on(result: ObservationResult) -> str:
    return comment_of(result.record.resource)


def _as_recorded(part: Json) -> str | None:
    if (quantity := part.get("valueQuantity")) and "value" in quantity:
        value = quantity["value"]
        number = f"{value:.6g}" if isinstance(value, float) else value
        return (
            f"{quantity.get('comparator') or ''}{number} {quantity.get('unit') or quantity.get('code') or ''}".strip()
        )
    if bounds := part.get("valueRange"):
        return " to ".join(_as_recorded({"valueQuantity": bounds.get(end)}) or "?" for end in ("low", "high"))
    if ratio := part.get("valueRatio"):
        sides = (_as_recorded({"valueQuantity": ratio.get(side)}) or "?" for side in ("numerator", "denominator"))
        return " per ".join(sides)
    if "valueCodeableConcept" in part:
        return fields.concept(part["valueCodeableConcept"]).name
    return next((str(part[key])[:80] for key in ("valueString", "valueInteger", "valueBoolean") if key in part), None)
