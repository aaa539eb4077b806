"""How likely each condition is before any finding, by age and sex."""

from bisect import bisect_right
from math import exp, log

import numpy as np
from numpy.typing import NDArray

from cds_service.differential.knowledge import Condition, Frequency, Knowledge

WEIGHTS: dict[Frequency, float] = {
    "very common": 100, "common": 40, "occasional": 16, "uncommon": 6, "rare": 2.5, "very rare": 1,
}  # fmt: skip

# No age and no sex rules a condition out: the record may be wrong, or the patient unusual.
_RAREST_SHARE, _BEYOND_LIMITS = 0.002, 1e-7
_IF_YOUNGER, _IF_OLDER = 0.003, 0.02  # the least that is left of a frequency, away from the usual ages
_STEEPNESS = 5  # with this, what is usual from 45 is a third as likely at 35
_ANY_AGE = (0.5, 2, 5, 10, *range(15, 90, 5))


def prior_weights(knowledge: Knowledge, age: float | None, sex: str | None) -> NDArray[np.float64]:
    """They add up to 1."""
    weights = np.array(
        [
            (each.prior or WEIGHTS[each.frequency or "rare"]) * _by_sex(each, sex) * _by_age(knowledge, each, age)
            for each in knowledge.conditions.values()
        ],
        dtype=np.longdouble,  # a prior may be any positive number
    )
    return np.array(weights / weights.sum(), dtype=float)


def _by_sex(condition: Condition, sex: str | None) -> float:
    if sex not in ("female", "male"):
        return 1
    female = 0.5 if condition.female is None else condition.female
    share = female if sex == "female" else 1 - female
    return max(share, _BEYOND_LIMITS) if condition.frequency else min(max(share, _RAREST_SHARE), 1 - _RAREST_SHARE)


def _by_age(knowledge: Knowledge, condition: Condition, age: float | None) -> float:
    if condition.usual_ages or condition.age_limits:
        ages = _ANY_AGE if age is None else (age,)
        return sum(_fit(condition, each) for each in ages) / len(ages)
    if age is None or not (bands := knowledge.age_bands):
        return 1
    return max(condition.ages[bisect_right(bands, age) - 1] if condition.ages else 1 / len(bands), _RAREST_SHARE)


def _fit(condition: Condition, age: float) -> float:
    """1 at the usual ages. It falls with the ratio of the ages, since a year matters more to a child."""
    if condition.age_limits and not condition.age_limits[0] <= age <= condition.age_limits[1]:
        return _BEYOND_LIMITS
    low, high = condition.usual_ages or (age, age)
    nearest = min(max(age, low), high)
    return max(exp(-_STEEPNESS * abs(log((age + 2) / (nearest + 2)))), _IF_YOUNGER if age < low else _IF_OLDER)
