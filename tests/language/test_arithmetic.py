"""Arithmetic in a plan, from the record to "what would change this". The values are worked out by hand."""

import pytest

from cds_service.core.units import factor
from tests.plan.sites import causes, check, cited, outcome, probe, reference, values
from tests.support.fhir import observation

DAY = "2026-03-10T08:00:00Z"
PLAN = """
format: 2
value-sets:
  sodium: {title: Sodium, unit: mmol/L, equals: {mEq/L: 1}, possible: [90, 200], codes: {loinc: [2951-2]}}
  chloride: {title: Chloride, unit: mmol/L, possible: [50, 150], codes: {loinc: [2075-0]}}
  platelets: {title: Platelets, unit: 10*3/uL, codes: {loinc: [777-3]}}
nodes:
  sodium: {observations: sodium, pick: latest}
  chloride: {observations: chloride, pick: latest}
  platelets: {observations: platelets, pick: latest}
  difference: {compute: sodium - chloride}
outcome: %s
"""


def sodium(value=140, when=DAY, unit="mEq/L"):
    return observation("2951-2", when, value, unit)


def chloride(value=100, when=DAY):
    return observation("2075-0", when, value, "mmol/L")


def flips(report):
    return {"{node} {comparator} {value:g}".format(**each) for each in report["results"][0]["flips"]}


def test_a_difference_cites_both_results():
    results = sodium(), chloride()
    report = check(probe(PLAN % "difference > 35 mmol/L"), *results)
    assert (outcome(report), values(report)["difference"]) == ("met", 40)
    assert cited(report["results"][0]) == set(map(reference, results))


@pytest.mark.parametrize(
    ("results", "cause"),
    [
        ([sodium()], "unmeasured"),
        ([sodium(), chloride(when="2026-03-10T10:00:00Z")], "unmeasured"),
        ([sodium(unit="furlongs"), chloride()], "unusable"),
    ],
)
def test_an_unknown_input_leaves_it_unknown_with_the_cause(results, cause):
    report = check(probe(PLAN % "difference > 35 mmol/L"), *results)
    assert (outcome(report), causes(report["results"][0])) == ("unknown", {cause})


def test_each_input_of_an_expression_has_its_turning_point():
    report = check(probe(PLAN % "sodium - chloride > 35 mmol/L"), sodium(), chloride())
    assert flips(report) == {"sodium <= 135", "chloride >= 105"}


def test_nothing_is_claimed_where_the_answer_turns_more_than_once():
    product = " * ".join(f"(sodium / 1 mmol/L - {root})" for root in (140, 150, 160))
    report = check(probe(PLAN % f"{product} > 0"), sodium(130))
    assert (outcome(report), flips(report)) == ("not-met", set())


def test_a_value_is_not_rounded_onto_the_other_side_of_its_threshold():
    cards = "sodium > 140.2 mmol/L\ncards: {high: {when: sodium > 140.2 mmol/L, summary: 'Sodium {sodium}'}}"
    assert check(probe(PLAN % cards), sodium(140.4))["cards"][0]["summary"] == "Sodium 140.4"


@pytest.mark.parametrize("said", [{"valueString": "120 10*3/uL"}, {"valueQuantity": {"value": 120, "code": "10*9/L"}}])
def test_a_count_is_read_in_either_unit(said):
    report = check(probe(PLAN % "platelets < 150 10*9/L"), observation("777-3", DAY, **said))
    assert (outcome(report), values(report)["platelets"]) == ("met", 120)


@pytest.mark.parametrize(
    ("unit", "other", "size"),
    [
        ("10*3/uL", "10*9/L", 1),
        ("fL", "L", 1e-15),
        ("ms", "s", 1e-3),
        ("[lb_av]", "kg", 0.45359237),
        ("[in_i]", "cm", 2.54),
        ("kPa", "mm[Hg]", 7.50062),
        ("m[IU]/L", "u[IU]/mL", 1),
        ("{cells}/uL", "10*6/L", 1),
        ("ug/kg/min", "mg/kg/h", 0.06),
        ("mEq/L", "mmol/L", None),  # that depends on the ion's charge
        ("mg/dL", "mmol/L", None),
    ],
)
def test_ucum_s_units_convert_by_its_own_table(unit, other, size):
    assert factor(unit, other) == (size and pytest.approx(size, rel=1e-5))
