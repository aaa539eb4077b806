"""From silent to live, and from one version to the next, as an operator does it."""

import json

import pytest

from tests.store.test_keeping import noted, of
from tests.support.fhir import egfr
from tests.support.hooks import EXTENSION, LiteralReader, declining, notices

PLAN = "ckd-rapid-decline"
STRICTER = {PLAN: {"parameters": {"advanced_egfr": "20 mL/min/1.73m2"}}}


def rollout(cds, hospital, *arguments):
    ran = cds("rollout", *arguments, "--site", hospital.folder)
    assert ran.code == 0, ran.err
    return json.loads(ran.out) if "--json" in arguments else ran.out


def failing():
    return of("failing", [*declining()[:3], egfr("2026-03-09", 16), *declining()[4:]])


def test_a_plan_is_switched_without_a_restart(hospital, cds):
    with hospital.serving(default_mode="silent"):
        seen = [len(hospital.cards(declining()))]
        for mode in ("live", "off", "silent"):
            rollout(cds, hospital, "set", mode, PLAN)
            seen.append(len(hospital.cards(declining())))
    assert seen == [0, 1, 0, 0]
    kept = sorted((each["role"], each["fired"], each["shown"]) for each in hospital.rows("decisions"))
    assert kept == [("live", True, True), ("silent", True, False), ("silent", True, False)]
    assert [each["action"] for each in rollout(cds, hospital, "history", "--json")] == ["live", "off", "silent"]


def test_a_changed_plan_runs_beside_the_pinned_one_and_is_promoted_and_rolled_back(hospital, cds):
    def fires():
        return [bool(hospital.cards(declining())), bool(hospital.cards(failing(), patient="failing"))]

    with hospital.serving():
        rollout(cds, hospital, "pin", "--all")
    with hospital.serving(overrides=STRICTER, repeats={"showings": 0}):
        assert fires() == [True, True]
        assert [each["plan"] for each in rollout(cds, hospital, "status", "--json") if each["candidate"]] == [PLAN]
        found = rollout(cds, hospital, "differences", PLAN, "--json")
        assert (found["compared"], [(e["patient"], e["after"]) for e in found["patients"]]) == (2, [("Patient/p", [])])
        assert "no card" in rollout(cds, hospital, "differences", PLAN)
        rollout(cds, hospital, "promote", PLAN)
        assert fires() == [False, True]
        rollout(cds, hospital, "rollback", PLAN)
        assert fires() == [True, True]
        rollout(cds, hospital, "unpin", PLAN)
        assert fires() == [False, True]
        first = rollout(cds, hospital, "versions", PLAN, "--json")[0]["id"]
        rollout(cds, hospital, "pin", PLAN, "--version", first)
        assert fires() == [True, True]


def test_a_pin_holds_the_value_sets(small, cds):
    with small.serving():
        rollout(cds, small, "pin", PLAN)
    (small.folder / "value_sets").mkdir()
    other = {"format": 1, "id": "egfr", "title": "eGFR", "analyte": "egfr", "codes": {"loinc": {"50044-7": "MDRD"}}}
    (small.folder / "value_sets" / "egfr.yaml").write_text(json.dumps(other))
    with small.serving():
        assert len(small.cards(declining())) == 1
    assert {each["role"]: each["outcome"] for each in small.rows("decisions")} == {
        "live": "met",
        "candidate": "unknown",
    }


def test_a_pinned_plan_is_read_for_by_an_upgraded_reader_and_each_call_says_by_which(small, cds):
    def decided():
        return small.call(noted(), "ckd-confirmed").json()["extension"][EXTENSION]["call"]

    with small.serving():
        rollout(cds, small, "pin", "ckd-confirmed")
        calls = [decided()]
    newer = LiteralReader()
    newer.revision = "literal-2"
    with small.serving(newer) as hooks:
        calls.append(decided())
        assert hooks.client.get("/ready").status_code == 200
    assert newer.jobs
    assert [each["outcome"] for each in small.rows("decisions") if each["role"] == "live"] == ["met", "met"]
    [standing] = rollout(cds, small, "status", "ckd-confirmed", "--json")
    for call, model in zip(calls, ("literal-1", "literal-2"), strict=True):
        [again] = cds("replay", call, "--site", small.folder, "--json").lines
        assert again["versions"] == {"ckd-confirmed": {"id": standing["version"]["id"], "model": model}}
        assert ([each["outcome"] for each in again["results"]], again["changed"]) == (["met"], [])


