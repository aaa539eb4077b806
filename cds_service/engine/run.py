"""One pass of graphs over a chart."""

from collections.abc import Sequence
from dataclasses import dataclass

from cds_service.core.evidence import Cause, gather
from cds_service.engine.accounting import Accounting
from cds_service.engine.result import PlanResult
from cds_service.engine.values import NodeValues, Readings
from cds_service.fhir.chart import ChartView
from cds_service.plan.graph import Graph
from cds_service.reader.types import Job


@dataclass(frozen=True)
class EnginePass:
    results: list[PlanResult]
    lacking: list[Job]  # the readings that could change one of them
    values: NodeValues
    awaited: dict[str, set[str]]  # for each plan, the evaluate nodes that those readings are for


def run(graphs: Sequence[Graph], view: ChartView, readings: Readings, earlier: EnginePass | None = None) -> EnginePass:
    """Given the pass whose lacking readings have now been added, only what hangs on those is worked out again."""
    values = NodeValues(view, readings)
    if earlier:
        changed = set().union(*earlier.awaited.values())
        values = NodeValues(view, readings, earlier.values, changed, lacking=earlier.values.lacking)
    results, awaited, lacking = [], {}, list[list[Job]]()
    for index, graph in enumerate(graphs):
        if earlier and not earlier.awaited.get(graph.plan.id):
            results.append(earlier.results[index])
            continue
        account = Accounting(graph, values)
        results.append(account.result)
        awaited[graph.plan.id] = set(account.awaited)
        lacking += (account.awaited[key] for key in sorted(account.awaited))
    return EnginePass(results, list(gather(lacking)), values, awaited)


def might_need(done: EnginePass) -> list[Job]:
    """Every reading that the plans which unread notes hold up could go on to ask for."""
    keys = []
    for result in done.results:
        if any(gap.cause is Cause.UNREAD for gap in (*result.decision.missing, *result.failures)):
            for name, step in result.graph.steps.items():
                if step.kind == "evaluate":
                    result.node(name)
                    keys.append(step.term.key)
    return list(gather(done.values.lacking[key] for key in keys))
