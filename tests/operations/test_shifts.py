from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from cds_service.operations.monitoring.rates import Day, History
from cds_service.operations.monitoring.shifts import HISTORY_DAYS, Fall, Shift, falls, has_baseline, shifts, silence
from cds_service.operations.monitoring.statistics import Share
from tests.operations.hospital import false_alarms, found
from tests.operations.traffic import Traffic


def days_of(*shares):
    return [Day(patients={"fired": Share(*share)} if share[1] else {}) for share in shares]


def test_steady_traffic_is_rarely_flagged():
    """At the promised 1 %, more than 3 in 70 has a chance of 0.5 %."""
    assert false_alarms(range(70), daily=100) <= 3


def test_a_tripled_firing_rate_is_flagged_on_any_weekday():
    weekdays = [seed for seed in range(14) if (seed + HISTORY_DAYS - 1) % 7 < 5]
    assert found(weekdays, daily=300, usual=0.1, last=0.3) == len(weekdays) == 10


@pytest.mark.parametrize(
    ("last", "usual", "flagged"),
    [
        ((0, 2000), (40, 2000), True),  # a rare card that stops
        ((11_500, 100_000), (10_000, 100_000), False),  # certain, but small
        ((500, 100_000), (100, 100_000), False),
        ((4, 4), (0, 400), False),  # too few patients
        ((20, 400), (0, 400), True),
    ],
)
def test_a_shift_must_be_large_as_well_as_unlikely(last, usual, flagged):
    assert bool(shifts({"plan": days_of(last, *[usual] * 30)})) == flagged


def test_the_more_plans_the_more_it_takes():
    moved, steady = days_of((36, 200), *[(20, 200)] * 30), days_of(*[(20, 200)] * 31)
    assert shifts({"moved": moved})
    assert not shifts({"moved": moved} | dict.fromkeys(map(str, range(100)), steady))


def test_a_shift_is_still_flagged_after_a_weekend():
    assert shifts({"plan": days_of(*[(80, 200)] * 3, *[(20, 200)] * 28)})


def test_a_young_plan_is_not_judged():
    young = days_of((200, 200), *[(0, 200)] * 8)
    assert not has_baseline(young) and not shifts({"plan": young})


@pytest.mark.parametrize(
    ("patients", "expected"),
    [
        ([0, 100, 100, 100, 100, 100, 0] * 4, []),  # closed at weekends
        ([3] + [100] * 30, [Fall("plan", 24, 3, 100)]),
        ([0, 100, 100, 20, 0], [Fall("plan", 24, 0, 100)]),  # in its first week
        ([0] + [3] * 30, []),
        ([0] * 7 + [3] * 24, [Fall("plan", 168, 0, None)]),
        ([0] * 31, []),
    ],
)
def test_a_plan_that_is_no_longer_asked(patients, expected):
    assert list(falls({"plan": days_of(*((0, count) for count in patients))})) == expected


def test_one_chart_opened_all_day_is_no_shift_but_many_are(database):
    traffic = Traffic()
    for day in range(15):
        for number in range(60):
            traffic.call(number, day + 0.5, fired=number < 3)
            traffic.call(number, day + 0.5, plans=["plan-b"], unmapped=not day and number < 40)
    for _ in range(300):
        traffic.call(0, fired=True)
    traffic.save(database)
    with database.reading() as connection:
        plans = History(500).daily(connection, traffic.end, HISTORY_DAYS)
    assert shifts(plans) == [Shift("plan-b", "unmapped", Share(40, 60), Share(0, 720))]


def test_silence_is_told_from_a_closed_clinic(database):
    """The clinic sees 20 patients at 08:30 on weekdays. Chicago's clocks went forward on Sunday 8 March."""
    monday = datetime(2026, 3, 9, tzinfo=ZoneInfo("America/Chicago"))
    traffic = Traffic(monday.astimezone(UTC))
    with database.reading() as connection:
        assert silence(connection, monday) is None
    for day in (monday + timedelta(days=-ago, hours=8.5) for ago in range(1, 22)):
        for number in range(20 * (day.weekday() < 5)):
            traffic.call(number, (traffic.end - day) / timedelta(days=1))
    traffic.save(database)
    with database.reading() as connection:
        seen = {hours: silence(connection, monday + timedelta(hours=hours)) for hours in (-15, 8, 9, 200)}
    assert seen == {-15: None, 8: None, 9: Fall(None, 24, 0, 20), 200: Fall(None, 168, 0, None)}


def test_a_busy_service_is_missed_within_two_hours(database):
    traffic = Traffic()
    for hour in range(3, 80):
        for number in range(10):
            traffic.call(f"{hour}-{number}", (hour - 0.5) / 24)
    traffic.save(database)
    with database.reading() as connection:
        assert silence(connection, traffic.end) == Fall(None, 2, 0, 20)
