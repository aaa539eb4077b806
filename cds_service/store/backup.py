"""Copies a whole store to one SQLite file, and back. That file is itself a store, whichever database it came from."""

import sqlite3
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain
from pathlib import Path

from sqlalchemy import Connection, Table, func, select

from cds_service.errors import InputError, writing_to
from cds_service.store import tables
from cds_service.store.database import Database, Row, add
from cds_service.store.engines import sqlite_url
from cds_service.store.standby import Store

_ROWS = 100  # in memory at once; each may be a chart
_OF_CALLS = (tables.facts, tables.calls, tables.decisions, tables.cards, tables.feedback)
_NUMBERED = (tables.changes, tables.views, tables.purges)  # the database gives their ids, and must do so again

Batch = tuple[Table, Sequence[Row]]


def back_up(store: Store, file: Path) -> int:
    """As the store was at one moment, with the calls that wait in the standby. Returns how many calls it holds."""
    if file.exists():
        raise InputError(f"{file} exists. Give the backup a new name")
    batches = _batches(store.database, tables.schema.sorted_tables)
    if not store.standby.is_missing:  # its calls first, since they move from there to the database
        batches = chain(_batches(store.standby, _OF_CALLS), batches, _batches(store.standby, [tables.versions]))
    with writing_to(file):
        file.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".backup-", dir=file.parent) as folder:
            draft = Path(folder) / file.name
            with closing(Database(sqlite_url(draft))) as copy, copy.writing() as connection:
                count = _write(connection, batches)
            draft.rename(file)
    return count


def check_backup(file: Path) -> None:
    try:
        with closing(sqlite3.connect(f"{file.absolute().as_uri()}?immutable=1", uri=True)) as backup:
            backup.execute("SELECT * FROM alembic_version, calls LIMIT 0")
    except sqlite3.Error as error:
        raise InputError(f"{file} is not a backup that `cds backup` wrote: {error}") from None


def restore(file: Path, database: Database) -> int:
    """All of it or nothing. Returns how many calls the database then holds."""
    with closing(Database(sqlite_url(file), "never")) as backup, database.writing() as connection:
        if used := [table.name for table in _NUMBERED if connection.scalar(select(func.count()).select_from(table))]:
            raise InputError(
                f"the store {database.name} has {' and '.join(used)} of its own. Stop the service, and move that "
                "store away or name an empty database"
            )
        return _write(connection, _batches(backup, tables.schema.sorted_tables))


def _batches(database: Database, wanted: Iterable[Table]) -> Iterator[Batch]:
    with database.snapshot() as connection:
        for table in wanted:
            query = select(table)
            if table in _NUMBERED:
                query = select(*(each for each in table.c if each.name != "id")).order_by(table.c.id)
            rows = connection.execute(query, execution_options={"yield_per": _ROWS})
            yield from ((table, some) for some in rows.mappings().partitions(_ROWS))


def _write(connection: Connection, batches: Iterable[Batch]) -> int:
    for table, rows in batches:
        add(connection, table, rows)
    return connection.execute(select(func.count()).select_from(tables.calls)).scalar_one()
