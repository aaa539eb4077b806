"""What was built is used again only while all that it was built from is unchanged."""

import os
from itertools import count

import pytest

from cds_service.core import build_cache
from cds_service.core.build_cache import BuildCache


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setattr(build_cache, "user_cache_path", lambda _: tmp_path / "cache")
    (tmp_path / "plans" / "parts").mkdir(parents=True)
    (file := tmp_path / "plans" / "parts" / "a.yaml").write_text("limit: 60")
    return file


@pytest.fixture
def builds(source):
    """Each call is a new process. It gives the number of the build that it used."""
    numbers = count(1)

    def run(settings=""):
        build_cache._loaded.cache_clear()
        return BuildCache([source.parents[1]], settings).get("plan", lambda: next(numbers))

    return run


def stored(source):
    return sorted(source.parents[2].glob("cache/builds/*/plan"))


def test_a_later_process_does_not_build_again(builds):
    assert [builds(), builds(), builds("other settings"), builds()] == [1, 1, 2, 1]


def test_an_edit_is_seen_even_with_the_same_size_and_time(builds, source):
    before, first = source.stat(), builds()
    while source.stat().st_ctime_ns == before.st_ctime_ns:  # the file system's clock is coarse
        source.write_text("limit: 45")
        os.utime(source, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert builds() != first


def test_a_file_that_is_added_or_removed_is_seen(builds, source):
    builds()
    source.with_name("b.yaml").touch()
    assert builds() == 2
    source.unlink()
    assert builds() == 3


@pytest.mark.parametrize("spoil", [lambda file: file.write_bytes(b"\x80\x05"), lambda file: file.chmod(0o666)])
def test_a_file_that_is_damaged_or_that_others_can_write_is_replaced(builds, source, spoil):
    builds()
    spoil(*stored(source))
    assert [builds(), builds()] == [2, 2]


def test_it_works_where_nothing_can_be_written(builds, source):
    (source.parents[2] / "cache").write_text("not a folder")
    assert [builds(), builds()] == [1, 2]


def test_old_builds_go(builds, source):
    for number in range(20):
        builds(str(number))
    assert len(stored(source)) == 16
