"""The CURB-65 rows of MedCalc-Bench, each run as an emergency visit for pneumonia."""

import ast
import csv

from cds_service import Checker
from tests.support.fhir import bundle, condition, encounter, observation, patient, result
from tests.support.shared import DATA, needs_shared

PLAN = "lower-respiratory-diagnosis"
ARRIVED, SEEN, NOW = (f"2026-03-16T{hour}:00:00Z" for hour in (10, 11, 12))
PNEUMONIA, CONFUSION = "233604007", "130987000"
LOINCS = {
    "Systolic Blood Pressure": "8480-6",
    "Diastolic Blood Pressure": "8462-4",
    "Blood Urea Nitrogen (BUN)": "3094-0",
    "respiratory rate": "9279-1",
}


def chart(given):
    resources = [patient(birthDate=f"{2026 - int(given['age'][0])}-01-01"), encounter(ARRIVED, NOW, "EMER")]
    resources += [condition(code, SEEN) for code in [PNEUMONIA] + [CONFUSION] * given.get("Confusion", False)]
    for name, loinc in LOINCS.items():
        value, unit = given[name]
        resources.append(observation(loinc, SEEN, value, unit.replace("breaths per minute", "/min")))
    return bundle(*resources)


@needs_shared
def test_every_row_agrees():
    """MedCalc takes silence on confusion for its absence. Here that point stays open, so theirs is our lower bound."""
    with (DATA / "medcalc" / "calculators.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["Calculator Name"].startswith("CURB-65")]
    assert len(rows) == 20
    checker = Checker(plans=[PLAN])
    for row in rows:
        given, answer = ast.literal_eval(row["Relevant Entities"]), int(row["Ground Truth Answer"])
        [report] = checker.check(chart(given), as_of=NOW)
        expected = answer if given.get("Confusion") else {"low": answer, "high": answer + 1}
        assert result(report, PLAN)["nodes"]["curb65"]["value"] == expected, row["Row Number"]
