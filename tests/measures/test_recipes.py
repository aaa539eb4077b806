"""The manual's recipes and the measures have all that any plan has: tests, generated patients and a bundle."""

import pytest

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.authoring.examples import run_examples
from cds_service.authoring.test_report import run_plan_tests
from tests.support.hooks import LiteralReader
from tests.support.plans import MEASURES, RECIPES


def problems_of(site, plan):
    service = DecisionService(Site(site), LiteralReader())
    [report] = run_plan_tests(service, service.site.graphs([plan]))
    assert len(report.trials) >= 3
    return {each.example.name: each.problems for each in report.failed_trials} | {e.id: e.fault for e in report.faults}


@pytest.mark.parametrize("recipe", RECIPES)
def test_a_recipe_passes_its_examples_and_generated_patients(recipe_site, recipe):
    assert problems_of(recipe_site, recipe) == {}


@pytest.mark.parametrize("measure", MEASURES)
def test_a_measure_passes_its_examples_and_generated_patients(measure_site, measure):
    assert problems_of(measure_site, measure) == {}


@pytest.mark.parametrize("plan", ["corrected-calcium", "pressure-taken", "cms22"])
def test_a_compiled_bundle_needs_no_site(cds, measure_site, tmp_path, plan):
    assert cds("compile", plan, "--site", measure_site, "--out", tmp_path).code == 0
    service = DecisionService(Site(), LiteralReader())
    [graph] = service.site.graphs([str(tmp_path / f"{plan}.json")])
    assert {bool(each.problems) for each in run_examples(service, graph)} == {False}
