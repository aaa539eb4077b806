"""Calculators for checking an order: whether what it rests on is at hand, and up to date."""

from typing import Annotated

from cds_service.clinical.analytes import CREATININE, EGFR
from cds_service.clinical.calculator import calculator
from cds_service.clinical.evidence import Cause, Gap, gather
from cds_service.clinical.series import latest
from cds_service.clinical.values import Number, Series, Truth, dated


@calculator(gives=CREATININE)
def current_creatinine(creatinine: Annotated[Series, CREATININE], egfrs: Annotated[Series, EGFR]) -> Number:
    """The latest creatinine. It is unknown if an eGFR from a later day shows that there has been a newer one."""
    last = latest(creatinine)
    if last.span is None:
        return last
    if egfrs.gaps:
        return Number(last.analyte, None, last.evidence, egfrs.gaps)
    if later := [each for each in egfrs.items if each.span and dated(each).first_day > dated(last).last_day]:
        evidence = gather([last.evidence, later[-1].evidence])
        gap = Gap(Cause.UNMEASURED, "a creatinine as recent as the latest eGFR", evidence)
        return Number(last.analyte, None, evidence, (gap,))
    return last


@calculator
def known(number: Number) -> Truth:
    """Whether the number has one exact value: not missing, unusable, a range or disputed."""
    if any(gap.cause.is_failure for gap in number.gaps):
        return Truth(None, number.evidence, number.gaps)
    exact = number.span is not None and number.span.exact and not number.rivals
    evidence = gather([number.evidence, *(gap.evidence for gap in number.gaps)])
    return Truth(exact, evidence) if evidence else Truth(None, gaps=number.gaps)


@calculator
def is_range(number: Number) -> Truth:
    """Whether the number lies between two figures with nothing lacking, as a draft's dose beside an active order."""
    if any(gap.cause.is_failure for gap in number.gaps):
        return Truth(None, number.evidence, number.gaps)
    ranges = number.span is not None and not number.span.exact and not number.gaps
    return Truth(ranges, number.evidence) if number.evidence else Truth(None, gaps=number.gaps)


@calculator
def unrecognised(*questions: Truth) -> Truth:
    """Whether a record leaves one of the questions open because it looks relevant but has no code that is known."""
    gaps = gather(each.gaps for each in questions)
    if records := tuple(e for gap in gaps if gap.cause is Cause.UNMAPPED for e in gap.evidence if not e.search):
        return Truth(True, records)
    evidence = gather(each.evidence for each in questions)
    failures = tuple(gap for gap in gaps if gap.cause.is_failure)
    return Truth(None, evidence, failures or gaps) if failures or not evidence else Truth(False, evidence)
