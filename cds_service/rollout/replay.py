"""A kept call, decided again from its stored chart, readings and plan versions. No model or server is asked."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from sqlalchemy import select

from cds_service.cards.card import cards
from cds_service.cards.differential import DIFFERENTIAL
from cds_service.chart.chart import View
from cds_service.rollout import snapshots
from cds_service.rollout.passes import Role, Run, run_all
from cds_service.rollout.versions import Version, from_row
from cds_service.service.checking import Read
from cds_service.service.report import Report
from cds_service.store import tables
from cds_service.store.calls import Kept, read_call
from cds_service.store.database import Database, Row
from cds_service.store.packing import tame, unpack
from cds_service.terminology.rulings import heeding


@dataclass(frozen=True)
class Replayed:
    kept: Kept
    view: View
    runs: Sequence[Run]

    @property
    def call(self) -> Row:
        return self.kept.call

    @property
    def report(self) -> Report:
        """Of the live and the silent plans, with every card that they make, whether or not it was sent."""
        return self._report("live", "silent")

    @property
    def candidates(self) -> Report:
        return self._report("candidate")

    @property
    def versions(self) -> Mapping[str, Version]:
        return {run.version.plan: run.version for run in self.runs if run.role != "candidate"}

    @property
    def changed(self) -> list[str]:
        """The plans that this release decides otherwise than is recorded."""
        recorded = {(row["plan"], row["role"]): row for row in self.kept.decisions}
        again = [run.to_row() for run in self.runs]
        differing = [row for row in again if any(recorded[row["plan"], row["role"]][key] != row[key] for key in row)]
        return sorted({row["plan"] for row in differing})

    def plans_of(self, card: str) -> list[str] | None:
        """None for a card that was not sent in this call."""
        rows = [row for row in self.kept.cards if row["id"] == card]
        return [row["plan"] for row in rows if row["plan"]] if rows else None

    def _report(self, *roles: Role) -> Report:
        results = [run.result for run in self.runs if run.role in roles and run.result]
        return Report(self.view, results, cards(results))


def replay(database: Database, call: str, restricted: Iterable[str] = ()) -> Replayed | None:
    """`restricted` are the labels that the site keeps from being quoted today."""
    with database.reading() as connection:
        if (kept := read_call(connection, tame(call))) is None or len(kept.facts) < 3:
            return None
        used = tables.versions.c.id.in_([row["version"] for row in kept.decisions])
        rows = connection.execute(select(tables.versions).where(used)).mappings().all()
    facts = {row["id"]: unpack(row["content"]) for row in kept.facts}
    chart, readings, habits = (facts[kept.call[name]] for name in ("chart", "readings", "habits"))
    zone, habits = snapshots.to_habits(habits, restricted)
    versions = {row["id"]: from_row(row) for row in rows}
    if habits.translate:
        versions = {name: replace(each, graph=heeding(each.graph)) for name, each in versions.items()}
    occasion = snapshots.to_occasion(kept.call["occasion"])
    view = View(snapshots.to_chart(chart), kept.call["as_of"].astimezone(zone), habits, occasion)

    def reader(role: Role, version: Version) -> Read:
        return snapshots.to_reader(version.model or "", readings[role])

    of_plans = [row for row in kept.decisions if row["plan"] != DIFFERENTIAL]
    runs, _ = run_all(view, [(row["role"], versions[row["version"]]) for row in of_plans], reader)
    read_by = readings.get(snapshots.READERS, {})
    return Replayed(kept, view, [_as_read(run, read_by) for run in runs])


def _as_read(run: Run, read_by: Mapping[str, str]) -> Run:
    """With the reader that read for it in the call, in the place of the one that it was pinned with."""
    model = run.version.model
    return run._replace(version=replace(run.version, model=model and read_by.get(model, model)))
