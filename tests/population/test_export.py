"""A server's $export arrives whole, or the run stops and says why."""

import base64
import gzip
import json

import pytest

from cds_service.errors import InputError, UnreachableError
from cds_service.fhir.files import unfinished_searches
from cds_service.population.export import Source, connection, download, retire
from tests.support.bulk import Answer, Bulk, ndjson, outcome
from tests.support.ehr import epic_warning

PATIENT = {"resourceType": "Patient", "id": "p"}
RESULTS = [{"resourceType": "Observation", "id": f"o{number}"} for number in range(3)]
WHOLE, FILE = ndjson(RESULTS), "/files/Observation"


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    monkeypatch.setattr(connection, "sleep", (waited := []).append)
    return waited


@pytest.fixture
def server():
    with Bulk([PATIENT, *RESULTS]) as bulk:
        yield bulk


@pytest.fixture
def take(server, tmp_path):
    def run(*types, progress=lambda _: None, **options):
        folder = download(Source(server.url, **options), tmp_path / "export", types or ["Observation"], progress)
        found = [json.loads(line) for path in folder.iterdir() for line in path.read_bytes().splitlines()]
        return sorted(found, key=lambda each: each["id"])

    return run


def interrupt_at(words):
    def progress(said):
        if words in said:
            raise KeyboardInterrupt

    return progress


def test_the_needed_types_come_to_a_private_folder_and_the_job_is_deleted(server, take, tmp_path):
    assert take(group="Group/ward-7") == [*RESULTS, PATIENT]
    assert (server.seen[0].path, server.seen[0].query) == ("/Group/ward-7/$export", {"_type": "Observation,Patient"})
    assert (server.seen[-1].method, server.seen[-1].path) == ("DELETE", "/job")
    assert (tmp_path / "export").stat().st_mode & 0o777 == 0o700


def test_it_waits_as_long_as_it_is_asked_to_and_else_longer_each_time(server, take, waits):
    server.faults["/Patient/$export"] = [Answer(429, headers={"Retry-After": 30})]
    server.faults["/job"] = [
        Answer(202, headers={"Retry-After": 120}),
        Answer(202),
        Answer(202),
        Answer(202, headers={"Retry-After": "Fri, 31 Dec 1999 23:59:59 GMT"}),
        Answer(500, outcome(code="transient"), {"Retry-After": 7}),
    ]
    assert take() == [*RESULTS, PATIENT]
    assert waits == [30, 120, 2, 4, 1, 7]


@pytest.mark.parametrize("body", [gzip.compress(WHOLE), gzip.compress(gzip.compress(WHOLE)), WHOLE.rstrip()], ids=len)
def test_a_file_may_be_packed_or_lack_its_last_line_break(server, take, body):
    server.faults[FILE] = [Answer(200, body)]
    assert take() == [*RESULTS, PATIENT]
    assert len(server.asked(FILE)) == 1


SHORT = {
    "connection lost": (Answer(200, ndjson(RESULTS[:2]), {"Content-Length": len(WHOLE)}), None),
    "within a line": (Answer(200, WHOLE[:-9]), None),
    "fewer than counted": (Answer(200, ndjson(RESULTS[:2])), 3),
    "empty": (Answer(200), 3),
    "gzip": (Answer(200, gzip.compress(WHOLE)[:-8], {"Content-Encoding": "gzip"}), None),
    "no way to tell": (Answer(200, ndjson(RESULTS[:2]), {"Content-Length": None}), None),
    "a page to sign in": (Answer(200, b"<html>Sign in</html>"), None),
    "an error at the end": (Answer(200, ndjson([RESULTS[0], outcome()])), None),
    "gone": (Answer(404), None),
    "endless redirects": (Answer(302, headers={"Location": FILE}), None),
}


@pytest.mark.parametrize(("answer", "count"), SHORT.values(), ids=SHORT)
def test_a_file_that_is_not_whole_stops_the_run_and_the_next_one_carries_on(server, take, answer, count):
    server.manifest["output"] = [server.file("Patient"), server.file("Observation") | {"count": count}]
    server.faults[FILE] = [answer] * 9
    with pytest.raises(UnreachableError, match="a file of Observation could not be downloaded"):
        take()
    server.faults.clear()
    assert take() == [*RESULTS, PATIENT]
    assert len(server.asked("$export")) == len(server.asked("/files/Patient")) == 1


