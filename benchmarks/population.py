"""How `cds population` scales: time and memory against the number of patients.

uv run python -m benchmarks.population [--patients N]... [--resources N] [--workers N] [--plan ID]...

The patients are replicas of one made-up chart without notes, each under ids of its own. The export has every patient's
records spread over all its files.
"""

import argparse
import gzip
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import orjson
import psutil

from benchmarks.hook import chart
from tests.support import fhir

CDS = str(Path(sys.executable).with_name("cds"))
FILES, RESOURCES = 16, 50


class Run(NamedTuple):
    patients: int
    seconds: float
    cpu_seconds: float  # of all its processes
    command_mb: int
    worker_mb: int

    @property
    def rate(self) -> float:
        """Patients a second on each core."""
        return self.patients / self.cpu_seconds


def write_export(folder: Path, patients: int, size: int) -> None:
    person, *records = [each for each in chart() if each["resourceType"] != "DocumentReference"][:size]
    lines = [orjson.dumps(person | {"id": "p@"})]
    lines += [
        orjson.dumps(each | {"id": f"{each['id']}-@", "subject": {"reference": "Patient/p@"}}) for each in records
    ]
    shares = [b"".join(line + b"\n" for line in lines[number::FILES]) for number in range(FILES)]
    folder.mkdir()
    with ExitStack() as stack:
        files = [stack.enter_context(gzip.open(folder / f"{n}.ndjson.gz", "wb", 1)) for n in range(FILES)]
        for patient in range(patients):
            for file, share in zip(files, shares, strict=True):
                file.write(share.replace(b"@", b"%d" % patient))


def measure(export: Path, patients: int, workers: int, plans: Sequence[str]) -> Run:
    """The whole command, from its start to its last file. Memory is sampled five times a second."""
    command = [CDS, "population", str(export), "--out", f"{export}-out", "--as-of", fhir.AS_OF, f"--workers={workers}"]
    peaks: dict[int, int] = {}
    before, start = os.times(), time.perf_counter()
    with psutil.Popen(
        [*command, *(f"--plan={each}" for each in plans)], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as run:
        while run.poll() is None:
            with suppress(psutil.Error):
                for each in (run, *run.children(recursive=True)):
                    peaks[each.pid] = max(peaks.get(each.pid, 0), each.memory_info().rss)
            time.sleep(0.2)
        seconds, after = time.perf_counter() - start, os.times()
        if run.returncode or orjson.loads(run.stdout.read())["patients"] != patients:
            raise SystemExit("the run failed, or lost patients")
    return Run(
        patients, seconds, sum(after[2:4]) - sum(before[2:4]), peaks.pop(run.pid) >> 20, max(peaks.values()) >> 20
    )


def population(patients: int, workers: int, resources: int = RESOURCES, plans: Sequence[str] = ()) -> Run:
    with TemporaryDirectory() as folder:
        write_export(export := Path(folder) / "export", patients, resources)
        return measure(export, patients, workers, plans)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--patients", type=int, action="append", help="by default, 10,000 and 100,000")
    parser.add_argument("--resources", type=int, default=RESOURCES, help="in each chart")
    parser.add_argument("--plan", action="append", default=[], help="by default, all")
    parser.add_argument("--workers", type=int, default=2)
    asked = parser.parse_args()
    print("| Patients | Seconds | CPU seconds | Patients a second a core | The command, MB | A worker, MB |")
    print("|--:" * 6 + "|")
    for patients in asked.patients or (10_000, 100_000):
        run = population(patients, asked.workers, asked.resources, asked.plan)
        print("|", " | ".join(f"{each:,.0f}" for each in (*run[:3], run.rate, *run[3:])), "|", flush=True)
    hours, core_hours = (each / run.patients * 1e6 / 3600 for each in (run.seconds, run.cpu_seconds))
    print(f"Extrapolated to a million: {hours:.1f} hours with {asked.workers} workers, or {core_hours:.1f} core-hours")


if __name__ == "__main__":
    main()
