"""Local mappings that put a record in given value sets, or in none.

A mapping is attached to a concept as a code of our own, which `MappedValueSet` honours. Drug mappings are separate
from the rest, since glucose and albumin are names of both a drug and a test.
"""

from collections.abc import Sequence
from dataclasses import replace

from cds_service.core.code_systems import MEMBER_OF, Code
from cds_service.core.codes import Concept, Match, ValueSet
from cds_service.plan.graph import Graph
from cds_service.terminology.entry import RXNORM

_PLACED, _IGNORED = (f"urn:cds-service:{name}" for name in ("placed", "ignored"))


def mapping_codes(sets: Sequence[str], drug: bool) -> tuple[Code, ...]:
    """The codes that put a record in these sets, or with none, outside every set."""
    return (*((MEMBER_OF, name) for name in sets), (_PLACED if sets else _IGNORED, _family(drug)))


def holds_drugs(members: ValueSet) -> bool:
    return RXNORM in members.codes


def with_local_mappings(graph: Graph) -> Graph:
    sets = {
        name: MappedValueSet(**each.model_dump(exclude_defaults=True)) for name, each in graph.plan.value_sets.items()
    }
    return replace(graph, plan=graph.plan.model_copy(update={"value_sets": sets}))


class MappedValueSet(ValueSet):
    def match(self, concept: Concept) -> Match:
        if (MEMBER_OF, self.id) in concept.codes:
            return Match.YES
        if not self._is(_PLACED, concept) and not self._is(_IGNORED, concept):
            return super().match(concept)
        by_code = super().match(Concept(concept.codes, ())) is Match.YES
        by_name = self._is(_PLACED, concept) and super().match(Concept((), concept.words)) is Match.YES
        return Match.YES if by_code or by_name else Match.NO

    def speaks(self, concept: Concept) -> bool:
        return super().speaks(concept) or self._is(_PLACED, concept) or self._is(_IGNORED, concept)

    def _is(self, ruled: str, concept: Concept) -> bool:
        return (ruled, _family(holds_drugs(self))) in concept.codes


def _family(drug: bool) -> str:
    return "drug" if drug else "other"
