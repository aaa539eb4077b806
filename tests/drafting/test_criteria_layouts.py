"""Criteria in lists and tables, and spread over several passages."""

from textwrap import dedent

import pytest

from cds_service.drafting.criteria import extract
from cds_service.text.guidelines import read_document
from tests.support.criteria import lines


@pytest.fixture
def read(tmp_path):
    def lines_of(text):
        path = tmp_path / "guideline.md"
        path.write_text(f"# Illness\n\n## Diagnosis\n{dedent(text)}", encoding="utf-8")
        return lines(extract(read_document(path)))

    return lines_of


def test_a_count_with_a_condition_of_its_own(read):
    assert read("""
        Illness is diagnosed with fever for at least 5 days and at least 2 of the following 3 features:

        1. Rash
        2. A lymph node over 1.5 cm
        3. Redness of the hands or feet

        These criteria do not apply during pregnancy.
    """) == [
        "diagnosis Illness: all(duration of fever >= 5 days; "
        "2('Rash'; lymph node > 1.5 cm; 'Redness of the hands or feet'))",
        "excludes 'pregnancy'",
    ]


def test_a_list_that_does_not_say_how_many_is_no_diagnosis(read):
    assert read("""
        Diagnostic criteria:

        - Glucose >250 mg/dL
        - Ketones in the blood
    """) == ["other Illness: any(Glucose > 250 mg/dL; 'Ketones in the blood')", "? Diagnostic criteria:"]


def test_major_and_minor(read):
    major, minor = "('Carditis'; 'Chorea')", "(Fever >= 38.5 °C; 'Arthralgia')"
    assert (
        read("""
        The diagnosis requires two major criteria, or one major and two minor criteria.

        Major criteria:

        - Carditis
        - Chorea

        Minor criteria:

        - Fever (≥38.5°C)
        - Arthralgia
    """)[0]
        == f"diagnosis Illness: any(two{major}; all(any{major}; two{minor}))"
    )


def test_a_count_of_the_sections_that_follow(read):
    assert read("""
        You must have at least two of the three risk factors to be diagnosed with illness.

        ### Neck
        A neck size of 17 inches or more is a risk factor.

        ### Uric Acid
        A normal level is below 6 mg/dL. A level of 7 mg/dL or higher is a risk factor.

        ### Pulse
        A pulse over 90 bpm is a risk factor.
    """) == [
        "diagnosis Illness: two(neck size >= 17 inches; Uric Acid >= 7 mg/dL; pulse > 90 bpm)",
        "normal normal: Uric Acid < 6 mg/dL",
    ]


def test_bands_in_a_list_take_their_name_from_the_lead_in(read):
    assert read("""
        Triglyceride levels are classed as follows:

        - Normal: less than 150 mg/dL
        - Borderline: 150 to 199 mg/dL
    """) == ["normal Normal: Triglyceride < 150 mg/dL", "other Borderline: Triglyceride between 150..199 mg/dL"]


def test_bands_by_row(read):
    top, bottom = "systolic blood pressure", "diastolic blood pressure"
    assert read("""
        | Category | Systolic (mmHg) | | Diastolic (mmHg) |
        |---|---|---|---|
        | Normal | Less than 120 | and | Less than 80 |
        | Stage 1 | 130139 | or | 80-89 |
    """) == [
        f"normal Normal: all({top} < 120 mmHg; {bottom} < 80 mmHg)",
        f"diagnosis Stage 1: any(?; {bottom} between 80..89 mmHg)",
    ]


def test_bands_that_take_in_everyone_are_no_diagnosis(read):
    assert read("""
        | Stage | GFR (mL/min) |
        |---|---|
        | Stage 1 | ≥90 |
        | Stage 5 | <15 |
    """) == ["other Stage 1: GFR >= 90 mL/min", "other Stage 5: GFR < 15 mL/min"]


def test_bands_by_column(read):
    assert read("""
        | Test | Normal | Illness |
        |---|---|---|
        | A1C (%) | below 5.7 | 6.5 or above* |
        | FPG | 99 mg/dL or below | ≥126 mg/dL |
    """) == [
        "normal Normal: all(A1C < 5.7 %; FPG <= 99 mg/dL)",
        "diagnosis Illness: any(A1C >= 6.5 %; FPG >= 126 mg/dL)",
    ]


