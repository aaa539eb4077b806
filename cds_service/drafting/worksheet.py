"""The draft that is made without a model: the passages and their thresholds, and no logic at all."""

import textwrap
from collections.abc import Sequence

from cds_service.drafting.layout import plan_of, stated
from cds_service.drafting.recommendations import Recommendation
from cds_service.drafting.thresholds import Threshold, thresholds
from cds_service.fhir.payload import Json
from cds_service.text.document import Document

_HOW = "A worksheet, made from its source with no language model. It has the thresholds, and none of the logic."
_UNWRITTEN = 'unknown("the logic of this draft, which has not been written")'


def worksheet(document: Document, recommendations: Sequence[Recommendation]) -> Json:
    parameters: dict[str, str] = {}
    points = []
    for title, passages in recommendations:
        opening = textwrap.shorten(passages[0].text, 300, placeholder="") or passages[0].text[:300]
        points.append({"why": f"Write the logic of: {title}", "stated": stated(passages[0], opening)})
        for passage in passages:
            by_sentence: dict[str, dict[str, str]] = {}
            for each in thresholds(passage):
                by_sentence.setdefault(each.sentence, {})[_named(each, parameters)] = each.written
            for sentence, named in by_sentence.items():
                listed = ", ".join(f'`{name}` ("{written}")' for name, written in named.items())
                points.append({"why": f"Use or delete {listed}.", "stated": stated(passage, sentence)})
    body = {"open-points": points, "parameters": parameters, "outcome": _UNWRITTEN}
    title = document.title or recommendations[0].title
    return plan_of(document, title, _HOW, body, (passage for each in recommendations for passage in each.passages))


def _named(threshold: Threshold, parameters: dict[str, str]) -> str:
    """Adds it. A name that is taken by another value gets a number."""
    name, number = threshold.name, 1
    while parameters.setdefault(name, threshold.value) != threshold.value:
        number += 1
        name = f"{threshold.name}_{number}"
    return name
