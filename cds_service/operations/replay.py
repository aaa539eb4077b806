"""Decides a stored call again from its chart, readings and plan versions. No model or server is asked."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import get_args

from sqlalchemy import select

from cds_service.app.decision_service import evaluate_safely
from cds_service.app.evaluation import CallScope, Evaluation, Role
from cds_service.app.plan_evaluator import PlanEvaluator, PlanVersion
from cds_service.app.report import Report
from cds_service.app.settings import OTHER_SERVICES
from cds_service.cards.card import make_cards
from cds_service.fhir.chart import ChartView
from cds_service.operations import snapshots
from cds_service.operations.recording import decision_row
from cds_service.operations.versions import from_row
from cds_service.store import tables
from cds_service.store.calls import CallRecord, read_call
from cds_service.store.database import Database, Row
from cds_service.store.serialization import sanitize_key, unpack
from cds_service.terminology.local_mappings import with_local_mappings


@dataclass(frozen=True)
class Replay:
    stored: CallRecord
    view: ChartView
    evaluations: Mapping[Role, Evaluation]
    versions: Mapping[str, PlanVersion]  # of the live and silent plans, each with the model that really read for it

    @property
    def call(self) -> Row:
        return self.stored.call

    @property
    def changed(self) -> list[str]:
        """The plans that this release decides differently from what is stored."""
        stored = {(row["plan"], row["role"]): row for row in self.stored.decisions}
        again = [decision_row(role, each) for role, found in self.evaluations.items() for each in found.decisions]
        differing = [row for row in again if any(stored[row["plan"], row["role"]][key] != row[key] for key in row)]
        return sorted({row["plan"] for row in differing})

    def report(self, candidates: bool = False) -> Report:
        """Of the live and silent plans, or of the candidates, with every card whether or not it was sent."""
        wanted = [each for role, each in self.evaluations.items() if (role == "candidate") == candidates]
        results = sorted((result for each in wanted for result in each.results), key=lambda each: each.graph.plan.id)
        return Report(self.view, results, make_cards(results))

    def plans_of(self, card: str) -> list[str]:
        return [row["plan"] for row in self.stored.cards if row["id"] == card and row["plan"]]


def replay(database: Database, call: str, restricted: Iterable[str] = ()) -> Replay | None:
    """`restricted` are the security labels that the site keeps from being quoted today."""
    with database.reading() as connection:
        if (stored := read_call(connection, sanitize_key(call))) is None or len(stored.facts) < 3:
            return None
        used = tables.versions.c.id.in_([row["version"] for row in stored.decisions])
        versions = {
            row["id"]: from_row(row) for row in connection.execute(select(tables.versions).where(used)).mappings().all()
        }
    facts = {row["id"]: unpack(row["content"]) for row in stored.facts}
    chart, readings, conventions = (facts[stored.call[name]] for name in ("chart", "readings", "habits"))
    zone, conventions = snapshots.load_conventions(conventions, restricted)
    if conventions.translate:
        versions = {name: replace(each, graph=with_local_mappings(each.graph)) for name, each in versions.items()}
    request = snapshots.load_request(stored.call["occasion"])
    view = ChartView(snapshots.load_chart(chart), stored.call["as_of"].astimezone(zone), conventions, request)
    rows = sorted((row for row in stored.decisions if row["plan"] not in OTHER_SERVICES), key=lambda row: row["plan"])

    def evaluate(role: Role) -> Evaluation:
        plans = [versions[row["version"]] for row in rows if row["role"] == role]
        evaluator = PlanEvaluator(plans, lambda version: snapshots.StoredReader(version.model or "", readings[role]))
        return evaluate_safely(evaluator, view, CallScope(shows_cards=False))

    served, read_by = (
        [versions[e["version"]] for e in rows if e["role"] != "candidate"],
        readings.get(snapshots.READERS, {}),
    )
    as_read = {each.plan: replace(each, model=read_by.get(each.model, each.model)) for each in served}
    return Replay(stored, view, {role: evaluate(role) for role in get_args(Role)}, as_read)
