"""The audit trail: changes to the plans' modes and pins, and who viewed which patient's page."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection, insert, select

from cds_service.app.settings import Mode
from cds_service.store.database import Database, Row, now
from cds_service.store.serialization import sanitize_key
from cds_service.store.tables import changes, views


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


def log_view(database: Database, call: Row, page: str, who: str | None, address: str | None) -> None:
    """Without `who`, all that is known of the viewer is that they hold the link of this call."""
    who = who or (f"link issued to {call['user']}" if call["user"] else "link")
    seen = {"patient": call["patient"], "call": call["id"], "page": page, "who": sanitize_key(who)}
    with database.writing() as connection:
        connection.execute(insert(views).values(at=now(), address=address and sanitize_key(address), **seen))
