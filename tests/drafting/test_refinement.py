"""Refinement, on drafts with planted faults. The judges that stand for a model are faults too."""

import pytest

from cds_service.app.decision_service import DecisionService
from cds_service.authoring.examples import run_examples
from cds_service.drafting.criterion import Amount, Extracted, Group, Measurement, Rule, Words
from cds_service.drafting.refinement.rereading import limits
from cds_service.reader.types import ReaderError
from tests.support.drafts import SITE, answers, drafted, limit, said

PLAIN = "A TSH of 4.5 mIU/L or above is overload, and 2.0 is usual"
VAGUE = "Overload begins at a TSH of 4.5 mIU/L"
CHARTS = [{"tsh": f"{value} mIU/L"} for value in ("4.4", "4.5", "4.6")]
RIGHT = ["not-met", "met", "met"]


class Stubborn:
    name = "stubborn"

    def __init__(self, answer):
        self.answer = answer

    def choose(self, messages, options):
        if self.answer is None:
            raise ReaderError("it is down")
        return [float(each == self.answer) for each in options]


def refined(criterion, chat=None, rounds=3, **more):
    return drafted(Extracted("overload", (Rule("overload", criterion),)), rounds, chat, **more)


def whys(made):
    return " ".join(each.why for each in made.open_points)


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("at least 30 mg/g", [">="]),
        ("greater than or equal to 30", [">="]),
        ("no more than 30", ["<="]),
        ("140/90 mmHg or higher", [">=", ">="]),
        ("below 130/80", ["<", "<"]),
        ("under 36 or more than 38", ["<", ">"]),
        ("5.7 to 6.4 percent", ["between"]),
        ("between 100 mg/dL and 125 mg/dL", ["between"]),
        ("It should not be above 30", [None]),
    ],
)
def test_the_second_reading(text, sides):
    assert [each.comparator for each in limits(text)] == sides


@pytest.mark.parametrize(("comparator", "number"), [(">", "4.5"), ("<", "4.5"), ("<=", "4.5"), (">=", "2.0")])
def test_a_wrong_comparator_or_number_is_repaired(comparator, number):
    wrong = Measurement("TSH", comparator, Amount(number, "mIU/L"), Words(PLAIN, "4.5 mIU/L or above"))
    assert answers(refined(wrong, rounds=0), *CHARTS) != RIGHT
    made = refined(wrong)
    assert answers(made, *CHARTS) == RIGHT
    assert made.refinement.repairs == [f"TSH {comparator} {number} became TSH >= 4.5"]
    assert [each.agreement == 1 for each in made.refinement.rounds] == [False, True]


def test_a_wrong_count_is_repaired():
    children = tuple(limit(f"{name} over 9 mg/L", name, ">", "9", "mg/L") for name in ("alpha", "beta", "gamma"))
    made = refined(Group("at_least", children, said("It takes two of these three"), "three"))
    assert answers(made, {"alpha": "10 mg/L", "gamma": "10 mg/L"}) == ["met"]


def test_what_still_disagrees_after_the_last_round_is_listed_and_is_no_example():
    made = refined(limit(PLAIN, "TSH", "<", "4.5", "mIU/L"), rounds=1)
    assert not made.refinement.reached
    assert "For TSH 4.4 mIU/L the draft gives met, but the text reads as not-met" in whys(made)
    assert "TSH 4.4 mIU/L" not in [each.name for each in made.graph.plan.examples]


def test_patients_of_the_four_kinds_become_examples_that_pass():
    made = refined(limit(PLAIN, "TSH", ">=", "4.5", "mIU/L"))
    kinds = made.refinement.to_json()["rounds"][0]["kinds"]
    assert set(kinds) == {"threshold", "incomplete", "out-of-order", "contradictory"}
    assert [each.problems for each in run_examples(DecisionService(SITE), made.graph)] == [[]] * 5


@pytest.mark.parametrize("text", [PLAIN, VAGUE])
@pytest.mark.parametrize("answer", ["less than 4.5", "more than 4.5", None])
def test_a_weak_judge_cannot_spoil_a_sure_parse(text, answer):
    made = refined(limit(text, "TSH", ">=", "4.5", "mIU/L"), Stubborn(answer))
    assert answers(made, *CHARTS) == RIGHT
    assert ("model" in whys(made)) == (text == VAGUE)


def test_the_model_may_overrule_a_guess():
    made = refined(limit(VAGUE, "TSH", "<", "4.5", "mIU/L", sure=False), Stubborn("at least 4.5"))
    assert answers(made, *CHARTS) == RIGHT


def test_a_limit_that_was_passed_over_is_listed():
    missed, share = "A ferritin below 15 ng/mL counts too.", "More than 90 percent of people recover."
    made = refined(limit(PLAIN, "TSH", ">=", "4.5", "mIU/L"), unread=[missed, share])
    assert [each.stated.quote for each in made.open_points if each.stated] == [missed]
