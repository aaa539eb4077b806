"""A chart's records by their codes and words, so that a value set looks only at those that it could match."""

from collections.abc import Callable, Hashable, Mapping
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from cds_service.core.codes import Concept, Match, ValueSet, clues_in, has_standard_code

T = TypeVar("T")


class Group(NamedTuple, Generic[T]):
    concept: Concept  # as recorded
    standard: Concept  # with the codes that the site's maps add
    records: list[T]


class ConceptIndex(Generic[T]):
    def __init__(self, records: Mapping[Concept, list[T]], standard: Callable[[Concept], Concept]) -> None:
        self.groups = [Group(concept, standard(concept), alike) for concept, alike in records.items()]
        self._clues = [clues_in(each.standard) for each in self.groups]
        self._all_clues = frozenset[str]().union(*self._clues)
        self._unspoken: dict[Hashable, list[int]] = {}

    def matching(self, members: ValueSet, or_unspoken: bool = False) -> list[tuple[Match, Group[T]]]:
        """In their order, the groups that are in the set or look it. With `or_unspoken`, also those that have no code
        by which the set could tell."""
        unspoken = self._unspoken_by(members) if or_unspoken else ()
        if not ((shared := self._all_clues & members.clues) or unspoken):
            return []
        places = {place for place, clues in enumerate(self._clues) if not clues.isdisjoint(shared)} if shared else ()
        matches = dict.fromkeys(unspoken, Match.NO)
        for place in places:
            if (match := members.match(self.groups[place].standard)) is not Match.NO:
                matches[place] = match
        return [(matches[place], self.groups[place]) for place in sorted(matches)]

    def _unspoken_by(self, members: ValueSet) -> list[int]:
        if (key := (members.systems, members.routes_left_out)) not in self._unspoken:
            self._unspoken[key] = [place for place, each in enumerate(self.groups) if not members.speaks(each.standard)]
        return self._unspoken[key]

    @cached_property
    def uncoded(self) -> list[Group[T]]:
        """Those that have no standard code."""
        return [each for each in self.groups if not has_standard_code(each.standard)]
