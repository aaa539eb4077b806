"""The web interview, in Chromium and by plain requests."""

import html
import json
import re
from pathlib import Path

import pytest
from fhir.resources.R4B.questionnaireresponse import QuestionnaireResponse

from cds_service.server.security.passwords import hash_password
from tests.differential_service.charts import COUGH, complaining
from tests.pages.served import HOSTILE, cards_for, listening, views_of
from tests.support.browser import chromium, tab
from tests.support.hooks import serving

SECRET = f"link-secret: {'s' * 32}\n"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with listening(tmp_path_factory.mktemp("site"), f"differential: true\n{SECRET}") as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()


def bars(page):
    return page.locator(".bar rect").evaluate_all("all => all.map(e => e.getBoundingClientRect().width)")


def download(page):
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save as").click()
    response = json.loads(Path(saving.value.path()).read_text())
    QuestionnaireResponse.model_validate(response)
    return response, {item["linkId"]: item["answer"] for item in response["item"]}


def test_a_story_then_answers_by_keyboard_and_button_an_undo_and_a_download(served, browser):
    with tab(browser) as opened:
        page = opened.page
        opened.open(f"{served.url}/interview")
        page.get_by_label("What is the trouble?").fill(f"{COUGH}.\n{HOSTILE}")
        page.get_by_label("Age").fill("34")
        press(page, "Begin")
        first, before = page.inner_text("h1"), bars(page)
        assert (len(before), before == sorted(before, reverse=True), before[0] > 0) == (5, True, True)
        assert all(
            each in page.inner_text("main") for each in ("Hinges on", "not yet excluded", "priors are synthetic")
        )

        page.wait_for_selector("input[name=words]:focus")
        page.keyboard.type("I am short of breath")
        with page.expect_navigation():
            page.keyboard.press("Enter")
        assert bars(page) != before
        press(page, "Undo")
        assert (page.inner_text("h1"), bars(page)) == (first, before)

        asked = page.input_value("input[name=finding]")
        press(page, "Don't know")
        assert (page.inner_text("h1") != first, bars(page), page.url) == (True, before, f"{served.url}/interview")
        response, answers = download(page)
    assert (response["status"], "subject" in response) == ("in-progress", False)
    assert (answers["fever"][0]["valueBoolean"], answers["patient.age"]) == (True, [{"valueInteger": 34}])
    assert answers[asked][0]["extension"][0]["valueCode"] == "asked-unknown"
    assert HOSTILE in answers["patient.story"][0]["valueString"]


def test_the_cards_link_begins_from_the_chart_and_fits_a_phone(served, browser):
    [card] = cards_for(served, complaining(f"{COUGH}. {HOSTILE}"), "differential_diagnosis")
    link = card["links"][0]["url"]
    with tab(browser, viewport={"width": 360, "height": 700}) as opened:
        page = opened.page
        opened.open(link)
        assert ("Condition/asthma" in page.inner_text("main"), "<script>" in page.inner_text("main")) == (True, True)
        assert (page.get_by_role("button", name="Undo").is_disabled(), opened.overflows()) == (True, False)
        asked = page.input_value("input[name=finding]")
        with page.expect_navigation():
            page.locator("[role=group] button").first.click()
        response, answers = download(page)
    assert (response["subject"]["reference"], list(answers)) == (views_of(served, link)[0]["patient"], [asked])
    assert len(views_of(served, link)) == 3


def state_of(response):
    return html.unescape(re.search(r'name="state" value="([^"]+)"', response.text)[1])


def test_every_kind_of_answer_is_saved_and_any_worker_can_go_on(served, tmp_path):
    answers = [
        {"finding": "pain", "choice": "yes"},
        {"finding": "pain-intensity", "choice": "0"},
        {"finding": "pain-site", "do": "say", "ticked": ["forehead", "left-calf"]},
        {"finding": "travel", "do": "none"},
        {"finding": "rash-colour", "choice": "red"},
    ]
    with serving(tmp_path, SECRET) as other:
        page = served.client.get("/interview")
        for number, answer in enumerate(answers):
            client = (served.client, other.client)[number % 2]
            page = client.post("/interview", data=answer | {"state": state_of(page)}).raise_for_status()
    response = served.client.post("/interview", data={"do": "save", "state": state_of(page)}).json()
    QuestionnaireResponse.model_validate(response)
    saved = {item["linkId"]: item["answer"] for item in response["item"]}
    assert (saved["pain"], saved["pain-intensity"]) == ([{"valueBoolean": True}], [{"valueInteger": 0}])
    codes = [[each["valueCoding"]["code"] for each in saved[name]] for name in ("pain-site", "travel", "rash-colour")]
    assert codes == [["forehead", "left-calf"], ["260413007"], ["red"]]


@pytest.mark.parametrize(
    ("sent", "status", "words"),
    [
        ({"do": "say", "words": "The bus was late."}, 400, "Nothing in those words"),
        ({"do": "say", "words": " "}, 400, "no words"),
        ({"do": "say", "words": COUGH, "age": "-1"}, 400, "age"),
        ({"finding": "fever", "choice": "maybe"}, 400, "Choose one"),
        ({"finding": "travel", "do": "say"}, 400, "no words"),
        ({"finding": "pain-site", "do": "say", "words": "knee", "ticked": "forehead"}, 400, "not both"),
        ({"finding": "nonsense", "choice": "yes"}, 400, "no finding"),
        ({"do": "undo", "state": "e30.forged"}, 409, "expired"),
    ],
)
def test_a_bad_form_gets_a_page_that_names_the_cause(served, sent, status, words):
    response = served.client.post("/interview", data={"state": state_of(served.client.get("/interview"))} | sent)
    assert (response.status_code, words in response.text) == (status, True)


def test_one_patients_answers_are_no_good_on_anothers_page(served):
    one, other = (cards_for(served, complaining(), "differential_diagnosis")[0]["links"][0]["url"] for _ in range(2))
    sent = {"do": "undo", "state": state_of(served.client.get(one))}
    assert [served.client.post(each, data=sent).status_code for each in (one, other)] == [200, 409]


def test_a_blank_interview_needs_an_operator_unless_it_is_reached_on_loopback(served, tmp_path):
    assert served.client.get("/interview", headers={"X-Forwarded-For": "192.0.2.1"}).status_code == 403
    assert served.client.get("/interview", headers={"Host": "rebound.example"}).status_code == 421
    assert served.client.post("/interview", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    settings = f"allow-unauthenticated: true\noperators: {{ana: {hash_password('pw')}}}"
    with serving(tmp_path, settings, on_loopback=False) as hooks:
        assert [hooks.client.request(each, "/interview").status_code for each in ("GET", "POST")] == [401, 401]
        assert hooks.client.get("/interview", auth=("ana", "pw")).status_code == 200
