"""The schema of a plan. docs/reference/plans.md describes it."""

from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Discriminator, Field, GetPydanticSchema, StringConstraints, Tag, model_validator
from pydantic_core.core_schema import literal_schema

from cds_service.core.codes import Measurable, System, ValueSet
from cds_service.core.model import Id, Model, Text, Words, as_list
from cds_service.core.values import Outcome
from cds_service.errors import did_you_mean
from cds_service.fhir.resource_types import SOURCES
from cds_service.plan.example import Example
from cds_service.plan.hooks import PLAN_HOOKS

Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_-]{0,59}$")]
Expression = Text
Ids = Annotated[tuple[Id, ...], BeforeValidator(as_list)]
Url = Annotated[str, StringConstraints(pattern=r"^https?://[^\s<>]+$")]

HookName = Annotated[str, GetPydanticSchema(lambda *_: literal_schema(PLAN_HOOKS))]


class Quoted(Model):
    """Words of the guideline, and where they stand."""

    quote: Text
    page: Annotated[int, Field(ge=1)] | None = None
    section: Text | None = None
    passage: Text | None = None  # its key in the plan's `passages`


class OpenPoint(Model):
    """Something that a reviewer has to settle."""

    why: Text
    node: Name | None = None
    stated: Quoted | None = None


class Passage(Model):
    text: Text
    page: Annotated[int, Field(ge=1)] | None = None
    section: Text | None = None


class Scoped(Model):
    label: Text | None = None
    stated: Quoted | None = None
    within: Text | None = None
    status: Literal["current", "any", "draft"] | None = None  # by default current, but any for encounters


class Select(Scoped):
    observations: Id | None = None
    conditions: Id | None = None
    procedures: Id | None = None
    medications: Id | None = None
    allergies: Id | None = None
    orders: Id | None = None
    encounters: Literal["hospital", "inpatient", "emergency", "outpatient", "any"] | None = None
    asks: Literal["documented", "so"] | None = None
    pick: Literal["latest"] | None = None
    value: Id | None = None
    origin: Literal["problem-list", "encounter"] | None = Field(default=None, alias="from")
    reason: Ids = Field(default=(), alias="for")
    during: Ids = ()
    dose: Literal["daily", "single"] | None = None

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if sum(getattr(self, source) is not None for source in SOURCES) != 1:
            raise ValueError(f"a select node takes exactly one of {', '.join(SOURCES)}")
        if (self.pick or self.value) and not self.observations:
            raise ValueError("`pick` and `value` are for observations")
        if self.origin and not self.conditions:
            raise ValueError("`from` is for conditions")
        if (self.dose or self.status == "draft") and not self.medications:
            raise ValueError("`dose` and `status: draft` are for medications")
        if (self.reason or self.during) and not (self.medications or self.procedures or self.encounters):
            raise ValueError("`for` and `during` are for medications, procedures and encounters")
        return self

    @property
    def source(self) -> str:
        return next(source for source in SOURCES if getattr(self, source))

    @property
    def value_set(self) -> str | None:
        return None if self.encounters else str(getattr(self, self.source))


class Evaluate(Scoped, Measurable):
    evaluate: Text
    also: Words = ()
    asks: Literal["documented", "so"] = "so"
    comments_of: Id | None = None


class Compute(Model):
    compute: Expression
    label: Text | None = None
    stated: Quoted | None = None


class Aggregate(Model):
    aggregate: Expression | Annotated[dict[Text, Expression], Field(min_length=1)]  # or a lookup table
    label: Text | None = None
    stated: Quoted | None = None


def _kind(node: Any) -> str:
    if isinstance(node, Model):
        return type(node).__name__.lower()
    return next((kind for kind in ("evaluate", "compute", "aggregate") if kind in node), "select")


def _has_kind(node: Any) -> Any:
    kinds = (*SOURCES, "evaluate", "compute", "aggregate")
    if not isinstance(node, Model | dict):
        raise ValueError(f"a node is a mapping, such as {{aggregate: {node or 'a and b'}}}")
    if isinstance(node, dict) and not any(kind in node for kind in kinds):
        first = next((key for key in node if key not in ("label", "stated")), "")
        raise ValueError(f"the node does not say what it does. {did_you_mean(first, kinds)}")
    return node


Node = Annotated[
    Annotated[Select, Tag("select")]
    | Annotated[Evaluate, Tag("evaluate")]
    | Annotated[Compute, Tag("compute")]
    | Annotated[Aggregate, Tag("aggregate")],
    Discriminator(_kind),
    BeforeValidator(_has_kind),
]


class State(StrEnum):
    START = "start"
    PARTIAL = "partial"
    CONFLICT = "conflict"
    CONFIRMED = "confirmed"
    EXCLUDED = "excluded"
    UNRESOLVED = "unresolved"


class Phrase(Model):
    say: Text
    condition: Expression | None = Field(default=None, alias="if")


