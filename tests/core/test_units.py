"""Units as laboratories spell them, and results that are intervals."""

import pytest

from tests.plan.sites import causes, check, listed, nodes, outcome, probe, reference, values
from tests.support.fhir import observation

PLAN = """
nodes:
  creatinine: {observations: serum-creatinine, pick: latest}
  egfr: {observations: egfr, pick: latest}
  acr: {observations: urine-acr, pick: latest}
  weight: {observations: body-weight, pick: latest}
  height: {observations: body-height, pick: latest}
  g: {compute: g_category(egfr)}
outcome: egfr < 60 mL/min/1.73m2
"""
LOINCS = {"creatinine": "2160-0", "egfr": "98979-8", "acr": "9318-7", "weight": "29463-7", "height": "8302-2"}
SPELLINGS = [  # what is measured, the value as written, the same in the working unit, and spellings of the unit
    (
        "creatinine",
        2,
        2,
        ["mg/dL", "mg/dl", "MG/DL", " mg / dL ", "mg%", "mg/100mL", "mg per dL", "milligram/deciliter"],
    ),
    ("creatinine", 176.8, 2, ["umol/L", "\u00b5mol/L", "\u03bcmol/l", "UMOL/L", "mcmol/L", "micromol/L", "\u00b5M"]),
    ("creatinine", 0.1768, 2, ["mmol/L"]),
    ("creatinine", 20, 2, ["mg/L"]),
    ("egfr", 45, 45, ["mL/min/{1.73_m2}", "mL/min/1.73 m\u00b2", "ML/MIN/1.73M2", "ml/min/1.73", "mL/min/1.73m^2"]),
    ("egfr", 45, 45, ["mL/min per 1.73 m2", "ml/min/1,73m2", "mL/min/1.73 sq m", "mL/min/1.73m*2", "mL/min/BSA"]),
    ("egfr", 0.75, 45, ["mL/s/1.73m2"]),
    ("acr", 88, 88, ["mg/g", "mg/g{creat}", "mg/g Creat", "mg/gCr", "ug/mg", "mcg/mg creat", "mg/g creatinine"]),
    ("acr", 10, 88.4, ["mg/mmol", "mg/mmol{creat}", "g/mol", "mg/mmol creat"]),
    ("weight", 100, 45.359237, ["[lb_av]", "lb", "Lbs", "pounds"]),
    ("weight", 70_000, 70, ["g"]),
    ("height", 70, 177.8, ["[in_i]", "in", "Inches"]),
    ("height", 1.7, 170, ["m"]),
]


def measured(name, value, unit, **quantity):
    made = observation(LOINCS[name], "2026-03-01", value, unit)
    return made | {"valueQuantity": made["valueQuantity"] | quantity}


@pytest.mark.parametrize(
    ("name", "value", "expected", "unit"), [(*row, unit) for *row, units in SPELLINGS for unit in units]
)
def test_a_spelling_gives_the_same_as_clean_ucum(name, value, expected, unit):
    assert values(check(probe(PLAN), measured(name, value, unit)))[name] == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize(
    ("name", "value", "unit"),
    [
        *[("creatinine", 1.4, unit) for unit in (None, "", "mg", "mg/24h", "furlongs", "%", "mEq/L", "U/L", "K/uL")],
        *[("egfr", 45, unit) for unit in ("mL/min", "mL/min/m2", "%", None)],
        *[("acr", 45, unit) for unit in ("mg/L", "mg/dL", "mg/24h", "%", "ratio", None)],
        ("weight", 11, "st"),
        *[("creatinine", value, "mg/dL") for value in (0, -1, 124, True, "high", [1.4])],
        ("creatinine", 1.4, "mmol/dL"),
    ],
)
def test_an_unknown_unit_or_impossible_value_is_listed_and_never_guessed(name, value, unit):
    result = measured(name, value, unit)
    report = check(probe(PLAN), result)
    assert (values(report)[name], causes(nodes(report)[name])) == (None, {"unusable"})
    assert list(listed(report)) == [reference(result)]


@pytest.mark.parametrize(
    ("text", "code", "expected"),
    [(None, "mg/dL", 2), ("local", "mg/dL", 2), ("mg/dl", "mg/dL", 2), ("mg/L", "mg/dL", None)],
)
def test_a_units_text_and_code_must_not_disagree(text, code, expected):
    assert values(check(probe(PLAN), measured("creatinine", 2, text, code=code)))["creatinine"] == expected


def test_a_site_can_say_what_its_own_spelling_means():
    report = check(probe(PLAN, "units: {MGDL: mg/dL}"), measured("creatinine", 2, "MGDL"))
    assert values(report)["creatinine"] == 2


def test_evidence_has_the_value_as_recorded_and_as_converted():
    result = measured("creatinine", 176.8, "umol/L")
    [evidence] = nodes(check(probe(PLAN), result))["creatinine"]["evidence"]
    expected = {"reference": reference(result), "date": "2026-03-01", "value": "176.8 umol/L", "converted": "2 mg/dL"}
    assert expected.items() <= evidence.items()


@pytest.mark.parametrize("as_text", [False, True])
@pytest.mark.parametrize(
    ("comparator", "value", "low", "band"),
    [
        (">", 60, "not-met", None),
        (">=", 60, "not-met", None),
        (">", 59, "unknown", None),
        (">", 90, "not-met", "G1"),
        ("<", 60, "met", None),
        ("<=", 60, "unknown", None),
        ("<", 15, "met", "G5"),
        ("<", 5, "met", "G5"),
    ],
)
def test_an_interval_decides_a_threshold_only_when_it_can(comparator, value, low, band, as_text):
    result = measured("egfr", value, "mL/min/1.73m2", comparator=comparator)
    if as_text:
        result = observation(LOINCS["egfr"], "2026-03-01", valueString=f"{comparator}{value} mL/min/1.73m2")
    report = check(probe(PLAN), result)
    assert (outcome(report), values(report)["g"]) == (low, band)


@pytest.mark.parametrize(
    ("text", "expected"),
    [("45 mg/g", 45), ("4,5 mg/g", 4.5), ("1,200 mg/g", None), ("45", None), ("30-300 mg/g", {"low": 30, "high": 300})],
)
def test_a_value_written_as_text(text, expected):
    assert values(check(probe(PLAN), observation(LOINCS["acr"], "2026-03-01", valueString=text)))["acr"] == expected
