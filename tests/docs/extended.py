"""Checks that test_architecture.py runs in a copy of the package, once it has added a hook or a resource type."""

from pathlib import Path

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.authoring.examples import run_examples
from tests.cql.engines import Engines, examples
from tests.support.fhir import patient
from tests.support.hooks import LiteralReader, declining, serving

AT_BOOKING = """
id: at-booking
title: Kidneys at booking
source: {label: Ours}
hooks: appointment-book
nodes: {egfr: {observations: egfr, pick: latest}}
outcome: egfr < 30 mL/min/1.73m2
cards: {follow-up: {when: egfr < 30 mL/min/1.73m2, summary: "eGFR {egfr}: arrange follow-up"}}
"""
FLAGGED = """
id: flagged
title: At risk of falls
source: {label: Ours}
value-sets: {falls: {title: Risk of falls, codes: {snomed: ["129839007"]}}}
nodes: {flagged: {flags: falls}}
outcome: flagged
cards: {flagged: {when: flagged, summary: At risk of falls}}
examples:
  - {name: with one, given: {flags: [falls]}, expect: met}
  - {name: without, given: {age: 50}, expect: not-met}
"""


def site_with(plan):
    Path("site/plans").mkdir(parents=True)
    Path("site/plans/own.yaml").write_text(plan)
    return Path("site").absolute()


def booking_hook():
    with serving(site_with(AT_BOOKING), reader=LiteralReader()) as hooks:
        assert hooks.services["guidelines-booking"]["hook"] == "appointment-book"
        [card] = hooks.view(declining(), "guidelines-booking").json()["cards"]
    assert card["summary"] == "eGFR 24: arrange follow-up", card


def flags():
    site = site_with(FLAGGED)
    flag = {
        "resourceType": "Flag",
        "id": "d",
        "status": "active",
        "subject": {"reference": "Patient/p"},
        "code": {"coding": [{"system": "http://snomed.info/sct", "code": "129839007"}]},
    }
    with serving(site, reader=LiteralReader()) as hooks:
        assert any(search.startswith("Flag?patient=") for search in hooks.templates("flagged").values())
        [card] = hooks.view([patient(), flag], "flagged").json()["cards"]
    assert "Flag/d" in card["detail"], card

    service = DecisionService(Site(site), LiteralReader())
    [graph] = service.site.graphs(["flagged"])
    assert [trial.problems for trial in run_examples(service, graph)] == [[], []]
    differences, outcomes = Engines(service, [graph]).compare(examples(graph), nodes=True)
    assert (differences, outcomes) == ([], {"met": 1, "not-met": 1}), differences
