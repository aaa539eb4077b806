"""Which results to plot, and against which thresholds: those of the comparisons that decided the answer."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from msgspec import structs

from cds_service.core.analytes import AGE, COUNT, DAYS, Analyte
from cds_service.core.time import format_date, local_time
from cds_service.core.values import Number, Series, date_of, sort_time
from cds_service.engine.select import select
from cds_service.language.overloads import SIDES
from cds_service.language.terms import Term
from cds_service.plan.node_model import Select
from cds_service.server.pages.outline import Outline
from cds_service.server.pages.phrasing import capital

MOST_POINTS = 150
_RANGES = {"above_range": ">", "is high": ">", "below_range": "<", "is low": "<"}


class Limit(NamedTuple):
    value: float
    label: str


class Point(NamedTuple):
    number: Number
    use: str  # used, aside, rival or unusable
    amount: str

    @property
    def time_of_day(self) -> str:
        moment = local_time(date_of(self.number).text)
        return f"{moment:%H:%M}" if moment else ""

    @property
    def when(self) -> str:
        """With its time and zone, if the record has them."""
        moment = local_time(text := date_of(self.number).text)
        return f"{format_date(text, with_time=True)} {moment:%Z}".strip() if moment else format_date(text)


@dataclass
class Plot:
    title: str
    subtitle: str
    analyte: Analyte
    points: list[Point]  # oldest first
    limits: set[Limit]
    over_time: bool = True  # or else one number that was worked out from others
    left_out: int = 0

    @property
    def identity(self) -> frozenset[object]:
        return frozenset((self.analyte, each.use, each.number.interval, each.number.evidence) for each in self.points)


def plots(decided: Sequence[tuple[Outline, Sequence[Term]]]) -> list[Plot]:
    """Plans that compare the same results share a plot."""
    merged: dict[frozenset[object], Plot] = {}
    for outline, roots in decided:
        for term in outline.deciding(roots):
            for plot in _plots(outline, term):
                merged.setdefault(plot.identity, plot).limits |= plot.limits
    kept = [
        plot
        for key, plot in merged.items()
        if plot.points and (plot.limits or not any(key < other for other in merged))
    ]
    kept.sort(key=lambda plot: not plot.over_time)
    titles = [plot.title for plot in kept]
    return [plot if titles.count(plot.title) > 1 else replace(plot, subtitle="") for plot in kept]


def _plots(outline: Outline, term: Term) -> Iterator[Plot]:
    if term.operator not in ("compare", "versus", *_RANGES):
        return
    measured = term.arguments[0]
    if (analyte := measured.analyte) in (AGE, COUNT, DAYS):
        return
    value, sources = outline.value(measured), list(_sources(outline, measured))
    own = sources[0] if len(sources) == 1 and sources[0][1].analyte == analyte else None
    # A mean is not one of its results, so it is shown beside them.
    if own and (
        isinstance(value, Series) or value.interval is None or any(value.interval == n.interval for n in own[1].items)
    ):
        plot = _over_time(outline, *own)
        plot.limits = set(_limits(term, analyte, [each.number for each in plot.points if each.number.interval]))
        yield plot
        return
    histories = [_over_time(outline, *source) for source in sources]
    yield from (each for each in histories if len(each.points) > 1)
    if isinstance(value, Number) and value.interval:
        point, limits = Point(value, "used", outline.words.amount(value)), set(_limits(term, analyte, [value]))
        title = outline.words.term(measured) if own or not sources else analyte.name
        yield Plot(capital(title), outline.words.term(measured), analyte, [point], limits, over_time=False)


def _sources(outline: Outline, term: Term) -> Iterator[tuple[Term, Series]]:
    """The series that a number was taken or worked out from."""
    step = outline.graph.steps[term.node] if term.node else None
    if term.type is Series:
        yield term, outline.value(term)
    elif step and isinstance(step.node, Select) and step.node.pick:
        selection = outline.graph.selections[str(term.node)]
        whole = structs.replace(selection, node=step.node.model_copy(update={"pick": None}))
        if isinstance(series := select(outline.result.values.view, whole), Series):
            yield term, series
    elif step and step.body:
        yield from _sources(outline, step.body)
    else:
        for each in term.operands:
            if each.type in (Series, Number):
                yield from _sources(outline, each)
                if each.type is Series:
                    break  # further series only qualify the first


def _over_time(outline: Outline, term: Term, series: Series) -> Plot:
    uses = [(each, "used" if each.interval else "unusable") for each in series.items]
    uses += [
        (structs.replace(rival, at=each.at), "rival") for each in series.items for rival in each.conflicting_values
    ]
    uses += [(each, "aside" if each.interval else "unusable") for each in series.set_aside]
    uses.sort(key=lambda each: sort_time(each[0]))
    points = [Point(number, use, outline.words.amount(number)) for number, use in uses[-MOST_POINTS:]]
    names = {series.analyte.name if e.derived else e.label for each in series.items for e in each.evidence}
    title = capital(names.pop() if len(names) == 1 else series.analyte.name)
    return Plot(title, outline.words.term(term), series.analyte, points, set(), left_out=len(uses) - len(points))


def _limits(term: Term, analyte: Analyte, numbers: list[Number]) -> Iterator[Limit]:
    if comparator := _RANGES.get(term.operator):
        threshold, numbers = term.arguments[1] if term.arguments[1:] else (), numbers[-1:]
        for normal in (each.normal for each in numbers if each.normal):
            if math.isfinite(end := normal.high if comparator == ">" else normal.low):
                yield Limit(end, f"{SIDES[comparator].format(f'{end:.4g}')} (the laboratory's limit)")
                return
        if not threshold or any(each.flag for each in numbers):
            return
    elif term.operator == "compare":
        _, comparator, threshold = term.arguments
    else:
        return
    # A guideline may round its limit apart in two units, so each unit in use has its line.
    for limit in {analyte.limit(threshold, each.scale) for each in numbers}:
        yield Limit(limit, SIDES[comparator].format(f"{limit:.4g}"))
