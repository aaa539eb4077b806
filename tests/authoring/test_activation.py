"""A draft in a site's plans/ is served by no entry point until a person sets it active."""

import pytest

from tests.support.applying import Applied, apply, refused
from tests.support.ehr import hook_call
from tests.support.fhir import egfr, patient
from tests.support.hooks import LiteralReader, serving

pytestmark = pytest.mark.usefixtures("few_shipped_plans")

PLAN = """\
id: low-egfr
status: {status}
title: Low eGFR
source: {{label: A made-up text}}
nodes:
  egfr: {{observations: egfr, pick: latest}}
outcome: egfr < 100 mL/min/1.73m2
cards:
  low: {{when: egfr < 100 mL/min/1.73m2, summary: {summary}}}
"""
CHART = [patient(), egfr("2026-03-09", 95)]


def write(folder, status, summary="Words of the new plan"):
    (folder / "plans").mkdir(exist_ok=True)
    (folder / "plans" / "low-egfr.yaml").write_text(PLAN.format(status=status, summary=summary))


def assert_not_served(folder, cds):
    with serving(folder, reader=LiteralReader()) as hooks:
        assert "low-egfr" not in hooks.services
        assert hooks.client.post("/cds-services/low-egfr", json=hook_call()).status_code == 404
        answer = hooks.view(CHART)
        assert "ckd-by-labs" in answer.text
        assert "low-egfr" not in answer.text
        assert refused(apply(hooks.client, "low-egfr", CHART))[0] == 404
        assert "low-egfr" not in hooks.client.get("/fhir/PlanDefinition").text
    for change in (("set", "live"), ("pin",)):
        assert cds("rollout", *change, "low-egfr", "--site", folder).code == 2


def test_a_draft_is_served_only_once_it_is_active(tmp_path, cds):
    write(tmp_path, "draft")
    assert cds("rollout", "set", "live", "--all", "--site", tmp_path).code == 0
    assert_not_served(tmp_path, cds)

    write(tmp_path, "active")
    with serving(tmp_path, reader=LiteralReader()) as hooks:
        assert [card["summary"] for card in hooks.view(CHART, "low-egfr").json()["cards"]] == ["Words of the new plan"]
        assert Applied(apply(hooks.client, "low-egfr", CHART)).outcome == "met"
    assert cds("rollout", "set", "silent", "low-egfr", "--site", tmp_path).code == 0


def test_a_draft_does_not_run_beside_the_pinned_version_or_take_its_place(tmp_path, cds):
    write(tmp_path, "active")
    assert cds("rollout", "pin", "low-egfr", "--site", tmp_path).code == 0
    write(tmp_path, "draft", "Words of the revision")
    assert cds("rollout", "promote", "low-egfr", "--site", tmp_path).code == 2
    with serving(tmp_path, reader=LiteralReader()) as hooks:
        assert [card["summary"] for card in hooks.view(CHART, "low-egfr").json()["cards"]] == ["Words of the new plan"]


def test_a_slip_in_the_status_does_not_make_a_plan_active(tmp_path, cds):
    write(tmp_path, "Draft")
    ran = cds("rollout", "status", "--site", tmp_path)
    assert ran.code == 2
    assert "low-egfr.yaml:2" in ran.err
