"""The five CMS measures, against the populations that their authors expect of their test patients."""

import csv
import json
from collections import Counter

import pytest

from benchmarks.measures import COUNTS, cases
from cds_service import Checker
from cds_service.app.site import Site
from tests.support.plans import MEASURES, SERVED, patients_of, refiled
from tests.support.shared import DATA, ROOT

PERIOD = "2026-01-01..2026-12-31"
MISFILED = ["3e09af44", "4120512a", "50c7b2fc", "52b48d35", "93aea3e2"]
DISPUTED = {"cms22": ["86618b52"], "cms69": ["c1df0273"], "cms347": MISFILED}  # docs/validation.md says why


def expected_rows(measure):
    with (DATA / "measures" / measure / "expected.csv").open(encoding="utf-8") as file:
        return [{"patient": row["patient"]} | {name: int(row[name]) for name in COUNTS} for row in csv.DictReader(file)]


def expected_of(measure, patient):
    return [{name: row[name] for name in COUNTS} for row in expected_rows(measure) if row["patient"][:8] == patient]


def populations(site, measure, chart):
    [report] = Checker(site=site, plans=[measure]).check(chart, period=PERIOD)
    return report["results"][0]["populations"]


def records(chart, kind=None):
    return [each["resource"] for each in chart["entry"] if kind in (None, each["resource"]["resourceType"])]


@pytest.mark.parametrize(("measure", "patients"), list(zip(MEASURES, [27, 30, 119, 24, 40], strict=True)))
def test_every_patient_falls_where_the_authors_expect(measure_site, measure, patients):
    found = list(cases(DATA / "measures" / measure, measure_site))
    assert len(found) == patients
    assert sorted(each.patient[:8] for each in found if each.found != each.expected) == DISPUTED.get(measure, [])


@pytest.mark.parametrize("name", MISFILED)
def test_a_misfiled_record_counts_once_it_names_the_patient(measure_site, name):
    chart = refiled(patients_of("cms347")[name])
    assert populations(measure_site, "cms347", chart) == expected_of("cms347", name)


def test_a_follow_up_counts_once_it_is_not_marked_do_not_perform(measure_site):
    chart = patients_of("cms22")["86618b52"]
    first_visit = [each for each in records(chart, "ServiceRequest") if each["authoredOn"] < "2026-02"]
    assert first_visit and all(each.pop("doNotPerform") for each in first_visit)
    assert populations(measure_site, "cms22", chart) == expected_of("cms22", "86618b52")


def test_a_normal_bmi_is_in_the_numerator(measure_site):
    chart = patients_of("cms69")["c1df0273"]
    [bmi] = [each["valueQuantity"] for each in records(chart, "Observation")]
    assert bmi["value"] == 24.9
    bmi["value"] = 18  # as the case's title says
    assert populations(measure_site, "cms69", chart) == expected_of("cms69", "c1df0273")


@pytest.mark.parametrize("measure", MEASURES)
def test_a_measure_is_under_150_lines_without_its_examples(measure):
    text = (ROOT / "guideline_plans" / f"{measure}.yaml").read_text(encoding="utf-8")
    assert text.partition("\nexamples:")[0].count("\n") < 150


def test_a_measure_is_served_only_once_its_value_sets_are_imported(cds, measure_site):
    assert sorted(each.plan.id for each in Site().graphs()) == SERVED
    assert set(MEASURES) <= {each.plan.id for each in Site(measure_site).graphs()}
    ran = cds("check", ROOT / "fhir_fixtures", "--plan", "cms349")
    assert ran.code == 2
    assert "2.16.840.1.113762.1.4.1056.50" in ran.err and "cds valuesets import" in ran.err


@pytest.mark.parametrize(
    ("period", "named"), [("2026-12-31..2026-01-01", "ends before"), ("last year", "not a period")]
)
def test_a_wrong_period_is_refused(cds, period, named):
    ran = cds("check", ROOT / "fhir_fixtures", "--plan", "ckd-by-labs", "--period", period)
    assert (ran.code, named in ran.err) == (2, True)


def test_a_population_run_gives_the_authors_rate(cds, measure_site, tmp_path):
    options = ["--plan", "cms2", "--site", measure_site, "--period", PERIOD, "--out", tmp_path, "--workers", 1]
    [summary] = cds("population", DATA / "measures/cms2/patients", *options, "--json").lines
    total = Counter()
    for row in expected_rows("cms2"):
        total.update({name: row[name] for name in COUNTS[1:]})
    counted = total["denominator"] - total["denominator_exclusion"] - total["denominator_exception"]
    rate = pytest.approx(total["numerator"] / counted, abs=1e-6)
    assert summary["plans"]["cms2"]["populations"][0]["rate"] == rate

    _, report = records(json.loads((tmp_path / "measure-report.json").read_text()))
    [group] = report["group"]
    assert report["period"] == {"start": "2026-01-01", "end": "2026-12-31"}
    assert {e["code"]["coding"][0]["code"].replace("-", "_"): e["count"] for e in group["population"]} == total
    assert group["measureScore"]["value"] == rate
    with (tmp_path / "populations.csv").open(encoding="utf-8") as file:
        written = {row["patient"]: [int(row[name]) for name in COUNTS] for row in csv.DictReader(file)}
    assert written == {f"Patient/{row['patient']}": [row[name] for name in COUNTS] for row in expected_rows("cms2")}
