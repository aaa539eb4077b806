"""The whole service in this process, set up as a hospital would."""

import io
import json
import logging
import re
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient
from prometheus_client.parser import text_string_to_metric_families

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.server.app import create_app
from cds_service.server.logs import LogFormatter
from cds_service.server.security.passwords import hash_password
from tests.support.credentials import ISSUER, Signing
from tests.support.ehr import Ehr
from tests.support.fhir import AS_OF, egfr, patient
from tests.support.hooks import Hooks, LiteralReader, declining, notices
from tests.support.shared import ROOT

PAGE = {"Origin": "https://ehr.example"}
SCRAPER = {"Authorization": "Bearer " + "m" * 32}


def start(folder, settings):
    (folder / "site.yaml").write_text(json.dumps({"deadline-ms": 120_000} | settings))
    service = DecisionService(Site(folder), LiteralReader())
    app = create_app(service, service.as_of(AS_OF), on_loopback=False)

    @app.get("/broken")
    def broken():
        raise ValueError("Mrs Quill's potassium")

    return TestClient(app, base_url="https://cds.example")


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder, ehr = tmp_path_factory.mktemp("site"), Signing()
    (folder / "ehr.pem").write_text(ehr.pem)
    settings = {
        "public-url": "https://cds.example",
        "clients": {"ehr": {"issuer": ISSUER, "keys": "ehr.pem"}},
        "operators": {"ada": hash_password("correct horse")},
        "cors-origins": [PAGE["Origin"]],
        "max-request-mib": 0.5,
        "metrics-token": "m" * 32,
        "repeats": {"showings": 0},
    }
    with start(folder, settings) as client:
        client.auth = ehr
        yield SimpleNamespace(client=client, hooks=Hooks(client))


@pytest.fixture
def logged(caplog):
    caplog.set_level(logging.INFO, "cds_service")
    handler = logging.StreamHandler(stream := io.StringIO())
    handler.setFormatter(LogFormatter(as_json=True))
    logging.root.addHandler(handler)
    yield lambda: [json.loads(line) for line in stream.getvalue().splitlines()]
    logging.root.removeHandler(handler)


def samples(client):
    families = text_string_to_metric_families(client.get("/metrics", headers=SCRAPER, auth=None).text)
    return [sample for family in families for sample in family.samples]


def total(client, name, **labels):
    return sum(each.value for each in samples(client) if each.name == name and labels.items() <= each.labels.items())


def test_every_route_but_the_probes_is_closed_to_a_stranger(served):
    paths, opened = served.client.get("/openapi.json").json()["paths"], set()
    assert {"/cds-services", "/cds-services/{name}/feedback", "/fhir/metadata"} <= paths.keys()
    for path, methods in (paths | {"/operator": ["get"], "/evidence/{call}/{card}": ["get"]}).items():
        for method in methods:
            response = served.client.request(method, re.sub(r"\{.*?\}", "guidelines", path), auth=None)
            opened |= set() if response.status_code in (401, 403) else {path}
    assert opened == {"/health", "/ready", "/broken"}


def test_a_signed_call_gets_cards_whose_links_open_without_the_ehrs_token(served):
    card = served.hooks.view(declining()).json()["cards"][0]
    (link,) = (each["url"] for each in card["links"] if each["url"].startswith("https://cds.example/evidence/"))
    assert served.client.get(link, auth=None).status_code == 200
    assert served.client.get(link + "x", auth=None).status_code == 403
    assert served.client.get("/operator").status_code == 401


def test_a_listed_page_can_read_every_kind_of_error_and_another_page_none(served):
    client, call, large = served.client, "/cds-services/guidelines", b" " * (2**19 + 1)
    answers = [
        client.post(call, headers=PAGE, content="{"),
        client.post(call, headers=PAGE, auth=None),
        client.get("/nowhere", headers=PAGE),
        client.post(call, headers=PAGE, content=large),
        client.post(call, headers=PAGE, content=iter([large])),  # its size is not declared
        client.get("/broken", headers=PAGE),
    ]
    assert [each.status_code for each in answers] == [400, 401, 404, 413, 413, 500]
    assert {each.headers["access-control-allow-origin"] for each in answers} == {PAGE["Origin"]}
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization"}
    assert client.options(call, headers=PAGE | asking, auth=None).status_code == 200
    for other in ("https://other.example", "http://localhost:3000"):
        assert "access-control-allow-origin" not in client.get("/cds-services", headers={"Origin": other}).headers


