"""A plan that has passed every check, in the form that the engine runs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cds_service.core.analytes import Analyte, Quantity
from cds_service.core.evidence import gather
from cds_service.fhir.resource_types import NOTE_TYPES, SOURCES
from cds_service.fhir.searches import Search, merge
from cds_service.language.operands import QUANTITY
from cds_service.language.terms import Term
from cds_service.plan.model import CardTemplate, Plan
from cds_service.plan.node_model import Evaluate, Node, Select
from cds_service.plan.selection import Query, Selection, Window

MAX_PATHWAY_STEPS = 60


@dataclass(frozen=True)
class Step:
    node: Node
    term: Term  # what refers to it
    body: Term | None = None  # of a compute or aggregate node
    window: Window = None  # of a select or evaluate node
    upstream: frozenset[str] = frozenset()  # the keys of this step and of all that it depends on

    @cached_property
    def kind(self) -> str:
        return type(self.node).__name__.lower()

    @property
    def inputs(self) -> list[str]:
        return list(dict.fromkeys(self.body.inputs())) if self.body else []

    @cached_property
    def types(self) -> tuple[str, ...]:
        """The resource types that a select or evaluate node reads."""
        node, sources = self.node, ["encounters"] * (self.window == "this encounter")
        if isinstance(node, Evaluate):
            sources.append("observations" if node.comments_of else "notes")
        elif isinstance(node, Select):
            sources += [node.source] * (node.status != "draft") + ["conditions"] * bool(node.reason or node.during)
        types = (NOTE_TYPES if source == "notes" else SOURCES[source].types for source in reversed(sources))
        return gather(types)

    @cached_property
    def query(self) -> Query:
        """Of an evaluate node."""
        assert isinstance(self.node, Evaluate)
        finding = self.node.evaluate
        return Query.of(f"{finding[0].upper()}{finding[1:]} in the notes", self.window, self.types)


class Placeholder(NamedTuple):
    """A place in a phrase for a node's value, or for its date."""

    term: Term
    date: bool


class PhraseTemplate(NamedTuple):
    parts: tuple[str | Placeholder, ...]
    condition: Term | None


@dataclass(frozen=True)
class CompiledCard:
    template: CardTemplate
    when: Term | None  # None for the end of a pathway that needs no more than to be reached
    unless: Term | None
    warning_if: Term | None
    cite: tuple[Term, ...]
    summary: tuple[PhraseTemplate, ...]
    detail: tuple[PhraseTemplate, ...]
    suggest: tuple[tuple[str, Term | None], ...]  # an action, and when it is offered
    when_ordering: Term | None = None  # takes the place of `when` in an order hook


@dataclass(frozen=True)
class Graph:
    plan: Plan  # with the value sets that it uses, and without what it does not use
    steps: Mapping[str, Step]  # each after its inputs
    excludes: Mapping[str, Term]
    outcome: Term | None
    advice: Mapping[str, CompiledCard]  # of the cards
    asks: Mapping[str, Term]  # a pathway's questions
    ends: Mapping[str, CompiledCard]
    done: Mapping[str, Term]  # for an action, when it is no longer offered
    groups: Sequence[Mapping[str, Term]] = ()  # a measure's populations

    def card(self, name: str) -> CompiledCard:
        """A card's rule, or a pathway's end."""
        return self.advice.get(name) or self.ends[name]

    @property
    def roots(self) -> list[Term]:
        """What the outcome is made of."""
        return [self.outcome] if self.outcome else list(self.asks.values())

    @property
    def terms(self) -> list[Term]:
        """Every expression of the plan."""
        found = [*(step.body for step in self.steps.values()), *self.excludes.values(), *self.roots]
        for card in (*self.advice.values(), *self.ends.values()):
            found += [card.when, card.when_ordering, card.unless, card.warning_if]
            found += [only_if for _, only_if in card.suggest]
            found += [phrase.condition for phrase in (*card.summary, *card.detail)]
        return [each for each in (*found, *self.done.values()) if each]

    @cached_property
    def selections(self) -> dict[str, Selection]:
        """Its select nodes, by name."""
        return {
            name: Selection.of(step.node, step.term, step.window, step.types, self.plan.value_sets)
            for name, step in self.steps.items()
            if isinstance(step.node, Select)
        }

    @cached_property
    def findings(self) -> list[Step]:
        """Its evaluate nodes."""
        return [step for step in self.steps.values() if step.kind == "evaluate"]

    @cached_property
    def calls(self) -> list[Term]:
        """Every use of a function in the graph's nodes."""
        return [term for step in self.steps.values() if step.body for term in step.body.calls()]

    def calls_of(self, operator: str) -> Sequence[Term]:
        return self._calls_by_operator.get(operator, ())

    @cached_property
    def _calls_by_operator(self) -> dict[str, list[Term]]:
        found: dict[str, list[Term]] = {}
        for term in self.calls:
            found.setdefault(term.operator, []).append(term)
        return found

    @cached_property
    def _quantities(self) -> list[Quantity]:
        written = (QUANTITY.fullmatch(text) for texts in self.plan.parameters.values() for text in texts)
        inline = [each for term in self.terms for each in term.quantities()]
        return [*(Quantity(float(each[1]), each[2]) for each in written if each), *inline]

    def limits(self, analyte: Analyte) -> set[float]:
        """The plan's constants in that unit, which rounding must not hide."""
        return {each.value for each in self._quantities if analyte.conversion(each.unit) == (1, 0, 0)}

    @property
    def reads_notes(self) -> bool:
        return bool(self.findings)

    @cached_property
    def reads_current_encounter(self) -> bool:
        windows = [step.window for step in self.steps.values()]
        return bool(self.plan.acute or self.plan.setting) or "this encounter" in windows

    @property
    def checks_orders(self) -> bool:
        return any(isinstance(step.node, Select) and step.node.status == "draft" for step in self.steps.values())

    @property
    def searches(self) -> list[Search]:
        needed = [Search("Encounter")] if self.plan.acute or self.plan.setting else []
        for step in (each for each in self.steps.values() if each.body is None):
            node = step.node
            name = node.observations if isinstance(node, Select) else getattr(node, "comments_of", None)
            members = self.plan.value_sets[name] if name else None
            groups = (members.codes, members.panels) if members else ()
            codes = tuple(f"{system}|{code}" for group in groups for system in group for code in group[system])
            needed += [Search(kind, codes if kind == "Observation" else ()) for kind in step.types]
        return merge(needed)
