import pytest

from cds_service.fhir.payload import Payload


@pytest.mark.parametrize("kind", ["OBSERVATION", "Obsevation", "observation", "Medicationrequest", "BUNDLE"])
def test_a_misspelt_type_is_listed(kind):
    payload = Payload()
    payload.add({"resourceType": "Bundle", "entry": [{"resource": {"resourceType": kind}}]}, "chart")
    assert (payload.entries, payload.unusable) == ([], [("chart, entry 1", "its resourceType is not one of FHIR's")])


def test_the_types_of_fhir_that_look_like_ours_are_not():
    payload = Payload()
    kinds = ["DeviceRequest", "ObservationDefinition", "DocumentManifest", "MedicationKnowledge", "Observation"]
    for kind in kinds:
        payload.add({"resourceType": kind}, "chart")
    assert (len(payload.entries), payload.unusable) == (len(kinds), [])
