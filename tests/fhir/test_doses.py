"""Doses in the shapes that EHRs send. Each expected figure is the arithmetic of the order."""

from datetime import UTC, datetime

import pytest

from cds_service.fhir.chart import Chart, ChartView
from cds_service.fhir.drugs.dosage import Dose, daily_doses, single_dose
from cds_service.fhir.drugs.frequencies import doses_a_day
from cds_service.fhir.drugs.products import product
from cds_service.fhir.drugs.schedule import peak
from cds_service.fhir.drugs.strengths import Content
from tests.support.damage import paths, spoiled
from tests.support.doses import DAILY, PRODUCTS, UNREADABLE, amount, every, line, mg
from tests.support.fhir import RXNORM, coded

VIEW = ChartView(Chart("Patient/p", {}, {}, {}, ()), datetime(2026, 3, 16, tzinfo=UTC))


def read(lines, drug=None, asked="gabapentin"):
    drug = drug or {"code": coded(RXNORM, "310431", "gabapentin 300 MG Oral Capsule")}
    order = {"medicationReference": {"reference": "#m"}, "contained": [drug | {"id": "m"}], "dosageInstruction": lines}
    return order, Content(product(VIEW, order), lambda concept: asked in " ".join(concept.words).lower())


def daily_dose(lines):
    schedule = daily_doses(*read(lines), UTC)
    return Dose(peak([schedule]), schedule.is_whole)


@pytest.mark.parametrize("case", DAILY)
def test_the_most_in_a_day(case):
    lines, expected = DAILY[case]
    assert daily_dose(lines) == (pytest.approx(expected), True)


@pytest.mark.parametrize("case", UNREADABLE)
def test_what_cannot_be_read_leaves_only_a_lower_bound(case):
    lines, at_least = UNREADABLE[case]
    assert daily_dose(lines) == (at_least, False)


@pytest.mark.parametrize("case", PRODUCTS)
def test_only_the_drug_that_is_asked_for_counts(case):
    drug, dose, expected = PRODUCTS[case]
    assert single_dose(*read([line(dose)], drug, "metformin")) == (pytest.approx(expected or 0), expected is not None)


def test_the_single_dose_is_the_largest_line():
    assert single_dose(*read([line(mg(300), every(1)), line(amount(3, "capsule"))])) == (900, True)


@pytest.mark.parametrize(
    ("times", "texts"),
    [
        (1, ["QD", "Daily", "once daily", "Once a day", "every morning", "At bedtime", "QHS", "qAM", "Nightly"]),
        (1, ["QOD", "every other day", "Q48H", "3X/WEEK", "weekly", "ONCE", "DAILY:PRN", "Daily with breakfast"]),
        (2, ["b.i.d.", "twice a day", "2 times daily", "Q 12H", "every twelve hours", "BID with meals", "229799001"]),
        (3, ["TID", "tds", "3 times daily", "3 (three) times a day", "Three times daily (qualifier value)", "q8hr"]),
        (3, ["Every 8 hours scheduled", "2-3 times per day", "TID W/MEALS", "8-hourly", "3x/day", "307469008"]),
        (6, ["Q4H:PRN", "q4-6h", "every 4 to 6 hours as needed", "up to 6 times a day"]),
        (None, ["PRN", "ASDIR", "3", "7001", "TID and at bedtime", "AC HS", "ONCE MR1", "Daily (0800, 2000)", "q0h"]),
    ],
)
def test_frequencies_in_words(times, texts):
    assert {text: doses_a_day(text) for text in texts} == dict.fromkeys(texts, times)


@pytest.mark.parametrize("junk", ["??", -1, [["x"]], {"x": 1}, True, float("nan")], ids=str)
def test_no_damaged_field_makes_a_dose_smaller(junk):
    smaller = []
    for case, (lines, expected) in DAILY.items():
        for path in paths(lines):
            dose = daily_dose(spoiled(lines, path, junk))
            if dose.is_whole and dose.milligrams < expected - 1e-6 and not case.startswith("at odds"):
                smaller.append((case, path))
    assert smaller == []
