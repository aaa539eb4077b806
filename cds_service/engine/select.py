"""Select nodes: facts from the chart, by value set, status and time window."""

from collections.abc import Collection, Iterable, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from msgspec.structs import replace

from cds_service.core.codes import Concept, Match, ValueSet
from cds_service.core.concept_index import ConceptIndex
from cds_service.core.evidence import Cause, Evidence, MissingData, RestrictedText, gather, has_failure, joined
from cds_service.core.values import Number, Records, Truth, Value, sort_time
from cds_service.engine.dose import dose, doses
from cds_service.engine.scope import SearchScope
from cds_service.fhir import fields
from cds_service.fhir.chart import ChartView
from cds_service.fhir.payload import MALFORMED, Json
from cds_service.fhir.resources import facts, filters, observations, visits
from cds_service.fhir.resources.fact import Fact
from cds_service.fhir.resources.results import ObservationResult
from cds_service.language.operators.choosing import last_of
from cds_service.plan.node_model import Select
from cds_service.plan.selection import Selection

UNCODED_DRUGS = MissingData(Cause.UNMAPPED, "some drugs have only a name or a local code, and could be any drug")
_UNDATED = datetime.min.replace(tzinfo=UTC)


class AssumedRecords(NamedTuple):
    """What unresolved records might really say: facts, or results with their numbers."""

    facts: Sequence[Fact] = ()
    results: Sequence[tuple[ObservationResult, Number | None]] = ()


_NO_RECORDS = AssumedRecords()


def select(
    view: ChartView,
    selection: Selection,
    omit: Collection[str] = (),
    doubted: Collection[str] = (),
    supposed: AssumedRecords = _NO_RECORDS,
) -> Value:
    """The node's value, as if the records in `omit` were not there, and the `supposed` ones were.

    A `doubted` record is left out too, unless this node is sure of it: a stay of unknown type is still a stay.
    """
    scope, node, members, analyte = (
        SearchScope(view, selection.query),
        selection.node,
        selection.members,
        selection.analyte,
    )
    if members and selection.reads_results:
        return _of_results(scope, selection, members, {*omit, *doubted} if doubted else omit, supposed)
    found = entries(view, selection)
    if omit or doubted:
        found = [
            (f, entry) for f, entry in found if f.reference not in omit and (entry.holds or f.reference not in doubted)
        ]
    if supposed.facts:
        found = found + _entries(scope, selection, [(Match.YES, supposed.facts)], sure=True)
    if (members and members.open) or selection.reasons or selection.during:
        scope.failures += _uncoded([members] * (not found) + selection.reasons + selection.during)
    if analyte and members and node.pick:
        return doses(scope, node, analyte, found, members)
    asks = node.asks or "documented"
    records = _records(scope, asks, [entry for _, entry in found]) if found else scope.empty(asks)
    return dose(scope, node, analyte, records, found, members) if analyte and members else records


def _of_results(
    scope: SearchScope, selection: Selection, members: ValueSet, omit: Collection[str], supposed: AssumedRecords
) -> Value:
    view, analyte = scope.view, selection.analyte
    results = [
        (result, value)
        for result, value in read_results(view, selection, scope)
        if result.record.reference not in omit
        if not selection.tests or fits(view, selection, result.record.resource | result.part) is not None
    ]
    more = [(result, number) for result, number in supposed.results if scope.holds(result.when)]
    if members.open and not (results or more):
        scope.failures += _uncoded([members])
    values: list[Any] = [value for _, value in results]
    if analyte:
        series = scope.series(analyte, values + [number for _, number in more if number])
        return last_of(series) if selection.node.pick else series
    values += [Truth(True, (observations.cite(view, each, members.title),), at=each.when) for each, _ in more]
    return _coded_results(scope, selection.node, values) if values else scope.empty(selection.node.asks or "so")


def read_results(
    view: ChartView, selection: Selection, scope: SearchScope | None = None
) -> Sequence[tuple[ObservationResult, Number | Truth]]:
    """The results of its value set, each as a number or an answer. With no scope, whatever their date."""
    members, answers, analyte = selection.members, selection.answers, selection.analyte
    assert members
    if not (found := observations.results(view, members)):
        return ()
    found = [each for each in found if scope.holds(each.when)] if scope and scope.start else found
    read = view.once((read_results, members.digest, answers and answers.digest), dict[int, Number | Truth])
    for each in found:
        if id(each) not in read:
            number = analyte and observations.as_number(view, each, analyte, members.title)
            read[id(each)] = number or answer_of(view, each, members.title, answers)
    return [(each, read[id(each)]) for each in found]


