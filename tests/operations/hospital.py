"""A simulated month in which nothing changes, with all that misleads a plain test of two proportions.

Sicker patients come more often, inpatients are there day after day, weekends have few but inpatients, and each
weekday has its own clinics. `python -m tests.operations.hospital` prints the figures of docs/validation.md.
"""

import numpy as np

from cds_service.operations.monitoring.rates import Day
from cds_service.operations.monitoring.shifts import HISTORY_DAYS, falls, shifts
from cds_service.operations.monitoring.statistics import Share

PLANS = 20
MEASURES = ("fired", "unknown", "unmapped", "incomplete", "slow")


def month(seed, daily=300, usual=None, last=None):
    """With `usual` and `last`, the first plan fires at the one rate until the last day, and then at the other."""
    random = np.random.default_rng(seed)
    people = daily * 20
    sickness, clinic = random.gamma(1, 1, people), random.integers(5, size=people)
    rates = 10 ** random.uniform(-2.5, -0.5, (PLANS, len(MEASURES), 1))
    weight = (0.5 + sickness / 2) * random.uniform(0.8, 1.2, (PLANS, 1, 5))[..., clinic]
    luck = random.random((PLANS, len(MEASURES), people)) / weight
    flagged = luck < rates
    seen, staying = [], np.zeros(people, bool)
    for day in range(-10 + seed % 7, HISTORY_DAYS + seed % 7):
        staying = (staying & (random.random(people) < 0.8)) | (random.random(people) < 0.002 * sickness)
        keenness = np.where(clinic == day % 7, 2, 0.75) * (1 if day % 7 < 5 else 0.1)
        seen.insert(0, staying | (random.random(people) < 0.04 * sickness * keenness))
    plans = {f"plan-{number}": [] for number in range(PLANS)}
    for ago, present in enumerate(seen[:HISTORY_DAYS]):
        if usual:
            flagged[0, 0] = luck[0, 0] < np.quantile(luck[0, 0, np.nonzero(seen)[1]], usual if ago else last)
        for days, counts in zip(plans.values(), flagged[..., present].sum(axis=2).tolist(), strict=True):
            shares = {name: Share(count, int(present.sum())) for name, count in zip(MEASURES, counts, strict=True)}
            days.append(Day(patients=shares))
    return plans


def false_alarms(seeds, daily):
    return sum(bool(shifts(plans) or list(falls(plans))) for plans in (month(seed, daily) for seed in seeds))


def found(seeds, daily, usual, last):
    flags = (shifts(month(seed, daily, usual, last)) for seed in seeds)
    return sum(any((each.plan, each.measure) == ("plan-0", "fired") for each in flagged) for flagged in flags)


if __name__ == "__main__":
    for size in (50, 300, 1000):
        print(f"{size} patients a weekday: flagged in {false_alarms(range(1000, 1500), size)} of 500 steady months")
        for change in ((0.1, 0.2), (0.1, 0.3), (0.1, 0)):
            print(f"  {change}: found in {found(range(2000, 2100), size, *change)} of 100")
