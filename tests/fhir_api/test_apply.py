"""`$apply`. By KDIGO, `declining()` has chronic kidney disease and `healthy()` has not."""

from contextlib import closing

import pytest
from fastapi.testclient import TestClient
from fhir.resources.R4B.bundle import Bundle
from sqlalchemy import select

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.server.app import create_app
from cds_service.store.standby import Store
from cds_service.store.tables import calls, decisions
from tests.support.applying import Applied, apply, parameters, refused
from tests.support.credentials import ISSUER, Signing
from tests.support.ehr import Ehr, searchset
from tests.support.fhir import RXNORM, bundle, coded, condition, creatinine, egfr, note, outcomes, patient, resource
from tests.support.hooks import CKD_NOTE, LiteralReader, declining, explained, healthy, serving

PLAN, URL = "ckd-by-labs", "https://cds-service.example/fhir/PlanDefinition/ckd-by-labs"


@pytest.fixture
def client(service):
    return service.client


def endpoint(ehr, *headers):
    return {"resourceType": "Endpoint", "address": ehr.url, "header": list(headers)}


def test_a_met_plan_gives_its_evidence_and_the_hooks_proposals(service, client):
    chart = declining()
    answer = Applied(apply(client, PLAN, chart, practitioner="7", encounter="Encounter/e"))
    Bundle.model_validate(answer.bundle)
    assert (answer.outcome, answer.guidance["status"]) == ("met", "success")
    assert f"Observation/{chart[3]['id']}" in {each["reference"] for each in answer.named("evidence")}
    assert answer.resources[answer.guidance["result"]["reference"]] is answer.group
    assert [answer.group[each]["reference"] for each in ("author", "encounter")] == ["Practitioner/7", "Encounter/e"]

    cards = service.view(chart, PLAN).json()["cards"]
    assert [each["title"] for each in answer.actions] == [card["summary"] for card in cards] != []
    suggested = [each["actions"][0]["resource"]["code"] for card in cards for each in card["suggestions"]]
    options = [each["resource"]["reference"] for action in answer.actions for each in action["action"]]
    assert [answer.resources[each]["code"] for each in options] == suggested != []
    assert {(each["resourceType"], each["intent"]) for each in answer.proposals} <= {
        ("Task", "option"),
        ("ServiceRequest", "option"),
    }


def test_every_plan_agrees_with_the_hook_in_valid_fhir(service, client):
    chart = [*declining(), note("2026-03-01", CKD_NOTE)]
    for plan, outcome in outcomes(explained(service.view(chart))).items():
        answer = Applied(apply(client, plan, chart))
        Bundle.model_validate(answer.bundle)
        assert (answer.outcome, "cannot-tell" in answer.codes) == (outcome, outcome in ("unknown", "conflict")), plan


def test_nothing_to_do_and_cannot_tell_are_told_apart(client):
    well, untested = (Applied(apply(client, PLAN, chart)) for chart in (healthy(), [patient()]))
    assert (well.outcome, well.guidance["status"], well.codes) == ("not-met", "success", [])
    assert (untested.outcome, untested.guidance["status"]) == ("unknown", "data-required")
    assert untested.codes == ["cannot-tell"]
    assert untested.resources[untested.actions[0]["resource"]["reference"]]["resourceType"] == "CommunicationRequest"
    assert "unmeasured" in {each["cause"] for each in untested.named("missing")}


def test_a_record_that_cannot_be_used_is_named(client):
    unitless = creatinine("2026-03-01", 1.1, None)
    [warnings] = Applied(apply(client, PLAN, [patient(), unitless])).warnings
    assert f"Observation/{unitless['id']}" in warnings["issue"][0]["diagnostics"]


def test_a_note_is_quoted_unless_it_is_restricted(client):
    label = {"security": coded("http://terminology.hl7.org/CodeSystem/v3-Confidentiality", "R")["coding"]}
    plain, restricted = (
        apply(client, "ckd-confirmed", [patient(), note("2026-03-01", CKD_NOTE, **more)])
        for more in ({}, {"meta": label})
    )
    assert [each["quote"] for each in Applied(plain).named("evidence") if "quote" in each] == [CKD_NOTE]
    assert (Applied(restricted).outcome, "stage 3b" in restricted.text) == ("met", False)


