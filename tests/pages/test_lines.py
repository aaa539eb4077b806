import pytest

from cds_service.cards.evidence_text import describe
from cds_service.core.evidence import Evidence


@pytest.mark.parametrize(
    ("reference", "label", "value", "expected"),
    [
        ("MedicationRequest/1", "Metformin", "Metformin hydrochloride 500 MG", "Metformin hydrochloride 500 MG"),
        ("MedicationRequest/1", "Metformin", "24 HR metformin 500 MG", "24 HR metformin 500 MG"),
        ("MedicationRequest/1", "Metformin", "Janumet 50/1000", "Metformin: Janumet 50/1000"),
        ("Condition/1", "Cancer", "Cancer, code 363358000", "Cancer, code 363358000"),
        ("Condition/1", "Cancer", "Precancerous polyp", "Cancer: Precancerous polyp"),
        ("Condition/1", "Cancer", None, "Cancer"),
        ("Observation/1", "TSH", "9 mIU/L", "TSH 9 mIU/L"),
        ("Patient/1", "Sex", "female", "Sex female"),
    ],
)
def test_an_undated_record_says_its_kind_once(reference, label, value, expected):
    assert describe(Evidence(reference, label, value=value)) == f"{expected} ({reference})"
