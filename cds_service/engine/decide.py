"""Whether a plan applies, and its outcome: from its expression, or by walking its pathway."""

from msgspec import Struct
from msgspec.structs import replace

from cds_service.core.evidence import Cause, Evidence, MissingData, gather
from cds_service.core.values import Outcome, Truth
from cds_service.engine.values import NodeValues
from cds_service.fhir.resources import visits
from cds_service.plan.graph import MAX_PATHWAY_STEPS, Graph
from cds_service.plan.model import Ask, End, Pathway, State

_DECIDED = {State.CONFIRMED: Outcome.MET, State.EXCLUDED: Outcome.NOT_MET, State.CONFLICT: Outcome.CONFLICT}


class Decision(Struct, frozen=True):
    outcome: Outcome
    evidence: tuple[Evidence, ...]
    missing: tuple[MissingData, ...] = ()
    reason: str | None = None  # why the plan does not apply
    applies: bool = True  # false also while that is not known
    state: State | None = None
    path: tuple[tuple[str, Truth], ...] = ()  # a pathway's questions, with their answers
    end: str | None = None
    suspended: bool = False  # the graph decided it, but a record that could not be used might decide otherwise


def exclusion(graph: Graph, values: NodeValues) -> Decision | tuple[MissingData, ...]:
    """Why the plan does not apply; or else the doubts about whether it does."""
    doubts: tuple[MissingData, ...] = ()
    if graph.plan.acute and not visits.current(values.view) and not (doubts := values.view.failed("Encounter")):
        search = values.view.searched("Current encounter", "Encounter")
        return Decision(Outcome.NOT_APPLICABLE, (search,), reason="no current encounter", applies=False)
    for reason, term in graph.excludes.items():
        excluded: Truth = values.term(graph, term)
        if excluded.holds:
            return Decision(Outcome.NOT_APPLICABLE, excluded.evidence, reason=reason, applies=False)
        doubts += excluded.missing
    return () if values.as_far_as_known else doubts


def decide(graph: Graph, values: NodeValues) -> Decision:
    if isinstance(doubts := exclusion(graph, values), Decision):
        return doubts
    if graph.plan.pathway:
        decision = _walk(graph, graph.plan.pathway, values)
    else:
        assert graph.outcome
        answer: Truth = values.term(graph, graph.outcome)
        decision = Decision(answer.outcome, answer.evidence, answer.missing)
    if not doubts:
        return decision
    missing, state = gather([doubts, decision.missing]), decision.state and State.UNRESOLVED
    return replace(decision, outcome=Outcome.UNKNOWN, missing=missing, applies=False, state=state, end=None)


def _walk(graph: Graph, pathway: Pathway, values: NodeValues) -> Decision:
    path: list[tuple[str, Truth]] = []
    name: str | None = next(iter(pathway.steps))
    while name and isinstance(step := pathway.steps[name], Ask) and len(path) < MAX_PATHWAY_STEPS:
        answer: Truth = values.term(graph, graph.asks[name])
        path.append((name, answer))
        name = None if any(gap.cause.is_failure for gap in answer.missing) else step.after(answer.outcome)
    end = pathway.steps[name] if name else None
    state = end.state if isinstance(end, End) else State.UNRESOLVED
    outcome = _DECIDED.get(state, Outcome.UNKNOWN)
    missing = gather(answer.missing for _, answer in reversed(path))
    evidence = gather(answer.evidence for _, answer in path) or gather(gap.evidence for gap in missing)
    if outcome in (Outcome.MET, Outcome.NOT_MET):
        missing = ()
    elif state is State.CONFLICT and not any(gap.cause is Cause.CONFLICT for gap in missing):
        missing = (MissingData(Cause.CONFLICT, "the results disagree", evidence), *missing)
    elif not missing:
        tests = [graph.plan.actions[each] for each in end.next] if isinstance(end, End) else []
        wanted = [each.order.display if each.order else each.label for each in tests] or ["a result that decides it"]
        missing = tuple(MissingData(Cause.UNMEASURED, what) for what in wanted)
    return Decision(outcome, evidence, missing, None, True, state, tuple(path), name if isinstance(end, End) else None)
