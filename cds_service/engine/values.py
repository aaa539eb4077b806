"""Node values, computed lazily and shared between plans."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cds_service.core.values import Value
from cds_service.engine.evaluate import evaluate
from cds_service.engine.select import picked, select
from cds_service.fhir.chart import ChartView
from cds_service.language.interpreter import Frame, compiled
from cds_service.language.terms import Term
from cds_service.plan.graph import Graph
from cds_service.reader.types import Job, Reading, Unread

Readings = Mapping[Job, Reading | Unread]


class NodeValues(Struct, frozen=True):
    """With `earlier`, these differ from those only downstream of the `changed` nodes, and the rest are not redone.

    That is how more readings are taken in, and how a counterfactual is tried.
    """

    view: ChartView
    readings: Readings
    earlier: "NodeValues | None" = None
    changed: Collection[str] = ()  # the keys of nodes
    omit: Collection[str] = ()  # records that are taken not to be there
    doubted: Collection[str] = ()  # likewise, but only where they are in doubt
    known: dict[str, Value] = {}  # by key, of nodes and of the terms within them
    lacking: dict[str, list[Job]] = {}  # by the key of the evaluate node that lacks them
    as_far_as_known: bool = False  # an exclusion that is undecided then excludes nobody

    def forget(self) -> None:
        """For when the readings have changed."""
        self.known.clear()
        self.lacking.clear()

    def node(self, graph: Graph, name: str) -> Value:
        term = graph.steps[name].term
        return self.known.get(term.key) or self._work_out(graph, term)

    def _work_out(self, graph: Graph, term: Term) -> Value:
        assert term.node
        step = graph.steps[term.node]
        if self.earlier and step.upstream.isdisjoint(self.changed):
            value = self.earlier.node(graph, term.node)
        elif step.body:
            value = self.term(graph, step.body)
        elif selection := graph.selections.get(term.node):
            value = select(self.view, selection, self.omit, self.doubted)
        else:
            value, self.lacking[term.key] = evaluate(self.view, graph, step, self.readings)
        self.known[term.key] = value
        return value

    def if_known(self, key: str) -> Value | None:
        """A node's value, if it has been worked out here or in an earlier pass."""
        return self.known.get(key) or (self.earlier.if_known(key) if self.earlier else None)

    def but(self, changed: Collection[str], **differences: Any) -> "NodeValues":
        """These values, with the `changed` nodes and what hangs on them worked out again."""
        return replace(self, earlier=self, changed=changed, **{"known": {}, "lacking": {}} | differences)

    def holding(self, graph: Graph, references: Collection[str]) -> set[str]:
        """The keys of the select nodes that pick any of these records, and of those that are not worked out yet."""
        return {
            each.key
            for each in graph.selections.values()
            if not (self.if_known(each.key) and picked(self.view, each).isdisjoint(references))
        }

    def jobs(self, key: str) -> list[Job]:
        """The readings that an evaluate node lacks, be it here or in the earlier values that it was taken from."""
        return self.lacking[key] if key in self.lacking or not self.earlier else self.earlier.jobs(key)

    def term(self, graph: Graph, term: Term) -> Any:
        return self.known.get(term.key) or compiled(term)(self.frame(graph))

    def frame(self, graph: Graph) -> Frame:
        return Frame(self.view.subject, partial(self._work_out, graph), self.known)
