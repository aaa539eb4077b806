"""The passages that no node covers, on the page of `cds inspect`."""

import html
import re

import pytest
import yaml

from cds_service.text.document import Document, Passage
from tests.pages.served import HOSTILE
from tests.pages.test_inspection import DRAFT, RULE, client, opened

SIGNS = "Look for pallor. Adjust for altitude."
DIET = "Ask about diet."
NUMBERED = "Transfuse below 7 g/dL."
PROSE = "The panel did not discuss HbA1c."
UNQUOTED, LEFT_OPEN = "No node covers this", "No node: only an open point"


@pytest.fixture
def written(tmp_path):
    def write(**changes):
        plan = yaml.safe_load(DRAFT)
        plan["passages"]["diet"] = {"text": DIET}
        path = tmp_path / "anaemia.yaml"
        path.write_text(yaml.safe_dump(plan | changes))
        return path

    return write


def document(*texts):
    return Document("A guideline", None, tuple(Passage(f"p{number}", text) for number, text in enumerate(texts, 1)))


def listed(page):
    return [html.unescape(text) for text in re.findall(r'href="#passage\.\d+">(.*?)</a>', page, re.DOTALL)]


def badges(page):
    """Of each passage, in order."""
    return [re.findall(r'class="badge.*?>(.*?)<', each) for each in re.findall("(?s)<figure.*?</figure>", page)]


def test_a_passage_that_no_node_quotes_is_marked_counted_and_linked(written):
    page = client(written()).get("/").text
    assert "No node covers 2 passages." in page
    assert listed(page) == [DIET, SIGNS]
    assert badges(page) == [[UNQUOTED], [], [LEFT_OPEN]]


def test_a_worksheet_covers_nothing(written):
    sheet = written(
        nodes={"placeholder": {"evaluate": "anaemia"}},
        outcome="placeholder",
        cards={},
        **{"open-points": [{"why": "Write this rule", "stated": {"quote": RULE, "passage": "rule"}}]},
    )
    page = client(sheet).get("/").text
    assert "No node covers 3 passages." in page
    assert badges(page) == [[UNQUOTED], [LEFT_OPEN], [UNQUOTED]]


def test_a_plan_that_covers_all_or_keeps_nothing_lists_nothing(written):
    assert "A node quotes every passage" in client(written(passages={"rule": {"text": RULE}})).get("/").text
    assert "Not covered" not in client(written(passages={})).get("/").text


def test_a_node_inside_another_covers_its_passage(written):
    inner = {"is_low": {"aggregate": "result < 11 g/dL", "stated": {"quote": DIET, "passage": "diet"}}}
    nodes = yaml.safe_load(DRAFT)["nodes"] | {
        "results": {"observations": "haemoglobin"},
        "ever_low": {"each": "result in results", "nodes": inner, "aggregate": "is_low"},
    }
    assert listed(client(written(nodes=nodes)).get("/").text) == [SIGNS]


def test_of_a_document_all_are_marked_but_only_those_kept_or_with_a_number_are_counted(written):
    page = client(written(), document(PROSE, SIGNS, RULE.replace(" ", "\n"), NUMBERED, DIET)).get("/").text
    assert "No node covers 3 passages." in page
    assert listed(page) == [DIET, SIGNS, NUMBERED]
    assert badges(page) == [[UNQUOTED], [LEFT_OPEN], [], [UNQUOTED], [UNQUOTED]]


def test_a_kept_passage_that_the_document_lacks_is_still_shown(written):
    page = client(written(), document(RULE)).get("/").text
    assert listed(page) == [DIET, SIGNS]
    lacking = "In the plan, not in this document"
    assert badges(page) == [[], [UNQUOTED, lacking], [LEFT_OPEN, lacking]]


def test_a_link_opens_the_fold_that_holds_its_passage(browser, written):
    long = document(RULE, SIGNS, DIET, *[PROSE] * 200, HOSTILE, *[PROSE] * 200)
    with opened(browser, written(), long) as shown:
        page = shown.page
        passage = page.locator(".passage", has_text=HOSTILE)
        assert not passage.is_visible()
        page.locator(".gaps a", has_text="<img").click()
        assert passage.is_visible()
        assert 0 <= passage.bounding_box()["y"] < page.viewport_size["height"]
        assert UNQUOTED in passage.inner_text()
        assert page.locator("img, script").count() == 0
