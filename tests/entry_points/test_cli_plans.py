"""`cds plans`, `cds compile` and `cds test`."""

import json

import pytest

from tests.support.fhir import AS_OF, KIDNEY_PLANS, outcomes
from tests.support.hooks import declining

PLAN = """\
format: 1
id: low-egfr
version: 1
title: Low eGFR
source: {label: A local rule, url: "https://hospital.example/rules"}
nodes:
  egfr: {observations: egfr, pick: latest}
  low: {aggregate: egfr < 30 mL/min/1.73m2}
outcome: low
examples:
  - name: twenty is low
    given: {observations: {egfr: {today: 20 mL/min/1.73m2}}}
    expect: met
"""


def test_plans_are_listed(cds):
    shown, [listed] = cds("plans"), cds("plans", "--json").lines
    assert (shown.code, shown.out) == (0, "")
    assert all(plan in shown.err for plan in KIDNEY_PLANS)
    assert {each["id"] for each in listed} >= set(KIDNEY_PLANS)


def test_one_plan_is_shown_as_its_graph(cds):
    shown, [graph] = cds("plans", "ckd-confirmed"), cds("plans", "ckd-confirmed", "--json").lines
    assert (shown.code, shown.out) == (0, "")
    for name, kind in {"ckd_coded": "select", "ckd_noted": "evaluate", "ckd_diagnosed": "aggregate"}.items():
        assert f"{name} {kind}" in shown.err
        assert graph["nodes"][name]["kind"] == kind


def test_compile_writes_a_bundle_a_plan_and_each_runs_as_its_source_does(cds, saved, tmp_path):
    ran = cds("compile", *KIDNEY_PLANS, "--out", out := tmp_path / "new" / "folder")
    assert (ran.code, ran.out) == (0, "")
    assert sorted(path.name for path in out.iterdir()) == [f"{plan}.json" for plan in KIDNEY_PLANS]
    compiled = out / "ckd-rapid-decline.json"
    kinds = {entry["resource"]["resourceType"] for entry in json.loads(compiled.read_text())["entry"]}
    assert kinds >= {"PlanDefinition", "Library", "ValueSet", "ActivityDefinition"}
    check = ["check", saved(declining()), "--as-of", AS_OF, "--json", "--plan"]
    assert cds(*check, compiled).lines == cds(*check, "ckd-rapid-decline").lines


def test_a_shipped_plan_passes_its_examples(cds):
    ran = cds("test", "ckd-by-labs")
    assert (ran.code, ran.out) == (0, "")
    assert "ckd-by-labs" in ran.err


@pytest.mark.parametrize(("expected", "code"), [("met", 0), ("not-met", 1)])
def test_a_failed_example_is_named_and_is_exit_1(cds, tmp_path, expected, code):
    (path := tmp_path / "low-egfr.yaml").write_text(PLAN.replace("expect: met", f"expect: {expected}"))
    ran = cds("test", path)
    assert (ran.code, "twenty is low" in ran.err) == (code, code == 1)


def test_a_mistake_in_a_plan_gives_file_line_and_a_likely_fix(cds, tmp_path):
    (path := tmp_path / "low-egfr.yaml").write_text(PLAN.replace("egfr < 30", "egrf < 30"))
    ran = cds("test", path)
    assert ran.code == 2
    assert all(part in ran.err for part in ("low-egfr.yaml", "8", "egrf", "'egfr'"))


def test_a_site_adds_a_plan_and_overrides_a_threshold(cds, saved, tmp_path):
    (plans := tmp_path / "site" / "plans").mkdir(parents=True)
    (plans / "low-egfr.yaml").write_text(PLAN)
    override = "overrides: {ckd-rapid-decline: {parameters: {advanced_egfr: 20 mL/min/1.73m2}}}"
    (plans.parent / "site.yaml").write_text(override)
    [report] = cds("check", saved(declining()), "--site", plans.parent, "--as-of", AS_OF, "--json").lines
    assert (outcomes(report)["low-egfr"], outcomes(report)["ckd-rapid-decline"]) == ("met", "not-met")
