"""Selects Observations and components by value set, without duplicates."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from operator import attrgetter
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from cds_service.core.code_systems import code_key
from cds_service.core.codes import Concept, Match, ValueSet
from cds_service.core.concept_index import ConceptIndex, Group
from cds_service.core.time import When
from cds_service.fhir import fields
from cds_service.fhir.assemble import latest_versions
from cds_service.fhir.chart import ChartView, Record
from cds_service.fhir.contained import CONTAINER
from cds_service.fhir.fields import pointers
from cds_service.fhir.payload import MALFORMED, Json
from cds_service.fhir.resources import observation_status
from cds_service.fhir.resources.effective_time import effective, has_own_date

_NO_CODE = Concept((), ())


class ObservationResult(Struct, frozen=True):
    record: Record
    part: Json  # the Observation itself, or one of its components
    concept: Concept
    mapped: bool = True
    when: When | None = None
    problem: str | None = None  # why its value cannot be taken at its word, whatever that is


class _Index(NamedTuple):
    parts: ConceptIndex[tuple[Record, Json]]
    groups: ConceptIndex[Record]  # those that have components or members, and no value of their own
    broken: dict[Concept, list[Record]]  # those that have a component with no code that can be read


def results(view: ChartView, value_set: ValueSet) -> list[ObservationResult]:
    """The results that are in the set or look it, up to `as_of`, less those that a correction has replaced."""
    return view.once((results, value_set.digest), lambda: _results(view, value_set))


def uncoded_results(view: ChartView) -> list[ObservationResult]:
    """Likewise, those that have no standard code."""
    groups = _index(view).parts.uncoded
    return _standing([_result(view, *each, concept, False) for concept, _, alike in groups for each in alike])


def _results(view: ChartView, value_set: ValueSet) -> list[ObservationResult]:
    index = _index(view)
    matching = index.parts.matching(value_set)
    found = [
        _result(view, record, part, concept, match is Match.YES)
        for match, (concept, _, alike) in matching
        for record, part in alike
    ]
    if (groups := index.groups.matching(value_set)) or index.broken:
        picked = [record for _, group in matching for record, _ in group.records]
        found += _empty_groups(view, value_set, [group for match, group in groups if match is Match.YES], picked)
    return _standing(found) if found else []


def _standing(found: list[ObservationResult | None]) -> list[ObservationResult]:
    return _without_copies(_without_replaced(sorted(filter(None, found), key=attrgetter("record.reference"))))


def _result(view: ChartView, record: Record, part: Json, concept: Concept, mapped: bool) -> ObservationResult | None:
    """None if a stated rule sets it aside."""
    resource, problem = record.resource, None
    if fields.is_void(resource):
        return None
    when = effective(view, record)
    if view.is_later(when):
        if not view.request.live:
            return None
        when = None  # it is in the chart already, so its date is wrong
    if not observation_status.is_plain(resource, part):
        if observation_status.is_about_someone_else(view, resource):
            view.reject(record.reference, "its focus is not the patient")
            return None
        if observation_status.was_not_done(resource, part):
            return None
        problem = observation_status.problem(view, resource, part)
    return ObservationResult(record, part, concept, mapped, when, problem)


def _index(view: ChartView) -> _Index:
    return view.once(_index, lambda: _indexed(view))


def _indexed(view: ChartView) -> _Index:
    """This is the one pass over all Observations, so it looks at nothing but their codes."""
    parts = defaultdict[Concept, list[tuple[Record, Json]]](list)
    groups, broken = defaultdict[Concept, list[Record]](list), defaultdict[Concept, list[Record]](list)
    for record in view.chart.records.get("Observation", ()):
        resource = record.resource
        concept = _concept(resource.get("code"))
        is_group = resource.get("component") or resource.get("hasMember")
        if is_group and not _add_components(record, parts):
            view.reject(record.reference, "one of its components has no code")
            broken[concept].append(record)
        if is_group and not observation_status.has_value(resource):
            groups[concept].append(record)
        else:
            parts[concept].append((record, resource))
            if concept is _NO_CODE and not fields.is_void(resource):
                view.reject(record.reference, "it is not a well-formed Observation")
    return _Index(ConceptIndex(parts, view.standard), ConceptIndex(groups, view.standard), broken)


def _add_components(record: Record, parts: defaultdict[Concept, list[tuple[Record, Json]]]) -> bool:
    """Whether each had a code that could be read."""
    is_whole = True
    for component in fields.as_list(record.resource.get("component")):
        part = component if isinstance(component, dict) else {}
        parts[concept := _concept(part.get("code"))].append((record, part))
        is_whole = is_whole and any(concept)
    return is_whole


def _concept(code: Any) -> Concept:
    """As much of a CodeableConcept as can be read."""
    try:
        return fields.concept(code) if code else _NO_CODE
    except MALFORMED:
        return found if any(found := fields.readable_part(code)) else _NO_CODE


def _empty_groups(
    view: ChartView, value_set: ValueSet, in_set: list[Group[Record]], picked: list[Record]
) -> Iterator[ObservationResult | None]:
    """A group that should hold a result of the set, and holds none that can be found, stands for that result."""
    taken = {id(record.resource) for record in picked}
    names = {(record.reference, f"#{record.resource.get('id')}") for record in picked if CONTAINER in record.resource}

    def is_empty(group: Record) -> bool:
        members = pointers(group.resource, "hasMember")
        outside = (found.resource for found in map(view.chart.targets.get, members) if found)
        inside = ((group.reference, each) for each in members)
        return taken.isdisjoint(map(id, (group.resource, *outside))) and names.isdisjoint(inside)

    for concept, _, groups in in_set:
        for group in filter(is_empty, groups):
            taken.add(id(group.resource))
            yield _result(view, group, group.resource, concept, True)
    for concept, groups in _index(view).broken.items():
        if _is_panel(value_set, view.standard(concept)):
            for group in filter(is_empty, groups):
                found = _result(view, group, group.resource, concept, True)
                yield found and replace(found, part={}, problem="one of its components has no code")


def _is_panel(value_set: ValueSet, concept: Concept) -> bool:
    return any(code_key(system, code) in concept.codes for system, codes in value_set.panels.items() for code in codes)


def _without_replaced(found: list[ObservationResult]) -> list[ObservationResult]:
    """A correction replaces, and a final result confirms, one with the same time or the same identifier."""
    if len({(each.mapped, fields.status(each.record.resource)) for each in found}) < 2:
        return found
    ranks = [latest_versions(each.record.resource) if each.mapped else -1 for each in found]
    best: defaultdict[object, int] = defaultdict(lambda: -1)
    for rank, result in zip(ranks, found, strict=True):
        for key in _identities(result):
            best[key] = max(best[key], rank)
    return [r for rank, r in zip(ranks, found, strict=True) if all(best[key] == rank for key in _identities(r))]


def _identities(result: ObservationResult) -> list[object]:
    keys: list[object] = [result.when.start] if result.when else []
    with suppress(*MALFORMED):
        keys += [fields.by_identifier(each) for each in result.record.resource.get("identifier", ()) if "value" in each]
    return keys


def _without_copies(found: list[ObservationResult]) -> list[ObservationResult]:
    """A contained result is a copy of one with its value and time or identifier. With no date, the day is enough."""
    if not any(CONTAINER in each.record.resource for each in found):
        return found
    seen: set[tuple[str, object]] = set()
    copies = set()
    for result in sorted(found, key=lambda each: CONTAINER in each.record.resource):
        if result.mapped and result.when and not result.problem:
            resource, value = result.record.resource, _value(result)
            keys, day = {(value, key) for key in _identities(result)}, (value, result.when.start.date())
            if CONTAINER in resource and (seen & keys or (day in seen and not has_own_date(resource))):
                copies.add(id(result))
            seen |= keys | {day}
    return [each for each in found if id(each) not in copies]


def _value(result: ObservationResult) -> str:
    """The same for two copies, though only one may give a unit's code."""
    with suppress(*MALFORMED):
        quantity = result.part["valueQuantity"]
        return repr((float(quantity["value"]), quantity.get("comparator"), quantity.get("unit") or quantity["code"]))
    with suppress(*MALFORMED):
        answer = fields.concept(result.part["valueCodeableConcept"])
        return repr(answer.codes or answer.words)
    given = [item for item in result.part.items() if item[0].startswith("value")]
    return repr(given or result.record.resource.get("note"))
