"""Deletes expired data, and purges a patient."""

import logging
from collections import Counter
from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, func, insert, select

from cds_service.store import tables
from cds_service.store.database import Database, now
from cds_service.store.serialization import content_hash, sanitize_key

log = logging.getLogger(__name__)

_OF_PATIENTS = (tables.calls, tables.facts, tables.readings, tables.repeats, tables.views)  # the rest go with a call
_BATCH = 200  # calls that are waiting to be stored get their turn between batches


def expire(database: Database, days: float) -> None:
    limit, gone = now() - timedelta(days=days), Counter[str]()
    for table in (tables.calls, tables.facts):
        old = (table.c.at < limit) & table.c.patient.is_not(None)
        while True:
            with database.writing() as connection:
                batch = select(table.c.id).where(old).limit(_BATCH)
                count = connection.execute(delete(table).where(old, table.c.id.in_(batch))).rowcount
            gone[table.name] += count
            if count < _BATCH:
                break
    with database.writing() as connection:
        for table in (tables.readings, tables.repeats, tables.views):
            gone[table.name] = connection.execute(delete(table).where(table.c.at < limit)).rowcount
    if gone.total():
        counts = ", ".join(f"{count} {name}" for name, count in (+gone).items())
        log.warning(
            "Purged under `retention-days: %g`: %s, from before %s", days, counts, f"{limit:%Y-%m-%d %H:%M} UTC"
        )
    database.erase_deleted()


def purge(database: Database, patient: str, who: str) -> int:
    """Returns how many calls went."""
    with database.writing() as connection:
        gone = [connection.execute(delete(each).where(each.c.patient == patient)).rowcount for each in _OF_PATIENTS]
        connection.execute(insert(tables.purges).values(at=now(), patient=content_hash(patient), who=sanitize_key(who)))
    database.erase_deleted()
    return gone[0]


def purges_made(database: Database) -> set[tuple[datetime, str]]:
    """When each was made, and by whom. Not their ids, which a restored store gives out again."""
    with database.reading() as connection:
        return {(row.at, row.who) for row in connection.execute(select(tables.purges.c.at, tables.purges.c.who))}


def purged_since(connection: Connection, patient: str, moment: datetime) -> bool:
    """What was under way during a purge must not bring the patient back."""
    purges = tables.purges
    return bool(
        connection.scalar(select(func.count()).where(purges.c.patient == content_hash(patient), purges.c.at >= moment))
    )
