"""Every row of MedCalc-Bench for the calculators that we have, run as a chart."""

import ast
import csv

import pytest

from tests.plan.sites import check, probe, values
from tests.support.fhir import observation, patient
from tests.support.shared import DATA, needs_shared

PLAN = """
nodes:
  creatinine: {observations: serum-creatinine, pick: latest}
  weight: {observations: body-weight, pick: latest}
  height: {observations: body-height, pick: latest}
  egfr: {compute: ckd_epi(creatinine)}
  bmi: {compute: "bmi(weight, height)"}
  ideal: {compute: ideal_weight(height)}
  adjusted: {compute: "adjusted_weight(weight, height)"}
  by_actual: {compute: "cockcroft_gault(creatinine, weight)"}
  by_ideal: {compute: "cockcroft_gault(creatinine, ideal)"}
  by_adjusted: {compute: "cockcroft_gault(creatinine, adjusted)"}
outcome: egfr < 60 mL/min/1.73m2
"""
LOINCS = {"creatinine": "2160-0", "weight": "29463-7", "height": "8302-2"}
NODES = {
    "CKD-EPI Equations for Glomerular Filtration Rate": "egfr",
    "Body Mass Index (BMI)": "bmi",
    "Ideal Body Weight": "ideal",
    "Adjusted Body Weight": "adjusted",
    "Creatinine Clearance (Cockcroft-Gault Equation)": "clearance",
}


def clearance(found):
    """MedCalc's weight: actual if underweight, adjusted if overweight, else the lesser of actual and ideal."""
    if found["bmi"] < 18.5:
        return found["by_actual"]
    if found["bmi"] >= 25:
        return found["by_adjusted"]
    return min(found["by_actual"], found["by_ideal"])


def answer(given, node):
    born = f"{2026 - int(given.get('age', [50])[0])}-01-01"
    results = [observation(code, "2026-03-01", *given[name]) for name, code in LOINCS.items() if name in given]
    found = values(check(probe(PLAN), *results, who=patient(gender=given.get("sex", "").lower(), birthDate=born)))
    return clearance(found) if node == "clearance" else found[node]


def as_medcalc_works_it(given, node):
    """MedCalc rounds a creatinine in umol/L to one decimal of mg/dL, and gives a man up to 0.9 the woman's kappa."""
    value, unit = given["creatinine"]
    scr = value if unit == "mg/dL" else round(value / 88.4, 1)
    if node == "egfr" and given["sex"] == "Male" and scr <= 0.9:
        return 142 * (scr / 0.7) ** -0.302 * 0.9938 ** given["age"][0]
    return answer(given | {"creatinine": [scr, "mg/dL"]}, node)


@needs_shared
@pytest.mark.parametrize("calculator", NODES, ids=NODES.values())
def test_every_row_agrees_or_its_difference_is_explained(calculator):
    with (DATA / "medcalc" / "calculators.csv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["Calculator Name"] == calculator]
    assert rows
    for row in rows:
        given, node = ast.literal_eval(row["Relevant Entities"]), NODES[calculator]
        theirs = pytest.approx(float(row["Ground Truth Answer"]), rel=0.0005)
        if (ours := answer(given, node)) != theirs:
            assert "creatinine" in given and as_medcalc_works_it(given, node) == theirs, (row["Row Number"], ours)
