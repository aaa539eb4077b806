"""From a complaint to pathways, with the real embeddings. No complaint here is one that a plan lists."""

import pytest

from tests.support.fhir import AS_OF, observation, patient

THIRST = "drinking litres of water and up to the toilet all night"


@pytest.mark.parametrize(
    ("complaint", "pathway"),
    [
        (THIRST, "diabetes-diagnosis"),
        ("a heavy weight on my chest, going down the left arm", "coronary-diagnosis"),
        ("his mouth dropped on one side and he could not get his words out", "cerebrovascular-diagnosis"),
        ("three days of high temperature and bringing up green phlegm", "lower-respiratory-diagnosis"),
        ("sluggish, always freezing, hair falling out", "thyroid-diagnosis"),
    ],
)
def test_the_five_likeliest_pathways_have_the_right_one_near_the_top(cds, complaint, pathway):
    [listed] = cds("plans", "--complaint", complaint, "--age", 67, "--sex", "male", "--json").lines
    assert len(listed) == 5
    assert pathway in [each["id"] for each in listed[:2]]


def test_a_pathway_for_adults_is_not_offered_for_a_child(cds):
    [listed] = cds("plans", "--complaint", "high blood pressure", "--age", 5, "--json").lines
    assert "hypertension-diagnosis" not in [each["id"] for each in listed]


def work_up(cds, saved, fasting_glucose):
    results = [
        observation("4548-4", "2026-03-10", 7.4, "%"),
        observation("1558-6", "2026-03-10", fasting_glucose, "mg/dL"),
    ]
    [report] = cds("check", saved([patient(), *results]), "--complaint", THIRST, "--as-of", AS_OF, "--json").lines
    return report["work_up"], {each["plan"]: each for each in report["results"]}


def test_the_run_stops_at_the_first_confirmed_pathway(cds, saved):
    whole, _ = work_up(cds, saved, 160)
    assert (whole["state"], whole["tried"][-1]) == ("confirmed", "diabetes-diagnosis")
    assert len(whole["tried"]) < len(whole["candidates"])


def test_a_conflict_keeps_its_advice_and_the_next_candidates_are_tried(cds, saved):
    whole, results = work_up(cds, saved, 95)
    assert (whole["state"], whole["tried"]) == ("conflict", whole["candidates"])
    assert "repeat" in results["diabetes-diagnosis"]["advice"].lower()
