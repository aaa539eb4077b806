"""The history of the plans' modes and pins."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection, insert, select

from cds_service.app.settings import Mode
from cds_service.store.database import Row, now
from cds_service.store.serialization import sanitize_key
from cds_service.store.tables import changes


def history(connection: Connection) -> Sequence[Row]:
    return connection.execute(select(changes).order_by(changes.c.id)).mappings().all()


def add_change(
    connection: Connection,
    plan: str,
    who: str,
    action: str,
    mode: Mode | None,
    pins: Sequence[str],
    at: datetime | None = None,
) -> None:
    row = {
        "at": at or now(),
        "plan": plan,
        "who": sanitize_key(who),
        "action": action,
        "mode": mode,
        "pins": list(pins),
    }
    connection.execute(insert(changes).values(row))
