"""Body size, and weight loss."""

from datetime import timedelta
from typing import Annotated

from cds_service.core.analytes import HEIGHT, WEIGHT, Analyte
from cds_service.core.evidence import Cause, MissingData, gather
from cds_service.core.interval import Interval
from cds_service.core.values import Number, Series, date_of
from cds_service.language.calculators.formula import Female, formula
from cds_service.language.calculators.series import latest
from cds_service.language.registry import calculator

Weight = Annotated[float, WEIGHT]
Height = Annotated[float, HEIGHT]

LOSS = Analyte("weight loss", "%")
_SUDDEN, _SOON, _ALIKE = 0.25, timedelta(days=30), 0.10
_POUNDS_FOR_KILOGRAMS = (2.0, 2.4)  # the ratio of two weights when one was entered in the wrong unit


@formula(Analyte("BMI", "kg/m2"), phrase="BMI from {} and {}")
def bmi(weight: Weight, height: Height) -> float:
    """Body mass index."""
    return weight / (height / 100) ** 2


@formula(WEIGHT)
def ideal_weight(height: Height, female: Female) -> float:
    """Ideal body weight, by Devine."""
    return (45.5 if female else 50) + 2.3 * (height / 2.54 - 60)


@formula(WEIGHT)
def adjusted_weight(weight: Weight, height: Height, female: Female) -> float:
    """Ideal body weight plus 40 % of the excess over it."""
    ideal = ideal_weight(height, female)
    return ideal + 0.4 * (weight - ideal)


@formula(LOSS)
def share_lost(lost: Weight, weight: Weight) -> float:
    """The loss as a share of the weight before it, from the amount lost and the weight now."""
    return 100 * lost / (weight + lost)


@calculator(gives=LOSS, phrase="share lost of {}")
def percent_loss(weights: Annotated[Series, WEIGHT]) -> Number:
    """The loss from the highest plausible earlier weight to the latest. A weight that no other bears out is not
    plausible if it is over 25 % from one within 30 days, or as far from any as pounds are from kilograms."""
    now = latest(weights)
    if now.interval is None:
        return Number(LOSS, None, now.evidence, now.missing)
    usable = [(each.interval.low, each) for each in weights.items if each.interval and each.interval.exact]
    earlier = [pair for pair in usable if date_of(pair[1]).last_day < date_of(now).last_day]
    plausible = (pair for pair in sorted(earlier, key=lambda pair: -pair[0]) if _is_plausible(*pair, usable))
    most, then = next(plausible, (0, None))
    if not earlier:
        return Number(LOSS, None, now.evidence, (MissingData(Cause.UNMEASURED, "an earlier weight", now.evidence),))
    if then is None or not most or not _is_plausible(now.interval.low, now, usable):
        both = gather([earlier[-1][1].evidence, now.evidence])
        return Number(LOSS, None, both, (MissingData(Cause.UNUSABLE, "a change in weight too great to believe", both),))
    ends = [end for each in (now, *now.conflicting_values) if each.interval for end in each.interval[:2]]
    interval = Interval.around(100 * (most - end) / most for end in ends)
    return Number(LOSS, interval, gather([then.evidence, now.evidence]), at=now.at)


def _is_plausible(kilograms: float, weight: Number, usable: list[tuple[float, Number]]) -> bool:
    others = [(value, each) for value, each in usable if each is not weight]
    if any(abs(value - kilograms) <= _ALIKE * kilograms for value, _ in others):
        return True
    for value, each in others:
        first = value if date_of(each).start < date_of(weight).start else kilograms
        sudden = abs(value - kilograms) > _SUDDEN * first and abs(date_of(each).start - date_of(weight).start) <= _SOON
        if sudden or _POUNDS_FOR_KILOGRAMS[0] <= max(value / kilograms, kilograms / value) <= _POUNDS_FOR_KILOGRAMS[1]:
            return False
    return True
