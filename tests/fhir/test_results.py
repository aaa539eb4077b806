"""Results in the shapes that laboratories and EHRs send: where they lie, when they were taken, and what they say."""

from datetime import UTC, datetime, timedelta

import pytest

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.core.analytes import CREATININE
from cds_service.fhir.chart import ChartView, RequestContext
from cds_service.fhir.files import read_charts
from cds_service.fhir.resources.observations import as_number
from cds_service.fhir.resources.results import results
from tests.plan.sites import causes, check, cited, listed, nodes, outcome, probe, reference, values
from tests.support.fhir import (
    LOINC,
    RXNORM,
    SNOMED,
    absent,
    acr,
    amount,
    bundle,
    coded,
    creatinine,
    egfr,
    observation,
    patient,
    resource,
    to,
)

PLAN = """
nodes:
  creatinine: {observations: serum-creatinine, pick: latest}
  all: {observations: serum-creatinine}
  results: {compute: count(all > 1.5 mg/dL)}
  egfr: {observations: egfr, pick: latest}
  low: {aggregate: egfr < 30 mL/min/1.73m2}
  acr: {observations: urine-acr, pick: latest}
  systolic: {observations: systolic-pressure, pick: latest}
  diastolic: {observations: diastolic-pressure, pick: latest}
outcome: creatinine > 1.5 mg/dL
"""
DAY, TIME, LONG_AGO = "2026-03-01", "2026-03-01T09:00:00Z", "2019-05-01"
NOW = datetime(2026, 3, 16, 20, tzinfo=UTC)
OLD = creatinine("2025-01-01", 1.0)
INVALIDATED = [{"url": "https://example.org/invalidated", "valueBoolean": True}]


def read(*resources):
    return values(check(probe(PLAN), *resources))


def report(**fields):
    return resource("DiagnosticReport", status="final", code=coded(LOINC, "24321-2")) | fields


def inner(when=None, value=2, **fields):
    return {key: each for key, each in creatinine(when, value, **fields).items() if each and key != "subject"}


@pytest.fixture(scope="module")
def site():
    return Site()


@pytest.fixture
def picked(site):
    def pick(*resources, live=False):
        [chart] = read_charts([bundle(patient(), *resources)])
        view = ChartView(chart, NOW, request=RequestContext(live=live))
        found = results(view, site.value_sets["serum-creatinine"])
        return [as_number(view, each, CREATININE, "Creatinine") for each in found]

    return pick


@pytest.mark.parametrize(
    "holder",
    [
        report(contained=[inner(DAY)]),
        report(effectiveDateTime=DAY, contained=[inner()]),
        report(issued=TIME, contained=inner()),
        report(effectiveDateTime=DAY, contained=["?", inner(status=None)]),
        observation("24321-2", DAY, contained=[inner(id="cr")], hasMember=[{"reference": "#cr"}]),
        report(
            effectiveDateTime=LONG_AGO,
            contained=[inner(id="cr"), observation("24321-2", DAY, hasMember=[{"reference": "#cr"}])],
        ),
    ],
)
def test_a_contained_result_is_read_and_cited_by_its_container(holder):
    node = nodes(check(probe(PLAN), OLD, holder))["creatinine"]
    assert (node["value"], cited(node)) == (2, {reference(holder)})


@pytest.mark.parametrize(
    "holder",
    [
        report(status="entered-in-error", contained=[inner(DAY)]),
        report(contained=[inner(DAY, status="entered-in-error")]),
        report(contained=[inner(DAY) | {"subject": {"reference": "Patient/other"}}]),
        report(subject={"reference": "Patient/other"}, contained=[inner(DAY)]),
    ],
)
def test_a_contained_result_that_is_void_or_anothers_does_not_count(holder):
    assert read(OLD, holder)["creatinine"] == 1


def test_a_contained_result_that_names_nobody_is_unusable():
    assert outcome(check(probe(PLAN), OLD, report(subject=None, contained=[inner(DAY)]))) == "unknown"


@pytest.mark.parametrize("copy", [inner(TIME), inner()])
def test_a_result_that_is_also_contained_counts_once(copy):
    assert read(creatinine(TIME, 2), report(effectiveDateTime=f"{DAY}T11:00:00Z", contained=[copy]))["results"] == 1


def test_a_restricted_report_is_not_quoted_through_its_results():
    held = inner(DAY, None, note=[{"text": "Seen at the clinic on Elm Street"}])
    assert "Elm" not in str(check(probe(PLAN), report(meta={"security": [{"code": "R"}]}, contained=[held])))


def datings(when):
    undated = creatinine(None, 2, issued="2026-03-12T10:00:00Z")
    tube = resource("Specimen", collection={"collectedDateTime": when})
    panel = observation("24321-2", None, hasMember=[to(undated)])
    yield [undated, report(effectiveDateTime=when, result=[to(undated)])]
    yield [undated, report(effectivePeriod={"start": when}, result=[to(undated)])]
    yield [undated, panel | {"effectiveDateTime": when}]
    yield [undated, panel, report(effectiveDateTime=when, result=[to(panel)])]
    yield [undated | {"specimen": to(tube)}, tube]
    yield [undated | {"specimen": {"reference": f"#{tube['id']}"}, "contained": [tube]}]
    yield [undated, tube, report(specimen=[to(tube)], result=[to(undated)])]
    yield [undated | {"effectiveTiming": {"event": [when]}}]
    yield [undated | {"effectiveTiming": {"repeat": {"boundsPeriod": {"start": when}}}}]


