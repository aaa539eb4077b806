"""The values at which a number would take one of a graph's comparisons to its other answer."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from cds_service.core.analytes import Analyte
from cds_service.core.interval import Interval
from cds_service.core.values import Number, Series
from cds_service.engine.values import NodeValues
from cds_service.language.operators import choosing
from cds_service.language.terms import Term
from cds_service.plan.graph import Graph

OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_JUST, _FURTHEST, _HALVINGS = 1e-6, 1e6, 44


class Crossing(NamedTuple):
    node: str
    analyte: Analyte
    comparator: str
    limit: float
    distance: float
    values: NodeValues  # with the number just across


def crossings(graph: Graph, values: NodeValues, roots: Sequence[Term]) -> Iterator[Crossing]:
    """Of a series, it is the latest result that moves."""
    for term in _comparisons(graph, roots):
        measured, comparator, threshold = term.arguments
        inner = measured.arguments[0] if measured.function is choosing.last_of else measured
        if term.operator == "versus" or measured.formula:
            yield from () if term.is_list else _of_expression(graph, values, term)
        elif inner.node and (number := _number(graph, values, inner.node)) and number.interval:
            limit = number.analyte.limit(threshold, number.scale)
            if (holds := number.interval.compare(comparator, limit)) is not None:
                side = OPPOSITE[comparator] if holds else comparator
                yield _crossing(graph, values, inner.node, number.analyte, side, limit)


def _comparisons(graph: Graph, roots: Sequence[Term]) -> Iterator[Term]:
    seen, waiting = set(), list(roots)
    while waiting:
        if (term := waiting.pop()).key not in seen:
            seen.add(term.key)
            body = graph.steps[term.node].body if term.node else None
            waiting += [body] if body else term.operands
            if term.operator in ("compare", "versus"):
                yield term


def _number(graph: Graph, values: NodeValues, node: str) -> Number | None:
    value = values.node(graph, node)
    number = value.items[-1] if isinstance(value, Series) and value.items else value
    return number if isinstance(number, Number) else None


def _moved(graph: Graph, values: NodeValues, node: str, *ends: float) -> NodeValues:
    value, number, key = values.node(graph, node), _number(graph, values, node), graph.steps[node].term.key
    assert number
    moved = replace(number, interval=Interval.around(ends), conflicting_values=())
    edited = replace(value, items=(*value.items[:-1], moved)) if isinstance(value, Series) else moved
    return values.but({key}, known={key: edited})


def _crossing(graph: Graph, values: NodeValues, node: str, analyte: Analyte, side: str, limit: float) -> Crossing:
    number, at = _number(graph, values, node), limit + {"<": -_JUST, ">": _JUST}.get(side, 0)
    assert number and number.interval
    return Crossing(node, analyte, side, limit, abs(at - number.interval.low), _moved(graph, values, node, at))


def _of_expression(graph: Graph, values: NodeValues, comparison: Term) -> Iterator[Crossing]:
    """One input moves at a time. Where two measure the same thing, each goes by its node's name."""
    numbers = {name: number for name in comparison.inputs() if (number := _number(graph, values, name))}
    names = [each.analyte.name for each in numbers.values()]
    for node, number in numbers.items():

        def answer(*ends: float, node: str = node) -> bool | None:
            return _moved(graph, values, node, *ends).term(graph, comparison).holds  # type: ignore[no-any-return]

        if not (number.interval and number.interval.exact):
            continue
        own = number.analyte
        analyte = dataclasses.replace(own, name=graph.steps[node].term.words) if names.count(own.name) > 1 else own
        for far, sign in ((max(own.possible[0], -_FURTHEST), "<"), (min(own.possible[1], _FURTHEST), ">")):
            if (limit := _bisected(answer, number.interval.low, far)) is not None:
                side = sign + "=" * (answer(limit) is not answer(number.interval.low))
                yield _crossing(graph, values, node, analyte, side, limit)


def _bisected(answer: Callable[..., bool | None], start: float, far: float) -> float | None:
    """Where the answer turns, if it turns only once: arithmetic on the whole interval to either side must prove
    that."""
    if (now := answer(start)) is None or answer(far) is not (not now):
        return None
    near, beyond = start, far
    for _ in range(_HALVINGS):
        middle = (near + beyond) / 2
        near, beyond = (middle, beyond) if answer(middle) is now else (near, middle)
    turns_once = answer(start, near) is now and answer(beyond, far) is (not now)
    return round(beyond, 6) if turns_once else None
