"""A plan's branches: what each takes, and which of them a patient reaches."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cds_service.core.values import Label, Outcome
from cds_service.engine.result import PlanResult
from cds_service.language.calculators.logic import look_up
from cds_service.language.terms import Term
from cds_service.plan.graph import CompiledCard, Graph
from cds_service.plan.model import Ask, End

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
    return {name: step.body for name, step in graph.steps.items() if step.body and step.body.function is look_up}


def row_goals(table: Term, text: str) -> list[Goal]:
    *above, row = table.arguments[1 : table.labels.index(text) + 2]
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
