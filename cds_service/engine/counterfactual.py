"""What would change the answer: edits facts or readings, and re-runs the nodes that depend on them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice, product
from typing import NamedTuple

from cds_service.core.analytes import Analyte
from cds_service.core.evidence import Evidence, MissingData, gather
from cds_service.core.values import Outcome, Series, Truth, sort_time
from cds_service.engine.crossings import crossings
from cds_service.engine.decide import Decision, decide, exclusion
from cds_service.engine.result import FiredRule, PlanResult
from cds_service.engine.rules import RuleEvaluator
from cds_service.engine.values import NodeValues
from cds_service.language.operators import logic
from cds_service.language.terms import Term
from cds_service.plan.graph import Graph
from cds_service.reader.types import Statement, Status, Unread

_ALL_OF_A_KIND = 4  # of more records of one kind than this, only the first and the last are tried
_MOST_SETS = 24


def _negated(said: Statement) -> Statement:
    return replace(said, status=Status.ABSENT if said.status is Status.PRESENT else Status.PRESENT, resolved=False)


_EDITS: dict[str, Callable[[Statement], Statement]] = {
    "remove": lambda said: replace(said, status=Status.NOT_MENTIONED),
    "negate": _negated,
    "weaken": lambda said: replace(said, status=Status.UNCERTAIN, hedged=True),
}


class Pivot(NamedTuple):
    """One item of evidence without which the answer would be another."""

    evidence: Evidence
    edit: str
    decision: Decision
    settled_by: tuple[MissingData, ...]  # what would decide it again, were the item not there


class Flip(NamedTuple):
    """The nearest value of a number at which the answer would be another, all else being as it is."""

    node: str
    analyte: Analyte
    comparator: str
    value: float
    decision: Decision


def pivots(
    result: PlanResult, fired: FiredRule | None = None, among: Sequence[Evidence] | None = None
) -> Iterator[Pivot]:
    """For the outcome, by every edit; or, given a card, for whether that fires, by removal alone. Each costs a re-run,
    so they come one at a time."""
    for evidence in _candidates((fired or result.decision).evidence if among is None else among):
        for edit in _EDITS if evidence.words and not fired else ["remove"]:
            values = _edited(result, evidence, edit)
            if decision := _if_changed(result, fired, values):
                yield Pivot(evidence, edit, decision, _settling(result.graph, values, decision))


def flips(result: PlanResult, fired: FiredRule | None = None) -> list[Flip]:
    graph, nearest = result.graph, dict[tuple[str, bool], tuple[float, Flip]]()
    asked = [graph.asks[name] for name, _ in result.decision.path] if graph.asks else graph.roots
    if fired and (when := graph.card(fired.name).when):
        asked = [when, *asked] if graph.asks else [when]
    for each in crossings(graph, result.values, asked) if result.decision.applies else ():
        direction = (each.analyte.name, each.comparator[0] == ">")
        if direction in nearest and nearest[direction][0] <= each.distance:
            continue
        if decision := _if_changed(result, fired, each.values):
            nearest[direction] = each.distance, Flip(each.node, each.analyte, each.comparator, each.limit, decision)
    return [flip for _, flip in nearest.values()]


def settled_by(result: PlanResult) -> tuple[MissingData, ...]:
    """For an undecided result, the smallest set of missing facts that could decide it."""
    return _settling(result.graph, result.values, result.decision)


def rests_on_reading(result: PlanResult, fired: FiredRule) -> bool:
    """Whether the card would not fire if the notes were silent."""
    if not any(each.words for each in (*fired.evidence, *result.decision.evidence)):
        return False
    values, notes = result.values, {step.term.key for step in result.graph.findings}
    silent = values.but(notes, readings=dict.fromkeys(values.readings, ()))
    return _if_changed(result, fired, silent) is not None


def _if_changed(result: PlanResult, fired: FiredRule | None, values: NodeValues) -> Decision | None:
    graph, before = result.graph, result.decision
    if fired:
        return None if _still_fires(result, fired.name, values) else decide(graph, values)
    if before.suspended:  # whatever else changes, the record that suspends it is still there
        return None
    decision = decide(graph, values)
    return None if (decision.outcome, decision.state) == (before.outcome, before.state) else decision


def _still_fires(result: PlanResult, name: str, values: NodeValues) -> bool:
    """Neither the plan's other cards are worked out, nor its outcome unless the card is the end of a pathway."""
    graph = result.graph
    if name in graph.ends:
        return name in dict(RuleEvaluator(graph, values, decide(graph, values)).fired())
    return not exclusion(graph, values) and RuleEvaluator(graph, values, result.decision).fires(
        name, graph.advice[name]
    )


