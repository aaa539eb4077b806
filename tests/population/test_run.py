"""`cds population` on a real scheduler with two workers, held against `cds check`."""

import csv
import gzip
import json
import os
import random
import signal
import socket
import sys
from datetime import date

import psutil
import pyarrow.parquet as pq
import pytest

from cds_service import Checker, InputError
from cds_service.population.run import Request, Run
from tests.support import fhir
from tests.support.cluster import cluster
from tests.support.shared import DATA, needs_shared

PLANS = ["ckd-by-labs", "kidney-dosing"]


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    with cluster(tmp_path_factory.mktemp("dask")) as running:
        yield running


@pytest.fixture
def population(cds, dask, tmp_path):
    def run(*inputs, plans=PLANS, dates=(fhir.AS_OF,)):
        options = [*(f"--plan={each}" for each in plans), *(f"--as-of={each}" for each in dates)]
        return cds("population", *inputs, "--out", tmp_path / "out", "--scheduler", dask.address, *options)

    return run


def of(subject, *resources):
    subject = {"reference": f"Patient/{subject}"} if isinstance(subject, str) else subject
    return [each | {"subject": subject} for each in resources]


def low_twice():
    return fhir.egfr("2025-09-01", 25), fhir.egfr("2026-03-01", 24)


def export(tmp_path, resources, files=3):
    """Shuffled, over files with no order of types. One is gzipped."""
    folder, lines = tmp_path / "export", [json.dumps(each) + "\n" for each in resources]
    folder.mkdir()
    random.Random(1).shuffle(lines)
    (folder / "0.ndjson.gz").write_bytes(gzip.compress("".join(lines[::files]).encode()))
    for number in range(1, files):
        (folder / f"{number}.ndjson").write_text("".join(lines[number::files]))
    return folder


def crowd(tmp_path, size=20):
    people = [[fhir.patient(id=f"p{n}"), *of(f"p{n}", *low_twice())] for n in range(size)]
    return export(tmp_path, [each for person in people for each in person])


def rows(tmp_path):
    return pq.read_table(tmp_path / "out" / "results.parquet").to_pylist()


def outcomes(tmp_path, plan="ckd-by-labs"):
    return {row["patient"].removeprefix("Patient/"): row["outcome"] for row in rows(tmp_path) if row["plan"] == plan}


def assert_same_as_check(tmp_path, inputs, plans, as_of):
    expected = {
        (report["patient"], each["plan"]): (
            report["as_of"][:19],
            each["outcome"],
            each["state"],
            {(gap["cause"], gap["what"]) for gap in each["missing"]},
        )
        for report in Checker(plans=plans).check(*inputs, as_of=as_of)
        for each in report["results"]
    }
    found = {
        (row["patient"], row["plan"]): (
            row["as_of"].isoformat()[:19],
            row["outcome"],
            row["state"],
            {(gap["cause"], gap["what"]) for gap in row["missing"]},
        )
        for row in rows(tmp_path)
    }
    assert found == expected
    assert len(found) == len(rows(tmp_path))


