"""The connection, and what it means for the database to be down."""

import logging
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager, nullcontext
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, Literal, TypeVar

from sqlalchemy import Connection, Table, delete, func, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DatabaseError, DataError, IntegrityError, InterfaceError, TimeoutError

from cds_service.errors import UnreachableError
from cds_service.store.engines import checked_url, create_private, engine_for
from cds_service.store.migrations import is_current, upgrade
from cds_service.store.tables import tokens

log = logging.getLogger(__name__)
T = TypeVar("T")
Row = Mapping[Any, Any]

_REST_SECONDS = 2  # after a failure, so that each call does not wait for a dead server in turn
_PATIENCE_SECONDS = 3
_GONE = "its file is gone. Put it back, run `cds restore`, or begin a new store with `cds rollout set`"

Create = Literal["never", "once", "always"]  # whether a SQLite file that is not there is made


class DatabaseDownError(UnreachableError):
    """Its message holds no patient data."""


def now() -> datetime:
    """When things happen to the store. It has nothing to do with a check's `as_of`."""
    return datetime.now(UTC)


class Database:
    """Connects, and migrates the schema, when it is first used."""

    def __init__(self, url: str, create: Create = "once") -> None:
        self.url = checked_url(url)
        self.file = Path(str(self.url.database)).absolute() if self.is_sqlite else None
        self._engine, self._create = engine_for(self.url), create
        self._opened: tuple[int, int] | None = None
        self._failure: tuple[float, str] | None = None
        self._opening = threading.Lock()
        # SQLite has one writer, and its own wait for the turn is a sleep that starves some.
        self._turn = threading.RLock() if self.is_sqlite else nullcontext()

    @property
    def is_sqlite(self) -> bool:
        return self.url.get_backend_name() == "sqlite"

    @property
    def name(self) -> str:
        """Without its password."""
        return str(self.file or self.url.set(query={}).render_as_string())

    @property
    def is_missing(self) -> bool:
        return self.file is not None and not self.file.exists()

    @property
    def failure(self) -> str | None:
        """Why it is down, from a failure until the next write that succeeds."""
        return failure[1] if (failure := self._failure) else None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._watched(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """For reading all tables as they were at one moment, while others go on writing."""
        with self.reading() as connection:
            connection.exec_driver_sql("BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, which is on disk when the block ends."""
        failure = self._failure
        with self._watched():
            opened = self._opened
            with self._turn, self._transaction() as connection:
                yield connection
            if self._identity() != opened:
                raise OSError("its file was replaced")
        if failure:
            log.warning("The database is back")
            self._failure = None

    def with_timeout(self, work: Callable[[], T]) -> T:
        """For work that a clinician waits on. It is not tried while the database is known to be down, and is given up
        on if the database hangs, though it may then still be done."""
        if failure := self._failure:
            raise DatabaseDownError(failure[1])
        return self._bounded(work)

    def _bounded(self, work: Callable[[], T]) -> T:
        done: Future[T] = Future()

        def attempt() -> None:
            try:
                done.set_result(work())
            except Exception as error:
                done.set_exception(error)

        threading.Thread(target=attempt, name="database", daemon=True).start()
        if not wait([done], _PATIENCE_SECONDS).done:
            raise self._down("it does not answer in time")
        return done.result()

    def is_up(self) -> bool:
        """Tries a write, which a full, locked or read-only database refuses. Success ends an outage."""

        def probe() -> None:
            with self.writing() as connection:
                connection.execute(delete(tokens).where(tokens.c.expires < now() - timedelta(hours=1)))

        try:
            self._bounded(probe)
        except DatabaseDownError:
            return False
        return True

    def erase_deleted(self) -> None:
        """SQLite's write-ahead log holds deleted rows until it is emptied."""
        if self.is_sqlite:
            with self.reading() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        with self._engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def _watched(self) -> Iterator[None]:
        if (failure := self._failure) and time.monotonic() < failure[0]:
            raise DatabaseDownError(failure[1])
        try:
            self._open()
            yield
        except (IntegrityError, DataError):
            raise
        except (DatabaseError, InterfaceError, TimeoutError, OSError) as error:
            reason = str(getattr(error, "orig", error)).strip().partition("\n")[0]  # later lines may quote a row
            raise self._down(reason) from None

    def _down(self, reason: str) -> DatabaseDownError:
        message = f"the database {self.name} cannot be used: {reason}"
        if self._failure is None:
            log.error("%s", message)
        self._failure = (time.monotonic() + _REST_SECONDS, message)
        return DatabaseDownError(message)

    def _open(self) -> None:
        """Again if another file has taken the place of the one that was opened, as when a backup is restored."""
        with self._opening:
            if self.file and not self.file.exists():
                if self._create == "never" or (self._create == "once" and self._opened):
                    raise OSError(_GONE)
                create_private(self.file)
            if (identity := self._identity()) != self._opened:
                self._engine.dispose()
                with self._engine.connect() as connection:
                    current = is_current(connection)
                if not current:
                    with self._transaction() as connection:
                        upgrade(connection)
                self._opened = identity

    def _identity(self) -> tuple[int, int]:
        """SQLite goes on writing to a file that has been deleted, and reports no error."""
        try:
            return ((found := self.file.stat()).st_dev, found.st_ino) if self.file else (0, 0)
        except FileNotFoundError:
            raise OSError(_GONE) from None


def insert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that can say what to do on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def serialize(connection: Connection, name: str) -> None:
    """Transactions that give the same name run one after the other. In SQLite, all do."""
    if connection.dialect.name != "sqlite":
        connection.execute(select(func.pg_advisory_xact_lock(func.hashtext(f"cds-service {name}"))))


def add(connection: Connection, table: Table, rows: Sequence[Row]) -> None:
    """Rows that are there already are left as they are, so anything can be tried again."""
    if rows:
        connection.execute(insert(connection, table).on_conflict_do_nothing(), [dict(row) for row in rows])


def put(connection: Connection, table: Table, rows: Sequence[Row], *only: str) -> None:
    """Rows that are there already take the new values: all of them, or only these."""
    if rows:
        statement, key = insert(connection, table), list(table.primary_key)
        names = only or [column.name for column in table.columns if not column.primary_key]
        changed = {name: statement.excluded[name] for name in names}
        in_order = sorted(map(dict, rows), key=lambda row: [row[each.name] for each in key])  # or two could deadlock
        connection.execute(statement.on_conflict_do_update(index_elements=key, set_=changed), in_order)
