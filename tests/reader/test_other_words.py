"""Findings that a note says in words which no list of ours has."""

import pytest

from cds_service.reader import vocabulary
from cds_service.reader.local import LocalReader
from cds_service.reader.matcher import Matcher
from cds_service.reader.types import Question, Status


@pytest.mark.parametrize(
    ("finding", "text"),
    [
        ("hearing impairment", "Audiometry showed bilateral sensorineural deafness."),
        ("splenomegaly", "The spleen tip is palpable 4 cm below the costal margin."),
        ("hyperreflexia", "Tendon reflexes were very brisk in both legs."),
        ("cardiomegaly", "The cardiac silhouette is again moderately enlarged."),
        ("hypokalemia", "Her serum potassium was markedly reduced."),
        ("renal hypoplasia", "Both kidneys were small."),
        ("neoplasm of the liver", "Biopsy confirmed hepatocellular carcinoma."),
    ],
)
def test_it_is_found_by_its_meaning(answer, finding, text):
    said = answer(finding, text)
    assert (said.status, said.quote) == (Status.PRESENT, text)


def test_a_near_miss_is_not_silence(answer):
    assert answer("thrombocytopenia", "Her platelets have dropped again.").status in (Status.UNCERTAIN, Status.PRESENT)


@pytest.mark.parametrize(
    ("finding", "text"),
    [
        ("splenomegaly", "The spleen is not enlarged."),
        ("cardiomegaly", "The cardiac silhouette is within normal limits."),
        ("hyperreflexia", "There are no exaggerated tendon reflexes."),
    ],
)
def test_it_is_denied_in_other_words(answer, finding, text):
    assert answer(finding, text).status is Status.ABSENT


@pytest.mark.parametrize(
    ("finding", "text"),
    [
        ("sensorineural hearing impairment", "He has hearing loss."),  # broader
        ("chronic cough", "She has a cough."),
        ("hyperkalemia", "Her serum potassium was markedly reduced."),  # the opposite
        ("tall stature", "She has short stature."),
        ("aortic stenosis", "Echo shows aortic regurgitation."),  # a sibling
        ("splenomegaly", "The liver edge is palpable 4 cm below the costal margin."),  # another organ
        ("renal cyst", "There is a cyst in the liver, and the kidneys are normal."),
        ("left pleural effusion", "There is fluid in the right pleural space."),  # the other side
        ("type 1 diabetes", "Diabetic, of type 2."),  # another number
        ("recurrent COPD exacerbations", "Follow-up of last week's COPD exacerbation."),
        ("diverticulitis", "Colonoscopy: scattered sigmoid diverticulosis."),
        ("macrocephaly", "There was microcephaly (head circumference 46 cm)."),
        ("increased glomerular filtration rate", "The glomerular filtration rate was measured."),
        ("myocardial infarction", "Imp: exacerbation of heart failure"),
        ("fibromyalgia", "Heavy chest pain that spreads to the left shoulder."),
        ("thrombocytopenia", "Platelets 45."),  # numbers are for plans to judge
        ("hyperkalemia", "Potassium 6.8 mmol/L."),
        ("splenomegaly", "Her mother's spleen was enlarged."),
    ],
)
def test_what_only_resembles_it_is_not_present(answer, finding, text):
    assert answer(finding, text).status is not Status.PRESENT


def test_a_normal_range_is_no_denial(answer):
    assert (
        answer("elevated C-reactive protein", "C-reactive protein of 152 mg/l (normal: 0-10).").status
        is not Status.ABSENT
    )


def test_denying_a_narrower_finding_does_not_deny_the_broader_one(answer):
    assert answer("hearing impairment", "No conductive deafness.").status is not Status.ABSENT


def test_no_number_changes_a_match(local_reader):
    texts = [f"The spleen tip is palpable {size} cm below the costal margin." for size in ("0.5", "4", "19")]
    found = local_reader.find([(Question("splenomegaly"), text) for text in texts])
    assert len({tuple(mentions) for _, mentions in found}) == 1


def test_a_note_is_embedded_once_until_it_is_forgotten(monkeypatch):
    reader, text = LocalReader(), "On the round this morning she looked much as she had on the day before it."
    lengths, embed = [], Matcher.word_vectors
    monkeypatch.setattr(Matcher, "word_vectors", lambda *given: lengths.append(given[2]) or embed(*given))
    for finding in ("pallor", "jaundice", "agitation"):
        reader.read([(Question(finding), text)])
    assert lengths.count(17) == 1
    reader.forget()
    reader.read([(Question("pallor"), text)])
    assert lengths.count(17) == 2


def test_the_vocabulary_gives_exact_synonyms_and_narrower_terms_only():
    terms = vocabulary.read_obo(
        """
id: X:1
name: Pain
synonym: "Ache" EXACT layperson []
synonym: "Symptom" BROAD []
synonym: "P" EXACT abbreviation []

id: X:2
name: Headache
is_a: X:1 ! Pain

id: X:3
name: Migraine
is_a: X:2 ! Headache
"""
    )
    assert terms["X:1"].names == ["Pain", "Ache"]
    assert [each.names for each in terms["X:1"].narrower()] == [["Headache"], ["Migraine"]]
    assert terms["X:3"].narrower() == []


@pytest.mark.parametrize(
    ("finding", "text"),
    [
        ("dyspnea", "She does not smoke."),
        ("dyspnea", "She was sobbing."),
        ("diarrhea", "He runs daily, and has run out of tablets."),
        ("murmur", "She murmured her thanks."),
        ("vision loss", "He had a blinding headache."),
    ],
)
def test_a_common_word_is_not_a_finding_that_has_its_stem(answer, finding, text):
    assert answer(finding, text).status is not Status.PRESENT
