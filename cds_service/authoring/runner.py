"""Runs one plan, or one term of it, on test patients."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from cds_service.app.decision_service import DecisionService
from cds_service.authoring import sentences
from cds_service.authoring.bundles import bundle_of
from cds_service.authoring.examples import view_of
from cds_service.authoring.patient_spec import PatientSpec
from cds_service.engine.result import PlanResult
from cds_service.engine.run import run
from cds_service.engine.values import NodeValues
from cds_service.fhir.chart import ChartView
from cds_service.fhir.payload import Json
from cds_service.language.terms import Term
from cds_service.plan.graph import Graph
from cds_service.reader.types import Job, Reading, Unread


class CrashError(Exception):
    """The engine raised an exception on this patient."""

    def __init__(self, spec: PatientSpec) -> None:
        self.spec = spec


class PlanRunner:
    def __init__(self, service: DecisionService, graph: Graph) -> None:
        self.service, self.graph = service, graph
        self._readings: dict[Job, Reading | Unread] = {}
        self._written = {text for example in graph.plan.examples for text in example.given.notes.values()}
        self._values = lru_cache(maxsize=512)(lambda spec: NodeValues(self._view(spec), self._readings))

    def result(self, spec: PatientSpec) -> PlanResult:
        try:
            return self._run(self._values(spec).view)
        except Exception as error:
            raise CrashError(spec) from error

    def result_of(self, bundle: Json) -> PlanResult:
        return self._run(view_of(self.service, self.graph, bundle))

    def value(self, spec: PatientSpec, term: Term) -> Any:
        try:
            values = self._values(spec)
            while True:
                value = values.term(self.graph, term)
                if not (lacking := [job for jobs in values.lacking.values() for job in jobs]):
                    return value
                self._read(lacking)
                values.forget()
        except Exception as error:
            raise CrashError(spec) from error

    def _view(self, spec: PatientSpec) -> ChartView:
        return view_of(self.service, self.graph, bundle_of(self.graph.plan, spec))

    def _run(self, view: ChartView) -> PlanResult:
        while (done := run([self.graph], view, self._readings)).lacking:
            self._read(done.lacking)
        return done.results[0]

    def _read(self, jobs: Iterable[Job]) -> None:
        """The model reads what the plan's author wrote. Generated sentences come with their readings."""
        for_the_model = []
        for question, text in jobs:
            if text not in self._written and (sentence := sentences.parse(text)):
                self._readings[question, text] = sentence.reading(question)
            else:
                for_the_model.append((question, text))
        if for_the_model:
            self._readings.update(self.service.notes.read(for_the_model))
