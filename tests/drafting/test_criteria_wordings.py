"""Sentences as guidelines word them, and the criteria that each states."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cds_service.drafting.criteria import extract
from cds_service.drafting.criteria.context import MOST_QUESTIONS
from cds_service.text.document import Document, Passage
from tests.support.criteria import lines, shown


def read(*texts, chat=None):
    passages = tuple(Passage(f"p{index}", text, headings=("Diagnosis",)) for index, text in enumerate(texts))
    return extract(Document("Illness", None, passages), chat)


COMPARATORS = {
    ">=": "≥#|>= #|>/= #|at least #|# or higher|# and above|# or more|at or above #|greater than or equal to #"
    "|equal to or greater than #|not less than #|no lower than #",
    ">": ">#|above #|over #|more than #|exceeding #|in excess of #|higher than #",
    "<=": "≤#|at most #|# or less|# and below|no more than #|not exceeding #|at or below #|less than or equal to #",
    "<": "<#|below #|under #|less than #|lower than #",
}

WORDINGS = """
Fasting glucose is 126 mg/dL (7.0 mmol/L) or higher => Fasting glucose >= 126 mg/dL = 7.0 mmol/L
A1C 5.7-6.4% (39-47 mmol/mol) => A1C between 5.7..6.4 % = 39..47 mmol/mol
FPG 100 mg/dL (5.6 mmol/L) to 125 mg/dL (6.9 mmol/L) => FPG between 100..125 mg/dL = 5.6..6.9 mmol/L
An A1C between 5.7 and 6.4 percent => A1C between 5.7..6.4 percent
A BMI of 30 kg/m2 or higher but less than 35 kg/m2 => all(BMI >= 30 kg/m2; BMI < 35 kg/m2)
Illness is present when the pulse isconsistently above 100 bpm => pulse > 100 bpm xconsistently
AST or ALT above 120 U/L => any(AST > 120 U/L; ALT > 120 U/L)
Night score or day score of 9 or more => any(Night score >= 9; day score >= 9)
Illness is diagnosed when two separate tests show a urate of 9 mg/dL or more => urate >= 9 mg/dL xtwo
In children, illness is defined as a urate over 5 mg/dL => all(urate > 5 mg/dL; ?)
In women, illness is defined as a urate over 6 mg/dL => urate > 6 mg/dL female
Fever or CRP above 10 mg/L => any('Fever'; CRP > 10 mg/L)
If the sodium falls by 8 mmol/L or more, illness is present => sodium fall >= 8 mmol/L
People with gout or stones should keep urate below 6 mg/dL => all(any('gout'; 'stones'); urate < 6 mg/dL)
Grave: you are in this group if you already have gout, or if urate is over 9 mg/dL => any('gout'; urate > 9 mg/dL)
Urate above 9 mg/dL and symptoms => all(Urate > 9 mg/dL; ?)
A BMI of 25 to <30 kg/m2 => all(BMI >= 25 kg/m2; BMI < 30 kg/m2)
A T-score of -2.5 or lower => T-score <= -2.5
Temperature >38°C or <36°C => any(Temperature > 38 °C; Temperature < 36 °C)
Neutrophils below 1,500 cells/µL => Neutrophils < 1,500 cells/µL
A PHQ-9 score of 10 or more => PHQ-9 score >= 10
A lipase at least 3 times the upper limit of normal => lipase >= 3 times the upper limit of normal
The eGFR is less than 60 milliliters per minute (mL/min) => eGFR < 60 milliliters per minute
An eGFR <60 mL/min per 1.73 m² for 3 months or more => eGFR < 60 mL/min per 1.73 m² for 3 months
Potassium above 6 mmol/L on two separate occasions => Potassium > 6 mmol/L xtwo
Glucose of 126 mg/dL or above, confirmed by a second test => Glucose >= 126 mg/dL xsecond
Weight loss of more than 5% in the past 6 months => Weight loss > 5 % within 6 months
A rise in creatinine by ≥0.3 mg/dl within 48 hours => rise in creatinine >= 0.3 mg/dl within 48 hours
Stiffness lasting more than 30 minutes => duration of Stiffness > 30 minutes
Six or more spots over 5 mm in diameter => all(spots >= Six; diameter of spots > 5 mm)
HDL less than 50 for women and 40 mg/dL for men => any(HDL < 50 mg/dL female; HDL < 40 mg/dL male)
Hb <130 g/L in men and <120 g/L in non-pregnant women => any(Hb < 130 g/L male; Hb < 120 g/L female)
Waist: men ≥94 cm, women ≥80 cm => any(Waist >= 94 cm male; Waist >= 80 cm female)
BP of 130/85 mmHg or higher => any(systolic blood pressure >= 130 mmHg; diastolic blood pressure >= 85 mmHg)
BP below 120/80 mmHg => all(systolic blood pressure < 120 mmHg; diastolic blood pressure < 80 mmHg)
Urate above 7 mg/dL (or being on medicine for gout) => any(Urate > 7 mg/dL; 'on medicine for gout')
Gout (urate ≥7 mg/dL or on therapy for gout) => any(urate >= 7 mg/dL; 'on therapy for gout')
Glucose is high if it is 200 mg/dL or more after the drink => Glucose >= 200 mg/dL
Glucose >250 mg/dL; pH <7.3 => all(Glucose > 250 mg/dL; ?; pH < 7.3)
BMI ≥23 kg/m2 in Asian American individuals => all(BMI >= 23 kg/m2; ?)
Screen adults aged 35 to 70 years who have a BMI of 25 or more => all(age between 35..70 years; BMI >= 25)
People younger than 45 should be tested if they are overweight => all(age < 45; 'overweight')
Ferritin shows the stores of iron. A level below 15 ng/mL means deficiency => Ferritin < 15 ng/mL
Two or more of the following: pulse >90/min, confusion, or rash => Two(pulse > 90 /min; 'confusion'; 'rash')
""".strip().splitlines()


@pytest.mark.parametrize(
    ("comparator", "wording"), [(key, each) for key, many in COMPARATORS.items() for each in many.split("|")]
)
def test_comparators(comparator, wording):
    extracted = read(f"A ferritin {wording.replace('#', '15 ng/mL')} indicates illness.")
    assert lines(extracted) == [f"diagnosis illness: ferritin {comparator} 15 ng/mL"]


@pytest.mark.parametrize("case", WORDINGS)
def test_wordings(case):
    text, expected = case.split(" => ")
    assert [shown(rule.criterion) for rule in read(text).rules] == [expected]


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        ("Illness is defined as a sodium below 135 mmol/L.", ["diagnosis"]),
        ("The goal is to keep A1C below 7 percent.", ["other"]),
        ("Illness is not diagnosed if the sodium is above 135 mmol/L.", ["other"]),
        ("A D-dimer below 500 ng/mL rules out illness.", ["other"]),
        ("If the urate is over 7 mg/dL, offer a scan to confirm the diagnosis of illness.", ["other"]),
        ("Illness is defined as a urate over 9 mg/dL with target organ damage.", ["diagnosis"]),
        ("A urate over 9 mg/dL confirms illness, but a level below 3 mg/dL makes it unlikely.", ["diagnosis", "other"]),
        ("Controlled illness is defined as a urate below 6 mg/dL.", ["other"]),
        ("Illness is diagnosed in people aged 60 or older.", ["other"]),
        ("Anyone age 45 or older should be tested.", ["screening"]),
        ("An ABI of 1.0 to 1.4 is normal; an ABI of 0.90 or less indicates illness.", ["normal", "diagnosis"]),
        ("An ACR over 30 mg/g means illness. An eGFR below 15 mL/min means kidney failure.", ["diagnosis", "other"]),
    ],
)
def test_only_what_defines_the_illness_is_a_diagnosis(text, roles):
    assert [rule.role for rule in read(text).rules] == roles


@pytest.mark.parametrize(
    "text", ["About 5 to 10 percent of women have it.", "Fast for at least 8 hours.", "Test at least every 3 years."]
)
def test_prevalence_and_procedure_are_no_criteria(text):
    assert lines(read(text)) == []


@pytest.mark.parametrize(
    "text",
    [
        "The cut-off for ferritin is 15 ng/mL",
        "A glucose of 100125 mg/dL means illness",
        "Use the mean of at least 12 readings to confirm a diagnosis of illness",
        "A glucose above 100125 mg/dL means illness",
        "An A1C above 5.76.4 percent means illness",
        "A BMI of 2529.9 means illness",
        "If your ferritin isnt above 15 ng/mL, you have illness",
        "A ferritin of 100200 ng/mL means illness",
        "People whose eGFR has not fallen below 60 mL/min are well",
        "A TSH above the upper limit of normal indicates illness",
        "The diagnosis needs more than two of the following: rash, fever, cough",
        "Three of the five criteria must be met",
    ],
)
def test_what_cannot_be_read_for_sure_is_listed(text):
    assert lines(read(text)) == [f"? {text}"]


def test_a_range_that_lost_its_dash_is_only_suggested():
    [point] = read("A glucose of 100125 mg/dL means illness.").unexpressed
    assert "100 to 125" in point.why


def test_a_rule_that_names_the_whole_subject_outranks_one_that_shares_a_word():
    texts = "Slow thyroid uptake is defined as a TSH over 3 mIU/L. Thyroid failure is defined as a TSH over 10 mIU/L."
    document = Document("Thyroid failure", None, (Passage("p1", texts, headings=("Diagnosis",)),))
    assert [rule.role for rule in extract(document).rules] == ["other", "diagnosis"]


def test_the_number_and_year_of_a_recommendation_are_no_part_of_it():
    assert lines(read("2.4.1 A urate over 9 mg/dL indicates illness. [2011, amended 2020]")) == [
        "diagnosis illness: urate > 9 mg/dL"
    ]


def test_sizes_for_different_people_are_of_the_same_count():
    [rule] = read("Two or more patches (over 4 mm in children and over 9 mm in adolescents and adults)").rules
    assert (
        shown(rule.criterion)
        == "all(patches >= Two; any(all(size of patches > 4 mm; ?); all(size of patches > 9 mm; ?)))"
    )


def test_a_second_test_is_the_same_limit_twice():
    extracted = read("If the ACR exceeds 30 mg/g, repeat it. If the second test is also high, the person has illness.")
    assert lines(extracted)[-1] == "diagnosis illness: ACR > 30 mg/g xsecond"
    assert [step.name for step in extracted.steps] == ["ACR"]


class Counting:
    """Picks the last option, and counts how often it is asked."""

    asked = 0

    def choose(self, messages, options):
        self.asked += 1
        return [float(each == options[-1]) for each in options]


def test_the_model_is_asked_only_where_the_name_is_in_doubt_and_within_a_budget():
    chat = Counting()
    assert read("Calcium above 10.5 mg/dL means illness.", chat=chat).measurements()[0].sure
    assert chat.asked == 0
    unclear = "Calcium is corrected for albumin. A value above 10.5 mg/dL means illness."
    found = read(*[unclear] * (MOST_QUESTIONS + 1), chat=chat).measurements()
    assert chat.asked == MOST_QUESTIONS
    assert [each.name for each in found] == ["Calcium"] * MOST_QUESTIONS + ["albumin"]
    assert not any(each.sure for each in found)


@given(st.lists(st.sampled_from(sorted({word for case in WORDINGS for word in case.split(" => ")[0].split()}))))
def test_any_jumble_gives_only_numbers_and_words_of_the_text(words):
    text = " ".join(words)
    for each in read(text).measurements():
        assert each.words.text in text
        assert each.amount.number in each.words.text
