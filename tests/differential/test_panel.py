"""Gaps, explanations and the panel, on a base small enough to work out by hand, with plain naive Bayes."""

import pytest

from cds_service.differential.answers import Answer
from cds_service.differential.counterfactual import Counterfactuals, to_ask_again
from cds_service.differential.explain import explained, said, supposed
from cds_service.differential.interview import Interview
from cds_service.differential.knowledge import Knowledge, NoiseModel
from cds_service.differential.knowledge_file import DDXPLUS, load
from cds_service.differential.panel import convene
from tests.support.chat import small_chat

PLAIN = NoiseModel(wrong=0, unknown=0)
FEVER, NO_COUGH = Answer("fever", True), Answer("cough", False)


def condition(label, specialties, fever, cough, ache, sputum):
    chances = {"fever": fever, "cough": cough, "ache": ache, "sputum": sputum, "thirst": 0.5}
    return {"label": label, "prior": 1, "specialties": specialties, "chances": chances}


def interview(*answers, flu=("lungs",), cold=("nose",)):
    findings = {name: {"label": name, "question": "?"} for name in ("fever", "cough", "thirst", "ache", "sputum")}
    findings["ache"] |= {"kind": "ordinal", "scale": [0, 2]}
    findings["sputum"] |= {"kind": "categorical", "values": {name: {"label": name} for name in ("clear", "green")}}
    conditions = {
        "flu": condition("Influenza", flu, 0.8, 0.6, [0.1, 0.3, 0.6], {"clear": 0.25, "green": 0.75}),
        "cold": condition("Common cold", cold, 0.1, 0.2, [0.6, 0.2, 0.2], {"clear": 0.75, "green": 0.25}),
    }
    base = {"id": "small", "version": "1", "title": "Small", "findings": findings, "conditions": conditions}
    return Interview(Knowledge.model_validate(base | {"doubts": PLAIN}), answers=answers)


def afters(*answers):
    gaps = Counterfactuals(interview(*answers)).gaps("flu")
    return {(gap.edit.kind, gap.edit.answer.finding): gap.after for gap in gaps}


def test_each_edit_of_yes_and_no():
    assert afters(NO_COUGH, FEVER) == pytest.approx(
        {
            ("remove", "fever"): 0.4 / (0.4 + 0.8),
            ("negate", "fever"): 0.4 * 0.2 / (0.4 * 0.2 + 0.8 * 0.9),
            ("weaken", "fever"): 0.75 * 0.8 + 0.25 * 0.1,  # Jeffrey's rule, between fever and no fever
            ("remove", "cough"): 0.8 / (0.8 + 0.1),
            ("negate", "cough"): 0.6 * 0.8 / (0.6 * 0.8 + 0.2 * 0.1),
            ("weaken", "cough"): 0.4375 * 0.8 / (0.4375 * 0.8 + 0.5625 * 0.1),  # 0.4375 = 0.75 / 3 + 0.25 * 0.75
        }
    )


def test_a_scale_is_halved_and_a_category_is_replaced_by_the_rivals():
    on_scale = {("remove", "ache"): 0.5, ("negate", "ache"): 0.1 / 0.7, ("weaken", "ache"): 0.3 / 0.5}
    assert afters(Answer("ache", 2)) == pytest.approx(on_scale)
    assert afters(Answer("sputum", "green"))["replace", "sputum"] == pytest.approx(0.25)
    assert afters(Answer("fever", None)) == {}


def test_what_speaks_for_and_against_and_the_hinge():
    told = interview(NO_COUGH, FEVER, Answer("thirst", True))
    flu, cold = explained(told)
    assert [(each.answer, each.ratio) for each in flu.supporting] == [(FEVER, pytest.approx(8))]
    assert [(each.answer, each.ratio) for each in flu.opposing] == [(NO_COUGH, pytest.approx(0.5))]
    assert [each.answer for each in (*cold.supporting, *cold.opposing)] == [NO_COUGH, FEVER]
    assert (flu.probability, flu.hinge.size, cold.hinge.size) == pytest.approx((0.8, 0.7, 0.7))
    assert supposed(told.knowledge, flu.hinge.edit) == 'with "no fever" for "fever"'
    assert explained(interview(Answer("thirst", True)))[0].hinge is None


def test_only_what_is_both_pivotal_and_doubtful_is_asked_again_and_only_once():
    told = interview(NO_COUGH, Answer("thirst", True, 0.6, "story"), Answer("fever", True, 0.7, "story"))
    assert [each.id for each in to_ask_again(told)] == ["fever"]
    assert convene(told).ask_again == tuple(to_ask_again(told))
    for again in (FEVER, Answer("fever", True, 0.7), Answer("fever", None)):
        assert to_ask_again(told.told(again)) == []


def test_a_clear_case_is_agreed_in_one_round():
    hearing = convene(interview(FEVER, Answer("ache", 2), Answer("sputum", "green"), Answer("cough", True)))
    assert hearing.specialists == ("lungs", "nose")
    assert (hearing.decision, hearing.by, len(hearing.rounds)) == ("flu", "consensus", 1)


def test_specialists_who_first_hold_to_their_own_fields_come_round():
    hearing = convene(interview(NO_COUGH, flu=("lungs",), cold=("nose", "throat")))
    assert [each.vote for each in hearing.rounds[0]] == ["cold", "cold", "flu"]
    assert (hearing.decision, hearing.by, len(hearing.rounds)) == ("cold", "consensus", 2)


def test_the_judge_decides_when_they_stay_split():
    hearing = convene(interview(Answer("ache", 1), Answer("thirst", True), flu=("a", "b"), cold=("c", "d")))
    assert (hearing.by, len(hearing.rounds)) == ("judge", 3)
    assert hearing.decision == "flu"  # 0.6 as told, and 0.50 on average over the edits


def test_the_shipped_base_calls_at_most_five_and_edits_a_multiple_choice():
    base = load(DDXPLUS)
    site = Answer("pain-site", frozenset({"forehead"}))
    told = Interview(base, 40, "male").told(Answer("pain", True), site)
    assert len(convene(told).specialists) == 5
    kinds = {gap.edit.kind for gap in Counterfactuals(told).gaps(told.verdict.top) if gap.edit.answer == site}
    assert kinds == {"negate", "remove", "replace", "weaken"}
    assert said(base, site) == "site of the pain: forehead"


def test_a_language_model_votes_among_the_bases_conditions_and_the_gaps_stay_the_engines():
    hearing = convene(interview(NO_COUGH, FEVER, cold=("lungs",)), small_chat())
    ((opinion,),) = hearing.rounds
    assert sorted(opinion.top) == ["cold", "flu"]
    assert hearing.decision == opinion.vote in opinion.top
    assert (opinion.gaps["flu"].before, opinion.gaps["flu"].after) == pytest.approx((0.8, 0.1))


def test_a_contrary_model_decides_the_hearing_but_not_the_verdict():
    class Contrary:
        def choose(self, messages, options):  # as an endpoint does, it scores only its pick
            return [float(each == min(options)) for each in options]

    told = interview(NO_COUGH, FEVER)
    hearing = convene(told, Contrary())
    assert [each.top for each in hearing.rounds[0]] == [("cold", "flu")] * 2
    assert (hearing.decision, told.verdict.top, told.verdict.probability) == ("cold", "flu", pytest.approx(0.8))
