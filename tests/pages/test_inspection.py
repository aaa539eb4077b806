"""The page of `cds inspect`, on a draft written by hand."""

import html
import re
import socket
import threading
from contextlib import contextmanager

import pytest
import uvicorn
import yaml
from fastapi.testclient import TestClient

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.authoring.trial_form import fields_of, try_patient
from cds_service.core.values import provenance
from cds_service.server.inspect_app import create_app
from cds_service.text.document import Document, Passage
from tests.pages.served import HOSTILE
from tests.support.browser import tab

RULE = "Call it anaemia at a haemoglobin below 11 g/dL, with pallor or a ferritin under 15 ug/L."
DRAFT = f"""\
id: anaemia
status: draft
title: Anaemia
source: {{label: A made-up text}}
value-sets:
  ferritin: {{title: Ferritin, unit: ug/L, open: true}}
nodes:
  hb: {{observations: haemoglobin, within: 1 year, pick: latest}}
  ferritin: {{observations: ferritin, pick: latest}}
  pallor: {{evaluate: pallor, stated: {{quote: pallor, passage: rule}}}}
  low:
    aggregate: hb < 11 g/dL
    label: Low haemoglobin
    stated: {{quote: haemoglobin below 11 g/dL, page: 3, passage: rule}}
outcome: low and (pallor or ferritin < 15 ug/L)
cards:
  found: {{when: low, summary: "Haemoglobin {{hb}} g/dL"}}
open-points:
  - {{why: Altitude is not expressed, node: low, stated: {{quote: Adjust for altitude., page: 4}}}}
passages:
  signs: {{text: "Look for pallor. Adjust for altitude.", page: 4}}
  rule: {{text: "{RULE}", page: 3}}
"""


@pytest.fixture
def draft(tmp_path):
    path = tmp_path / "anaemia.yaml"
    path.write_text(DRAFT)
    return path


@contextmanager
def opened(browser, plan, document=None, **options):
    with socket.create_server(("127.0.0.1", 0)) as port:
        server = uvicorn.Server(uvicorn.Config(create_app(str(plan), document), log_config=None))
        thread = threading.Thread(target=server.run, args=([port],))
        thread.start()
        try:
            with tab(browser, **options) as shown:
                shown.open(f"http://127.0.0.1:{port.getsockname()[1]}/")
                yield shown
        finally:
            server.should_exit = True
            thread.join()


def client(plan, document=None):
    return TestClient(create_app(str(plan), document), base_url="http://127.0.0.1:8010")


def test_a_reviewer_follows_a_node_to_its_words_and_tries_a_patient_by_keyboard(browser, draft):
    with opened(browser, draft) as shown:
        page = shown.page
        assert page.locator("h2").all_inner_texts()[:4] == ["Not covered", "Open points", "Source", "Graph"]
        assert "Altitude is not expressed" in page.locator(".points").inner_text()
        node = page.locator('[id="node.low"]')
        assert "under 11 g/dL" in node.inner_text()  # though it has a label
        node.get_by_role("link", name="page 3").press("Enter")
        passage = page.locator(".passage:has(:target)")
        assert passage.locator("blockquote").inner_text() == RULE
        assert passage.locator("mark").all_inner_texts() == ["haemoglobin below ", "11", " g/dL", "pallor"]
        assert passage.locator("mark.figure").all_inner_texts() == ["11"]
        assert page.evaluate("[...document.links].filter(a => !document.getElementById(a.hash.slice(1))).length") == 0

        page.get_by_label("Pallor in the notes", exact=True).press("s")
        page.get_by_label("Haemoglobin", exact=True).focus()
        for keys in ("95", "g/L"):
            page.keyboard.type(keys)
            page.keyboard.press("Tab")
        with page.expect_navigation():
            page.keyboard.press("Enter")
        assert "Met" in page.locator("#answer .heading").inner_text()
        assert "Card: Haemoglobin 9.5 g/dL" in page.locator("#answer").inner_text()
        [example] = yaml.safe_load(page.locator(".example").text_content())
        assert example["given"]["observations"] == {"haemoglobin": {"today": "95 g/L"}}
        assert example["given"]["notes"] == {"today": "The patient has pallor."}

        with page.expect_navigation():
            page.get_by_role("button", name="Clear").press("Enter")
        assert page.get_by_label("Haemoglobin", exact=True).input_value() == ""


