"""What a select or evaluate node looks for, worked out once for all charts."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from msgspec import Struct

from cds_service.core.analytes import Analyte
from cds_service.core.codes import ValueSet
from cds_service.core.evidence import lower_first
from cds_service.core.time import Duration
from cds_service.fhir.resource_types import SOURCES, Filter
from cds_service.language.terms import Term
from cds_service.plan.node_model import Select

Window = Duration | Literal["this encounter"] | None

_VISITS = {"hospital": "Hospital or emergency stay", "inpatient": "Hospital stay", "emergency": "Emergency visit"}
_VISITS |= {"outpatient": "Outpatient visit", "any": "Encounter"}


class Query(Struct, frozen=True):
    title: str  # of what it finds
    description: str  # of the search, with its status and its window
    window: Window
    types: tuple[str, ...]
    place: str  # those types, in words

    @classmethod
    def of(cls, title: str, window: Window, types: tuple[str, ...], status: str = "") -> "Query":
        when = f" in the last {window}" if isinstance(window, Duration) else f" in {window}" * bool(window)
        return cls(title, title + status + when, window, types, " and ".join(types) or "the draft orders")


class FieldTest(NamedTuple):
    name: str
    field: Filter
    codes: tuple[str, ...]
    sets: list[ValueSet]  # in their place, for a field that is held against value sets


class Selection(Struct, frozen=True):
    """A select node, with its value sets in the place of their names."""

    node: Select
    key: str
    analyte: Analyte | None
    query: Query
    reader: str
    reads_results: bool
    members: ValueSet | None  # None for encounters
    answers: ValueSet | None
    reasons: list[ValueSet]
    during: list[ValueSet]
    tests: list[FieldTest]
    only_current: bool
    tag: str | None  # see `Fact.tags`

    @classmethod
    def of(
        cls, node: Select, term: Term, window: Window, types: tuple[str, ...], sets: Mapping[str, ValueSet]
    ) -> "Selection":
        fields = SOURCES[node.source].filters
        return cls(
            node=node,
            key=term.key,
            analyte=term.analyte,
            query=Query.of(_title(node, sets), window, types, _status(node)),
            reader=node.reader,
            reads_results=node.reads_results,
            members=sets[node.value_set] if node.value_set else None,
            answers=sets[node.value] if node.value else None,
            reasons=[sets[name] for name in node.reason],
            during=[sets[name] for name in node.during],
            tests=[
                FieldTest(name, fields[name], wanted, [sets[each] for each in wanted if fields[name].by_set])
                for name, wanted in node.filters.items()
            ],
            only_current=node.only_current,
            tag=node.origin or (node.encounters if node.encounters != "any" else None),
        )


def _title(node: Select, sets: Mapping[str, ValueSet]) -> str:
    name = node.type[0] if len(node.type) == 1 else node.value_set
    title = sets[name].title if name else _VISITS[str(node.encounters)]
    title += " in the family" * (node.source == "family-history") + " not done" * (node.status == "not-done")
    reasons = node.reason or node.during
    return f"{title} for {lower_first(sets[reasons[0]].title)}" if reasons else title


def _status(node: Select) -> str:
    """So that a search which passes over a stopped drug does not say that the record has none."""
    if not node.medications or node.status == "draft":
        return ""
    return " (current)" if node.only_current else "".join(f" ({each})" for each in node.filters.get("status", ()))
