"""Observations and their components, picked by value set and read as numbers in an analyte's unit."""

import math
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cds_service.chart import fields
from cds_service.chart.assemble import standing
from cds_service.chart.chart import Record, View
from cds_service.chart.payload import DAMAGED, MALFORMED, Json
from cds_service.clinical.analytes import Analyte
from cds_service.clinical.codes import Concept, Match, ValueSet
from cds_service.clinical.evidence import Cause, Evidence, Gap, Withheld
from cds_service.clinical.measuring import Measured, UnusableError, from_number, from_text
from cds_service.clinical.span import Span
from cds_service.clinical.time import When
from cds_service.clinical.values import Number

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
_DATES = ("effectiveDateTime", "effectiveInstant", "effectivePeriod", "issued")
_FLAGS = {"h": "high", "hh": "high", "hu": "high", "l": "low", "ll": "low", "lu": "low", "n": "normal"}


class Result(NamedTuple):
    record: Record
    part: Json  # the Observation itself, or one of its components
    concept: Concept
    mapped: bool = True
    when: When | None = None


def results(view: View, value_set: ValueSet) -> list[Result]:
    """The results that are in the set or look it, up to `as_of`, less those that a correction has replaced."""
    return view.once((results, value_set.digest), lambda: _results(view, value_set))


def _results(view: View, value_set: ValueSet) -> list[Result]:
    found, index = [], view.once(_by_concept, lambda: _by_concept(view))
    matches = zip(map(value_set.match, view.each_standard(index)), index.items(), strict=True)
    for match, (concept, alike) in matches:
        for record, part in alike if match is not Match.NO else ():
            if fields.is_void(record.resource) or fields.status(record.resource) == "registered":
                continue
            try:
                when = fields.first_when(record.resource, view.zone, *_DATES)
            except MALFORMED:
                when = None
            if not view.is_later(when):
                found.append(Result(record, part, concept, match is Match.YES, when))
    return _without_replaced(sorted(found, key=lambda each: each.record.reference))


def _by_concept(view: View) -> dict[Concept, list[tuple[Record, Json]]]:
    """Every Observation and component. This is the one pass over them all, so it looks at nothing but their codes."""
    index = defaultdict(list)
    for record in view.chart.records.get("Observation", ()):
        resource = record.resource
        try:
            is_group = "component" in resource or "hasMember" in resource
            for part in _parts(view, record) if is_group else (resource,):
                index[fields.concept(part["code"])].append((record, part))
        except MALFORMED:
            view.reject_malformed(record)
    return index


def _parts(view: View, record: Record) -> Iterator[Json]:
    if any(key.startswith("value") for key in record.resource):
        yield record.resource
    for component in record.resource.get("component") or ():
        if "code" in component:
            yield component
        else:
            view.reject(record.reference, "one of its components has no code")


def _without_replaced(found: list[Result]) -> list[Result]:
    """A correction replaces, and a final result confirms, one with the same time or the same identifier."""
    if len({(each.mapped, fields.status(each.record.resource)) for each in found}) < 2:
        return found
    ranks = [standing(each.record.resource) if each.mapped else -1 for each in found]
    best: defaultdict[object, int] = defaultdict(lambda: -1)
    for rank, result in zip(ranks, found, strict=True):
        for key in _identities(result):
            best[key] = max(best[key], rank)
    return [r for rank, r in zip(ranks, found, strict=True) if all(best[key] == rank for key in _identities(r))]


def _identities(result: Result) -> list[object]:
    keys: list[object] = [result.when.start] if result.when else []
    with suppress(*MALFORMED):
        keys += [fields.by_identifier(each) for each in result.record.resource.get("identifier", ()) if "value" in each]
    return keys


def cite(view: View, result: Result, label: str, value: str | None = None) -> Evidence:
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
        source=None if result.part is result.record.resource else "Observation.component",
        encounter=visit.reference if visit else None,
        withheld=Withheld.of() if restricted else None,
    )


def unusable(view: View, result: Result, evidence: Evidence, reason: str) -> Gap:
    if not result.mapped:
        reason = f"'{result.concept.name[:80]}' looks relevant, but has no code that is known"
    reference = result.record.reference
    view.reject(reference, reason := view.sayable(reference, reason))
    what = f"{evidence.label} ({reference}): {reason}" if result.mapped or evidence.withheld else reason
    return Gap(Cause.UNUSABLE if result.mapped else Cause.UNMAPPED, what, (evidence,))