def test_clear_empties_the_form_each_time(browser, draft):
    with opened(browser, draft) as shown:
        page = shown.page
        value, age = page.get_by_label("Haemoglobin", exact=True), page.get_by_role("spinbutton", name="Age")
        for tried in (True, True, False, False):
            value.fill("9")
            if tried:
                with page.expect_navigation():
                    page.get_by_role("button", name="Run the plan").click()
                assert page.locator(".example").count() == 1
            age.fill("")  # a form that could not be run can be cleared
            with page.expect_navigation():
                page.get_by_text("Clear", exact=True).click()
            assert (value.input_value(), age.input_value(), page.locator(".example").count()) == ("", "60", 0)
        assert page.url.endswith("/#try")


@pytest.mark.parametrize(
    ("why", "shown"),
    [
        ("use `persistent` or `within`", "Use <code>persistent</code> or <code>within</code>"),
        ("`hb < 11` is a <b>guess</b>", "<code>hb &lt; 11</code> is a &lt;b&gt;guess&lt;/b&gt;"),
        ("`</code><img>` & ``two``", "<code>&lt;/code&gt;&lt;img&gt;</code> &amp; <code>two</code>"),
        ("`o\u202ene` and `a half", "<code>one</code> and a half"),
    ],
)
def test_an_open_point_shows_words_in_backticks_as_code(draft, why, shown):
    draft.write_text(yaml.safe_dump(yaml.safe_load(DRAFT) | {"open-points": [{"why": why}]}))
    assert re.search(r'id="point.1"[^>]*>(.*?)</li>', client(draft).get("/").text, re.DOTALL)[1].strip() == shown


def test_text_stays_text_and_fits_a_phone(browser, draft):
    plan = yaml.safe_load(DRAFT) | {"title": HOSTILE, "open-points": [{"why": HOSTILE, "stated": {"quote": HOSTILE}}]}
    draft.write_text(yaml.safe_dump(plan))
    document = Document(HOSTILE, None, (Passage("p1", f"{RULE} {HOSTILE}", 1, (HOSTILE,)),))
    with opened(browser, draft, document, viewport={"width": 360, "height": 700}) as shown:
        page = shown.page
        assert HOSTILE in page.locator("blockquote").first.inner_text()
        page.get_by_label("Haemoglobin", exact=True).fill(HOSTILE)
        page.get_by_role("button", name="Run the plan").click()
        assert HOSTILE in page.get_by_role("alert").inner_text()
        assert page.locator("img, script").count() == 0
        assert not shown.overflows()


@pytest.mark.parametrize(
    ("sent", "outcome"),
    [
        ({"hb.0.value": "10.9", "pallor.0.value": "present"}, "met"),
        ({"hb.0.value": "11", "pallor.0.value": "present"}, "not-met"),
        ({"hb.0.value": "10.9"}, "unknown"),
        ({"hb.0.value": "10.9", "hb.0.when": "2 years ago", "pallor.0.value": "present"}, "unknown"),
        ({"hb.0.value": "9", "hb.0.when": "2 days ago", "hb.1.value": "12", "hb.1.unit": "g/dL"}, "not-met"),
        ({"hb.0.value": "9", "pallor.0.value": "absent", "ferritin.0.value": "20"}, "not-met"),
        ({"hb.0.value": "9", "pallor.0.value": "absent", "ferritin.0.value": "<10"}, "met"),
    ],
)
def test_a_patient_gets_the_outcome_that_the_rule_gives(draft, sent, outcome):
    page = client(draft).post("/", data={"hb.0.unit": "g/dL", "ferritin.0.unit": "ug/L"} | sent).text
    assert re.search(r"expect: (\S+)", page)[1] == outcome


