"""The default base with the real reader, on what a clinician would type. The expected conditions are textbook ones."""

import pytest

from cds_service.differential.answers import Answer
from cds_service.differential.cards import Differential
from cds_service.differential.dialogue import Dialogue
from cds_service.differential.interview import Interview
from cds_service.differential.knowledge_file import load
from cds_service.differential.listening import Listener
from cds_service.reader.local import LocalReader


@pytest.fixture(scope="module")
def listener():
    return Listener(load(), LocalReader())


def heard(listener, *texts, age=None):
    dialogue = Dialogue(age, turns=tuple(listener.story(each, age) for each in texts))
    return Interview(load(), dialogue.known_age, dialogue.known_sex, answers=dialogue.answers)


def values(interview):
    return {name: each.value for name, each in interview.current.items()}


def affirmed(interview):
    return {name for name, value in values(interview).items() if value is True}


def test_it_has_enough_conditions_each_with_a_code_and_says_who_wrote_it():
    conditions = load().conditions.values()
    assert len(conditions) >= 200
    assert all(each.codes and each.usual_ages and len(each.graded) > 1 for each in conditions)
    assert "language model" in load().origin.caveat


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Chest pain for two hours. Denies abdominal pain.",
            {"chest-pain": True, "duration": "hours", "abdominal-pain": False},
        ),
        ("Cough, normal temperature", {"cough": True, "fever": False}),
        ("Cough, temp 37", {"cough": True, "fever": False}),
        ("Cough with a temperature of 98.6", {"cough": True, "fever": False}),
        ("Cough, fever of 103F", {"cough": True, "fever": True, "high-fever": True}),
        ("Cough with low blood pressure", {"cough": True, "low-bp": True}),
        ("Blood in the urine", {"haematuria": True}),
        ("Pain under the breast bone", {"chest-pain": True}),
        ("Short of breath. BP 120/80", {"breathless": True, "low-bp": False, "very-high-bp": False}),
        ("Baby has a fever and a cough", {"fever": True, "cough": True}),
        ("Wife says he has chest pain", {"chest-pain": True}),
        ("Chest pain, father died of a heart attack", {"chest-pain": True}),
        ("My son has a cough and now I have a fever", {"fever": True}),
        ("Headache. PMH: vertigo, asthma", {"headache": True, "asthma": True}),
        ("Dysuria ++\nFever -\nLoin pain -", {"dysuria": True, "fever": False, "flank-pain": False}),
        (
            "Back pain.\nleg weakness - no\nfever - no\nwalks well.",
            {"back-pain": True, "both-legs-weak": False, "fever": False},
        ),
        ("Cough\nAllergies: morphine - itch", {"cough": True}),
        ("She does cough. Nobody smokes. I'm scared I'll get a fever.", {"cough": True}),
        ("A rash. Actually there is no rash.", {"rash": False}),
        ("Cough for 3/52, worse today.", {"cough": True, "duration": "weeks"}),
        ("Every time I cough it lasts for an hour.", {"cough": True}),
        ("Severe headache", {"severe": True, "headache": True}),
        ("Denies fever, cough or rash", {"fever": False, "cough": False, "rash": False}),
        ("Glucose 28", {}),  # low in mg/dL, and high in mmol/L
        ("Glucose 28 mmol/L", {"high-glucose": True}),
        ("Glucose 2.8", {"high-glucose": False, "low-glucose": True}),
        ("Non-bilious vomiting", {"bilious": False, "vomiting": True}),
        ("Numbness without tingling", {"numbness": True}),
        ("Swelling of the lips", {"throat-swelling": True}),
        ("Blood in the stool", {"rectal-bleeding": True}),
        ("Crampy lower abdo pain", {"colicky": True, "abdominal-pain": True, "pelvic-pain": True}),
        ("Drowsiness", {"drowsy": True}),
        ("A cough. She has been married for 5 years.", {"cough": True}),
        ("A man, married for 30 years, presents with chest pain", {"chest-pain": True}),
        ("A cough, for about 3 months now", {"cough": True, "duration": "months"}),
        ("A cough. He has smoked for 30 years.", {"cough": True, "smoker": True}),
        ("A cough. It has gone on for about 3 months now.", {"cough": True, "duration": "months"}),
        ("She presents to the clinic today with a cough.", {"cough": True}),
        ("Abdominal pain. She is a candidate for appendectomy.", {"abdominal-pain": True}),
        ("I have diarhea, a feaver and a sore throut", {"diarrhoea": True, "fever": True, "sore-throat": True}),
        ("Deneis fever", {"fever": False}),
        ("Fewer rushes. Myasthenia gravis, on Sutent.", {}),  # one letter from fever, rashes, gravid and stent
        ("White spots on the tonsils", {"sore-throat": True, "tonsil-exudate": True}),
    ],
)
def test_what_is_typed_is_what_is_recorded(listener, text, expected):
    assert values(heard(listener, text)) == expected


