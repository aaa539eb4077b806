"""Writes and reads calls, with their decisions, cards and feedback."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, exists, select, update

from cds_service.cards.cds_hooks import LATER
from cds_service.errors import InputError
from cds_service.store import tables
from cds_service.store.database import Row, add, put, serialize

COUNTED = ~tables.calls.c.superseded


class CallRecord(NamedTuple):
    call: Row
    facts: Sequence[Row]
    decisions: Sequence[Row]
    cards: Sequence[Row]


def write_call(connection: Connection, stored: CallRecord) -> bool:
    """Returns whether it was a retry of a call that is stored."""
    is_retry = bool(stored.call["instance"]) and _supersede(connection, stored.call)
    put(connection, tables.calls, [stored.call], "superseded")
    add(connection, tables.decisions, stored.decisions)
    add(connection, tables.cards, stored.cards)
    put(connection, tables.facts, [row for row in stored.facts if row["patient"]], "at")
    add(connection, tables.facts, [row for row in stored.facts if not row["patient"]])  # every call would queue for it
    return is_retry


def _supersede(connection: Connection, call: Row) -> bool:
    """A retry that gets the same answer has the same id. One that knows more, as when the notes have been read or the
    record has arrived since, is stored beside the first attempt and counts in its place, unless that got feedback."""
    calls, decisions = tables.calls.c, tables.decisions.c
    serialize(connection, call["instance"])
    unfetched = exists().where(decisions.call == calls.id, decisions.incomplete == "fetch-failed")
    unanswered = ~exists().where(tables.feedback.c.call == calls.id)
    attempts = (calls.id == call["id"]) | (unanswered & ((calls.chart == call["chart"]) | unfetched))
    change = update(tables.calls).where(calls.instance == call["instance"], attempts).values(superseded=True)
    return bool(connection.execute(change).rowcount)


def read_call(connection: Connection, call_id: str) -> CallRecord | None:
    call = connection.execute(select(tables.calls).where(tables.calls.c.id == call_id)).mappings().first()
    if call is None:
        return None
    used = [call[name] for name in ("chart", "readings", "habits")]
    queries = (
        select(tables.facts).where(tables.facts.c.id.in_(used)),
        select(tables.decisions).where(tables.decisions.c.call == call_id).order_by(tables.decisions.c.plan),
        select(tables.cards).where(tables.cards.c.call == call_id).order_by(tables.cards.c.plan),
    )
    return CallRecord(call, *(connection.execute(query).mappings().all() for query in queries))


def latest_calls(connection: Connection, patient: str | None, most: int) -> list[Row]:
    """Each with the live and silent plans that fired."""
    calls, decisions = tables.calls.c, tables.decisions.c
    chosen = select(calls.id, calls.at, calls.patient, calls.user, calls.hook).where(COUNTED)
    chosen = chosen.order_by(calls.at.desc()).limit(most)
    latest = (chosen.where(calls.patient == patient) if patient else chosen).subquery()
    firing = (decisions.call == latest.c.id) & decisions.fired & (decisions.role != "candidate")
    joined = select(latest, decisions.plan).outerjoin_from(latest, tables.decisions, firing)
    found: dict[str, Row] = {}
    for row in connection.execute(joined.order_by(latest.c.at.desc(), decisions.plan)).mappings():
        call = found.setdefault(row["id"], {name: row[name] for name in latest.c.keys()} | {"fired": []})  # noqa: SIM118
        call["fired"].extend(filter(None, [row["plan"]]))
    return list(found.values())


def patient_named(text: str) -> str:
    """As the store spells a patient."""
    if not (found := re.fullmatch(r"(?:Patient/)?([\w.\-]{1,200})", text.strip(), re.ASCII)):
        raise InputError("name the patient by FHIR id, such as Patient/123")
    return f"Patient/{found[1]}"


def write_feedback(connection: Connection, said: Sequence[Row]) -> list[Row]:
    """Stores the feedback on the cards that this database knows, and returns the rest."""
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
