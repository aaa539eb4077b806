"""When a plan's diagnosis was first coded. Its diagnoses are those that its cards would add to the problem list."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache

from cds_service.core.code_systems import code_key
from cds_service.core.codes import Concept, Match
from cds_service.fhir import fields
from cds_service.fhir.chart import ChartView
from cds_service.fhir.payload import MALFORMED
from cds_service.fhir.resources.conditions import conditions
from cds_service.plan.graph import Graph
from cds_service.terminology.survey import sets_by_kind


class Diagnoses:
    def __init__(self, graphs: Sequence[Graph]) -> None:
        self._tests = [(graph.plan.id, test) for graph in graphs for test in _tests(graph)]
        self._plans_of = lru_cache(maxsize=65536)(self._plans)

    def first_coded(self, view: ChartView) -> dict[str, date]:
        """By plan, in the whole record: also after the view's own moment."""
        whole = ChartView(view.chart, datetime(9000, 1, 1, tzinfo=view.zone), view.conventions)
        found: dict[str, date] = {}
        for fact in conditions(whole) if self._tests else ():
            for plan in self._plans_of(whole.standard(fact.concept)):
                when = fact.when
                with suppress(*MALFORMED):
                    when = fields.first_when(fact.resource or {}, whole.zone, "recordedDate") or when
                if when:
                    found[plan] = min(when.start.date(), found.get(plan, date.max))
        return found

    def _plans(self, concept: Concept) -> set[str]:
        return {plan for plan, test in self._tests if test(concept)}


def names_a_diagnosis(graph: Graph) -> bool:
    return bool(_tests(graph))


def _tests(graph: Graph) -> list[Callable[[Concept], bool]]:
    problems = [action.problem for action in graph.plan.actions.values() if action.problem]
    return [_test(graph, code_key(each.system, str(each.code))) for each in problems]


def _test(graph: Graph, code: tuple[str, str]) -> Callable[[Concept], bool]:
    """By the plan's narrowest value set of conditions that holds the code, or else by the code alone."""
    holding = [each for each in sets_by_kind([graph])["condition"] if each.match(Concept((code,), ())) is Match.YES]
    if not holding:
        return lambda concept: code in concept.codes
    narrowest = min(holding, key=lambda each: (sum(map(len, each.codes.values())), each.id))
    return lambda concept: narrowest.match(concept) is Match.YES
