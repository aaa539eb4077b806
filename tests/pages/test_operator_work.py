"""The operator's pages as people use them: signing in and out, working side by side, and on a phone."""

import pytest

from cds_service.operations.review.sampling import sample
from cds_service.store.audit import log_view
from tests.operations.traffic import Traffic
from tests.pages.operating import ANA, PAGES, PLAN, sign_in, submit
from tests.pages.served import cards_for, link_of
from tests.support.browser import tab
from tests.support.hooks import declining

# Each word of a table that is split over two lines, and each cell that lies outside the window or its table's box.
FAULTS = """() => [...document.querySelectorAll("tbody :is(th, td)")].flatMap(cell => {
    const faults = [], box = cell.closest(".scroll"), texts = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT);
    if (cell.getBoundingClientRect().right > box.getBoundingClientRect().right + 1) faults.push(cell.innerText);
    while (texts.nextNode()) for (const word of texts.currentNode.data.matchAll(/\\w+/g)) {
        const range = new Range();
        range.setStart(texts.currentNode, word.index), range.setEnd(texts.currentNode, word.index + word[0].length);
        if (range.getClientRects().length > 1) faults.push(word[0]);
    }
    return faults;
})"""


def test_signing_in_leads_back_to_the_page_and_signing_out_ends_the_session(served, browser):
    with tab(browser) as opened:
        page = opened.page
        opened.open(f"{served.url}/operator/notices?days=30")
        page.get_by_label("Name").fill("ana")
        for password, heading in (("wrong", "Sign in"), (ANA[1], "Could not check")):
            page.get_by_label("Password").fill(password)
            submit(page)
            assert page.inner_text("h1") == heading
        assert (page.url.endswith("/notices?days=30"), "Signed in as ana" in page.inner_text("header")) == (True, True)
        copied = {"Cookie": "; ".join(f"{each['name']}={each['value']}" for each in page.context.cookies())}
        assert served.client.get("/operator", headers=copied).status_code == 200

        page.get_by_role("button", name="Sign out").click()
        assert page.get_by_role("status").inner_text() == "You are signed out."
        opened.open(f"{served.url}/operator")
        assert page.inner_text("h1") == "Sign in"
        assert served.client.get("/operator", headers=copied).status_code == 401


@pytest.mark.parametrize("back", ["https://other.example", "//other.example", "/operator\n"])
def test_signing_in_leads_nowhere_else(served, back):
    sent = served.client.post("/auth/sign-in", params={"back": back}, data={"name": ANA[0], "password": ANA[1]})
    assert (sent.status_code, "set-cookie" in sent.headers) == (400, False)


@pytest.mark.parametrize("path", ["/", "/nowhere", "/operator/nowhere", "/evidence/cut-off", "/cds-services/none"])
def test_an_unknown_address_gets_a_page_and_a_program_still_gets_json(served, opened, path):
    assert opened.open(served.url + path).status in (404, 405)
    assert opened.page.inner_text("h1") == "There is no such page"
    assert served.client.get(path).json()["detail"]


def test_a_reopened_verdict_does_not_erase_a_colleagues_newer_one(served, opened, browser):
    cards_for(served, declining(), PLAN)
    sample(served.database, PLAN, 1, 0)

    def reopen(one):
        one.open(f"{served.url}/operator/review")
        one.page.get_by_role("link", name=PLAN).click()

    def save(one, verdict):
        one.page.locator(f"[name=verdict][value={verdict}]").check()
        one.page.get_by_role("button", name="Save").focus()
        submit(one.page)

    reopen(opened), save(opened, "right"), reopen(opened)
    with tab(browser) as colleague:
        sign_in(colleague, served, "Éloïse.Bell")
        reopen(colleague), save(colleague, "unsure")
    save(opened, "right")
    assert "Éloïse.Bell has since given the verdict 'unsure'" in opened.page.get_by_role("alert").inner_text()
    assert "unsure" in served.client.get("/operator/review/labels.csv", auth=ANA).text
    save(opened, "right")  # now that she has been told
    assert "unsure" not in served.client.get("/operator/review/labels.csv", auth=ANA).text


def test_one_plans_queue_does_not_hide_anothers(served, opened):
    traffic, page = Traffic(), opened.page
    for number in range(25):
        traffic.call(number, plans=[PLAN, "ckd-by-labs"] if number < 2 else [PLAN], fired=True)
    traffic.save(served.database)
    waiting = page.get_by_role("region", name="Waiting decisions").get_by_role("link")
    opened.open(f"{served.url}/operator/review")
    for plan in (PLAN, "ckd-by-labs"):
        page.get_by_label("Plan").first.select_option(plan)
        page.get_by_label("Fired", exact=True).fill("30")
        submit(page)
        assert (page.get_by_label("Plan").first.input_value(), set(waiting.all_inner_texts())) == (plan, {plan})
    page.get_by_label("Show only").select_option("")
    page.get_by_role("button", name="Filter").click()
    first = waiting.all_inner_texts()
    page.get_by_role("link", name="Next").click()
    assert (first, waiting.all_inner_texts()) == ([PLAN] * 20, [PLAN] * 5 + ["ckd-by-labs"] * 2)


@pytest.mark.parametrize(
    ("typed", "found"),
    [("alice", 1), ("SMITH", 1), ("éloïse", 1), ("practitioner/1", 1), ("mrn-7", 2), ("Patient/MRN-7", 1), ("%", 0)],
)
def test_the_log_is_searched_by_any_part_of_a_name_in_any_case(served, opened, typed, found):
    with served.database.writing() as connection:
        connection.exec_driver_sql("DELETE FROM views")
    for patient, who in (("MRN-7", "Alice.Smith@example.org"), ("MRN-70", "Éloïse.Bell"), ("8", None)):
        call = {"id": "1", "patient": f"Patient/{patient}", "user": "Practitioner/1"}
        log_view(served.database, call, "evidence", who, None)
    opened.open(f"{served.url}/operator/views")
    opened.page.get_by_role("textbox").fill(typed)
    submit(opened.page)
    assert opened.page.locator("tbody tr").count() == found


@pytest.mark.parametrize("width", [390, 768, 1280])
def test_no_column_is_hidden_and_no_word_is_broken(served, opened, width):
    served.client.get(link_of(cards_for(served, declining())[0])).raise_for_status()
    sample(served.database, PLAN, 1, 0)
    opened.page.set_viewport_size({"width": width, "height": 800})
    for path in PAGES:
        opened.open(f"{served.url}/operator{path}")
        assert (opened.page.evaluate(FAULTS), opened.overflows()) == ([], False), path
