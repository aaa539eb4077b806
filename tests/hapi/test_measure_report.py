"""HAPI's validator finds no error in a population's MeasureReport."""

import json

from tests.support.hapi import needs_java
from tests.support.rows import OTHER_PLAN, row, rows_with, write
from tests.support.shared import DATA

pytestmark = needs_java


def test_the_measure_reports_are_valid(hapi, tmp_path):
    write(tmp_path, [*rows_with({"met": 1, "not-met": 2, "unknown": 3}), row(1, "unknown", plan=OTHER_PLAN)])
    bundle = json.loads((tmp_path / "measure-report.json").read_text())
    assert hapi.errors(bundle) == []
    del bundle["entry"][1]["resource"]["period"]
    assert "MeasureReport.period" in "\n".join(hapi.errors(bundle))


def test_a_measure_s_report_is_valid(hapi, cds, measure_site, tmp_path):
    patient = min((DATA / "measures/cms347/patients").iterdir())
    ran = cds("population", patient, "--site", measure_site, "--period", 2026, "--out", tmp_path, "--workers", 1)
    assert ran.code == 0, ran.err
    bundle = json.loads((tmp_path / "measure-report.json").read_text())
    assert sorted(len(each["resource"]["group"]) for each in bundle["entry"])[-2:] == [4, 4]
    assert hapi.errors(bundle) == []
