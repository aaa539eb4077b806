"""The operator's pages and the review queue, in Chromium, over calls that the service really took."""

import csv
import io
from contextlib import closing

import pytest

from cds_service.operations.control import RolloutControl
from cds_service.store.standby import Store
from tests.operations.traffic import Traffic
from tests.pages.operating import ANA, OPERATORS, PAGES, PLAN, sign_in, submit
from tests.pages.served import HOSTILE, call_of, cards_for, link_of, listening, views_of
from tests.support.fhir import egfr, note, patient
from tests.support.hooks import declining, healthy


def row_of(page, table, name):
    """The cells of a row, by their columns' heads."""
    found = page.get_by_role("region", name=table, exact=True)
    cells = found.locator("tbody tr", has_text=name).locator("th, td").all_inner_texts()
    return dict(zip(found.locator("thead th").all_text_contents(), map(str.strip, cells), strict=True))


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_every_page_needs_an_operator(served):
    decision = f"/review/{call_of(link_of(cards_for(served, declining(), PLAN)[0]))}/{PLAN}/live"
    for path in [*PAGES, "/review/labels.csv", decision]:
        assert served.client.get(f"/operator{path}").status_code == 401, path
        assert served.client.get(f"/operator{path}", auth=ANA).status_code == 200, path
    for path in ("/views", "/review", decision):
        assert served.client.post(f"/operator{path}").status_code == 401, path


def test_rates_come_from_calls_and_feedback(served, opened):
    accepted, overridden = (cards_for(served, declining(), PLAN)[0]["uuid"] for _ in range(2))
    for chart in (healthy(), healthy(), [patient()]):
        cards_for(served, chart, PLAN)
    said = [{"card": accepted, "outcome": "accepted"}]
    said += [{"card": overridden, "outcome": "overridden", "overrideReason": {"reason": {"code": HOSTILE}}}]
    served.client.post(f"/cds-services/{PLAN}/feedback", json={"feedback": said}).raise_for_status()
    opened.open(f"{served.url}/operator")
    row = row_of(opened.page, "Each plan's rates", PLAN)
    expected = {"Calls": "5", "Firing": "40%\n2 of 5", "Unknown": "20%\n1 of 5", "Unmapped": "0%\n0 of 5"}
    expected |= {"Cards sent": "2", "Accepted": "50%\n1 of 2", "Overridden": "50%\n1 of 2"}
    assert {name: row[name] for name in expected} == expected
    median, p95 = (int(each.replace(",", "")) for each in row["Median / p95 ms"].split("/"))
    assert 0 < median <= p95
    assert HOSTILE in row["Commonest reasons"]
    assert opened.page.locator("img, script").count() == 0


def test_a_shift_is_flagged_and_no_page_overflows_a_narrow_window(served, opened):
    traffic = Traffic()
    for day in range(14):
        for number in range(40):
            traffic.call(number, day + 0.5, plans=[PLAN], fired=number < (4 if day else 30))
    traffic.save(served.database)
    opened.page.set_viewport_size({"width": 320, "height": 600})
    for path in reversed(PAGES):
        opened.open(f"{served.url}/operator{path}")
        assert not opened.overflows(), path
    [flag] = opened.page.locator(".flags li").all_inner_texts()
    assert f"Firing: up {PLAN}: 75% (30 of 40 patients) in the last 24 hours, against 10%" in flag


def test_a_notice_that_went_to_operators_leads_to_what_failed(served, opened):
    unreadable = note("2026-03-01", "", id="scan", content=[{"attachment": {"url": "Binary/gone"}}])
    assert cards_for(served, [patient(), unreadable], "ckd-confirmed") == []
    opened.open(f"{served.url}/operator")
    opened.page.get_by_role("link", name="List the calls").click()
    opened.page.get_by_role("link", name="ckd-confirmed").click()
    assert "Not read: DocumentReference/scan" in opened.page.inner_text("main")
    opened.page.get_by_role("link", name="Log of views").click()
    assert opened.page.locator("tbody tr").first.locator("td").all_inner_texts()[1::2] == ["ana", "decision"]


