"""Files as people save them, bundles of every kind, and whose record is whose."""

import gzip
import json

import pytest

from cds_service import InputError
from tests.plan.sites import CKD, causes, check, listed, outcome, probe, reference
from tests.support.fhir import AS_OF, bundle, condition, creatinine, patient

PLAN = """
nodes:
  creatinine: {observations: serum-creatinine, pick: latest}
  ckd: {conditions: chronic-kidney-disease}
outcome: creatinine > 1.5 mg/dL and not ckd
"""
HIGH = creatinine("2026-03-01", 180, "\u00b5mol/L")
RESOURCES = [patient(), HIGH]
JSON = json.dumps(bundle(*RESOURCES), indent=2, ensure_ascii=False)
NDJSON = "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in RESOURCES)


def read(*sources):
    return probe(PLAN).check(*sources, as_of=AS_OF)


def saved(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.mark.parametrize("pack", [bytes, gzip.compress], ids=["plain", "gzip"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"], ids=["LF", "CRLF"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["chart.json", "chart.ndjson"])
def test_how_a_file_was_saved_changes_nothing(tmp_path, name, encoding, newline, pack):
    text = NDJSON if name.endswith("ndjson") else JSON
    [report] = read(saved(tmp_path / name, pack(text.replace("\n", newline).encode(encoding))))
    assert outcome(report) == "met"
    assert [report] == read(bundle(*RESOURCES))


@pytest.mark.parametrize("kind", ["collection", "transaction", "batch", "searchset", "document", "history", "message"])
def test_every_kind_of_bundle_even_nested(kind):
    assert outcome(*read(bundle(patient(), bundle(HIGH, type=kind), type=kind))) == "met"


def test_a_bad_line_is_listed_by_number_and_the_rest_is_used(tmp_path):
    [report] = read(saved(tmp_path / "chart.ndjson", NDJSON.replace("\n", '\n{"resourceType": "Obs\n\n', 1)))
    assert (outcome(report), list(listed(report))) == ("met", ["chart.ndjson, line 2"])


def test_a_bulk_export_folder_gives_each_patient_their_own_records(tmp_path):
    normal = creatinine("2026-03-02", 0.8, subject={"reference": "Patient/q"})
    saved(tmp_path / "Patient.ndjson", f"{json.dumps(patient(id='q'))}\n{json.dumps(patient())}\n")
    saved(
        tmp_path / "labs" / "Observation.NDJSON.gz", gzip.compress(f"{json.dumps(HIGH)}\n{json.dumps(normal)}".encode())
    )
    for name, text in {
        "log.ndjson": '{"event": "kickoff"}',
        "._Patient.ndjson": "\0\5",
        "Empty.ndjson": "",
        "a.txt": "x",
    }.items():
        saved(tmp_path / name, text)
    assert {each["patient"]: outcome(each) for each in read(tmp_path)} == {"Patient/p": "met", "Patient/q": "not-met"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        pytest.param(JSON[:-20], "not valid JSON", id="cut off"),
        pytest.param("", "no FHIR resource", id="empty"),
        pytest.param('{"name": "x"}', "no FHIR resource", id="not FHIR"),
        pytest.param('<Bundle xmlns="http://hl7.org/fhir"/>', "XML", id="XML"),
        pytest.param(json.dumps(HIGH), "no Patient", id="no patient"),
        pytest.param(gzip.compress(JSON.encode())[:-30], "gzip", id="cut-off gzip"),
        pytest.param("[" * 5000 + "]" * 5000, "nested", id="deep"),
        pytest.param('{"resourceType": "Bundle", "entry": "none"}', "not a list", id="entry"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(saved(tmp_path / "chart.json", content))


@pytest.mark.parametrize("name", ["", "lost.json"])
def test_an_empty_folder_or_a_missing_file_is_named(tmp_path, name):
    with pytest.raises(InputError, match=tmp_path.name):
        read(tmp_path / name)


@pytest.mark.parametrize("spelling", ["urn:uuid:1b2c", "https://ehr.example/fhir/Patient/p", "Patient/p/_history/2"])
def test_every_spelling_of_a_reference(spelling):
    data = bundle(patient(), HIGH | {"subject": {"reference": spelling}}, type="transaction")
    data["entry"][0]["fullUrl"] = "urn:uuid:1b2c"
    assert outcome(*read(data)) == "met"


@pytest.mark.parametrize("subject", [{"reference": "Patient/q"}, {"reference": "Group/p"}, None])
def test_somebody_elses_result_is_listed_and_left_out(subject):
    report = check(probe(PLAN), HIGH | {"subject": subject})
    assert (outcome(report), list(listed(report))) == ("unknown", [reference(HIGH)])


def link(kind, other):
    return [{"type": kind, "other": {"reference": f"Patient/{other}"}}]


@pytest.mark.parametrize(
    "people", [[patient(link=link("replaces", "old"))], [patient(), patient(id="old", link=link("replaced-by", "p"))]]
)
def test_a_merged_patients_records_are_the_survivors(people):
    [report] = read(bundle(*people, HIGH | {"subject": {"reference": "Patient/old"}}))
    assert (report["patient"], outcome(report)) == ("Patient/p", "met")


def test_two_people_with_one_id_are_not_mixed():
    with pytest.raises(InputError, match="two different patients"):
        read(bundle(patient(), HIGH), bundle(patient(birthDate="1990-01-01")))


@pytest.mark.parametrize("sign", [{"link": [{"relation": "next", "url": "https://ehr.example/page2"}]}, {"total": 40}])
def test_a_saved_search_that_is_incomplete_proves_no_absence(sign):
    page = bundle(condition("195967001"), type="searchset") | sign
    [report] = read(bundle(*RESOURCES), page)
    assert (outcome(report), causes(report["results"][0])) == ("unknown", {"fetch-failed"})
    assert len(report["cards"]) == 1
    [settled] = read(bundle(*RESOURCES, condition(CKD)), page)
    assert (outcome(settled), settled["cards"]) == ("not-met", [])
