"""Discovery, cards and CORS, as CDS Hooks 2.0, its sandbox and the large EHRs want them."""

import re
from urllib.parse import parse_qsl

import pytest
from fhir.resources.R4B import get_fhir_model_class

from tests.support.ehr import FAILED, key_for, prefetch
from tests.support.fhir import KIDNEY_PLANS, acr, condition, egfr, note, outcomes, patient
from tests.support.hooks import CKD_NOTE, EXTENSION, declining, explained, healthy

SANDBOX = "https://sandbox.cds-hooks.org"
CHARTS = {
    "declining": declining(),
    "one low eGFR": [patient(), egfr("2026-03-01", 50)],
    "one high ACR": [patient(), acr("2026-03-01", 90)],
    "untested diabetes": [patient(), condition("44054006")],
    "only in a note": [patient(), note("2026-03-01", CKD_NOTE)],
    "long summary": [patient(), *(each for d in ("2024-04-01", "2026-03-01") for each in (egfr(d, 44), acr(d, 4321)))],
}


def empty_members(data, path=""):
    if data in (None, "", [], {}):
        return [path]
    members = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    return [found for key, value in members for found in empty_members(value, f"{path}/{key}")]


def test_discovery_offers_all_plans_together_and_each_alone(hooks):
    discovery = hooks.client.get("/cds-services").json()
    assert empty_members(discovery) == []
    assert len(discovery["services"]) == len(hooks.services), "the sandbox keeps only one service of an id"
    assert all(each.keys() >= {"id", "hook", "description"} for each in discovery["services"])
    assert {hooks.services[name]["hook"] for name in ["guidelines", *KIDNEY_PLANS]} == {"patient-view"}


def test_templates_use_only_what_ehrs_support(hooks):
    for template in (each for name in ["guidelines", *KIDNEY_PLANS] for each in hooks.templates(name).values()):
        assert re.findall(r"{{(.*?)}}", template) == ["context.patientId"]
        kind, _, query = template.partition("?")
        names = [name for name, _ in parse_qsl(query)]
        assert names.count("date") <= 1
        assert "_sort" not in names
        assert "code" not in names or kind not in ("Condition", "MedicationRequest")


def test_a_plan_asks_only_for_what_it_reads(hooks):
    assert not any(each.startswith("Observation") for each in hooks.templates("ckd-confirmed").values())
    assert key_for(hooks.templates("ckd-by-labs"), "Observation")
    assert not any(each.startswith("Medication") for each in hooks.templates("ckd-by-labs").values())


@pytest.mark.parametrize("explain", [False, True])
@pytest.mark.parametrize("name", CHARTS)
def test_cards_keep_the_rules(hooks, name, explain):
    answer = hooks.view(CHARTS[name], explain=explain).json()
    assert answer["cards"]
    assert empty_members(answer) == []
    for card in answer["cards"]:
        assert len(card["summary"]) < 140
        assert card["indicator"] in ("info", "warning", "critical")
        assert card["source"]["label"]
        assert card["source"]["url"].startswith("https://")
        assert card["source"]["topic"]["code"].isalnum()
        assert card["extension"][EXTENSION]["evidence"]
        assert "suggestions" not in card or card["selectionBehavior"] == "any"
        for suggestion in card.get("suggestions", ()):
            [action] = suggestion["actions"]
            assert suggestion["label"]
            assert action["description"]
            assert (action["type"], action["resource"]["subject"]) == ("create", {"reference": "Patient/p"})
            get_fhir_model_class(action["resource"]["resourceType"]).model_validate(action["resource"])


def test_the_could_not_check_card_keeps_the_rules(hooks):
    filled = dict.fromkeys(hooks.templates(), FAILED) | {key_for(hooks.templates(), "Patient"): patient()}
    answer = hooks.post(filled, explain=False).json()
    [card] = answer["cards"]
    assert empty_members(answer) == []
    assert len(card["summary"]) < 140
    assert all(hooks.services[plan]["title"] in card["detail"] for plan in KIDNEY_PLANS)


def test_plans_that_say_the_same_thing_share_a_card(hooks):
    cards = hooks.view(declining()).json()["cards"]
    [card] = [each for each in cards if set(each["extension"][EXTENSION]["plans"]) & set(KIDNEY_PLANS)]
    assert card["summary"] == "eGFR 24, falling 7 a year, albuminuria for 5 months, no CKD diagnosis recorded"
    assert set(card["extension"][EXTENSION]["plans"]) >= {"ckd-by-labs", "ckd-rapid-decline"}


def test_accepting_the_suggestions_ends_the_card(hooks):
    chart = declining()
    [card] = hooks.view(chart, "ckd-rapid-decline").json()["cards"]
    made = [each["actions"][0]["resource"] | {"id": f"new{n}"} for n, each in enumerate(card["suggestions"])]
    assert {each["resourceType"] for each in made} == {"Condition", "ServiceRequest"}
    for plan in KIDNEY_PLANS:
        assert hooks.view([*chart, *made], plan).json()["cards"] == []


@pytest.mark.parametrize("chart", [healthy(), [patient(deceasedBoolean=True), *declining()[1:]]], ids=["well", "dead"])
def test_nothing_to_do_is_an_empty_list_of_cards(hooks, chart):
    assert hooks.view(chart, explain=False).json() == {"cards": []}


def test_a_plans_own_service_runs_it_alone(hooks):
    assert outcomes(explained(hooks.view(declining(), "ckd-by-labs"))) == {"ckd-by-labs": "met"}


def test_chart_text_is_escaped_in_markdown(hooks):
    text = "Has chronic kidney disease <img src=x> with WBC 5 10*3/uL and platelets 200 10*3/uL."
    [card] = hooks.view([patient(), note("2026-03-01", text)], "ckd-confirmed").json()["cards"]
    assert "<img" not in card["detail"]
    assert "10\\*3/uL" in card["detail"]


@pytest.mark.parametrize(("origin", "allowed"), [(SANDBOX, SANDBOX), ("https://other.example", None)])
def test_cors_lets_in_the_sandbox_and_no_stranger(hooks, origin, allowed):
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization,content-type"}
    preflight = hooks.client.options("/cds-services/guidelines", headers={"Origin": origin, **asking})
    discovery = hooks.client.get("/cds-services", headers={"Origin": origin})
    refusal = hooks.client.post("/cds-services/guidelines", headers={"Origin": origin}, content=b"{")
    assert preflight.is_success == bool(allowed)
    assert {each.headers.get("access-control-allow-origin") for each in (preflight, discovery, refusal)} == {allowed}


def test_prefetch_that_was_not_asked_for_is_ignored(hooks):
    filled = prefetch(hooks.templates(), healthy()) | {"somethingElse": {"resourceType": "Practitioner"}}
    assert hooks.post(filled, explain=False).json() == {"cards": []}
