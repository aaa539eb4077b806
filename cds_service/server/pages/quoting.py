"""A guideline's passages, with the words marked that a plan's nodes and open points quote."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from cds_service.plan.model import Passage, Plan
from cds_service.plan.node_model import Looped, Node, Quoted
from cds_service.text.document import Document

_NUMBER = re.compile(r"(?<![\w.])\d+(?:[.,]\d+)*")


class Piece(NamedTuple):
    text: str
    quoted: bool
    number: bool  # one that the node which quotes it uses
    anchors: list[str]  # of the quotes that start here


@dataclass
class Excerpt:
    anchor: str
    text: str
    page: int | None
    section: str | None
    kept: bool = False  # whether it is among the plan's `passages`
    stray: bool = False  # the plan keeps it, but the document lacks it
    quoted_by: list[str] = field(default_factory=list)  # the anchors of nodes and open points
    spans: dict[str, range] = field(default_factory=dict)  # by the anchor of what quotes it
    numbers: list[range] = field(default_factory=list)

    @property
    def covered(self) -> bool:
        return any(anchor.startswith("node.") for anchor in self.quoted_by)

    @property
    def has_number(self) -> bool:
        return bool(_NUMBER.search(self.text))

    def pieces(self) -> Iterator[Piece]:
        ends = {end for interval in (*self.spans.values(), *self.numbers) for end in (interval.start, interval.stop)}
        for start, stop in pairwise(sorted({0, len(self.text), *ends})):
            quoted = any(start in interval for interval in self.spans.values())
            anchors = [anchor for anchor, interval in self.spans.items() if interval.start == start]
            yield Piece(self.text[start:stop], quoted, any(start in interval for interval in self.numbers), anchors)


class Quotes:
    """The whole document if there is one, and otherwise the passages that the plan keeps."""

    def __init__(self, plan: Plan, document: Document | None) -> None:
        self.excerpts: list[Excerpt] = []
        self.lost: list[str] = []  # the anchors whose words are in no passage
        self._named: dict[str | None, Excerpt] = {}  # by what a quote gives as its `passage`
        self._texts: list[str] = []  # of the excerpts, with single spaces
        for each in document.passages if document else ():
            self._named[each.id] = self._add(each.text, each.page, " > ".join(each.headings) or None)
        found = {key: self._find(kept.text, key, kept.page) for key, kept in plan.passages.items()}
        for key, kept in plan.passages.items():
            if excerpt := found[key] if document else self._add(kept.text, kept.page, kept.section):
                excerpt.kept, self._named[key] = True, excerpt
        quotes = list(_quotes(plan))
        for anchor, stated, used in quotes:
            self._mark(anchor, stated, used)
        for key, kept in plan.passages.items():
            if document and not found[key]:
                self._add_stray(kept, [anchor for anchor, stated, _ in quotes if _is_from(stated, key, kept)])

    def runs(self) -> list[tuple[bool, list[Excerpt]]]:
        """Neighbouring passages together, with whether the plan quotes or keeps them."""
        return [(own, list(run)) for own, run in groupby(self.excerpts, key=lambda each: each.kept or bool(each.spans))]

    def _add(self, text: str, page: int | None, section: str | None) -> Excerpt:
        self.excerpts.append(Excerpt(f"passage.{len(self.excerpts) + 1}", text, page, section))
        self._texts.append(_spaced(text))
        return self.excerpts[-1]

    def _add_stray(self, kept: Passage, quoted_by: list[str]) -> None:
        """One that a node quotes is left out: that node tells whether its words are in the document."""
        if not any(anchor.startswith("node.") for anchor in quoted_by):
            excerpt = self._add(kept.text, kept.page, kept.section)
            excerpt.kept, excerpt.stray, excerpt.quoted_by = True, True, quoted_by

    def _find(self, words: str, key: str | None, page: int | None) -> Excerpt | None:
        """The same words may appear twice, so the passage that is named comes first, and then its page."""
        words, named = _spaced(words), self._named.get(key)
        if named and words in _spaced(named.text):
            return named
        holding = (each for each, text in zip(self.excerpts, self._texts, strict=True) if words in text)
        return min(holding, key=lambda each: each.page != page, default=None)

    def _mark(self, anchor: str, stated: Quoted, used: Collection[str]) -> None:
        excerpt = self._find(stated.quote, stated.passage, stated.page)
        if not excerpt:
            self.lost.append(anchor)
            return
        span = _span(stated.quote, excerpt.text)
        excerpt.quoted_by.append(anchor)
        excerpt.spans[anchor] = span
        numbers = _NUMBER.finditer(excerpt.text, span.start, span.stop)
        excerpt.numbers += [range(*each.span()) for each in numbers if _plain(each[0]) in used]


def _quotes(plan: Plan) -> Iterator[tuple[str, Quoted, Collection[str]]]:
    """Each with its anchor, and the numbers that its node uses."""
    for anchor, node in chain(
        _nodes(plan.nodes, "node"), _nodes(plan.measure.nodes if plan.measure else {}, "node.measure")
    ):
        if node.stated:
            yield anchor, node.stated, _numbers(plan, node)
    for number, point in enumerate(plan.open_points, 1):
        if point.stated:
            yield f"point.{number}", point.stated, ()


def _nodes(nodes: Mapping[str, Node], outer: str) -> Iterator[tuple[str, Node]]:
    for name, node in nodes.items():
        yield f"{outer}.{name}", node
        if isinstance(node, Looped):
            yield from _nodes(node.nodes, f"{outer}.{name}")


def _is_from(stated: Quoted, key: str, kept: Passage) -> bool:
    return stated.passage in (key, None) and _spaced(stated.quote) in _spaced(kept.text)


def _spaced(text: str) -> str:
    return " ".join(text.split())


def _span(quote: str, text: str) -> range:
    """Where the text has these words, however it spaces them."""
    words = _spaced(quote)
    before = _spaced(text).partition(words)[0]
    letters = [at for at, letter in enumerate(text) if not letter.isspace()]
    first, length = (len(each.replace(" ", "")) for each in (before, words))
    return range(letters[first], letters[first + length - 1] + 1)


def _numbers(plan: Plan, node: Node) -> set[str]:
    """Those in its expression or window, and in the parameters that these name."""
    written = node.model_dump_json(include={"aggregate", "compute", "within"})
    values = [value for word in re.findall(r"[\w-]+", written) for value in plan.parameters.get(word, ())]
    return {_plain(each) for each in _NUMBER.findall(" ".join([written, *values]))}


def _plain(number: str) -> str:
    """1,000 is 1000, and 7.0 is 7."""
    number = number.replace(",", "")
    return number.rstrip("0").rstrip(".") if "." in number else number
