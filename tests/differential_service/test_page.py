"""The web interview, in Chromium and by plain requests."""

import base64
import html
import json
import logging
import random
import re
from pathlib import Path

import httpx
import pytest
from fhir.resources.R4B.questionnaireresponse import QuestionnaireResponse

from cds_service.server.security.passwords import hash_password
from tests.differential_service.charts import complaining
from tests.pages.served import HOSTILE, cards_for, listening, views_of
from tests.support.browser import chromium, tab
from tests.support.hooks import serving

BASE = Path(__file__).with_name("small_base.yaml")
SETTINGS = f"link-secret: {'s' * 32}\nknowledge-base: '{BASE}'\n"
STORY = "I have a cough and a fever."


@pytest.fixture(scope="module", autouse=True)
def models_loaded_once():
    """Takes the place of the folder's fixture, whose listener is for the shipped knowledge base."""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with listening(tmp_path_factory.mktemp("site"), f"differential: true\n{SETTINGS}") as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()


def begun(opened, served, story=STORY):
    opened.open(f"{served.url}/interview")
    opened.page.get_by_label("What is the trouble?").fill(story)
    opened.page.get_by_label("Age").fill("34")
    press(opened.page, "Begin")
    return opened.page


def bars(page):
    return page.locator(".bar rect").evaluate_all("all => all.map(e => e.getAttribute('width'))")


def known(page):
    """Each thing that is known, and where it came from."""
    return dict((*each.split("\n", 1), "")[:2] for each in map(str.strip, page.locator(".what").all_inner_texts()))


def seen(page):
    return page.inner_text("main"), page.input_value("[name=words]")


def download(page):
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save as").click()
    response = json.loads(Path(saving.value.path()).read_text())
    QuestionnaireResponse.model_validate(response)
    return response, {item["linkId"]: item["answer"] for item in response["item"]}


def link_to(served, *complaint):
    return cards_for(served, complaining(*complaint), "differential_diagnosis")[0]["links"][0]["url"]


def noise(length):
    """Text that hardly compresses."""
    return base64.b64encode(random.Random(0).randbytes(length)).decode()[:length]


def test_a_story_then_answers_by_keyboard_and_button_and_a_download(served, browser):
    with tab(browser) as opened:
        page = begun(opened, served, f"{STORY}\n{HOSTILE}")
        before = bars(page)
        assert all(each in page.inner_text("main") for each in ("Hinges on", "not yet excluded", "Pneumonia"))
        assert ("fever" in known(page)["Fever"], page.locator("img, script").count()) == (True, 0)

        first = page.input_value("[name=finding]")
        page.wait_for_selector("[name=words]:focus")
        page.keyboard.type("no")
        with page.expect_navigation():
            page.keyboard.press("Enter")
        assert (bars(page) != before, page.input_value("[name=words]")) == (True, "")

        second = page.input_value("[name=finding]")
        press(page, "Don't know")
        response, answers = download(page)
    assert (response["status"], "subject" in response) == ("in-progress", False)
    assert (answers["fever"][0]["valueBoolean"], answers[first][0]["valueBoolean"]) == (True, False)
    assert answers["patient.age"] == [{"valueInteger": 34}]
    assert answers[second][0]["extension"][0]["valueCode"] == "asked-unknown"
    assert HOSTILE in answers["patient.story"][0]["valueString"]


@pytest.mark.parametrize("typed", ["", noise(4400)], ids=["short", "too long for a header"])
@pytest.mark.parametrize("from_card", [False, True])
def test_back_forward_and_reload_post_nothing_again(served, browser, from_card, typed):
    with tab(browser) as opened:
        if from_card:
            opened.open(link_to(served))
        page = opened.page if from_card else begun(opened, served)
        pages = [page.inner_text("main")]
        for button in ("No", "Send", "Don't know"):  # with nothing typed, Send is refused
            if button == "Don't know":
                page.fill("[name=words]", typed)
            press(page, button)
            page.wait_for_selector("h1")
            pages.append(page.inner_text("main"))
        assert (len(set(pages)), len(page.url) > 4000, len(page.url) < 8000) == (4, bool(typed), True)

        methods = set()
        page.on("request", lambda request: methods.add(request.method))
        for move, expected in [(page.reload, 3), *((page.go_back, n) for n in (2, 1, 0)), (page.reload, 0)]:
            move()
            assert page.inner_text("main") == pages[expected]
        for expected in pages[1:]:
            page.go_forward()
            assert page.inner_text("main") == expected
        assert (methods, page.input_value("[name=words]")) == ({"GET"}, typed)


