"""The operator's figures, and recent incomplete calls, changes and page views."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, func, select

from cds_service.operations.monitoring import rates
from cds_service.operations.monitoring.rates import IN_SERVICE, Day, History, Latency, window
from cds_service.operations.monitoring.shifts import HISTORY_DAYS, Fall, Shift, falls, has_baseline, shifts, silence
from cds_service.operations.monitoring.statistics import Share
from cds_service.store.tables import calls, changes, decisions, views

_Row = Row[*tuple[Any, ...]]
Rows = Sequence[_Row]


@dataclass(frozen=True)
class Activity:
    """One plan's, in the window."""

    days: list[Day]
    latency: Latency | None
    reasons: Counter[str | None]
    trend: list[Share]  # of firing, the oldest day first

    def __getitem__(self, measure: str) -> Share:
        return rates.total(self.days, measure)


@dataclass(frozen=True)
class Overview:
    start: datetime
    calls: int
    last_call: datetime | None
    plans: dict[str, Activity]
    watched: list[str]  # the plans with enough history for a shift to show
    shifts: list[Shift]
    falls: list[Fall]
    notices: Rows


def overview(
    connection: Connection, history: History, end: datetime, window: int, running: Collection[str]
) -> Overview:
    """`running` names the plans that are not off: only they are flagged. `end` is in the site's zone."""
    daily = history.daily(connection, end, max(window, HISTORY_DAYS))
    reasons = rates.override_reasons(connection, rates.window(end, window))
    plans = {
        plan: Activity(
            days[:window],
            rates.latency(days[:window]),
            reasons.get(plan, Counter()),
            [day.patients.get("fired", Share()) for day in reversed(days)],
        )
        for plan, days in daily.items()
    }
    watched = {plan: daily[plan] for plan in sorted(running) if plan in daily}
    stopped = silence(connection, end)
    return Overview(
        rates.start_of(end, window),
        rates.count_calls(connection, rates.window(end, window)),
        connection.scalar(select(func.max(calls.c.at))),
        plans,
        [plan for plan, days in watched.items() if has_baseline(days) and days[0].patients],
        shifts(watched),
        [stopped] if stopped else list(falls(watched)),
        notice_counts(connection, end, window),
    )


def notice_counts(connection: Connection, end: datetime, days: int) -> Rows:
    """For each cause, how many calls it touched, and when it last did."""
    cause = decisions.c.incomplete
    count = func.count(calls.c.id.distinct()).label("calls")
    query = select(cause.label("cause"), count, func.max(calls.c.at).label("at")).join_from(decisions, calls)
    return connection.execute(query.where(_unfinished(end, days)).group_by(cause).order_by(cause)).all()


def notices(connection: Connection, end: datetime, days: int, skip: int, limit: int) -> list[list[_Row]]:
    """The unfinished decisions of each call, the last call first."""
    unfinished, order = _unfinished(end, days), (calls.c.at.desc(), calls.c.id)
    shown = select(calls.c.id).join(decisions).where(unfinished).group_by(calls.c.id, calls.c.at)
    shown = shown.order_by(*order).offset(skip).limit(limit).correlate(None)
    query = select(*decisions.c["call", "plan", "role", "incomplete"], calls.c.at, calls.c.hook).join(calls)
    found: dict[str, list[_Row]] = {}
    for row in connection.execute(query.where(unfinished, calls.c.id.in_(shown)).order_by(*order, decisions.c.plan)):
        found.setdefault(row.call, []).append(row)
    return list(found.values())


def last_changes(connection: Connection, limit: int) -> Rows:
    return connection.execute(select(changes).order_by(changes.c.id.desc()).limit(limit)).all()


def last_views(connection: Connection, skip: int, limit: int, name: str = "") -> Rows:
    """`name` is any part of a viewer's name or of a patient's id, in any case, or else a patient's whole reference."""
    query = select(views).order_by(views.c.id.desc()).offset(skip).limit(limit)
    if name:
        # Names are matched here, since a database may fold the case of ASCII letters alone.
        viewers = [who for who in connection.scalars(select(views.c.who).distinct()) if _folded(name) in _folded(who)]
        patient = func.lower(views.c.patient)
        in_id = func.substr(patient, len("Patient/") + 1).contains(name.lower(), autoescape=True)
        query = query.where(in_id | (patient == name.lower()) | views.c.who.in_(viewers))
    return connection.execute(query).all()


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _unfinished(end: datetime, days: int) -> ColumnElement[bool]:
    return decisions.c.incomplete.is_not(None) & IN_SERVICE & window(end, days)
