"""Each format gives the text that a person would see, or a reason why not. Every file is made here, by code."""

import base64
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import pytest
from fpdf import FPDF
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from cds_service import Checker
from cds_service.errors import UnreadableError
from cds_service.reader.local import LocalReader
from cds_service.reader.summary import summarise
from cds_service.reader.types import Question, Status
from cds_service.text.notes import extract_text

BANNER = "03/02/2026 14:05 FROM: Riverside Clinic FAX 555-0100 P.001/002"


def cda(*sections: str, prolog: str = "") -> str:
    body = "".join(f"<component><section>{section}</section></component>" for section in sections)
    return (
        f'{prolog}<ClinicalDocument xmlns="urn:hl7-org:v3"><title>Pneumonia clinic summary</title>'
        f"<component><structuredBody>{body}</structuredBody></component></ClinicalDocument>"
    )


def rtf(body: str, header: str = r"\ansi\ansicpg1252") -> bytes:
    return (r"{\rtf1" + header + r"{\fonttbl{\f0 Arial;}{\f1\fcharset2 Wingdings;}}\f0 " + body + "}").encode("latin-1")


def new_pdf(*lines: str) -> FPDF:
    pdf = FPDF(unit="pt", format="letter")
    pdf.set_font("helvetica", size=11)
    pdf.add_page()
    for line in lines:
        pdf.cell(text=line, h=16, new_x="LMARGIN", new_y="NEXT")
    return pdf


def saved(pdf: FPDF) -> bytes:
    return bytes(pdf.output())


def scanned(pdf: FPDF, stamp: str = "") -> FPDF:
    pdf.image(Image.effect_noise((60, 80), 50), x=0, y=0, w=pdf.w, h=pdf.h)
    pdf.text(20, 20, stamp)
    return pdf


def drawn_pdf(content: str, annotations: tuple[str, ...] = ()) -> bytes:
    """A page of the given drawing operators, for what fpdf2 does not write."""
    references = " ".join(f"{number} 0 R" for number in range(5, 5 + len(annotations)))
    objects = [
        f"<</Type/Catalog/Pages 2 0 R/AcroForm<</Fields[{references}]>>>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Annots[{references}]"
        "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>",
        f"<</Length {len(content)}>>stream\n{content}\nendstream",
        *annotations,
    ]
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.7\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


# One note in every format. Where the format can, it also holds text that a person would not see.

PLAIN = """Family History:
- Diabetes
- Stroke
Kidney Clinic Opinion:
Known chronic kidney disease.
- Has a dry cough
- No fever
Checklist:
☑ Nausea
☐ Chest pain
Symptom - Yes - No
Headache - Yes
Dizziness - No"""

MARKDOWN = """## Family History
- Diabetes
- Stroke

Kidney Clinic Opinion
---------------------
Known **chronic kidney disease**. ~~Has gout.~~ <!-- Has pneumonia. -->
- Has a dry cough
- No fever

# Checklist
☑ Nausea
☐ Chest pain

| Symptom | Yes | No |
|---|:-:|:-:|
| Headache | X | |
| Dizziness | | X |
"""

ROWS = """<thead><tr><th>Symptom</th><th>Yes</th><th>No</th></tr></thead>
<tbody><tr><td>Headache</td><td>X</td><td></td></tr><tr><td>Dizziness</td><td>☐</td><td>☑</td></tr></tbody>"""

HTML = f"""<!DOCTYPE html><html><head><title>Pneumonia</title><style>p .old {{ display: none }}</style></head><body>
<h2>Family History</h2><ul><li>Diabetes<li><p>Stroke</p></ul>
<h2>Kidney Clinic Opinion</h2><p>Known <b>chronic
   kidney</b>&nbsp;disease. <s>Has gout.</s><span class="old">Has pneumonia.</span><script>"Has gout."</script>
<ol><li>Has a dry cough</li><li>No fever</li></ol>
<h2>Checklist</h2><label><input type="checkbox" checked>Nausea</label><br><input type="checkbox">Chest pain
<table>{ROWS}</table></body></html>"""

CDA = cda(
    "<title>Family History</title><text><list><item>Diabetes</item><item>Stroke</item></list></text>"
    '<entry><observation><text>Has pneumonia.</text><value displayName="Pneumonia"/></observation></entry>',
    "<title>Kidney Clinic Opinion</title><text><paragraph>Known <content>chronic kidney disease</content>. "
    '<content revised="delete">Has gout.</content></paragraph>'
    "<list><item>Has a dry cough</item><item>No fever</item></list></text><component><section><title>Checklist</title>"
    f"<text>☑ Nausea<br/>☐ Chest pain<table>{ROWS}</table></text></section></component>",
)

