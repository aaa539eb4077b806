"""From a complaint to the likeliest pathways, and a run through them (AutoClinician's retrieval and its automaton)."""

from collections.abc import Sequence
from typing import NamedTuple

from cds_service.app.decision_service import DecisionService
from cds_service.app.hook_call import AsOf
from cds_service.app.report import Report
from cds_service.cards.card import make_cards
from cds_service.differential.cards import Differential
from cds_service.differential.diagnostician import Diagnostician
from cds_service.differential.dialogue import Dialogue
from cds_service.engine.result import PlanResult
from cds_service.errors import InputError, UnreachableError
from cds_service.fhir.chart import Chart, ChartView
from cds_service.fhir.payload import Json
from cds_service.language.operators.fields import age as age_of
from cds_service.plan.graph import Graph
from cds_service.plan.model import State
from cds_service.reader.sentence_tasks import similarities
from cds_service.reader.types import ReaderError

CANDIDATES = 5
_WEIGHTIEST_FIRST = (State.CONFIRMED, State.CONFLICT, State.PARTIAL, State.START)


class WorkUp(NamedTuple):
    report: Report
    candidates: list[str]
    tried: list[str]
    state: State
    fallback: tuple[Differential, Dialogue] | None  # if no pathway is confirmed

    def to_json(self) -> Json:
        found = self.report.to_json() | {
            "work_up": {"candidates": self.candidates, "tried": self.tried, "state": self.state}
        }
        return found | ({"differential": self.fallback[0].to_json()} if self.fallback else {})


def likeliest_pathways(
    graphs: Sequence[Graph], complaint: str, age: int | None, sex: str | None, model: str | None
) -> list[Graph]:
    """Each pathway is as likely as the closest of its complaints. Age rules pathways out; sex is part of the query."""
    if not complaint.strip():
        raise InputError("--complaint is empty")
    fitting = [graph for graph in graphs if graph.plan.pathway and (age is None or graph.plan.ages.admit(age))]
    texts = [
        (g, text) for g in fitting for text in (g.plan.title, *(g.plan.pathway.complaints if g.plan.pathway else ()))
    ]
    query = f"{complaint.strip()} ({sex})" if sex else complaint
    try:
        scores = similarities(query, [text for _, text in texts], model) if texts else []
    except ReaderError as error:
        raise UnreachableError(str(error)) from None
    ranked = sorted(zip(scores, texts, strict=True), key=lambda pair: -pair[0])
    return list({graph.plan.id: graph for _, (graph, _) in ranked}.values())[:CANDIDATES]


def work_up(service: DecisionService, chart: Chart, graphs: Sequence[Graph], as_of: AsOf, complaint: str) -> WorkUp:
    """Stops at the first pathway that is confirmed. Every one that was tried keeps its advice.

    If none is, the differential is given too.
    """
    view = service.view(chart, as_of)
    years = age_of(view.subject).interval
    candidates = likeliest_pathways(
        graphs, complaint, int(years.high) if years else None, view.subject.sex, service.site.settings.embedding_model
    )
    results: list[PlanResult] = []
    for graph in candidates:
        results += service.results(view, [graph])
        if results[-1].decision.state is State.CONFIRMED:
            break
    states = {each.decision.state for each in results}
    state = next((each for each in _WEIGHTIEST_FIRST if each in states), State.UNRESOLVED)
    names = [graph.plan.id for graph in candidates]
    fallback = None if state is State.CONFIRMED or view.has_died else _fallback(service, view, complaint)
    return WorkUp(Report(view, results, make_cards(results)), names, names[: len(results)], state, fallback)


def _fallback(service: DecisionService, view: ChartView, complaint: str) -> tuple[Differential, Dialogue]:
    diagnostician = Diagnostician(service)
    dialogue = diagnostician.with_story(diagnostician.from_chart(view), complaint)
    return diagnostician.differential(dialogue), dialogue