def test_two_tabs_go_their_own_ways_and_another_browser_sees_nothing(served, browser):
    with tab(browser) as opened, tab(browser) as stranger:
        one = begun(opened, served)
        (other := one.context.new_page()).goto(one.url)
        press(one, "Yes")
        press(other, "No")
        before = seen(one), seen(other)
        one.reload(), other.reload()
        assert (seen(one), seen(other), before[0] != before[1]) == (*before, True)

        assert stranger.open(one.url).status == 409
        assert ("another browser" in stranger.page.inner_text("main"), known(stranger.page)) == (True, {})


def test_typed_words_outlast_every_button_and_an_undo_puts_words_back(served, browser):
    story = f"{STORY}\nThat is all."
    with tab(browser) as opened:
        page = begun(opened, served, story)
        page.fill("[name=words]", HOSTILE)
        for button in ("Yes", "Don't know", "Remove fever", "Change age: 34", "Leave it as it is", *["Undo"] * 3):
            press(page, button)
            assert page.input_value("[name=words]") == HOSTILE, button

        page.fill("[name=words]", "no")
        press(page, "Send")
        press(page, "Undo")
        assert page.input_value("[name=words]") == "no"
        press(page, "Undo")
        assert (page.input_value("[name=words]"), page.input_value("[name=age]")) == (story, "34")


def test_findings_age_and_sex_are_corrected_and_each_edit_is_undone(served, browser):
    with tab(browser) as opened:
        page = begun(opened, served)
        before = seen(page)
        press(page, "Change fever")
        assert page.inner_text("h1") == "Do you have a fever?"
        press(page, "No")
        press(page, "Remove cough")
        assert page.inner_text("#before") == 'Noted: "cough" is removed.'
        press(page, "Change age: 34")
        page.get_by_label("Age", exact=True).fill("6")
        page.get_by_label("Counted in").select_option("months")
        press(page, "Correct")
        press(page, "Change sex: not known")
        page.locator("[name=sex]").select_option("male")
        press(page, "Correct")
        assert known(page) == {"Age: 6 months": "corrected", "Sex: male": "corrected", "No fever": "corrected"}
        assert "Male, aged 6 months" in page.inner_text("header")

        answers = download(page)[1]
        assert (answers["fever"], "cough" in answers) == ([{"valueBoolean": False}], False)
        assert answers["patient.age"] == [{"valueDecimal": 0.5}]
        for _ in range(4):
            press(page, "Undo")
        assert seen(page) == before


def test_the_cards_link_begins_from_the_chart_which_can_be_corrected_on_a_phone(served, browser):
    link = link_to(served, f"{STORY} {HOSTILE}")
    with tab(browser, viewport={"width": 320, "height": 700}) as opened:
        page = opened.page
        opened.open(link)
        assert ("Condition/asthma" in known(page)["Asthma"], "<script>" in known(page)["Fever"]) == (True, True)
        assert (page.get_by_role("button", name="Undo").is_disabled(), opened.overflows()) == (True, False)
        press(page, "Remove asthma")
        press(page, "Change fever")
        press(page, "Don't know")
        assert known(page).keys() & {"Asthma", "Fever", "Fever: not known"} == {"Fever: not known"}
        response, answers = download(page)
    assert (response["subject"]["reference"], list(answers)) == (views_of(served, link)[0]["patient"], ["fever"])
    assert len(views_of(served, link)) == 5  # four pages and the download


def state_of(response):
    return html.unescape(re.search(r'name="state" value="([^"]*)"', response.text)[1])


def sending(client, *forms, url="/interview"):
    """The page that the last form leads to."""
    page = client.get(url)
    for form in forms:
        page = client.post(url, data={"state": state_of(page)} | form, follow_redirects=True)
    return page


def test_every_kind_of_answer_is_saved_and_any_worker_can_go_on(served, tmp_path):
    answers = [
        {"finding": "pain", "choice": "yes"},
        {"finding": "strength", "choice": "0"},
        {"finding": "site", "do": "say", "ticked": ["forehead", "back"], "words": "my knee"},
        {"finding": "phlegm", "choice": "green"},
    ]
    with serving(tmp_path, SETTINGS) as other:
        page = sending(served.client, {"do": "undo"})
        other.client.cookies = dict(served.client.cookies)
        for number, answer in enumerate(answers):
            client = (served.client, other.client)[(number + 1) % 2]
            page = client.post("/interview", data=answer | {"state": state_of(page)}, follow_redirects=True)
    response = served.client.post("/interview", data={"do": "save", "state": state_of(page)}).json()
    QuestionnaireResponse.model_validate(response)
    saved = {item["linkId"]: item["answer"] for item in response["item"]}
    assert (saved["pain"], saved["strength"]) == ([{"valueBoolean": True}], [{"valueInteger": 0}])
    codes = [[each["valueCoding"]["code"] for each in saved[name]] for name in ("site", "phlegm")]
    assert codes == [["back", "forehead", "knee"], ["green"]]


