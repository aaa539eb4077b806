"""The dose that a select node asks for, from the orders that it found."""

import math

from msgspec.structs import replace

from cds_service.core.analytes import Analyte
from cds_service.core.codes import Concept, Match, ValueSet
from cds_service.core.evidence import Cause, Evidence, MissingData, RestrictedText, gather
from cds_service.core.interval import Interval
from cds_service.core.time import When
from cds_service.core.values import Number, Records, Series, Truth, sort_time
from cds_service.engine.scope import SearchScope
from cds_service.fhir.chart import ChartView
from cds_service.fhir.drugs.dosage import daily_doses, single_dose
from cds_service.fhir.drugs.medications import active_beside, prior
from cds_service.fhir.drugs.products import Product, product
from cds_service.fhir.drugs.schedule import Schedule, peak, peak_beside
from cds_service.fhir.drugs.strengths import Content
from cds_service.fhir.drugs.timing import dosages, is_single_dose
from cds_service.fhir.payload import MALFORMED
from cds_service.fhir.resource_types import MEDICATION_TYPES
from cds_service.fhir.resources.fact import Fact
from cds_service.plan.node_model import Select

_RANKS = {kind: rank for rank, kind in enumerate(MEDICATION_TYPES)}


def dose(
    scope: SearchScope,
    node: Select,
    analyte: Analyte,
    records: Records,
    found: list[tuple[Fact, Truth]],
    members: ValueSet,
) -> Number:
    """Of the latest order, or of all drafts. Those that run on one day add up, and the largest is the single dose."""
    verdict, view = records.verdict, scope.view
    if scope.failures or not verdict.holds:
        return Number(analyte, None, missing=scope.failures or verdict.missing or (scope.unmeasured,))
    are_drafts = node.status == "draft"
    orders = [(fact, entry) for fact, entry in found if entry.holds and (entry.at == verdict.at or are_drafts)]
    evidence = gather(entry.evidence for _, entry in orders)
    if node.dose == "mean" and all(is_single_dose(fact.resource or {}) for fact, _ in orders):
        return Number(analyte, Interval(0, 0), evidence, at=verdict.at)
    if node.dose != "single":
        schedules = [_schedule(view, fact, members, node.dose == "mean") for fact, _ in orders]
        low, are_whole = peak(schedules), [each.is_whole for each in schedules]
    else:
        doses = [single_dose(fact.resource or {}, _content(view, fact, members)) for fact, _ in orders]
        low, are_whole = max(each.milligrams for each in doses), [each.is_whole for each in doses]
    missing = tuple(_unread(view, analyte, *order) for order, whole in zip(orders, are_whole, strict=True) if not whole)
    if low == 0:
        return Number(analyte, None, evidence, missing)
    high = low
    if are_drafts and node.dose == "daily":  # they may replace the drug's active orders, or come on top of them
        active = _active(scope, members, [fact for fact, _ in orders])
        high = max(low, peak_beside(schedules, list(active.values()), view.as_of))
        evidence += tuple(active) if high > low else ()
        missing += view.failed("MedicationRequest")
    return Number(analyte, Interval(low, math.inf if missing else high), evidence, missing, verdict.at)


def doses(
    scope: SearchScope, node: Select, analyte: Analyte, found: list[tuple[Fact, Truth]], members: ValueSet
) -> Series:
    """Of each order. A drug that is prescribed is not counted again where it is listed, dispensed or given."""
    view = scope.view
    ranks = [_RANKS.get((fact.resource or {}).get("resourceType", ""), 0) for fact, _ in found]
    first = min((rank for rank, (_, entry) in zip(ranks, found, strict=True) if entry.holds), default=0)
    leading = {
        code for rank, (fact, _) in zip(ranks, found, strict=True) if rank == first for code in fact.concept.codes
    }
    succeeded = {name for fact, _ in found for name in prior(view, fact.resource or {})}
    numbers = []
    for rank, (fact, entry) in zip(ranks, found, strict=True):
        is_lesser = rank > first and entry.holds
        if fact.reference not in succeeded and not (is_lesser and leading.intersection(fact.concept.codes)):
            one = dose(
                scope,
                node.model_copy(update={"status": None}),
                analyte,
                Records((), (), verdict=entry),
                [(fact, entry)],
                members,
            )
            if is_lesser and one.interval:  # it may be the same drug under another code
                one = replace(one, interval=Interval(0, one.interval.high))
            numbers.append(replace(one, evidence=entry.evidence, at=entry.at or When(view.as_of, view.as_of, "")))
    return Series(analyte, tuple(sorted(numbers, key=sort_time)), (scope.unmeasured,), scope.failures)


def _schedule(view: ChartView, fact: Fact, members: ValueSet, is_mean: bool = False) -> Schedule:
    return daily_doses(fact.resource or {}, _content(view, fact, members), view.zone, is_mean)


def _content(view: ChartView, fact: Fact, members: ValueSet) -> Content:
    try:
        drug = product(view, fact.resource or {})
    except MALFORMED:  # a damaged order is supposed to be of this drug
        drug = Product(fact.concept, ())
    return Content(drug, lambda concept: _is_member(view, members, concept))


def _is_member(view: ChartView, members: ValueSet, concept: Concept) -> bool:
    return members.match(view.standard(concept)) is Match.YES


def _unread(view: ChartView, analyte: Analyte, fact: Fact, entry: Truth) -> MissingData:
    """An order that has only just been picked has no dosage yet, and nothing is wrong with it."""
    if not dosages(fact.resource or {}):
        return MissingData(Cause.UNMEASURED, f"the {analyte.name} in mg", entry.evidence)
    view.reject(fact.reference, f"its {analyte.name} cannot be read in full")
    return MissingData(Cause.UNUSABLE, f"the {analyte.name} of {fact.reference} cannot be read in full", entry.evidence)


def _active(scope: SearchScope, members: ValueSet, placed: list[Fact]) -> dict[Evidence, Schedule]:
    """The drug's active orders. One with no readable dose adds nothing."""
    view = scope.view
    orders = [fact for fact in active_beside(view, placed) if _is_member(view, members, fact.concept)]
    return {_cited(scope, fact): found for fact in orders if (found := _schedule(view, fact, members)).steps}


def _cited(scope: SearchScope, active: Fact) -> Evidence:
    cited = Evidence(active.reference, f"Active order for {scope.title}", active.when.text if active.when else None)
    if scope.view.is_restricted(active.reference):
        return replace(cited, withheld=RestrictedText.of())
    return replace(cited, value=f"{active.concept.name[:120]}, active")