@pytest.mark.parametrize(
    ("records", "expected"), [(each, 2) for each in datings(DAY)] + [(each, 1) for each in datings(LONG_AGO)]
)
def test_the_time_of_sampling_outranks_the_time_of_issue(records, expected):
    assert read(OLD, *records)["creatinine"] == expected


def test_a_void_report_dates_nothing(picked):
    undated = creatinine(None, 2)
    [found] = picked(undated, report(status="entered-in-error", effectiveDateTime=DAY, result=[to(undated)]))
    assert found.at is None


@pytest.mark.parametrize(
    "dated",
    [
        {},
        {"effectiveDateTime": "15/03/2026"},
        {"effectiveDateTime": "15/03/2026", "issued": "2019-05-01T00:00:00Z"},
        {"effectiveDateTime": 20260315},
        {"effectivePeriod": ["?"]},
        {"effectiveTiming": {"event": [LONG_AGO, DAY]}},
    ],
)
def test_a_result_with_no_usable_date_is_kept_with_a_gap(picked, dated):
    [found] = picked(creatinine(None, 2, **dated))
    assert (found.at, found.interval) == (None, None)
    assert "no usable date" in found.missing[0].what


@pytest.mark.parametrize("when", ["2026-03-16T20:00:05Z", "2026-03-17", "2026-03-17T09:00:00+13:00"])
def test_a_live_clock_sees_what_is_stamped_just_ahead(picked, when):
    assert [each.interval.low for each in picked(creatinine(when, 2), live=True)] == [2]


def test_what_lies_far_ahead_of_a_live_clock_is_undated(picked):
    [found] = picked(creatinine("2062-03-16", 2), live=True)
    assert (found.at, found.interval, len(found.missing)) == (None, None, 1)


@pytest.mark.parametrize("when", ["2026-03-16T20:00:05Z", "2026-03-17", "2062-03-16"])
def test_a_stated_moment_hides_its_future(picked, when):
    assert picked(creatinine(when, 2)) == []


@pytest.mark.parametrize(("ahead", "form"), [(timedelta(seconds=5), "%FT%TZ"), (timedelta(days=1), "%F")])
def test_metformin_is_checked_against_a_creatinine_from_a_clock_that_is_ahead(site, ahead, form):
    service, now = DecisionService(site), datetime.now(UTC)
    graphs = [each for each in site.graphs() if each.plan.id == "kidney-dosing"]
    drug = coded(RXNORM, "6809", "metformin")
    order = resource("MedicationRequest", status="draft", intent="order", medicationCodeableConcept=drug)
    labs = [creatinine(f"{now - timedelta(days=30):%F}", 0.8), creatinine(format(now + ahead, form), 3)]
    [chart] = read_charts([bundle(patient(), order, *labs)])
    [result] = service.results(service.view(chart, "now"), graphs)
    assert "critical" in [each.indicator for each in result.fired_rules]


@pytest.mark.parametrize(
    ("focus", "expected"),
    [
        ({"reference": "Patient/fetus"}, 1),
        ({"reference": "RelatedPerson/donor"}, 1),
        ({"reference": "Device/dialyser"}, 1),
        ({"display": "Kidney donor"}, 1),
        ({"reference": "Patient/p"}, 2),
        ({"reference": "Condition/ckd"}, 2),
        ({"display": "Twin B"}, None),
        (7, None),
    ],
)
def test_a_result_about_somebody_else_is_not_the_patients(focus, expected):
    assert read(OLD, creatinine(DAY, 2, focus=[focus]))["creatinine"] == expected


@pytest.mark.parametrize(
    "newest",
    [
        creatinine(DAY, 0.9, modifierExtension=INVALIDATED),
        report(modifierExtension=INVALIDATED, contained=[inner(DAY)]),
        observation("24321-2", DAY, component=[inner(modifierExtension=INVALIDATED)]),
        observation("24321-2", DAY, component=[inner()], modifierExtension=INVALIDATED),
        creatinine(DAY, 0.9, dataAbsentReason=absent("error")),
        creatinine(DAY, 0.9, dataAbsentReason=absent("not-performed")),
        *(creatinine(DAY, None, dataAbsentReason=absent(each)) for each in ("error", "unknown", "masked")),
        creatinine(DAY, None, dataAbsentReason=absent("error"), note=[{"text": "0.9 mg/dL"}]),
        creatinine(DAY, None, dataAbsentReason=absent("error"), note=[{"text": "Cancelled"}]),
        creatinine(DAY, None, valueString="6.1, repeat not done"),
        creatinine(DAY, None, valueQuantity=[2]),
        creatinine(DAY, None, component=[{"code": {"text": "Method"}, "valueString": "Enzymatic"}]),
    ],
)
def test_a_result_that_cannot_be_taken_at_its_word_is_unusable_and_not_absent(newest):
    found = check(probe(PLAN), OLD, newest)
    assert (outcome(found), causes(found["results"][0])) == ("unknown", {"unusable"})
    assert list(listed(found)) == [reference(newest)]


