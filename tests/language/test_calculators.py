"""Each calculator against its published formula, worked apart from the code."""

import math
from datetime import date

import numpy as np
import pytest

from tests.plan.sites import causes, check, nodes, probe, values
from tests.support.fhir import acr, creatinine, egfr, observation, patient

PLAN = """
parameters: {america: north-america, elsewhere: other}
nodes:
  creatinines: {observations: serum-creatinine}
  cystatin: {observations: cystatin-c, pick: latest}
  egfrs: {observations: egfr}
  acr: {observations: urine-acr, pick: latest}
  weight: {observations: body-weight, pick: latest}
  height: {observations: body-height, pick: latest}
  by_creatinine: {compute: latest(ckd_epi(creatinines))}
  by_both: {compute: "ckd_epi_cystatin(latest(creatinines), cystatin)"}
  clearance: {compute: "cockcroft_gault(latest(creatinines), weight)"}
  bmi: {compute: "bmi(weight, height)"}
  ideal: {compute: ideal_weight(height)}
  adjusted: {compute: "adjusted_weight(weight, height)"}
  slope: {compute: "annual_slope(egfrs, 2 years, 90 days)"}
  g: {compute: g_category(latest(egfrs))}
  a: {compute: a_category(acr)}
  aki: {compute: aki(creatinines)}
  north-america-2: {compute: "kidney_failure_risk(latest(egfrs), acr, 2, america)"}
  north-america-5: {compute: "kidney_failure_risk(latest(egfrs), acr, 5, america)"}
  other-2: {compute: "kidney_failure_risk(latest(egfrs), acr, 2, elsewhere)"}
  other-5: {compute: "kidney_failure_risk(latest(egfrs), acr, 5, elsewhere)"}
  low: {aggregate: by_creatinine < 60 mL/min/1.73m2}
outcome: low
"""
DAY = "2026-03-01"
SEXES = ["female", "male"]


def computed(*resources, sex="female", age=60):
    return values(check(probe(PLAN), *resources, who=patient(gender=sex, birthDate=f"{2026 - age}-01-01")))


def ckd_epi(scr, age, sex):
    k, a, factor = (0.7, -0.241, 1.012) if sex == "female" else (0.9, -0.302, 1)
    return 142 * min(scr / k, 1) ** a * max(scr / k, 1) ** -1.2 * 0.9938**age * factor


@pytest.mark.parametrize("sex", SEXES)
@pytest.mark.parametrize(("scr", "age"), [(0.4, 18), (0.7, 35), (0.8, 50), (0.9, 60), (2.4, 77), (11, 95)])
def test_ckd_epi(scr, age, sex):
    assert computed(creatinine(DAY, scr), sex=sex, age=age)["by_creatinine"] == pytest.approx(ckd_epi(scr, age, sex))


@pytest.mark.parametrize("sex", SEXES)
@pytest.mark.parametrize(("scr", "scys"), [(0.5, 0.6), (0.5, 1.4), (1.8, 0.7), (3.1, 2.9)])
def test_ckd_epi_with_cystatin(scr, scys, sex):
    k, a, factor = (0.7, -0.219, 0.963) if sex == "female" else (0.9, -0.144, 1)
    expected = 135 * min(scr / k, 1) ** a * max(scr / k, 1) ** -0.544 * 0.9961**60 * factor
    expected *= min(scys / 0.8, 1) ** -0.323 * max(scys / 0.8, 1) ** -0.778
    found = computed(creatinine(DAY, scr), observation("33863-2", DAY, scys, "mg/L"), sex=sex)
    assert found["by_both"] == pytest.approx(expected)


@pytest.mark.parametrize(("day", "age"), [("2025-06-30", 59), ("2025-07-01", 60), ("2005-07-01", 40)])
def test_age_is_age_at_the_measurement(day, age):
    found = values(check(probe(PLAN), creatinine(day, 1.3), who=patient(birthDate="1965-07-01")))
    assert found["by_creatinine"] == pytest.approx(ckd_epi(1.3, age, "female"))


def test_a_childs_creatinine_gives_no_egfr_even_once_they_are_adult():
    assert computed(creatinine("2024-01-01", 1.0), age=19)["by_creatinine"] is None


@pytest.mark.parametrize("sex", ["unknown", "other", None])
@pytest.mark.parametrize(("scr", "low"), [(0.8, "not-met"), (1.2, "unknown"), (2.0, "met")])
def test_without_a_sex_both_are_computed_and_must_agree(sex, scr, low):
    found = computed(creatinine(DAY, scr), sex=sex)
    both = {"low": ckd_epi(scr, 60, "female"), "high": ckd_epi(scr, 60, "male")}
    assert (found["by_creatinine"], found["low"]) == (pytest.approx(both), low)


def test_a_year_of_birth_gives_both_ages():
    found = values(check(probe(PLAN), creatinine(DAY, 2), who=patient(birthDate="1966")))
    assert found["by_creatinine"] == pytest.approx({"low": ckd_epi(2, 60, "female"), "high": ckd_epi(2, 59, "female")})


