"""Criteria to a plan. The texts are invented, and each expected answer is what its text says."""

import random

import pytest

from cds_service.cpg.write import publish
from cds_service.drafting.criterion import (
    Amount,
    Exclusion,
    Extracted,
    Finding,
    Group,
    Measurement,
    Not,
    Rule,
    Scale,
    Step,
    Unexpressed,
    Words,
)
from cds_service.drafting.grounding import ungrounded
from cds_service.drafting.quantities import digits, unit_of
from cds_service.drafting.vocabulary import Vocabulary
from tests.support.drafts import SITE, answers, drafted, limit, said


def diagnosis(criterion):
    return Extracted("overload", (Rule("overload", criterion),))


@pytest.mark.parametrize(
    ("written", "plain"),
    [("1,000", "1000"), ("7.0", "7.0"), ("Six", "6"), ("5,7", "5.7"), ("6·5", "6.5"), ("\u22122.5", "-2.5")],
)
def test_numbers_keep_their_digits(written, plain):
    assert digits(written) == plain


@pytest.mark.parametrize(
    ("written", "symbols"),
    [
        ("milligrams per deciliter", "mg/dL"),
        ("milligrams of albumin for each gram of creatinine", "mg/g"),
        ("mm Hg", "mmHg"),
        ("millimoles per litre", "mmol/L"),
        ("percent", "%"),
        ("degrees Celsius", "°C"),
        ("times baseline", None),
    ],
)
def test_units_get_their_symbols(written, symbols):
    assert unit_of(written) == symbols


@pytest.mark.parametrize(
    ("names", "quote", "value_set"),
    [
        (["A1C level"], "", "hba1c"),
        (["fasting blood sugar"], "", "fasting-glucose"),
        (["systolic blood pressure"], "", "systolic-pressure"),
        (["hemoglobin"], "", "haemoglobin"),
        (["urine creatinine"], "", None),
        (["albumin"], "albumin in the urine", None),
        (["blood glucose"], "after fasting", None),
        (["systolic pressure"], "measured at home", None),
        (["rise in creatinine", "creatinine"], "", None),
    ],
)
def test_a_value_set_is_ours_only_if_it_surely_fits(names, quote, value_set):
    found = Vocabulary(SITE.value_sets).measured(names, quote)
    assert (found and found.id) == value_set


def test_a_limit_is_a_parameter_as_written_and_its_node_says_where_it_stands():
    text = "A fasting glucose of 7.0 mmol/L (126 mg/dL) or more"
    rule = limit(text, "fasting glucose", ">=", "7.0", "mmol/L", alternatives=(Amount("126", "mg/dL"),))
    made = drafted(diagnosis(rule))
    plan = made.graph.plan
    assert plan.parameters == {"fasting_glucose_overload_limit": ("7.0 mmol/L", "126 mg/dL")}
    assert "a result of any age counts" in made.open_points[0].why
    stated = plan.nodes["fasting_glucose_overload"].stated
    assert (stated.quote, stated.page, stated.section, plan.passages[stated.passage].text) == (text, 3, "Tests", text)
    assert answers(made, {"fasting-glucose": "126 mg/dL"}, {"fasting-glucose": "6.9 mmol/L"}) == ["met", "not-met"]


def test_each_sex_has_its_limit_and_an_unknown_test_has_no_codes():
    text = "HDL is less than 50 mg/dL for women and less than 40 mg/dL for men"
    each = [limit(text, "HDL", "<", number, "mg/dL", sex=sex) for number, sex in [("50", "female"), ("40", "male")]]
    made = drafted(diagnosis(Group("any", tuple(each), said(text))))
    assert made.graph.plan.open_sets == ["hdl"]
    assert answers(made, {"hdl": "45 mg/dL"}, {}, sex="female") == ["met", "unknown"]
    assert answers(made, {"hdl": "45 mg/dL"}, {"hdl": "39 mg/dL"}, sex="male") == ["not-met", "met"]


def test_what_cannot_be_expressed_keeps_its_place_in_an_n_of_m():
    children = (
        limit("BMI over 30", "BMI", ">", "30"),
        limit("TSH over 4 mIU/L", "TSH", ">", "4", "mIU/L"),
        Unexpressed(said("a typical look"), "it is a judgement"),
    )
    made = drafted(diagnosis(Group("at_least", children, said("Two of these"), "Two")))
    charts = [{"bmi": f"{bmi} kg/m2", "tsh": f"{tsh} mIU/L"} for bmi, tsh in [(31, 5), (31, 3), (29, 3)]]
    assert answers(made, *charts) == ["met", "unknown", "not-met"]
    assert "a typical look" in [each.stated.quote for each in made.open_points if each.stated]


def test_a_number_that_is_not_in_the_passage_is_refused_and_listed():
    made = drafted(diagnosis(limit("TSH over 4 mIU/L", "TSH", ">", "40", "mIU/L")))
    assert not made.graph.plan.parameters
    assert "the number 40" in made.open_points[0].why
    assert made.graph.plan.outcome == made.open_points[0].node


def test_the_halves_of_a_number_are_not_in_the_passage():
    made = drafted(diagnosis(Measurement("LDL", "between", Amount("130", "mg/dL", "140"), said("LDL 130140 mg/dL"))))
    assert not made.graph.plan.parameters


@pytest.mark.parametrize("times", ["consistently", "three"])
def test_one_result_over_a_limit_that_must_recur_neither_confirms_nor_rules_out(times):
    made = drafted(diagnosis(limit(f"TSH over 4 mIU/L, {times}", "TSH", ">", "4", "mIU/L", times=times)), rounds=1)
    assert answers(made, {"tsh": "9 mIU/L"}, {"tsh": "3 mIU/L"}, {}) == ["unknown", "not-met", "unknown"]
    assert made.refinement.rounds[-1].agreement == 1


