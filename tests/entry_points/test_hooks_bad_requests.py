"""A bad call is a 4xx that names the cause, and patient data stays out of the logs."""

import pytest

from tests.support.ehr import Ehr, hook_call, key_for, prefetch, searchset
from tests.support.fhir import condition, creatinine, note, outcomes, patient
from tests.support.hooks import DECLINING, Hooks, declining, explained, healthy, kidney_outcomes
from tests.support.live import live_service

URL = "/cds-services/guidelines"
OTHER = {"reference": "Patient/other"}


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        pytest.param(b"", 400, "JSON", id="empty"),
        pytest.param(b'{"hook": "patient-', 400, "JSON", id="cut off"),
        pytest.param(b"\xff\xfe\x00", 400, "JSON", id="binary"),
        pytest.param(b"[]", 400, "object", id="a list"),
        pytest.param(b'{"a":' * 300 + b"1" + b"}" * 300, 400, "deep", id="deep"),
        pytest.param(b"[" * 100_000 + b"]" * 100_000, 400, "deep", id="very deep"),
        pytest.param(b" " * (32 * 2**20 + 1), 413, "MiB", id="large"),
    ],
)
def test_bad_body(hooks, body, status, cause):
    response = hooks.client.post(URL, content=body)
    assert (response.status_code, cause in response.text) == (status, True)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hook": "order-sign"}, "hook"),
        ({"hook": None}, "hook"),
        ({"context": None}, "patientId"),
        ({"context": []}, "context"),
        ({"context": {"patientId": 7}}, "patientId"),
        ({"context": {"patientId": "../Practitioner/1"}}, "id"),
        ({"context": {"patientId": "p&patient=q"}}, "id"),
        ({"prefetch": ["x"]}, "prefetch"),
        ({"fhirServer": 7}, "fhirServer"),
        ({"fhirAuthorization": "token"}, "fhirAuthorization"),
        ({"extension": 7}, "extension"),
    ],
    ids=str,
)
def test_bad_member(hooks, change, cause):
    response = hooks.client.post(URL, json=hook_call(prefetch(hooks.templates(), healthy())) | change)
    assert (response.status_code, cause in response.text) == (400, True)


@pytest.mark.parametrize(
    "value",
    [7, "text", [], {}, patient(), searchset([creatinine("2026-01-01", 1)]), {"resourceType": "Bundle", "entry": 7}],
    ids=["number", "text", "list", "no type", "a Patient", "Observations", "entry is no list"],
)
def test_prefetch_of_the_wrong_type(hooks, value):
    key = key_for(hooks.templates(), "Condition")
    response = hooks.post(prefetch(hooks.templates(), healthy()) | {key: value})
    assert (response.status_code, key in response.text) == (400, True)


def test_a_search_whose_entries_are_all_broken_is_no_absence(hooks):
    broken = searchset([{key: value for key, value in condition("709044004").items() if key != "resourceType"}])
    response = hooks.post(prefetch(hooks.templates(), healthy()) | {key_for(hooks.templates(), "Condition"): broken})
    assert response.status_code == 400 or outcomes(explained(response))["ckd-confirmed"] == "unknown"


def test_an_unknown_service_is_404(hooks):
    assert hooks.client.post("/cds-services/nothing", json=hook_call()).status_code == 404


def test_another_patients_prefetch_is_refused(hooks):
    assert hooks.post(prefetch(hooks.templates(), declining()), patient="other").status_code == 400


def test_one_record_of_another_patient_is_listed_and_not_used(hooks):
    stray = condition("709044004", subject=OTHER)
    conditions = {key_for(hooks.templates(), "Condition"): searchset([condition("44054006"), stray])}
    report = explained(hooks.post(prefetch(hooks.templates(), healthy()) | conditions))
    assert outcomes(report)["ckd-confirmed"] == "not-met"
    assert [each["reference"] for each in report["unusable"]] == [f"Condition/{stray['id']}"]


def test_a_search_that_holds_only_another_patients_records_is_no_absence(hooks):
    conditions = {key_for(hooks.templates(), "Condition"): searchset([condition("709044004", subject=OTHER)])}
    response = hooks.post(prefetch(hooks.templates(), healthy()) | conditions)
    assert response.status_code == 400 or outcomes(explained(response))["ckd-confirmed"] == "unknown"


def test_the_real_service_logs_no_patient_data(tmp_path):
    (tmp_path / "site.yaml").write_text("deadline-ms: 120000\nfetch-ms: 120000")
    who, subject = "secret-id", {"subject": {"reference": "Patient/secret-id"}}
    records = [*declining()[1:], note("2026-03-01", "Mrs Secret feels well."), creatinine("2019", 1, "secret-unit")]
    chart = [patient(id=who, name=[{"family": "Secret"}]), *(each | subject for each in records)]
    with live_service("--as-of", "2026-03-16", "--site", tmp_path) as live, Ehr(chart) as ehr:
        hooks, call = Hooks(live.client), {"patient": who, "server": ehr.url, "token": "secret-token"}
        assert kidney_outcomes(explained(hooks.post(**call))) == DECLINING
        ehr.faults["*"] = 500
        assert hooks.post(**call).status_code == 412
        assert live.client.post(f"{URL}?patient={who}", content=b'{"name": "Secret').status_code == 400
        log = live.log.read_text()
    assert live.url in log
    assert "secret" not in log.lower()
    assert "Traceback" not in log