@pytest.mark.parametrize("born", [None, "last century"])
def test_no_birth_date_gives_no_egfr(born):
    node = nodes(check(probe(PLAN), creatinine(DAY, 2), who=patient(birthDate=born)))["by_creatinine"]
    assert (node["value"], causes(node)) == (None, {"unusable"})


@pytest.mark.parametrize(("sex", "clearance", "ideal"), [("male", 80, 73), ("female", 68, 68.5)])
def test_body_size_and_clearance(sex, clearance, ideal):
    size = [observation("29463-7", DAY, 90, "kg"), observation("8302-2", DAY, 70, "in")]
    found = computed(creatinine(DAY, 1.25), *size, sex=sex)
    expected = [clearance, 90 / 1.778**2, ideal, ideal + 0.4 * (90 - ideal)]
    assert [found[name] for name in ("clearance", "bmi", "ideal", "adjusted")] == pytest.approx(expected)


@pytest.mark.parametrize(
    "series",
    [
        {"2025-03-01": 40, "2026-03-01": 33},
        {"2024-04-02": 51, "2024-05-30": 44, "2025-01-17": 47, "2025-11-03": 31, "2026-03-10": 35},
        {"2025-06-01": 20, "2025-09-01": 28, "2026-01-01": 41},
        {"2025-06-01": 33, "2025-09-01": 33, "2026-01-01": 33},
    ],
)
def test_slope_is_least_squares_over_the_window(series):
    years = [date.fromisoformat(day).toordinal() / 365.25 for day in series]
    found = computed(egfr("2023-01-01", 110), *(egfr(day, value) for day, value in series.items()))
    assert found["slope"] == pytest.approx(np.polyfit(years, list(series.values()), 1)[0], abs=1e-5)


@pytest.mark.parametrize(("first", "known"), [("2025-12-01", True), ("2025-12-02", False), ("2023-01-01", False)])
def test_slope_needs_two_results_in_the_window_90_days_apart(first, known):
    assert (computed(egfr(first, 40), egfr(DAY, 30))["slope"] is not None) is known


@pytest.mark.parametrize(
    ("floor", "at", "under"),
    [(90, "G1", "G2"), (60, "G2", "G3a"), (45, "G3a", "G3b"), (30, "G3b", "G4"), (15, "G4", "G5")],
)
def test_g_bands_are_half_open(floor, at, under):
    assert [computed(egfr(DAY, value))["g"] for value in (floor, floor - 0.01)] == [at, under]


@pytest.mark.parametrize(("unit", "scale"), [("mg/g", 1), ("mg/mmol", 0.1)])
@pytest.mark.parametrize(("value", "band"), [(0, "A1"), (29.9, "A1"), (30, "A2"), (300, "A2"), (300.1, "A3")])
def test_a_bands_in_the_unit_that_was_recorded(value, band, unit, scale):
    assert computed(acr(DAY, round(value * scale, 3), unit))["a"] == band


@pytest.mark.parametrize(
    ("before", "after", "unit", "later", "expected"),
    [
        (0.9, 1.2, "mg/dL", "03T08:00", "met"),  # 1.2 - 0.9 is under 0.3 in binary
        (0.9, 1.19, "mg/dL", "03T08:00", "not-met"),
        (0.9, 1.2, "mg/dL", "03T08:01", "not-met"),
        (80, 106.5, "umol/L", "02T08:00", "met"),
        (80, 106.4, "umol/L", "02T08:00", "not-met"),
        (0.8, 1.2, "mg/dL", "08T08:00", "met"),
        (0.8, 1.19, "mg/dL", "08T08:00", "not-met"),
        (0.8, 3.0, "mg/dL", "08T08:01", "unknown"),
        (3.0, 0.8, "mg/dL", "02T08:00", "not-met"),
    ],
)
def test_aki(before, after, unit, later, expected):
    results = creatinine("2026-03-01T08:00:00Z", before, unit), creatinine(f"2026-03-{later}:00Z", after, unit)
    assert computed(*results)["aki"] == expected


@pytest.mark.parametrize(
    ("sex", "age", "gfr", "ratio"), [("male", 70, 25, 300), ("female", 45, 12, 1800), ("male", 85, 59, 4)]
)
def test_kidney_failure_risk(sex, age, gfr, ratio):
    score = -0.2201 * (age / 10 - 7.036) + 0.2467 * ((sex == "male") - 0.5642)
    score += -0.5567 * (gfr / 5 - 7.222) + 0.4510 * (math.log(ratio) - 5.137)
    survival = {"north-america-2": 0.9750, "north-america-5": 0.9240, "other-2": 0.9832, "other-5": 0.9365}
    found = computed(egfr(DAY, gfr), acr(DAY, ratio), sex=sex, age=age)
    expected = {name: 100 * (1 - base ** math.exp(score)) for name, base in survival.items()}
    assert {name: found[name] for name in survival} == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(("gfr", "ratio"), [(60, 300), (25, 0)])
def test_kidney_failure_risk_is_unknown_outside_its_scope(gfr, ratio):
    assert computed(egfr(DAY, gfr), acr(DAY, ratio))["other-2"] is None
