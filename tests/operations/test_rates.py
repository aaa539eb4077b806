from datetime import UTC, datetime, timedelta

from cds_service.operations.monitoring.rates import History, latency, override_reasons, total, window
from tests.operations.traffic import Traffic


def test_rates_count_calls_and_shifts_count_patients(database):
    traffic = Traffic()
    for _ in range(3):
        traffic.call("often", fired=True, milliseconds=900)
    traffic.call("often")
    traffic.call("often", server="https://other.example", outcome="unknown", unmapped=True, role="silent")
    traffic.decide(traffic.call("unread", outcome="unknown", incomplete="unread"), role="candidate", fired=True)
    traffic.call("earlier", 1.5, fired=True, plans=["plan-a", "plan-b"])
    traffic.save(database)
    with database.reading() as connection:
        plans = History(slow_ms=500).daily(connection, traffic.end, 7)
    today = plans["plan-a"][0]
    assert today.events == {
        "fired": (3, 6),
        "unknown": (2, 6),
        "unmapped": (1, 6),
        "incomplete": (1, 6),
        "slow": (3, 6),
    }
    assert (today.patients["fired"], today.patients["unknown"], today.patients["slow"]) == ((1, 3), (2, 3), (1, 3))
    assert (total(plans["plan-a"], "fired"), total(plans["plan-b"], "fired")) == ((4, 7), (1, 1))


def test_each_call_in_the_window_falls_on_one_day(database):
    traffic = Traffic(datetime(2026, 3, 9, 12, 30, tzinfo=UTC))
    for hours_ago in (-0.01, 0, 24.49, 24.51, 72.49, 72.51):  # the days start on the hour
        traffic.call("p", hours_ago / 24)
    traffic.save(database)
    with database.reading() as connection:
        days = History(slow_ms=500).daily(connection, traffic.end, 3)["plan-a"]
    assert [day.events["fired"].whole for day in days] == [2, 1, 1]


def test_a_card_counts_once_by_its_last_feedback(database):
    traffic = Traffic()
    for answers in ([], ["accepted"], ["refused", "accepted"], ["accepted", "known"], ["known", "known"], [None]):
        traffic.card(traffic.call("p", fired=True), *answers)
    traffic.card(traffic.call("q", fired=True, plans=["plan-a", "plan-b"]), "refused", plans=["plan-a", "plan-b"])
    traffic.card(traffic.call("long-ago", 9, fired=True), "refused")
    traffic.save(database)
    with database.reading() as connection:
        days = History(slow_ms=500).daily(connection, traffic.end, 7)["plan-a"]
        reasons = override_reasons(connection, window(traffic.end, 7))
    assert (total(days, "accepted"), total(days, "overridden")) == ((2, 7), (4, 7))
    assert reasons == {"plan-a": {"known": 2, "refused": 1, None: 1}, "plan-b": {"refused": 1}}


def test_a_notice_that_a_plan_could_not_check_is_not_one_of_its_cards(database):
    traffic = Traffic()
    traffic.card(traffic.call("p", incomplete="unread"), code="could-not-check")
    traffic.card(traffic.call("q", incomplete="unread"), "refused", code="more")
    traffic.card(both := traffic.call("r", fired=True, incomplete="unread"), "accepted")
    traffic.card(both, code="could-not-check")
    traffic.save(database)
    with database.reading() as connection:
        days = History(slow_ms=500).daily(connection, traffic.end, 7)["plan-a"]
    assert (total(days, "accepted"), total(days, "overridden")) == ((1, 1), (0, 1))


def test_latency_is_by_nearest_rank(database):
    traffic = Traffic()
    for milliseconds in range(10, 201, 10):
        traffic.call("p", milliseconds=milliseconds + 0.2)
    traffic.call("p", milliseconds=41.7, plans=["plan-b"])
    traffic.call("p", 2, milliseconds=9000)
    traffic.save(database)
    with database.reading() as connection:
        plans = History(slow_ms=500).daily(connection, traffic.end, 1)
    assert {plan: latency(days) for plan, days in plans.items()} == {"plan-a": (100, 190), "plan-b": (42, 42)}


def test_what_is_remembered_of_a_day_follows_the_store_and_the_clock(database):
    traffic, history, seen = Traffic(), History(slow_ms=500), []
    traffic.call("p", 2.5, fired=True)
    for days_later in (0, 0, 1):
        traffic.call("p", 1.5)
        traffic.save(database)
        with database.reading() as connection:
            days = history.daily(connection, traffic.end + timedelta(days=days_later), 4)["plan-a"]
        seen.append([day.events.get("fired") for day in days])
    assert seen == [[None, (0, 1), (1, 1), None], [None, (0, 2), (1, 1), None], [None, None, (0, 3), (1, 1)]]
