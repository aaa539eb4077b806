"""Decisions and feedback are kept, can be replayed, and are forgotten when they should be."""

import shutil
import time
from datetime import timedelta
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text, update

from cds_service.store import retention, tables
from cds_service.store.database import now
from tests.support.fhir import note
from tests.support.hooks import CKD_NOTE, EXTENSION, LiteralReader, content, declining, healthy

OF_PATIENTS = ("calls", "decisions", "cards", "feedback", "repeats", "readings", "views")


def noted():
    return [*declining(), note("2026-03-01", CKD_NOTE)]


def of(patient, resources):
    mine = {"subject": {"reference": f"Patient/{patient}"}}
    return [each | ({"id": patient} if each["resourceType"] == "Patient" else mine) for each in resources]


def test_the_migrations_make_the_schema(hospital):
    with hospital.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.schema) == []


def test_a_database_from_a_later_release_is_refused(small, cds):
    with small.database.writing() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '99'"))
    (small.folder / "site.yaml").write_text(f"database: {small.url}")
    ran = cds("calls", "--site", small.folder)
    assert (ran.code, "format 99" in ran.err) == (2, True)


def test_a_database_of_format_1_opens_whole(tmp_path, cds):
    (tmp_path / "state").mkdir()
    shutil.copy(Path(__file__).parent / "formats" / "store-1.sqlite3", tmp_path / "state" / "store.sqlite3")
    [[call]] = cds("calls", "--site", tmp_path, "--json").lines
    [again] = cds("replay", call["id"], "--site", tmp_path, "--json").lines
    assert (call["fired"], again["changed"]) == (["ckd-rapid-decline"], [])
    assert again["cards"][0]["summary"].startswith("eGFR 24, falling 7 a year")
    [[standing]] = cds("rollout", "status", "ckd-rapid-decline", "--site", tmp_path, "--json").lines
    assert (standing["mode"], standing["pinned"]) == ("live", True)


def test_a_call_is_replayed_without_the_model_after_its_plan_has_changed(hospital, cds):
    with hospital.serving():
        served = hospital.call(noted(), "guidelines").json()
    with hospital.serving(overrides={"ckd-rapid-decline": {"parameters": {"advanced_egfr": "15 mL/min/1.73m2"}}}):
        assert hospital.cards(noted()) == []
    said = served["extension"][EXTENSION]
    [again] = cds("replay", said["call"], "--site", hospital.folder, "--json").lines
    assert content(again["cards"]) == content(served["cards"]) != []
    assert "CKD not on the problem list" in again["cards"][0]["summary"]  # which only the note says
    assert {e["plan"]: e["outcome"] for e in again["results"]} == {e["plan"]: e["outcome"] for e in said["results"]}
    assert (again["versions"]["ckd-confirmed"]["model"], again["changed"]) == ("literal-1", [])
    assert [each["page"] for each in hospital.rows("views")] == ["replay"]


def test_a_replay_that_differs_from_the_record_fails(small, cds):
    with small.serving():
        call = small.call(declining()).json()["extension"][EXTENSION]["call"]
    with small.database.writing() as connection:
        connection.execute(update(tables.decisions).values(outcome="not-met"))
    ran = cds("replay", call, "--site", small.folder)
    assert (ran.code, "otherwise than is recorded: ckd-rapid-decline" in ran.err) == (1, True)
    assert cds("replay", "none", "--site", small.folder).code == 2


def test_accepts_and_coded_overrides_are_recorded_once(hospital):
    with hospital.serving():
        [card] = hospital.cards(declining())
        taken = [{"id": card["suggestions"][0]["uuid"]}]
        for _ in range(2):
            assert hospital.feedback(card, "accepted", acceptedSuggestions=taken).status_code == 200
        assert hospital.feedback(card, reason="wrong-data").status_code == 200
        stranger = hospital.feedback({"uuid": "d1577c69-dfbe-44ad-ba6d-3e05e953b2ea"})
    assert (stranger.status_code, "d1577c69" in stranger.text) == (404, True)
    kept = sorted((e["outcome"], e["suggestions"], e["reason"]) for e in hospital.rows("feedback"))
    assert kept == [("accepted", [taken[0]["id"]], None), ("overridden", [], "wrong-data")]


def test_bad_feedback_is_refused_by_name(small):
    good = {"card": "d1577c69-dfbe-44ad-ba6d-3e05e953b2ea", "outcome": "accepted"}
    bad = {
        "`feedback`": [],
        "`card`": [good | {"card": "7"}],
        "`outcome`": [good | {"outcome": ["liked"]}],
        "`acceptedSuggestions`": [good | {"acceptedSuggestions": ["7"]}],
        "`overrideReason`": [good | {"overrideReason": "no"}],
    }
    with small.serving() as hooks:
        for named, said in bad.items():
            response = hooks.client.post("/cds-services/guidelines/feedback", json={"feedback": said})
            assert (response.status_code, named in response.text) == (400, True)


def test_readings_outlast_a_restart(small):
    for expected_to_read in (True, False):
        with small.serving(reader := LiteralReader()):
            assert "problem list" in small.cards(noted())[0]["summary"]
        assert any(text == CKD_NOTE for _, text in reader.jobs) == expected_to_read


def test_a_purge_takes_all_of_one_patient_and_the_readings_in_memory(hospital, cds):
    with hospital.serving(reader := LiteralReader()):
        hospital.cards(of("other", healthy()), patient="other")
        others = hospital.counts()
        [card] = hospital.cards(noted())
        hospital.feedback(card, reason="later")
        hospital.hooks.client.get(card["links"][0]["url"]).raise_for_status()
        assert all(hospital.counts()[name] > others[name] for name in OF_PATIENTS)

        assert cds("purge", "p", "--site", hospital.folder, "--json").lines == [{"patient": "Patient/p", "calls": 1}]
        assert hospital.counts() == others | {"purges": 1}
        assert hospital.hooks.client.get(card["links"][0]["url"]).status_code in (404, 410)
        assert all(b"Patient/p" not in file.read_bytes() for file in hospital.folder.rglob("*.sqlite3*"))

        reader.jobs.clear()
        while not reader.jobs and hospital.counts()["calls"] < 100:  # a worker notices a purge at its next round
            time.sleep(0.3)
            hospital.cards(noted())
        assert CKD_NOTE in {text for _, text in reader.jobs}


@pytest.mark.parametrize(("days_later", "kept"), [(29, True), (31, False)])
def test_retention_covers_everything_of_a_patient(hospital, monkeypatch, days_later, kept):
    with hospital.serving():
        [card] = hospital.cards(noted())
        hospital.feedback(card, reason="later")
        hospital.hooks.client.get(card["links"][0]["url"]).raise_for_status()
    monkeypatch.setattr(retention, "now", lambda: now() + timedelta(days=days_later))
    retention.expire(hospital.database, 30)
    assert {name: bool(hospital.counts()[name]) for name in OF_PATIENTS} == dict.fromkeys(OF_PATIENTS, kept)
    assert any(each["patient"] for each in hospital.rows("facts")) == kept


def test_the_service_applies_the_sites_retention_by_itself(small):
    with small.serving():
        small.cards(declining())
    with small.serving(retention_days=1e-9):
        pass  # its first round is at the start, and it is let finish
    assert small.counts()["calls"] == 0
