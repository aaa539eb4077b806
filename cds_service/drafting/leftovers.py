"""Finds thresholds in the text that neither a node nor an open point covers."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from cds_service.core.units import factor
from cds_service.drafting.builder import PlanBuilder
from cds_service.drafting.criterion import Words
from cds_service.drafting.quantities import numbers_in
from cds_service.drafting.refinement.rereading import limits
from cds_service.text.document import Passage
from cds_service.text.sentences import sentences

_SHARE_OF_PEOPLE = re.compile(r"(?:%|per ?cent) of (?!predicted|(?:\w+ )?(?:body )?weight)")


def leftovers(builder: PlanBuilder, passages: Sequence[Passage]) -> Iterator[Words]:
    """Sentences with a comparator, a number and a unit other than of time, whose number the draft has nowhere."""
    held = numbers_in(f"{list(builder.parameters.values())}")
    held |= numbers_in(" ".join(each["stated"]["quote"] for each in builder.points if "stated" in each))
    for passage in passages:
        for start, sentence in sentences(passage.text, published=True):
            stated = [each for each in limits(sentence) if each.comparator and each.unit]
            lacking = [each for each in stated if Decimal(each.number) not in held and not factor(each.unit, "day")]
            if lacking and not _SHARE_OF_PEOPLE.search(sentence):
                yield Words(passage.id, sentence.strip() + "." * passage.text.startswith(".", start + len(sentence)))