RTF = rtf(
    r"""{\b Family History:}\par
{\listtext\f1\'a7\tab}Diabetes\par{\pntext\'b7\tab}Stroke\par
Kidney Clinic Opinion:\par Known chronic kid
ney disease. \strike Has gout.\strike0 {\v Has pneumonia\u233?.}\par
{\listtext 1.\tab}Has a dry cough\par{\listtext 2.\tab}No fever\par Checklist:\par
{\f1\'fe} Nausea\par
{\field{\*\fldinst FORMCHECKBOX {\*\formfield{\fftype1\ffres25\ffdefres0}}}{\fldrslt}}Chest pain\par
\trowd\intbl Symptom\cell Yes\cell No\cell\row
\trowd\intbl Headache\cell X\cell\cell\row
\trowd\intbl Dizziness\cell\cell X\cell\row\pard"""
)


def note_as_pdf() -> bytes:
    pdf = new_pdf(*PLAIN.splitlines()[:4])
    pdf.cell(text="Known chronic kidney disease. ~~Has gout.~~", markdown=True, h=16, new_x="LMARGIN", new_y="NEXT")
    with pdf.local_context(text_mode="INVISIBLE"):
        pdf.text(300, 300, "Has pneumonia.")
    pdf.add_page()
    for line in ("- Has a dry cough", "- No fever", "--Checklist:--"):
        pdf.cell(text=line, markdown=True, h=16, new_x="LMARGIN", new_y="NEXT")
    for y, label in ((100, "Nausea"), (120, "Chest pain")):
        pdf.rect(30, y - 9, 10, 10)
        pdf.text(46, y, label)
    pdf.line(32, 93, 38, 99)
    pdf.set_y(140)
    with pdf.table([("Symptom", "Yes", "No"), ("Headache", "X", ""), ("Dizziness", "", "X")]):
        pass
    return saved(pdf)


FORMS = {
    "text/plain": PLAIN.encode(),
    "text/markdown": MARKDOWN.encode(),
    "text/html": HTML.encode(),
    "application/hl7-cda+xml": CDA.encode(),
    "application/rtf": RTF,
    "application/pdf": note_as_pdf(),
}
MEANING = {
    "chronic kidney disease": Status.PRESENT,
    "cough": Status.PRESENT,
    "nausea": Status.PRESENT,
    "headache": Status.PRESENT,
    "fever": Status.ABSENT,
    "dizziness": Status.ABSENT,
    "diabetes": Status.NOT_MENTIONED,
    "stroke": Status.NOT_MENTIONED,
    "gout": Status.NOT_MENTIONED,
    "pneumonia": Status.NOT_MENTIONED,
}


@pytest.fixture(scope="module")
def reader() -> LocalReader:
    return LocalReader()


@pytest.fixture(scope="module")
def checker() -> Checker:
    return Checker(plans=["ckd-confirmed"])


@pytest.mark.parametrize("content_type", FORMS)
def test_every_format_gives_the_same_lines(content_type: str) -> None:
    assert extract_text(FORMS[content_type], content_type) == PLAIN


@pytest.mark.parametrize("content_type", FORMS)
def test_every_format_gives_the_same_reading(content_type: str, reader: LocalReader) -> None:
    text = extract_text(FORMS[content_type], content_type)
    *readings, unticked = reader.read([(Question(finding), text) for finding in (*MEANING, "chest pain")])
    assert {finding: summarise(each).status for finding, each in zip(MEANING, readings, strict=True)} == MEANING
    assert summarise(unticked).status in (Status.ABSENT, Status.NOT_MENTIONED)


@pytest.mark.parametrize("label", ["", "application/octet-stream", "text/plain", "application/pdf", "text/html", ";="])
@pytest.mark.parametrize("content_type", [each for each in FORMS if each != "text/markdown"])
def test_the_content_outranks_its_label(content_type: str, label: str) -> None:
    assert extract_text(FORMS[content_type], label) == PLAIN


@pytest.mark.parametrize("text", ["<no change> eGFR <60, K >5\r\n\r\n  WBC 7 10*3/uL", "[x] Cough", "{draft} Well", ""])
def test_plain_text_is_left_as_it_is(text: str) -> None:
    assert extract_text(text.encode(), "text/plain") == text


