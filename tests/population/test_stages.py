"""The stages of a run, without a cluster: files as people save them, shared resources, and faults."""

import base64
import gzip
import json
from datetime import UTC, datetime

import pytest

from cds_service import InputError
from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.fhir.assemble import charts
from cds_service.fhir.chart import ChartView
from cds_service.fhir.files import read_charts
from cds_service.fhir.payload import DAMAGED, Entry, Payload
from cds_service.fhir.resources.notes import notes
from cds_service.population import patient_index, shuffle, tasks
from cds_service.population.evaluate import PatientChecker
from cds_service.population.inputs import read_file
from cds_service.population.job import Job
from cds_service.population.resource_filter import ResourceFilter
from cds_service.population.scan import scan_files
from cds_service.population.work_directory import WorkDirectory
from tests.support import fhir
from tests.support.damage import spoiled
from tests.support.reported import CASES, FOLDER

NOW = datetime(2026, 3, 16, tzinfo=UTC)
PEOPLE = [fhir.patient(id=name, name=[{"family": "Müller"}]) for name in "ab"]
LOW = [fhir.egfr("2025-03-01", 26)]  # with the one of September, CKD, unless the latest is normal
LINES = "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in PEOPLE)


@pytest.fixture(scope="module")
def site():
    return Site()


@pytest.fixture(scope="module")
def graphs(site):
    return site.graphs(["ckd-by-labs", "ckd-confirmed"])


@pytest.fixture
def parts(tmp_path):
    parts = WorkDirectory(tmp_path / "parts")
    parts.begin({}, NOW)
    return parts


def read(path, raw):
    path.write_bytes(raw)
    bad = []
    return [entry.resource for _, payload in read_file(path, bad) for entry in payload.entries], bad


