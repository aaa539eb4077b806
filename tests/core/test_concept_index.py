"""The index is only a short cut: it finds what asking every concept would."""

import random

import pytest

from cds_service.app.site import Site
from cds_service.core.code_systems import MEMBER_OF, SYSTEMS, code_key
from cds_service.core.codes import Concept, Match
from cds_service.core.concept_index import ConceptIndex
from cds_service.core.drug_names import ROUTE
from cds_service.terminology.local_mappings import MappedValueSet, mapping_codes

LOCAL = ("http://hospital.example/codes", "X1")


@pytest.fixture(scope="module")
def sets():
    return list(Site().value_sets.values())


def concepts_near(members, draw):
    """Its codes, codes under its patterns, and its words in longer texts, with and without a route or a mapping."""
    codes = [code_key(system, code) for system, listed in members.codes.items() for code in listed]
    codes += [(system, f"{key.rstrip('*')}9") for system, keys in members.patterns.items() for key in keys]
    phrases = [*members.names, *members.look_alikes, *members.unlike]
    yield from (Concept((code,), ()) for code in draw.sample(codes, min(2, len(codes))) + codes[-1:])
    for phrase in draw.sample(phrases, min(2, len(phrases))):
        others = [(), (LOCAL,), ((ROUTE, "topical"),), ((SYSTEMS["loinc"], "1-8"),), mapping_codes(["x"], drug=True)]
        yield Concept(draw.choice(others), (f"Home {phrase.upper()}, 5 mg",))
    yield Concept((LOCAL, (MEMBER_OF, members.id)), ())


@pytest.mark.parametrize("is_mapped", [False, True])
def test_it_finds_what_asking_every_concept_would(sets, is_mapped):
    draw = random.Random(1)
    concepts = list(dict.fromkeys(concept for each in sets for concept in concepts_near(each, draw)))
    index, seen = ConceptIndex({each: [each] for each in concepts}, lambda each: each), set()
    for members in sets[is_mapped::2]:
        members = MappedValueSet(**members.model_dump(exclude_defaults=True)) if is_mapped else members
        matches = [(members.match(each), each) for each in concepts]
        assert [(match, each.concept) for match, each in index.matching(members)] == [
            (match, each) for match, each in matches if match is not Match.NO
        ]
        assert [(match, each.concept) for match, each in index.matching(members, or_unspoken=True)] == [
            (match, each) for match, each in matches if match is not Match.NO or not members.speaks(each)
        ]
        seen |= {match for match, _ in matches}
    assert seen == set(Match)
