"""A kept call, decided again from its stored chart, readings and plan versions. No model or server is asked."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from sqlalchemy import select

from cds_service.app.decision_service import ReadNotes
from cds_service.app.report import Report
from cds_service.cards.card import make_cards
from cds_service.differential.cards import DIFFERENTIAL
from cds_service.fhir.chart import ChartView
from cds_service.operations import snapshots
from cds_service.operations.passes import Role, Run, run_all
from cds_service.operations.versions import PlanVersion, from_row
from cds_service.store import tables
from cds_service.store.calls import CallRecord, read_call
from cds_service.store.database import Database, Row
from cds_service.store.serialization import sanitize_key, unpack
from cds_service.terminology.local_mappings import with_local_mappings


@dataclass(frozen=True)
class Replay:
    stored: CallRecord
    view: ChartView
    runs: Sequence[Run]

    @property
    def call(self) -> Row:
        return self.stored.call

    @property
    def report(self) -> Report:
        """Of the live and the silent plans, with every card that they make, whether or not it was sent."""
        return self._report("live", "silent")

    @property
    def candidates(self) -> Report:
        return self._report("candidate")

    @property
    def versions(self) -> Mapping[str, PlanVersion]:
        return {run.version.plan: run.version for run in self.runs if run.role != "candidate"}

    @property
    def changed(self) -> list[str]:
        """The plans that this release decides otherwise than is recorded."""
        recorded = {(row["plan"], row["role"]): row for row in self.stored.decisions}
        again = [run.to_row() for run in self.runs]
        differing = [row for row in again if any(recorded[row["plan"], row["role"]][key] != row[key] for key in row)]
        return sorted({row["plan"] for row in differing})

    def plans_of(self, card: str) -> list[str] | None:
        """None for a card that was not sent in this call."""
        rows = [row for row in self.stored.cards if row["id"] == card]
        return [row["plan"] for row in rows if row["plan"]] if rows else None

    def _report(self, *roles: Role) -> Report:
        results = [run.result for run in self.runs if run.role in roles and run.result]
        return Report(self.view, results, make_cards(results))


def replay(database: Database, call: str, restricted: Iterable[str] = ()) -> Replay | None:
    """`restricted` are the labels that the site keeps from being quoted today."""
    with database.reading() as connection:
        if (stored := read_call(connection, sanitize_key(call))) is None or len(stored.facts) < 3:
            return None
        used = tables.versions.c.id.in_([row["version"] for row in stored.decisions])
        rows = connection.execute(select(tables.versions).where(used)).mappings().all()
    facts = {row["id"]: unpack(row["content"]) for row in stored.facts}
    chart, readings, conventions = (facts[stored.call[name]] for name in ("chart", "readings", "habits"))
    zone, conventions = snapshots.load_conventions(conventions, restricted)
    versions = {row["id"]: from_row(row) for row in rows}
    if conventions.translate:
        versions = {name: replace(each, graph=with_local_mappings(each.graph)) for name, each in versions.items()}
    request = snapshots.load_request(stored.call["occasion"])
    view = ChartView(snapshots.load_chart(chart), stored.call["as_of"].astimezone(zone), conventions, request)

    def reader(role: Role, version: PlanVersion) -> ReadNotes:
        return snapshots.load_reader(version.model or "", readings[role])

    of_plans = [row for row in stored.decisions if row["plan"] != DIFFERENTIAL]
    runs, _ = run_all(view, [(row["role"], versions[row["version"]]) for row in of_plans], reader)
    read_by = readings.get(snapshots.READERS, {})
    return Replay(stored, view, [_as_read(run, read_by) for run in runs])


def _as_read(run: Run, read_by: Mapping[str, str]) -> Run:
    """With the reader that read for it in the call, in the place of the one that it was pinned with."""
    model = run.version.model
    return run._replace(version=replace(run.version, model=model and read_by.get(model, model)))
