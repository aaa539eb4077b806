"""Finds the records that a select node could have picked, but could neither use nor rule out."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from cds_service.core.code_systems import SYSTEMS
from cds_service.core.codes import Concept, Match, ValueSet, has_standard_code
from cds_service.core.concept_index import Group
from cds_service.core.evidence import Cause, Evidence, MissingData
from cds_service.core.interval import Interval
from cds_service.core.time import When
from cds_service.core.values import Number
from cds_service.engine import select
from cds_service.fhir import fields
from cds_service.fhir.chart import ChartView
from cds_service.fhir.contained import LACKING
from cds_service.fhir.payload import MALFORMED
from cds_service.fhir.resource_types import SOURCES
from cds_service.fhir.resources import observations, unidentified
from cds_service.fhir.resources.fact import Fact
from cds_service.fhir.resources.observations import ObservationResult
from cds_service.fhir.resources.results import uncoded_results
from cds_service.fhir.resources.unidentified import UnidentifiedRecord, might_be_in
from cds_service.plan.graph import Graph
from cds_service.plan.library import listed_drugs
from cds_service.plan.selection import Selection

_HUGE = 1e6  # stands in for no limit
_ANYWHERE = ("problem-list", "encounter", "hospital", "inpatient", "emergency", "outpatient")
_NO_CODE = "no code says what it is"


class Unresolved(NamedTuple):
    record: Fact | ObservationResult
    gap: MissingData
    counted: bool  # whether the node's value holds it as an unknown; if not, the node was worked out without it
    numbers: tuple[Number, ...] = ()  # a result's own value, or else the least and the most that it could be

    @property
    def reference(self) -> str:
        return self.record.reference if isinstance(self.record, Fact) else self.record.record.reference


def unresolved(view: ChartView, graph: Graph, selection: Selection) -> list[Unresolved]:
    members, answers = selection.members, selection.answers
    if members and selection.reads_results:
        key = (unresolved, members.digest, answers and answers.digest)
        found = view.once(key, lambda: list(_results(view, selection, members)))
        return [each for each in found if not _is_filtered_out(view, selection, each)] if selection.tests else found
    found = view.once((unresolved, selection.key), lambda: list(_facts(view, selection)))
    if not (members and selection.node.medications and _nameless_drugs(view, selection.reader)):
        return found
    return found + list(_unplaced_drugs(view, graph, selection.reader, members))


def _is_filtered_out(view: ChartView, selection: Selection, each: Unresolved) -> bool:
    with suppress(*MALFORMED):
        if each.counted and isinstance(result := each.record, ObservationResult):
            supposed = {"valueQuantity": {"value": 0}} if "valueQuantity" in result.part else {}  # it cannot be read
            return select.fits(view, selection, result.record.resource | result.part | supposed) is None
    return False


def named(view: ChartView, reference: str, reason: str, cause: Cause = Cause.UNUSABLE) -> MissingData:
    return MissingData(
        cause, f"{reference}: {view.redacted(reference, reason)}", (Evidence(reference, "Unresolved record"),)
    )


def _results(view: ChartView, selection: Selection, members: ValueSet) -> Iterator[Unresolved]:
    """A usable result of the same moment stands for one that is not."""
    read, answers, analyte = select.read_results(view, selection), selection.answers, selection.analyte
    doubtful = [(each, value.missing[0], each.when is not None) for each, value in read if value.missing]
    doubtful += [(each, gap, False) for each, gap in _unclaimed_results(view, members)]
    settled = {value.at for _, value in read if not value.missing} if doubtful else set()
    for result, gap, counted in doubtful:
        as_mapped = replace(result, mapped=True, when=result.when or When(view.as_of, view.as_of, ""))
        if result.when in settled:
            continue
        if analyte:
            own = observations.as_number(view.scratch(), as_mapped, analyte, members.title)
            numbers = _could_be(own, result.mapped or LACKING in result.part)
            if numbers or counted:
                yield Unresolved(result, gap, counted, numbers)
        elif counted or result.mapped or "valueQuantity" not in result.part:
            answer = select.answer_of(view.scratch(), as_mapped, members.title, answers)
            if answer.holds is not False:
                yield Unresolved(result, gap, counted)


def _unclaimed_results(view: ChartView, members: ValueSet) -> Iterator[tuple[ObservationResult, MissingData]]:
    for concept, alike in view.once(_uncoded_results, lambda: _uncoded_results(view)).items():
        if might_be_in(members, concept) and members.match(concept) is Match.NO:
            for each in alike:
                reason = "it lists a result that it does not contain" if LACKING in each.part else _NO_CODE
                yield each, named(view, each.record.reference, reason, Cause.UNMAPPED)
    for record, concept, when, reason in unidentified.unreadable_records(view, ["Observation"]):
        if unidentified.is_in(members, concept):
            result = ObservationResult(record, record.resource, concept, members.match(concept) is Match.YES, when)
            yield result, named(view, record.reference, reason)


def _uncoded_results(view: ChartView) -> dict[Concept, list[ObservationResult]]:
    index: dict[Concept, list[ObservationResult]] = {}
    for result in uncoded_results(view):
        index.setdefault(view.standard(result.concept), []).append(result)
    return index


def _could_be(own: Number, is_member: bool) -> tuple[Number, ...]:
    """What only looks like a member is taken for something else if its unit or its size does not fit either."""
    if interval := own.interval or own.hint:
        return (replace(own, interval=interval, missing=()),)
    least, most = (end if math.isfinite(end) else math.copysign(_HUGE, end) for end in own.analyte.possible)
    ends = (("low", least), ("high", most)) if is_member else ()
    return tuple(replace(own, interval=Interval(end, end), missing=(), flag=flag) for flag, end in ends)


def _facts(view: ChartView, selection: Selection) -> Iterator[Unresolved]:
    node, source, members, picked = selection.node, selection.reader, selection.members, select.entries(view, selection)
    for fact, entry in picked:
        if entry.holds and entry.at:
            continue
        missing = [gap for gap in entry.missing if gap.cause in (Cause.UNUSABLE, Cause.UNMAPPED)]
        if any(gap.what == select.UNCODED_DRUGS.what for gap in missing):
            # A drug in the chart that has a name is left to the site's maps: some charts have thousands.
            if source == "drafts" or (members and might_be_in(members, view.standard(fact.concept))):
                yield _unidentified(view, fact, counted=True)
        elif missing:
            yield Unresolved(fact, missing[0], entry.at is not None)
        elif entry.holds and entry.at is None:
            yield Unresolved(fact, named(view, fact.reference, "it has no date"), counted=False)
    seen = {fact.reference for fact, _ in picked}
    for _, concept, alike in select.facts_by_concept(view, source).uncoded:
        if members and might_be_in(members, concept) and members.match(concept) is Match.NO:
            missing = [named(view, each.reference, _NO_CODE, Cause.UNMAPPED) for each in alike]
            yield from (
                Unresolved(*each, False) for each in zip(alike, missing, strict=True) if each[0].reference not in seen
            )
    for each in unidentified.unreadable_records(view, SOURCES[node.source].types[: None if node.medications else 1]):
        is_draft = fields.status(each.record.resource) == "draft"
        fits = (members is None or unidentified.is_in(members, each.concept)) and each.record.reference not in seen
        if fits and not (node.medications and is_draft != (source == "drafts")):
            yield Unresolved(_as_fact(each), named(view, each.record.reference, each.reason), counted=False)
    if members and node.conditions:
        yield from _lost_reasons(view, members)


def _lost_reasons(view: ChartView, members: ValueSet) -> Iterator[Unresolved]:
    """The diagnoses that are given as the reasons of encounters which cannot be used."""
    for each in view.once(_lost_reasons, lambda: list(unidentified.unreadable_records(view, ["Encounter"]))):
        concept = view.standard(fields.readable_part(each.record.resource.get("reasonCode")))
        if members.match(concept) is not Match.NO:
            gap = named(view, each.record.reference, each.reason)
            yield Unresolved(_as_fact(each._replace(concept=concept)), gap, counted=False)


def _nameless_drugs(view: ChartView, source: str) -> list[Group[Fact]]:
    """Those that have a standard code which no shipped value set lists."""

    def find() -> list[Group[Fact]]:
        bare = [each for each in select.facts_by_concept(view, source).groups if not each.concept.words]
        return [each for each in bare if has_standard_code(each.standard) and not _is_listed(each.standard)]

    return view.once((_nameless_drugs, source), find)


def _is_listed(drug: Concept) -> bool:
    return any(system == SYSTEMS["rxnorm"] and code in listed_drugs() for system, code in drug.codes)


def _unplaced_drugs(view: ChartView, graph: Graph, source: str, members: ValueSet) -> Iterator[Unresolved]:
    """No set lists every product, so a code that has no name, and is in no set, may be one of the plan's drugs."""
    for _, concept, alike in _nameless_drugs(view, source):
        matches = (each.match(concept) for each in graph.plan.value_sets.values())
        if unidentified.might_be_product_of(members, concept) and all(each is Match.NO for each in matches):
            yield from (_unidentified(view, fact, counted=False) for fact in alike)


def _unidentified(view: ChartView, fact: Fact, counted: bool) -> Unresolved:
    name = f", '{fact.concept.name[:80]}'," if fact.concept.codes or fact.concept.words else ""
    reason = f"its drug{name} could not be identified"
    return Unresolved(fact, named(view, fact.reference, reason, Cause.UNMAPPED), counted)


def _as_fact(lost: UnidentifiedRecord) -> Fact:
    resource, over = lost.record.resource, False
    with suppress(*MALFORMED):
        said = fields.codes([resource.get("clinicalStatus"), resource.get("status")])
        over = bool(said & {"resolved", "inactive", "remission", "stopped"})
    return Fact(lost.record.reference, lost.concept, lost.when, not over, _ANYWHERE, resource=resource)
