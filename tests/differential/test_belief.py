"""The posterior, the gain of a question and the verdict, against hand calculation and brute force."""

from dataclasses import replace
from itertools import combinations, product
from math import log2, prod
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from cds_service.differential.answers import Answer
from cds_service.differential.interview import PRESETS, Interview
from cds_service.differential.knowledge import NoiseModel
from cds_service.differential.knowledge_file import DDXPLUS, load
from cds_service.errors import InputError

SMALL = load(Path(__file__).parent / "frozen" / "format-1.yaml")
SETS = [frozenset(each) for size in range(4) for each in combinations(["head", "chest", "arm"], size)]
OPTIONS = {name: SETS if name == "site" else each.options for name, each in SMALL.findings.items()}
some_answers = st.fixed_dictionaries({}, optional={name: st.sampled_from(each) for name, each in OPTIONS.items()})


def interview(*answers, wrong=0.0, unknown=0.0, age=None, sex=None, **rules):
    base = SMALL.changed(doubts=NoiseModel(wrong=wrong, unknown=unknown, likeness=0.4))
    return Interview(base, age, sex, PRESETS["balanced"].model_copy(update=rules), answers)


def shares(flu, infarct, migraine):
    total = flu + infarct + migraine
    return approx({"flu": flu / total, "infarct": infarct / total, "migraine": migraine / total})


def test_age_sex_and_every_kind_of_finding_multiply():
    told = {"fever": False, "pain": True, "site": frozenset({"chest"}), "strength": 2, "skin": "pale"}
    assert interview(*(Answer(*each) for each in told.items()), age=50, sex="male").posterior == shares(
        6 * 0.2 * 0.5 * 0.1 * 0.5 * (0.2 * 0.1 * 0.8) * 0.1 * 0.1,
        1 * 0.9 * 0.7 * 0.9 * 0.9 * (0.95 * 0.9 * 0.5) * 0.7 * 0.6,
        3 * 0.3 * 0.25 * 0.8 * 0.95 * (0.05 * 0.02 * 0.98) * 0.5 * 0.3,
    )


def test_a_volunteered_value_denies_no_other():
    chest = Answer("site", frozenset({"chest"}), complete=False)
    assert interview(Answer("pain", True), chest).posterior == shares(6 * 0.5 * 0.1, 0.9 * 0.9, 3 * 0.95 * 0.02)


def test_a_wrong_answer_to_the_parent_is_weighed_with_its_follow_up():
    def chance(pain, bad):  # "no pain", then 2 of 0 to 2; one with no pain has 0, but for the leak
        heard = lambda p: 0.9 * p + 0.1 * (1 - p) / 2  # noqa: E731
        return pain * 0.1 * heard(bad) + (1 - pain) * 0.9 * heard(0.001 / 1.001)

    found = interview(Answer("pain", False), Answer("strength", 2), wrong=0.1).posterior
    assert found == shares(6 * chance(0.5, 0.1), chance(0.9, 0.7), 3 * chance(0.95, 0.5))


def test_a_soft_answer_follows_jeffreys_rule():
    yes, no = (5.4 / 6.1, 0.1 / 6.1, 0.6 / 6.1), (0.6 / 3.9, 0.9 / 3.9, 2.4 / 3.9)
    mixed = [0.7 * one + 0.3 * other for one, other in zip(yes, no, strict=True)]
    assert interview(Answer("fever", True, 0.7)).posterior == shares(*mixed)


@pytest.mark.parametrize("answer", [Answer("fever", None), Answer("fever", True, 0.55)])  # fever is expected at 0.61
def test_what_says_nothing_new_changes_nothing(answer):
    assert interview(answer).posterior == shares(6, 1, 3)


def test_what_a_patient_does_not_know_is_not_asked_again():
    assert "fever" not in interview(Answer("fever", None), wrong=0.1).gains


def test_the_chance_of_an_unknown_condition():
    anyone = (0.9 + 0.1 + 0.2) / 3
    unknown = 0.2 * (0.4 * 0.61 + 0.6 * anyone)
    assert interview(Answer("fever", True), unknown=0.2).verdict.unknown == approx(unknown / (unknown + 0.8 * 0.61))


def joint(condition, told):
    """Naive Bayes, written out."""
    chances = SMALL.conditions[condition].chances

    def chance(name, value):
        if name == "site":
            return prod(p if site in value else 1 - p for site, p in chances[name].items())
        return (chances[name] if value else 1 - chances[name]) if isinstance(value, bool) else chances[name][value]

    return SMALL.conditions[condition].prior * prod(chance(*each) for each in told.items())


def entropy(weights):
    return -sum(each / sum(weights) * log2(each / sum(weights)) for each in weights)


@given(some_answers)
def test_the_gain_is_the_expected_fall_in_entropy_and_the_highest_is_asked(told):
    told = {"pain": True} | told | {"pain": True}
    now, expected = [joint(each, told) for each in SMALL.conditions], {}
    for name in OPTIONS.keys() - told.keys():
        afters = [[joint(each, told | {name: value}) for each in SMALL.conditions] for value in OPTIONS[name]]
        expected[name] = entropy(now) - sum(sum(each) / sum(now) * entropy(each) for each in afters)
    found = interview(*(Answer(*each) for each in told.items()), threshold=1, least_gain=0)
    assert found.posterior == shares(*now)
    assert found.gains == approx(expected)
    assert not expected or found.next_question.id == max(expected, key=expected.get)