def test_a_draft_order_is_withdrawn(client):
    drug = {"medicationCodeableConcept": coded(RXNORM, "861007"), "authoredOn": "2026-03-16"}
    order = resource("MedicationRequest", id="m", status="draft", intent="order", **drug)
    answer = Applied(apply(client, "kidney-dosing", [patient(), creatinine("2026-03-10", 3.0), order]))
    options = [
        (each["type"]["coding"][0]["code"], each["resource"]["reference"]) for each in answer.actions[0]["action"]
    ]
    assert ("remove", "MedicationRequest/m") in options


def test_asking_again_gives_the_advice_again(client):
    assert all(Applied(apply(client, PLAN, declining(), practitioner="9")).actions for _ in range(5))


def test_one_page_of_a_search_is_not_the_whole_record(client):
    page = searchset([patient()], following="https://ehr.example/fhir?page=2")
    answer = Applied(client.post("/fhir/PlanDefinition/ckd-confirmed/$apply", json=parameters(subject="p", data=page)))
    assert (answer.outcome, answer.codes) == ("unknown", ["cannot-tell"])


def test_a_get_fetches_from_the_one_listed_server(client):
    assert Applied(client.get(f"/fhir/PlanDefinition/{PLAN}/$apply?subject=Patient/p")).outcome == "met"
    assert refused(client.get(f"/fhir/PlanDefinition/{PLAN}/$apply?subject=p&useServerData=false"))[0] == 400


def test_an_endpoint_gets_the_token_and_data_is_added_to_what_it_gives(client, listed):
    listed.requests.clear()
    given = {"dataEndpoint": endpoint(listed, "Authorization: Bearer t0ken")}
    answers = [apply(client, "ckd-confirmed", extra, **given) for extra in (None, [condition("709044004")])]
    assert [Applied(each).outcome for each in answers] == ["not-met", "met"]
    assert {each.headers["authorization"] for each in listed.requests} == {"Bearer t0ken"}
    assert "t0ken" not in answers[0].text


def test_an_endpoint_that_is_not_listed_is_not_fetched_from(client):
    with Ehr(declining()) as other:
        assert refused(apply(client, PLAN, dataEndpoint=endpoint(other)))[0] == 403
    assert other.requests == []


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (500, "500"),
        (401, "401"),
        (429, "429"),
        ("endless", "pages"),
        ("withheld", "withheld"),
        ("foreign", "another server"),
        ("redirect", "302"),
    ],
)
def test_a_failed_fetch_cannot_tell(client, listed, monkeypatch, fault, cause):
    monkeypatch.setitem(listed.faults, "Observation", fault)
    with Ehr(declining()) as second:
        monkeypatch.setattr(listed, "elsewhere", second.url)
        response = apply(client, PLAN, dataEndpoint=endpoint(listed, "Authorization: Bearer t0ken"))
    answer = Applied(response)
    assert (answer.outcome, answer.codes, answer.guidance["status"]) == ("unknown", ["cannot-tell"], "data-required")
    assert cause in answer.warnings[0]["issue"][0]["diagnostics"]
    assert (second.requests, "t0ken" in response.text) == ([], False)


def test_a_server_that_gives_nothing_is_412(client, listed, monkeypatch):
    monkeypatch.setitem(listed.faults, "*", 401)
    assert refused(apply(client, PLAN, dataEndpoint=endpoint(listed)))[0] == 412


def test_a_served_plan_may_be_named_or_sent(client):
    ours = client.get(f"/fhir/PlanDefinition/{PLAN}").json()
    stored_elsewhere = ours | {"id": "17", "meta": {"versionId": "2"}}
    for given in ({"url": URL}, {"url": f"{URL}|{ours['version']}"}, {"planDefinition": stored_elsewhere}):
        assert Applied(apply(client, None, declining(), **given)).outcome == "met"


def test_a_plan_that_cannot_run_is_refused_by_name(client):
    ours = client.get(f"/fhir/PlanDefinition/{PLAN}").json()
    for name, given in [
        ("opioid-10", {"url": "https://other.example/PlanDefinition/opioid-10"}),
        ("Opioids", {"planDefinition": {"resourceType": "PlanDefinition", "name": "Opioids"}}),
        (PLAN, {"url": URL, "version": "0.0.7"}),
        (PLAN, {"planDefinition": ours | {"action": ours["action"][:1]}}),
    ]:
        status, said = refused(apply(client, None, declining(), **given))
        assert (status, name in said) == (422, True)


