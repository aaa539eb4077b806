"""Losing a store, a folder or a setting never makes a plan more live, and never deletes more."""

import logging
import shutil
from datetime import timedelta
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import delete, update

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.errors import InputError
from cds_service.server.app import create_app
from cds_service.store import tables
from cds_service.store.database import now
from tests.store.conftest import Hospital, eventually
from tests.store.test_rollout import PLAN, STRICTER, rollout
from tests.support.hooks import declining

OTHER = "ckd-by-labs"
ATTEMPTS = [("silent", PLAN), ("silent", "ckd-by-lab"), ("live", PLAN)]


def shown(hospital):
    """The plans, of two that fire on the chart, whose card is sent."""
    return [plan for plan in (PLAN, OTHER) if hospital.cards(declining(), plan, user=None)]


def start(folder):
    with TestClient(create_app(DecisionService(Site(folder)))):
        pass


@pytest.fixture
def usual(hospital_on, tmp_path):
    """With its store where it is by default."""
    made = hospital_on(f"sqlite:///{tmp_path / 'state' / 'store.sqlite3'}")
    del made.settings["database"]
    return made


def test_a_silent_plan_stays_so_through_the_loss_of_the_store_until_it_is_set_again(hospital, cds):
    with hospital.serving():
        rollout(cds, hospital, "set", "silent", PLAN)
    hospital.lose_store()
    for _ in range(2):  # the first start must not forget it
        with hospital.serving():
            assert (shown(hospital), bool(hospital.problems())) == ([OTHER], True)
    rollout(cds, hospital, "set", "live", PLAN)
    with hospital.serving():
        assert (shown(hospital), hospital.problems()) == ([PLAN, OTHER], {})


def test_a_backup_from_before_a_plan_was_stopped_does_not_bring_it_back(hospital, cds, tmp_path):
    with hospital.serving():
        rollout(cds, hospital, "set", "live", "--all")
        assert cds("backup", tmp_path / "copy", "--site", hospital.folder).code == 0
        rollout(cds, hospital, "set", "off", PLAN)
    hospital.lose_store()
    assert cds("restore", tmp_path / "copy", "--site", hospital.folder).code == 0
    with hospital.serving():
        rollout(cds, hospital, "pin", PLAN)  # which says nothing of its mode
        assert shown(hospital) == [OTHER]
        assert f"lost changes to {PLAN}," in hospital.problems()["modes"]


def test_a_changed_plan_does_not_go_live_by_the_loss_of_its_pin(hospital, cds):
    with hospital.serving(overrides=STRICTER):
        rollout(cds, hospital, "pin", PLAN)
    hospital.lose_store()
    shutil.rmtree(hospital.folder / "state")
    with hospital.serving():
        assert (shown(hospital), "modes" in hospital.problems()) == ([OTHER], True)


def test_nor_does_the_loss_of_the_whole_state_folder_make_a_plan_live(usual, cds):
    with usual.serving():
        rollout(cds, usual, "set", "silent", PLAN)
    shutil.rmtree(usual.folder / "state")
    with usual.serving():
        assert shown(usual) == [OTHER]
        assert "its file is gone" in usual.problems()["database"]
    assert not (usual.folder / "state" / "store.sqlite3").exists()


def test_a_new_instance_that_finds_the_database_locked_keeps_a_silent_plan_silent(hospital, cds, tmp_path_factory):
    hospital.write_settings()
    rollout(cds, hospital, "set", "silent", PLAN)
    impatient = "" if hospital.database.is_sqlite else "?options=-c+lock_timeout=200"
    new = Hospital(tmp_path_factory.mktemp("new"), hospital.url + impatient)
    with hospital.locked(), new.serving():
        assert shown(new) == ([OTHER] if hospital.database.is_sqlite else [])  # SQLite can still be read
        assert "database" in new.problems()


@pytest.mark.parametrize("setting", ["default-mode", "database", "state-folder"])
def test_a_setting_that_is_dropped_does_not_fall_back_to_live(usual, cds, setting, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    value = {"default-mode": "silent", "database": f"sqlite:///{elsewhere}/store", "state-folder": str(elsewhere)}
    with usual.serving(**{setting: value[setting]}):
        pass
    if setting == "default-mode":
        with usual.serving():
            assert (shown(usual), list(usual.problems())) == ([], [setting])
        with usual.serving(default_mode="live"):
            assert (shown(usual), usual.problems()) == ([PLAN, OTHER], {})
    else:
        with pytest.raises(InputError, match=f"{elsewhere}.*`{setting}` is not set now"), usual.serving():
            pass
        ran = cds("rollout", "set", "silent", "--all", "--site", usual.folder)
        assert (ran.code, f"`{setting}` is not set now" in ran.err) == (2, True)
        assert not (usual.folder / "state" / "store.sqlite3").exists()


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda file: file.write_text(""), r"site\.yaml is empty"),
        (lambda file: file.write_text("# default-mode: silent\n"), r"site\.yaml is empty"),
        (lambda file: file.unlink(), r"site\.yaml is gone"),
        (lambda file: file.rename(f"{file}.txt"), r"site\.yaml\.txt would not be read"),
        (lambda file: file.rename(f"{file}.bak"), r"site\.yaml\.bak would not be read"),
    ],
)
def test_the_service_does_not_start_without_the_settings_that_it_had(usual, damage, said):
    with usual.serving(default_mode="silent"):
        pass
    damage(usual.folder / "site.yaml")
    with pytest.raises(InputError, match=said):
        start(usual.folder)


