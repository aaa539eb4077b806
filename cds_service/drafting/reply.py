"""A plan as a model writes it. It is the plan's own schema, with lists for mappings."""

from collections.abc import Container, Mapping, Sequence
from typing import Annotated

from pydantic import Field

from cds_service.core.code_systems import SYSTEMS
from cds_service.drafting.asking import Reply
from cds_service.drafting.layout import stated
from cds_service.drafting.thresholds import slug
from cds_service.fhir.payload import Json, without_empties
from cds_service.plan.node_model import Aggregate, Compute, Evaluate, Select
from cds_service.text.document import Passage

_FIELDS = {
    field.alias or name for kind in (Select, Evaluate, Compute, Aggregate) for name, field in kind.model_fields.items()
}
_KEYS = sorted(_FIELDS - {"label", "stated", "nodes"})


class Key(Reply):
    key: Annotated[str, Field(json_schema_extra={"enum": [*_KEYS]})]
    values: list[str]


class Node(Reply):
    name: str
    label: str
    passage: str
    quote: str
    inside: str
    keys: list[Key]


class Parameter(Reply):
    name: str
    values: list[str]


class Code(Reply):
    system: Annotated[str, Field(json_schema_extra={"enum": [*SYSTEMS]})]
    code: str


class OwnSet(Reply):
    name: str
    title: str
    unit: str
    also: list[str]
    codes: list[Code]

    @property
    def is_open(self) -> bool:
        return not (self.also or self.codes)

    def keys(self) -> Json:
        codes = {each.system: [it.code for it in self.codes if it.system == each.system] for each in self.codes}
        whole = {"title": self.title, "unit": self.unit, "also": self.also, "codes": codes, "open": self.is_open}
        return {key: value for key, value in whole.items() if value}


class Exclusion(Reply):
    reason: str
    when: str


class Group(Reply):
    initial_population: str
    denominator: str
    exclusion: str
    numerator: str
    exception: str


class Card(Reply):
    when: str
    summary: str


class OpenPoint(Reply):
    why: str
    passage: str
    quote: str


class WrittenPlan(Reply):
    title: str
    outcome_means: str
    parameters: list[Parameter]
    own_value_sets: list[OwnSet]
    nodes: list[Node]
    excludes: list[Exclusion]
    outcome: str
    measure_each: str
    measure_groups: list[Group]
    cards: list[Card]
    open_points: list[OpenPoint]

    def body(self, passages: Mapping[str, Passage], installed: Container[str]) -> Json:
        """The keys of the plan's file. Its nodes must have been checked against the passages."""
        sets = {each.name: each for each in self.own_value_sets if each.name not in installed}
        points = [_point(each, passages) for each in self.open_points]
        uncoded = (name for name, each in sets.items() if each.is_open)
        points += [{"why": f"The value set `{name}` has no codes yet, so its records are unknown."} for name in uncoded]
        groups = [{k.replace("_", "-"): v for k, v in each.model_dump().items() if v} for each in self.measure_groups]
        measure = {"each": self.measure_each, "nodes": self._nodes("measure", passages), "groups": groups}
        return {
            "open-points": points,
            "parameters": {each.name: _one_or_all(each.values) for each in self.parameters},
            "value-sets": {name: each.keys() for name, each in sets.items()},
            "nodes": self._nodes("", passages),
            "excludes": {each.reason: each.when for each in self.excludes},
            **({"measure": without_empties(measure)} if groups else {"outcome": self.outcome}),
            "cards": {slug(each.summary, "-", 40) + f"-{n}": each.model_dump() for n, each in enumerate(self.cards, 1)},
        }

    def _nodes(self, inside: str, passages: Mapping[str, Passage]) -> Json:
        return {
            each.name: without_empties(
                {"label": each.label}
                | {key.key: _one_or_all(key.values) for key in each.keys if key.key in _KEYS}
                | {"nodes": self._nodes(each.name, passages), "stated": stated(passages[each.passage], each.quote)}
            )
            for each in self.nodes
            if each.inside == inside
        }


def has_quote(passages: Mapping[str, Passage], passage: str, quote: str) -> bool:
    words = " ".join(quote.split())
    return bool(words) and passage in passages and words in " ".join(passages[passage].text.split())


def _point(point: OpenPoint, passages: Mapping[str, Passage]) -> Json:
    is_quoted = has_quote(passages, point.passage, point.quote)
    return {"why": point.why} | ({"stated": stated(passages[point.passage], point.quote)} if is_quoted else {})


def _one_or_all(values: Sequence[str]) -> str | Sequence[str]:
    return values[0] if len(values) == 1 else values