@pytest.mark.parametrize("name", ["smoker", "skin", "site", "strength"])
def test_with_doubts_the_gain_agrees_with_the_posteriors_that_it_foresees(name):
    def classes(one):
        return [*map(one.posterior.get, SMALL.conditions), one.verdict.unknown]

    now = interview(Answer("pain", True), Answer("fever", True), wrong=0.1, unknown=0.2)
    afters = [now.told(Answer(name, value)) for value in OPTIONS[name]]
    finding, model, present = SMALL.findings[name], now.belief.model, now.belief.presence("pain")
    heard = [model.of_answer(finding, value, True).total for value in OPTIONS[name]]
    present = present if finding.parent else 1
    chances = [now.belief.weights @ (present * each[:-1] + (1 - present) * each[-1]) for each in heard]
    assert sum(chances) == approx(1)
    left = sum(p * entropy(classes(each)) for p, each in zip(chances, afters, strict=True))
    assert now.gains[name] == approx(entropy(classes(now)) - left)


@given(some_answers, st.randoms())
def test_the_order_of_sure_answers_does_not_matter_nor_how_they_are_told(told, draw):
    answers, stepwise = [Answer(*each) for each in told.items()], Interview(SMALL)
    for answer in draw.sample(answers, len(answers)):
        assert sum(stepwise.posterior.values()) + stepwise.verdict.unknown == approx(1)
        stepwise = stepwise.told(answer)
    assert stepwise.posterior == approx(Interview(SMALL, answers=tuple(answers)).posterior)


def test_a_later_answer_replaces_the_earlier_and_undo_brings_it_back():
    first = interview(Answer("fever", True))
    assert first.posterior == first.told(Answer("fever", None)).posterior == shares(5.4, 0.1, 0.6)
    second = first.told(Answer("fever", False))
    assert second.posterior == shares(0.6, 0.9, 2.4)
    assert second.undone().posterior == shares(5.4, 0.1, 0.6)


def test_follow_ups_wait_for_their_parent():
    def askable(*answers):
        return {each.id for each in interview(*answers).askable} - {"fever", "smoker", "skin"}

    assert askable() == {"pain"}
    assert askable(Answer("pain", False)) == askable(Answer("pain", None)) == set()
    assert askable(Answer("pain", True)) == {"site", "strength"}
    assert askable(Answer("strength", 2)) == {"site"}


def test_a_doubtful_answer_is_asked_for_once_more_unless_the_chart_gave_it():
    denial = Answer("pain", False)
    doubted = interview(denial, wrong=0.1)
    assert doubted.suspects == {"pain": approx(0.675 * 0.1 / (0.675 * 0.1 + 0.325 * 0.9))}
    assert "pain" in doubted.gains
    assert "pain" not in doubted.told(denial).gains
    assert "pain" not in interview(replace(denial, source="chart"), wrong=0.1).gains


@pytest.mark.parametrize(
    ("rules", "status", "cause"),
    [
        ({"threshold": 0.88}, "diagnosed", "sure"),  # influenza is at 0.885
        ({"threshold": 0.89}, "asking", "unsure"),
        ({"threshold": 0.88, "unknown": 0.2}, "asking", "unsure"),
        ({"most_questions": 1}, "abstained", "out-of-questions"),
        ({"least_gain": 1}, "abstained", "nothing-helps"),
        ({"unknown": 0.5, "no_fit": 0.4}, "abstained", "no-fit"),
    ],
)
def test_verdicts_and_the_dangerous_condition_that_each_names(rules, status, cause):
    found = interview(Answer("fever", True), **rules)
    assert (found.verdict.status, found.verdict.cause, found.verdict.dangerous) == (status, cause, ("infarct",))
    assert (found.next_question is not None) == (status == "asking")


def test_an_excluded_dangerous_condition_is_not_named():
    assert interview(Answer("fever", True), Answer("skin", "red"), age=20).verdict.dangerous == ()  # it is at 0.0006


def test_findings_that_no_condition_has_together_end_in_no_fit():
    base = load(DDXPLUS)
    signs = ["drooping-eyelid", "coughing-blood", "nasal-polyps", "feeling-detached", "pale-stools-dark-urine"]
    found = Interview(base, 40, "male", answers=tuple(Answer(each, True, source="story") for each in signs))
    while question := found.next_question:
        blank = frozenset() if question.kind == "multiple" else question.options[0]
        found = found.told(Answer(question.id, question.id in signs or blank))
    assert (found.verdict.status, found.verdict.cause) == ("abstained", "no-fit")


@pytest.mark.parametrize(
    "fields",
    [
        {"age": float("nan")},
        {"age": -1},
        {"preset": "bold"},
        *({"answers": (Answer(*each),)} for each in product(["fevr", "fever", "skin", "site"], [1, "green"])),
        {"answers": (Answer("strength", True),)},
        {"answers": (Answer("strength", 3),)},
        {"answers": (Answer("fever", True, 1.5),)},
    ],
)
def test_bad_input(fields):
    with pytest.raises(InputError):
        Interview(SMALL, **fields)