def test_a_silent_plan_stays_so_when_the_site_is_pointed_at_another_database(small, cds, database_url):
    with small.serving():
        rollout(cds, small, "set", "silent", PLAN)
    for _ in range(2):
        with small.serving(database=database_url.replace("store.sqlite3", "stroe.sqlite3")):
            assert (PLAN in shown(small), bool(small.problems())) == (False, True)


def test_a_copy_of_a_site_folder_is_a_site_of_its_own(small, tmp_path_factory):
    with small.serving():
        pass
    copy = shutil.copytree(small.folder, tmp_path_factory.mktemp("laptop") / "site")
    (copy / "site.yaml").unlink()
    start(copy)
    assert (copy / "state" / "store.sqlite3").exists()


def test_a_store_that_is_lost_before_this_release_has_seen_it_leaves_every_plan_silent(usual):
    (usual.folder / "state").mkdir()
    shutil.copy(Path(__file__).parent / "formats" / "store-1.sqlite3", usual.folder / "state" / "standby.sqlite3")
    for _ in range(2):
        with usual.serving():
            assert (shown(usual), "modes" in usual.problems()) == ([], True)


def test_a_site_that_never_had_settings_starts_again_and_again(usual):
    (usual.folder / "site.yaml").touch()
    for _ in range(2):
        start(usual.folder)
    assert usual.counts()["versions"]


def test_only_a_stated_retention_deletes_and_it_is_logged(hospital, caplog):
    with hospital.serving():
        hospital.cards(declining())
    with hospital.database.writing() as connection:
        connection.execute(update(tables.calls).values(at=now() - timedelta(days=4000)))
    for settings, left in (({}, 1), ({"retention_days": 3650}, 0)):
        with hospital.serving(**settings):
            pass  # its first round is at the start, and it is let finish
        assert hospital.counts()["calls"] == left
    [purge] = [each for each in caplog.messages if each.startswith("Purged")]
    assert "`retention-days: 3650`: 1 calls" in purge


def test_calls_do_not_count_as_stored_once_the_state_folder_is_deleted(usual, cds, caplog, tmp_path_factory):
    with usual.serving() as hooks, caplog.at_level(logging.ERROR):
        rollout(cds, usual, "set", "silent", PLAN)
        assert cds("backup", copy := tmp_path_factory.mktemp("backups") / "copy", "--site", usual.folder).code == 0
        shutil.rmtree(usual.folder / "state", ignore_errors=True)
        assert shown(usual) == [OTHER]
        metrics = hooks.client.get("/metrics").text
        assert ('where="standby"} 2.0' in metrics, 'where="database"' in metrics) == (True, False)
        assert "its file is gone" in usual.problems()["database"] and "its file is gone" in caplog.text
        assert cds("restore", copy, "--site", usual.folder).code == 0
        assert eventually(lambda: usual.counts()["calls"] == 2 and not usual.problems())


@pytest.mark.parametrize(
    "command", ["rollout set silent --all", "rollout pin --all", "rollout status", "purge p", "calls", "backup copy"]
)
def test_no_command_makes_a_store_that_the_user_did_not_name(cds, command, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    ran = cds(*command.split())
    assert (ran.code, "`--site`" in ran.err, list(tmp_path.iterdir())) == (2, True, [])


def test_a_stop_without_a_site_succeeds_only_on_a_store_that_is_in_use(cds, tmp_path, monkeypatch, usual):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "home"))
    with TestClient(create_app(DecisionService(Site()))):
        assert cds("rollout", "set", "silent", "--all").code == 0
    monkeypatch.setattr("cds_service.store.last_known._RUNNING_SECONDS", 0)  # that trial was long ago
    stop, purge = cds("rollout", "set", "off", "--all"), cds("purge", "p")
    assert (stop.code, purge.code, "`--site`" in stop.err, "`--site`" in purge.err) == (1, 2, True, True)


def test_a_broken_file_in_the_site_does_not_stand_in_the_way_of_the_stop(small, cds):
    with small.serving():
        (small.folder / "plans").mkdir()
        (small.folder / "plans" / "half-written.yaml").write_text("id: [")
        stop, slip, go = (cds("rollout", "set", *e, "--site", small.folder) for e in ATTEMPTS)
        assert (stop.code, slip.code, go.code, "half-written.yaml" in stop.err) == (0, 2, 2, True)
        assert (shown(small), [each["action"] for each in small.rows("changes")]) == ([OTHER], ["silent"])


def test_a_purge_makes_no_store_in_a_site_that_has_none(cds, tmp_path):
    assert (cds("purge", "p", "--site", tmp_path).code, list(tmp_path.iterdir())) == (2, [])


@pytest.mark.parametrize(("settings", "live"), [({}, [OTHER]), ({"default_mode": "live"}, [PLAN, OTHER])])
def test_a_plan_that_an_upgrade_brings_is_live_only_if_the_site_says_so(small, settings, live):
    with small.serving(**settings):
        pass
    with small.database.writing() as connection:  # as if the release before had lacked it
        connection.execute(delete(tables.versions).where(tables.versions.c.plan == PLAN))
    with small.serving(**settings):
        assert (shown(small), small.problems()) == (live, {})
