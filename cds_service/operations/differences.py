"""The patients for whom a changed version would show other cards than the pinned one does."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Subquery, func, select

from cds_service.fhir.payload import Json
from cds_service.store.database import Database
from cds_service.store.tables import calls, decisions


class Difference(NamedTuple):
    patient: str
    call: str
    at: datetime
    before: list[Json]  # as `decisions.says`
    after: list[Json]

    def wordings(self) -> list[str]:
        """Before and after, by the first part of a card in which they differ."""
        for part in ("summary", "indicator", "suggestions", "detail", "rule"):
            both = [[f"{card[part]}" for card in cards] for cards in (self.before, self.after)]
            if both[0] != both[1]:
                break
        return ["; ".join(each) or "no card" for each in both]


class Differences(NamedTuple):
    compared: int
    patients: list[Difference]


def differences(database: Database, plan: str, candidate: str) -> Differences:
    """Each patient's last call for which both versions ran and saw all that they needed."""
    pairs = _pairs(plan, candidate)
    last = select(*(pairs.c[name] for name in Difference._fields)).where(pairs.c.recency == 1).order_by(pairs.c.patient)
    with database.reading() as connection:
        compared = [Difference(*row) for row in connection.execute(last)]
    return Differences(len(compared), [each for each in compared if each.before != each.after])


def _pairs(plan: str, candidate: str) -> Subquery:
    old, new = decisions.alias("served"), decisions.alias("tried")
    recency = func.row_number().over(partition_by=(calls.c.server, calls.c.patient), order_by=calls.c.at.desc())
    said = (old.c.says.label("before"), new.c.says.label("after"))
    return (
        select(calls.c.patient, new.c.call, calls.c.at, *said, recency.label("recency"))
        .join_from(new, old, (old.c.call == new.c.call) & (old.c.plan == new.c.plan) & (old.c.role != "candidate"))
        .join(calls, calls.c.id == new.c.call)
        .where(new.c.plan == plan, new.c.role == "candidate", new.c.version == candidate)
        .where(old.c.incomplete.is_(None), new.c.incomplete.is_(None))
        .subquery()
    )
