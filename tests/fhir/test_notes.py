"""Damage to what is said about a note does not lose the note."""

from datetime import UTC, datetime

import pytest

from cds_service.errors import UnreadableError
from cds_service.fhir.chart import ChartView
from cds_service.fhir.files import read_charts
from cds_service.fhir.resources.notes import notes
from tests.support.fhir import bundle, note, patient, resource

TEXT, TIME = "Known chronic kidney disease.", "2026-03-01T09:00:00Z"
DAMAGE = [7, "?", [7], {"period": 7}, [{"code": "replaces", "target": 7}]]


def texts(record):
    [chart] = read_charts([bundle(patient(), record)])
    view = ChartView(chart, datetime(2026, 3, 16, tzinfo=UTC))
    return [each.text for each in notes(view)]


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("field", ["context", "relatesTo", "date", "meta", "docStatus", "securityLabel"])
def test_a_note_with_broken_metadata_is_read(field, damage):
    assert texts(note(TIME, TEXT, **{field: damage})) == [TEXT]


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_note_with_broken_content_is_unread_and_not_absent(damage):
    [text] = texts(note(TIME, TEXT, content=damage))
    assert isinstance(text, UnreadableError)


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_broken_form_leaves_the_conclusion(damage):
    conclusion, form = texts(resource("DiagnosticReport", status="final", conclusion=TEXT, presentedForm=damage))
    assert conclusion == TEXT
    assert isinstance(form, UnreadableError)
