"""Free words to answers, with the real models, on a small base that shares nothing with the shipped one's file."""

from dataclasses import replace

import pytest
import yaml

from cds_service.differential.answers import Answer
from cds_service.differential.interview import Interview
from cds_service.differential.knowledge import Knowledge
from cds_service.differential.knowledge_file import load
from cds_service.differential.listening import Listener
from cds_service.errors import InputError
from cds_service.reader.local import LocalReader
from cds_service.reader.types import ReaderError

BASE = Knowledge.model_validate(
    yaml.safe_load("""
id: small
version: "1"
title: A small base
value-lists:
  places:
    l-knee: {label: left knee, names: [knee], side: left, region: leg}
    r-knee: {label: right knee, names: [knee], side: right, region: leg}
    l-hollow: {label: back of the left knee, side: left, region: leg}
    jaw: {label: jaw}
    flank: {label: flank, names: [my side]}
    belly: {label: belly, names: [stomach]}
findings:
  fever: {label: fever, question: "Do you have a fever?", names: [high temperature]}
  cough: {label: cough, question: "Have you been coughing?"}
  retch: {label: retching, question: "Have you been retching?", names: [heaving]}
  blood: {label: coughing up blood, question: "Have you coughed up blood?"}
  breath: {label: shortness of breath, question: "Are you short of breath?"}
  smell: {label: loss of smell, question: "Have you lost your sense of smell?"}
  cancer: {label: cancer, question: "Do you have cancer?", history: true}
  asthma: {label: asthma, question: "Do you have asthma, or use an inhaler?", history: true}
  kin-asthma: {label: asthma in the family, question: "Does a relative have asthma?", history: true}
  pain: {label: pain, question: "Are you in pain?"}
  where: {kind: multiple, label: site of the pain, question: "Where is it?", parent: pain, values: places}
  spread: {kind: multiple, label: spread, names: [spreads], question: "Does it spread?", parent: pain, values: places}
  feel:
    {kind: multiple, label: kind of pain, question: "What is it like?", parent: pain,
     values: {sharp: {label: sharp}, burning: {label: burning}}}
  bad: {kind: ordinal, label: strength of pain, question: "How bad?", parent: pain, scale: [0, 10], ends: [none, worst]}
  onset: {kind: ordinal, label: onset, question: "How did it start?", scale: [0, 10], ends: [at once, slowly]}
conditions:
  any: {label: Any}
""")
)


@pytest.fixture(scope="module")
def listener():
    return Listener(BASE, LocalReader())


@pytest.fixture
def no_model(tmp_path):
    return Listener(BASE, LocalReader(str(tmp_path / "none"), str(tmp_path)))


def values(turn):
    return {each.finding: each.value for each in turn.answers}


def reply(listener, finding, text):
    return listener.reply(BASE.findings[finding], text)


@pytest.mark.parametrize(
    ("finding", "text", "value"),
    [
        ("fever", "Yes.", True),
        ("fever", "y", True),
        ("fever", "Um, I\u2019m afraid so", True),
        ("fever", "NO", False),
        ("fever", "not that I know of", False),
        ("fever", "I haven't", False),
        ("fever", "No, wait... yes.", True),
        ("fever", "Yes... no, sorry, no", False),
        ("fever", "I don't know", None),
        ("fever", "no idea", None),
        ("bad", "7", 7),
        ("bad", "seven out of ten", 7),
        ("bad", "4/5", 8),
        ("bad", "dunno", None),
        ("where", "don't know", None),
        ("fever", "I'm not sure", None),
        ("spread", "no", set()),
    ],
)
def test_plain_answers_need_no_model(no_model, finding, text, value):
    assert [(each.finding, each.value, each.source) for each in reply(no_model, finding, text).answers] == [
        (finding, value, "asked")
    ]


def test_doubt_is_soft(no_model):
    sure, hedged, doubtful = (
        reply(no_model, "fever", text).answers[0] for text in ("yes", "I think so", "I'm not sure, maybe")
    )
    assert sure.value is hedged.value is doubtful.value is True
    assert 1 == sure.confidence > hedged.confidence > doubtful.confidence > 0.5


def test_a_missing_model_is_named(no_model):
    with pytest.raises(ReaderError, match="none"):
        reply(no_model, "fever", "I am burning up")


