"""The database, and a local file that takes its writes while it is down."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from cds_service.app.hook_call import Where
from cds_service.app.site import Site
from cds_service.store import tables
from cds_service.store.audit import history
from cds_service.store.calls import CallRecord, read_call, write_call, write_feedback
from cds_service.store.database import Database, DatabaseDownError, Row, add
from cds_service.store.last_known import LastKnown
from cds_service.store.location import database_of, standby_of
from cds_service.store.retention import purge, purged_since

log = logging.getLogger(__name__)


class Store(NamedTuple):
    database: Database
    standby: Database
    last_known: LastKnown

    @classmethod
    def of(cls, site: Site, create: bool | None = None, serving: bool = False) -> "Store":
        """By default a missing database is made, unless one with modes has been there: it may yet be restored."""
        last_known, standby = LastKnown(site), standby_of(site, "always" if serving else "never")
        if create is None:
            create = not (last_known.modes().changes or _has_changes(standby))
        database = database_of(site, "once" if create else "never")
        if serving:
            last_known.refuse_lost_settings(not database.is_missing)
        last_known.refuse_another_store(serving)
        return cls(database, standby, last_known)

    @property
    def databases(self) -> list[Database]:
        """Only a service makes a standby."""
        return [self.database] if self.standby.is_missing else [self.database, self.standby]

    def save(self, stored: CallRecord, also: Callable[[Connection], None]) -> tuple[Where, bool]:
        """And whether it was a retry. `also` is done in the same transaction, and only in the database itself."""

        def write() -> bool:
            with self.database.writing() as connection:
                is_retry = write_call(connection, stored)
                also(connection)
            return is_retry

        with suppress(DatabaseDownError):
            return "database", self.database.with_timeout(write)
        with suppress(DatabaseDownError), self.standby.writing() as connection:
            return "standby", write_call(connection, stored)
        log.error("A call's decisions could be kept neither in the database nor in the state folder")
        return "lost", False

    def save_feedback(self, said: Sequence[Row]) -> list[Row]:
        """Returns what was said of unknown cards. Cards move from the standby to the database, so it is asked first."""
        with suppress(DatabaseDownError), self.standby.writing() as connection:
            said = write_feedback(connection, said)

        def write() -> list[Row]:
            with self.database.writing() as connection:
                return write_feedback(connection, said)

        return self.database.with_timeout(write) if said else []

    def purge(self, patient: str, who: str) -> int:
        """Returns how many calls went. Another machine's standby drops its own when it catches up."""
        return sum(purge(each, patient, who) for each in self.databases)

    def catch_up(self) -> None:
        """Moves the standby's calls to the database, one at a time. Either may fail at any point."""
        with self.standby.reading() as local:
            waiting = local.scalars(select(tables.calls.c.id).order_by(tables.calls.c.at)).all()
            versions = local.execute(select(tables.versions)).mappings().all() if waiting else ()
        if not waiting:
            return
        with self.database.writing() as connection:
            add(connection, tables.versions, versions)
        for call in waiting:
            self._move(call)
        with self.standby.writing() as local:
            used = [tables.facts.c.id.not_in(select(tables.calls.c[name])) for name in ("chart", "readings", "habits")]
            local.execute(delete(tables.facts).where(*used))
        self.standby.erase_deleted()

    def _move(self, call: str) -> None:
        with self.standby.writing() as local:
            if (stored := read_call(local, call)) is None:
                return  # another worker has
            said = local.execute(select(tables.feedback).where(tables.feedback.c.call == call)).mappings().all()

            def write() -> None:
                with self.database.writing() as connection:
                    if not purged_since(connection, stored.call["patient"], stored.call["at"]):
                        write_call(connection, stored)
                        write_feedback(connection, said)

            self.database.with_timeout(write)
            local.execute(delete(tables.calls).where(tables.calls.c.id == call))

    def close(self) -> None:
        self.database.close()
        self.standby.close()


def _has_changes(standby: Database) -> bool:
    """A standby of format 1 holds the last known modes."""
    if not standby.is_missing:
        with suppress(DatabaseDownError), standby.reading() as local:
            return bool(history(local))
    return False
