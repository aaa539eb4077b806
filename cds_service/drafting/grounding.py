"""Checks that each node's quote and numbers appear in the passage that it cites."""

from collections.abc import Iterator, Mapping
from decimal import Decimal

from cds_service.drafting.quantities import numbers_in
from cds_service.language.operands import QUANTITY
from cds_service.language.syntax import Constant, Syntax, Word, parse, parts
from cds_service.plan.model import Plan
from cds_service.plan.node_model import Aggregate, Compute, Node


def ungrounded(plan: Plan, passages: Mapping[str, str]) -> Iterator[str]:
    """A line for each fault. `passages` is the document's own text, by id."""
    for name, node in plan.nodes.items():
        text = passages.get(node.stated.passage or "", "") if node.stated else ""
        if not node.stated or _plain(node.stated.quote) not in _plain(text):
            yield f"the words of {name} are not in the document"
        constants = [each for expression in _expressions(node) for each in _constants(parse(expression), plan)]
        numbers = [found[1] for found in map(QUANTITY.fullmatch, constants) if found]
        written = numbers_in(text)
        for number in (each for each in numbers if Decimal(each) not in written):
            yield f"the number {number} of {name} is not in its passage"


def _plain(text: str) -> str:
    return " ".join(text.split())


def _expressions(node: Node) -> list[str]:
    if isinstance(node, Compute):
        return [node.compute]
    if isinstance(node, Aggregate):
        return [node.aggregate] if isinstance(node.aggregate, str) else list(node.aggregate.values())
    return [node.within] if node.within else []


def _constants(syntax: Syntax, plan: Plan) -> Iterator[str]:
    for each in parts(syntax):
        yield from (
            each.texts
            if isinstance(each, Constant)
            else plan.parameters.get(each.name, ())
            if isinstance(each, Word)
            else ()
        )
