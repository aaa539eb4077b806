"""The site folder and the store of release 0.1.0, used by this release. What is expected is what that one printed."""

import gzip
import json
import re
import shutil
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from fastapi.testclient import TestClient
from sqlalchemy import MetaData, create_engine

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.errors import InputError
from cds_service.reader.local import LocalReader
from cds_service.server.app import create_app
from cds_service.store.engines import checked_url

RELEASED = Path(__file__).parent / "formats" / "release-0.1.0"
EXPECTED = RELEASED / "expected"
PINS = {"ckd-by-labs": "9f6237239a25", "our-kidney-review": "fb7c1130e89c"}


@pytest.fixture(autouse=True)
def copy(tmp_path, monkeypatch):
    shutil.copytree(RELEASED / "site", tmp_path / "site")
    for packed in (RELEASED / "store.sqlite3.gz", RELEASED / "compiled" / "our-kidney-review.json.gz"):
        (tmp_path / packed.stem).write_bytes(gzip.decompress(packed.read_bytes()))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CDS_SITE", str(tmp_path / "site"))
    monkeypatch.setenv("CDS_DATABASE", f"sqlite:///{tmp_path / 'store.sqlite3'}")


def decided(report):
    return {
        "cards": [(each["indicator"], each["summary"]) for each in report["cards"]],
        "outcomes": {each["plan"]: (each["outcome"], each["state"]) for each in report["results"]},
        "quotes": set(re.findall(r'"quote": "(.*?)"', json.dumps(report))),
    }


def test_every_call_replays_with_the_reader_that_read_then(cds):
    expected = [json.loads(gzip.decompress(each.read_bytes())) for each in EXPECTED.glob("replay-*")]
    [calls] = cds("calls", "--json").lines
    assert sorted(each["id"] for each in calls) == sorted(each["call"] for each in expected) != []
    for then in expected:
        [again] = cds("replay", then["call"], "--json").lines
        assert (decided(again), again["versions"]) == (decided(then), then["versions"])


def test_its_store_is_not_served_under_an_emptied_site_yaml(tmp_path):
    (tmp_path / "site" / "site.yaml").write_text("")
    with pytest.raises(InputError, match="is empty"):
        create_app(DecisionService(Site(tmp_path / "site")))


def test_its_calls_outlast_the_migration_in_postgresql_too(cds, postgres, tmp_path, monkeypatch):
    url, first = postgres.new_database(), MetaData()
    source, target = create_engine(f"sqlite:///{tmp_path / 'store.sqlite3'}"), create_engine(checked_url(url))
    with source.connect() as released, target.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "cds_service.store:migrations")
        command.upgrade(config, "1")
        first.reflect(released)
        for table in (each for each in first.sorted_tables if each.name != "alembic_version"):
            for row in released.execute(table.select()).mappings():
                connection.execute(table.insert(), dict(row))
    source.dispose(), target.dispose()
    in_sqlite = cds("calls", "--json").lines
    monkeypatch.setenv("CDS_DATABASE", url)
    assert (cds("calls", "--json").lines, len(in_sqlite[0])) == (in_sqlite, 5)


def test_modes_pins_and_verdicts_stay(cds):
    [deployments] = cds("rollout", "status", "--json").lines
    assert {each["plan"]: each["version"]["id"] for each in deployments if each["pinned"]} == PINS
    assert {each["plan"] for each in deployments if each["mode"] == "live"} == {
        *PINS,
        "ckd-rapid-decline",
        "kidney-dosing",
    }
    assert cds("rollout", "history").out.split() == (EXPECTED / "history.txt").read_text().split()
    for name, arguments in (("judged", ("list", "--judged")), ("summary", ("summary",))):
        [[row]], [then] = cds("review", *arguments, "--json").lines, json.loads((EXPECTED / f"{name}.json").read_text())
        assert {key: row[key] for key in then} == then


@pytest.mark.parametrize("plan", ["our-kidney-review", "our-kidney-review.json"])
def test_the_site_s_plan_decides_as_it_did(cds, plan):
    reports = cds("check", RELEASED / "patients", "--plan", plan, "--as-of", "2026-03-16", "--json").lines
    expected = map(json.loads, (EXPECTED / "check.ndjson").read_text().splitlines())
    assert list(map(decided, reports)) == list(map(decided, expected))


def test_a_pinned_plan_reads_notes_with_this_reader_and_the_call_says_so(cds, tmp_path):
    service = DecisionService(Site(tmp_path / "site"))
    request = json.loads((RELEASED / "requests" / "1-rapid-decline.json").read_text())
    with TestClient(create_app(service, service.as_of("2026-03-16"))) as client:
        assert client.get("/ready").status_code == 200
        cards = client.post("/cds-services/guidelines", json=request).json()["cards"]
    said = "Kidney review: eGFR 24 (G4), falling 7.1 a year, low for 90 days or more, with ankle swelling"
    assert said in [each["summary"] for each in cards]
    [calls] = cds("calls", "--json").lines
    [call] = [each["id"] for each in calls if not (EXPECTED / f"replay-{each['id']}.json.gz").exists()]
    [again] = cds("replay", call, "--json").lines
    assert said in [each["summary"] for each in again["cards"]]
    assert again["versions"]["our-kidney-review"] == {"id": PINS["our-kidney-review"], "model": LocalReader().revision}
