"""`cds backup` and `cds restore`."""

import pytest

from tests.store.conftest import Hospital, eventually
from tests.store.test_keeping import noted
from tests.store.test_rollout import PLAN, rollout
from tests.support.hooks import declining


def contents(hospital):
    return {name: sorted(map(repr, hospital.rows(name))) for name in hospital.counts()}


def test_a_backup_restores_every_row_into_either_database(hospital, cds, postgres, tmp_path_factory):
    with hospital.serving() as hooks:
        [card] = hospital.cards(noted())
        hospital.feedback(card, reason="wrong-data")
        hooks.client.get(card["links"][0]["url"]).raise_for_status()
        rollout(cds, hospital, "pin", PLAN)
        for command in (["review", "sample", PLAN], ["purge", "other"]):
            assert cds(*command, "--site", hospital.folder).code == 0
        copy = tmp_path_factory.mktemp("backups") / "copy"
        assert cds("backup", copy, "--site", hospital.folder, "--json").lines[0]["calls"] == 1
    assert ([*copy.parent.iterdir()], copy.stat().st_mode & 0o077) == ([copy], 0)
    assert [name for name, count in hospital.counts().items() if not count] == ["tokens"]
    for url in (postgres.new_database(), f"sqlite:///{copy.parent}/restored"):
        other = Hospital(tmp_path_factory.mktemp("site"), url)
        other.write_settings()
        assert cds("restore", copy, "--site", other.folder).code == 0
        assert contents(other) == contents(hospital)
        rollout(cds, other, "set", "silent", PLAN)  # its ids go on from those that were restored
        again = cds("restore", copy, "--site", other.folder)
        assert (again.code, "of its own" in again.err) == (2, True)
        other.database.close()


def test_a_purge_is_heeded_in_a_restored_store_that_has_had_fewer(small, cds, caplog):
    def purge(count):
        assert cds("purge", "p", *site).code == 0
        assert eventually(lambda: sum(each.startswith("Purged one") for each in caplog.messages) == count)

    site = ["--site", small.folder]
    with small.serving():
        assert cds("backup", small.folder / "copy", *site).code == 0
        purge(1)
        small.lose_store()
        assert cds("restore", small.folder / "copy", *site).code == 0
        purge(2)


def test_it_holds_the_calls_that_wait_in_the_standby(small, cds):
    with small.serving(), small.locked():
        small.cards(declining())
        assert cds("backup", small.folder / "copy", "--site", small.folder, "--json").lines[0]["calls"] == 1
        assert small.counts()["calls"] == 0


@pytest.mark.parametrize(("command", "said"), [("backup", "exists"), ("restore", "is not a backup")])
def test_another_file_is_neither_replaced_nor_restored(small, cds, command, said):
    settings, before = small.write_settings(), small.counts()
    ran = cds(command, small.folder / "site.yaml", "--site", small.folder)
    assert (ran.code, said in ran.err) == (2, True)
    assert ((small.folder / "site.yaml").read_text(), small.counts()) == (settings, before)
