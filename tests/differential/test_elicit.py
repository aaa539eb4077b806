"""`cds knowledge elicit` with the real 135M model, whose medicine is poor: only what holds for any is asserted."""

import pytest
from typer.testing import CliRunner

from cds_service.cli.knowledge import app
from cds_service.differential import elicit, knowledge_file
from cds_service.differential.answers import Answer
from cds_service.differential.interview import Interview
from cds_service.errors import InputError
from tests.support.chat import SMALL, small_chat

VOCABULARY = """\
format: 1
id: small
version: "1"
title: Small
findings:
  pain: {label: pain, question: Does it hurt}
  site:
    {kind: multiple, parent: pain, label: site, question: Where,
     values: {left: {label: left knee, region: leg}, right: {label: right knee, region: leg}, head: {label: head}}}
  strength: {kind: ordinal, parent: pain, label: strength, question: How much, scale: [0, 4], ends: [mild, severe]}
  sputum: {kind: categorical, label: sputum, question: Which, values: {clear: {label: clear}, green: {label: green}}}
conditions:
  gout: {label: Gout, names: [podagra], findings: [pain, site, strength, sputum]}
"""


@pytest.fixture
def vocabulary(tmp_path):
    (file := tmp_path / "words.yaml").write_text(VOCABULARY)
    return file


class Interrupted:
    """The real model, with Ctrl-C pressed at its fourth question."""

    name = SMALL

    def __init__(self):
        self.asked = []

    def choose(self, messages, options):
        self.asked.append(messages)
        if len(self.asked) == 4:
            raise KeyboardInterrupt
        return small_chat().choose(messages, options)


def test_an_interrupted_run_goes_on_and_writes_a_marked_base_that_works(vocabulary, tmp_path, monkeypatch):
    chat, out, journal = Interrupted(), tmp_path / "base.yaml", tmp_path / "base.yaml.progress"
    monkeypatch.setattr("cds_service.app.models.chat_for", lambda _: chat)
    command = ["elicit", "--vocabulary", str(vocabulary), "--out", str(out)]
    assert CliRunner().invoke(app, command).exit_code != 0
    assert not out.exists()
    journal.write_text(journal.read_text() + '\n{"format": 1, "ask')  # as if the power had failed

    result = CliRunner().invoke(app, command)
    assert (result.exit_code, result.stdout, journal.exists()) == (0, "", False)
    assert "1 of 1, Gout: 4 of 4 findings" in result.stderr
    assert [chat.asked.count(each) for each in chat.asked[:4]] == [1, 1, 1, 2]
    base = knowledge_file.load(out)
    assert (base.origin.method, base.origin.model) == ("elicited", SMALL)
    assert list(Interview(base, 50, "male").told(Answer("pain", True), Answer("strength", 4)).posterior) == ["gout"]


class Says:
    """As an endpoint does, it scores only its pick: the first of these words that is offered."""

    name = "says"

    def __init__(self, *words):
        self.words = words

    def choose(self, messages, options):
        pick = next((each for each in self.words if each in options), options[0])
        return [float(each == pick) for each in options]


def test_each_word_stands_for_its_documented_number(vocabulary):
    chat = Says("Usually", "Head", "High", "Green", "Uncommon", "Men", "Older adults")
    gout = elicit.elicit(knowledge_file.load_vocabulary(vocabulary), chat, lambda *_: None).conditions["gout"]
    assert (gout.prior, gout.female, gout.ages) == (5, 0.25, (0.06, 0.06, 0.06, 0.06, 0.76))
    assert gout.chances["pain"] == 0.75
    assert gout.chances["site"] == {"head": 0.7, "left": 0.2, "right": 0.2}
    assert gout.chances["sputum"] == {"clear": 0.15, "green": 0.85}
    assert sum(gout.chances["strength"][3:]) > 0.7


def test_a_new_condition_gets_only_the_findings_that_the_model_gives_it(vocabulary):
    words = elicit.chosen(knowledge_file.load_vocabulary(vocabulary), ["Podagra", "Ménière's disease"])
    base = elicit.elicit(words, Says("Never"), lambda *_: None)
    assert {name: set(each.findings) for name, each in base.conditions.items()} == {
        "gout": {"pain", "site", "strength", "sputum"},
        "meniere-s-disease": {"sputum"},
    }
    with pytest.raises(InputError, match="cannot name a condition"):
        elicit.chosen(words, [" "])