def test_records_reach_their_patient_however_they_are_tied_to_them(population, tmp_path):
    first, second = low_twice()
    mrn = {"system": "urn:mrn", "value": "7"}
    twin = {"system": "urn:mrn", "value": "8"}
    corrected = fhir.egfr("2026-03-01", 24, meta={"versionId": "1"})
    deleted = fhir.egfr("2026-03-01", 24)
    draft = {"status": "draft", "intent": "order", "authoredOn": "2026-03-15"}
    resources = [
        fhir.patient(id="a-old", link=[{"type": "replaced-by", "other": {"reference": "Patient/z-new"}}]),
        fhir.patient(id="z-new"),
        *of("a-old", first),
        *of("z-new", second),
        fhir.patient(id="heir", link=[{"type": "replaces", "other": {"reference": "Patient/gone"}}]),
        *of("gone", *low_twice()),
        fhir.patient(id="by-mrn", identifier=[mrn]),
        *of({"identifier": mrn}, *low_twice()),
        *(fhir.patient(id=name, identifier=[twin]) for name in ("b-twin", "y-twin")),
        *of({"identifier": twin}, *low_twice()),
        fhir.patient(id="recoded"),
        *of("recoded", fhir.egfr("2025-09-01", 25), corrected),
        *of("recoded", fhir.observation("1-8", "2026-03-01", 1, id=corrected["id"], meta={"versionId": "2"})),
        fhir.patient(id="deleted"),
        *of("deleted", fhir.egfr("2025-09-01", 25), deleted),
        fhir.bundle() | {"entry": [{"request": {"method": "DELETE", "url": f"Observation/{deleted['id']}"}}]},
        fhir.patient(id="drug"),
        *of("drug", fhir.egfr("2026-03-01", 24)),
        *of("drug", fhir.resource("MedicationRequest", medicationReference={"reference": "Medication/mix"}, **draft)),
        {"resourceType": "Medication", "id": "mix", "ingredient": [{"itemReference": {"reference": "Medication/m"}}]},
        {"resourceType": "Medication", "id": "m", "code": fhir.coded(fhir.RXNORM, "6809")},
        *of("nobody", *low_twice()),
    ]
    folder = export(tmp_path, resources)
    [summary] = population(folder).lines
    met = {name for name, outcome in outcomes(tmp_path).items() if outcome == "met"}
    assert met == {"z-new", "heir", "by-mrn"}
    assert outcomes(tmp_path, "kidney-dosing")["drug"] == "met"
    assert (summary["patients"], summary["records_of_nobody"]) == (8, 2)
    assert_same_as_check(tmp_path, [folder], PLANS, fhir.AS_OF)


def test_a_replay_gives_each_date_and_latest_counts_results_that_no_plan_reads(population, tmp_path):
    unread = fhir.observation("1-8", "2026-06-01T10:00:00Z", 1)
    coded = fhir.condition("433144002", "2026-08-01", onsetDateTime="2020-01-01")
    population(export(tmp_path, [fhir.patient(), *low_twice(), unread, coded]), dates=["2025-10-01", "latest"])
    early, late = (row for row in rows(tmp_path) if row["plan"] == "ckd-by-labs")
    assert (early["outcome"], early["as_of"].date(), early["age"]) == ("unknown", date(2025, 10, 1), 60)
    assert (late["outcome"], late["as_of"].date(), late["fired"]) == ("met", date(2026, 6, 1), True)
    assert early["recorded"] == late["recorded"] == date(2026, 8, 1)


def test_a_search_that_lacks_a_page_decides_nothing(population, tmp_path):
    page = fhir.bundle(*low_twice(), type="searchset") | {"link": [{"relation": "next", "url": "page-2"}]}
    folder = export(tmp_path, [fhir.patient(), page, fhir.patient(id="q"), *of("q", *low_twice())])
    (folder / "page.json").write_text(json.dumps(page, indent=2))
    assert population(folder).lines[0]["patients_incomplete"] == 1
    assert outcomes(tmp_path) == {"p": "unknown", "q": "met"}


def test_bad_lines_and_a_broken_patient_are_reported_and_the_rest_runs(population, dask, tmp_path):
    twice = [fhir.patient(id="secret-id"), fhir.patient(id="secret-id", gender="male")]
    folder = export(tmp_path, [fhir.patient(), *low_twice(), *twice, fhir.egfr("2020-01-01", 9, "furlongs")])
    (folder / "z.ndjson").write_text(json.dumps(fhir.patient(id="q")) + '\n\n{"secret-name": \n[1]\n')
    ran = population(folder)
    assert ran.code == 1
    assert outcomes(tmp_path) == {"p": "met", "q": "unknown", "secret-id": "error"}
    assert "z.ndjson, line 3: it is not valid JSON" in ran.err
    assert "z.ndjson, line 4: it is not a FHIR resource" in ran.err
    with (tmp_path / "out" / "unusable.csv").open(encoding="utf-8-sig") as file:
        problems = {(each["patient"], each["kind"]): each["what"] for each in csv.DictReader(file)}
    assert "two different patients" in problems["Patient/secret-id", "engine"]
    assert problems["Patient/p", "unit"] == "furlongs"
    assert "Register worker" in dask.log.read_text()
    assert "secret" not in dask.log.read_text() + ran.err


