"""All the figures of the operator's page. None of them names a patient."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, func, select

from cds_service.operations.monitoring import activity, rates
from cds_service.operations.monitoring.rates import Day, History, Latency
from cds_service.operations.monitoring.shifts import HISTORY_DAYS, Fall, Shift, falls, has_baseline, shifts, silence
from cds_service.operations.monitoring.statistics import Share
from cds_service.store.tables import calls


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
    notices: activity.Rows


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
        activity.notice_counts(connection, end, window),
    )
