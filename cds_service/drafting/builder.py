"""Builds a draft plan. It accepts only nodes that load and are grounded in the text."""

import re
import unicodedata
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager

from pydantic import ValidationError

from cds_service.core.codes import ValueSet
from cds_service.drafting.criterion import Words
from cds_service.drafting.grounding import ungrounded
from cds_service.drafting.quantities import in_words
from cds_service.fhir.payload import Json, without_empties
from cds_service.plan.errors import PlanError
from cds_service.plan.model import Plan
from cds_service.plan.validation import build
from cds_service.text.document import Document

_SLIGHT = {
    "a",
    "an",
    "the",
    "of",
    "your",
    "you",
    "to",
    "that",
    "with",
    "in",
    "for",
    "have",
    "has",
    "at",
    "be",
    "and",
    "or",
    "is",
}


def slug(text: str, joiner: str = "_", longest: int = 46) -> str:
    """A name of the first few words that say something."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    words = [each for each in re.findall(r"[a-z0-9]+", plain) if each not in _SLIGHT] or ["criterion"]
    words[0] = words[0] if words[0][0].isalpha() else in_words(words[0]) or f"n{words[0]}"
    while len(words) > 1 and len(joiner.join(words)) > longest:
        words.pop()
    return joiner.join(words)[:longest]


def unique(name: str, taken: Container[str], joiner: str = "_") -> str:
    number, found = 1, name
    while found in taken:
        number += 1
        found = f"{name}{joiner}{number}"
    return found


def capital(text: str) -> str:
    """For the start of a label. eGFR stays eGFR."""
    return text if text[1:2].isupper() else text[:1].upper() + text[1:]


class PlanBuilder:
    def __init__(self, document: Document, library: Mapping[str, ValueSet]) -> None:
        self.library = library
        self.passages = {each.id: each for each in document.passages}
        self.texts = {each.id: each.text for each in document.passages}
        self.parameters: Json = {}
        self.value_sets: Json = {}
        self.nodes: Json = {}
        self.points: list[Json] = []

    def stated(self, words: Words) -> Json:
        """Words that were put together from several places, such as a table's cells, give way to the whole passage."""
        text, quote = (" ".join(each.split()) for each in (self.texts.get(words.passage, ""), words.text))
        quote = quote if not text or (quote and quote in text) else text
        return {"quote": quote or "(no words)", **self.place(words.passage), "passage": words.passage}

    def place(self, name: str) -> Json:
        passage = self.passages.get(name)
        headings = passage.headings if passage else ()
        return dict(without_empties({"page": passage and passage.page, "section": headings and headings[-1].strip()}))

    def leave_open(self, why: str, words: Words | None = None, node: str | None = None) -> None:
        point = without_empties({"why": capital(why), "node": node, "stated": words and self.stated(words)})
        if point not in self.points:
            self.points.append(point)

    def parameter(self, name: str, values: list[str]) -> str:
        name = unique(name, {*self.parameters, *self.nodes})
        self.parameters[name] = values if len(values) > 1 else values[0]
        return name

    def open_set(self, title: str, unit: str | None = None) -> str:
        name, taken = slug(title, "-", 32), {*self.value_sets, *self.library}
        name = unique(slug(f"{name} {unit}", "-") if name in taken and unit else name, taken, "-")
        self.value_sets[name] = {"title": capital(title), **({} if unit is None else {"unit": unit}), "open": True}
        return name

    def free(self, title: str) -> str:
        return unique(slug(title), {*self.parameters, *self.nodes, "not"})

    def node(self, title: str, label: str, words: Words, body: Json) -> str:
        """The name of the new node, or of an earlier one that does just the same. Raises ValueError."""
        body = {key: value for key, value in body.items() if value}
        for name, node in self.nodes.items():
            if {key: value for key, value in node.items() if key not in ("label", "stated")} == body:
                return name
        name = self.free(title)
        with self.all_or_nothing():
            self.nodes[name] = {**body, "label": capital(label), "stated": self.stated(words)}
            self._check(name)
        return name

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        before = dict(self.parameters), dict(self.value_sets), dict(self.nodes), list(self.points)
        try:
            yield
        except ValueError:
            self.parameters, self.value_sets, self.nodes, self.points = before
            raise

    def _check(self, name: str) -> None:
        parts = {"parameters": self.parameters, "value-sets": self.value_sets, "nodes": self.nodes}
        frame = {"id": "draft", "title": "Draft", "source": {"label": "Draft"}, "outcome": "female()"}
        try:
            plan = build(Plan.model_validate(frame | parts), self.library, keep=[name]).plan
        except ValidationError as error:
            raise ValueError(error.errors()[0]["msg"].removeprefix("Value error, ")) from None
        except PlanError as error:
            raise ValueError(str(error).partition(": ")[2] or str(error)) from None
        for fault in ungrounded(plan.model_copy(update={"nodes": {name: plan.nodes[name]}}), self.texts):
            raise ValueError(fault)