def test_a_counted_table_with_rows_for_each_sex(read):
    assert read("""
        Any two of the following make the diagnosis:

        | Risk factor | Defining level |
        |---|---|
        | Waist | |
        | Men | >102 cm |
        | Women | >88 cm |
        | Zinc | <10 µmol/L |
    """) == ["diagnosis Illness: two(any(Waist > 102 cm male; Waist > 88 cm female); Zinc < 10 µmol/L)"]


def test_points_are_not_added_up(read):
    assert read("""
        | Item | Points |
        |---|---|
        | Pulse >100/min | 2 |
    """) == ["other scored item: Pulse > 100 /min", "? Item | Points"]


def test_a_list_run_into_one_line_is_cut_at_its_capitals(read):
    rule, doubt = read(
        "Illness is diagnosed by two of the following: Three or more Heberden nodes (hard, painless lumps) "
        "Urate of 9 mg/dL or more CRP over 10 mg/L Positive Tinel sign An aunt, uncle, or cousin with illness "
        "Although these come slowly, most people have two."
    )
    assert rule == (
        "diagnosis Illness: two(Heberden nodes >= Three; Urate >= 9 mg/dL; CRP > 10 mg/L; 'Positive Tinel sign'; "
        "'aunt, uncle, or cousin with illness')"
    )
    assert doubt.startswith("? Illness is diagnosed by two")


def test_a_run_in_list_with_too_few_items_is_only_listed(read):
    text = "Illness is diagnosed by two of the following four signs: Rash Fever pallor Cough"
    assert read(text) == [f"? {text}"]


def test_bands_beside_a_counted_criterion_stay_out_of_it(read):
    assert read("""
        You must have two of the following two risk factors to be diagnosed with illness.

        ### Urate

        A urate of 12 mg/dL or more is considered gout. A urate of 7 mg/dL or more is a risk factor.

        ### Pulse

        A pulse over 90 bpm is a risk factor.
    """) == ["diagnosis Illness: two(urate >= 7 mg/dL; pulse > 90 bpm)", "other gout: urate >= 12 mg/dL"]


def test_a_limit_in_a_heading_or_lead_in_holds_for_those_listed(read):
    assert read("""
        A urate over 7 mg/dL indicates illness in:

        - Smokers
        - People with the following conditions: gout, stones, and psoriasis

        ### Urate over 9 mg/dL

        - Athletes
        - Vegans

        ### Urate over 12 mg/dL

        This is rare.
    """) == [
        "diagnosis illness: all(urate > 7 mg/dL; any('Smokers'; any('gout'; 'stones'; 'psoriasis')))",
        "other stated limit: all(Urate > 9 mg/dL; any('Athletes'; 'Vegans'))",
        "? This is rare.",
    ]


def test_an_item_with_no_limit_is_listed_if_another_has_one(read):
    assert read("- Urate over 9 mg/dL\n- Tophi\n- Stones")[1:] == ["? Tophi", "? Stones"]


def test_other_symptoms_join_the_list_before_them(read):
    assert read(
        "Illness is defined as a urate over 9 mg/dL and symptoms of illness. "
        "Symptoms of illness include pain, heat, and swelling. Other symptoms include rash, and thirst."
    )[0] == ("diagnosis Illness: all(urate > 9 mg/dL; any('pain'; 'heat'; 'swelling'; 'rash'; 'thirst'))")


def test_procedure_and_back_matter_give_no_rules(read):
    assert read("""
        When using a meter to confirm a diagnosis of illness, ensure that:

        - the meter is warm and
        - the strip is dry.

        ## Rationale and impact

        ### Diagnosing illness

        A urate over 5 mg/dL was once said to mean illness.
    """) == ["? When using a meter to confirm a diagnosis of illness, ensure that:"]


def test_a_category_with_a_range_of_percentages(read):
    found = read("## Outlines\n\nMiddle risk: you are in this category if your risk score is 5 percent to 9 percent.")
    assert found == ["other Middle risk: risk score between 5..9 percent"]