def _candidates(evidence: Sequence[Evidence]) -> Iterator[Evidence]:
    kinds: dict[str, dict[object, Evidence]] = {}
    for each in evidence:
        if not each.search and not each.reference.startswith("Patient/"):
            kinds.setdefault(each.label, {}).setdefault((each.reference, each.start), each)
    for kind in kinds.values():
        ordered = sorted(kind.values(), key=lambda each: each.date or "")
        yield from ordered if len(ordered) <= _ALL_OF_A_KIND else (ordered[0], ordered[-1])


def _edited(result: PlanResult, evidence: Evidence, edit: str) -> NodeValues:
    values, graph = result.values, result.graph
    if not evidence.words:
        return values.but(values.holding(graph, [evidence.reference]), omit={*values.omit, evidence.reference})
    changed = {
        step.term.key for step in graph.findings if getattr(step.node, "evaluate", "").lower() == evidence.label.lower()
    }
    readings = dict(values.readings)
    for job, reading in values.readings.items():  # the sentence is edited wherever it appears, copies and all
        if reading and not isinstance(reading, Unread) and evidence.label.lower() == job[0].finding.lower():
            readings[job] = tuple(_EDITS[edit](said) if said.quote == evidence.words else said for said in reading)
    return values.but(changed, readings=readings)


def _settling(graph: Graph, values: NodeValues, decision: Decision) -> tuple[MissingData, ...]:
    if decision.outcome not in (Outcome.UNKNOWN, Outcome.CONFLICT):
        return ()
    open_asks = [graph.asks[name] for name, answer in decision.path if answer.holds is None]
    term = graph.outcome or (open_asks[-1] if open_asks else None)
    if term is None or decision.suspended or not decision.applies:
        return decision.missing
    options = [each for target in (False, True) for each in _ways(graph, values, term, target)]
    return min(options, key=len, default=decision.missing)


def _ways(graph: Graph, values: NodeValues, term: Term, target: bool) -> list[tuple[MissingData, ...]]:
    """The sets of gaps that, once closed, could give the term this answer."""
    truth: Truth = values.term(graph, term)
    if truth.holds is not None:
        return [()] if truth.holds is target else []
    if term.node and (body := graph.steps[term.node].body) and body.type is Truth:
        return _ways(graph, values, body, target)
    if term.function is logic.negate:
        return _ways(graph, values, term.passed[0], not target)
    parts = [each for each in term.passed if isinstance(each, Term)]
    needed = {logic.all_of: len(parts), logic.any_of: 1, logic.at_least: term.passed[0] if parts else 0}
    if term.function not in needed:
        return [truth.missing]
    count = needed[term.function] if target else len(parts) - needed[term.function] + 1
    each_part = [ways for part in parts if (ways := _ways(graph, values, part, target)[:3])]
    cheapest = sorted(each_part, key=lambda ways: len(ways[0]))[: count + 3]
    sets = (
        gather(choice) for chosen in combinations(cheapest, count) for choice in islice(product(*chosen), _MOST_SETS)
    )
    return sorted(sets, key=len)[:_MOST_SETS]


def newer_set_aside(result: PlanResult, fired: FiredRule) -> tuple[Evidence, ...]:
    """The newest comes first."""
    graph, cited = result.graph, {each.reference for each in fired.evidence}
    found = []
    for term in graph.calls_of("outside"):
        series: Series = result.values.term(graph, term)
        if series.items and any(each.reference in cited for each in series.items[-1].evidence):
            found += [each for each in series.set_aside if sort_time(each) > sort_time(series.items[-1])]
    return gather(each.evidence for each in sorted(found, key=sort_time, reverse=True))