def test_a_long_list_shows_a_dozen_and_an_edit_reaches_the_rest(served):
    page = sending(served.client, {"finding": "site", "do": "say", "ticked": "heel"}, {"change": "site"}).text
    assert (page.count('type="checkbox"'), page.count('value="heel" checked')) == (13, 1)
    assert re.findall(r'<option value="(\w+)"', page) == ["knee", "ankle"]


def test_no_answer_is_readable_in_an_address_or_a_log_and_nothing_is_cached(served, caplog):
    with caplog.at_level(logging.INFO, "cds_service"), httpx.Client(base_url=served.url, trust_env=False) as client:
        page = sending(client, {"do": "say", "words": STORY})
    logged = str([vars(each) for each in caplog.records if each.name.startswith("cds_service")])
    sealed = page.url.params["state"]
    assert ("request" in logged, "cough" in logged, sealed[:40] in logged) == (True, False, False)
    assert b"cough" not in base64.urlsafe_b64decode(sealed)
    assert [each.headers["cache-control"] for each in (*page.history, page)] == ["no-store"] * 2
    assert "HttpOnly" in page.history[0].headers["set-cookie"]


def test_an_interview_that_is_too_long_for_any_address_still_goes_on(served):
    with httpx.Client(base_url=served.url, trust_env=False) as client:
        page = sending(client, {"finding": "cough", "choice": "yes", "words": noise(9000)})
        assert (page.status_code, page.history, noise(9000) in page.text) == (200, [], True)
        saved = client.post("/interview", data={"do": "save", "state": state_of(page)}).json()
    assert [item["linkId"] for item in saved["item"]] == ["cough"]


@pytest.mark.parametrize(
    ("sent", "status", "words"),
    [
        ({"do": "say", "words": " "}, 400, "no words"),
        ({"do": "say", "words": STORY, "age": "-1"}, 400, "Give the age"),
        ({"do": "say", "words": STORY, "age": "nan"}, 400, "Give the age"),
        ({"finding": "fever", "choice": "maybe"}, 400, "Choose one"),
        ({"finding": "phlegm", "do": "say", "words": "clear", "ticked": "green"}, 400, "not both"),
        ({"finding": "nonsense", "choice": "yes"}, 400, "no finding"),
        ({"remove": "nonsense"}, 400, "no finding"),
        ({"change": "fever"}, 400, "not among"),
        ({"do": "undo", "state": "e30.förged"}, 409, "expired"),
    ],
)
def test_a_bad_form_gets_a_page_that_names_the_cause_and_keeps_the_words(served, sent, status, words):
    page = sending(served.client, sent)
    assert (page.status_code, words in page.text) == (status, True)
    assert f">{sent.get('words', '')}</textarea>" in page.text


def test_one_patients_answers_are_no_good_on_anothers_page(served):
    one, other = link_to(served), link_to(served)
    state = state_of(sending(served.client, {"finding": "chills", "choice": "yes"}, url=one))
    pages = [served.client.get(each) for each in (f"{one}&state={state}", f"{other}&state={state}")]
    pages += [served.client.post(each, data={"state": state, "do": "save"}) for each in (other, "/interview")]
    assert [each.status_code for each in pages] == [200, 409, 303, 303]


def test_a_blank_interview_needs_an_operator_unless_it_is_reached_on_loopback(served, tmp_path):
    assert served.client.get("/interview", headers={"X-Forwarded-For": "192.0.2.1"}).status_code == 403
    assert served.client.get("/interview", headers={"Host": "rebound.example"}).status_code == 421
    assert served.client.post("/interview", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    settings = f"{SETTINGS}allow-unauthenticated: true\noperators: {{ana: {hash_password('pw')}}}"
    with serving(tmp_path, settings, on_loopback=False) as hooks:
        assert [hooks.client.request(each, "/interview").status_code for each in ("GET", "POST")] == [401, 401]
        assert hooks.client.get("/interview", auth=("ana", "pw")).status_code == 200
