"""A record gives the same answer from HAPI as from its file, however much of it is prefetched."""

import gzip
import json
from uuid import uuid4

import pytest

from cds_service.fhir.payload import link
from tests.support.ehr import hook_call, key_for, stored
from tests.support.fhir import outcomes
from tests.support.hapi import needs_java
from tests.support.hooks import explained, notices, viewed
from tests.support.live import run_cds
from tests.support.shared import DATA, ROOT, needs_shared

pytestmark = [needs_java, needs_shared]

FIXTURES = {path.stem: path for path in sorted((ROOT / "fhir_fixtures").glob("*.json"))}
PAGED = "2206627f91"  # 297 Observations, and HAPI's pages hold 200
UNPAGED = ("48c283435e", "4b85a28983", "54eb911d07")  # their cards are about kidneys, asthma and blood pressure
SYNTHEA = {name: DATA / "synthea" / f"{name}.json.gz" for name in (PAGED, *UNPAGED)}
BILLING = ("Claim", "ExplanationOfBenefit")  # slow to load, and no plan reads them


@pytest.fixture(scope="module")
def patients(hapi):
    """The id on the server for each file."""
    ids = {name: name for name in FIXTURES}
    for name, path in SYNTHEA.items():
        resources = stored(json.loads(gzip.decompress(path.read_bytes())))
        hapi.store(each for each in resources if each["resourceType"] not in BILLING)
        [ids[name]] = [each["id"] for each in resources if each["resourceType"] == "Patient"]
    return ids


def check(*arguments):
    ran = run_cds("check", *arguments, "--as-of", "latest", "--json")
    assert ran.returncode == 0, ran.stderr
    return {each["patient"].removeprefix("Patient/"): each for each in map(json.loads, ran.stdout.splitlines())}


@pytest.fixture(scope="module")
def from_files():
    return check(*FIXTURES.values(), *SYNTHEA.values())


def whole(hapi, bundle):
    """A search with all its pages in one bundle."""
    page, entries = bundle, bundle.get("entry", [])
    while following := link(page, "next"):
        page = hapi.get(following)
        entries = entries + page["entry"]
    return bundle if page is bundle else {"resourceType": "Bundle", "type": "searchset", "entry": entries}


def call(hapi, live, patient, prefetched):
    filled, server = hapi.prefetch(live.templates(), patient), hapi.url
    match prefetched:
        case "full":  # with no server named, nothing else can be had
            filled, server = {key: whole(hapi, each) for key, each in filled.items()}, None
        case "some keys":
            filled = {
                key: filled[key] for key in (key_for(live.templates(), each) for each in ("Patient", "Condition"))
            }
        case "none":
            filled = None
    body = hook_call(filled, patient, server, explain=True)
    body["context"]["userId"] = f"Practitioner/{uuid4()}"  # someone who has not seen the cards before
    return explained(live.client.post("/cds-services/guidelines", json=body))


def summaries(report):
    return [card["summary"] for card in report["cards"]]


def cited(report):
    return {
        result["plan"]: {each["reference"] for each in result.get("evidence", ())}
        for result in report["results"]
        if result["outcome"] == "met"
    }


@pytest.mark.parametrize("prefetched", ["full", "first pages", "some keys", "none"])
@pytest.mark.parametrize("name", [*FIXTURES, *SYNTHEA])
def test_the_service_answers_as_the_files_do(hapi, live, patients, from_files, name, prefetched):
    expected, served = from_files[patients[name]], call(hapi, live, patients[name], prefetched)
    assert (served["as_of"], outcomes(served)) == (expected["as_of"], viewed(expected))
    assert (summaries(served), cited(served)) == (summaries(expected), cited(expected))
    assert bool(served["cards"]) == (name != "healthy")
    assert notices(served["cards"]) == []


def test_a_first_page_is_not_taken_for_the_whole(hapi, live, patients):
    filled = hapi.prefetch(live.templates(), patients[PAGED])
    assert link(filled[key_for(live.templates(), "Observation")], "next")
    assert notices(live.post(filled, patient=patients[PAGED]).json()["cards"])


def test_the_command_line_answers_as_the_files_do(hapi, patients, from_files):
    fetched = check("--server", hapi.url, *(f"--patient={each}" for each in patients.values()))
    assert fetched.keys() == from_files.keys()
    for patient, expected in from_files.items():
        report = fetched[patient]
        assert (outcomes(report), summaries(report)) == (outcomes(expected), summaries(expected))
        assert cited(report) == cited(expected)


def test_a_patient_whom_the_server_does_not_know_is_refused(hapi, live):
    answer = live.post(patient="nobody", server=hapi.url)
    assert answer.status_code == 400
    assert "no patient with that id" in answer.text
