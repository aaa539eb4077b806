"""Bad input is exit 2 and a message that names the cause."""

import gzip
import json

import pytest

from cds_service import Checker, InputError
from tests.support.ehr import Ehr
from tests.support.fhir import bundle, egfr, patient
from tests.support.hooks import healthy
from tests.support.live import run_cds

WHOLE = json.dumps(bundle(*healthy())).encode()
FILES = {
    "cut off": (WHOLE[:-30], "not valid JSON"),
    "empty": (b"", "no FHIR resource"),
    "not FHIR": (b'{"name": "x"}', "no FHIR resource"),
    "a number": (b"7", "no FHIR resource"),
    "wrong type": (b'{"resourceType": "Practitioner", "id": "1"}', "Practitioner"),
    "no patient": (json.dumps(bundle(egfr("2026-01-01", 50))).encode(), "no Patient"),
    "two people, one id": (json.dumps(bundle(patient(), patient(gender="male"))).encode(), "different patients"),
    "entry is no list": (b'{"resourceType": "Bundle", "entry": 7}', "entry"),
    "deep": (b'{"resourceType": "Patient", "x": ' + b"[" * 300 + b"]" * 300 + b"}", "deep"),
    "very deep": (b"[" * 100_000 + b"]" * 100_000, "deep"),
    "XML": (b'<Bundle xmlns="http://hl7.org/fhir"/>', "XML"),
    "binary": (bytes(range(256)), "not valid JSON"),
    "cut-off gzip": (gzip.compress(WHOLE)[:-20], "gzip"),
    "only a control character": (b"\x1a\n\xef\xbb\xbf\n", "chart.json"),
}


def assert_refused(ran, cause):
    assert (ran.code, ran.out) == (2, "")
    assert cause in ran.err


@pytest.mark.parametrize("name", FILES)
def test_bad_file(cds, tmp_path, name):
    content, cause = FILES[name]
    (tmp_path / "chart.json").write_bytes(content)
    assert_refused(cds("check", tmp_path / "chart.json", "--json"), cause)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("check", "files or folders"),
        ("check missing.json", "missing.json"),
        ("check empty", "no .json"),
        pytest.param("check " + "x" * 300, "xxx", id="a name too long for a file"),
        ("check chart.json --as-of yesterday", "yesterday"),
        ("check chart.json --as-of 2026-02-30", "2026-02-30"),
        ("check chart.json --as-of 01/02/2026", "01/02/2026"),
        ("check chart.json --plan ckd-by-lab", "ckd-by-labs"),
        ("check chart.json --plan missing.yaml", "missing.yaml"),
        ("check chart.json --plan chart.json", "chart.json"),
        ("check chart.json --patient q", "Patient/q"),
        ("check chart.json --site missing", "missing"),
        ("check --server not-a-url --patient p", "URL"),
        ("check --frobnicate", "--frobnicate"),
        ("plans nothing", "nothing"),
        ("test nothing", "nothing"),
        ("compile nothing --out out", "nothing"),
        ("compile ckd-confirmed --out chart.json", "cannot write"),
        ("read --finding asthma missing.txt", "missing.txt"),
        ("read chart.json", "line 1"),
        ("serve --port 70000", "--port"),
    ],
)
def test_bad_arguments(cds, saved, tmp_path, monkeypatch, command, cause):
    saved(healthy())
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path)
    assert_refused(cds(*command.split()), cause)


@pytest.mark.parametrize("as_of", ["0001-01-01", "9999-12-31"])
def test_a_date_at_the_end_of_the_calendar_is_used_or_refused(cds, saved, as_of):
    assert cds("check", saved(healthy()), "--as-of", as_of, "--json").code in (0, 2)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [("deadline: 5", "deadline-ms"), ("time-zone: Mars/Olympus", "Mars/Olympus"), ("a: [", "site.yaml")],
)
def test_bad_settings(cds, tmp_path, settings, cause):
    (tmp_path / "site.yaml").write_text(settings)
    assert_refused(cds("plans", "--site", tmp_path), cause)


def test_a_port_in_use(cds):
    with Ehr() as ehr:
        port = ehr.url.removesuffix("/fhir").rpartition(":")[2]
        assert_refused(cds("serve", "--port", port), port)


def test_the_real_process_prints_one_line_and_no_traceback(tmp_path):
    ran = run_cds("check", tmp_path / "missing.json")
    assert (ran.returncode, ran.stdout, len(ran.stderr.splitlines())) == (2, "", 1)


def test_the_settings_file_is_not_taken_for_a_missing_site_folder(tmp_path):
    (path := tmp_path / "site.yaml").write_text("format: 1")
    with pytest.raises(InputError, match="A site is the folder that holds"):
        Checker(site=path)