def test_a_pin_holds_the_choice_of_model_through_an_upgrade(small, cds, monkeypatch):
    with small.serving(model="ours/first"):
        rollout(cds, small, "pin", "ckd-confirmed")
    first, second = LiteralReader(), LiteralReader()
    first.revision, second.revision = "first-upgraded", "second"
    monkeypatch.setattr(
        "cds_service.operations.versions.reader_for", lambda settings: {"ours/first": first}[settings.model]
    )
    with small.serving(second, model="ours/second"):
        call = small.call(noted(), "ckd-confirmed").json()["extension"][EXTENSION]["call"]
    [again] = cds("replay", call, "--site", small.folder, "--json").lines
    assert (again["versions"]["ckd-confirmed"]["model"], again["results"][0]["outcome"]) == ("first-upgraded", "met")


def test_a_pinned_model_that_is_gone_is_not_replaced_in_silence(small, cds):
    with small.serving(model=str(small.folder / "removed")):
        rollout(cds, small, "pin", "ckd-confirmed")
    newer = LiteralReader()
    newer.revision = "literal-2"
    with small.serving(newer) as hooks:
        ready = hooks.client.get("/ready")
        small.cards(noted(), "ckd-confirmed")
    assert (ready.status_code, list(ready.json()["problems"])) == (503, ["ckd-confirmed"])
    assert {each["role"]: each["outcome"] for each in small.rows("decisions")} == {
        "live": "unknown",
        "candidate": "met",
    }


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["set", "live"], "--all"),
        (["set", "off", PLAN, "ckd-by-lab"], "ckd-by-labs"),
        (["promote", PLAN], "not pinned"),
        (["rollback", PLAN], "no earlier pin"),
        (["pin", PLAN, "--version", "2"], "no version '2'"),
    ],
)
def test_a_change_that_cannot_be_made_says_why_and_changes_nothing(small, cds, arguments, said):
    (small.folder / "site.yaml").write_text(f"database: {small.url}")
    ran = cds("rollout", *arguments, "--site", small.folder)
    assert (ran.code, said in ran.err, small.counts()["changes"]) == (2, True, 0)


def test_a_silent_plan_says_nothing_even_when_it_cannot_run(small, monkeypatch):
    with small.serving(default_mode="silent"):
        assert small.cards(declining(), prefetch={}) == []
        monkeypatch.setattr("cds_service.app.plan_evaluator.run", lambda *_: 1 / 0)
        assert small.cards(declining()) == []
    assert sorted(each["incomplete"] for each in small.rows("decisions")) == ["fault", "fetch-failed"]


def test_notices_can_go_to_operators_except_on_orders(small):
    only_the_patient = {"patient": declining()[0]}
    order = {"resourceType": "MedicationRequest", "id": "1", "status": "draft", "intent": "order"}
    order |= {"subject": {"reference": "Patient/p"}, "medicationCodeableConcept": {"text": "metformin"}}
    context = {"patientId": "p", "draftOrders": {"resourceType": "Bundle", "entry": [{"resource": order}]}}
    with small.serving(notices="operators"):
        assert small.cards(declining(), prefetch=only_the_patient) == small.cards(declining(), prefetch={}) == []
        assert [each["incomplete"] for each in small.rows("decisions")] == ["fetch-failed"] * 2
        assert notices(small.cards(declining(), "guidelines-order-sign", prefetch=only_the_patient, context=context))