def test_a_download_that_breaks_off_once_is_tried_again(server, take):
    server.faults[FILE] = [SHORT["connection lost"][0]]
    assert take() == [*RESULTS, PATIENT]


@pytest.mark.parametrize("key", ["error", "outcome", "output"])
@pytest.mark.parametrize(
    "message", [outcome(words="Quill"), outcome("warning", "suppressed", "Quill"), epic_warning("59204")["resource"]]
)
def test_reported_errors_stop_the_run_and_are_not_printed(server, take, key, message):
    server.resources.append(message)
    server.manifest = {"output": [server.file("Patient")]}
    server.manifest.setdefault(key, []).append(server.file("OperationOutcome"))
    with pytest.raises(UnreachableError, match="the export lacks records") as raised:
        take()
    assert "Quill" not in str(raised.value)
    server.manifest.clear()
    assert take() == [*RESULTS, PATIENT]


WARNING = epic_warning("4119")["resource"]


def says(server, *messages):
    server.resources += messages
    server.manifest["error"] = [server.file("OperationOutcome")]


@pytest.mark.parametrize("kind", ["processing", "suppressed", "incomplete"])
def test_epics_usual_warning_beside_good_results_is_told_and_stops_nothing(server, take, caplog, kind):
    message = WARNING | {"issue": [WARNING["issue"][0] | {"code": kind, "diagnostics": "Quill"}]}
    says(server, message, message)
    for _ in ("the first run", "one that goes on with the same export"):
        caplog.clear()
        assert take() == [*RESULTS, PATIENT]
        assert "may have kept records back (warnings: 2)" in caplog.text
        assert "Quill" not in caplog.text


@pytest.mark.parametrize(
    "issues", [[*WARNING["issue"], *outcome()["issue"]], [{"code": "exception"}], [{"severity": "bad"}], [], "text"]
)
def test_an_error_or_an_unreadable_message_among_warnings_stops_the_run(server, take, issues):
    says(server, WARNING, WARNING | {"issue": issues}, WARNING)
    with pytest.raises(UnreachableError, match="the export lacks records"):
        take()


def test_a_warning_may_end_a_file_of_records(server, take, caplog):
    server.faults[FILE] = [Answer(200, ndjson([*RESULTS, WARNING | {"id": "w"}]))]
    assert take()[:4] == [*RESULTS, PATIENT]
    assert "may have kept records back" in caplog.text


def test_an_error_in_the_midst_of_the_records_stops_the_run(server, take):
    server.faults[FILE] = [Answer(200, ndjson([outcome(), *RESULTS]))]
    with pytest.raises(UnreachableError, match="the export lacks records"):
        take()


@pytest.mark.parametrize(("code", "unseen"), [("4119", ["Procedure"]), ("4101", [])])
def test_no_records_and_a_warning_are_not_none_unless_it_says_so(server, tmp_path, code, unseen):
    says(server, epic_warning(code)["resource"])
    folder = download(Source(server.url), tmp_path / "export", ["Observation", "Procedure"], lambda _: None)
    found = [json.loads(line) for path in folder.iterdir() for line in path.read_bytes().splitlines()]
    assert [kind for each in found for kind in unfinished_searches(each, set())] == unseen


def test_remarks_and_a_type_with_no_records_are_told(server, take, caplog):
    server.resources.append(outcome("information", "informational"))
    server.manifest["error"] = [server.file("OperationOutcome")]
    assert take("Observation", "Procedure") == [*RESULTS, PATIENT]
    assert "has remarks" in caplog.text
    assert "exported no Procedure" in caplog.text


def test_a_refused_type_is_not_dropped(server, take):
    server.refused = {"MedicationStatement"}
    with pytest.raises(InputError, match="MedicationStatement is not supported"):
        take("MedicationStatement")


@pytest.mark.parametrize(
    ("manifest", "named"),
    [
        ({"output": []}, "holds no patient"),
        ({"output": [{"type": "../Patient", "url": "/files/Patient"}]}, "not an export's manifest"),
        ({"output": [{"type": "Patient", "url": "ftp://127.0.0.1/file"}]}, "not followed"),
        ({"error": "none"}, "not an export's manifest"),
        ({"link": [{"relation": "next", "url": "/more"}]}, "only the first part"),
    ],
)
def test_a_bad_manifest_is_named(server, take, manifest, named):
    server.manifest = manifest
    with pytest.raises(UnreachableError, match=named):
        take()


