"""The log of who looked at which patient's page."""

from sqlalchemy import insert

from cds_service.store.database import Database, Row, now
from cds_service.store.serialization import sanitize_key
from cds_service.store.tables import views


def log_view(database: Database, call: Row, page: str, who: str | None, address: str | None) -> None:
    """Without `who`, all that is known of the viewer is that they hold the link of this call."""
    who = who or (f"link issued to {call['user']}" if call["user"] else "link")
    seen = {"patient": call["patient"], "call": call["id"], "page": page, "who": sanitize_key(who)}
    with database.writing() as connection:
        connection.execute(insert(views).values(at=now(), address=address and sanitize_key(address), **seen))
