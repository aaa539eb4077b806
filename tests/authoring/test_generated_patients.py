"""Each plan here has no examples, unless it says so."""

from cds_service.authoring.generate import MOST, Kind

SIMPLE = """
ages: {from: 18}
nodes:
  level: {observations: level, within: 30 days, pick: latest}
  ill: {conditions: illness}
outcome: ill and level > 10 mg/L
"""

TWO_TESTS = """
nodes:
  level: {observations: level, pick: latest}
  second: {observations: second, pick: latest}
outcome: level > 10 mg/L and second > 20 mg/L
"""


def outcomes(review, kind):
    return {run.patient.about: run.result.decision.outcome for run in review.runs if run.patient.kind is kind}


def test_a_plan_with_no_examples_gets_patients_of_every_kind_and_outcome(reviewed):
    review = reviewed(SIMPLE)
    assert set(review.generated) == set(Kind) - {Kind.EXAMPLE}
    seen = {run.result.decision.outcome for run in review.runs}
    assert seen == {"met", "not-met", "unknown", "conflict", "not-applicable"}


def test_the_same_plan_gives_the_same_patients(reviewed):
    first, second = ([run.bundle for run in reviewed(TWO_TESTS).runs] for _ in range(2))
    assert first == second


def test_patients_lie_at_and_beside_a_threshold_an_age_and_a_window(reviewed):
    found = outcomes(reviewed(SIMPLE), Kind.THRESHOLD)
    assert [found[f"level {value} mg/L"] for value in (9.9, 10, 10.1)] == ["not-met", "not-met", "met"]
    assert [found[f"level {words} 30 days old"] for words in ("exactly", "just over")] == ["met", "unknown"]
    assert [found[f"reaches outcome met, aged {age}"] for age in (17, 18)] == ["not-applicable", "met"]


def test_a_threshold_is_traced_back_through_a_calculator(reviewed):
    review = reviewed("""
nodes:
  creatinine: {observations: serum-creatinine}
outcome: latest(ckd_epi(creatinine)) < 60 mL/min/1.73m2
""")
    # CKD-EPI 2021 gives a woman of 60 an eGFR of 60 at 1.06 mg/dL.
    found = {each.text: run.result.decision.outcome for run in review.runs[:4] for each in run.patient.spec.lines}
    assert (found["1.06 mg/dL"], found["1.07 mg/dL"]) == ("not-met", "met")


def test_a_count_is_reached_with_that_many_records(reviewed):
    review = reviewed("""
nodes:
  stays: {encounters: inpatient}
outcome: count(stays) >= 3
""")
    found = {len(run.patient.spec.lines): run.result.decision.outcome for run in review.runs}
    assert (found[2], found[3]) == ("not-met", "met")


def test_examples_are_seeds(reviewed):
    given = "{conditions: [illness], observations: {level: {2 days ago: 50 mg/L}}}"
    review = reviewed(f"{SIMPLE}examples: [{{name: high, given: {given}, expect: met}}]")
    found = outcomes(review, Kind.INCOMPLETE)
    assert found["high, without level"] == found["high, level with no unit"] == "unknown"
    assert found["high, without illness"] == "not-met"
    assert "high, ill before level" in outcomes(review, Kind.OUT_OF_ORDER)


def test_steps_are_put_out_of_order(reviewed):
    run = next(run for run in reviewed(TWO_TESTS).runs if run.patient.about.endswith("second before level"))
    times = {line.name: line.at for line in run.patient.spec.lines}
    assert times["second"] < times["level"]


def test_findings_are_stated_and_denied_with_no_model(reviewed, monkeypatch):
    monkeypatch.delattr("cds_service.reader.queue.ReadingQueue.read")
    review = reviewed("nodes: {febrile: {evaluate: fever}}\noutcome: febrile")
    assert review.passed
    assert set(outcomes(review, Kind.BRANCH).values()) == {"met", "not-met"}
    assert "conflict" in outcomes(review, Kind.CONTRADICTORY).values()


def test_the_number_of_patients_is_bounded(reviewed):
    limits = " or ".join(f"level > {limit} mg/L" for limit in range(10, 60))
    review = reviewed(f"nodes: {{level: {{observations: level, pick: latest}}}}\noutcome: {limits}")
    assert review.generated["threshold"] == MOST[Kind.THRESHOLD]


def test_the_laboratorys_own_range_is_a_threshold(reviewed):
    review = reviewed("""
nodes: {levels: {observations: level}}
outcome: last(above_range(levels))
""")
    found = outcomes(review, Kind.THRESHOLD)
    assert [found[f"level {value} mg/L (ref 8-12)"] for value in (12, 12.1)] == ["not-met", "met"]
