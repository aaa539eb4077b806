"""Stage 3: checks one patient's records with `DecisionService`, and makes result rows."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, date, datetime

from dateutil.relativedelta import relativedelta

from cds_service.app.decision_service import DecisionService
from cds_service.app.hook_call import AsOf
from cds_service.cards.card import summary, urgency
from cds_service.core.evidence import gather
from cds_service.core.time import When
from cds_service.core.values import date_of
from cds_service.engine.populations import populations
from cds_service.engine.result import PlanResult
from cds_service.errors import InputError
from cds_service.fhir.assemble import charts, name_of
from cds_service.fhir.chart import Chart, ChartView, RequestContext
from cds_service.fhir.payload import Payload
from cds_service.language.operators import timing
from cds_service.plan.graph import Graph
from cds_service.population.first_diagnosis import Diagnoses
from cds_service.population.row import ERROR, Missing, RecordProblem, Row
from cds_service.terminology.survey import surveyor

Found = tuple[list[Row], list[RecordProblem]]


class PatientChecker:
    def __init__(
        self, service: DecisionService, graphs: Sequence[Graph], moments: Mapping[str, AsOf], period: When | None = None
    ) -> None:
        self._service, self._graphs, self._moments = service, graphs, moments
        self._request = RequestContext(period=period)
        self._diagnoses, self._survey = Diagnoses(graphs), surveyor(graphs)

    def examine(self, payload: Payload) -> Iterator[Found]:
        """For each patient in the payload. Whatever breaks, each has a row for every plan and date."""
        try:
            found, _ = charts([payload])
        except Exception as error:
            people = {name_of(each) for each in payload.entries if each.resource["resourceType"] == "Patient"}
            yield from (self._broken(patient, error) for patient in sorted(people))
            return
        for chart in found:
            try:
                yield self._chart(chart)
            except Exception as error:
                yield self._broken(chart.patient, error)

    def _chart(self, chart: Chart) -> Found:
        views = {asked: self._service.view(chart, moment, self._request) for asked, moment in self._moments.items()}
        last = max(views.values(), key=lambda view: view.as_of)
        recorded = self._diagnoses.first_coded(last)
        rows = [row for asked, view in views.items() for row in self._rows(view, asked, self._graphs, recorded)]
        unusable = sorted({each for view in views.values() for each in view.unusable})
        problems = [RecordProblem(chart.patient, "engine", row.summary) for row in rows if row.outcome == ERROR]
        problems += [RecordProblem(chart.patient, "record", each.reason, each.reference) for each in unusable]
        return rows, list(dict.fromkeys([*problems, *self._unmapped(last)]))

    def _rows(self, view: ChartView, asked: str, graphs: Sequence[Graph], recorded: Mapping[str, date]) -> list[Row]:
        try:
            results = self._service.results(view, graphs)
        except Exception as error:
            if len(graphs) > 1:  # one plan that breaks must not take the others with it
                return [row for graph in graphs for row in self._rows(view, asked, [graph], recorded)]
            return [_error(view.chart.patient, view.as_of, asked, graphs[0], error)]
        born = view.subject.born
        age = relativedelta(view.as_of.date(), born.start.date()).years if born and not view.is_later(born) else None
        return [_row(view, asked, age, result, recorded.get(result.graph.plan.id)) for result in results]

    def _unmapped(self, view: ChartView) -> Iterator[RecordProblem]:
        for each in self._survey(view):
            local = each.local
            what = f"{local.system}|{local.text} {each.name}".strip() if local.by == "code" else local.text
            yield RecordProblem(view.chart.patient, "unit" if each.kind == "unit" else "code", what)

    def _broken(self, patient: str, error: Exception) -> Found:
        rows = [
            _error(patient, moment if isinstance(moment, datetime) else datetime.now(UTC), asked, graph, error)
            for asked, moment in self._moments.items()
            for graph in self._graphs
        ]
        return rows, [RecordProblem(patient, "engine", rows[0].summary)]


def _row(view: ChartView, asked: str, age: int | None, result: PlanResult, recorded: date | None) -> Row:
    plan, decision, fired_rules = result.graph.plan, result.decision, result.fired_rules
    evidence = gather([*(each.evidence for each in fired_rules), decision.evidence])
    measured = date_of(timing.period(view.subject)) if plan.measure else None
    return Row(
        patient=view.chart.patient,
        as_of=view.as_of,
        plan=plan.id,
        version=plan.version,
        outcome=decision.outcome.value,
        state=decision.state.value if decision.state else None,
        fired=bool(fired_rules),
        summary="; ".join(summary(each) or plan.title for each in fired_rules),
        next_step=gather([suggestion.action.label for suggestion in each.suggestions] for each in fired_rules),
        age=age,
        sex=view.subject.sex,
        evidence=gather([[each.reference for each in evidence if not each.search]]),
        missing=gather([[Missing(gap.cause.value, str(gap.what)) for gap in (*decision.missing, *result.failures)]]),
        recorded=recorded,
        asked=asked,
        populations=populations(result),
        period=(measured.start.date(), measured.end.date()) if measured else (),
        urgency=urgency(result),
    )


def _error(patient: str, as_of: datetime, asked: str, graph: Graph, error: Exception) -> Row:
    """Only our own messages are passed on: another could quote a restricted record."""
    why = str(error) if isinstance(error, InputError) else f"the engine failed with {type(error).__name__}"
    return Row(patient, as_of, graph.plan.id, graph.plan.version, ERROR, summary=why, asked=asked)