@pytest.mark.parametrize(
    ("data", "content_type", "text"),
    [
        (b"BMI 31, MZ twin", "text/plain", "BMI 31, MZ twin"),  # "BM" and "MZ" also open a bitmap and a program
        (b"MZ twin, BMI 31", "", "MZ twin, BMI 31"),
        ("5 µg, ".encode() + "Ménière".encode("cp1252"), "", "5 µg, Ménière"),
        ("Ménière".encode("latin-1"), "text/plain; charset=ISO-8859-1", "Ménière"),
        ("Ménière".encode("cp1252"), "text/plain; charset=utf-8", "Ménière"),
        ("Ménière".encode(), "text/plain; charset=no-such-thing", "Ménière"),
        ("Ménière ".encode(), "text/plain; charset=utf-16", "Ménière "),
        ("Ménière".encode("utf-8-sig"), "text/plain; charset=latin-1", "Ménière"),
        ("Ménière".encode("utf-16"), "", "Ménière"),
        ("Ménière".encode("utf-32"), "", "Ménière"),
        ("Ménière".encode("utf-16-be"), "text/plain; charset=utf-16be", "Ménière"),
        ("Ménière".encode("cp500"), "text/plain; charset=IBM500", "Ménière"),
        ("腎臓病".encode("shift_jis"), 'text/plain; charset="Shift_JIS"', "腎臓病"),
        ('<meta charset="koi8-r"><p>почка'.encode("koi8-r"), "text/html", "почка"),
        ('<meta charset="koi8-r"><p>почка'.encode(), "text/html; charset=utf-8", "почка"),
        ("<p>почка</p>".encode("utf-16"), "", "почка"),
        (cda("<text>ból</text>", prolog='<?xml version="1.0" encoding="cp852"?>').encode("cp852"), "", "ból"),
        (cda("<text>ból</text>", prolog='<?xml version="1.0" encoding="UTF-16"?>').encode("utf-16"), "", "ból"),
        (rtf(r"\'ef\'ee\'f7\'ea\'e0", r"\ansi\ansicpg1251"), "", "почка"),
        (rtf("почка".encode("cp1251").decode("latin-1"), r"\ansi\ansicpg1251"), "", "почка"),
        (rtf(r"M\'8eni\'8fre", r"\mac"), "", "Ménière"),
        (rtf(r"\u8805?60 \uc2\u181\'83\'cag"), "", "≥60 µg"),
        ("{\\rtf1 Ménière}".encode(), "", "Ménière"),
    ],
)
def test_charsets(data: bytes, content_type: str, text: str) -> None:
    assert extract_text(data, content_type) == text


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ('<p>Well.<i hidden>a</i><del>b</del><i style="text-decoration: line-through">c</i><!-- d --></p>', "Well."),
        ("<style>@media print { p { display: none } }</style><p>Well.</p>", "Well."),
        ('<?xml version="1.0"?><html xmlns="http://www.w3.org/1999/xhtml"><script/><p>Well.</p></html>', "Well."),
        ("<pre>No fever\nCough</pre>", "No fever\nCough"),
        ("<p>WBC 7 x10<sup>9</sup>/L, eGFR <60</p>", "WBC 7 x10^9/L, eGFR <60"),
        ("<p>Smoker: <select><option>Yes<option selected>No</select>", "Smoker: No"),
        ('<p><font face="Wingdings">o</font> Asthma', "☐ Asthma"),
        ("<table><tr><td>Mother<td>Gout<br>Asthma</table>", "Mother:\n- Gout\n- Asthma"),
        ("<table><tr><td>Fever: no<td>Cough: yes</table>", "Fever: no\nCough: yes"),
    ],
)
def test_html_is_read_as_a_browser_shows_it(source: str, text: str) -> None:
    assert extract_text(source.encode(), "text/html") == text


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (r"{\deleted Gout. }Well. \v Gout. \plain Rested.", "Well. Rested."),
        (r"{\pict\bin3 }}}}Well.", "Well."),
        (r'{\field{\*\fldinst{HYPERLINK "gout.html"}}{\fldrslt{Well.}}}', "Well."),
        (r"{\field{\*\fldinst FORMCHECKBOX{\*\formfield{\fftype1\ffres1}}}{\fldrslt}}Gout", "☑ Gout"),
        (r"{\f1\u-3928\'3f} Gout", "☐ Gout"),
    ],
)
def test_rtf_is_read_as_a_word_processor_shows_it(body: str, text: str) -> None:
    assert extract_text(rtf(body), "text/rtf") == text


def test_markdown_keeps_the_stars_of_units() -> None:
    assert extract_text(b"WBC 7 10*3/uL, RBC 4 10*6/uL", "text/markdown") == "WBC 7 10*3/uL, RBC 4 10*6/uL"