def test_an_interrupted_run_resumes_and_takes_in_no_other(population, dask, tmp_path):
    def interrupt(line):
        if line.startswith("Checking: 2 of"):
            raise KeyboardInterrupt

    folder = crowd(tmp_path)
    request = Request(tmp_path / "out", plans=PLANS, dates=[fhir.AS_OF], scheduler=dask.address)
    with pytest.raises(KeyboardInterrupt):
        Run(request, interrupt).over([folder])
    assert "other dates" in population(folder, dates=["2020"]).err
    assert "other plans" in population(folder, plans=PLANS[:1]).err
    with pytest.raises(InputError, match="other input files"):
        Run(request, print).over([folder / "1.ndjson"])
    ran = population(folder)
    assert "Reading: 1 of 1 parts were done before" in ran.err
    assert "Checking: 0 of" not in ran.err
    assert list(outcomes(tmp_path).values()) == ["met"] * 20
    assert not (tmp_path / "out" / ".parts").exists()


@needs_shared
@pytest.mark.parametrize(
    ("pattern", "plans"),
    [
        ("mimic/*[!12].ndjson.gz", ["ckd-rapid-decline", "kidney-dosing"]),
        ("synthea-notes", ["kidney-dosing"]),
        ("synthea/0*", []),
    ],
)
def test_public_patients_get_the_answers_of_cds_check(population, tmp_path, pattern, plans):
    inputs = sorted(DATA.glob(pattern))
    assert population(*inputs, plans=plans, dates=["latest"]).code == 0
    assert_same_as_check(tmp_path, inputs, plans or None, "latest")


def test_workers_that_read_no_note_load_no_torch_and_a_killed_one_loses_nothing(dask, tmp_path):
    assert not any(dask.client.run(eval, "'torch' in __import__('sys').modules").values())
    (victim, pid), _ = dask.client.run(os.getpid).items()
    held = []

    def kill(line):
        if line.startswith("Checking: 0 of"):
            os.kill(pid, signal.SIGSTOP)  # so that it surely holds parts when it dies
        elif line.startswith("Checking: 1 of"):
            held.extend(dask.client.processing()[victim])
            os.kill(pid, signal.SIGKILL)

    Run(Request(tmp_path / "out", plans=PLANS, dates=[fhir.AS_OF], scheduler=dask.address), kill).over(
        [crowd(tmp_path)]
    )
    assert held
    assert list(outcomes(tmp_path).values()) == ["met"] * 20


def test_the_local_cluster_listens_on_loopback_alone(tmp_path):
    before, hosts = {each.pid for each in psutil.Process().children(recursive=True)}, set()
    mine = {each.laddr for each in psutil.Process().net_connections()}

    def look(line):
        if line.startswith("Checking: 0 of"):
            new = [each for each in psutil.Process().children(recursive=True) if each.pid not in before]
            sockets = [each for process in (psutil.Process(), *new) for each in process.net_connections()]
            hosts.update(each.laddr.ip for each in sockets if each.status == "LISTEN" and each.laddr not in mine)

    Run(Request(tmp_path / "out", plans=PLANS, dates=[fhir.AS_OF], workers=1), look).over([crowd(tmp_path, 1)])
    assert hosts == {"127.0.0.1"}
    assert outcomes(tmp_path) == {"p0": "met"}


def test_mistakes_are_named(cds, tmp_path, monkeypatch):
    folder, out = crowd(tmp_path, 1), ["--plan", "kidney-dosing", "--out", tmp_path / "out"]
    assert "does not exist" in cds("population", tmp_path / "absent", *out).err
    assert "lies in the input" in cds("population", tmp_path, *out).err
    assert "as-of" in cds("population", folder, *out, "--as-of", "soon").err
    monkeypatch.setattr("cds_service.population.cluster._CONNECT_SECONDS", 0.3)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        ran = cds("population", folder, *out, "--scheduler", f"tcp://127.0.0.1:{silent.getsockname()[1]}")
    assert (ran.code, "no Dask scheduler answers" in ran.err) == (1, True)
    monkeypatch.setitem(sys.modules, "distributed", None)
    ran = cds("population", folder, *out)
    assert (ran.code, ".[population]" in ran.err) == (2, True)
