"""A guideline's passages, with the words marked that a plan's nodes and open points quote."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple

from cds_service.plan.model import Plan
from cds_service.plan.node_model import Node, Quoted
from cds_service.text.document import Document

_NUMBER = re.compile(r"(?<![\w.])\d+(?:[.,]\d+)*")


class Piece(NamedTuple):
    text: str
    quoted: bool
    number: bool  # one that the node which quotes it uses
    anchors: list[str]  # of the quotes that start here


@dataclass
class Excerpt:
    key: str | None
    text: str
    page: int | None
    section: str | None
    spans: dict[str, range] = field(default_factory=dict)  # by the anchor of what quotes it
    numbers: list[range] = field(default_factory=list)

    def pieces(self) -> Iterator[Piece]:
        ends = {end for interval in (*self.spans.values(), *self.numbers) for end in (interval.start, interval.stop)}
        for start, stop in pairwise(sorted({0, len(self.text), *ends})):
            quoted = any(start in interval for interval in self.spans.values())
            anchors = [anchor for anchor, interval in self.spans.items() if interval.start == start]
            yield Piece(self.text[start:stop], quoted, any(start in interval for interval in self.numbers), anchors)


class Quotes:
    """The whole document if there is one, and otherwise the passages that the plan keeps."""

    def __init__(self, plan: Plan, document: Document | None) -> None:
        self.excerpts = [Excerpt(key, each.text, each.page, each.section) for key, each in plan.passages.items()]
        if document:
            self.excerpts = [Excerpt(p.id, p.text, p.page, " > ".join(p.headings) or None) for p in document.passages]
        self.lost: list[str] = []  # the anchors whose words are in no passage
        for name, node in plan.nodes.items():
            self._mark(f"node.{name}", node.stated, _numbers(plan, node))
        for number, point in enumerate(plan.open_points, 1):
            self._mark(f"point.{number}", point.stated, ())

    def runs(self) -> list[tuple[bool, list[Excerpt]]]:
        """Neighbouring passages together, with whether they are quoted."""
        return [(quoted, list(run)) for quoted, run in groupby(self.excerpts, key=lambda each: bool(each.spans))]

    def _mark(self, anchor: str, stated: Quoted | None, used: Collection[str]) -> None:
        """The same words may appear twice, so the passage that the quote names is tried first."""
        if stated is None:
            return
        words = re.compile(r"\s+".join(map(re.escape, stated.quote.split())))
        for excerpt in sorted(self.excerpts, key=lambda each: (each.key != stated.passage, each.page != stated.page)):
            if found := words.search(excerpt.text):
                excerpt.spans[anchor] = range(*found.span())
                numbers = _NUMBER.finditer(excerpt.text, *found.span())
                excerpt.numbers += [range(*each.span()) for each in numbers if _plain(each[0]) in used]
                return
        self.lost.append(anchor)


def _numbers(plan: Plan, node: Node) -> set[str]:
    """Those in its expression or window, and in the parameters that these name."""
    written = node.model_dump_json(include={"aggregate", "compute", "within"})
    values = [value for word in re.findall(r"[\w-]+", written) for value in plan.parameters.get(word, ())]
    return {_plain(each) for each in _NUMBER.findall(" ".join([written, *values]))}


def _plain(number: str) -> str:
    """1,000 is 1000, and 7.0 is 7."""
    number = number.replace(",", "")
    return number.rstrip("0").rstrip(".") if "." in number else number
