"""The dose that a select node asks for, from the orders that it found."""

from cds_service.chart.dosage import milligrams
from cds_service.chart.facts import Fact
from cds_service.clinical.analytes import Analyte
from cds_service.clinical.evidence import Cause, Gap, gather
from cds_service.clinical.span import Span
from cds_service.clinical.values import Number, Records, Truth
from cds_service.engine.scope import Scope
from cds_service.plan.model import Select


def dose(scope: Scope, node: Select, analyte: Analyte, records: Records, found: list[tuple[Fact, Truth]]) -> Number:
    """Of the latest order. Orders of one moment add up for the day, and the largest is the single dose."""
    verdict = records.verdict
    if scope.failures or not verdict.holds:
        return Number(analyte, None, gaps=scope.failures or verdict.gaps or (scope.unmeasured,))
    orders = [
        (fact, entry) for fact, entry in found if entry.holds and (entry.at == verdict.at or node.status == "draft")
    ]
    doses = [milligrams(fact.resource or {}, fact.concept, node.dose == "daily") for fact, _ in orders]
    evidence = gather(entry.evidence for _, entry in orders)
    if None in doses:
        return Number(analyte, None, evidence, (Gap(Cause.UNMEASURED, f"the {analyte.name} in mg", evidence),))
    total = (sum if node.dose == "daily" else max)(filter(None, doses))
    return Number(analyte, Span(total, total), evidence, at=verdict.at)
