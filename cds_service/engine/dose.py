"""The dose that a select node asks for, from the orders that it found."""

import math

from cds_service.chart.chart import View
from cds_service.chart.dosage import daily_doses, single_dose
from cds_service.chart.facts import Fact
from cds_service.chart.medications import active_beside
from cds_service.chart.products import product
from cds_service.chart.schedule import Schedule, peak, peak_beside
from cds_service.chart.strengths import Content
from cds_service.chart.timing import dosages
from cds_service.clinical.analytes import Analyte
from cds_service.clinical.codes import Concept, Match, ValueSet
from cds_service.clinical.evidence import Cause, Evidence, Gap, Withheld, gather
from cds_service.clinical.span import Span
from cds_service.clinical.values import Number, Records, Truth
from cds_service.engine.scope import Scope
from cds_service.plan.model import Select


def dose(
    scope: Scope,
    node: Select,
    analyte: Analyte,
    records: Records,
    found: list[tuple[Fact, Truth]],
    members: ValueSet,
) -> Number:
    """Of the latest order, or of all drafts. Those that run on one day add up, and the largest is the single dose."""
    verdict, view = records.verdict, scope.view
    if scope.failures or not verdict.holds:
        return Number(analyte, None, gaps=scope.failures or verdict.gaps or (scope.unmeasured,))
    are_drafts = node.status == "draft"
    orders = [(fact, entry) for fact, entry in found if entry.holds and (entry.at == verdict.at or are_drafts)]
    if node.dose == "daily":
        schedules = [_schedule(view, fact, members) for fact, _ in orders]
        low, are_whole = peak(schedules), [each.is_whole for each in schedules]
    else:
        doses = [single_dose(fact.resource or {}, _content(view, fact, members)) for fact, _ in orders]
        low, are_whole = max(each.milligrams for each in doses), [each.is_whole for each in doses]
    evidence = gather(entry.evidence for _, entry in orders)
    gaps = tuple(_unread(view, analyte, *order) for order, whole in zip(orders, are_whole, strict=True) if not whole)
    if low == 0:
        return Number(analyte, None, evidence, gaps)
    high = low
    if are_drafts and node.dose == "daily":  # they may replace the drug's active orders, or come on top of them
        active = _active(scope, members, [fact for fact, _ in orders])
        high = max(low, peak_beside(schedules, list(active.values()), view.as_of))
        evidence += tuple(active) if high > low else ()
        gaps += view.failed("MedicationRequest")
    return Number(analyte, Span(low, math.inf if gaps else high), evidence, gaps, verdict.at)


def _schedule(view: View, fact: Fact, members: ValueSet) -> Schedule:
    return daily_doses(fact.resource or {}, _content(view, fact, members), view.zone)


def _content(view: View, fact: Fact, members: ValueSet) -> Content:
    return Content(product(view, fact.resource or {}), lambda concept: _is_member(view, members, concept))


def _is_member(view: View, members: ValueSet, concept: Concept) -> bool:
    return members.match(view.standard(concept)) is Match.YES


def _unread(view: View, analyte: Analyte, fact: Fact, entry: Truth) -> Gap:
    """An order that has only just been picked has no dosage yet, and nothing is wrong with it."""
    if not dosages(fact.resource or {}):
        return Gap(Cause.UNMEASURED, f"the {analyte.name} in mg", entry.evidence)
    view.reject(fact.reference, f"its {analyte.name} cannot be read in full")
    return Gap(Cause.UNUSABLE, f"the {analyte.name} of {fact.reference} cannot be read in full", entry.evidence)


def _active(scope: Scope, members: ValueSet, placed: list[Fact]) -> dict[Evidence, Schedule]:
    """The drug's active orders. One with no readable dose adds nothing."""
    view = scope.view
    orders = [fact for fact in active_beside(view, placed) if _is_member(view, members, fact.concept)]
    return {_cited(scope, fact): found for fact in orders if (found := _schedule(view, fact, members)).steps}


def _cited(scope: Scope, active: Fact) -> Evidence:
    cited = Evidence(active.reference, f"Active order for {scope.title}", active.when.text if active.when else None)
    if scope.view.is_restricted(active.reference):
        return cited._replace(withheld=Withheld.of())
    return cited._replace(value=f"{active.concept.name[:120]}, active")
