"""Branch coverage: a plan's branches, which patients reach them, and where a pathway gives no advice."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cds_service.core.values import Label, Outcome
from cds_service.engine.result import PlanResult
from cds_service.language.operators.logic import look_up
from cds_service.language.terms import Term
from cds_service.plan.graph import CompiledCard, Graph
from cds_service.plan.model import Ask, End, State

Goal = tuple[Term, Outcome]
ANSWERS = (Outcome.MET, Outcome.NOT_MET, Outcome.UNKNOWN, Outcome.CONFLICT)
_ROUTES = 6  # to one step: their number can double with every question


class Branch(NamedTuple):
    kind: str  # outcome, step, edge, card or row
    name: str
    exit: str = ""  # an edge's key, or a row's text

    def __str__(self) -> str:
        return f"{self.kind} {self.name}" + f": {self.exit}" * bool(self.exit)


def steps(graph: Graph) -> Mapping[str, Ask | End]:
    return graph.plan.pathway.steps if graph.plan.pathway else {}


def tables(graph: Graph) -> dict[str, Term]:
    """The plan's own, and not those in the functions that it calls."""
    own = (name for name, step in graph.steps.items() if isinstance(getattr(step.node, "aggregate", None), dict))
    return {name: body for name in own if (body := graph.steps[name].body) and body.function is look_up}


def row_goals(table: Term, text: str) -> list[Goal]:
    *above, row = table.passed[1 : table.labels.index(text) + 2]
    return [(row, Outcome.MET), *((each, Outcome.NOT_MET) for each in above)]


def routes(graph: Graph) -> Iterator[tuple[Branch, list[Goal]]]:
    """Each branch that edges lead to, with the answers that take a patient there. It may have several routes."""
    applies = [(term, Outcome.NOT_MET) for term in graph.excludes.values()]
    if graph.outcome:
        yield from ((Branch("outcome", each.value), [(graph.outcome, each), *applies]) for each in ANSWERS[:2])
    if graph.plan.pathway:
        yield from _walk(graph, next(iter(steps(graph))), applies, Counter())
    for name, advice in graph.advice.items():
        yield Branch("card", name), [*_firing(advice), *applies]
    for name, table in tables(graph).items():
        yield from ((Branch("row", name, text), row_goals(table, text)) for text in table.labels)


def _walk(graph: Graph, name: str, goals: list[Goal], visits: Counter[str]) -> Iterator[tuple[Branch, list[Goal]]]:
    visits[name] += 1
    if visits[name] > _ROUTES:
        return
    step = steps(graph)[name]
    yield Branch("step", name), goals
    if isinstance(step, End):
        if step.card:
            yield Branch("card", name), [*goals, *_firing(graph.ends[name])]
        return
    for answer in ANSWERS:
        if following := step.after(answer):
            onward = [*goals, (graph.asks[name], answer)]
            yield _edge(name, step, answer), onward
            yield from _walk(graph, following, onward, visits)


def _edge(name: str, step: Ask, answer: Outcome) -> Branch:
    return Branch("edge", name, answer.value if answer.value in step.exits else "otherwise")


def _firing(advice: CompiledCard) -> list[Goal]:
    return [(advice.when, Outcome.MET)] if advice.when else []


def reached(result: PlanResult) -> set[Branch]:
    graph, decision = result.graph, result.decision
    found = {Branch("outcome", decision.outcome.value), *(Branch("card", each.name) for each in result.fired_rules)}
    for name, answer in decision.path:
        step = steps(graph)[name]
        assert isinstance(step, Ask)
        found.add(Branch("step", name))
        if not any(gap.cause.is_failure for gap in answer.missing):
            found.add(_edge(name, step, answer.outcome))
    if decision.end:
        found.add(Branch("step", decision.end))
    for name in tables(graph):
        if isinstance(label := result.node(name), Label) and label.text:
            found.add(Branch("row", name, label.text))
    return found


def unreachable(graph: Graph, results: Sequence[PlanResult]) -> Iterator[str]:
    """Of a step that is not reached, only the step itself is named, not its edges or its card."""
    led_to = dict.fromkeys(branch for branch, _ in routes(graph))
    for name, step in steps(graph).items():
        if Branch("step", name) not in led_to:
            yield f"step {name}: no edge leads to it"
        elif isinstance(step, Ask) and step.otherwise and Branch("edge", name, "otherwise") not in led_to:
            yield f"edge {name}: otherwise: no answer is left for it"
    seen = set[Branch]().union(*map(reached, results))
    for branch in led_to:
        step_of_it = Branch("step", branch.name)
        lost_with_its_step = branch.kind in ("edge", "card") and step_of_it in led_to and step_of_it not in seen
        if branch not in seen and not lost_with_its_step:
            yield f"{branch}: no example or generated patient reaches it"


def without_advice(graph: Graph, results: dict[str, PlanResult]) -> list[str]:
    """`results` are by the patient's id. Each state is named once, with the first patient who is in it."""
    found: dict[str, str] = {}
    for name, step in steps(graph).items():
        if isinstance(step, End) and step.state in (State.PARTIAL, State.CONFLICT) and not step.next:
            found[f"step {name} is {step.state}, and names no next test"] = ""
    for patient, result in results.items():
        if state := _silent_state(result):
            found.setdefault(state, f" (as for {patient})")
    return [state + patient for state, patient in found.items()]


def _silent_state(result: PlanResult) -> str | None:
    decision = result.decision
    if result.advice and not result.advice.summary:
        return f"step {decision.end} has no words when its blanks are unknown"
    if decision.applies and decision.path and not decision.end:
        name, answer = decision.path[-1]
        if not any(gap.cause.is_failure for gap in answer.missing):
            return f"step {name} has nowhere to go when it is {answer.outcome}"
    return None
