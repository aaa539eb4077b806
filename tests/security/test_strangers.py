"""With no authentication set up, chart text goes to this machine alone."""

import json
import socket

import pytest

from cds_service.errors import InputError
from tests.pages.served import listening
from tests.support.ehr import Ehr, hook_call
from tests.support.fhir import note, patient
from tests.support.hooks import CKD_NOTE, LiteralReader, serving

SANDBOX = {"Origin": "https://sandbox.cds-hooks.org"}
CHART = [patient(), note("2026-03-01", CKD_NOTE)]
REMOTE = [
    {"X-Forwarded-For": "203.0.113.9"},
    {"X-Forwarded-Host": "cds.example"},
    {"X-Real-IP": "203.0.113.9"},
    {"Forwarded": "for=203.0.113.9"},
    {"Via": "1.1 proxy"},
    {"Host": "cds.example"},
    {"Host": "cds-server:8000"},
    {"Host": "10.0.0.5:8000"},
    {"Host": "cds.hospital.internal"},
]


@pytest.fixture(scope="module")
def ehr():
    with Ehr(CHART) as running:
        yield running


@pytest.fixture(scope="module")
def served(tmp_path_factory, ehr):
    with listening(tmp_path_factory.mktemp("site"), f"fhir-servers: ['{ehr.url}']") as running:
        yield running


def by_bare_id(client, ehr, headers):
    """The answers of the hook and of `$apply`."""
    asked = [{"name": "subject", "valueString": "p"}]
    asked += [{"name": "dataEndpoint", "resource": {"resourceType": "Endpoint", "address": ehr.url}}]
    bodies = {
        "/cds-services/ckd-confirmed": hook_call(server=ehr.url),
        "/fhir/PlanDefinition/ckd-confirmed/$apply": {"resourceType": "Parameters", "parameter": asked},
    }
    return [client.post(path, json=body, headers=headers) for path, body in bodies.items()]


def quoted(answers):
    return ["stage 3b" in each.text for each in answers]


@pytest.mark.parametrize("headers", [{}, {"Host": "localhost:8000"}, {"Origin": "http://127.0.0.1:8081"}], ids=str)
def test_this_machine_is_answered(served, ehr, headers):
    assert quoted(by_bare_id(served.client, ehr, headers)) == [True, True]


@pytest.mark.parametrize("headers", [*REMOTE, SANDBOX, {"Origin": "https://other.example"}], ids=str)
def test_any_other_is_refused_before_anything_is_fetched(served, ehr, headers):
    before = len(ehr.requests)
    answers = by_bare_id(served.client, ehr, headers)
    assert all(each.status_code in (403, 421) and "access-control-allow-origin" not in each.headers for each in answers)
    assert len(ehr.requests) == before


def test_so_is_nginx_which_by_default_adds_no_header(served):
    with socket.create_connection(("127.0.0.1", served.client.base_url.port)) as proxy:
        proxy.sendall(b"GET /cds-services HTTP/1.0\r\nHost: 127.0.0.1:8000\r\nConnection: close\r\n\r\n")
        assert b" 403 " in proxy.makefile("rb").readline()


def test_a_gateway_that_the_site_trusts_is_answered(tmp_path, ehr):
    with serving(tmp_path, "{deadline-ms: 120000, allow-unauthenticated: true}", LiteralReader()) as hooks:
        assert quoted(by_bare_id(hooks.client, ehr, {"X-Forwarded-For": "203.0.113.9"})) == [True, True]
        assert quoted(by_bare_id(hooks.client, ehr, SANDBOX)) == [False, False]


def test_the_public_sandbox_gets_cards_on_what_it_sends_and_reads_from_no_server(tmp_path, ehr):
    with serving(tmp_path, reader=LiteralReader()) as hooks:
        before = len(ehr.requests)
        assert (quoted(by_bare_id(hooks.client, ehr, SANDBOX)), len(ehr.requests)) == ([False, False], before)
        hooks.client.headers.update(SANDBOX)
        answer = hooks.view(CHART, "ckd-confirmed")
        assert (quoted([answer]), answer.headers["access-control-allow-origin"]) == ([True], SANDBOX["Origin"])


def test_its_published_key_is_no_way_to_a_fhir_server(tmp_path, ehr):
    settings = {"clients": {"sandbox": {"issuer": SANDBOX["Origin"], "keys": "a.pem"}}, "fhir-servers": [ehr.url]}
    with pytest.raises(InputError, match="published key"), serving(tmp_path, json.dumps(settings), LiteralReader()):
        pass


def test_a_site_may_list_the_sandboxs_origin(tmp_path, ehr):
    settings = json.dumps({"deadline-ms": 120_000, "cors-origins": [SANDBOX["Origin"]], "fhir-servers": [ehr.url]})
    with serving(tmp_path, settings, LiteralReader()) as hooks:
        assert quoted(by_bare_id(hooks.client, ehr, SANDBOX)) == [True, True]
