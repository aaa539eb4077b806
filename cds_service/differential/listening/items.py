"""A knowledge base as a checklist for the reader."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from cds_service.differential.knowledge import Finding, Knowledge
from cds_service.reader.checklist import Checklist, Item
from cds_service.reader.names import Link
from cds_service.reader.types import Question


class Key(NamedTuple):
    kind: Literal["finding", "detail", "value", "measure"]
    name: str  # of a finding, or of a measure
    value: str = ""


def checklist_of(knowledge: Knowledge) -> Checklist[Key]:
    items = {Key("measure", name): Item(Question(name), with_kinds=True) for name in knowledge.measures}
    return Checklist(items | dict(each for finding in knowledge.findings.values() for each in _items(finding)))


def _items(finding: Finding) -> Iterator[tuple[Key, Item]]:
    own = {Link.NAME: finding.said, Link.OPPOSITE: finding.opposite, Link.NEAR_MISS: finding.never}
    question, describes = Question(finding.label, finding.names), finding.role == "feature"
    yield Key("finding", finding.id), Item(question, own, finding.history, describes, finding.of_others)
    yield (
        Key("detail", finding.id),
        Item(None, {Link.NAME: finding.details, Link.NEAR_MISS: finding.never}, describes=True),
    )
    for name, choice in () if is_yes_or_no(finding) else finding.values.items():
        names = (choice.label, *choice.names)
        elsewhere = ["side of", "(left|right) side"] * ("my side" in names)  # a phrase loses its "my"
        yield Key("value", finding.id, name), Item(phrases={Link.NAME: names, Link.NEAR_MISS: elsewhere})


def is_yes_or_no(finding: Finding) -> bool:
    return finding.kind == "binary" or finding.values.keys() == {"yes", "no"}