def test_a_forerunner_is_not_the_outcome_and_its_card_gives_way():
    bands = [("borderline overload", "4"), ("overload", "10")]
    rules = tuple(Rule(name, limit(f"TSH > {at} mIU/L", "TSH", ">", at, "mIU/L")) for name, at in bands)
    made = drafted(Extracted("overload", rules))
    assert answers(made, {"tsh": "5 mIU/L"}, {"tsh": "11 mIU/L"}) == ["not-met", "met"]
    assert [card.unless for card in made.graph.plan.cards.values()] == ["tsh_overload", None]


def test_an_outcome_that_does_not_name_the_subject_is_an_open_point():
    made = drafted(Extracted("gout", (Rule("overload", limit("TSH > 4 mIU/L", "TSH", ">", "4", "mIU/L")),)))
    assert "may not be the subject" in made.open_points[0].why


def test_the_last_check_finds_a_changed_number_and_a_changed_quote():
    text = "TSH over 4 mIU/L"
    plan = drafted(diagnosis(limit(text, "TSH", ">", "4", "mIU/L"))).graph.plan
    changed = plan.model_copy(update={"parameters": {"tsh_overload_limit": ("4.5 mIU/L",)}})
    assert not list(ungrounded(plan, {text: text}))
    assert list(ungrounded(changed, {text: text})) == ["the number 4.5 of tsh_overload is not in its passage"]
    assert "the words of tsh are not in the document" in ungrounded(plan, {text: "TSH under 4 mIU/L"})


def test_the_gravest_band_that_is_met_is_the_category():
    bands = [("mild", ">", "4"), ("severe", ">", "10")]
    rules = tuple(Rule(name, limit(f"TSH > {at} mIU/L", "TSH", sign, at, "mIU/L")) for name, sign, at in bands)
    made = drafted(Extracted("overload", scales=(Scale("TSH", rules, said("Grades")),)))
    assert answers(made, {"tsh": "5 mIU/L"}, {"tsh": "11 mIU/L"}, node="tsh_category") == ["mild", "severe"]


def test_steps_are_taken_in_order():
    first = Step("TSH", limit("TSH over 4 mIU/L", "TSH", ">", "4", "mIU/L"))
    second = Step("Free T4", limit("free T4 under 0.8 ng/dL", "free T4", "<", "0.8", "ng/dL"))
    made = drafted(Extracted("overload", steps=(first, second)))
    low = {"free-t4": "0.5 ng/dL"}
    charts = [low, low | {"tsh": "2 mIU/L"}, {"tsh": "9 mIU/L"}, low | {"tsh": "9 mIU/L"}]
    assert answers(made, *charts) == ["unknown", "not-met", "unknown", "met"]


def test_an_exclusion_holds_only_if_it_is_on_record():
    rule = Rule("overload", limit("TSH over 4 mIU/L", "TSH", ">", "4", "mIU/L"))
    excluded = Exclusion("pregnancy", Finding("pregnancy", said("Not in pregnancy")))
    made = drafted(Extracted("overload", (rule,), exclusions=(excluded,)))
    assert answers(made, {"tsh": "9 mIU/L"}) == ["met"]
    assert answers(made, {"tsh": "9 mIU/L"}, conditions=["pregnancy"]) == ["not-applicable"]


NAMES = ["TSH", "age", "2-hour {glucose}", "not", "count", "大", "a: b # c", "x" * 200, "BMI", "yes"]
NUMBERS, UNITS = ["4", "0", "six", "1,000", "-2.5", "many", "2.5"], ["", "mg/dL", "%", "x ULN", "years", "weeks"]


def odd_criterion(rng, depth=0):
    name, number = rng.choice(NAMES), rng.choice(NUMBERS)
    words = Words(*[f"{name} 'is' {number}\nor 7"] * 2)
    amount = Amount(number, rng.choice(UNITS), rng.choice([None, "7"]))
    extras = {"within": amount, "lasting": amount, "times": number, "age_from": number, "alternatives": (amount,)}
    some = dict(rng.sample(sorted(extras.items()), rng.choice([0, 0, 1, 2])))
    kind = rng.randrange(3 if depth == 2 else 6)
    if kind < 2:
        return Measurement(name, rng.choice(["<", ">=", "=", "between"]), amount, words, **some)
    if kind == 2:
        return Finding(name, words, within=some.get("within"))
    if kind == 3:
        return Not(odd_criterion(rng, depth + 1), words)
    children = tuple(odd_criterion(rng, depth + 1) for _ in range(rng.randrange(4)))
    return Group(rng.choice(["all", "any", "at_least"]), children, words, number, rng.choice([None, name]))


@pytest.mark.parametrize("seed", range(12))
def test_any_criteria_give_a_plan_that_compiles_and_drops_none(seed):
    rng = random.Random(seed)
    roles = ["diagnosis", "screening", "normal", "other"]
    rules = [Rule(rng.choice(NAMES), odd_criterion(rng), rng.choice(roles)) for _ in range(6)]
    steps = tuple(Step(rng.choice(NAMES), odd_criterion(rng)) for _ in range(seed % 3))
    scale = Scale(rng.choice(NAMES), tuple(rules[4:]), said("Grades"))
    extracted = Extracted(rng.choice(NAMES), tuple(rules[:4]), (scale,), (Exclusion("a", odd_criterion(rng)),), steps)
    made = drafted(extracted, rounds=2)
    assert b'"status": "draft"' in publish(made.graph)
    assert {each.words.passage for each in extracted.measurements()} <= {*made.graph.plan.passages}
