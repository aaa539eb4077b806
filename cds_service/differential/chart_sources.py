"""Turns a finding's `chart` key into plan nodes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BeforeValidator, ValidationError, model_validator

from cds_service.core.codes import ValueSet
from cds_service.core.model import Model, Text, Words
from cds_service.differential.knowledge import Finding, Knowledge
from cds_service.errors import InputError, did_you_mean
from cds_service.plan.errors import PlanError
from cds_service.plan.graph import Graph
from cds_service.plan.model import Plan, Source
from cds_service.plan.node_model import Aggregate, Evaluate, Node, Select
from cds_service.plan.validation import build

CURRENT = "7 days"  # how long a symptom counts as current

_CODED = ("conditions", "medications", "procedures", "allergies")
_SET_KEYS = {"title", "names", "unlike", "analyte", "unit", "possible"}

Codes = Text | dict[str, Any]  # the name of a value set, or codes by system
Several = Annotated[tuple[Codes, ...], BeforeValidator(lambda one: [one] if isinstance(one, str | dict) else one)]


class Sources(Model):
    conditions: Several = ()
    medications: Several = ()
    procedures: Several = ()
    allergies: Several = ()
    relatives: Several = ()
    observations: Codes | None = None
    present: Codes | None = None  # an expression about `result`, or the codes of the latest answer
    absent: Codes | None = None
    notes: Words = ()
    deniable: bool = True
    status: Literal["current", "any", "past"] = "current"
    within: Text | None = None

    @model_validator(mode="after")
    def _says_what_a_result_means(self) -> Self:
        if bool(self.observations) != bool(self.present or self.absent):
            raise ValueError("`observations` goes with `present`, `absent` or both")
        return self


class Lookup(NamedTuple):
    """Where one finding is looked for: the names of its nodes."""

    finding: Finding
    sources: Sources
    coded: tuple[str, ...]  # any of these shows that it is present
    absent: tuple[str, ...]
    notes: tuple[str, ...]
    relatives: tuple[ValueSet, ...]


@dataclass(frozen=True)
class Lookups:
    graph: Graph
    each: tuple[Lookup, ...]


def lookups(knowledge: Knowledge, library: Mapping[str, ValueSet]) -> Lookups:
    """Made once for a base and a library of value sets. Raises InputError for a `chart` that is wrong."""
    key = (lookups, id(library))
    if key not in knowledge.derived:
        knowledge.derived[key] = _Builder(library).build(knowledge), library  # held, so that its id stays its own
    made: Lookups = knowledge.derived[key][0]
    return made


class _Builder:
    def __init__(self, library: Mapping[str, ValueSet]) -> None:
        self.library = library
        self.nodes: dict[str, Node] = {}
        self.owners: dict[str, str] = {}  # node -> finding
        self.sets: dict[str, ValueSet] = {}

    def build(self, knowledge: Knowledge) -> Lookups:
        each = tuple(self._checked(finding) for finding in knowledge.findings.values() if finding.chart)
        # Nothing shows this plan or asks for its outcome: it only carries the nodes.
        plan = Plan.model_construct(
            id=knowledge.id,
            title=knowledge.title,
            source=Source.model_construct(label=knowledge.title, url=""),
            nodes=self.nodes,
            value_sets=self.sets,
        )
        try:
            return Lookups(build(plan), each)
        except PlanError as error:
            raise _wrong(self.owners[str(error.key[1])], str(error).partition(": ")[2]) from None

    def _checked(self, finding: Finding) -> Lookup:
        if finding.kind != "binary":
            raise _wrong(finding.id, "only a binary finding can come from a chart.")
        try:
            return self._lookup(finding, Sources.model_validate(finding.chart))
        except ValidationError as error:
            problem = error.errors()[0]
            key = str(problem["loc"][0]) if problem["loc"] else ""
            if problem["type"] == "extra_forbidden":
                message = f"'{key}' is not a key that belongs here. {did_you_mean(key, Sources.model_fields)}"
            else:
                message = f"`{key}`: " * bool(key) + problem["msg"].removeprefix("Value error, ")
            raise _wrong(finding.id, message) from None

    def _lookup(self, finding: Finding, sources: Sources) -> Lookup:
        within = sources.within or (None if finding.history else CURRENT)
        scope = {"within": within, "status": "current" if sources.status == "current" else "any"}
        coded = tuple(
            self._add(finding, Select.model_validate({kind: self._set(finding, codes).id} | scope))
            for kind in _CODED
            for codes in getattr(sources, kind)
        )
        return Lookup(
            finding,
            sources,
            coded + self._result(finding, sources.observations, sources.present, within),
            self._result(finding, sources.observations, sources.absent, within),
            tuple(self._add(finding, Evaluate.model_validate({"evaluate": name} | scope)) for name in sources.notes),
            tuple(self._set(finding, codes) for codes in sources.relatives),
        )

    def _result(self, finding: Finding, of: Codes | None, test: Codes | None, within: str | None) -> tuple[str, ...]:
        if not (of and test):
            return ()
        results = Select(observations=self._set(finding, of).id, within=within)
        if isinstance(test, str) and "result" in test.replace("(", " ").replace(")", " ").split():
            return (self._add(finding, Aggregate(aggregate=test.replace("result", self._add(finding, results)))),)
        return (self._add(finding, results.model_copy(update={"value": self._set(finding, test).id})),)

    def _add(self, finding: Finding, node: Node) -> str:
        name = f"node{len(self.nodes)}"
        self.nodes[name], self.owners[name] = node, finding.id
        return name

    def _set(self, finding: Finding, codes: Codes) -> ValueSet:
        if isinstance(codes, dict):
            own = {"id": f"own-set-{len(self.sets)}", "title": finding.label[0].upper() + finding.label[1:]}
            own |= {key: codes[key] for key in codes.keys() & _SET_KEYS}
            found = ValueSet.model_validate(own | {"codes": {k: v for k, v in codes.items() if k not in _SET_KEYS}})
        elif codes in self.library:
            found = self.library[codes]
        else:
            raise _wrong(finding.id, f"there is no value set '{codes}'. {did_you_mean(codes, self.library)}")
        return self.sets.setdefault(found.id, found)


def _wrong(finding: str, message: str) -> InputError:
    return InputError(f"in the knowledge base, the `chart` of '{finding}': {message}")
