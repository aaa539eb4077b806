"""The one result type, which every door shows in its own way."""

from dataclasses import dataclass
from typing import NamedTuple

from cds_service.clinical.evidence import Evidence, Gap
from cds_service.clinical.values import Value
from cds_service.engine.decide import Decision
from cds_service.engine.values import Values
from cds_service.plan.graph import Graph
from cds_service.plan.model import Action, Saying

URGENCY = ("info", "warning", "critical")


class Offer(NamedTuple):
    name: str
    action: Action
    targets: tuple[str, ...] = ()  # the draft orders that it withdraws


@dataclass(frozen=True)
class Prompt:
    """A card's rule or a pathway's end, with its blanks filled in."""

    name: str
    rule: Saying
    indicator: str
    summary: tuple[str, ...]
    detail: tuple[str, ...]
    offers: tuple[Offer, ...]
    evidence: tuple[Evidence, ...]
    basis: "Result | None" = None  # of a card that fires only on the part of the record that is known


@dataclass(frozen=True)
class Result:
    graph: Graph
    values: Values
    decision: Decision
    advice: Prompt | None  # of the pathway's end, whether or not it makes a card
    prompts: tuple[Prompt, ...]
    failures: tuple[Gap, ...]  # the failed fetches, unread notes and unresolved records that could change a card
    hiding: tuple[Gap, ...] = ()  # those of them that could be hiding a card, and so call for a notice

    def node(self, name: str) -> Value:
        return self.values.node(self.graph, name)
