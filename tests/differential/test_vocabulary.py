"""The shipped vocabulary against the files of DDXPlus: all of its facts, and none of its sentences."""

import json
import re

import pytest

from cds_service.differential.knowledge_file import load_vocabulary
from tests.support.shared import DATA, needs_shared

pytestmark = needs_shared


@pytest.fixture(scope="module")
def vocabulary():
    return load_vocabulary()


@pytest.fixture(scope="module")
def theirs():
    return json.loads((DATA / "ddxplus" / "release_evidences.json").read_text(encoding="utf-8"))


def test_every_finding_has_its_values(vocabulary, theirs):
    assert {each.column for each in vocabulary.findings.values()} == theirs.keys()
    for finding in vocabulary.findings.values():
        columns = {*(each.column for each in finding.values.values()), *finding.blank}
        ours = set(finding.options) if finding.scale else columns
        assert ours == set(theirs[finding.column]["possible-values"]), finding.id


def test_every_body_site_is_on_its_side(vocabulary, theirs):
    for name, site in vocabulary.value_lists["body-sites"].items():
        french = theirs["E_55"]["value_meaning"][site.column]["fr"]
        has_no_twin = name in ("upper-lip", "lower-lip")  # marked as right, though there is no left
        assert site.side == (None if has_no_twin else {"(D)": "right", "(G)": "left"}.get(french[-3:])), name
        assert site.region


def test_every_condition_has_its_findings(vocabulary):
    listed = json.loads((DATA / "ddxplus" / "release_conditions.json").read_text(encoding="utf-8"))
    ours = {c.column: {vocabulary.findings[f].column for f in c.findings} for c in vocabulary.conditions.values()}
    assert ours == {name: {*each["symptoms"], *each["antecedents"]} for name, each in listed.items()}
    gravest = {name for name, each in listed.items() if each["severity"] == 1}
    assert gravest <= {each.column for each in vocabulary.conditions.values() if each.dangerous}


def test_no_question_is_theirs_or_shares_six_words_in_a_row(vocabulary, theirs):
    def runs(text):
        words = re.findall(r"\w+", text.lower())
        return {tuple(words[start : start + 6]) for start in range(max(len(words) - 5, 1))}

    taken = {run for each in theirs.values() for run in runs(each["question_en"])}
    assert [each.id for each in vocabulary.findings.values() if runs(each.question) & taken] == []