@pytest.mark.parametrize(
    "said",
    [
        *({"dataAbsentReason": absent(each)} for each in ("not-performed", "not-asked", "asked-declined")),
        {"dataAbsentReason": absent("not-performed"), "valueQuantity": {"unit": "mg/dL"}},
        {"dataAbsentReason": {"text": "Test not performed"}},
        {"valueCodeableConcept": coded(SNOMED, "385660001")},
        *({"valueString": each} for each in ("TNP", "CANCELED", "Not done: duplicate order")),
        {"valueString": "See comment", "note": [{"text": "Test cancelled by the ward."}]},
    ],
)
def test_a_test_that_was_not_done_is_no_result(said):
    assert read(OLD, creatinine(DAY, None, **said))["creatinine"] == 1


@pytest.mark.parametrize(
    ("top", "bottom", "expected"),
    [
        (amount(400, "mg"), amount(1, "g"), 400),
        (amount(45, "mg"), amount(0.5, "g"), 90),
        (amount(40, "ug"), amount(1, "mg"), 40),
        (amount(30, "mg/L"), amount(100, "mg/dL"), 30),
        (amount(400, "mg/g"), amount(1), 400),
        (amount(400, "mg"), amount(0, "g"), None),
        (amount(1), amount(320), None),
        (amount(400, "mg"), amount(1, "L"), None),
        (amount(400, "mg"), amount(1, "g", comparator="<"), None),
        (amount(400, "mg"), None, None),
    ],
)
def test_a_ratio_is_one_amount_over_another(top, bottom, expected):
    assert read(acr(DAY, None, valueRatio={"numerator": top, "denominator": bottom}))["acr"] == expected


@pytest.mark.parametrize(
    ("comparator", "value", "expected"),
    [
        *((each, 30, "met") for each in ("LT", "lt", "L.T.", "less than")),
        *((each, 30, "unknown") for each in ("LE", "LTE", "=<")),
        *((each, 30, "not-met") for each in ("GT", "GE", "greater than", "=")),
        ("GT", 15, "unknown"),
        ("NE", 15, "unknown"),
    ],
)
def test_a_comparator_in_letters_means_its_sign(comparator, value, expected):
    unit = "mL/min/1.73m2"
    assert read(egfr(DAY, None, valueString=f"{comparator} {value} {unit}"))["low"] == expected
    assert read(egfr(DAY, None, valueQuantity=amount(value, unit, comparator=comparator)))["low"] == expected


def copy(value, version=None, saved=None):
    return creatinine(DAY, value, id="x", meta={"versionId": version, "lastUpdated": saved})


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "copies",
    [
        [copy(1, "9", TIME), copy(2, "3", "2026-03-02T09:00:00Z")],
        [copy(1, "3", TIME), copy(2, "9", TIME)],
        [copy(1, "3", TIME), copy(2, "9", "soon")],
        [copy(1, "3", TIME), copy(2, "1", "2026-03-02T09:00:00Z"), copy(2, "2")],
    ],
)
def test_the_copy_that_was_saved_later_stands(copies, order):
    assert read(*copies[::order])["creatinine"] == 2


@pytest.mark.parametrize("damage", [7, "?", [None], {"text": 7}, [{"low": 7, "text": []}]])
@pytest.mark.parametrize(
    "field", ["referenceRange", "interpretation", "note", "identifier", "encounter", "meta", "specimen", "component"]
)
def test_damage_to_another_field_leaves_the_value(field, damage):
    assert read(OLD, creatinine(DAY, 2, **{field: damage}))["creatinine"] == 2


@pytest.mark.parametrize(
    "code",
    [
        coded(LOINC, "2160-0") | {"text": 7},
        {"coding": [7, {"system": LOINC, "code": "2160-0", "display": ["Creatinine"]}]},
        [coded(LOINC, "2160-0")],
    ],
)
def test_a_code_is_read_as_far_as_it_can_be(code):
    assert read(OLD, creatinine(DAY, 2, code=code))["creatinine"] == 2


@pytest.mark.parametrize("systolic", [7, {"valueQuantity": amount(190, "mmHg")}, {"code": coded(LOINC, "8480-6")}])
def test_a_broken_component_is_unknown_and_leaves_the_other(systolic):
    def part(code, value):
        return {"code": coded(LOINC, code), "valueQuantity": amount(value, "mmHg")}

    earlier = observation("85354-9", "2026-01-01", component=[part("8480-6", 120), part("8462-4", 70)])
    found = read(earlier, observation("85354-9", DAY, component=[systolic, part("8462-4", 110)]))
    assert (found["systolic"], found["diastolic"]) == (None, 110)