def entries(view: ChartView, selection: Selection) -> list[tuple[Fact, Truth]]:
    """The facts that a select node picks, each with whether it surely counts."""

    def find() -> list[tuple[Fact, Truth]]:
        index, members = facts_by_concept(view, selection.reader), selection.members
        if members is None:
            matching = [(Match.YES, each.records) for each in index.groups]
        elif groups := index.matching(members, or_unspoken=bool(selection.node.medications)):
            matching = [(match, each.records) for match, each in groups]
        else:
            return []
        return _entries(SearchScope(view, selection.query), selection, matching)

    return view.once((entries, selection.key), find)


def picked(view: ChartView, selection: Selection) -> frozenset[str]:
    """The references of all the records that the node's value could hang on."""

    def find() -> frozenset[str]:
        if selection.members and selection.reads_results:
            return frozenset([each.record.reference for each in observations.results(view, selection.members)])
        return frozenset([fact.reference for fact, _ in entries(view, selection)])

    return view.once((picked, selection.key), find)


def facts_by_concept(view: ChartView, source: str) -> ConceptIndex[Fact]:
    return view.once(source, lambda: ConceptIndex(_by_concept(facts.read(view, source)), view.standard))


def _uncoded(sets: Sequence[ValueSet | None]) -> tuple[MissingData, ...]:
    """Any record could belong to a set that is still open, so nothing follows from finding none."""
    return tuple(
        MissingData(Cause.UNMAPPED, f"no codes are chosen yet for {each.title}") for each in sets if each and each.open
    )


def _entries(
    scope: SearchScope, selection: Selection, matching: Iterable[tuple[Match, Sequence[Fact]]], sure: bool = False
) -> list[tuple[Fact, Truth]]:
    """A drug with no code by which to tell comes with `Match.NO`."""
    view, node, only_current, tag = scope.view, selection.node, selection.only_current, selection.tag
    doubts, lasts, is_filtered = scope.unsure, node.dated not in (None, "once"), selection.tests or node.onset_before
    if node.orders and only_current:  # an order's result may be among those that we lack
        doubts += view.failed("Observation", "DiagnosticReport")
    reasons, during = selection.reasons, selection.during or selection.reasons
    # A drug that is still taken is in any window; but a course for some reason is dated by its order.
    can_go_on = node.medications and not during and scope.window != "this encounter"
    found = []
    for match, alike in matching:
        uncoded = (UNCODED_DRUGS,) if match is Match.NO else ()
        for fact in alike:
            if (only_current and not fact.current) or (tag and tag not in fact.tags):
                continue
            fact = fact.as_asked(only_current, tag, scope.start)
            fact = fact.throughout(view.as_of, node.dated == "throughout") if lasts else fact
            if not ((can_go_on and fact.current) or scope.holds(fact.when)):
                continue
            why = _why(view, fact, reasons, during, bool(node.encounters)) if during else ()
            fit = fits(view, selection, fact.resource or {}) if is_filtered else ()
            if why is not None and fit is not None:
                found.append(
                    (fact, _entry(scope, fact, match, () if sure else fact.doubts + doubts + why + fit + uncoded))
                )
    return found


def fits(view: ChartView, selection: Selection, resource: Json) -> tuple[MissingData, ...] | None:
    """No gaps if the record passes the node's filters, None if it fails one, and else why we cannot tell."""
    doubts, node = [], selection.node
    for key, field, codes, sets in selection.tests:
        holds = filters.is_among(view, resource, field, sets) if sets else filters.has_code(resource, field, codes)
        if holds is False:
            return None
        if holds is None:
            name = f"{resource.get('resourceType')}/{resource.get('id')}"
            doubts.append(MissingData(Cause.UNMAPPED, f"the {key} of {name} has no code that is known"))
    if node.onset_before and "condition" in resource:
        if (holds := filters.began_before(resource, int(node.onset_before.split()[0]))) is False:
            return None
        doubts += [MissingData(Cause.UNMEASURED, "the relative's age at onset", inexact=True)] * (holds is None)
    return tuple(doubts)


def _by_concept(found: Sequence[Fact]) -> dict[Concept, list[Fact]]:
    index: dict[Concept, list[Fact]] = {}
    for fact in found:
        index.setdefault(fact.concept, []).append(fact)
    return index


def _why(
    view: ChartView, fact: Fact, reasons: list[ValueSet], during: list[ValueSet], is_encounter: bool
) -> tuple[MissingData, ...] | None:
    """No gaps if the fact was for one of these reasons, None if it was for another, and else why we cannot tell."""
    stated = visits.reasons(view, fact.resource)
    matches = {each.match(view.standard(concept)) for concept in stated for each in reasons or during}
    diagnoses = visits.diagnoses(view, fact.encounter) if is_encounter or not stated else []
    matches |= {each.match(view.standard(concept)) for concept in diagnoses for each in during}
    if failed := view.failed("Condition", "Encounter"):
        return failed
    if Match.YES in matches:
        return ()
    if Match.UNMAPPED in matches:
        return (MissingData(Cause.UNMAPPED, f"the reason for {fact.reference} has no code that is known"),)
    return None if matches or is_encounter else (MissingData(Cause.UNMEASURED, f"the reason for {fact.reference}"),)


