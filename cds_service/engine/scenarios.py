"""What a plan's unresolved records might really say, each guess as the values that would follow from it.

One kind of record is supposed at a time, with its own value where that can be read and else with the extremes.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime, timedelta
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from cds_service.core.analytes import Threshold
from cds_service.core.evidence import MissingData, gather
from cds_service.core.interval import Interval
from cds_service.core.time import When
from cds_service.core.values import Number, Series
from cds_service.engine.evaluate import evaluate
from cds_service.engine.select import AssumedRecords, entries, read_results, select
from cds_service.engine.unresolved import Unresolved, named, unresolved
from cds_service.engine.values import NodeValues
from cds_service.fhir import fields
from cds_service.fhir.chart import ChartView
from cds_service.fhir.payload import MALFORMED, Json
from cds_service.fhir.resources import observations
from cds_service.fhir.resources.fact import Fact
from cds_service.fhir.resources.facts import read
from cds_service.fhir.resources.notes import notes
from cds_service.fhir.resources.uncertain_stays import uncertain_stays
from cds_service.language.operators import choosing
from cds_service.language.operators.fields import birth, female
from cds_service.language.operators.logic import compare
from cds_service.plan.graph import Graph
from cds_service.plan.selection import Selection

# An undated record is tried as new and as old, at these distances before the latest result that has a date, and
# beside the latest result of each other test.
_AGES = (timedelta(0), timedelta(days=100))
_DISTANCES = (timedelta(hours=3), timedelta(days=2), timedelta(days=100), timedelta(days=400))
_YEARS_OLD = (25, 55, 85)
_MOST_STAYS, _MOST_NOTES = 6, 3
_RANGES_DIFFER = 4 / 3  # the most that a laboratory's limit is taken to differ from a plan's
_FLAGS = {"above_range": "high", "below_range": "low"}


class Scenario(NamedTuple):
    missing: tuple[MissingData, ...]  # which name the records
    counted: bool  # whether the graph has already taken them all for unknowns
    values: NodeValues


class Leaf(NamedTuple):
    """A select node that has been worked out. No other has had a say."""

    selection: Selection
    left_open: list[Unresolved]


def leaves_of(graph: Graph, values: NodeValues) -> list[Leaf]:
    found = []
    for selection in graph.selections.values():
        if values.if_known(selection.key):
            left_open = unresolved(values.view, graph, selection)
            found.append(Leaf(selection, left_open and _uncovered(values, graph, selection, left_open)))
    return found


def scenarios(graph: Graph, values: NodeValues, leaves: Sequence[Leaf]) -> Iterator[Scenario]:
    for selection, _ in leaves:
        if selection.node.dose and (not selection.node.pick or read(values.view, "drafts")):
            yield from _doses(graph, values, selection)
    kinds: defaultdict[object, list[Leaf]] = defaultdict(list)
    if any(each.left_open for each in leaves) or any(map(graph.calls_of, _FLAGS)):
        for leaf in leaves:
            kinds[leaf.selection.reader, leaf.selection.node.value_set, leaf.selection.node.value].append(leaf)
    for alike in kinds.values():
        selections = [each.selection for each in alike]
        if found := {each.reference: each for leaf in alike for each in leaf.left_open}:
            yield from _records(graph, values, selections, found)
        if selections[0].analyte:
            yield from _ranges(graph, values, selections)
    yield from _notes(graph, values)
    yield from _patients(graph, values)
    yield from _stays(graph, values)


def _records(
    graph: Graph, values: NodeValues, leaves: list[Selection], found: Mapping[str, Unresolved]
) -> Iterator[Scenario]:
    dated = [each for each in found.values() if each.record.when]
    undated = [each for each in found.values() if not each.record.when]
    groups = [[each for each in dated if each.counted is counted] for counted in (True, False)]
    guesses = [(group, guess) for group in groups if group for guess in _guesses(group)]
    for when in _dates(values, graph, leaves[0], undated) if undated else ():
        guesses += [(undated, guess) for guess in _guesses(undated, when)]
    for group, guess in guesses:
        omit = {each.reference for each in group}
        missing, counted = gather([[each.gap for each in group]]), all(each.counted for each in group)
        yield Scenario(missing, counted, _with_guess(values, leaves, omit, guess))


def _with_guess(values: NodeValues, leaves: list[Selection], omit: set[str], guess: AssumedRecords) -> NodeValues:
    """With the guess in the place of the records in `omit`."""
    known = {each.key: select(values.view, each, omit, supposed=guess) for each in leaves}
    return values.but(set(known), known=known)


def _uncovered(values: NodeValues, graph: Graph, leaf: Selection, found: list[Unresolved]) -> list[Unresolved]:
    """Less those in whose place `coalesce` has put a usable value of the same day."""
    covered = _days_covered(values, graph, leaf)
    return [e for e in found if not (e.counted and e.record.when and e.record.when.last_day in covered)]


def _days_covered(values: NodeValues, graph: Graph, leaf: Selection) -> set[date]:
    days = set[date]()
    for step in graph.steps.values():
        merges = step.body and step.body.function is choosing.prefer and leaf.key in step.upstream
        series = values.if_known(step.term.key) if merges else None
        if isinstance(series, Series) and series.analyte == leaf.analyte:
            unusable = {each.at.last_day for each in series.items if each.at and each.interval is None}
            days |= {each.at.last_day for each in series.items if each.at} - unusable
    return days


def _guesses(group: list[Unresolved], when: When | None = None) -> Iterator[AssumedRecords]:
    """Results that are given one date would contradict each other, so of those only the lowest and the highest."""
    if stated := [each.record for each in group if isinstance(each.record, Fact)]:
        yield AssumedRecords(facts=[replace(fact, when=when or fact.when, doubts=()) for fact in stated])
        return
    results = [
        (replace(each.record, when=when or each.record.when), each.numbers)
        for each in group
        if isinstance(each.record, observations.ObservationResult)
    ]
    if not (measured := [(result, numbers) for result, numbers in results if numbers]):
        yield AssumedRecords(results=[(result, None) for result, _ in results])
        return
    for end in (0, -1) if when or any(len(numbers) > 1 for _, numbers in measured) else (0,):
        chosen = [(result, replace(numbers[end], at=result.when)) for result, numbers in measured]
        yield AssumedRecords(results=[sorted(chosen, key=lambda each: each[1].interval or ())[end]] if when else chosen)


def _dates(values: NodeValues, graph: Graph, leaf: Selection, undated: Sequence[Unresolved]) -> list[When]:
    """Nothing happened after its record was last saved."""
    view = values.view
    resources = [
        each.record.resource if isinstance(each.record, Fact) else each.record.record.resource for each in undated
    ]
    last = max(saved.end if (saved := _saved(view, each or {})) else view.as_of for each in resources)
    moments = [min(last, view.as_of) - age for age in _AGES]
    if leaf.reads_results and (members := leaf.members):
        starts = [each.when.start for each in observations.results(view, members) if each.when]
        moments += [max(starts) - distance for distance in _DISTANCES if starts and max(starts) - distance <= last]
        moments += [max(starts) + timedelta(seconds=1) for _ in starts[:1] if view.as_of <= min(max(starts), last)]
        others = (each for each in _latest_results(values, graph) if each.analyte != leaf.analyte)
        moments += [each.at.start for each in others if each.at and each.at.start <= last]
    return list(map(_at, dict.fromkeys(moments)))


def _latest_results(values: NodeValues, graph: Graph) -> Iterator[Number]:
    for selection in graph.selections.values():
        if isinstance(value := values.if_known(selection.key), Series):
            yield from value.items[-1:]
        elif isinstance(value, Number):
            yield value


def _saved(view: ChartView, resource: Json) -> When | None:
    try:
        return fields.first_when(resource["meta"], view.zone, "lastUpdated")
    except MALFORMED:
        return None


def _ranges(graph: Graph, values: NodeValues, leaves: list[Selection]) -> Iterator[Scenario]:
    """Where the laboratory's range cannot be read, a result may be on either side, unless it is far from a limit of the
    plan's own."""
    view, leaf = values.view, leaves[0]
    calls = [each for name in _FLAGS for each in graph.calls_of(name) if each.arguments[0].analyte == leaf.analyte]
    read = read_results(view, leaf) if calls and leaf.reads_results else ()
    numbers = [(each, number) for each, number in read if "referenceRange" in each.part and isinstance(number, Number)]
    for call in calls:
        near = [(result, number) for result, number in numbers if _is_near(number, *call.arguments[1:2])]
        omit = {result.record.reference for result, _ in near}
        missing = tuple(named(view, each, "its reference range could not be read") for each in sorted(omit))
        for flag in ("normal", _FLAGS[call.operator]) if near else ():
            guess = AssumedRecords(results=[(result, replace(number, flag=flag)) for result, number in near])
            yield Scenario(missing, False, _with_guess(values, leaves, omit, guess))


