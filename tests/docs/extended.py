"""Checks that test_architecture.py runs in a copy of the package, once it has added a hook or a resource type."""

from pathlib import Path

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.authoring.examples import run_examples
from tests.cql.engines import Engines, examples
from tests.support.fhir import patient
from tests.support.hooks import LiteralReader, declining, serving

AT_DISCHARGE = """
id: at-discharge
title: Kidneys at discharge
source: {label: Ours}
hooks: encounter-discharge
nodes: {egfr: {observations: egfr, pick: latest}}
outcome: egfr < 30 mL/min/1.73m2
cards: {follow-up: {when: egfr < 30 mL/min/1.73m2, summary: "eGFR {egfr}: arrange follow-up"}}
"""
PACED = """
id: paced
title: Has a pacemaker
source: {label: Ours}
value-sets: {pacemaker: {title: Pacemaker, codes: {snomed: ["14106009"]}}}
nodes: {paced: {devices: pacemaker}}
outcome: paced
cards: {paced: {when: paced, summary: Has a pacemaker}}
examples:
  - {name: with one, given: {devices: [pacemaker]}, expect: met}
  - {name: without, given: {age: 50}, expect: not-met}
"""


def site_with(plan):
    Path("site/plans").mkdir(parents=True)
    Path("site/plans/own.yaml").write_text(plan)
    return Path("site").absolute()


def discharge_hook():
    with serving(site_with(AT_DISCHARGE), reader=LiteralReader()) as hooks:
        assert hooks.services["guidelines-discharge"]["hook"] == "encounter-discharge"
        [card] = hooks.view(declining(), "guidelines-discharge").json()["cards"]
    assert card["summary"] == "eGFR 24: arrange follow-up", card


def devices():
    site = site_with(PACED)
    pacemaker = {
        "resourceType": "Device",
        "id": "d",
        "patient": {"reference": "Patient/p"},
        "type": {"coding": [{"system": "http://snomed.info/sct", "code": "14106009"}]},
    }
    with serving(site, reader=LiteralReader()) as hooks:
        assert any(search.startswith("Device?patient=") for search in hooks.templates("paced").values())
        [card] = hooks.view([patient(), pacemaker], "paced").json()["cards"]
    assert "Device/d" in card["detail"], card

    service = DecisionService(Site(site), LiteralReader())
    [graph] = service.site.graphs(["paced"])
    assert [trial.problems for trial in run_examples(service, graph)] == [[], []]
    differences, outcomes = Engines(service, [graph]).compare(examples(graph), nodes=True)
    assert (differences, outcomes) == ([], {"met": 1, "not-met": 1}), differences