def test_a_review_by_keyboard_from_the_draw_to_the_labels(served, opened):
    link, page = link_of(cards_for(served, declining(), PLAN)[0]), opened.page
    cards_for(served, declining(), PLAN)
    cards_for(served, healthy(), PLAN)
    opened.open(f"{served.url}/operator/review")
    press(page, "Tab", "Enter", "Tab")
    page.keyboard.type(PLAN)
    press(page, "Tab", "Tab", "0")
    submit(page)
    assert page.get_by_role("status").inner_text() == "Added 2 decisions to the queue."

    page.get_by_role("link", name=PLAN).first.focus()
    submit(page)
    assert page.get_by_role("img", name="over time").first.is_visible()
    press(page, "Tab", "Enter", "Tab", "Enter", "Tab", "Space")
    submit(page)
    assert "This is the next decision" in page.get_by_role("status").inner_text()

    press(page, "Tab", "Enter", "Tab", "Enter", "Tab", "ArrowDown", "Tab", "Tab")
    page.keyboard.insert_text("=" + HOSTILE)
    press(page, "Tab")
    submit(page)
    assert "needs its cause" in page.get_by_role("alert").inner_text()
    assert page.get_by_label("Comment").input_value() == "=" + HOSTILE
    page.get_by_label("Mapping").check()
    submit(page)

    # Wilson's interval for 1 of 2 is 0.0945 to 0.9055.
    found = row_of(page, "Estimates", PLAN)
    assert (found["Positive predictive value"], found["Causes"]) == ("50% (9.5% to 91%)\n1 of 2", "mapping 1")
    exported = served.client.get("/operator/review/labels.csv", auth=ANA).content.decode("utf-8-sig")
    labels = [(each["label"], each["comment"], each["who"]) for each in csv.DictReader(io.StringIO(exported))]
    assert labels == [("not-met", "'=" + HOSTILE, "ana"), ("met", "", "ana")]
    assert {(each["page"], each["who"]) for each in views_of(served, link)} == {("review", "ana"), ("labels", "ana")}


@pytest.mark.parametrize(
    ("path", "sent", "status", "words"),
    [
        ("?days=0", None, 400, "days"),
        ("/review/gone/plan/live", None, 404, "No such decision"),
        ("/review/a%00/plan/live", None, 400, "call"),
        ("/review", {"plan": PLAN, "fired": 1}, 400, "Nothing was drawn"),
        ("/review", {"plan": PLAN, "fired": "many"}, 400, "fired"),
        ("/review/gone/plan/live", {"verdict": "right"}, 404, "No such decision"),
    ],
)
def test_bad_input_gets_a_page_that_names_it(served, path, sent, status, words):
    answer = served.client.request("POST" if sent else "GET", f"/operator{path}", data=sent, auth=ANA)
    assert (answer.status_code, answer.headers["content-type"]) == (status, "text/html; charset=utf-8")
    assert words in answer.text.partition("<main")[2]


def test_after_a_change_of_settings(tmp_path, opened):
    """A label that is restricted today holds for old decisions too, and a changed plan runs beside the pinned one."""
    labelled = note(
        "2026-03-01", "In Zanzibar: chronic kidney disease", securityLabel=[{"coding": [{"code": "staff"}]}]
    )
    with listening(tmp_path) as served, closing(Store.of(served.service.site)) as store:
        link = link_of(cards_for(served, [patient(), labelled], "ckd-confirmed")[0]).removeprefix(served.url)
        assert "Zanzibar" in served.client.get(link).text
        RolloutControl(served.service, store, "ana").pin([PLAN])
    changed = f"restricted-labels: [staff]\noverrides: {{{PLAN}: {{parameters: {{advanced_egfr: 20 mL/min/1.73m2}}}}}}"
    with listening(tmp_path, OPERATORS + changed) as served:
        for path in (link, f"/operator/review/{call_of(link)}/ckd-confirmed/live"):
            page = served.client.get(path, auth=ANA).text
            assert ("This record is restricted" in page, "Zanzibar" in page) == (True, False), path
        for chart in (declining(), healthy(), [patient(), egfr("2026-03-01", 70)]):
            cards_for(served, chart, PLAN)
        sign_in(opened, served)
        assert row_of(opened.page, "Candidates", PLAN)["Patients who differ"] == "1 of 3"
