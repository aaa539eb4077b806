"""The dose that a select node asks for, from the orders that it found."""

import math

from cds_service.chart.chart import View
from cds_service.chart.dosage import Dose, daily_dose, highest, single_dose, total
from cds_service.chart.facts import Fact
from cds_service.chart.medications import active_beside
from cds_service.chart.products import product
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
    members: ValueSet | None = None,
) -> Number:
    """Of the latest order, or of all drafts. They add up for the day, and the largest is the single dose.

    Drafts may replace the drug's active orders or come on top of them, so their daily dose is the interval between.
    """
    verdict = records.verdict
    if scope.failures or not verdict.holds:
        return Number(analyte, None, gaps=scope.failures or verdict.gaps or (scope.unmeasured,))
    members = members or ValueSet(id="drug", title=scope.title, open=True, names=(scope.title,))
    are_drafts, daily = node.status == "draft", node.dose == "daily"
    orders = [(fact, entry) for fact, entry in found if entry.holds and (entry.at == verdict.at or are_drafts)]
    doses = [_dose_of(scope.view, fact, members, daily) for fact, _ in orders]
    evidence = gather(entry.evidence for _, entry in orders)
    unread = [order for order, each in zip(orders, doses, strict=True) if not each.is_whole]
    gaps = tuple(_unread(scope.view, analyte, fact, entry) for fact, entry in unread)
    low = high = (total if daily else highest)(doses).milligrams
    if low == 0:
        return Number(analyte, None, evidence, gaps)
    if are_drafts and daily:
        active = _active(scope, members, [fact for fact, _ in orders])
        high += sum(active.values())
        evidence += tuple(active)
        gaps += scope.view.failed("MedicationRequest")
    return Number(analyte, Span(low, math.inf if gaps else high), evidence, gaps, verdict.at)


def _dose_of(view: View, fact: Fact, members: ValueSet, daily: bool) -> Dose:
    order = fact.resource or {}
    content = Content(product(view, order), lambda concept: _is_member(view, members, concept))
    return daily_dose(order, content, view.zone) if daily else single_dose(order, content)


def _is_member(view: View, members: ValueSet, concept: Concept) -> bool:
    return members.match(view.standard(concept)) is Match.YES


def _unread(view: View, analyte: Analyte, fact: Fact, entry: Truth) -> Gap:
    """An order that has only just been picked has no dosage yet, and nothing is wrong with it."""
    if not dosages(fact.resource or {}):
        return Gap(Cause.UNMEASURED, f"the {analyte.name} in mg", entry.evidence)
    view.reject(fact.reference, f"its {analyte.name} cannot be read in full")
    return Gap(Cause.UNUSABLE, f"the {analyte.name} of {fact.reference} cannot be read in full", entry.evidence)


def _active(scope: Scope, members: ValueSet, placed: list[Fact]) -> dict[Evidence, float]:
    """The daily milligrams of each active order of the drug. One with no readable dose adds nothing."""
    view, found = scope.view, dict[Evidence, float]()
    for fact in active_beside(view, placed):
        if _is_member(view, members, fact.concept) and (daily := _dose_of(view, fact, members, True).milligrams):
            cited = Evidence(fact.reference, f"Active order for {scope.title}", fact.when.text if fact.when else None)
            if view.is_restricted(fact.reference):
                cited = cited._replace(withheld=Withheld.of())
            else:
                cited = cited._replace(value=f"{fact.concept.name[:120]}, active")
            found[cited] = max(daily, found.get(cited, 0))
    return found
