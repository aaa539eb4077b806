"""A base that is written in words: its chances, priors, groups and silences, against hand calculation."""

from math import sqrt

import pytest
from pytest import approx

from cds_service.differential.answers import Answer
from cds_service.differential.interview import Interview
from cds_service.differential.knowledge_file import dump, load
from cds_service.errors import InputError

FINDINGS = """
format: 2
measures: {temperature: {Cel: [25, 45]}}
findings:
  fever: {label: fever, measured: {of: temperature, present: ">= 38"}}
  cough: {label: cough, background: sometimes}
  barking: {label: barking cough, parent: cough, background: sometimes}
  runny: {label: runny nose, group: nose, background: sometimes}
  blocked: {label: blocked nose, group: nose, background: sometimes}
  length: {kind: categorical, label: length, values: {days: {label: days}, weeks: {label: weeks}}}
"""
BASE = """
format: 2
include: findings.yaml
id: words
version: "1"
title: In words
doubts: {wrong: 0, unknown: 0, told: 0.5}
conditions:
  cold: {label: Cold, frequency: common, usually: [runny, blocked, length/days], often: cough}
  croup: {label: Croup, prior: 13.3333333, usual-ages: [1, 5], age-limits: [0, 12], often: barking}
"""
ALSO_BY_CHANCE = {"usually": 1 - 0.25 * 0.75, "often": 1 - 0.5 * 0.75, "always": 1 - 0.05 * 0.75}


@pytest.fixture
def written(tmp_path):
    def write(old="", new=""):
        (tmp_path / "findings.yaml").write_text(FINDINGS.replace(old, new))
        (tmp_path / "base.yaml").write_text(BASE.replace(old, new))
        return load(tmp_path / "base.yaml")

    return write


def odds(base, *answers, age=3):
    """Of a cold against croup."""
    posterior = Interview(base, age, answers=answers).posterior
    return posterior["cold"] / posterior["croup"]


def test_a_frequency_holds_at_the_usual_ages_and_falls_away_from_them(written):
    assert odds(written()) == approx(3)
    assert odds(written(), age=12) == approx(3 * 2**5)  # 12 + 2 is twice 5 + 2
    assert odds(written(), age=60) == approx(3e7)


def test_a_finding_comes_from_the_condition_or_from_the_background(written):
    assert odds(written(), Answer("runny", True)) == approx(3 * ALSO_BY_CHANCE["usually"] / 0.25)


def test_a_graded_follow_up_implies_its_parent(written):
    assert odds(written(), Answer("cough", True)) == approx(3)
    assert odds(written(), Answer("cough", True), Answer("barking", True)) == approx(
        3 * 0.25 / ALSO_BY_CHANCE["always"]
    )


def test_a_value_that_is_not_graded_is_rare(written):
    assert odds(written(), Answer("length", "weeks")) == approx(3 * (0.05 / 0.8) / 0.5)


def test_findings_of_one_group_do_not_count_twice(written):
    both = Answer("runny", True), Answer("blocked", True)
    assert odds(written(), *both) == approx(3 * (ALSO_BY_CHANCE["usually"] / 0.25) ** sqrt(2))


def test_what_a_story_leaves_out_counts_a_little_until_it_is_asked(written):
    base, story = written(), [Answer(name, True, source="story") for name in ("cough", "barking", "runny")]
    asked = [Answer(each.finding, True) for each in story]
    silence = (1 - 0.5 * ALSO_BY_CHANCE["usually"] ** 2) / (1 - 0.5 * 0.25**2)
    silence **= 3 / 6  # the story has three findings, of the six of a full one
    assert odds(base, *story) == approx(odds(base, *asked) * silence)
    assert odds(base, *story, Answer("blocked", True)) == approx(odds(base, *asked, Answer("blocked", True)))


def test_it_is_written_as_it_was_read(written, tmp_path):
    (tmp_path / "whole.yaml").write_text(dump(written()))
    assert load(tmp_path / "whole.yaml").model_dump() == written().model_dump()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("often: cough", "often: cuogh", r"base.yaml:9: no finding is 'cuogh'. Did you mean 'cough'"),
        ("often: cough", "often: runny", "graded twice"),
        ("length/days", "length", "cannot be graded"),
        ("frequency: common, ", "", "or else `frequency`"),
        ("frequency: common", "frequency: usual", "very common"),
        ("[1, 5]", "[5, 1]", "must rise"),
        ("of: temperature", "of: temp", r"findings.yaml:5: `measures` has no 'temp'"),
        ('">= 38"', "hot", "limits such as"),
        ("label: cough,", "label: cough, details: dry,", "has a `parent`"),
        ("label: cough,", "label: cough, said: hacking ..,", "a word on both sides"),
        ("label: cough,", "label: cough, said: (dry|wet cough,", "brackets closed"),
        ("include: findings.yaml", "include: other.yaml", "cannot read"),
    ],
)
def test_a_mistake_is_named_with_its_place(written, old, new, cause):
    with pytest.raises(InputError, match=cause):
        written(old, new)
