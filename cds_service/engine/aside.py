"""The results that a plan set aside, though they are newer than the one that a card quotes."""

from cds_service.clinical.evidence import Evidence, gather
from cds_service.clinical.series import outside
from cds_service.clinical.values import Series, in_order
from cds_service.engine.result import Prompt, Result


def newer_set_aside(result: Result, prompt: Prompt) -> tuple[Evidence, ...]:
    """The newest comes first."""
    graph, cited = result.graph, {each.reference for each in prompt.evidence}
    found = []
    for term in graph.calls:
        series: Series | None = result.values.term(graph, term) if term.function is outside else None
        if series and series.items and any(each.reference in cited for each in series.items[-1].evidence):
            found += [each for each in series.aside if in_order(each) > in_order(series.items[-1])]
    return gather(each.evidence for each in sorted(found, key=in_order, reverse=True))
