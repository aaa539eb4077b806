"""`PlanResult`, the engine's output for one plan."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from cds_service.core.evidence import Evidence, MissingData
from cds_service.core.values import Value
from cds_service.engine.decide import Decision
from cds_service.engine.values import NodeValues
from cds_service.plan.graph import Graph
from cds_service.plan.model import Action, CardTemplate

INDICATORS = ("info", "warning", "critical")  # of CDS Hooks
URGENCIES = ("routine", *INDICATORS)


class Suggestion(NamedTuple):
    name: str
    action: Action
    targets: tuple[str, ...] = ()  # the draft orders that it withdraws


class FiredRule(Struct, frozen=True):
    """A card's rule or a pathway's end, with its blanks filled in."""

    name: str
    template: CardTemplate
    indicator: str
    summary: tuple[str, ...]
    detail: tuple[str, ...]
    suggestions: tuple[Suggestion, ...]
    evidence: tuple[Evidence, ...]
    basis: "PlanResult | None" = None  # of a card that fires only on the part of the record that is known

    @property
    def urgency(self) -> str:
        return "routine" if self.template.routine and self.indicator == "info" else self.indicator


class PlanResult(Struct, frozen=True):
    graph: Graph
    values: NodeValues
    decision: Decision
    advice: FiredRule | None  # of the pathway's end, whether or not it makes a card
    fired_rules: tuple[FiredRule, ...]
    failures: tuple[MissingData, ...]  # failed fetches, unread notes and unresolved records that could change a card
    hiding: tuple[MissingData, ...] = ()  # those of them that could be hiding a card, and so call for a notice
    held_back: Mapping[str, tuple[Evidence, ...]] = {}  # the cards that `unless` stopped

    def node(self, name: str) -> Value:
        return self.values.node(self.graph, name)
