"""Calculators for checking an order: whether what it rests on is at hand, and up to date."""

from typing import Annotated

from cds_service.core.analytes import CREATININE, EGFR
from cds_service.core.evidence import Cause, MissingData, gather
from cds_service.core.values import Number, Series, Truth, date_of
from cds_service.language.calculators.series import latest
from cds_service.language.registry import calculator


@calculator(gives=CREATININE, phrase="{0}, unless there is a later one of {1}")
def current_creatinine(creatinine: Annotated[Series, CREATININE], egfrs: Annotated[Series, EGFR]) -> Number:
    """The latest creatinine. It is unknown if an eGFR from a later day shows that there has been a newer one."""
    last = latest(creatinine)
    if last.interval is None:
        return last
    if egfrs.missing:
        return Number(last.analyte, None, last.evidence, egfrs.missing)
    if later := [each for each in egfrs.items if each.interval and date_of(each).first_day > date_of(last).last_day]:
        evidence = gather([last.evidence, later[-1].evidence])
        gap = MissingData(Cause.UNMEASURED, "a creatinine as recent as the latest eGFR", evidence)
        return Number(last.analyte, None, evidence, (gap,))
    return last


@calculator(phrase="value for {}")
def known(number: Number) -> Truth:
    """Whether the number has one exact value: not missing, unusable, a range or disputed."""
    if any(gap.cause.is_failure for gap in number.missing):
        return Truth(None, number.evidence, number.missing)
    exact = number.interval is not None and number.interval.exact and not number.conflicting_values
    evidence = gather([number.evidence, *(gap.evidence for gap in number.missing)])
    return Truth(exact, evidence) if evidence else Truth(None, missing=number.missing)


@calculator(phrase="{} depends on whether an active order goes on")
def is_range(number: Number) -> Truth:
    """Whether the number is a range though nothing is missing, as a draft's dose is beside an active order."""
    if any(gap.cause.is_failure for gap in number.missing):
        return Truth(None, number.evidence, number.missing)
    ranges = number.interval is not None and not number.interval.exact and not number.missing
    return Truth(ranges, number.evidence) if number.evidence else Truth(None, missing=number.missing)


@calculator()
def unrecognised(*questions: Truth) -> Truth:
    """Whether one of the questions is open because a record looks relevant but has no known code."""
    missing = gather(each.missing for each in questions)
    if records := tuple(e for gap in missing if gap.cause is Cause.UNMAPPED for e in gap.evidence if not e.search):
        return Truth(True, records)
    evidence = gather(each.evidence for each in questions)
    failures = tuple(gap for gap in missing if gap.cause.is_failure)
    return Truth(None, evidence, failures or missing) if failures or not evidence else Truth(False, evidence)
