"""The CDS Hooks service, and what is kept of its calls."""

import json
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from cds_service.errors import InputError
from cds_service.server.security.passwords import hash_password
from cds_service.store.retention import purge
from tests.differential_service.charts import complaining, well
from tests.store.conftest import Hospital
from tests.support.ehr import key_for, prefetch
from tests.support.fhir import patient
from tests.support.hooks import notices, serving

SERVICE = "differential_diagnosis"


@pytest.fixture(scope="module")
def running(tmp_path_factory, models):
    folder = tmp_path_factory.mktemp("site")
    hospital = Hospital(folder, f"sqlite:///{folder / 'store.sqlite3'}")
    with hospital.serving(models[0], differential=True, list_plans=False, operators={"ana": hash_password("pw")}):
        yield hospital
    hospital.database.close()


@pytest.fixture
def hospital(running):
    purge(running.database, "Patient/p", "test")
    return running


def decisions(hospital):
    return [(row["plan"], row["role"], row["fired"], row["shown"]) for row in hospital.rows("decisions")]


def test_it_is_off_unless_the_site_asks_for_it(tmp_path, hospital):
    assert hospital.hooks.services[SERVICE]["hook"] == "patient-view"
    with serving(tmp_path) as hooks:
        assert SERVICE not in hooks.services
        assert hooks.client.post(f"/cds-services/{SERVICE}", json={}).status_code == 404


def test_a_complaint_gives_a_card_that_links_to_the_interview(hospital):
    [card] = hospital.cards(complaining("I have a cough and a fever. <b>[now](x)</b>"), SERVICE)
    assert (len(card["summary"]) < 140, card["indicator"] in ("info", "warning")) == (True, True)
    for words in (
        "For: ",
        "Against: ",
        "Hinges on: ",
        "not yet excluded",
        "no clinician has reviewed",
        "Condition/asthma",
    ):
        assert words in card["detail"]
    assert "&lt;b&gt;\\[now\\]" in card["detail"]
    [link] = card["links"]
    assert (link["label"], "Patient" in link["url"]) == ("Interview", False)
    assert "Condition/asthma" in hospital.hooks.client.get(link["url"]).text
    assert decisions(hospital) == [(SERVICE, "live", True, True)]


@pytest.mark.parametrize(
    "chart", [well(), complaining("Annual physical"), [patient(deceasedBoolean=True), *complaining()[1:]]]
)
def test_no_complaint_gives_no_card(hospital, chart):
    assert hospital.cards(chart, SERVICE) == []
    assert decisions(hospital) == [(SERVICE, "live", False, False)]


def test_a_patient_is_not_shown_the_card(hospital):
    assert hospital.cards(complaining(), SERVICE, user="Patient/p") == []


def without(hospital, chart, kind):
    templates = hospital.hooks.templates(SERVICE)
    filled = prefetch(templates, chart)
    del filled[key_for(templates, kind)]
    return hospital.hooks.post(filled, SERVICE).json()["cards"]


def test_a_failed_fetch_is_told_with_a_complaint_or_without(hospital):
    [notice] = notices(without(hospital, complaining(), "Observation"))
    assert "Observation records" in notice["detail"]
    [card] = without(hospital, complaining(), "Condition")
    assert ("incomplete" in card["summary"], "Condition records" in card["detail"]) == (True, True)
    assert hospital.hooks.post({}, SERVICE).status_code == 412
    assert [row["incomplete"] for row in hospital.rows("decisions")] == ["fetch-failed"] * 3


def test_a_call_does_not_wait_long_for_a_busy_model(hospital, models, monkeypatch):
    began, free, story = threading.Event(), threading.Event(), models[0].read_checklist
    monkeypatch.setattr(models[0], "read_checklist", lambda *a: began.set() or (free.wait(60) and story(*a)))
    monkeypatch.setattr("cds_service.differential.diagnostician._PATIENCE", 0.01)
    with ThreadPoolExecutor() as pool:
        first = pool.submit(hospital.cards, complaining(), SERVICE)
        assert began.wait(60)
        second = hospital.cards(complaining(), SERVICE, user="Practitioner/2")
        free.set()
        assert (len(first.result()), notices(first.result())) == (1, [])
    assert "the model is busy" in second[0]["detail"]