def as_number(view: View, result: Result, analyte: Analyte, label: str) -> Number:
    """The result's value; or an unknown that says why it cannot be used."""
    hint, recorded = None, None
    try:
        recorded = _as_recorded(result.part)
        if DAMAGED in result.record.resource:
            raise UnusableError("it breaks off")
        if result.when is None or not result.mapped:
            raise UnusableError("it has no usable date")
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
        return Number(analyte, measured.span, (cited,), (), result.when, measured.scale, normal=normal, flag=flag)
    evidence = cite(view, result, label, recorded)
    return Number(analyte, None, (evidence,), (unusable(view, result, evidence, reason),), result.when, hint=hint)


def with_amount(evidence: Evidence, measured: Measured, analyte: Analyte) -> Evidence:
    """Of a restricted record, only the number as we understood it, in our own unit."""
    if evidence.withheld:
        return evidence._replace(value=measured._replace(converted=True).shown(analyte))
    return evidence._replace(converted=measured.shown(analyte)) if measured.converted else evidence


def _measure(view: View, result: Result, analyte: Analyte) -> Measured:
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
    if "valueInteger" in part:
        return from_text(analyte, str(part["valueInteger"]))
    if "valueCodeableConcept" in part:
        answer = fields.concept(part["valueCodeableConcept"])
        return from_text(analyte, next((_GRADES[code] for _, code in answer.codes if code in _GRADES), answer.name))
    limits = [each[end] for each in part.get("referenceRange", ()) for end in ("low", "high") if end in each]
    units = [unit for limit in limits[:1] for unit in _units(view, limit)]  # text has no unit field of its own
    if "valueString" in part:
        return from_text(analyte, part["valueString"], units)
    comment = comment_on(result)
    with suppress(UnusableError):
        if part is result.record.resource:
            return from_text(analyte, _opening(result), units)
    raise UnusableError(f"it has no value, only the comment '{comment[:80]}'" if comment else "it has no value")


def _flag(part: Json) -> str | None:
    return next((_FLAGS[code] for code in fields.codes(part["interpretation"]) if code in _FLAGS), None)


def _normal(view: View, part: Json, analyte: Analyte) -> Span | None:
    """The laboratory's range, if it gives just one. Limits with no unit of their own are in the result's."""
    with suppress(*MALFORMED):
        [limits] = [each for each in part["referenceRange"] if fields.codes(each.get("type")) <= {"normal"}]
        units = _units(view, part.get("valueQuantity") or {})
        unbounded = replace(analyte, possible=(-math.inf, math.inf))
        if "low" not in limits and "high" not in limits:
            written = from_text(unbounded, limits["text"], units).span
            return None if written.exact else Span(written.low, written.high)
        low, high = (
            from_number(unbounded, end["value"], None, _units(view, end) or units).span.low if end else default
            for end, default in ((limits.get("low"), -math.inf), (limits.get("high"), math.inf))
        )
        return Span(low, high)
    return None


def _units(view: View, quantity: Json) -> list[str]:
    spellings = dict.fromkeys(quantity[key].strip() for key in ("unit", "code") if quantity.get(key))
    return [view.habits.units.get(spelling, spelling) for spelling in spellings if spelling]


def _opening(result: Result) -> str:
    """The first sentence of the comment, which is where a laboratory puts a value that did not fit its field."""
    return comment_on(result).partition(". ")[0].removesuffix(".")


def comment_on(result: Result) -> str:
    return " ".join(" ".join(note.get("text", "") for note in result.record.resource.get("note", ())).split())


def _as_recorded(part: Json) -> str | None:
    if (quantity := part.get("valueQuantity")) and "value" in quantity:
        value = quantity["value"]
        number = f"{value:.6g}" if isinstance(value, float) else value
        return (
            f"{quantity.get('comparator') or ''}{number} {quantity.get('unit') or quantity.get('code') or ''}".strip()
        )
    if bounds := part.get("valueRange"):
        return " to ".join(_as_recorded({"valueQuantity": bounds.get(end)}) or "?" for end in ("low", "high"))
    if "valueCodeableConcept" in part:
        return fields.concept(part["valueCodeableConcept"]).name
    return next((str(part[key])[:80] for key in ("valueString", "valueInteger", "valueBoolean") if key in part), None)
