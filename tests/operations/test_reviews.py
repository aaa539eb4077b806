import csv
import io
from collections import Counter

import pytest
from sqlalchemy import delete

from cds_service.errors import InputError
from cds_service.operations.review.queue import AlreadyJudgedError, DecisionKey, judge, queued
from cds_service.operations.review.sampling import sample
from cds_service.operations.review.summary import labels, summaries
from cds_service.store.tables import calls, reviews
from tests.operations.traffic import Traffic


def queue(database, **only):
    with database.reading() as connection:
        return queued(connection, **only)


def empty(database, table):
    with database.writing() as connection:
        connection.execute(delete(table))


def test_each_patient_is_as_likely_as_another_however_often_opened(database):
    traffic = Traffic()
    for patient in ["often"] * 200 + ["a", "b", "c"]:
        traffic.call(patient, fired=True)
    traffic.save(database)
    drawn = []
    for seed in range(100):
        sample(database, "plan-a", 1, 0, seed=seed)
        drawn += queue(database)
        empty(database, reviews)
    counts = Counter(row.patient for row in drawn)
    assert len(counts) == 4 and sum((count - 25) ** 2 / 25 for count in counts.values()) < 11.34  # chi-squared, 1 %
    assert len({row.call for row in drawn if row.patient == "Patient/often"}) > 15  # any of their calls, not one


def test_a_seed_repeats_a_draw_and_a_second_draw_takes_other_patients(database):
    traffic = Traffic()
    for number in range(60):
        traffic.call(number % 30, fired=number % 30 < 12, role="silent" if number % 2 else "live")
    traffic.save(database)
    draws = []
    for seed in (1, 1, 2):
        empty(database, reviews)
        assert sample(database, "plan-a", 8, 5, seed=seed) == (8, 5)
        draws.append([row.call for row in queue(database)])
    assert draws[0] == draws[1] != draws[2]
    assert sample(database, "plan-a", 8, 5, seed=2) == (4, 5)
    rows = queue(database)
    assert len({row.patient for row in rows}) == len(rows) == 22
    assert {row.role for row in rows} == {"live", "silent"}


def test_a_draw_is_of_one_version_and_of_the_days_asked(database):
    traffic = Traffic()
    traffic.call("old-version", 20, version="v0", fired=True)
    traffic.call("last-week", 7, fired=True)
    traffic.decide(traffic.call("today", fired=True), role="candidate", version="v2")
    traffic.save(database)
    assert sample(database, "plan-a", 9, 9, days=2) == (1, 0)
    assert sample(database, "plan-a", 9, 9) == (1, 0)
    assert sample(database, "plan-a", 9, 9, candidate=True) == (0, 1)
    expected = [("Patient/today", "v1"), ("Patient/last-week", "v1"), ("Patient/today", "v2")]
    assert [(row.patient, row.version) for row in queue(database)] == expected
    with pytest.raises(InputError, match="Did you mean 'plan-a'"):
        sample(database, "plan-aa", 1, 1)


def test_the_summary_leaves_out_the_unsure_and_keeps_versions_apart(database):
    verdicts = {
        True: ["right"] * 5 + ["wrong-answer", "wrong", "wrong-card", "unsure", None],
        False: ["right"] * 3 + ["wrong", "unsure"],
    }
    traffic = Traffic()
    given = {
        traffic.call(f"{fired}-{number}", fired=fired): verdict
        for fired, each in verdicts.items()
        for number, verdict in enumerate(each)
    }
    traffic.decide(next(iter(given)), role="candidate", version="v2", fired=True)
    traffic.save(database)
    sample(database, "plan-a", 99, 99)
    sample(database, "plan-a", 99, 99, candidate=True)
    for call, verdict in given.items():
        if verdict:
            cause = {"wrong": "reader", "wrong-card": "rule", "wrong-answer": "data"}.get(verdict)
            judge(database, DecisionKey(call, "plan-a", "live"), verdict, cause, "", "ann")
    with database.reading() as connection:
        found = {each.version: each for each in summaries(connection)}
    first, second = found["v1"], found["v2"]
    assert (first.ppv, first.missed, first.number("unsure"), first.number(None)) == ((6, 8), (1, 4), 2, 1)
    assert first.causes == {"reader": 2, "rule": 1, "data": 1}
    assert (second.ppv, second.number(None)) == ((0, 0), 1)


def test_a_label_is_exported_only_where_the_verdict_implies_one(database):
    cases = [
        ("met", "right", "met"),
        ("met", "wrong", "not-met"),
        ("met", "wrong-card", "met"),  # already treated, say
        ("met", "unsure", ""),
        ("not-met", "right", "not-met"),
        ("not-met", "wrong", "met"),
        ("not-met", "wrong-answer", "met"),
        ("unknown", "right", ""),
        ("unknown", "wrong", ""),
        ("not-applicable", "wrong", ""),
    ]
    traffic = Traffic()
    made = [traffic.call(number, outcome=case[0]) for number, case in enumerate(cases)]
    traffic.save(database)
    sample(database, "plan-a", 0, 99)
    for call, (_, verdict, _) in zip(made, cases, strict=True):
        cause = "data" if "wrong" in verdict else None
        judge(database, DecisionKey(call, "plan-a", "live"), verdict, cause, '=1+1,"x"\n\0ü', "@ann")
    rows = {row["patient"]: row for row in csv.DictReader(io.StringIO(labels(queue(database, judged=True))))}
    assert [(row["outcome"], row["verdict"], row["label"]) for _, row in sorted(rows.items())] == cases
    assert (rows["Patient/0"]["comment"], rows["Patient/0"]["who"]) == ('\'=1+1,"x"\nü', "'@ann")


def test_a_verdict_is_checked_and_never_replaced_unawares(database):
    traffic = Traffic()
    key = DecisionKey(traffic.call("p", fired=True), "plan-a", "live")
    traffic.save(database)
    sample(database, "plan-a", 1, 0)
    for verdict, cause, comment, message in [
        ("rihgt", None, "", "Did you mean 'right'"),
        ("wrong", None, "", "needs its cause"),
        ("wrong", "luck", "", "not a cause"),
        ("right", "data", "", "only a wrong decision"),
        ("right", None, "x" * 2001, "the most is 2000"),
    ]:
        with pytest.raises(InputError, match=message):
            judge(database, key, verdict, cause, comment, "ann")
    for _ in range(2):
        judge(database, key, "right", None, "", "ann")
    with pytest.raises(AlreadyJudgedError, match="ann has already given the verdict 'right'"):
        judge(database, key, "wrong", "rule", "", "bob")
    [seen] = queue(database)
    judge(database, key, "wrong", "rule", "", "bob", seen.at)
    with pytest.raises(AlreadyJudgedError, match="bob has since given the verdict 'wrong'"):
        judge(database, key, "unsure", None, "", "ann", seen.at)
    assert [(row.verdict, row.who) for row in queue(database)] == [("wrong", "bob")]
    empty(database, calls)
    with pytest.raises(InputError, match="purged"):
        judge(database, key, "right", None, "", "ann", seen.at)
