"""Which Observations count, and what their value is."""

import pytest

from tests.plan.sites import causes, check, cited, listed, nodes, outcome, probe, reference, values
from tests.support.fhir import LOINC, SNOMED, coded, creatinine, observation

PLAN = """
value-sets:
  smoking: {codes: {loinc: [72166-2]}}
  smoker: {codes: {snomed: [449868002]}}
nodes:
  creatinine: {observations: serum-creatinine, pick: latest}
  dipstick: {observations: urine-protein-dipstick, pick: latest}
  protein: {aggregate: dipstick >= 30 mg/dL}
  smokes: {observations: smoking, value: smoker}
outcome: creatinine > 1.5 mg/dL
"""
DAY, TIME = "2026-03-01", "2026-03-01T09:00:00Z"
OLD = creatinine("2025-01-01", 1.0)


def latest(*resources):
    return values(check(probe(PLAN), *resources))["creatinine"]


@pytest.mark.parametrize(
    ("status", "expected"),
    [("final", 2), ("amended", 2), ("corrected", 2), ("preliminary", 2), ("entered-in-error", 1), ("cancelled", 1)],
)
def test_withdrawn_results_never_count(status, expected):
    assert latest(OLD, creatinine(DAY, 2, status=status)) == expected


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("original", "correction"),
    [
        pytest.param({}, {"status": "corrected"}, id="same time"),
        pytest.param({"status": "preliminary"}, {}, id="final after preliminary"),
        pytest.param({"id": "x", "meta": {"versionId": "9"}}, {"id": "x", "meta": {"versionId": "10"}}, id="version"),
        pytest.param(
            {"identifier": [{"value": "A1"}]},
            {"identifier": [{"value": "A1"}], "status": "amended", "effectiveDateTime": "2026-02-28"},
            id="same identifier",
        ),
    ],
)
def test_a_correction_replaces_its_original(original, correction, order):
    report = check(probe(PLAN), *[creatinine(TIME, 9.1, **original), creatinine(TIME, 1.1, **correction)][::order])
    assert (values(report)["creatinine"], outcome(report)) == (1.1, "not-met")


def test_a_correction_leaves_other_days_alone():
    assert latest(creatinine("2026-01-01", 1.1, status="corrected"), creatinine(DAY, 2)) == 2


@pytest.mark.parametrize(("other", "expected"), [(1.0, "conflict"), (2.1, "met")])
def test_results_of_one_moment_conflict_only_across_the_threshold(other, expected):
    assert outcome(check(probe(PLAN), creatinine(TIME, 2), creatinine(TIME, other))) == expected


def test_a_component_is_read_and_cited_by_its_panel():
    parts = [
        {"code": coded(LOINC, c), "valueQuantity": {"value": v, "unit": "mg/dL"}}
        for c, v in [("2345-7", 9), ("2160-0", 2)]
    ]
    panel = observation("24321-2", DAY, component=parts)
    node = nodes(check(probe(PLAN), panel))["creatinine"]
    assert (node["value"], cited(node)) == (2, {reference(panel)})


@pytest.mark.parametrize("dated", [{"effectiveInstant": TIME}, {"effectivePeriod": {"start": TIME}}, {"issued": TIME}])
def test_every_way_of_dating_a_result(dated):
    assert latest(OLD, creatinine(None, 2, **dated)) == 2


@pytest.mark.parametrize("code", [coded(LOINC, "2161-8", "Creatinine"), {"text": "Creatinine, urine"}])
def test_urine_creatinine_is_not_serum_creatinine(code):
    assert latest(OLD, creatinine(DAY, 20, code=code)) == 1


@pytest.mark.parametrize(
    ("newest", "cause"),
    [
        (creatinine(DAY, 2, unit=None), "unusable"),
        (creatinine(DAY, 200), "unusable"),
        (creatinine(DAY, None, dataAbsentReason={"text": "haemolysed"}), "unusable"),
        (creatinine(DAY, 2, code=coded("urn:local", "CR", "Creatinine")), "unmapped"),
    ],
)
def test_an_unusable_latest_result_does_not_promote_an_older_one(newest, cause):
    report = check(probe(PLAN), OLD, newest)
    assert (outcome(report), causes(report["results"][0])) == ("unknown", {cause})
    assert list(listed(report)) == [reference(newest)]


@pytest.mark.parametrize("broken", [{"code": "2160-0"}, {"valueQuantity": "2"}, {"component": 3}])
def test_one_bad_older_result_is_listed_and_the_rest_is_used(broken):
    bad = creatinine("2025-01-01", 1.0, **broken)
    report = check(probe(PLAN), bad, creatinine(DAY, 2))
    assert (outcome(report), list(listed(report))) == ("met", [reference(bad)])


def test_a_result_only_in_a_comment_is_unknown_with_the_comment_shown():
    [found] = check(probe(PLAN), creatinine(DAY, None, note=[{"text": "See scanned report"}]))["results"]
    assert (found["outcome"], causes(found)) == ("unknown", {"unusable"})
    assert "See scanned report" in found["missing"][0]["what"]


def test_a_comment_can_supply_the_value():
    assert latest(creatinine(DAY, None, note=[{"text": "2.1 mg/dL. Verified by repeat."}])) == 2.1


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        *[({"valueString": text}, "met") for text in ("1+", "+", "3+", "30 mg/dL", ">300 mg/dL")],
        *[({"valueString": text}, "not-met") for text in ("NEG", "Negative", "trace", "TR", "+/-")],
        ({"valueString": "cloudy"}, "unknown"),
        ({"valueCodeableConcept": coded(SNOMED, "167275009")}, "met"),
        ({"valueCodeableConcept": coded(SNOMED, "167274008")}, "not-met"),
        ({"valueCodeableConcept": {"text": "2+"}}, "met"),
    ],
)
def test_dipstick_protein_counts_from_one_plus(value, expected):
    assert values(check(probe(PLAN), observation("20454-5", DAY, **value)))["protein"] == expected


@pytest.mark.parametrize(
    ("answer", "expected"),
    [(coded(SNOMED, "449868002"), "met"), (coded(SNOMED, "266919005"), "not-met"), ({"text": "pipe"}, "unknown")],
)
def test_the_latest_coded_status_is_matched_without_display_text(answer, expected):
    earlier = observation("72166-2", "2020-01-01", valueCodeableConcept=coded(SNOMED, "449868002"))
    assert (
        values(check(probe(PLAN), earlier, observation("72166-2", DAY, valueCodeableConcept=answer)))["smokes"]
        == expected
    )