@pytest.mark.parametrize(
    ("name", "raw"),
    [
        *(("a.ndjson", LINES.encode(each)) for each in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
        ("a.ndjson", LINES.replace("\n", "\r\n\r\n").encode() + b"\x1a"),
        ("a.ndjson", LINES.replace("\n", "\r").encode()),
        ("a.ndjson", gzip.compress(LINES.encode("utf-16"), mtime=0)),
        ("a.json", LINES.encode()),
        ("a.json", json.dumps(PEOPLE).encode()),
        ("a.json", json.dumps(fhir.bundle(*PEOPLE), indent=2).encode("utf-16")),
        ("a.ndjson", json.dumps(fhir.bundle(*PEOPLE), indent=2).encode()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, name, raw):
    assert read(tmp_path / name, raw) == (PEOPLE, [])


def test_a_line_that_breaks_off_still_counts_as_an_unusable_record(tmp_path):
    found, [bad] = read(tmp_path / "a.ndjson", (json.dumps(fhir.egfr("2026", 20))[:-9] + "\n" + LINES).encode())
    assert (bad.line, found[0][DAMAGED], found[1:]) == (1, True, PEOPLE)


def test_a_cut_gzip_file_stops_the_run(tmp_path):
    with pytest.raises(InputError, match="cut-off gzip"):
        read(tmp_path / "a.ndjson.gz", gzip.compress(LINES.encode())[:-12])


def test_only_what_is_needed_is_shuffled_and_a_note_finds_its_binary(tmp_path, parts, site, graphs):
    binary = {"resourceType": "Binary", "contentType": "text/plain", "data": base64.b64encode(b"Well.").decode()}
    note = fhir.note("2026-01-01", "", content=[{"attachment": {"url": "https://ehr.example/fhir/Binary/b"}}])
    unneeded = [fhir.resource("Claim", total="unneeded"), fhir.observation("1-8", "2026", valueString="unneeded")]
    resources = [fhir.patient(), note, binary | {"id": "b"}, binary | {"id": "other"}, *unneeded]
    (file := tmp_path / "a.json").write_text(json.dumps(resources))
    scan_files(parts, 0, [file], ResourceFilter(graphs, site.conventions))
    assert b"unneeded" not in parts.path("sifted").read_bytes()
    patient_index.build(parts, 1)
    shuffle.partition(parts, 0)
    [payload] = shuffle.gather(parts, 0, 1, latest=False)
    assert {each.resource["id"] for each in payload.entries} == {"p", note["id"], "b"}
    [chart], _ = charts([payload])
    view = ChartView(chart, NOW)
    assert [each.text for each in notes(view)] == ["Well."]


def by_stages_and_whole(service, graph, as_of, file):
    """The outcome and whether a card fires: after the filter and the shuffle, and as `cds check` has them."""
    parts = WorkDirectory(file.with_suffix(".parts"))
    parts.begin({}, NOW)
    scan_files(parts, 0, [file], ResourceFilter([graph], service.site.conventions))
    patient_index.build(parts, 1)
    shuffle.partition(parts, 0)
    [payload] = shuffle.gather(parts, 0, 1, latest=False)
    [([row], _)] = PatientChecker(service, [graph], {"": as_of}).examine(payload)
    [result] = service.check(read_charts([file])[0], [graph], as_of).results
    return (row.outcome, row.fired), (result.decision.outcome, bool(result.fired_rules))


@pytest.fixture(scope="module")
def service(site):
    return DecisionService(site)


@pytest.mark.parametrize("case", [each for each in CASES if "hook-" not in each["file"]], ids=lambda case: case["file"])
def test_a_reported_chart_has_the_same_answer_in_a_population(service, tmp_path, case):
    (file := tmp_path / "chart.json").write_bytes((FOLDER / case["file"]).read_bytes())
    [graph] = service.site.graphs([case["plan"]])
    staged, whole = by_stages_and_whole(service, graph, service.as_of(case["as_of"]), file)
    assert staged == whole


@pytest.mark.parametrize(
    "path",
    [(0, "id"), (2, "resourceType"), (2, "subject"), (2, "subject", "reference"), (2, "code", "coding", 0, "code")],
    ids=str,
)
def test_a_damaged_record_that_could_decide_is_not_filtered_out_of_a_population(service, graphs, tmp_path, path):
    resources = [fhir.patient(), fhir.egfr("2025-09-01", 25), fhir.egfr("2026-03-01", 90)]
    resources[2]["code"].pop("text", None)
    (file := tmp_path / "chart.json").write_text(json.dumps(fhir.bundle(*spoiled([*resources, *LOW], path, "?#"))))
    assert by_stages_and_whole(service, graphs[0], NOW, file)[0][0] == "unknown"


def test_a_plan_that_breaks_is_an_error_and_spares_the_others(site, graphs):
    class Faulty(DecisionService):
        def results(self, view, graphs, deadline=None):
            if any(each.plan.id == "ckd-confirmed" for each in graphs):
                raise KeyError("words from the chart")
            return super().results(view, graphs)

    resources = [fhir.patient(), fhir.egfr("2025-09-01", 25), fhir.egfr("2026-03-01", 24)]
    [(rows, problems)] = PatientChecker(Faulty(site), graphs, {"now": NOW}).examine(
        Payload(list(map(Entry, resources)))
    )
    assert [row.outcome for row in rows] == ["met", "error"]
    assert [(each.kind, each.what) for each in problems] == [("engine", "the engine failed with KeyError")]


def test_a_worker_tells_of_its_faults_without_their_words(parts):
    def faulty(job):
        raise ValueError("words from the chart")

    job = Job(parts, None, ("kidney-dosing",), ("now",), NOW, "another digest")
    assert "ValueError at" in str(error := tasks.attempt(faulty, job))
    assert "words" not in str(error)
    assert "other plans" in str(tasks.attempt(tasks.scan, job, 0, []))
    assert "cannot see" in str(tasks.attempt(faulty, job._replace(parts=WorkDirectory(parts.folder / "absent"))))
