"""Scanned notes, through the real Tesseract. Each scan is a PDF of ours, drawn as a picture."""

import base64
import io
import time

import pypdfium2 as pdfium
import pytest
from fpdf import FPDF
from PIL import Image, ImageFilter

from cds_service import Checker
from cds_service.errors import UnreadableError
from cds_service.reader.local import LocalReader
from cds_service.reader.summary import summarise
from cds_service.reader.types import Question, Status
from cds_service.text import ocr
from cds_service.text.notes import extract_text
from tests.support.fhir import AS_OF, bundle, note, outcomes, patient, result
from tests.support.hooks import LiteralReader, explained, notices, serving

pytestmark = pytest.mark.skipif(not ocr.is_installed(), reason="Tesseract is not installed")

LINES = ("Seen in clinic today with her daughter.", "Known chronic kidney disease.", "She denies chest pain.")


def picture(*lines, boxes=False):
    pdf = FPDF(unit="pt", format=(400, 200))
    pdf.set_font("helvetica", size=11)
    pdf.add_page()
    for number, line in enumerate(lines):
        pdf.text(40, 40 + 18 * number, line)
        if boxes and number >= len(LINES):
            pdf.rect(26, 31 + 18 * number, 9, 9)
    return pdfium.PdfDocument(bytes(pdf.output()))[0].render(scale=3, grayscale=True).to_pil()


def saved(form, *pictures):
    file = io.BytesIO()
    pictures[0].save(file, form, **({"save_all": True, "append_images": pictures[1:]} if pictures[1:] else {}))
    return file.getvalue()


def as_note(data, content_type):
    attachment = {"contentType": content_type, "data": base64.b64encode(data).decode()}
    return note("2026-03-01", "", content=[{"attachment": attachment}])


@pytest.mark.parametrize("form", ["PNG", "JPEG", "TIFF", "PDF"])
def test_a_scan_gives_its_lines(form):
    text = extract_text(saved(form, picture(*LINES)), "application/octet-stream")
    assert (text.lower(), type(text)) == ("\n".join(LINES).lower(), ocr.Scanned)


@pytest.mark.parametrize("form", ["TIFF", "PDF"])
def test_every_page_is_read(form):
    assert extract_text(saved(form, *map(picture, LINES)), "").lower() == "\n".join(LINES).lower()


@pytest.mark.parametrize(
    "spoil",
    [lambda page: page.rotate(180), lambda page: page.filter(ImageFilter.GaussianBlur(7))],
    ids=["turned", "blurred"],
)
def test_a_page_that_cannot_be_made_out_is_unread(spoil):
    with pytest.raises(UnreadableError, match="page 2 of the PDF is a scan whose words cannot be made out"):
        extract_text(saved("PDF", picture(*LINES), spoil(picture(*LINES))), "")


def test_too_many_scanned_pages_are_refused(monkeypatch):
    monkeypatch.setattr(ocr, "MAX_PAGES", 1)
    with pytest.raises(UnreadableError, match="over 1 scanned pages"):
        extract_text(saved("PDF", *[Image.new("L", (40, 40))] * 2), "")


def test_without_tesseract_a_scan_is_unread(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UnreadableError, match="only where Tesseract is installed"):
        extract_text(saved("PNG", picture(*LINES)), "")


def test_an_empty_box_on_a_scanned_form_asserts_nothing():
    findings = ("Diabetes", "Asthma", "Heart failure")
    text = extract_text(saved("PNG", picture(*LINES, *findings, boxes=True)), "")
    readings = LocalReader().read([(Question(finding), text) for finding in ("chronic kidney disease", *findings)])
    assert [summarise(each).status is Status.PRESENT for each in readings] == [True, False, False, False]


def test_the_evidence_says_that_it_is_from_a_scan():
    chart = bundle(patient(), as_note(saved("PNG", picture(*LINES)), "image/png"))
    [report] = Checker(plans=["ckd-confirmed"]).check(chart, as_of=AS_OF)
    [cited] = [each for each in result(report, "ckd-confirmed")["evidence"] if "quote" in each]
    assert (cited["quote"], cited["ocr"]) == (LINES[1], True)
    assert 'scanned note, read by OCR, says "Known chronic kidney disease."' in report["cards"][0]["detail"]


def test_a_hook_does_not_wait_for_a_scan(tmp_path):
    chart = [patient(), as_note(saved("PNG", picture("Assessment: chronic kidney disease.")), "image/png")]
    with serving(tmp_path, reader=LiteralReader()) as hooks:
        first = report = explained(hooks.view(chart, "ckd-confirmed"))
        for _ in range(300):
            if outcomes(report := explained(hooks.view(chart, "ckd-confirmed"))) != outcomes(first):
                break
            time.sleep(0.1)
    assert (outcomes(first), len(notices(first["cards"]))) == ({"ckd-confirmed": "unknown"}, 1)
    assert outcomes(report) == {"ckd-confirmed": "met"}