def test_an_unstructured_cda_gives_the_file_in_it() -> None:
    text = f'<text mediaType="application/rtf" representation="B64">{base64.b64encode(RTF).decode()}</text>'
    source = f"<ClinicalDocument><component><nonXMLBody>{text}</nonXMLBody></component></ClinicalDocument>"
    assert extract_text(source.encode(), "text/xml") == PLAIN


def test_pdf_form_fields_and_strike_out_annotations() -> None:
    content = "BT /F 11 Tf 70 700 Td (Gout) Tj 0 -20 Td (Asthma) Tj 0 -20 Td (Smoker:) Tj 0 -20 Td (Stroke) Tj ET"
    annotations = (
        "<</Subtype/Widget/FT/Btn/T(a)/V/Yes/AS/Yes/AP<</N<</Yes 4 0 R>>>>/Rect[55 698 65 708]>>",
        "<</Subtype/Widget/FT/Btn/T(b)/V/Off/AS/Off/AP<</N<</Yes 4 0 R>>>>/Rect[55 678 65 688]>>",
        "<</Subtype/Widget/FT/Tx/T(c)/V(never)/Rect[115 658 200 670]>>",
        "<</Subtype/StrikeOut/Rect[68 637 110 651]/QuadPoints[68 651 110 651 68 637 110 637]>>",
    )
    assert extract_text(drawn_pdf(content, annotations), "") == "☑ Gout\n☐ Asthma\nSmoker: never"


@pytest.mark.parametrize("matrix", ["0 1 -1 0", "0 -1 1 0"])
def test_a_pdf_printed_sideways(matrix: str) -> None:
    content = f"BT /F 11 Tf {matrix} 300 300 Tm (No fever today) Tj ET"
    assert extract_text(drawn_pdf(content), "") == "No fever today"


def test_a_logo_a_blank_page_and_a_letterhead_are_not_scans() -> None:
    pdf = new_pdf("No fever.")
    pdf.image(Image.new("L", (8, 8)), x=500, y=20, w=60)
    pdf.add_page()
    pdf.add_page()
    scanned(pdf).set_y(200)
    pdf.multi_cell(0, text="She feels well today. " * 12, align="L")
    assert extract_text(saved(pdf), "").split() == ("No fever. " + "She feels well today. " * 12).split()


def test_pdfs_can_be_read_from_many_threads() -> None:
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(extract_text, [FORMS["application/pdf"]] * 40, [""] * 40)) == {PLAIN}


def unreadable_files() -> dict[str, tuple[bytes, str]]:
    mixed, locked, long, guessed = new_pdf("Secret."), new_pdf("Secret."), new_pdf("Secret."), scanned(new_pdf())
    mixed.add_page()
    locked.set_encryption(owner_password="owner", user_password="user")
    for _ in range(200):
        long.add_page()
    with guessed.local_context(text_mode="INVISIBLE"):
        guessed.multi_cell(0, text="Secret words. " * 200)
    entities = '<!DOCTYPE ClinicalDocument [<!ENTITY a "Secret"><!ENTITY b "&a;&a;&a;">]>'
    return {
        "scan": (saved(scanned(new_pdf())), "page 1 of the PDF is a scan"),
        "faxed scan": (saved(scanned(new_pdf(), BANNER)), "is a scan"),
        "stamped scan": (saved(scanned(new_pdf(), "Secret, Jane. MRN 1234")), "is a scan"),
        "scan with a machine's guess": (saved(guessed), "is a scan"),
        "one scanned page": (saved(scanned(mixed)), "page 2 of the PDF is a scan"),
        "only a banner": (saved(new_pdf(BANNER)), "no text"),
        "encrypted": (saved(locked), "encrypted"),
        "cut PDF": (saved(new_pdf("Secret."))[:300], "broken"),
        "many pages": (saved(long), "too large"),
        "image": (b"\x89PNG\r\n\x1a\nSecret", "an image"),
        "Word file": (b"PK\x03\x04Secret", "office file"),
        "junk": (random.Random(1).randbytes(2000), "binary"),
        "zeros": (bytes(100), "binary"),
        "base64": (base64.encodebytes(b"Secret. " * 40), "base64"),
        "cut RTF": (rtf("Secret")[:-1], "cut short"),
        "RTF scan": (rtf(r"Secret{\pict\pichgoal14000 ffd8}"), "scans are not read"),
        "HTML scan": (b'<html><img src="secret.png"></html>', "scans are not read"),
        "deep HTML": (b"<p>Secret</p>" + b"<div>" * 3000 + b"More", "deeply nested"),
        "cut C-CDA": (cda("<text>Secret</text>").encode()[:-30], "broken"),
        "no narrative": (cda("<title>Secret</title><entry/>").encode(), "no text"),
        "entities": (cda("<text>&b;</text>", prolog=entities).encode(), "entities"),
        "other XML": (b'<?xml version="1.0"?><order>Secret</order>', "neither C-CDA nor XHTML"),
        "many bytes": (b"Secret. " * 2_500_001, "too large"),
        "many characters": (b"Secret. " * 125_001, "too large"),
    }


