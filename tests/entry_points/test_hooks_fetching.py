"""Fetching from the EHR's FHIR server: what is followed, where the token goes, and what a fault looks like."""

import base64

import pytest

from tests.support.ehr import Ehr, key_for, prefetch, server_that_is_down
from tests.support.fhir import (
    RXNORM,
    acr,
    coded,
    condition,
    creatinine,
    egfr,
    note,
    outcomes,
    patient,
    resource,
    result,
)
from tests.support.hooks import (
    CKD_NOTE,
    DECLINING,
    LiteralReader,
    declining,
    explained,
    healthy,
    kidney_outcomes,
    notices,
    serving,
)

FAULTS = [500, 401, 403, 404, 429, "dropped", "html", "outcome", "endless", "circular", "withheld", "short"]
FAULTS += ["cut", "cut-gzip", "packed", "xml", "blank", "others", "batch"]
DRUG_PLAN = """\
format: 1
id: on-example-drug
version: 1
title: Takes metformin
source: {label: A local rule, url: "https://hospital.example/rules"}
nodes:
  taken: {medications: example-drug}
outcome: taken
"""
DRUGS = "format: 1\nid: example-drug\ntitle: Metformin\ncodes:\n  rxnorm:\n    860975: Metformin 500 mg\n"


def behind_binary(text, url="Binary/b"):
    data = base64.b64encode(text.encode()).decode()
    linked = note("2026-03-01", "", content=[{"attachment": {"contentType": "text/plain", "url": url}}])
    return [patient(), linked, {"resourceType": "Binary", "id": "b", "contentType": "text/plain", "data": data}]


def assert_could_not_check(response, plan):
    report = explained(response)
    assert outcomes(report)[plan] == "unknown"
    assert {each["cause"] for each in result(report, plan)["missing"]} & {"fetch-failed", "unread"}
    assert len(notices(report["cards"])) == 1


def test_every_request_carries_the_token_and_asks_for_fresh_results(hooks):
    with Ehr(declining(), token="t0ken", page_size=2) as ehr:
        assert kidney_outcomes(explained(hooks.post(server=ehr.url, token="t0ken"))) == DECLINING
    assert {(r.headers["authorization"], r.headers["cache-control"]) for r in ehr.requests} == {
        ("Bearer t0ken", "no-cache")
    }


def test_one_callers_token_is_not_the_next_ones(hooks):
    with Ehr(declining(), token="t0ken") as ehr:
        assert [hooks.post(server=ehr.url, token=token).status_code for token in ("t0ken", None)] == [200, 412]


@pytest.mark.parametrize(("by", "expected"), [("category", "laboratory"), ("code", "2160-0")])
def test_a_site_can_narrow_the_observation_search_as_epic_needs(tmp_path, by, expected):
    with serving(tmp_path, f"observations-by: {by}\nfetch-ms: 120000", LiteralReader()) as hooks, Ehr(healthy()) as ehr:
        hooks.post(server=ehr.url, service="ckd-by-labs")
    searches = [each.query for each in ehr.requests if each.path == "Observation"]
    assert searches
    assert all(expected in str(query[by]) for query in searches)


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize(("kind", "plan"), [("Observation", "ckd-by-labs"), ("Condition", "ckd-confirmed")])
def test_a_fault_is_never_an_all_clear(hooks, kind, plan, fault):
    with Ehr([*declining(), condition("709044004")], faults={kind: fault}) as ehr:
        response = hooks.post(service=plan, server=ehr.url, token="t0ken")
    assert_could_not_check(response, plan)
    assert "t0ken" not in response.text


@pytest.mark.parametrize("fault", [500, 401, 429, "withheld"])
def test_a_later_page_that_fails_does_not_leave_the_first_as_the_whole_truth(hooks, fault):
    """The first page holds the normal results of years ago."""
    person, *results = declining()
    chart = [person, egfr("2023-03-09", 95), acr("2023-03-09", 5), *results]
    with Ehr(chart, page_size=2, faults={"Observation": [None, fault]}) as ehr:
        assert_could_not_check(hooks.post(service="ckd-by-labs", server=ehr.url), "ckd-by-labs")


@pytest.mark.parametrize("fault", [500, 401, 429, "html"])
def test_a_patient_who_cannot_be_read_is_no_all_clear(hooks, fault):
    with Ehr(
        [patient(), creatinine("2025-10-01", 3.0), creatinine("2026-03-09", 3.1)], faults={"Patient": fault}
    ) as ehr:
        assert_could_not_check(hooks.post(service="ckd-by-labs", server=ehr.url), "ckd-by-labs")


@pytest.mark.parametrize("fault", [500, 401, 429, "html", "outcome"])
def test_a_server_that_gives_nothing_is_412(hooks, fault):
    with Ehr(declining(), faults={"*": fault}) as ehr:
        assert hooks.post(server=ehr.url).status_code == 412


def test_a_server_that_is_down_is_412(hooks):
    with server_that_is_down() as url:
        assert hooks.post(server=url).status_code == 412


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("site"), "fetch-ms: 1000", LiteralReader()) as service:
        yield service


@pytest.mark.parametrize("fault", ["slow", "drip"])
def test_a_search_that_never_answers_is_given_up(impatient, fault):
    filled = prefetch(impatient.templates(), declining())
    del filled[key_for(impatient.templates(), "Observation")]
    with Ehr(declining(), faults={"Observation": fault}) as ehr:
        assert_could_not_check(impatient.post(filled, server=ehr.url), "ckd-by-labs")


def test_a_server_that_answers_nothing_in_time_is_412(impatient):
    with Ehr(faults={"*": "slow"}) as ehr:
        response = impatient.post(server=ehr.url)
    assert (response.status_code, "in time" in response.text) == (412, True)


