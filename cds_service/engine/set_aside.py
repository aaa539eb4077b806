"""The results that a plan set aside, though they are newer than the one that a card quotes."""

from cds_service.core.evidence import Evidence, gather
from cds_service.core.values import Series, sort_time
from cds_service.engine.result import FiredRule, PlanResult
from cds_service.language.calculators.series import outside


def newer_set_aside(result: PlanResult, fired: FiredRule) -> tuple[Evidence, ...]:
    """The newest comes first."""
    graph, cited = result.graph, {each.reference for each in fired.evidence}
    found = []
    for term in graph.calls:
        series: Series | None = result.values.term(graph, term) if term.function is outside else None
        if series and series.items and any(each.reference in cited for each in series.items[-1].evidence):
            found += [each for each in series.set_aside if sort_time(each) > sort_time(series.items[-1])]
    return gather(each.evidence for each in sorted(found, key=sort_time, reverse=True))
