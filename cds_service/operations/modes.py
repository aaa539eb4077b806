"""Each plan's mode, in the database and outside it. Losing data never makes a plan more live."""

import threading
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import get_args

from sqlalchemy import Connection, func, select

from cds_service.app.plan_evaluator import PlanVersion
from cds_service.app.settings import OTHER_SERVICES, Mode, Settings
from cds_service.operations.versions import to_row
from cds_service.store.audit import add_change, history
from cds_service.store.database import DatabaseDownError, Row, add, now, serialize
from cds_service.store.last_known import NEVER, Change, Modes, Stop
from cds_service.store.standby import Store
from cds_service.store.tables import changes, versions

MODES: tuple[Mode, ...] = get_args(Mode)  # the least live first
_UPGRADE = "an upgrade"
_SIZES = select(func.count(changes.c.id), func.max(changes.c.at), select(func.count(versions.c.id)).scalar_subquery())


def least_live(*modes: Mode) -> Mode:
    return min(modes, key=MODES.index)


class DefaultModes:
    """For plans that were never switched. A default that the site once stated holds until it states another."""

    def __init__(self, settings: Settings, before: Mapping[str, Mode]) -> None:
        stated = {f"{name}-mode": getattr(settings, f"{name}_mode") for name in ("default", *OTHER_SERVICES.values())}
        self._lost = {name: mode for name, mode in before.items() if mode != "live" and not stated.get(name)}
        self.by_setting = self._lost | {name: mode for name, mode in stated.items() if mode}

    def of(self, plan: str) -> Mode:
        own = self.by_setting.get(f"{OTHER_SERVICES[plan]}-mode") if plan in OTHER_SERVICES else None
        return own or self.by_setting.get("default-mode", "live")

    def problems(self) -> dict[str, str]:
        return {
            name: f"it was {mode} when the service last ran, and is not set now. It stays so until you set it again"
            for name, mode in self._lost.items()
        }


def mode_of(plan: str, known: Modes, stops: Sequence[Stop], default: Mode) -> Mode:
    change = known.changes.get(plan, Change())
    mode = change.mode or default
    if plan in OTHER_SERVICES:  # `cds rollout` can lower what its setting says, and never raise it
        mode = least_live(mode, default)
    if change.lost or plan not in known.plans:
        mode = least_live(mode, "silent")
    return least_live(mode, *(stop.mode for stop in stops if plan in waiting(stop, known.changes)))


def waiting(stop: Stop, changes: Mapping[str, Change]) -> list[str]:
    """The plans for which the database has neither this stop nor a later choice of mode."""
    return [plan for plan in stop.plans if changes.get(plan, Change()).mode_set < stop.at]


def last_changes(history: Iterable[Row], before: Mapping[str, Change]) -> dict[str, Change]:
    """From the database's whole history, and what it was known to hold. A change that it has lost stays, marked so,
    until it is back or the plan's mode is set again."""
    changes, held = dict[str, Change](), set()
    for row in history:
        mode_set = row["at"] if row["action"] in MODES else changes.get(row["plan"], Change()).mode_set
        changes[row["plan"]] = Change(at=row["at"], mode=row["mode"], pins=row["pins"], mode_set=mode_set)
        held.add((row["plan"], row["at"]))
    for plan, change in before.items():
        if (plan, change.at) not in held and (changes[plan].mode_set if plan in changes else NEVER) < change.at:
            changes[plan] = change.model_copy(update={"lost": True})
    return changes


class ModeSync:
    def __init__(self, store: Store, installed: Mapping[str, PlanVersion], silent_when_new: Collection[str]) -> None:
        self._store, self._silent_when_new = store, silent_when_new
        self._rows = {each.id: to_row(each) for each in installed.values()}
        self._seen: object = None
        self._running = threading.Lock()

    def run(self) -> None:
        """Raises DatabaseDownError. When nothing has changed, it costs one query."""
        if self._marks() == self._seen:
            return
        with self._running:
            while (marks := self._marks()) != self._seen:  # its own writes change them too
                stops = self._store.last_known.stops()
                if not self._read() or stops:  # it reads first, since a locked database can often still be read
                    self._register()
                    self._deliver(stops)
                    self._read()
                for stop in stops:
                    self._store.last_known.drop_stop(stop)
                self._seen = marks

    def fill_standby(self, pinned: Sequence[Row] = ()) -> None:
        """So that pinned plans run, and the standby's calls can be replayed, while the database is down."""
        with suppress(DatabaseDownError), self._store.standby.writing() as local:
            add(local, versions, [*pinned, *self._rows.values()])

    @contextmanager
    def changing(self) -> Iterator[tuple[Connection, dict[str, Change]]]:
        """A transaction, and each plan's last change in the database. No two changes build on the same one."""
        with self._store.database.writing() as connection:
            serialize(connection, "changes")
            yield connection, last_changes(history(connection), {})

    def _marks(self) -> object:
        """What differs whenever there is something to do."""
        last_known = self._store.last_known
        known = last_known.modes().changes, last_known.stops(), self._store.standby.is_missing
        with self._store.database.reading() as connection:
            return known, connection.execute(_SIZES).one()

    def _read(self) -> bool:
        """Returns whether the database has every installed version."""
        before, at = self._store.last_known.modes(), now()  # before the database is read, or it could seem to lack one
        with self._store.database.snapshot() as connection:
            last = last_changes(history(connection), before.changes)
            stored = {row.id: row.plan for row in connection.execute(select(versions.c.id, versions.c.plan))}
            pins = versions.c.id.in_([each.pins[-1] for each in last.values() if each.pins])
            pinned = connection.execute(select(versions).where(pins)).mappings().all()
        if not self._store.standby.is_missing:  # only a service makes one
            self.fill_standby(pinned)
        plans = sorted({*stored.values(), *OTHER_SERVICES})
        if (plans, last) != (before.plans, before.changes):
            self._store.last_known.save(Modes(at=at, plans=plans, changes=last))
        return self._rows.keys() <= stored.keys()

    def _register(self) -> None:
        with self.changing() as (connection, last):
            seen = set(connection.scalars(select(versions.c.plan).distinct()))
            for plan in sorted(set(self._silent_when_new) - seen - last.keys()) if seen else ():
                add_change(connection, plan, _UPGRADE, "silent", "silent", [])
            add(connection, versions, [*self._rows.values()])

    def _deliver(self, stops: Sequence[Stop]) -> None:
        for stop in stops:
            with self.changing() as (connection, last):
                for plan in waiting(stop, last):
                    add_change(connection, plan, stop.who, stop.mode, stop.mode, last.get(plan, Change()).pins, stop.at)