def test_a_slow_search_does_not_hide_a_merged_record(impatient):
    """The diagnosis is under the old id. Time runs out on another search, before that id is looked at."""
    merged = patient(link=[{"type": "replaces", "other": {"reference": "Patient/old"}}])
    chart = [merged, condition("709044004", subject={"reference": "Patient/old"})]
    with Ehr(chart, faults={"Procedure": "slow"}) as ehr:
        report = explained(impatient.post(server=ehr.url))
    assert outcomes(report)["ckd-confirmed"] in ("met", "unknown")


@pytest.mark.parametrize("fault", ["foreign", "redirect"])
def test_the_token_never_goes_to_a_second_server(hooks, fault):
    with Ehr(declining(), faults={"Observation": fault}) as ehr, Ehr(declining()) as second:
        ehr.elsewhere = second.url
        assert_could_not_check(hooks.post(server=ehr.url, token="t0ken"), "ckd-by-labs")
    assert second.requests == []


def test_a_note_on_a_second_server_is_not_fetched(hooks):
    with Ehr(behind_binary(CKD_NOTE)) as second, Ehr(behind_binary("", f"{second.url}/Binary/b")) as ehr:
        assert_could_not_check(hooks.post(server=ehr.url, token="t0ken"), "ckd-confirmed")
    assert second.requests == []


def test_only_listed_servers_are_fetched_from(tmp_path):
    with (
        Ehr(declining()) as listed,
        Ehr(declining()) as other,
        serving(tmp_path, f"fetch-ms: 120000\nfhir-servers: ['{listed.url}']", LiteralReader()) as hooks,
    ):
        for url in (other.url, f"{other.url}?{listed.url}", f"{listed.url}/../other"):
            refused = hooks.post(server=url, token="t0ken")
            assert (refused.status_code, "fhirServer" in refused.text) == (412, True)
        assert other.requests == listed.requests == []
        assert kidney_outcomes(explained(hooks.view(declining(), server=other.url))) == DECLINING
        assert kidney_outcomes(explained(hooks.post(server=listed.url + "/"))) == DECLINING
    assert other.requests == []


def test_a_service_on_the_network_with_no_list_fetches_nothing(tmp_path):
    with Ehr(declining()) as ehr, serving(tmp_path, reader=LiteralReader(), on_loopback=False) as hooks:
        assert (hooks.post(server=ehr.url).status_code, ehr.requests) == (412, [])


@pytest.mark.parametrize("raw", [False, True], ids=["as a resource", "as the document"])
def test_a_note_behind_binary_is_read(hooks, raw):
    with Ehr(chart := behind_binary(CKD_NOTE), raw_binary=raw) as ehr:
        report = explained(hooks.view(chart, server=ehr.url))
    assert outcomes(report)["ckd-confirmed"] == "met"
    assert [each.path for each in ehr.requests] == ["Binary/b"]


@pytest.mark.parametrize("fault", [404, 500, "outcome", "html", "dropped", "cut", "xml", "blank"])
def test_a_binary_that_cannot_be_had_is_an_unread_note(hooks, fault):
    with Ehr(behind_binary(CKD_NOTE), faults={"Binary": fault}) as ehr:
        assert_could_not_check(hooks.post(service="ckd-confirmed", server=ehr.url), "ckd-confirmed")


@pytest.mark.parametrize(
    ("include", "faults", "outcome", "reads"),
    [(True, {}, "met", 0), (False, {}, "met", 1), (False, {"Medication": 500}, "unknown", 1)],
    ids=["included", "read", "read fails"],
)
def test_a_referenced_drug(tmp_path, include, faults, outcome, reads):
    for path, text in {"plans/on-example-drug.yaml": DRUG_PLAN, "value_sets/example-drug.yaml": DRUGS}.items():
        (tmp_path / path).parent.mkdir()
        (tmp_path / path).write_text(text)
    drug = {"resourceType": "Medication", "id": "m", "code": coded(RXNORM, "860975")}
    order = {"status": "active", "intent": "order", "medicationReference": {"reference": "Medication/m"}}
    chart = [patient(), drug, *(resource("MedicationRequest", authoredOn=d, **order) for d in ("2025", "2026-01"))]
    with (
        Ehr(chart, include=include, faults=faults) as ehr,
        serving(tmp_path, "fetch-ms: 120000", LiteralReader()) as hooks,
    ):
        report = explained(hooks.post(service="on-example-drug", server=ehr.url))
    assert outcomes(report) == {"on-example-drug": outcome}
    assert [each.path for each in ehr.requests].count("Medication/m") == reads


def merged_chart():
    survivor = patient(link=[{"type": "replaces", "other": {"reference": "Patient/old"}}])
    old = patient(id="old", active=False, link=[{"type": "replaced-by", "other": {"reference": "Patient/p"}}])
    return [survivor, old, condition("709044004", subject={"reference": "Patient/old"})]


def test_records_under_a_merged_id_are_fetched(hooks):
    with Ehr(merged_chart()) as ehr:
        assert outcomes(explained(hooks.view(merged_chart(), server=ehr.url)))["ckd-confirmed"] == "met"


def test_a_call_for_the_old_id_finds_the_survivors_records(hooks):
    with Ehr([*merged_chart()[:2], condition("709044004")]) as ehr:
        assert outcomes(explained(hooks.post(patient="old", server=ehr.url)))["ckd-confirmed"] == "met"


def test_merged_records_that_cannot_be_fetched_are_no_all_clear(hooks):
    assert_could_not_check(hooks.view(merged_chart()), "ckd-confirmed")
