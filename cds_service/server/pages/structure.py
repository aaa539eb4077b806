"""A plan's logic as a tree, for a reviewer to hold against the guideline. It shows no patient's answers."""

from collections.abc import Iterator
from typing import NamedTuple

from cds_service.engine.result import PlanResult
from cds_service.plan.graph import Step
from cds_service.plan.model import End
from cds_service.plan.node_model import Aggregate
from cds_service.server.pages.outline import Outline, Row
from cds_service.server.pages.phrasing import Phrasing, capital


class Branch(NamedTuple):
    title: str
    lines: list[str]
    join: str | None = None
    children: tuple["Branch", ...] = ()
    node: str | None = None
    again: bool = False  # its node is shown in full further up


def structure(result: PlanResult) -> dict[str, list[Branch]]:
    """By heading. Any patient's result will do."""
    outline, graph = Outline(result), result.graph

    def branch(row: Row, title: str = "", *lines: str) -> Branch:
        inner = _branch(outline, row)
        return Branch(title, list(lines), None, (inner,)) if title else inner

    parts = {
        "The outcome": [branch(outline.row(graph.outcome, False))] if graph.outcome else [],
        "The steps": [
            branch(
                outline.row(graph.asks[name], False),
                name,
                *(f"{capital(key)} → {to}" for key, to in step.exits.items()),
            )
            if not isinstance(step, End)
            else Branch(name, [f"Ends as {step.state}: {', '.join(each.say for each in step.summary)}"])
            for name, step in (graph.plan.pathway.steps.items() if graph.plan.pathway else ())
        ],
        "Who the plan leaves out": [
            branch(outline.row(term, False), capital(reason)) for reason, term in graph.excludes.items()
        ],
        "The cards": [
            Branch(
                ", ".join(each.say for each in advice.template.summary),
                [
                    f"{lead}: {outline.words.term(term)}"
                    for lead, term in (("Shown when", advice.when), ("Unless", advice.unless))
                    if term
                ],
            )
            for advice in graph.advice.values()
        ],
    }
    parts["Other nodes"] = [branch(row) for row in _rest(outline)]
    return {heading: branches for heading, branches in parts.items() if branches}


def _rest(outline: Outline) -> Iterator[Row]:
    """In the plan's order, each inside the node that uses it."""
    steps = outline.graph.steps
    used = {name for step in steps.values() for name in step.inputs}
    for name in sorted(steps, key=lambda name: name in used):
        if name not in outline.seen:
            yield outline.row(steps[name].term, False)


def _branch(outline: Outline, row: Row) -> Branch:
    children = tuple(_branch(outline, each) for each in row.children)
    if row.node is None:
        return Branch(row.title, [], row.join, children)
    step = outline.graph.steps[row.node]
    title = capital(step.node.label or row.title) if step.body else row.title
    lines = [capital(each) for each in _lines(outline.words, step, bool(row.join)) if each and row.anchor]
    return Branch(title, lines, row.join, children, row.node, again=not row.anchor)


def _lines(words: Phrasing, step: Step, joined: bool) -> list[str]:
    """What the node does, whatever its label says."""
    node = step.node
    if step.body is None:
        return [words.definition(step), "only the latest counts" if getattr(node, "pick", None) else ""]
    if isinstance(node, Aggregate) and isinstance(node.aggregate, dict):
        rows = zip(node.aggregate, step.body.arguments[1:], strict=True)
        return ["the first of these that is met:", *(f"“{label}” if {words.term(term)}" for label, term in rows)]
    return [] if joined else [words.term(step.body)]
