"""Junk in any field of any resource never crashes, and never sinks the rest of the chart."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cds_service import InputError
from tests.support.charts import CKD, kidney_charts
from tests.support.damage import paths, spoiled
from tests.support.fhir import AS_OF, KIDNEY_PLANS, SNOMED, coded, outcomes, resource
from tests.support.hooks import declining

OPTIONAL = """meta identifier link extension deceasedDateTime component valueRange valueString valueInteger
    valueCodeableConcept note referenceRange hasMember basedOn encounter effectivePeriod issued category clinicalStatus
    verificationStatus onsetDateTime abatementDateTime reasonCode context relatesTo docStatus doNotPerform"""
AWKWARD = [None, True, 0, -1, 1e308, 5e-324, "", " ", "\x00", "nan", "0001-01-01", "9999-12-31", [], [[]], [None], {}]
KEYS = ["value", "unit", "code", "coding", "text", "reference", "start", "end", "low", "other", "type", "versionId"]
junk = st.recursive(
    st.sampled_from(AWKWARD) | st.text(max_size=8) | st.floats(allow_nan=False, allow_infinity=False),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=2),
    max_leaves=4,
)


@pytest.mark.parametrize("as_of", [AS_OF, "latest"])
@settings(max_examples=300)
@given(chart=kidney_charts(), value=junk, data=st.data())
def test_junk_in_any_field_never_crashes(check, as_of, chart, value, data):
    index = data.draw(st.integers(0, len(chart) - 1))
    path = data.draw(st.sampled_from(paths(chart[index])) | st.tuples(st.sampled_from(OPTIONAL.split())))
    try:
        report = check([*chart[:index], spoiled(chart[index], path, value), *chart[index + 1 :]], as_of)
    except InputError:
        assert (index, path) == (0, ("resourceType",)), "only the lack of a Patient may stop a check"
    else:
        assert sorted(outcomes(report)) == KIDNEY_PLANS
        json.dumps(report, allow_nan=False)


@pytest.mark.parametrize("as_of", [AS_OF, "latest"])
@pytest.mark.parametrize("when", ["0001-01-01", "0001-01-01T00:00:00+14:00", "9999-12-31", "9999-12-31T23:59:59-12:00"])
def test_placeholder_dates_never_crash(check, as_of, when):
    """Databases write these for "not known" and "no end"."""
    person, *results = declining()
    stay = resource("Encounter", status="finished", **{"class": {"code": "IMP"}})
    charts = [
        [person | {"birthDate": when}, *results],
        [person, *results, results[0] | {"id": "x", "effectiveDateTime": when}],
        [person, *results, stay | {"period": {"start": when, "end": when}}],
        [person, *results, stay | {"period": {"start": "2020-01-01", "end": when}}],
        [person, *results, resource("Procedure", code=coded(SNOMED, "302497006"), performedDateTime=when)],
        [person, *results, resource("Condition", code=coded(SNOMED, CKD), onsetDateTime=when)],
    ]
    for chart in charts:
        assert sorted(outcomes(check(chart, as_of))) == KIDNEY_PLANS


@pytest.mark.parametrize("field", ["code", "subject", "component"])
def test_a_latest_result_that_is_malformed_does_not_silently_promote_an_older_one(check, field):
    person, *_, latest, _, _ = declining()
    older = latest | {"id": "older", "effectiveDateTime": "2025-09-01", "valueQuantity": {**latest["valueQuantity"]}}
    older["valueQuantity"]["value"] = 95
    broken = {"code": {"coding": latest["code"]["coding"][0]}, "subject": "Patient/p", "component": [{}]}[field]
    report = check([person, older, latest | {field: broken}])
    assert outcomes(report)["ckd-rapid-decline"] == outcomes(check([person, older, latest]))["ckd-rapid-decline"]
    assert outcomes(report)["ckd-at-risk"] in ("met", "unknown")