def test_a_fault_of_our_own_is_told(hospital, monkeypatch):
    monkeypatch.setattr("cds_service.differential.cards.explained", lambda _: 1 / 0)
    assert len(notices(hospital.cards(complaining(), SERVICE))) == 1
    assert [row["outcome"] for row in hospital.rows("decisions")] == ["fault"]


def test_feedback_is_kept_and_an_override_holds_until_the_complaint_changes(hospital):
    [card] = hospital.cards(complaining(), SERVICE)
    assert hospital.feedback(card, reason="already-done").status_code == 200
    assert [row["card"] for row in hospital.rows("feedback")] == [card["uuid"]]
    assert hospital.cards(complaining(), SERVICE) == []
    assert len(hospital.cards(complaining(), SERVICE, user="Practitioner/2")) == 1
    assert len(hospital.cards(complaining("I am short of breath"), SERVICE)) == 1


def test_the_operator_sees_its_calls(hospital):
    without(hospital, complaining(), "Condition")
    [call] = hospital.rows("calls")
    pages = ["", "/notices", "/review", f"/review/{call['id']}/{SERVICE}/live"]
    shown = [hospital.hooks.client.get(f"/operator{each}", auth=("ana", "pw")) for each in pages]
    assert [each.status_code for each in shown] == [200] * 4
    assert (SERVICE in shown[1].text, "Differential, incomplete" in shown[3].text) == (True, True)


def test_a_link_is_signed_logged_and_ended_by_a_purge(hospital):
    [card] = hospital.cards(complaining(), SERVICE)
    link, client = card["links"][0]["url"], hospital.hooks.client
    call = link.partition("?")[0].rpartition("/")[2]
    for forged in (link.partition("?")[0], link.replace(call, str(uuid.uuid4()))):
        assert (client.get(forged).status_code, client.post(forged, data={"state": "x"}).status_code) == (403, 403)
    assert client.post(link, data={"state": "x"}, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    assert client.get(link).status_code == 200
    assert [(row["patient"], row["page"]) for row in hospital.rows("views")] == [("Patient/p", "interview")]
    purge(hospital.database, "Patient/p", "test")
    assert client.get(link).status_code == 404
    assert [row for row in hospital.rows("facts") if row["patient"]] == []


def test_a_silent_differential_is_kept_and_shows_nothing(tmp_path, models):
    hospital = Hospital(tmp_path, f"sqlite:///{tmp_path / 'store.sqlite3'}")
    with hospital.serving(models[0], differential=True, default_mode="silent"):
        assert hospital.cards(complaining(), SERVICE) == []
        assert hospital.hooks.post({}, SERVICE).json()["cards"] == []
        assert sorted(decisions(hospital)) == [(SERVICE, "silent", False, False), (SERVICE, "silent", True, False)]
    hospital.database.close()


def test_the_emergency_stop_takes_its_card_away_too(tmp_path, models, cds):
    hospital = Hospital(tmp_path, f"sqlite:///{tmp_path / 'store.sqlite3'}")
    with hospital.serving(models[0], differential=True):
        for mode, count in (("silent", 0), ("live", 1)):
            assert f"{SERVICE} {mode}" in " ".join(cds("rollout", "set", mode, "--all", "--site", tmp_path).out.split())
            assert len(hospital.cards(complaining(), SERVICE)) == count
    hospital.database.close()


def test_a_bad_knowledge_base_stops_the_start(tmp_path):
    with pytest.raises(InputError, match="nowhere"), serving(tmp_path, json.dumps({"knowledge-base": "nowhere.yaml"})):
        pass
