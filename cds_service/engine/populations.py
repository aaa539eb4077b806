"""A measure's counts for one patient."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from cds_service.core.values import Timeline, Truth
from cds_service.engine.result import PlanResult
from cds_service.plan.measure import OUTSIDE


class Populations(NamedTuple):
    """Of one group: patients, or visits. Only those who surely belong to a population are counted in it."""

    initial_population: int = 0
    denominator: int = 0
    denominator_exclusion: int = 0
    numerator: int = 0
    denominator_exception: int = 0
    undecided: int = 0  # those whose place the record leaves open

    @classmethod
    def total(cls, counts: Iterable["Populations"]) -> Self:
        return cls(*map(sum, zip(*counts, strict=True)))

    @property
    def counted(self) -> int:
        return self.denominator - self.denominator_exclusion - self.denominator_exception

    @property
    def rate(self) -> float | None:
        return round(self.numerator / self.counted, 6) if self.counted else None


def populations(result: PlanResult) -> tuple[Populations, ...]:
    """For each group. A plan that is no measure has none."""
    graph, groups = result.graph, []
    for group in graph.groups:
        values = {name: result.values.term(graph, term) for name, term in group.items()}
        counts = Populations(**{name: _met(value) for name, value in values.items()})
        is_unseen = any(gap.cause.is_failure for value in values.values() for gap in value.missing)
        if result.decision.reason not in (None, OUTSIDE):
            counts = Populations()
        groups.append(counts._replace(undecided=counts.undecided or int(is_unseen or result.decision.suspended)))
    return tuple(groups)


def _met(value: Truth | Timeline) -> int:
    return sum(each.holds is True for each in (value.items if isinstance(value, Timeline) else [value]))
