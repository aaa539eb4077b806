"""A small gzip file that unpacks to gigabytes is refused, in little memory. A large honest one is read."""

import gzip
import json
import subprocess
import sys
import tracemalloc

import pytest

from cds_service.core import files
from cds_service.errors import InputError
from cds_service.population.inputs import read_file
from tests.support.fhir import egfr
from tests.support.live import CDS, ROOT

GIB = 2**30


def bomb(path, filler=b" ", start=b""):
    """4 GiB in 4 MB."""
    path.write_bytes(gzip.compress(start) + gzip.compress(filler * 2**24) * 256)
    return path


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to a limit on its memory")
def test_cds_check_refuses_it_under_a_memory_cap(tmp_path):
    capped = ["sh", "-c", f'ulimit -d {GIB // 1024}; exec "$@"', "sh", *CDS, "check", bomb(tmp_path / "a.json.gz")]
    ran = subprocess.run(capped, cwd=ROOT, capture_output=True, text=True)
    assert (ran.returncode, "a.json.gz unpacks to over 400 times its size" in ran.stderr) == (2, True), ran.stderr


@pytest.mark.parametrize(("filler", "start"), [(b" ", b""), (b"0", b"{"), (b" ", b"{\n[\n")])
def test_so_does_a_population_worker(tmp_path, filler, start):
    path = bomb(tmp_path / "a.ndjson.gz", filler, start)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="unpacks to over"):
            list(read_file(path, []))
        assert tracemalloc.get_traced_memory()[1] < GIB / 4
    finally:
        tracemalloc.stop()


def test_an_export_streams_past_what_may_be_held_at_once(tmp_path, monkeypatch):
    for limit in ("_ANY_RATIO_BYTES", "_LINE_BYTES", "_WHOLE_BYTES"):
        monkeypatch.setattr(files, limit, 2**21)
    lines = [json.dumps(egfr("2026-03-01", 50, id=str(number))) for number in range(20_000)]
    (path := tmp_path / "a.ndjson.gz").write_bytes(gzip.compress("\n".join(lines).encode()))
    assert sum(1 for _ in read_file(path, [])) == len(lines)
    with pytest.raises(InputError, match="too much to read at once"):
        files.read_bytes(path)
    path.write_bytes(gzip.compress("".join(lines).encode()))
    with pytest.raises(InputError, match="has a line that unpacks to over"):
        list(read_file(path, []))
