"""The draft that is made with no model."""

import pytest

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.authoring.patient_spec import PatientSpec
from cds_service.authoring.runner import PlanRunner
from cds_service.drafting.pipeline import Drafter


@pytest.fixture
def drafted(tmp_path):
    def draft(text):
        (tmp_path / "guideline.md").write_text(f"# A guideline\n\n## Criteria\n\n{text}\n", encoding="utf-8")
        return Drafter(tmp_path / "guideline.md", Site()).draft()

    return draft


@pytest.mark.parametrize(
    ("text", "parameters"),
    [
        ("Treat if the ferritin level is less than 15 ng/mL.", {"ferritin_below": "15 ng/mL"}),
        (
            "An LDL cholesterol of 190 milligrams per deciliter or higher is severe.",
            {"ldl_cholesterol_from": "190 mg/dL"},
        ),
        ("An A1C between 5.7 and 6.4 percent is raised.", {"a1c_from": "5.7 %", "a1c_up_to": "6.4 %"}),
        ("Treat from a pressure of ≥140/90 mm Hg.", {"systolic_from": "140 mmHg", "diastolic_from": "90 mmHg"}),
        ("Screen adults aged 45 to 75.", {"age_from": "45 years", "age_up_to": "75 years"}),
        ("A creatinine rise above 26 micromol/l.", {"creatinine_rise_above": "26 umol/L"}),
        ("Test before the 66th birthday, as LOINC 75622-1.", {"age": "66 years"}),
        ("A velocity ≥4 m/s, or a calcium score ≥2000.", {"velocity_from": "4 m/s", "calcium_score_from": "2000"}),
        ("It takes three or more risk factors.", {"risk_factors_from": "3"}),
        (
            "A waist above 35 inches for women or above 40 inches for men is large.",
            {"waist_women_above": "35 inches", "waist_men_above": "40 inches"},
        ),
        (
            "Refer if the platelets are below 1,000 or the T-score is ≤ -2.5.",
            {"platelets_below": "1000", "t_score_up_to": "-2.5"},
        ),
        ("You should know that type 2 diabetes was in 12% of adults from 2010 to 2015.", {}),
        (
            "| Class | Glucose (mg/dL) |\n|---|---|\n| Normal | below 100 |\n| Raised | 100 to <126 |",
            {
                "glucose_normal_below": "100 mg/dL",
                "glucose_raised_from": "100 mg/dL",
                "glucose_raised_below": "126 mg/dL",
            },
        ),
    ],
)
def test_each_threshold_has_a_name_and_its_unit(drafted, text, parameters):
    assert drafted(text).parameters == {name: [value] for name, value in parameters.items()}


def test_it_has_each_passage_and_sentence_and_guesses_no_logic(drafted):
    sentence = "Heart disease is likelier in women with a BMI of 30 or more"
    made = drafted(f"Weigh everyone. {sentence}.")
    plan = made.graph.plan
    assert [each.text for each in plan.passages.values()] == [f"Weigh everyone. {sentence}."]
    assert [each.stated.quote for each in plan.open_points if "`bmi_from`" in each.why] == [sentence]
    assert (plan.nodes, plan.cards, plan.examples, made.to_json()["refinement"]) == ({}, {}, (), None)
    decision = PlanRunner(DecisionService(Site()), made.graph).result(PatientSpec(60, "female")).decision
    assert decision.outcome == "unknown"
