"""A failed or truncated fetch leaves each outcome as it was or makes it unknown, and never loses a card in silence."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.charts import kidney_charts
from tests.support.ehr import FAILED, key_for, prefetch, searchset
from tests.support.hooks import explained, kidney_outcomes, notices, serving

TYPES = ["Patient", "Observation", "Condition", "Encounter", "Procedure", "ServiceRequest", "DocumentReference"]


@pytest.fixture(scope="module")
def hooks(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("site")) as service:
        yield service


@pytest.mark.parametrize("kind", TYPES)
@settings(max_examples=30)
@given(chart=kidney_charts(), data=st.data())
def test_a_failed_or_truncated_fetch(hooks, kind, chart, data):
    filled, part = prefetch(hooks.templates(), chart), FAILED
    if kind != "Patient" and data.draw(st.booleans(), "truncated"):
        arrived = [each for each in chart if each["resourceType"] == kind and data.draw(st.booleans(), each["id"])]
        part = searchset(arrived, "https://ehr.example/fhir/page2")
    whole = explained(hooks.post(filled))
    partial = explained(hooks.post(filled | {key_for(hooks.templates(), kind): part}))
    for plan, outcome in kidney_outcomes(partial).items():
        assert outcome in (kidney_outcomes(whole)[plan], "unknown"), plan
    assert partial["cards"] or not whole["cards"]
    assert len(notices(partial["cards"])) <= 1