@pytest.mark.parametrize(
    ("given", "status", "cause"),
    [
        ({"subject": None}, 400, "subject"),
        ({"subject": "Group/1"}, 400, "subject"),
        ({"subject": "Patient/other"}, 400, "no Patient"),
        ({"practitioner": "Patient/p"}, 400, "practitioner"),
        ({"dataEndpoint": "https://ehr.example"}, 400, "Endpoint"),
        ({"dataEndpoint": {"resourceType": "Endpoint", "address": "x", "header": ["Host: y"]}}, 400, "header"),
        ({"useServerData": "maybe"}, 400, "true or false"),
        ({"subjekt": "p"}, 400, "'subject'"),
        ({"url": URL}, 400, "not allowed"),
        ({"parameters": parameters(limit="3")}, 422, "parameters"),
    ],
)
def test_bad_parameters_are_named(client, given, status, cause):
    found, said = refused(apply(client, PLAN, [patient(), egfr("2026-03-01", 50)], **given))
    assert (found, cause in said) == (status, True)


def test_other_bad_requests(client):
    route = f"/fhir/PlanDefinition/{PLAN}/$apply"
    assert refused(client.post(route, content="{"))[0] == 400
    assert "Parameters" in refused(client.post(route, json=bundle(patient())))[1]
    assert refused(client.post(route, content="{}", headers={"Content-Length": str(2**40)}))[0] == 413
    assert "once" in refused(client.get(f"{route}?subject=p&subject=q"))[1]
    assert refused(apply(client, "no-such-plan", healthy()))[0] == 404


def kept(folder):
    """What the store holds of `$apply`, by the id of the call."""
    query = select(calls.c.id, decisions.c.role, decisions.c.outcome, decisions.c.shown).join(decisions)
    with closing(Store.of(Site(folder))) as store, store.database.reading() as connection:
        return {call: tuple(rest) for call, *rest in connection.execute(query.where(calls.c.hook == "$apply"))}


def test_the_decision_is_kept_under_the_answers_identifier(client, folder):
    [identifier] = Applied(apply(client, PLAN, declining())).guidance["identifier"]
    assert kept(folder)[identifier["value"].removeprefix("urn:uuid:")] == ("live", "met", True)


def test_a_fault_of_our_own_is_no_all_clear(client, monkeypatch):
    monkeypatch.setattr("cds_service.app.plan_evaluator.run", lambda *_: 1 / 0)
    status, said = refused(apply(client, PLAN, declining()))
    assert (status, "no all-clear" in said) == (500, True)


def test_server_data_that_is_asked_for_is_added_to_data(client):
    answers = [apply(client, PLAN, [patient()], useServerData=each) for each in (None, "false", "true")]
    assert [Applied(each).outcome for each in answers] == ["unknown", "unknown", "met"]


@pytest.mark.parametrize(("mode", "decided"), [("silent", [("silent", "met", False)] * 2), ("off", [])])
def test_a_plan_that_is_not_live_gives_no_advice(tmp_path, mode, decided):
    with serving(tmp_path, f'default-mode: "{mode}"', LiteralReader()) as hooks:
        for response in (apply(hooks.client, PLAN, declining()), apply(hooks.client, None, declining(), url=URL)):
            status, said = refused(response)
            assert (status, f"is {mode}" in said) == (409, True)
    assert list(kept(tmp_path).values()) == decided


def test_only_the_sites_clients_are_let_in(tmp_path):
    (tmp_path / "ehr.pem").write_text((ehr := Signing()).pem)
    (tmp_path / "site.yaml").write_text(
        f"public-url: https://cds.example\nclients: {{a: {{issuer: '{ISSUER}', keys: ehr.pem}}}}"
    )
    with TestClient(create_app(DecisionService(Site(tmp_path), LiteralReader())), "https://cds.example") as client:
        assert refused(apply(client, PLAN, healthy()))[0] == refused(client.get("/fhir/PlanDefinition"))[0] == 401
        client.auth = ehr
        assert Applied(apply(client, PLAN, [patient()])).outcome == "unknown"
        assert client.get("/fhir/metadata").json()["implementation"]["url"] == "https://cds.example/fhir"
