"""Each report, on a small plan with that one fault."""

import pytest

from cds_service.fhir import assemble

LEVEL = "nodes: {level: {observations: level, pick: latest}}\n"
PLAIN = LEVEL + "outcome: level > 10 mg/L\n"
PATHWAY = (
    LEVEL
    + """
pathway:
  steps:
    first: {ask: level > 10 mg/L, met: high, not-met: normal, otherwise: untested}
    high: {state: confirmed, summary: High}
    normal: {state: excluded, summary: Normal}
    untested: {state: partial, summary: Measure it, next: repeat}
"""
)


def example(value, expect, rest=""):
    given = f"{{observations: {{level: {{today: {value} mg/L}}}}}}"
    return f"\n  - {{name: at {value}, given: {given}, expect: {expect}, {rest}}}"


def test_a_sound_pathway_has_nothing_to_report(reviewed):
    review = reviewed(f"{PATHWAY}examples:{example(10, 'not-met')}{example(10.5, 'met')}")
    assert review.passed
    assert len(list(review.lines())) == 1


def test_a_wrong_example_fails(reviewed):
    review = reviewed(f"{PLAIN}examples:{example(10, 'met')}")
    assert not review.passed
    assert review.to_json()["failed"] == [{"example": "at 10", "problems": ["expected met, got not-met"]}]


def test_an_outcome_with_no_evidence_fails(reviewed):
    review = reviewed("pathway: {steps: {only: {state: confirmed, summary: Always}}}")
    assert not review.passed
    assert {run.fault for run in review.faults} == {"met with no evidence"}


@pytest.mark.parametrize("broken", ["engine.select.read_results", "app.report.pivots"])
def test_a_crash_fails_and_names_its_patient(reviewed, monkeypatch, broken):
    monkeypatch.setattr(f"cds_service.{broken}", lambda *_: 1 / 0)
    review = reviewed(PLAIN)
    assert not review.passed
    assert review.faults[0].fault.startswith("crash: ZeroDivisionError")
    assert any(line.startswith(f"  FAILED {review.faults[0].id} ") for line in review.lines())


def test_a_result_that_hangs_on_the_order_of_resources_fails(reviewed, monkeypatch):
    sound = assemble._records

    def last_of_each_type_wins(entries):
        return sound({each.resource["resourceType"]: each for each in entries}.values())

    monkeypatch.setattr(assemble, "_records", last_of_each_type_wins)
    review = reviewed(PLAIN)
    assert not review.passed
    assert all("when the resources are reordered" in run.fault for run in review.faults)


def test_a_step_that_no_edge_leads_to(reviewed):
    review = reviewed(PATHWAY + "    stray: {state: excluded, summary: Stray}")
    assert review.passed
    assert review.unreachable == ["step stray: no edge leads to it"]


def test_an_edge_and_a_step_that_no_patient_reaches(reviewed):
    second = "    again: {ask: level > 5 mg/L, met: high, not-met: never}\n"
    never = "    never: {state: excluded, summary: Never, card: always}\n"
    assert reviewed(PATHWAY.replace("met: high", "met: again") + second + never).unreachable == [
        "edge again: not-met: no example or generated patient reaches it",
        "step never: no example or generated patient reaches it",
    ]


def test_an_otherwise_with_no_answer_left(reviewed):
    review = reviewed(PATHWAY.replace("otherwise:", "unknown: untested, conflict: untested, otherwise:"))
    assert review.unreachable == ["edge first: otherwise: no answer is left for it"]


def test_a_card_and_a_row_that_no_patient_reaches(reviewed):
    review = reviewed("""
nodes:
  level: {observations: level, pick: latest}
  band: {aggregate: {raised: level > 10 mg/L, hidden: level > 20 mg/L, low: level < 5 mg/L}}
outcome: level > 10 mg/L
cards:
  possible: {when: band is "low", summary: Low}
  impossible: {when: level > 10 mg/L and level < 5 mg/L, summary: Never}
""")
    assert [each.rpartition(": ")[0] for each in review.unreachable] == ["card impossible", "row band: hidden"]


def test_an_answer_with_nowhere_to_go(reviewed):
    review = reviewed(PATHWAY.replace("otherwise:", "unknown:"))
    assert review.passed
    [line] = review.no_advice
    assert line.startswith("step first has nowhere to go when it is conflict (as for sample.contradictory-")


@pytest.mark.parametrize("state", ["partial", "conflict"])
def test_an_undecided_end_with_no_next_test(reviewed, state):
    review = reviewed(PATHWAY.replace("partial, summary: Measure it, next: repeat", f"{state}, summary: Unsure"))
    assert review.no_advice == [f"step untested is {state}, and names no next test"]


def test_an_end_whose_words_are_all_left_out(reviewed):
    [line] = reviewed(PATHWAY.replace("Measure it", '"It is {level}"')).no_advice
    assert line.startswith("step untested has no words")


def test_each_unpinned_threshold_has_one_line(reviewed):
    review = reviewed(f"{PLAIN}examples:{example(2, 'not-met')}{example(50, 'met')}")
    assert review.passed
    assert review.unpinned == [
        "outcome: 'level > 10' could be 'level >= 10'",
        "outcome: 'level > 10 mg/L' could be 'level > 9 mg/L' or 'level > 11 mg/L'",
    ]


def test_indicators_pin_a_warning(reviewed):
    plan = PLAIN + "cards: {high: {when: level > 10 mg/L, warning-if: level > 20 mg/L, summary: High}}\nexamples:"
    loose = reviewed(plan + example(20, "met") + example(20.5, "met"))
    info, warning = "indicators: {high: info}", "indicators: {high: warning}"
    pinned = reviewed(plan + example(20, "met", info) + example(20.5, "met", warning))
    assert pinned.passed
    assert [any("warning-if" in line for line in each.unpinned) for each in (loose, pinned)] == [True, False]


def test_an_example_can_have_a_note_that_cannot_be_read(reviewed):
    review = reviewed("""
nodes: {febrile: {evaluate: fever, asks: documented}}
outcome: febrile
examples: [{name: a scan, given: {unreadable-notes: 1 month ago}, expect: unknown}]
""")
    assert review.passed
    assert [gap.cause for gap in review.trials[0].result.decision.missing] == ["unread"]


def test_an_example_can_have_a_record_with_an_unknown_code(reviewed):
    review = reviewed("""
nodes: {ill: {conditions: illness}}
outcome: ill
examples: [{name: a local code, given: {conditions: [illness], unmapped: [illness]}, expect: unknown}]
""")
    assert review.passed
    assert [gap.cause for gap in review.trials[0].result.decision.missing] == ["unmapped"]