def _records(scope: SearchScope, asks: str, entries: list[Truth]) -> Records:
    entries.sort(key=lambda each: (each.at.order if each.at else _UNDATED, each.evidence[0].reference))
    if sure := [each for each in entries if each.holds]:
        verdict = Truth(True, joined([each.evidence for each in sure]), at=sure[-1].at)
    else:
        verdict = scope.nothing(asks, joined([each.missing for each in entries]))
    undated = joined([each.missing or (_undated(each.evidence[0]),) for each in entries if each.at is None])
    items = tuple([each for each in entries if each.at])
    return Records(items, (*undated, scope.unmeasured), scope.failures, verdict=verdict)


def _undated(evidence: Evidence) -> MissingData:
    return MissingData(Cause.UNUSABLE, f"{evidence.label} ({evidence.reference}) has no date", (evidence,))


def _entry(scope: SearchScope, fact: Fact, match: Match, unknown: tuple[MissingData, ...]) -> Truth:
    codes, words = fact.concept
    named = words[0][:120] if words else f"{scope.title}, code {codes[0][1][:40]}" if codes else None
    date = fact.when.text if fact.when else None
    evidence = Evidence(fact.reference, scope.title, date or None, named, source=fact.source, encounter=fact.encounter)
    if scope.view.is_restricted(fact.reference):
        evidence = replace(evidence, value=None, withheld=RestrictedText.of())
    if match is Match.YES and not unknown and fact.when:
        return Truth(True, (evidence,), (), fact.when)
    if UNCODED_DRUGS in unknown and not has_failure(unknown):
        # One gap serves them all, as there can be thousands.
        return Truth(None, (evidence,), (replace(UNCODED_DRUGS, evidence=(scope.search,)),), fact.when)
    doubts = tuple(gap if gap.cause.is_failure else replace(gap, evidence=(evidence,)) for gap in unknown)
    if match is Match.UNMAPPED:
        name = f"{fact.reference}, which is restricted," if evidence.withheld else f"'{(named or 'unnamed')[:80]}'"
        reason = f"{name} looks relevant, but has no code that is known"
        scope.view.reject(fact.reference, reason)
        doubts += (MissingData(Cause.UNMAPPED, reason, (evidence,)),)
    if scope.window and fact.when is None:
        doubts += (_undated(evidence),)
    return Truth(None if doubts else True, (evidence,), doubts, fact.when)


def answer_of(view: ChartView, result: ObservationResult, title: str, answers: ValueSet | None) -> Truth:
    """Whether the result's coded or written value is one of the answers; with none given, that it exists."""
    try:
        value = fields.concept(result.part.get("valueCodeableConcept") or {"text": result.part.get("valueString")})
    except MALFORMED:
        value = fields.concept(None)
    evidence = observations.cite(view, result, title, value.name[:120] if value.codes or value.words else None)
    value = view.standard(value)
    match = answers.match(value) if answers else Match.YES
    if not result.mapped or result.when is None or result.problem:
        reason = "it has no usable date"
    elif answers and match is not Match.YES and (match is Match.UNMAPPED or not answers.speaks(value)):
        reason = f"its value, '{value.name[:80]}', has no code that is known" if evidence.value else "it has no value"
    else:
        return Truth(match is Match.YES, (evidence,), at=result.when)
    return Truth(None, (evidence,), (observations.unusable(view, result, evidence, reason),), result.when)


def _coded_results(scope: SearchScope, node: Select, entries: list[Truth]) -> Records:
    items = tuple(sorted((each for each in entries if each.at), key=sort_time))
    undated = gather(each.missing for each in entries if each.at is None)
    deciding = [each for each in items if node.status == "any" or sort_time(each) == sort_time(items[-1])]
    evidence, answers = gather(each.evidence for each in deciding), {each.holds for each in deciding}
    if scope.failures or not items:
        verdict = scope.nothing(node.asks or "so", undated)
    elif node.status != "any" and answers >= {True, False}:
        verdict = Truth(
            None, evidence, (MissingData(Cause.CONFLICT, f"the latest results for {scope.title} disagree", evidence),)
        )
    elif met := [each for each in deciding if each.holds]:
        verdict = Truth(True, gather(each.evidence for each in met), at=met[-1].at)
    else:
        verdict = Truth(None if None in answers else False, evidence, gather(each.missing for each in deciding))
    return Records(items, (*undated, scope.unmeasured), scope.failures, verdict=verdict)
