"""What would change the answer. Expected values are worked out from the rules by hand."""

from tests.plan.sites import DIABETES, HYPERTENSION, check, kidney, probe, reference
from tests.support.fhir import acr, condition, egfr, note, result

FALLING = [egfr("2024-04-09", 37.4), egfr("2025-03-09", 31), egfr("2026-03-09", 24)]
PROTEIN = "Urinalysis shows 2+ protein."


def pivotal(found):
    return {(each["reference"], each["edit"]): each["outcome"] for each in found["pivotal"]}


def test_the_only_risk_factor_is_pivotal_and_one_of_two_is_not():
    diabetes = condition(DIABETES)
    assert pivotal(result(check(kidney(), diabetes), "ckd-at-risk")) == {(reference(diabetes), "remove"): "not-met"}
    assert pivotal(result(check(kidney(), diabetes, condition(HYPERTENSION)), "ckd-at-risk")) == {}


def test_of_three_low_results_only_the_one_that_makes_90_days_is_pivotal():
    first = egfr("2025-09-01", 50)
    found = result(check(kidney(), first, egfr("2026-03-01", 50), egfr("2026-03-09", 50)), "ckd-by-labs")
    assert pivotal(found) == {(reference(first), "remove"): "unknown"}


def test_a_note_is_negated_removed_and_weakened_and_the_card_says_what_it_rests_on():
    written = note("2026-03-03", PROTEIN)
    report = check(kidney(), *FALLING, acr("2025-10-06", 310), written)
    edits = {
        edit: to for (at, edit), to in pivotal(result(report, "ckd-rapid-decline")).items() if at == reference(written)
    }
    assert edits == {"remove": "unknown", "negate": "unknown", "weaken": "unknown"}  # the one high ACR still stands
    [line] = [each for each in report["cards"][0]["detail"].split("\n") if each.startswith("Rests on one note")]
    assert all(part in line for part in ("model", "2+ protein", "3 Mar 2026", "urine albumin to creatinine ratio"))


def test_a_number_flips_at_its_threshold():
    report = check(kidney(), *FALLING, acr("2025-10-06", 310), acr("2026-03-09", 420))
    flips = {
        (f["node"], f["comparator"], f["value"], f["outcome"]) for f in result(report, "ckd-rapid-decline")["flips"]
    }
    assert flips == {("egfr", ">=", 30, "not-met"), ("fall", "<=", 5, "not-met"), ("acrs", "<", 30, "not-met")}
    assert "It would change with" in report["cards"][0]["detail"]


def test_a_threshold_that_decides_nothing_is_no_flip():
    both = [egfr("2025-09-01", 50), egfr("2026-03-09", 50), acr("2025-09-01", 90), acr("2026-03-09", 90)]
    assert result(check(kidney(), *both), "ckd-by-labs")["flips"] == []


def test_an_unknown_names_the_smallest_set_of_facts_that_could_decide_it():
    plan = """
        nodes:
          e: {observations: egfr, pick: latest}
          a: {observations: urine-acr, pick: latest}
          w: {observations: body-weight, pick: latest}
          c: {observations: cystatin-c, pick: latest}
        outcome: (e < 60 mL/min/1.73m2 and a > 30 mg/g and w > 50 kg) or c > 1 mg/L
    """
    [found] = check(probe(plan))["results"]
    assert len(found["missing"]) == 4
    assert [each["what"] for each in found["settled_by"]] == ["Cystatin C"]


CRITICAL = """
    nodes:
      noted: {evaluate: diabetes, asks: documented}
      coded: {conditions: diabetes}
    outcome: noted or coded
    cards: {act: {when: noted or coded, indicator: critical, summary: Act now}}
"""


def test_a_card_that_rests_on_a_reading_alone_says_so_and_is_never_critical():
    written = note("2026-03-03", "Assessment: type 2 diabetes, on metformin.")
    [read] = check(probe(CRITICAL), written)["cards"]
    [coded] = check(probe(CRITICAL), written, condition(DIABETES))["cards"]
    assert (read["indicator"], coded["indicator"]) == ("warning", "critical")
    assert "model" in read["detail"]
    assert "model" not in coded["detail"]


def test_each_of_two_results_that_disagree_is_pivotal():
    low, normal = egfr("2026-03-01", 50), egfr("2026-03-01", 80)
    found = result(check(kidney(), egfr("2025-09-01", 50), low, normal), "ckd-by-labs")
    assert found["outcome"] == "conflict"
    assert pivotal(found)[reference(normal), "remove"] == "met"
    assert pivotal(found)[reference(low), "remove"] != "conflict"
