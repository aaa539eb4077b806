"""What the evidence page is made of: rows, plots and passages."""

import re

import pytest
from lxml import html

from cds_service.app.decision_service import DecisionService
from cds_service.app.report import Report
from cds_service.app.site import Site
from cds_service.authoring.bundles import bundle_of
from cds_service.authoring.examples import view_of
from cds_service.authoring.patient_spec import spec_of
from cds_service.fhir.files import read_charts
from cds_service.reader.types import Statement, Status
from cds_service.server.pages import explanation
from cds_service.server.pages.render import render
from tests.support.fhir import AS_OF, acr, bundle, condition, creatinine, egfr, encounter, note, observation, patient
from tests.support.hooks import LiteralReader, declining
from tests.support.plans import MEASURES, RECIPES

SITE = Site()
GRAPHS = {graph.plan.id: graph for graph in SITE.graphs()}


@pytest.fixture(scope="module")
def service():
    return DecisionService(SITE, LiteralReader())


@pytest.fixture
def explain(service):
    def run(plan, *resources):
        [chart] = read_charts([bundle(*resources)])
        return explanation.explain(service.check(chart, [GRAPHS[plan]], service.as_of(AS_OF)), [plan])

    return run


def plot_of(evidence, title):
    return next(each for each in evidence.plots if each[0].title == title)


@pytest.mark.parametrize("plan", [*GRAPHS, *RECIPES, *MEASURES])
def test_every_example_shows_every_node(service, plan, request):
    site = None if plan in GRAPHS else request.getfixturevalue("recipe_site" if plan in RECIPES else "measure_site")
    [graph] = Site(site).graphs([plan]) if site else [GRAPHS[plan]]
    shown = graph.steps.keys() - {term.node for group in graph.groups for term in group.values()}  # but the counts
    for example in graph.plan.examples:
        view = view_of(service, graph, bundle_of(graph.plan, spec_of(example.given)))
        evidence = explanation.explain(Report(view, service.results(view, [graph]), []), [plan])
        page = html.fromstring(f"<main>{render('evidence_body.html', evidence=evidence)}</main>")
        if graph.plan.measure and graph.plan.measure.each:  # each visit has rows of its own, with its own records
            visits = page.xpath("//span[starts-with(@class, 'name')][contains(., '(Encounter/')]")
            assert len(visits) >= len(example.given.visits)
        else:
            assert sorted(page.xpath("//span[@class='step']/@id")) == sorted(f"{plan}.{name}" for name in shown)
        assert not re.search(r"\bNone\b|\bnan\b|\binf\b|Term\(|<function|[Ff]ound: *\n| of of ", page.text_content()), (
            example.name
        )
        steps = " | ".join(page.xpath("//span[starts-with(@class, 'name') or @class='definition']/text()"))
        assert not re.search(r"(?i)\bnot:|as documented|does not hold|\w_\w", steps), example.name
        assert "copd" not in "".join(page.xpath("//span[starts-with(@class, 'name')]/text()")), example.name
        for plot, drawing in evidence.plots:
            least, most = (0, drawing.bottom) if plot.over_time else (0, 100)
            assert all(least <= each.at <= most for each in (*drawing.marks, *drawing.limits)), example.name
            assert all(0 <= mark.across <= 100 for mark in drawing.marks), example.name


def test_an_egfr_from_creatinine_is_plotted_against_the_egfr_threshold(explain):
    """By CKD-EPI 2021, a woman of 60 has 64 at 1.0 mg/dL, and 28 at 2.0."""
    evidence = explain("ckd-by-labs", patient(), creatinine("2025-09-01", 1.0), creatinine("2026-03-01", 2.0))
    plot, drawing = plot_of(evidence, "eGFR")
    assert [round(each.number.interval.low) for each in plot.points] == [64, 28]
    [line], (first, second) = drawing.limits, drawing.marks
    assert line.label == "under 60"
    assert first.at < line.at < second.at  # down the page
    assert (line.at - first.at) / (second.at - first.at) == pytest.approx((64.5 - 60) / (64.5 - 28.1), abs=0.01)