class Suggest(Model):
    do: Id
    condition: Expression | None = Field(default=None, alias="if")


def _each_as(key: str) -> BeforeValidator:
    """Lets one item stand for a list, and plain text for a mapping with just this key."""

    def expand(items: Any) -> list[Any]:
        several = items if isinstance(items, list | tuple) else [items]
        return [{key: item} if isinstance(item, str) else item for item in several]

    return BeforeValidator(expand)


Phrases = Annotated[tuple[Phrase, ...], _each_as("say")]


class CardTemplate(Model):
    """What a card says, and offers."""

    unless: Expression | None = None
    topic: Id | None = None
    indicator: Literal["info", "warning", "critical"] = "info"
    warning_if: Expression | None = None
    priority: int = 0
    summary: Annotated[Phrases, Field(min_length=1)]
    detail: Phrases = ()
    cite: Words = ()  # the expressions whose evidence the card shows; by default, `when`
    suggest: Annotated[tuple[Suggest, ...], _each_as("do")] = ()


class CardRule(CardTemplate):
    when: Expression


class End(CardTemplate):
    state: State
    next: Ids = ()
    card: Expression | None = None  # or `always`


class Ask(Model):
    ask: Expression
    met: Id | None = None
    not_met: Id | None = None
    unknown: Id | None = None
    conflict: Id | None = None
    otherwise: Id | None = None

    def after(self, answer: Outcome) -> str | None:
        named = {Outcome.MET: self.met, Outcome.NOT_MET: self.not_met, Outcome.CONFLICT: self.conflict}
        return named.get(answer, self.unknown) or self.otherwise

    @property
    def exits(self) -> dict[str, str]:
        return self.model_dump(by_alias=True, exclude_none=True, exclude={"ask"})


def _is_ask(step: Any) -> str:
    return "ask" if isinstance(step, Ask) or (isinstance(step, dict) and "ask" in step) else "end"


class Pathway(Model):
    complaints: Words = ()
    steps: Annotated[
        dict[Id, Annotated[Annotated[Ask, Tag("ask")] | Annotated[End, Tag("end")], Discriminator(_is_ask)]],
        Field(min_length=1),
    ]


class Coding(Model):
    system: System
    code: Text
    display: Text


class Action(Model):
    label: Text
    order: Coding | None = None
    problem: Coding | None = None
    withdraw: Name | None = None  # a node of draft orders
    unless: Expression | None = None

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if [self.order, self.problem, self.withdraw].count(None) != 2:
            raise ValueError("an action takes one of `order`, `problem` and `withdraw`")
        return self


class Source(Model):
    label: Text
    url: Url | None = None
    section: Text | None = None


class Ages(Model):
    youngest: Annotated[int, Field(ge=0)] | None = Field(default=None, alias="from")
    oldest: Annotated[int, Field(ge=0)] | None = Field(default=None, alias="to")

    def admit(self, age: int) -> bool:
        return (self.youngest or 0) <= age and (self.oldest is None or age <= self.oldest)


def _with_ids(sets: Any) -> Any:
    if not isinstance(sets, dict):
        return sets
    return {name: {"id": name, "title": name} | each if isinstance(each, dict) else each for name, each in sets.items()}


class Fragment(Model):
    """What several plans have in common."""

    parameters: dict[Name, Annotated[Words, Field(min_length=1)]] = {}
    value_sets: Annotated[dict[Id, ValueSet], BeforeValidator(_with_ids)] = {}
    nodes: dict[Name, Node] = {}
    actions: dict[Id, Action] = {}


class Plan(Fragment):
    id: Id
    version: Annotated[str, StringConstraints(pattern=r"^[\w.+-]{1,40}$")] = "1"
    status: Literal["draft", "active"] = "active"
    title: Text
    description: Text | None = None
    source: Source
    ages: Ages = Ages()
    excludes: dict[Text, Expression] = {}  # the reason -> when it holds
    hooks: Annotated[tuple[HookName, ...], BeforeValidator(as_list), Field(min_length=1)] = ("patient-view",)
    audience: Annotated[Ids, Field(min_length=1)] = ("clinician",)
    setting: Annotated[tuple[Literal["outpatient", "emergency", "inpatient"], ...], BeforeValidator(as_list)] = ()
    acute: bool = False
    outcome: Expression | None = None
    pathway: Pathway | None = None
    cards: dict[Id, CardRule] = {}
    examples: tuple[Example, ...] = ()
    open_points: tuple[OpenPoint, ...] = ()
    passages: dict[Text, Passage] = {}

    @model_validator(mode="after")
    def _decides_one_way(self) -> Self:
        if (self.outcome is None) == (self.pathway is None):
            raise ValueError("a plan takes either `outcome` or `pathway`")
        return self

    @property
    def open_sets(self) -> list[str]:
        return [name for name, each in self.value_sets.items() if each.open]
