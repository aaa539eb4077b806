"""Finds a graph's comparisons, and the boundary values of each."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import combinations, islice, pairwise
from typing import NamedTuple

from cds_service.authoring.branches import reached
from cds_service.authoring.inputs import Input, Inputs
from cds_service.authoring.patient_spec import PatientSpec, days_ago
from cds_service.authoring.runner import PlanRunner
from cds_service.core.analytes import AGE, Quantity, Threshold
from cds_service.core.values import Number, Series
from cds_service.language.terms import Term
from cds_service.plan.graph import Graph

_SEEDS_TRIED = 3
EARLIER = days_ago(120)


class Comparison(NamedTuple):
    measured: Term
    limit: Quantity


class Edge(NamedTuple):
    """The levels of one input that take a patient across a threshold, in rising order."""

    input: Input
    seed: PatientSpec
    levels: tuple[float, ...]
    unit: str | None = None

    def patient(self, level: float) -> PatientSpec:
        return self.input.at_level(self.seed, level, self.unit)


def terms(graph: Graph) -> Iterator[Term]:
    """Every call and operator in the graph."""
    yield from {each.key: each for root in graph.terms for each in root.calls()}.values()


def comparisons(graph: Graph) -> list[Comparison]:
    """One for each unit of each threshold that a number or a series is held against."""
    found: dict[tuple[str, Quantity], Comparison] = {}
    for term in terms(graph):
        measured = term.arguments[0] if term.arguments else None
        if isinstance(measured, Term) and measured.analyte and term.analyte is None:
            limits: Threshold = next(filter(_is_threshold, term.arguments), ())
            found |= {(measured.key, limit): Comparison(measured, limit) for limit in limits}
    return list(found.values())


def _is_threshold(argument: object) -> bool:
    return isinstance(argument, tuple) and any(isinstance(each, Quantity) for each in argument)


def ages(graph: Graph) -> list[int]:
    limits = [each.limit.value for each in comparisons(graph) if each.measured.analyte == AGE]
    return sorted({age for limit in limits for age in range(max(0, int(limit) - 1), int(limit) + 2)})


def edges(runner: PlanRunner, inputs: Inputs, seeds: Sequence[PatientSpec]) -> Iterator[Edge]:
    """For each comparison, one edge for every input that can be made to cross it."""
    for comparison in comparisons(runner.graph):
        feeding = inputs.feeding(comparison.measured)
        for each in [each for each in feeding if each.analyte] or feeding:
            starts = _starts(runner, comparison, each, feeding, seeds)
            if edge := next(filter(None, (_edge(runner, comparison, each, seed) for seed in starts)), None):
                yield edge


def telling(runner: PlanRunner, edge: Edge, seeds: Sequence[PatientSpec]) -> Edge:
    """The edge on a seed for whom crossing it changes the outcome, the path or a card, if there is one."""
    having = [seed for seed in seeds if edge.input.lines_in(seed)]
    for each in (edge._replace(seed=seed) for seed in [edge.seed, *having[: 2 * _SEEDS_TRIED]]):
        low, high = (reached(runner.result(each.patient(level))) for level in (edge.levels[0], edge.levels[-1]))
        if low != high:
            return each
    return edge


def _starts(
    runner: PlanRunner, comparison: Comparison, varied: Input, feeding: list[Input], seeds: Sequence[PatientSpec]
) -> Iterator[PatientSpec]:
    """Seeds that have the input, then the first seed with more and more of what a calculator may need beside it."""
    usable = (each for each in seeds if varied.lines_in(each) and _size(runner, each, comparison.measured) is not None)
    yield from islice(usable, _SEEDS_TRIED)
    yield seeds[0]
    if varied.analyte:
        yield seeds[0].plus(varied.line(varied.middling, EARLIER), varied.line(varied.middling))
        others = [each.line(each.middling) for each in feeding if each.analyte and each is not varied]
        yield from (seeds[0].plus(*some) for count in (1, 2) for some in combinations(others[:4], count))


def _edge(runner: PlanRunner, comparison: Comparison, varied: Input, seed: PatientSpec) -> Edge | None:
    measured, limit = comparison
    assert measured.analyte
    target = round(measured.analyte.limit((limit,)), 6)

    def size(level: float, unit: str | None = None) -> float | None:
        return _size(runner, varied.at_level(seed, level, unit), measured)

    if varied.analyte and varied.analyte.conversion(limit.unit) and size(limit.value, limit.unit) == target:
        return Edge(varied, seed, around(limit.value), limit.unit)
    # A calculator stands between the two. At the ends of the range it may have no answer, so look from further in.
    levels = varied.levels
    probes = [(index, size(levels[index])) for index in range(0, len(levels), math.ceil(len(levels) / 8))]
    probes.append((len(levels) - 1, size(levels[-1])))
    sizes = [(index, found) for index, found in probes if found is not None]
    for (start, first), (stop, last) in pairwise(sizes):
        if first != last and min(first, last) <= target <= max(first, last):

            def has_reached(level: float, rising: bool = first < last) -> bool:
                found = size(level)
                return found is not None and (found >= target if rising else found <= target)

            index = bisect_left(levels, True, start, stop, key=has_reached)
            exact = size(levels[index]) == target
            return Edge(varied, seed, tuple(levels[max(0, index - 1) : index + 1 + exact]))
    return None


def _size(runner: PlanRunner, spec: PatientSpec, measured: Term) -> float | None:
    value: Number | Series | None = runner.value(spec, measured)
    if isinstance(value, Series):
        value = value.items[-1] if value.items else None
    return round(value.interval.low, 6) if value and value.interval else None


def around(value: float) -> tuple[float, ...]:
    """One step of the third digit, either way."""
    exact = Decimal(str(value))
    step = Decimal(1).scaleb(exact.adjusted() - 2)
    return tuple(float(each) for each in (exact - step, exact, exact + step) if each >= 0)
