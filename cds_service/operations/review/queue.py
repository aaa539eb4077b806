"""The review queue: its decisions and their verdicts."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Select, Table, and_, select, update

from cds_service.errors import InputError, did_you_mean
from cds_service.store.audit import log_view
from cds_service.store.database import Database, now
from cds_service.store.tables import calls, decisions, reviews, versions


class Verdict(NamedTuple):
    """A plan can be right about the patient and still send a needless card, so a verdict speaks of both."""

    answer_is_right: bool | None
    card_is_right: bool | None  # or its absence


VERDICTS = {
    "right": Verdict(True, True),
    "wrong": Verdict(False, False),
    "wrong-card": Verdict(True, False),
    "wrong-answer": Verdict(False, True),
    "unsure": Verdict(None, None),
}
CAUSES = {
    "data": "the record is wrong, or lacks something",
    "mapping": "a code or unit was not understood",
    "reader": "a note was misread",
    "rule": "the plan itself is wrong",
}
LONGEST_COMMENT = 2000
IS_REVIEWED = and_(*(reviews.c[name] == decisions.c[name] for name in ("call", "plan", "role")))


class AlreadyJudgedError(InputError):
    pass


class DecisionKey(NamedTuple):
    call: str
    plan: str
    role: str

    def __str__(self) -> str:
        return "/".join(self)

    @classmethod
    def parse(cls, text: str) -> "DecisionKey":
        if len(parts := text.strip().removeprefix("'").split("/")) != len(cls._fields) or not text.isprintable():
            raise InputError(f"'{text}' is not a decision's id, which is CALL/PLAN/ROLE. `cds review list` shows them")
        return cls(*parts)

    @classmethod
    def of(cls, row: Row[Any]) -> "DecisionKey":
        return cls(row.call, row.plan, row.role)

    def picks(self, table: Table) -> ColumnElement[bool]:
        return and_(*(table.c[name] == value for name, value in self._asdict().items()))


def queued(
    connection: Connection, plan: str | None = None, judged: bool | None = None, limit: int | None = None, skip: int = 0
) -> Sequence[Row[Any]]:
    """A draw is in the order of its calls' random ids, so that the first half of it is a fair sample too."""
    query = _decisions().where(reviews.c.sampled.is_not(None))
    if plan:
        query = query.where(decisions.c.plan == plan)
    if judged is not None:
        query = query.where(reviews.c.verdict.is_not(None) if judged else reviews.c.verdict.is_(None))
    order = [reviews.c.at.desc()] if judged else [reviews.c.sampled]
    return connection.execute(query.order_by(*order, reviews.c.call, reviews.c.plan).offset(skip).limit(limit)).all()


def exported(database: Database, plan: str | None, who: str, address: str | None) -> Sequence[Row[Any]]:
    """The decisions that have a verdict. Each is logged as a view of its patient."""
    with database.reading() as connection:
        rows = queued(connection, plan, judged=True)
    for call, patient in dict.fromkeys((row.call, row.patient) for row in rows):
        log_view(database, {"id": call, "patient": patient}, "labels", who, address)
    return rows


def decision(connection: Connection, key: DecisionKey) -> Row[Any] | None:
    """`sampled` is None if it is not in the queue."""
    return connection.execute(_decisions().where(key.picks(decisions))).first()


def judge(
    database: Database,
    key: DecisionKey,
    verdict: str,
    cause: str | None,
    comment: str,
    who: str,
    seen: datetime | None = None,
) -> None:
    """It replaces only the verdict that the reviewer has seen, which is known by its time."""
    comment = comment.replace("\r\n", "\n").replace("\0", "").encode(errors="replace").decode().strip()
    _check(verdict, cause, comment)
    values = {"verdict": verdict, "cause": cause, "comment": comment or None, "who": who, "at": now()}
    change = update(reviews).where(key.picks(reviews)).values(values)
    with database.writing() as connection:
        if connection.execute(change.where(reviews.c.at == seen)).rowcount:
            return
        earlier = connection.execute(select(reviews).where(key.picks(reviews))).first()
    if earlier is None:
        raise InputError(f"{key} is not in the review queue. It was never sampled, or it has been purged")
    if any(getattr(earlier, name) != value for name, value in values.items() if name != "at"):  # not just sent twice
        raise AlreadyJudgedError(
            f"{earlier.who} has {'since' if seen else 'already'} given the verdict '{earlier.verdict}'"
        )


def require_sampled(database: Database, plan: str) -> None:
    with database.reading() as connection:
        plans = connection.scalars(select(reviews.c.plan).distinct()).all()
    if plan not in plans:
        advice = did_you_mean(plan, plans) if plans else "Start with `cds review sample`."
        raise InputError(f"no decision of '{plan}' has been sampled. {advice}")


def _check(verdict: str, cause: str | None, comment: str) -> None:
    if verdict not in VERDICTS:
        raise InputError(f"'{verdict}' is not a verdict. {did_you_mean(verdict, VERDICTS)}")
    if cause is not None and cause not in CAUSES:
        raise InputError(f"'{cause}' is not a cause. {did_you_mean(cause, CAUSES)}")
    if False in VERDICTS[verdict] and cause is None:
        raise InputError(f"a wrong decision needs its cause: {', '.join(CAUSES)}")
    if False not in VERDICTS[verdict] and cause is not None:
        raise InputError(f"only a wrong decision has a cause, and the verdict is '{verdict}'")
    if len(comment) > LONGEST_COMMENT:
        raise InputError(f"the comment has {len(comment)} characters, and the most is {LONGEST_COMMENT}")


def _decisions() -> Select[Any]:
    return (
        select(
            decisions,
            *calls.c["patient", "server", "as_of"],
            *reviews.c["sampled", "verdict", "cause", "comment", "who", "at"],
            *versions.c["label", "model"],
        )
        .join_from(decisions, calls)
        .outerjoin(reviews, IS_REVIEWED)
        .outerjoin(versions, versions.c.id == decisions.c.version)
    )
