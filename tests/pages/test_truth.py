"""The evidence page says what is so, as a clinician in Chicago reads it in Chromium."""

import re

import pytest

from tests.pages.served import cards_for, link_of, listening
from tests.support.browser import tab
from tests.support.fhir import condition, egfr, encounter, note, observation, patient, to
from tests.support.hooks import CKD_NOTE


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with listening(tmp_path_factory.mktemp("site"), "time-zone: America/Chicago") as running:
        yield running


@pytest.fixture
def read(served, browser):
    """The card, and its page with every part open."""
    with tab(browser) as opened:

        def run(plan, *resources, who=None):
            [card] = cards_for(served, [who or patient(), *resources], plan)
            opened.open(link_of(card))
            opened.page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
            return card, opened.page

        yield run


def pressures(*readings):
    codes = ("8480-6", "8462-4")
    return [
        observation(c, day, value, "mm[Hg]") for day, *both in readings for c, value in zip(codes, both, strict=True)
    ]


def test_a_mean_is_shown_as_worked_out_with_its_span(read):
    _, page = read("hypertension-diagnosis", *pressures(("2026-02-10", 170, 96), ("2026-03-09", 118, 72)))
    text = page.inner_text("main")
    assert "Found: 144 mmHg, worked out from 2 results, 10 Feb 2026 to 9 Mar 2026" in text
    assert not re.search(r"(144|84) mmHg on", text)
    assert "118 mmHg on 9 Mar 2026" in text
    assert "High blood pressure out of the office ruled out" in page.locator(".name").all_inner_texts()


def test_every_threshold_that_the_card_names_is_among_what_would_change_the_answer(read):
    card, page = read("hypertension-diagnosis", *pressures(("2026-03-09", 150, 70)))
    named = re.search(r"It would change with (.*?)\.(\s|$)", card["detail"])[1].split(", or ")
    assert "under 140 mmHg" in named[0]
    assert [each for each in named if each not in page.inner_text(".hinges")] == []


def test_a_result_has_one_date_which_is_the_sites(read):
    """03:30 UTC on 2 March is 21:30 on 1 March in Chicago."""
    card, page = read("ckd-by-labs", egfr("2026-03-02T03:30:00Z", 24))
    assert "on 1 Mar 2026" in card["summary"]
    assert page.locator(".plot tbody th").all_inner_texts() == ["1 Mar 2026, 21:30 CST"]
    assert "1 Mar 2026" in page.locator(".plot text").all_text_contents()
    assert not re.search(r"\b2 Mar", page.inner_text("main") + card["detail"])


def test_two_results_an_hour_apart_show_their_times(read):
    normal = {"referenceRange": [{"high": {"value": 16}}]}
    rising = [observation("89579-7", f"2026-03-16T{h}:00:00Z", n, "ng/L", **normal) for h, n in ((14, 80), (15, 400))]
    visit = encounter("2026-03-16T13:00:00Z", None, "EMER")
    card, page = read("coronary-diagnosis", visit, *rising, condition("29857009", "2026-03-16"))
    table = page.locator(".plot tbody").first.locator("th").all_inner_texts()
    assert table == ["16 Mar 2026, 10:00 CDT", "16 Mar 2026, 09:00 CDT"]
    assert {"16 Mar 2026, 09:00", "400 at 10:00"} <= set(page.locator(".plot text").all_text_contents())
    assert all(f"16 Mar 2026, {time}: " in card["detail"] for time in ("09:00", "10:00"))


@pytest.mark.parametrize("where", ["Patient", "Encounter"])
def test_a_label_passes_on_to_the_card_and_its_page(read, where):
    label, visit = {"meta": {"security": [{"code": "R"}]}}, encounter("2026-03-01", "2026-03-01", id="visit")
    written = note("2026-03-01", CKD_NOTE, context={"encounter": [to(visit)]})
    labelled = {"Patient": {}, "Encounter": {}, where: label}
    card, page = read("ckd-confirmed", visit | labelled["Encounter"], written, who=patient() | labelled["Patient"])
    assert "This record is restricted" in page.inner_text("main")
    assert "stage 3b" not in f"{card} {page.content()}"