@pytest.mark.parametrize(
    ("sent", "said"),
    [
        ({"hb.0.value": "10,9"}, "hb: '10,9' is not a number"),
        ({"hb.0.value": "9", "hb.0.when": "last week"}, "hb: 'last week' is not a time"),
        ({"hb.0.value": "9", "hb.0.when": "9999 years ago"}, "hb: "),
        ({"hb.0.value": "9", "hb.1.value": "10"}, "two rows are of today"),
        ({"pallor.0.value": "perhaps"}, "not one of the choices"),
        ({"age": "200"}, "age: "),
    ],
)
def test_a_slip_in_the_form_is_named(draft, sent, said):
    response = client(draft).post("/", data=sent)
    assert response.status_code == 400
    assert said in html.unescape(response.text)


def test_the_example_passes_once_it_is_pasted(draft, cds):
    draft.write_text(DRAFT.replace("pallor or ", ""))
    sent = {"hb.0.value": "9", "hb.0.unit": "g/dL", "ferritin.0.value": "8", "ferritin.0.unit": "ng/mL"}
    example = re.search(r'class="example">(.*?)</pre>', client(draft).post("/", data=sent).text, re.DOTALL)[1]
    draft.write_text(f"{draft.read_text()}examples:\n{html.unescape(example)}")
    assert "expect: met" in example
    assert cds("test", draft).code == 0


def test_each_load_reads_the_file_and_shows_a_mistake_on_its_line(draft):
    page = client(draft)
    assert "is not served" in page.get("/").text
    draft.write_text(DRAFT.replace("hb < 11", "hbb < 11"))
    broken = html.unescape(page.get("/").text)
    assert f"{draft}:12: " in broken
    assert "<mark>    aggregate: hbb < 11 g/dL</mark>" in broken
    draft.write_text(DRAFT.replace("status: draft", "status: active"))
    assert "This plan is active" in page.get("/").text


def test_a_number_is_underlined_only_while_its_node_uses_it(draft):
    for limit, underlined in (("11.0", ["11"]), ("12", [])):
        draft.write_text(DRAFT.replace("hb < 11 g/dL", "hb < limit") + f"parameters: {{limit: {limit} g/dL}}")
        assert re.findall(r'class="figure">(.*?)<', client(draft).get("/").text) == underlined


def test_words_that_the_document_lacks_are_flagged(draft):
    assert "Not in the source" not in client(draft).get("/").text
    revised = Document("Revised", None, (Passage("p1", RULE.replace("11", "12") + " Adjust for\naltitude."),))
    assert client(draft, revised).get("/").text.count("Not in the source") == 1


def test_another_site_can_neither_read_nor_post(draft):
    page = client(draft)
    assert page.get("/", headers={"host": "rebound.example:8010"}).status_code == 421
    assert page.post("/", data={"age": "50"}, headers={"origin": "https://other.example"}).status_code == 403
    assert page.post("/", data={"age": "50"}, headers={"origin": "http://127.0.0.1:8010"}).status_code == 200


@pytest.mark.parametrize("plan", ["diabetes-diagnosis", "kidney-dosing", "copd-exacerbation-history"])
def test_a_shipped_plan_shows_every_node_and_every_field_reaches_its_own(plan):
    service = DecisionService(Site())
    [graph] = service.site.graphs([plan])
    assert set(re.findall(r'id="node\.([^"]+)"', client(plan).get("/").text)) == set(graph.steps)
    for field in fields_of(graph):
        value = next(iter(field.choices), f"{field.input.middling:g}" if field.input.analyte else "1")
        sent = {f"{field.name}.0.value": value, f"{field.name}.0.unit": next(iter(field.units), "")}
        found = try_patient(service, graph, sent).result.node(field.name)
        assert any(not each.search for each in provenance(found)[0]), field.name


def test_the_command_names_a_missing_plan_or_a_port_in_use(draft, cds):
    assert "cannot read nowhere.yaml" in cds("inspect", "nowhere.yaml").err
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refused = cds("inspect", draft, "--port", taken.getsockname()[1])
    assert refused.code == 2
    assert "Choose another with --port" in refused.err
