"""What the rows add up to: outcomes, firing rates and the commonest gaps."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from itertools import zip_longest
from typing import Generic, TypeVar

from cds_service.core.values import Outcome
from cds_service.engine.populations import Populations
from cds_service.fhir.resource_types import CLINICAL_TYPES
from cds_service.operations.monitoring.statistics import Share
from cds_service.population.row import ERROR, Missing, Row

T = TypeVar("T", bound=Hashable)

OUTCOMES = (*(each.value for each in Outcome), ERROR)
UNSTATED = "not stated"
AGES = "under 18", "18 to 44", "45 to 64", "65 to 74", "75 and over", UNSTATED
SEXES = "female", "male", "other", UNSTATED
_BIRTHDAYS = 18, 45, 65, 75
_REFERENCE = rf"(?:(?:{'|'.join(sorted(CLINICAL_TYPES))})/|urn:uuid:)[\w.-]+"
_PARTICULARS = {
    re.compile(r"the comment '.*", re.DOTALL): "a comment",
    re.compile(r"(^|(?<=: ))'.*' is not a value", re.DOTALL): "its text is not a value",
    re.compile(rf" \({_REFERENCE}\)"): "",
    re.compile(_REFERENCE): "a record",
    re.compile(r"(^|(?<=: ))[-<>=\d.e+]+ (?=\S* is not a possible)"): "the value in ",
    re.compile(r" \(the latest is from [^)]*\)"): "",
    re.compile(r"( on|, dated) (\d\d? )?[A-Z][a-z]{2} \d{4}( or later)?"): "",
    re.compile(r" is both [-<>=\d][^;]*"): " has values that disagree",
}


@lru_cache(maxsize=4096)
def in_general(reason: str) -> str:
    """Without one record's id, date, value or comment, so that like counts with like. A comment may hold a name."""
    for particular, general in _PARTICULARS.items():
        reason = particular.sub(general, reason)
    return reason


class TopCounts(Generic[T]):
    """Counts in bounded memory. Past `capacity` different things the rarer half is dropped, and `exact` turns false."""

    def __init__(self, capacity: int = 10_000) -> None:
        self.counts: Counter[T] = Counter()
        self.capacity = capacity
        self.exact = True

    def add(self, of_one_patient: Iterable[T]) -> None:
        self.counts.update(dict.fromkeys(of_one_patient, 1))
        if len(self.counts) > self.capacity:
            self.counts, self.exact = Counter(dict(self.counts.most_common(self.capacity // 2))), False


@dataclass
class PlanCounts:
    """Each patient counts once."""

    outcomes: Counter[str] = field(default_factory=Counter)
    groups: Counter[tuple[str, str, bool]] = field(default_factory=Counter)  # by age, sex and whether it fired
    missing: TopCounts[Missing] = field(default_factory=TopCounts)
    days: set[date] = field(default_factory=set)  # of the answers, or the ends of a measure's period
    populations: list[Populations] = field(default_factory=list)  # of a measure, for each group

    def add(self, row: Row) -> None:
        self.outcomes[row.outcome] += 1
        if row.missing:
            self.missing.add(Missing(cause, in_general(what)) for cause, what in row.missing)
        if row.outcome != ERROR:
            self.days.update(row.period or [row.as_of.date()])
            if row.populations:
                so_far = zip_longest(self.populations, row.populations, fillvalue=Populations())
                self.populations = [Populations.total(each) for each in so_far]
            age = UNSTATED if row.age is None else AGES[bisect_right(_BIRTHDAYS, row.age)]
            self.groups[age, row.sex if row.sex in SEXES else UNSTATED, row.fired] += 1

    def firing(self, age: str | None = None, sex: str | None = None) -> Share:
        """Of the patients who got an answer, those with a card."""
        chosen: Counter[bool] = Counter()
        for (its_age, its_sex, fired), count in self.groups.items():
            if age in (None, its_age) and sex in (None, its_sex):
                chosen[fired] += count
        return Share(chosen[True], chosen.total())