def _is_near(number: Number, limit: Threshold | None = None) -> bool:
    if number.normal or number.flag or not number.interval:
        return False
    if limit is None:
        return True
    around = Interval(number.interval.low / _RANGES_DIFFER, number.interval.high * _RANGES_DIFFER)
    return compare(replace(number, interval=around), ">", limit).holds is None


def _doses(graph: Graph, values: NodeValues, leaf: Selection) -> Iterator[Scenario]:
    """An unread dose may be any. A list of doses is doubted only at an order, as many standing ones state none."""
    value, view = values.if_known(leaf.key), values.view
    doses = value.items if isinstance(value, Series) else [value] if isinstance(value, Number) else []
    unread = [each for each in doses if each.missing and not any(gap.cause.is_failure for gap in each.missing)]
    orders = [fact.reference for fact, entry in entries(view, leaf) if entry.holds] if unread else []
    if isinstance(value, Series):
        orders = [name for name in orders if any(each.reference == name for dose in unread for each in dose.evidence)]
        orders += [each.reference for each in unresolved(view, graph, leaf) if each.reference in view.malformed]
    missing = tuple(named(view, each, "its dose is not stated, or could not be read") for each in orders)
    if missing and isinstance(value, Series | Number):
        most = Number(value.analyte, Interval(1e6, 1e6), gather(gap.evidence for gap in missing), at=_at(view.as_of))
        supposed = replace(value, items=(most,)) if isinstance(value, Series) else most
        yield Scenario(missing, True, values.but({leaf.key}, known={leaf.key: supposed}))


