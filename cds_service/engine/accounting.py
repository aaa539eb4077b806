"""Applies missing and unusable data to a result: an unknown outcome, a caveat or a notice.

It never withdraws a warning that the rest of the record supports.
"""

from collections.abc import Iterator
from datetime import timedelta

from msgspec.structs import replace

from cds_service.core.evidence import Cause, Evidence, MissingData, gather
from cds_service.core.time import When
from cds_service.core.values import Outcome, Records, Truth, Value
from cds_service.engine.decide import Decision, decide
from cds_service.engine.result import INDICATORS, FiredRule, PlanResult
from cds_service.engine.rules import RuleEvaluator
from cds_service.engine.scenarios import Scenario, leaves_of, scenarios
from cds_service.engine.values import NodeValues
from cds_service.fhir.payload import MAY_BE_INCOMPLETE
from cds_service.plan.graph import Graph, Step
from cds_service.plan.model import State
from cds_service.reader.types import Job

_LIFETIME = timedelta(days=36500)
_UNDECIDED = (Outcome.UNKNOWN, Outcome.CONFLICT)


class Accounting:
    """One plan's result on one chart. `awaited` has the readings that could change it, by their evaluate node."""

    def __init__(self, graph: Graph, values: NodeValues) -> None:
        self.graph, self.values = graph, values
        self.awaited: dict[str, list[Job]] = {}
        self.result = self._run(values)
        if not self.awaited:
            self._leaves = leaves_of(graph, values)
            self.result = self._with_unresolved(self._with_known_dangers(self.result))

    def _run(self, values: NodeValues, lacking: frozenset[str] = frozenset()) -> PlanResult:
        """The graph by itself, in three-valued logic."""
        graph = self.graph
        decision = decide(graph, values)
        rules = RuleEvaluator(graph, values, decision, lacking)
        heard = decision.reason is None and rules.reaches_user()
        fired_rules = tuple(rules.fill_in(*each) for each in rules.fired()) if heard else ()
        advice = rules.fill_in(decision.end, graph.ends[decision.end]) if decision.end else None
        missing = [*decision.missing, *rules.open]
        for key in {gap.awaits for gap in missing + rules.wanted if gap.awaits}:
            self.awaited[key] = [*self.awaited.get(key, ()), *values.jobs(key)]
        failures = gather([[gap for gap in missing if gap.cause.is_failure]]) if heard else ()
        return PlanResult(graph, values, decision, advice, fired_rules, failures, failures, rules.held_back)

    def _with_known_dangers(self, result: PlanResult) -> PlanResult:
        """Adds the warnings that fire on the part of the record that is known. If the EHR has only said that more
        may exist, all cards that fire on it are told."""
        view, decision = self.values.view, result.decision
        if decision.reason:
            return result
        failed = [gap for gap in result.failures if gap.cause is Cause.FETCH_FAILED]
        doubted = {
            selection.key: references
            for selection, left_open in self._leaves
            if left_open and (references := {each.reference for each in left_open if each.counted})
        }
        if not (failed or doubted or not decision.applies):
            return result
        failures = view.chart.failures
        lacking = frozenset(kind for kind, why in failures.items() if why != MAY_BE_INCOMPLETE)
        values = self._as_far_as_known(set().union(*doubted.values()))
        known = self._run(values, lacking)
        all_told = (
            bool(failed)
            and not (lacking or doubted)
            and decide(self.graph, replace(values, as_far_as_known=False)).applies
        )
        open_ = [s for s in self._selects() if s.term.key in doubted or lacking.intersection(("Patient", *s.types))]
        told = [
            replace(fired, basis=known)
            for fired in known.fired_rules
            if _shown(fired) not in map(_shown, result.fired_rules) and (all_told or fired.indicator != "info")
            if not self._rests_on_absence(known, fired, open_, lacking)
        ]
        if not told:
            return result
        names = {fired.name for fired in known.fired_rules}
        kept = [each for each in result.fired_rules if each.indicator != "info" or each.name in names]
        return replace(result, fired_rules=(*told, *(each for each in kept if each.name not in {p.name for p in told})))

    def _as_far_as_known(self, doubted: set[str]) -> NodeValues:
        view, readings = self.values.view, self.values.readings
        if view.chart.failures:
            whole = view.once(Accounting, lambda: view.but(failures={}))
            return NodeValues(whole, readings, doubted=doubted, as_far_as_known=True)
        changed = self.values.holding(self.graph, doubted) if doubted else set()
        return self.values.but(changed, doubted=doubted, as_far_as_known=True)

    def _rests_on_absence(
        self, known: PlanResult, fired: FiredRule, open_: list[Step], lacking: frozenset[str]
    ) -> bool:
        """Whether one of the records that we lack, were it there, would leave the plan with no such warning."""
        graph, values = self.graph, known.values
        when = graph.card(fired.name).when
        grounds = [*(values.term(graph, when).evidence if when else ())]
        grounds += known.decision.evidence if fired.name == known.decision.end else ()
        flippable = [step for step in open_ if isinstance(values.if_known(step.term.key), Records)]
        searched = lacking.difference(
            *(step.types for step in flippable if not getattr(step.node, "observations", None))
        )
        if any(each.found_none_of(searched) for each in grounds):
            return True
        excluding = {graph.steps[name].term.key for term in graph.excludes.values() for name in term.inputs()}
        for step in (each for each in flippable if each.term.key not in excluding):
            there = values.but({step.term.key}, known={step.term.key: self._always(step)} | self._exclusions(values))
            if all(_rank(each) < _rank(fired) for each in self._run(there).fired_rules):
                return True
        return False

    def _exclusions(self, values: NodeValues) -> dict[str, Value]:
        names = [name for term in self.graph.excludes.values() for name in term.inputs()]
        return {self.graph.steps[name].term.key: values.node(self.graph, name) for name in names}

    def _always(self, step: Step) -> Records:
        view = self.values.view
        evidence = (Evidence(view.chart.patient, str(step.term.node)),)
        held = Truth(True, evidence, at=When(view.as_of - _LIFETIME, view.as_of, "", throughout=True))
        return Records((held,), (MissingData(Cause.UNMEASURED, str(step.term.node), evidence),), verdict=held)

    def _with_unresolved(self, result: PlanResult) -> PlanResult:
        shown, decision = set(map(_shown, result.fired_rules)), result.decision
        deciding, changing, hiding = list[MissingData](), list[MissingData](), list[MissingData]()
        for supposition in list(scenarios(self.graph, self.values, self._leaves)):
            supposed = self._run(supposition.values)
            would_show, missing = set(map(_shown, supposed.fired_rules)), _cited(supposition, supposed)
            if not (supposed.decision.applies or supposed.decision.reason):  # a danger would be told all the same
                known = self._run(replace(supposition.values, as_far_as_known=True))
                would_show |= {_shown(each) for each in known.fired_rules if each.indicator != "info"}
            deciding += missing * _overturns(decision, supposed.decision, supposition.counted)
            changing += missing * (would_show != shown)
            hiding += missing * bool(would_show - shown)
        if not (deciding or changing):
            return result
        result = replace(result, failures=gather([result.failures, changing]), hiding=gather([result.hiding, hiding]))
        if not deciding or decision.outcome in _UNDECIDED:
            return replace(result, decision=replace(decision, missing=gather([decision.missing, deciding])))
        state = State.UNRESOLVED if self.graph.plan.pathway else None
        suspended = replace(decision, outcome=Outcome.UNKNOWN, missing=gather([deciding]), state=state, suspended=True)
        suspended = replace(suspended, reason=None, end=None)
        fired_rules = tuple(each if each.basis else replace(each, basis=result) for each in result.fired_rules)
        return replace(result, decision=suspended, advice=None, fired_rules=fired_rules)

    def _selects(self) -> Iterator[Step]:
        return (step for step in self.graph.steps.values() if step.kind == "select")


def _shown(fired: FiredRule) -> tuple[str, str]:
    return fired.name, fired.indicator


def _rank(fired: FiredRule) -> int:
    return INDICATORS.index(fired.indicator)


def _overturns(decision: Decision, supposed: Decision, counted: bool) -> bool:
    """Three-valued logic has allowed for what it counted as unknown, save where `is_met` made that a no."""
    if counted and decision.outcome not in _UNDECIDED:
        return decision.outcome is Outcome.NOT_MET and supposed.outcome is Outcome.MET
    return (decision.outcome, decision.state) != (supposed.outcome, supposed.state)


def _cited(supposition: Scenario, supposed: PlanResult) -> list[MissingData]:
    """Of many records that were supposed together, those that the other answer rests on."""
    evidence = gather([supposed.decision.evidence, *(fired.evidence for fired in supposed.fired_rules)])
    used = {each.reference for each in evidence}
    missing = [gap for gap in supposition.missing if any(each.reference in used for each in gap.evidence)]
    return missing or list(supposition.missing)