def test_a_fault_is_logged_under_the_requests_id_without_its_message(served, logged):
    response = served.client.get("/broken?patient=Quill", headers={"X-Request-ID": "Quill"})
    fault, request = logged()
    assert fault["request_id"] == request["request_id"] == response.headers["x-request-id"]
    assert (fault["exception"], request["route"], request["status"]) == ("ValueError", "/broken", 500)
    assert fault["frames"][-1].startswith(__file__)
    assert "Quill" not in f"{logged()} {response.text}"


def test_a_line_names_the_client_or_why_it_was_refused(served, logged):
    given = "d1577c69-dfbe-44ad-ba6d-3e05e953b2ea"
    served.client.get("/cds-services", headers={"X-Request-ID": given})
    served.client.get("/cds-services", auth=Signing())
    served.client.get("/health")
    taken, refused = logged()
    assert (taken["request_id"], taken["client"], refused["refused"]) == (given, "ehr", "signature")


def test_a_librarys_values_and_the_secrets_in_a_url_are_not_logged(logged):
    logging.getLogger("httpx").warning("GET %s", "https://ehr.example/Patient/Quill")
    logging.getLogger("asyncio").error("Task failed: ValueError('Quill')")
    logging.getLogger("cds_service.x").error("%s is down", "postgresql://cds:Quill@db/cds?password=Quill")
    assert len(logged()) == 3 and "Quill" not in str(logged())
    assert logged()[-1]["message"] == "postgresql://db/cds is down"


def test_metrics_count_calls_and_take_no_label_from_a_request(served):
    client = served.client
    counted = [
        ("cds_requests_total", {"route": "/cds-services/{name}", "status": "200"}),
        ("cds_refusals_total", {"reason": "no-credentials"}),
        ("cds_decisions_total", {"plan": "ckd-by-labs", "outcome": "met"}),
        ("cds_cards_total", {"plan": "ckd-rapid-decline"}),
        ("cds_calls_kept_total", {"where": "database"}),
    ]
    before = [total(client, name, **labels) for name, labels in counted]
    served.hooks.view(declining())
    client.post("/cds-services/Quill", auth=None)
    client.request("QUILL", "/Quill")
    assert [total(client, name, **labels) for name, labels in counted] == [each + 1 for each in before]
    assert "quill" not in str(samples(client)).lower()


def test_an_unusable_result_is_counted_if_it_changes_an_answer(served):
    labels = {"plan": "ckd-by-labs", "cause": "unusable"}
    before = total(served.client, "cds_incomplete_total", **labels)
    served.hooks.view([patient(), egfr("2025-09-01", 90), egfr("2026-03-01", 90), egfr("15/03/2026", 90)])
    assert total(served.client, "cds_incomplete_total", **labels) == before
    answer = served.hooks.view([patient(), egfr("2025-09-01", 40), egfr("15/03/2026", 40)])
    assert notices(answer.json()["cards"]) or "Could not be checked" in answer.text
    assert total(served.client, "cds_incomplete_total", **labels) == before + 1


def test_a_server_that_is_not_listed_is_not_asked_and_the_gap_is_counted(served):
    labels = {"plan": "ckd-by-labs", "cause": "fetch-failed"}
    before = total(served.client, "cds_incomplete_total", **labels)
    with Ehr(declining()) as ehr:
        answer = served.hooks.post(server=ehr.url, token="Quill")
    assert (answer.status_code, ehr.requests) == (412, [])
    assert total(served.client, "cds_incomplete_total", **labels) == before + 1


def test_the_manual_lists_every_metric_and_no_other(served):
    declared = re.findall(r"^# TYPE (\w+)", served.client.get("/metrics", headers=SCRAPER, auth=None).text, re.M)
    listed = re.findall(r"^\| `(cds_\w+)`", (ROOT / "docs/guides/operations.md").read_text(), re.M)
    assert sorted(declared) == sorted(listed)


def test_readiness_follows_the_database_while_cards_are_served(served, tmp_path, postgres):
    assert served.client.get("/ready").json() == {"status": "ready"}
    url = postgres.new_database().replace("cds@", "cds:hush@") + "?password=hush"
    with start(tmp_path, {"database": url}) as client:
        assert client.get("/ready").status_code == 200
        with postgres.stopped():
            ready = client.get("/ready")
            assert (ready.status_code, "database" in ready.json()["problems"]) == (503, True)
            assert "hush" not in ready.text
            assert client.get("/health").status_code == 200
            assert Hooks(client).view(declining()).json()["cards"]
            assert total(client, "cds_calls_kept_total", where="standby") == 1