def _patients(graph: Graph, values: NodeValues) -> Iterator[Scenario]:
    subject = values.view.subject
    if subject.missing or (subject.born and subject.sex):
        return
    births = [subject.as_of - timedelta(days=366 * years) for years in _YEARS_OLD]
    missing = gather([birth(subject).missing, female(subject).missing])
    for born in [subject.born] if subject.born else map(_at, births):
        for sex in [subject.sex] if subject.sex else ["female", "male"]:
            view = values.view.scratch()
            view.subject = replace(subject, born=born, sex=sex)
            computed = {step.term.key for step in graph.steps.values() if step.body}
            yield Scenario(missing, True, values.but(computed, view=view))


def _stays(graph: Graph, values: NodeValues) -> Iterator[Scenario]:
    """An encounter that cannot be placed in time may be the one that is going on."""
    view = values.view
    if graph.reads_current_encounter:
        for gap, admitted in view.once(_stays, lambda: list(_admissions(view))):
            yield Scenario((gap,), False, NodeValues(admitted, values.readings))


def _admissions(view: ChartView) -> Iterator[tuple[MissingData, ChartView]]:
    for stay, reason in islice(uncertain_stays(view), _MOST_STAYS):
        others = [each for each in view.chart.records.get("Encounter", ()) if each.reference != stay.reference]
        records = {**view.chart.records, "Encounter": [*others, stay]}
        yield named(view, stay.reference, reason), view.but(records=records)


def _notes(graph: Graph, values: NodeValues) -> Iterator[Scenario]:
    """What an undated note says may be the latest word, an old one, or one that a recent note has overtaken."""
    view = values.view
    leaves = [step for step in graph.findings if values.if_known(step.term.key)]
    if undated := [each for each in notes(view) if each.when is None] if leaves else []:
        missing = gather([[named(view, each.reference, "it has no usable date") for each in undated]])
        dated = [each.when.start - timedelta(seconds=1) for each in notes(view) if each.when]
        for when in map(_at, [*(view.as_of - age for age in _AGES), *dated[-_MOST_NOTES:]]):
            known = {step.term.key: evaluate(view, graph, step, values.readings, when)[0] for step in leaves}
            yield Scenario(missing, True, values.but(set(known), known=known))


def _at(moment: datetime) -> When:
    return When(moment, moment, moment.date().isoformat())
