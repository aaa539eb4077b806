"""A hospital's folder: its plans, fragments, value sets and overrides."""

import shutil

import pytest

from cds_service import Checker, InputError
from cds_service.app import site
from cds_service.app.site import Site
from tests.plan.sites import CKD, HEAD, check, kidney, outcome, values, write_site
from tests.support.fhir import acr, coded, condition, creatinine, egfr, outcomes

LOW_TWICE = [egfr("2025-10-01", 50), egfr("2026-03-01", 50), acr("2026-03-01", 5)]


@pytest.mark.parametrize(("target", "at_risk"), [("ckd-by-labs", "met"), ("kidney", "not-met")])
def test_an_override_holds_for_one_plan_or_for_all_that_include_a_fragment(target, at_risk):
    found = outcomes(
        check(kidney(f"overrides: {{{target}: {{parameters: {{low_egfr: 45 mL/min/1.73m2}}}}}}"), *LOW_TWICE)
    )
    assert (found["ckd-by-labs"], found["ckd-at-risk"]) == ("not-met", at_risk)
    assert outcomes(check(kidney(), *LOW_TWICE))["ckd-by-labs"] == "met"


def test_wording_and_codes_can_be_overridden():
    settings = """
    overrides:
      ckd-by-labs:
        cards: {unrecorded: {summary: "Code the CKD: eGFR {egfr}"}}
        actions: {add-ckd: {problem: {system: icd-10-cm, code: N18.9, display: CKD}}}
    """
    [card] = check(kidney(settings), *LOW_TWICE)["cards"]
    assert card["summary"] == "Code the CKD: eGFR 50"
    assert card["suggestions"][0]["actions"][0]["resource"]["code"]["coding"][0]["code"] == "N18.9"


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("ckd-by-lab: {parameters: {chronic: 60 days}}", "Did you mean 'ckd-by-labs'"),
        ("ckd-by-labs: {parameter: {chronic: 60 days}}", "Did you mean 'parameters'"),
        ("ckd-by-labs: {parameters: {cronic: 60 days}}", "Did you mean 'chronic'"),
        ("kidney: {parameters: {low-egfr: 45 mL/min/1.73m2}}", "Did you mean 'low_egfr'"),
        ("kidney: {parameters: {low_egfr: 45}}", "Did you mean '45 mL/min/1.73m2'"),
        ("kidney: {parameters: {chronic: 60 mg}}", "not a duration"),
        ("ckd-by-labs: {cards: {unrecoded: {summary: Hello}}}", "Did you mean 'unrecorded'"),
        ("ckd-by-labs: {cards: {unrecorded: {sumary: Hello}}}", "Did you mean 'summary'"),
        ("kidney: {actions: {order-gfr: {label: Order}}}", "Did you mean 'order-egfr'"),
    ],
)
def test_a_typo_in_an_override_is_refused(line, fix):
    with pytest.raises(InputError, match=rf"site\.yaml:2: .*{fix}"):
        kidney(f"overrides:\n  {line}")


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"site.yaml": "time-zone: America/Chicgo"}, "Did you mean 'America/Chicago'"),
        ({"site.yaml": "units: {MGDL: mg/dk}"}, "no known unit"),
        ({"settings.yaml": "time-zone: UTC"}, "would not be read"),
        ({"plans/a.yaml": HEAD, "plans/b.yaml": HEAD}, "'probe' is taken"),
        ({"plans/a.yaml": HEAD + "include: kidny"}, "Did you mean 'kidney'"),
        ({"plans/a.yaml": HEAD + "include: kidney\nnodes: {egfr: {observations: egfr}}"}, "already a node"),
        ({}, "there is no plan 'probe'"),
    ],
)
def test_a_wrong_site_is_refused(tmp_path, files, message):
    with pytest.raises(InputError, match=message):
        Checker(site=write_site(tmp_path, files=files), plans=["probe"])


def test_a_sites_plan_uses_shipped_and_own_fragments_and_keeps_only_what_it_needs(tmp_path):
    fragment = "parameters: {severe: 55 mL/min/1.73m2}\nnodes: {unused: {conditions: diabetes}}"
    write_site(tmp_path, "include: [kidney, own]\noutcome: egfr < severe", files={"fragments/own.yaml": fragment})
    report = check(Checker(site=tmp_path, plans=["probe"]), *LOW_TWICE)
    assert outcome(report) == "met"
    assert values(report).keys().isdisjoint({"unused", "acr"})


def test_a_sites_plan_replaces_the_shipped_one_of_that_id(tmp_path):
    plan = HEAD.replace("probe", "ckd-confirmed") + "include: kidney\noutcome: not ckd_coded"
    write_site(tmp_path, files={"plans/ours.yaml": plan})
    assert outcome(check(Checker(site=tmp_path, plans=["ckd-confirmed"]), condition(CKD))) == "not-met"


def test_a_sites_value_set_maps_its_local_codes_to_the_letter(tmp_path):
    members = 'title: Creatinine\nanalyte: creatinine\ncodes: {"urn:local": [0585.10]}'
    write_site(tmp_path, files={"value_sets/serum-creatinine.yaml": members})
    results = [creatinine(day, 2, code=coded("urn:local", "0585.10")) for day in ("2025-10-01", "2026-03-01")]
    assert outcome(check(Checker(site=tmp_path, plans=["ckd-by-labs"]), *results)) == "met"


def test_sites_share_a_shipped_plan_only_while_neither_they_nor_its_files_differ(tmp_path, monkeypatch):
    def title(folder=None):
        [graph] = Site(folder).graphs(["ckd-confirmed"])
        return graph.plan.value_sets["chronic-kidney-disease"].title

    shutil.copytree(site.SHIPPED / "guideline_plans", tmp_path / "guideline_plans")
    monkeypatch.setattr(site, "SHIPPED", tmp_path)
    usual, ours = title(), "title: Ours\ncodes: {snomed: [709044004]}"
    altered = write_site(tmp_path / "site", files={"value_sets/chronic-kidney-disease.yaml": ours})
    assert (title(altered), title()) == ("Ours", usual)
    (tmp_path / "guideline_plans/value_sets/chronic-kidney-disease.yaml").write_text(ours)
    assert title() == "Ours" != usual


def test_a_shipped_plan_that_was_built_before_follows_an_edit_of_the_sites_value_set(tmp_path):
    def codes(code):
        (tmp_path / "value_sets" / "hospice.yaml").write_text(f"title: Hospice\ncodes: {{snomed: [{code}]}}")
        [graph] = Site(tmp_path).graphs(["ckd-at-risk"])
        return [each for listed in graph.plan.value_sets["hospice"].codes.values() for each in listed]

    (tmp_path / "value_sets").mkdir()
    assert [codes(385763009), codes(385765002)] == [["385763009"], ["385765002"]]
