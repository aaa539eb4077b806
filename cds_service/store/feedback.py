"""What clinicians did with their cards."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from cds_service.cards.cds_hooks import LATER
from cds_service.store import tables
from cds_service.store.database import Row, add, put


def write_feedback(connection: Connection, said: Sequence[Row]) -> list[Row]:
    """Keeps what is said of the cards that this database knows, and returns the rest."""
    cards, calls, unknown = tables.cards, tables.calls, []
    for each in said:
        columns = (cards.c.call, cards.c.plan, cards.c.stages, calls.c.patient, calls.c.server, calls.c.user)
        parts = connection.execute(select(*columns).join_from(cards, calls).where(cards.c.id == each["card"])).all()
        if not parts:
            unknown.append(each)
            continue
        add(connection, tables.feedback, [{**each, "call": parts[0].call}])
        if each["outcome"] == "overridden" and each["reason"] != LATER:
            dismissed = [
                {"patient": part.patient, "server": part.server, "user": part.user, "plan": part.plan, "rule": rule}
                | {"stage": stage, "showings": 1, "instance": None, "dismissed": True, "at": each["at"]}
                for part in parts
                for rule, stage in part.stages.items()
            ]
            put(connection, tables.repeats, dismissed)
    return unknown