def test_a_failed_job_is_named_and_the_next_run_starts_another(server, take):
    server.faults["/job"] = [Answer(500, outcome(words="out of disk"))]
    with pytest.raises(UnreachableError, match=r"the export failed.*out of disk"):
        take()
    assert take() == [*RESULTS, PATIENT]
    assert len(server.asked("$export")) == 2


@pytest.mark.parametrize(("expired", "jobs"), [(False, 1), (True, 2)])
def test_an_interrupted_export_is_resumed_while_the_server_has_it(server, take, expired, jobs):
    with pytest.raises(KeyboardInterrupt):
        take(progress=interrupt_at("file 2"))
    if expired:
        server.types = None
    assert take() == [*RESULTS, PATIENT]
    assert len(server.asked("$export")) == len(server.asked(FILE)) == jobs


def test_a_file_whose_address_changed_is_not_kept_twice(server, take):
    with pytest.raises(KeyboardInterrupt):
        take(progress=interrupt_at("file 2"))
    server.manifest["output"] = [server.file("Patient"), {"type": "Observation", "url": f"{FILE}?signed=2"}]
    assert take() == [*RESULTS, PATIENT]


def test_a_finished_export_serves_only_the_same_request(server, take, caplog):
    take()
    server.seen.clear()
    assert take() == [*RESULTS, PATIENT]
    assert not server.seen
    assert "going on with the export of 2026-01-02" in caplog.text
    assert take("Patient") == [PATIENT]


def test_a_folder_of_the_users_own_is_left_alone(take, tmp_path):
    (records := tmp_path / "export" / "records").mkdir(parents=True)
    with pytest.raises(InputError, match="not from an export of ours"):
        take()
    assert records.exists()


def order(name, drug):
    return {"resourceType": "MedicationRequest", "id": name, "medicationReference": {"reference": drug}}


def note(name, url):
    return {"resourceType": "DocumentReference", "id": name, "content": [{"attachment": {"url": url}}]}


@pytest.mark.parametrize(("refused", "reads"), [({"Medication"}, 1), (set(), 0)])
def test_drugs_and_their_ingredients_are_read_if_they_are_not_exported(server, take, refused, reads):
    part = {"resourceType": "Medication", "id": "b"}
    mixture = {
        "resourceType": "Medication",
        "id": "a",
        "ingredient": [{"itemReference": {"reference": "Medication/b"}}],
    }
    server.resources += [order("m1", "Medication/a"), order("m2", f"{server.url}/Medication/a"), mixture, part]
    server.refused = refused
    assert take("MedicationRequest")[:2] == [mixture, part]
    assert len(server.asked("/Medication/a")) == len(server.asked("/Medication/b")) == reads


def test_notes_are_read_from_the_server_alone_and_an_outage_is_not_a_missing_note(server, take, caplog, tmp_path):
    with Bulk() as other:
        server.resources += [note("n1", "Binary/a"), note("n2", "Binary/gone"), note("n3", f"{other.url}/Binary/c")]
        server.faults["/Binary/a"] = [Answer(500), Answer(200, b"Wheezing.", {"Content-Type": "text/plain"})]
        with pytest.raises(UnreachableError, match="a linked drug or note"):
            take("DocumentReference")
        (tmp_path / "export" / "records" / "linked.ndjson").write_text('{"resourceType": "Bin')
        binary = take("DocumentReference")[0]
    assert (binary["id"], base64.b64decode(binary["data"])) == ("a", b"Wheezing.")
    assert "2 of 3 linked" in caplog.text
    assert not other.seen
    assert len(server.asked("$export")) == 1


def test_the_export_of_a_run_that_ended_is_not_used_again(server, take, tmp_path):
    take()
    retire(tmp_path / "export")
    server.resources.remove(RESULTS[0])
    assert take() == [*RESULTS[1:], PATIENT]


def test_the_command_writes_no_results_after_a_refusal(server, cds, tmp_path, monkeypatch):
    monkeypatch.setenv("CDS_FHIR_TOKEN", "ready\n")
    server.refused = {"Observation"}
    ran = cds("population", "--server", server.url, "--group", "ward", "--plan", "ckd-by-labs", "--out", tmp_path)
    assert (ran.code, ran.out) == (2, "")
    assert "Observation is not supported" in ran.err
    assert (server.seen[0].path, server.seen[0].token) == ("/Group/ward/$export", "ready")
    assert not (tmp_path / "results.csv").exists()