UNREADABLE = unreadable_files()


@pytest.mark.parametrize("name", UNREADABLE)
def test_what_cannot_be_read_says_why_and_quotes_nothing(name: str) -> None:
    data, reason = UNREADABLE[name]
    with pytest.raises(UnreadableError, match=reason) as raised:
        extract_text(data, "text/plain")
    assert "secret" not in str(raised.value).lower()


def test_an_empty_export_is_not_a_note_that_says_nothing() -> None:
    with pytest.raises(UnreadableError, match="empty"):
        extract_text(b"", "application/pdf")


def test_a_file_that_a_document_names_is_not_opened(tmp_path: Path) -> None:
    (file := tmp_path / "other.txt").write_text("Secret")
    doctype = f'<!DOCTYPE html [<!ENTITY other SYSTEM "{file.as_uri()}">]>'
    assert "Secret" not in extract_text(f"{doctype}<html><p>Well. &other;</p></html>".encode(), "text/html")
    with pytest.raises(UnreadableError, match="entities"):
        extract_text(cda("<text>&other;</text>", prolog=doctype).encode(), "text/xml")


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.sampled_from(sorted(FORMS)), st.integers(0, 3000), st.integers(0, 40), st.binary(max_size=20))
def test_a_damaged_file_gives_text_or_a_reason(content_type: str, at: int, lost: int, noise: bytes) -> None:
    data = FORMS[content_type]
    at %= len(data)
    try:
        text = extract_text(data[:at] + noise + data[at + lost :], content_type)
    except UnreadableError as error:
        assert "kidney" not in str(error)
    else:
        assert text.encode().decode() == text  # no lone surrogate, which JSON could not carry


def test_plain_text_imports_no_parser() -> None:
    code = "import sys, cds_service.text.notes as d; d.extract_text(b'Well.', ''); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"lxml", "pypdfium2", "striprtf"} & set(loaded)


def check(checker: Checker, data: bytes, content_type: str, behind_binary: bool) -> dict[str, Any]:
    content = {"contentType": content_type, "data": base64.b64encode(data).decode()}
    note = {
        "resourceType": "DocumentReference",
        "id": "note",
        "status": "current",
        "subject": {"reference": "Patient/1"},
        "date": "2026-02-01T10:00:00Z",
        "content": [{"attachment": {"url": "Binary/file"} if behind_binary else content}],
    }
    resources = [{"resourceType": "Patient", "id": "1", "gender": "female", "birthDate": "1960-01-01"}, note]
    if behind_binary:
        resources.append({"resourceType": "Binary", "id": "file", **content})
    bundle = {"resourceType": "Bundle", "type": "collection", "entry": [{"resource": each} for each in resources]}
    (report,) = checker.check(bundle, as_of="2026-03-01")
    return report


@pytest.mark.parametrize("behind_binary", [False, True])
@pytest.mark.parametrize("content_type", FORMS)
def test_a_diagnosis_is_found_in_every_format(checker: Checker, content_type: str, behind_binary: bool) -> None:
    report = check(checker, FORMS[content_type], content_type, behind_binary)
    (result,) = report["results"]
    assert (result["outcome"], report["unusable"]) == ("met", [])
    assert [each["quote"] for each in result["evidence"] if "quote" in each] == ["Known chronic kidney disease."]


@pytest.mark.parametrize("behind_binary", [False, True])
def test_a_scan_is_listed_and_leaves_the_answer_unknown(checker: Checker, behind_binary: bool) -> None:
    report = check(checker, UNREADABLE["faxed scan"][0], "application/pdf", behind_binary)
    (result,), (unusable,) = report["results"], report["unusable"]
    assert unusable["reference"] == "DocumentReference/note"
    assert "scan" in unusable["reason"]
    assert result["outcome"] == "unknown"
    assert [gap["cause"] for gap in result["missing"]] == ["unread"]