def test_too_long_a_text_is_refused(no_model):
    with pytest.raises(InputError, match="at most 5000"):
        no_model.story("cough " * 1000)


@pytest.mark.parametrize(
    ("finding", "text", "expected"),
    [
        ("breath", "only on the stairs", {"breath": True}),
        ("breath", "My breathing is fine, I guess.", {"breath": False}),
        ("smell", "I can't smell my coffee", {"smell": True}),
        ("fever", "Not that it's your business, but I have a high temperature.", {"fever": True}),
        ("fever", "No. Oh wait, I did have a fever last night.", {"fever": True}),
        ("fever", "No, but I have a bad cough. What if it's cancer?", {"fever": False, "cough": True}),
        ("blood", "No, I'm not coughing up blood", {"blood": False}),
        ("kin-asthma", "my sister has asthma", {"kin-asthma": True}),
        ("fever", "my son has a fever", {}),
        ("fever", "the bus was late", {}),
        ("fever", "My temperature is normal", {"fever": False}),
        ("cancer", "Yes, the nurse asked too, and I have never been ill", {}),
        ("cancer", "No, wait... yes, since the spring of that year.", {"cancer": True}),
        ("fever", "No, it is fever weather", {}),
        ("fever", "Oh no, I have a fever!", {"fever": True}),
        ("fever", "Oh no, never", {"fever": False}),
        ("fever", "", {}),
        ("bad", "3... no, more like 8, for 2 days now", {"bad": 8}),
        ("bad", "15", {}),
        ("bad", "The parking here is really awful", {}),
        ("where", "left knee and jaw", {"where": {"l-knee", "jaw"}}),
        ("where", "the back of my left knee", {"where": {"l-hollow"}}),
        ("where", "the side of my jaw", {"where": {"jaw"}}),
        ("where", "In my stomach. Not in my jaw.", {"where": {"belly"}}),
        ("where", "my knee, on the right side", {"where": {"r-knee"}}),
    ],
)
def test_replies(listener, finding, text, expected):
    assert values(reply(listener, finding, text)) == expected


def test_words_on_a_scale_follow_its_ends(listener):
    def point(finding, text):
        return reply(listener, finding, text).answers[0].value

    assert point("bad", "mild") < point("bad", "moderate") < point("bad", "unbearable")
    assert (point("onset", "all at once"), point("onset", "very slowly")) == (0, 10)
    assert reply(listener, "onset", "very suddenly").answers == ()


def test_a_site_with_no_side_is_soft_and_denies_no_other(listener):
    (answer,) = reply(listener, "where", "my knee").answers
    assert (answer.value, answer.complete) == ({"l-knee", "r-knee"}, False)
    assert answer.confidence < 1


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "I have a sharp pain in my stomach and it spreads to my jaw. It's 8 out of 10. No fever or cough.",
            {
                "pain": True,
                "feel": {"sharp"},
                "where": {"belly"},
                "spread": {"jaw"},
                "bad": 8,
                "fever": False,
                "cough": False,
            },
        ),
        ("I'm scared it's cancer. My mother has asthma. I keep coughing.", {"cough": True}),
        ("Could it be cancer? If I had a fever I would have stayed home.", {}),
        ("It is the right knee, not the left", {"where": {"r-knee"}}),
        ("Heavy pain in my leg.", {"pain": True}),
        ("I have no pain in my jaw. I don't know if I have a fever.", {}),
    ],
)
def test_stories(listener, text, expected):
    assert values(listener.story(text)) == expected


def test_each_answer_quotes_its_own_words(listener):
    text = "Well.  I have a cough, but I don't have a fever."
    quotes = {each.finding: each.evidence[0] for each in listener.story(text).answers}
    assert {name: each.quote for name, each in quotes.items()} == {
        "cough": "I have a cough",
        "fever": "I have a cough, but I don't have a fever.",
    }
    assert all(text[each.start : each.end] == each.quote for each in quotes.values())


def test_a_doubtful_remark_does_not_take_back_a_plain_answer():
    denied, remarked = Answer("fever", False), Answer("fever", True, 0.7, "story")
    interview = Interview(load()).told(denied)
    assert interview.told(remarked).current["fever"] == denied
    assert interview.told(replace(remarked, source="asked")).current["fever"].value is True