def test_intervals_and_results_that_were_not_used_are_shown_as_such(explain):
    written = [egfr("2024-05-01", None, valueString=">60 mL/min/1.73m2")]
    written += [egfr("2024-12-01", None, valueString="48-56 mL/min/1.73m2")]
    stay = [encounter("2025-06-01", "2025-06-09", "IMP"), egfr("2025-06-03", 19)]
    later = [creatinine("2025-09-01", 1.3, "furlongs"), creatinine("2026-03-01", 1.7), egfr("2026-03-01", 75)]
    _, drawing = plot_of(explain("ckd-by-labs", patient(), *written, *stay, *later), "eGFR")
    assert [(mark.shape, mark.point.use) for mark in drawing.marks] == [
        ("above", "used"),
        ("interval", "used"),
        ("dot", "aside"),
        ("cross", "unusable"),
        ("dot", "used"),
        ("dot", "rival"),
    ]


def test_the_threshold_is_the_one_for_the_unit_of_the_result(explain):
    """KDIGO's 3 mg/mmol is 26.5 mg/g."""
    evidence = explain("ckd-by-labs", patient(), acr("2026-03-01", 3.2, "mg/mmol"))
    [limit] = plot_of(evidence, "Urine albumin to creatinine ratio")[0].limits
    assert limit.value == pytest.approx(26.5, abs=0.05)


def test_a_thresholds_label_keeps_clear_of_the_results(explain):
    flat = [egfr(when, value) for when, value in (("2024-04-01", 58), ("2025-03-20", 58), ("2026-03-09", 30))]
    _, drawing = explain("ckd-by-labs", patient(), *flat).plots[0]
    [line] = drawing.limits
    assert abs(line.spot.at - line.at) < 16
    assert all(abs(line.spot.across - m.across) > 20 or not -5 < line.spot.at - m.at < 14 for m in drawing.marks)


def test_a_recorded_result_is_not_rounded(explain):
    weights = [observation("29463-7", when, kg, "kg") for when, kg in (("2025-12-01", 72), ("2026-03-01", 67.5))]
    plot, _ = plot_of(explain("cachexia-fearon", patient(), condition("363358000"), *weights), "Body weight")
    assert [each.amount for each in plot.points] == ["72 kg", "67.5 kg"]


def test_the_laboratorys_range_replaces_the_plans_fallback(explain):
    tsh = observation("3016-3", "2026-03-01", 4.3, "mIU/L", referenceRange=[{"high": {"value": 4.1}}])
    limits = plot_of(explain("thyroid-diagnosis", patient(), tsh), "TSH")[0].limits
    assert "over 4.1 (the laboratory's limit)" in {each.label for each in limits}
    assert 4.5 not in {each.value for each in limits}


def test_a_pathway_shows_its_path_and_its_next_test(explain):
    [plan] = explain("thyroid-diagnosis", patient(), observation("3016-3", "2026-03-01", 9, "mIU/L")).plans
    assert [row.outcome for row in plan.rows] == ["not-met", "not-met", "met", "unknown"]
    assert plan.next == ["Order free T4"]
    assert any("Not in the record: Free T4" in line for line in plan.missing)


def test_what_would_change_the_answer(explain):
    [plan] = explain("ckd-rapid-decline", *declining()).plans
    changes = {change: decision.outcome for change, decision in plan.changes}
    assert changes["With eGFR 30 mL/min/1.73m² or more"] == "not-met"
    assert changes["Without the result of 6 Oct 2025 (Urine albumin to creatinine ratio 310 mg/g)"] == "unknown"


def test_a_quote_is_marked_at_its_offsets_and_not_at_its_first_likeness():
    class Last:
        revision = "last"

        def read(self, jobs):
            return [(Statement(Status.PRESENT, 0.9, "CKD", t.rindex("CKD"), t.rindex("CKD") + 3),) for _, t in jobs]

    service, text = DecisionService(SITE, Last()), "Mother: CKD. " + "Well \U0001f600. " * 60 + "Patient: CKD stage 3."
    [chart] = read_charts([bundle(patient(), note("2026-03-01", text))])
    report = service.check(chart, [GRAPHS["ckd-confirmed"]], service.as_of(AS_OF))
    [passage] = explanation.explain(report, ["ckd-confirmed"]).passages
    assert passage.before.startswith("… ")
    assert passage.before.endswith("Patient: ")
    assert passage.after == " stage 3."
