"""Kidney calculators, by KDIGO 2024 (CKD) and KDIGO 2012 (AKI)."""

import math
from collections.abc import Sequence
from datetime import UTC, timedelta
from typing import Annotated, Literal

from cds_service.core.analytes import ACR, CREATININE, CYSTATIN_C, EGFR, WEIGHT, Analyte, Quantity, Threshold
from cds_service.core.evidence import Cause, MissingData, gather
from cds_service.core.interval import Interval
from cds_service.core.values import Label, Number, Records, Series, Timeline, Truth, date_of
from cds_service.language.calculators.formula import Age, Female, OutOfScopeError, formula
from cds_service.language.calculators.logic import compare, look_up
from cds_service.language.calculators.timeline import ever
from cds_service.language.registry import calculator

Creatinine = Annotated[float, CREATININE]

_G_FLOORS = {"G1": 90, "G2": 60, "G3a": 45, "G3b": 30, "G4": 15, "G5": 0}
_RISE = (Quantity(0.3, "mg/dL"), Quantity(26.5, "umol/L"))
_A_WEEK = timedelta(days=7)
_SURVIVAL = {("north-america", 2): 0.9750, ("north-america", 5): 0.9240, ("other", 2): 0.9832, ("other", 5): 0.9365}


def _adults_only(age: int) -> None:
    if age < 18:
        raise OutOfScopeError("the equation is for adults")


@formula(EGFR, phrase="CKD-EPI from {}")
def ckd_epi(creatinine: Creatinine, age: Age, female: Female) -> float:
    """eGFR from creatinine, by CKD-EPI 2021."""
    _adults_only(age)
    kappa, alpha, sex = (0.7, -0.241, 1.012) if female else (0.9, -0.302, 1.0)
    ratio = creatinine / kappa
    return 142 * math.pow(ratio, alpha if ratio < 1 else -1.200) * 0.9938**age * sex


@formula(EGFR, phrase="CKD-EPI from {} and {}")
def ckd_epi_cystatin(creatinine: Creatinine, cystatin: Annotated[float, CYSTATIN_C], age: Age, female: Female) -> float:
    """eGFR from creatinine and cystatin C, by CKD-EPI 2021."""
    _adults_only(age)
    kappa, alpha, sex = (0.7, -0.219, 0.963) if female else (0.9, -0.144, 1.0)
    ratio, cystatin_ratio = creatinine / kappa, cystatin / 0.8
    by_creatinine = math.pow(ratio, alpha if ratio < 1 else -0.544)
    by_cystatin = math.pow(cystatin_ratio, -0.323 if cystatin_ratio < 1 else -0.778)
    return 135 * by_creatinine * by_cystatin * 0.9961**age * sex


@formula(Analyte("creatinine clearance", "mL/min"), phrase="Cockcroft-Gault from {} and {}")
def cockcroft_gault(creatinine: Creatinine, weight: Annotated[float, WEIGHT], age: Age, female: Female) -> float:
    """Creatinine clearance by Cockcroft and Gault, with the weight that it is given."""
    _adults_only(age)
    return (140 - age) * weight / (72 * creatinine) * (0.85 if female else 1)


@formula(Analyte("kidney failure risk", "%"), phrase="risk of kidney failure in {2} years, from {0} and {1}")
def kidney_failure_risk(
    egfr: Annotated[float, EGFR],
    acr: Annotated[float, ACR],
    years: Literal[2, 5],
    region: Literal["north-america", "other"],
    age: Age,
    female: Female,
) -> float:
    """The four-variable kidney failure risk equation (Tangri 2016), for G3 to G5."""
    _adults_only(age)
    if egfr >= 60 or acr <= 0:
        raise OutOfScopeError("the equation needs an eGFR under 60 and a measurable ACR")
    score = (
        -0.2201 * (age / 10 - 7.036)
        + 0.2467 * ((not female) - 0.5642)
        - 0.5567 * (egfr / 5 - 7.222)
        + 0.4510 * (math.log(acr) - 5.137)
    )
    return 100 * (1 - math.pow(_SURVIVAL[region, years], math.exp(score)))


@calculator(labels=_G_FLOORS, phrase="GFR category by {}")
def g_category(egfr: Annotated[Number, EGFR]) -> Label:
    """G1 to G5."""
    return _band(egfr, [(name, ">=", (Quantity(floor, EGFR.unit),)) for name, floor in _G_FLOORS.items()])


@calculator(labels=["A1", "A2", "A3"], phrase="albuminuria category by {}")
def a_category(acr: Annotated[Number, ACR]) -> Label:
    """A1 to A3."""
    bands = [("A3", ">", 300), ("A2", ">=", 30), ("A1", ">=", 0)]
    return _band(acr, [(name, sign, (Quantity(n, "mg/g"), Quantity(n / 10, "mg/mmol"))) for name, sign, n in bands])


def _band(number: Number, bands: Sequence[tuple[str, str, Threshold]]) -> Label:
    return look_up([name for name, _, _ in bands], *(compare(number, sign, limit) for _, sign, limit in bands))


@calculator(phrase="acute rises in {}")
def aki(creatinine: Annotated[Series, CREATININE]) -> Records:
    """The results that show acute kidney injury: up 0.3 mg/dL in 48 hours, or up by half in 7 days."""
    results = [each for each in creatinine.items if each.interval and date_of(each).first_day == date_of(each).last_day]
    times = [date_of(each).start.astimezone(UTC) for each in results]
    entries, oldest = [], 0
    for index, result in enumerate(results):
        while times[index] - times[oldest] > _A_WEEK:
            oldest += 1
        if earlier := results[oldest:index]:
            entries.append(_rise(earlier, result))
    if_empty = creatinine.if_empty
    if results:
        if_empty = (MissingData(Cause.UNMEASURED, "two creatinine results within 7 days", results[-1].evidence),)
    rises = [each for each in entries if each.holds]
    verdict = ever(Timeline(tuple(rises[-1:] or entries), if_empty, creatinine.missing))
    return Records(tuple(entries), if_empty, creatinine.missing, verdict=verdict)


def _elapsed(earlier: Number, later: Number) -> timedelta:
    return timedelta(seconds=date_of(later).start.timestamp() - date_of(earlier).start.timestamp())


def _rise(earlier: list[Number], result: Number) -> Truth:
    assert result.interval
    now, doubtful, least_rise = result.interval, None, CREATININE.limit(_RISE, result.scale)
    too_high = max(now.high / 1.5, now.high - least_rise) + 0.001  # from above this, it is plainly no rise
    for baseline in earlier:
        assert baseline.interval
        if (then := baseline.interval).low > too_high:
            continue
        answers = [Interval(now.low / then.high, now.high / then.low).compare(">=", 1.5)]
        if _elapsed(baseline, result) <= timedelta(hours=48):
            rise = Interval(now.low - then.high, now.high - then.low)
            answers.append(rise.compare(">=", least_rise))
        if True in answers:
            cited = tuple(each._replace(derived="an acute rise") for each in result.evidence)
            return Truth(True, gather([baseline.evidence, cited]), at=result.at)
        if None in answers:
            doubtful = gather([baseline.evidence, result.evidence])
    if doubtful:
        return Truth(
            None,
            doubtful,
            (MissingData(Cause.UNMEASURED, "exact creatinine values", doubtful, inexact=True),),
            result.at,
        )
    return Truth(False, result.evidence, at=result.at)
