"""Guideline documents in PDF, as passages."""

import pytest
from fpdf import FPDF
from PIL import Image

from cds_service import InputError
from cds_service.text.document import Item
from cds_service.text.guidelines import read_document

FILLER = "Gout is a common and painful arthritis, and this sentence is here to be the body of the text."


class Journal(FPDF):
    def __init__(self):
        super().__init__(unit="pt")
        self.add_page()

    def header(self):
        self.put(50, 30, "Journal of Gout, volume 12", size=8)

    def footer(self):
        self.put(290, 815, str(100 + self.page_no()), size=8)

    def put(self, x, y, *lines, size=10, style="", font="helvetica"):
        """Returns where the last line ends."""
        self.set_font(font, style, size)
        for index, line in enumerate(lines):
            self.text(x, y + index * 1.2 * size, line)
        return x + self.get_string_width(lines[-1])


@pytest.fixture
def read(tmp_path):
    def run(pdf):
        pdf.output(tmp_path / "guideline")
        return read_document(tmp_path / "guideline")

    return run


def test_text_is_followed_across_columns_and_pages(read):
    pdf = Journal()
    pdf.put(50, 110, "Gout in adults", size=20, style="B")
    pdf.put(50, 150, "Diagnosis", size=12, style="B")
    pdf.put(
        50, 700, "Hyperuricaemia is diagnosed when the concen-", "tration of urate in a non-fasting sample, or a non-"
    )
    pdf.put(
        310, 150, "fasting repeat, lies in the range of about 360-", "480 units on two days that are apart by at least"
    )
    pdf.add_page()
    pdf.put(50, 110, "14 days.")
    pdf.put(50, 150, "Treatment", size=12, style="B")
    pdf.put(50, 170, FILLER)
    pdf.put(50, 200, "References", size=12, style="B")
    pdf.put(50, 220, "1. Smith. Urate above 999 is diagnostic.")
    document = read(pdf)
    assert document.title == "Gout in adults"
    assert [(each.page, each.headings, each.text) for each in document.passages] == [
        (
            1,
            ("Diagnosis",),
            "Hyperuricaemia is diagnosed when the concentration of urate in a non-fasting sample, or a non-fasting "
            "repeat, lies in the range of about 360-480 units on two days that are apart by at least 14 days.",
        ),
        (2, ("Treatment",), FILLER),
    ]


def test_columns_that_are_drawn_line_by_line_are_no_table(read):
    pdf = Journal()
    left = [
        "Gout is diagnosed when the level of",
        "urate in the blood is found to be",
        "above the limit on two days, as",
    ]
    right = [
        "long as the person has had at least",
        "one flare in the year before the",
        "first of the samples was taken.",
    ]
    for index, (one, other) in enumerate(zip(left, right, strict=True)):
        pdf.put(50, 200 + 12 * index, one)
        pdf.put(310, 200 + 12 * index, other)
    assert read(pdf).passages[-1].text == " ".join(left + right)


def test_a_manuscripts_line_numbers_are_no_table_and_no_text(read):
    pdf = Journal()
    pdf.put(20, 100, *map(str, range(1965, 1971)))
    pdf.put(80, 100, *[FILLER] * 6)
    assert " ".join([FILLER] * 6) in " ".join(each.text for each in read(pdf).passages)


def test_widely_justified_lines_are_no_table(read):
    pdf = Journal()
    text = "Hyperuricaemia is characteristically accompanied by monosodium urate crystallisation and inflammation."
    pdf.set_font("helvetica", size=10)
    pdf.set_y(200)
    pdf.multi_cell(165, 12, text, align="J")
    assert read(pdf).passages[-1].text == text


def test_signs_and_raised_marks(read):
    pdf = Journal()
    x = pdf.put(50, 200, "Urate ")
    x = pdf.put(x, 200, "\xb3", font="symbol")
    x = pdf.put(x, 200, "360 µmol/L, or a score above 8")
    x = pdf.put(x, 196, "12,13", size=6)
    x = pdf.put(x, 200, " with a BMI of 30 kg/m")
    pdf.put(x, 196, "2", size=6)
    assert read(pdf).passages[-1].text == "Urate ≥360 µmol/L, or a score above 8 with a BMI of 30 kg/m²"


def test_a_list_keeps_its_lead_in_and_nesting(read):
    pdf = Journal()
    pdf.put(50, 200, "Diagnose gout with both of the following:")
    pdf.put(60, 215, "1. urate above the limit on two days, in a sample that was")
    pdf.put(72, 227, "taken between flares")
    pdf.put(60, 239, "2. one of:")
    pdf.put(85, 251, "- a tophus", "- crystals")
    found = read(pdf).passages[-1]
    assert found.lead_in == "Diagnose gout with both of the following:"
    assert found.items == (
        Item("urate above the limit on two days, in a sample that was taken between flares"),
        Item("one of:", (Item("a tophus"), Item("crystals"))),
    )


@pytest.mark.parametrize("align", ["TOP", "MIDDLE"])
@pytest.mark.parametrize("top", [200, 690], ids=["on one page", "over two"])
def test_a_table_is_whole(read, align, top):
    rows = (
        ("Stage", "Urate", "Flares"),
        ("Mild, with no tophus and no damage to any joint", "<480", "1"),
        ("Moderate", "", "2"),
        ("Severe*", "480 or more on two days that are a week apart", "3"),
        ("Refractory", "any", "4"),
    )
    pdf = Journal()
    pdf.put(50, 110, FILLER, FILLER)
    pdf.put(50, top - 10, "Table 1. Stages of gout", style="B")
    pdf.set_font("helvetica", size=10)
    pdf.set_top_margin(110)
    pdf.set_y(top)
    with pdf.table(rows, width=420, line_height=13, padding=4, text_align="LEFT", v_align=align):
        pass
    pdf.put(90, pdf.get_y() + 12, "*Refer to a specialist.", size=8)
    table = read(pdf).passages[-1]
    assert (table.lead_in, table.rows, table.footnotes) == (
        "Table 1. Stages of gout",
        rows,
        ("*Refer to a specialist.",),
    )


def test_a_scan_is_refused_and_one_scanned_page_is_reported(read):
    def scanned(*text):
        pdf = Journal()
        pdf.image(Image.new("L", (8, 8)), 0, 0, 595, 842)
        for line in text:
            pdf.add_page()
            pdf.put(50, 200, line)
        return pdf

    with pytest.raises(InputError, match="it is a scan"):
        read(scanned())
    assert read(scanned(FILLER)).warnings == ("Page 1 is a scan or a picture, and was not read.",)


def test_an_encrypted_pdf(read):
    pdf = Journal()
    pdf.set_encryption(owner_password="owner", user_password="reader")
    with pytest.raises(InputError, match="an encrypted PDF"):
        read(pdf)