@pytest.mark.parametrize(
    ("text", "age", "sex"),
    [
        ("58 year old man, central chest pain radiating to the left arm", 58, "male"),
        ("34F cough", 34, "female"),
        ("My 6-month-old daughter has a cough", 0.5, "female"),
        ("A 58-year-old right-handed African-American woman presents with a cough", 58, "female"),
        ("This 58 y/o RHM has a cough", 58, "male"),
        ("A 2-1/2-year-old girl with a cough", 2.5, "female"),
        ("He is 41 years of age, with a cough", 41, None),
        ("A 30-year-old with a cough, whose girlfriend is well", 30, None),
        ("Cough. Temp 102 F.", None, None),
        ("Chest pain. Father died aged 50.", None, None),
        ("I have a cough, like my 4-year-old son", None, None),
    ],
)
def test_the_story_gives_the_patients_age_and_sex_and_nobody_elses(listener, text, age, sex):
    interview = heard(listener, text)
    assert (interview.age, interview.sex) == (age, sex)


@pytest.mark.parametrize("word", ["diarrhoea", "diarrhea"])
def test_british_and_american_are_read_alike(listener, word):
    assert affirmed(heard(listener, f"Non-bloody {word}")) == {"diarrhoea"}
    assert {"diarrhoea", "bloody-diarrhoea"} <= affirmed(heard(listener, f"Bloody {word}"))


def test_a_denial_does_not_reach_a_later_statement(listener):
    assert values(heard(listener, "No vomiting, appetite slightly down, hip aching as usual")).get("hip-pain", True)


def test_a_pulse_is_fast_for_an_adult_and_not_judged_for_an_infant(listener):
    assert [affirmed(heard(listener, "Pulse 130", age=age)) for age in (40, 0.5)] == [{"high-pulse"}, set()]


def test_a_correction_takes_back_the_finding_and_its_follow_ups(listener):
    assert values(heard(listener, "A rash with blisters", "Actually there is no rash")) == {"rash": False}
    sides = heard(listener, "Pain in the left lower abdomen", "It is the right lower abdomen, not the left")
    assert affirmed(sides) == {"abdominal-pain", "right-lower"}
    assert affirmed(heard(listener, "Pain in the left calf", "It is the right calf, not the left")) == {"calf-pain"}


def test_words_that_were_not_used_are_given_back(listener):
    assert listener.story("I have the collywobbles and a cough").unused == ("I have the collywobbles",)
    assert listener.story("I have a cough. The bus was late, and it rained.").unused == (
        "The bus was late, and it rained.",
    )


@pytest.mark.parametrize(
    ("text", "condition"),
    [
        ("Belly pain that moved to the lower right, vomiting, fever", "appendicitis"),
        ("58 year old man, central chest pain radiating to the left arm", "heart-attack"),
        ("70 year old woman with sudden left arm weakness and slurred speech", "stroke"),
        ("25 year old woman, burning when passing urine and going often for 2 days", "cystitis"),
    ],
)
def test_a_textbook_story_puts_its_condition_first(listener, text, condition):
    assert heard(listener, text).verdict.top == condition


@pytest.mark.parametrize(
    ("text", "condition"),
    [
        ("30 year old with a runny nose, sneezing and a sore throat for two days", "common-cold"),
        ("My 2 year old has a barking cough since last night", "croup"),
    ],
)
def test_a_textbook_case_ends_in_a_few_questions(listener, text, condition):
    interview, has = (
        heard(listener, text),
        {*load().conditions[condition].always, *load().conditions[condition].usually},
    )
    while question := interview.next_question:
        interview = interview.told(Answer(question.id, question.id in has if question.kind == "binary" else None))
    assert (interview.verdict.status, interview.verdict.top) == ("diagnosed", condition)
    assert interview.questions <= 6


def test_a_man_of_60_is_not_warned_of_childrens_or_womens_conditions(listener):
    interview = heard(listener, "60 year old man with a hoarse barking cough, stridor and lower abdominal pain")
    assert max(interview.posterior[each] for each in ("croup", "bronchiolitis", "ectopic-pregnancy")) < 0.001


def test_findings_that_the_leaders_do_not_explain_raise_the_unknown_and_the_figures_include_it(listener):
    croup = "My 2 year old has a barking cough and stridor"
    plain, odd = (Differential(heard(listener, each)) for each in (croup, f"{croup}, jaundice and hair loss"))
    assert odd.unknown.probability > 2 * plain.unknown.probability
    assert sum(odd.interview.posterior.values()) + odd.unknown.probability == pytest.approx(1)


def test_the_headline_names_a_condition_that_leads_the_list(listener):
    interview = heard(listener, "My 2 year old has a barking cough and stridor")
    strict = Interview(load(), 2, None, interview.rules.model_copy(update={"threshold": 1}), interview.answers)
    assert Differential(strict).headline.startswith("Leading, but not confirmed: Croup")
