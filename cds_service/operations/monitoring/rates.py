"""What each plan did, day by day. The database does the counting, and no patient's id leaves it."""

import threading
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Select, case, func, select

from cds_service.cards.card import NOT_CHECKED
from cds_service.operations.monitoring.statistics import Share, pooled
from cds_service.store.calls import COUNTED
from cds_service.store.tables import calls, cards, decisions, feedback

DAY = timedelta(days=1)
IN_SERVICE = decisions.c.role != "candidate"

_PATIENT = calls.c.patient + " " + calls.c.server


@dataclass
class Day:
    """By measure: fired, unknown, unmapped, incomplete and slow of calls; accepted and overridden of cards sent."""

    events: dict[str, Share] = field(default_factory=dict)
    patients: dict[str, Share] = field(default_factory=dict)  # each counts once: did it happen to them that day?
    milliseconds: Counter[int] = field(default_factory=Counter)


class Latency(NamedTuple):
    median: int
    p95: int


class _Counts(NamedTuple):
    rows: Sequence[Row[Any]]
    milliseconds: Sequence[Row[*tuple[Any, ...]]]


class History:
    """Remembers its counts of a day's decisions for as long as that day has the same edges and number of calls."""

    def __init__(self, slow_ms: float) -> None:
        self._measures = {
            "fired": decisions.c.fired,
            "unknown": decisions.c.outcome == "unknown",
            "unmapped": decisions.c.unmapped,
            "incomplete": decisions.c.incomplete.is_not(None),
            "slow": calls.c.milliseconds > slow_ms,
        }
        self._known: dict[int, tuple[object, _Counts]] = {}
        self._counting = threading.Lock()  # one who reloads the page waits for the count that is under way

    def daily(self, connection: Connection, end: datetime, days: int) -> dict[str, list[Day]]:
        """For each plan, the last day first."""
        found: dict[str, list[Day]] = defaultdict(lambda: [Day() for _ in range(days)])
        answers = {outcome: feedback.c.outcome == outcome for outcome in ("accepted", "overridden")}
        edges = [end, *(start_of(end, ago + 1) for ago in range(days))]
        for ago, (stop, start) in enumerate(pairwise(edges)):
            if not (number := count_calls(connection, between(start, stop))):
                continue
            with self._counting:
                if ago not in self._known or self._known[ago][0] != (stop, number):
                    self._known[ago] = (stop, number), self._count(connection, between(start, stop))
                counts = self._known[ago][1]
            answered = connection.execute(_counted(_sent(between(start, stop)), answers)).all()
            for rows, measures in ((counts.rows, self._measures), (answered, answers)):
                for row in rows:
                    for name in measures:
                        found[row.plan][ago].events[name] = Share(getattr(row, name), row.events)
                        found[row.plan][ago].patients[name] = Share(getattr(row, f"patients_{name}"), row.patients)
            for plan, milliseconds, count in counts.milliseconds:
                found[plan][ago].milliseconds[int(milliseconds)] = count
        return dict(found)

    def _count(self, connection: Connection, when: ColumnElement[bool]) -> _Counts:
        plans = select(decisions.c.plan).join_from(decisions, calls).where(IN_SERVICE, when)
        rounded = func.round(calls.c.milliseconds)
        times = plans.add_columns(rounded, func.count()).group_by(decisions.c.plan, rounded)
        return _Counts(connection.execute(_counted(plans, self._measures)).all(), connection.execute(times).all())


def start_of(end: datetime, days: int) -> datetime:
    """On the hour, so that the earlier days keep their edges for a while."""
    return end.astimezone(UTC).replace(minute=0, second=0, microsecond=0) - days * DAY


def between(start: datetime, end: datetime) -> ColumnElement[bool]:
    return (calls.c.at > start) & (calls.c.at <= end) & COUNTED


def window(end: datetime, days: int) -> ColumnElement[bool]:
    return between(start_of(end, days), end)


def total(days: Sequence[Day], measure: str) -> Share:
    return pooled([day.events.get(measure, Share()) for day in days])


def latency(days: Sequence[Day]) -> Latency | None:
    """Of the whole calls in which a plan ran, by nearest rank."""
    counts: Counter[int] = Counter()
    for day in days:
        counts.update(day.milliseconds)
    values, whole = sorted(counts), counts.total()
    ranked = list(zip(values, accumulate(counts[value] for value in values), strict=True))
    reached = (next(value for value, rank in ranked if rank * 100 >= whole * percent) for percent in (50, 95))
    return Latency(*reached) if counts else None


def override_reasons(connection: Connection, when: ColumnElement[bool]) -> dict[str, Counter[str | None]]:
    """By plan and code. None stands for an override without one."""
    query = _sent(when).add_columns(feedback.c.reason, func.count()).where(feedback.c.outcome == "overridden")
    query = query.group_by(cards.c.plan, feedback.c.reason).order_by(feedback.c.reason)
    reasons: dict[str, Counter[str | None]] = defaultdict(Counter)
    for plan, reason, count in connection.execute(query):
        reasons[plan][reason] = count
    return dict(reasons)


def count_calls(connection: Connection, when: ColumnElement[bool]) -> int:
    return connection.execute(select(func.count()).where(when)).scalar_one()


def count_patients(connection: Connection, when: ColumnElement[bool]) -> int:
    return connection.execute(select(func.count(_PATIENT.distinct())).where(when)).scalar_one()


def _sent(when: ColumnElement[bool]) -> Select[Any]:
    """The plans whose advice was sent, joined to each card's last feedback. A folded card can hold a notice too."""
    advised = (decisions.c.call == cards.c.call) & (decisions.c.plan == cards.c.plan) & decisions.c.shown
    said = feedback.alias()
    last = select(said.c.id).where(said.c.card == cards.c.id).order_by(said.c.at.desc(), said.c.id).limit(1)
    sent = select(cards.c.plan).join_from(cards, calls).join_from(cards, decisions, advised)
    sent = sent.where(when, cards.c.code != NOT_CHECKED)
    return sent.outerjoin_from(cards, feedback, feedback.c.id == last.correlate(cards).scalar_subquery())


def _counted(plans: Select[Any], measures: dict[str, Any]) -> Select[Any]:
    def counts() -> Iterator[ColumnElement[int]]:
        yield from (func.count().label("events"), func.count(_PATIENT.distinct()).label("patients"))
        for name, holds in measures.items():
            yield func.count(case((holds, 1))).label(name)
            yield func.count(case((holds, _PATIENT)).distinct()).label(f"patients_{name}")

    return plans.add_columns(*counts()).group_by(*plans.selected_columns)
