"""Over a series of dates: how long before the diagnosis was recorded a plan first had a card."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

import numpy as np

from cds_service.fhir.payload import Json
from cds_service.population.row import ERROR, Row


class Course(StrEnum):
    """Each patient has one."""

    EARLIER = "fired before the diagnosis was recorded"
    NOT_EARLIER = "diagnosed during the series, with no card before"
    AFTERWARDS = "diagnosed after the last date, with no card before"
    ALREADY = "already diagnosed at the first date"
    NEVER_DIAGNOSED = "fired, and never diagnosed"
    NEITHER = "neither fired nor diagnosed"
    BROKEN = "left out, as the engine broke at some date"


@dataclass
class LeadTimes:
    courses: Counter[Course] = field(default_factory=Counter)
    days: Counter[int] = field(default_factory=Counter)  # the leads of those who fired earlier
    at_first_date: int = 0  # those of them who fired at once, and whose lead may be longer

    def add(self, history: Sequence[Row]) -> None:
        """One patient's rows, oldest first."""
        first, last, recorded = history[0].as_of.date(), history[-1].as_of.date(), history[-1].recorded
        fired = next((row.as_of.date() for row in history if row.fired), None)
        if any(row.outcome == ERROR for row in history):
            course = Course.BROKEN
        elif recorded is None:
            course = Course.NEVER_DIAGNOSED if fired else Course.NEITHER
        elif recorded <= first:
            course = Course.ALREADY
        elif fired and fired < recorded:
            course = Course.EARLIER
            self.days[(recorded - fired).days] += 1
            self.at_first_date += fired == first
        else:
            course = Course.NOT_EARLIER if recorded <= last else Course.AFTERWARDS
        self.courses[course] += 1

    @property
    def spread(self) -> dict[str, float] | None:
        if not self.days:
            return None
        leads = np.repeat(list(self.days), list(self.days.values()))
        names = "least", "lower_quartile", "median", "upper_quartile", "most"
        return dict(zip(names, np.percentile(leads, [0, 25, 50, 75, 100]).tolist(), strict=True))

    def to_json(self) -> Json:
        return {"days": self.spread, "patients": {each.name.lower(): self.courses[each] for each in Course}}
