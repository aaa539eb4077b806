"""Guideline documents in markup and text, as passages."""

import codecs

import pytest

from cds_service import InputError
from cds_service.text.document import Item
from cds_service.text.guidelines import read_document

MARKDOWN = """# Gout
Source: https://example.org/gout

## Diagnosis

Diagnose gout with **both** of the following:*

- urate ≥ 360 µmol/L<sup>12</sup>
- one of
    1. a tophus
    2. BMI over 30 kg/m<sup>2</sup>

*Not during a flare.

Table 1. Stages

| Stage | Urate |
|---|---|
| Mild | <480 |
| Severe | ≥480 |

## Treatment

Give allopurinol if urate is above 300 µmol/L.

## References

1. Smith. Urate above 999 is diagnostic.
"""
HTML = """<!DOCTYPE html><html><head><title>Gout | A site</title><link rel="canonical" href="https://example.org/gout">
<script>const urate = "above 1"</script></head><body><header>A site</header><nav><ul><li>Home</li></ul></nav>
<div class="cookie-banner">We use cookies</div><h1>Gout</h1><h2><button>Diagnosis</button></h2><div hidden>
<p>Diagnose gout with <b>both</b>
of the following:<sup>*</sup></p>
<ul><li>urate <u>&gt;</u>&nbsp;<del>400</del>360 &micro;mol/L<sup><a href="#r1">12</a></sup></li>
<li><p>one of</p><ol><li>a tophus<li>BMI over 30 kg/m<sup>2</sup></ol></li></ul><p>*Not during a flare.</p>
<table><caption>Table 1. Stages</caption><tr><th>Stage<th>Urate<tr><td>Mild<td>&lt;480<tr><td>Severe<td>&ge;480</table>
</div><h2>Treatment</h2><p>Give allopurinol if urate is above 300 µmol/L.</p>
<h2>References</h2><ol><li>Smith. Urate above 999 is diagnostic.</li></ol><footer>Contact us</footer></body></html>"""
JATS = """<?xml version="1.0"?><!DOCTYPE article PUBLIC "-//NLM//DTD JATS//EN" "JATS-archivearticle1.dtd">
<article><front><article-meta><title-group><article-title>Gout</article-title></title-group></article-meta></front>
<body><sec><label>1</label><title>Diagnosis</title><p>Diagnose gout with <bold>both</bold> of the following:*
<list><list-item><p>urate &ge; 360 µmol/L [<xref ref-type="bibr">1</xref>,
<xref ref-type="bibr">2</xref>]</p></list-item>
<list-item><p>one of</p><list list-type="order"><list-item><p>a tophus</p></list-item>
<list-item><p>BMI over 30 kg/m<sup>2</sup></p></list-item></list></list-item></list></p><p>*Not during a flare.</p>
<table-wrap><label>Table 1.</label><caption><p>Stages</p></caption><table><thead><tr><th>Stage</th><th>Urate</th></tr>
</thead><tbody><tr><td>Mild</td><td>&lt;480</td></tr><tr><td>Severe</td><td>≥480</td></tr></tbody></table></table-wrap>
</sec><sec><title>Treatment</title><p>Give allopurinol if urate is above 300 µmol/L.</p></sec></body>
<back><ref-list><ref>Smith. Urate above 999 is diagnostic.</ref></ref-list></back></article>"""
FORMATS = pytest.mark.parametrize("source", [MARKDOWN, HTML, JATS], ids=["markdown", "html", "jats"])


@pytest.fixture
def read(tmp_path):
    def run(data, name="guideline.txt"):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return read_document(tmp_path / name)

    return run


def texts(passages):
    return [each.text for each in passages]


@FORMATS
def test_each_format_gives_the_same_passages(read, source):
    document = read(source)
    criteria, stages, treatment = document.passages
    assert document.title == "Gout"
    assert document.url == (None if source == JATS else "https://example.org/gout")
    assert criteria.headings == ("Diagnosis",)
    assert criteria.lead_in == "Diagnose gout with both of the following:*"
    assert criteria.items == (Item("urate ≥ 360 µmol/L"), Item("one of", (Item("a tophus"), Item("BMI over 30 kg/m²"))))
    assert criteria.footnotes == ("*Not during a flare.",)
    assert stages.text == "Table 1. Stages\nStage | Urate\nMild | <480\nSevere | ≥480"
    assert treatment.headings == ("Treatment",)


@FORMATS
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("cp1252", "xmlcharrefreplace"),
    ],
    ids=["bom", "crlf", "cr", "utf-16", "utf-16-no-mark", "windows-1252"],
)
def test_however_it_was_saved_or_named(read, source, saved):
    assert read(saved(source), "guideline.pdf") == read(source)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("above 140<sup>3,4</sup> today", "above 140 today"),
        ("above 140<a href='#ref3'>3</a> today", "above 140 today"),
        ("a score of 10<sup>2</sup>", "a score of 10"),
        ("under 100 x 10<sup>9</sup>/L", "under 100 x 10^9/L"),
        ("60 mL/min/1.73 m<sup>2</sup>", "60 mL/min/1.73 m²"),
        ("60 mL/min/1.73m<sup>2</sup>", "60 mL/min/1.73m²"),
        ("5 mmol L<sup>-1</sup>", "5 mmol L⁻¹"),
        ("above 30<sup>a</sup>", "above 30 [a]"),
        ("HbA<sub>1c</sub> in <a href='#t'>table</a> <a href='#t2'>2</a>", "HbA1c in table 2"),
    ],
)
def test_raised_text_never_changes_a_number(read, written, meant):
    assert texts(read(f"<p>{written}</p>").passages) == [meant]


def test_cells_that_span_are_repeated_and_a_header_is_one_row(read):
    [table] = read(
        """<table><thead><tr><th rowspan=2>Test<th colspan=2>Limit<tr><th>Men<th>Women</thead>
        <tfoot><tr><td colspan=3><sup>a</sup>Fasting.</tfoot>
        <tr><td>Urate<sup>a</sup><td>420<td>360<tr><td>Age<td colspan=2>18</table>"""
    ).passages
    assert table.rows == (("Test", "Limit Men", "Limit Women"), ("Urate [a]", "420", "360"), ("Age", "18", "18"))
    assert table.footnotes == ("[a] Fasting.",)


def test_text_that_has_lost_its_marks(read):
    document = read(
        "Gout\n\nTests For Gout\n\nAny of these is enough:\n\n- a tophus  - crystals\n\n"
        "Stage    Urate        Mild    under 480        Severe    480 or more\n\n"
        "Table 2. Criteria\n\nUrate of 360 or more\n\nOR\n\nTwo flares\n\n"
        "A result is high when the second of two samples, taken a week apart, is over\n360 umol/L.\n"
    )
    assert {each.headings for each in document.passages} == {("Tests For Gout",)}
    assert texts(document.passages) == [
        "Any of these is enough:\n- a tophus\n- crystals",
        "Stage | Urate\nMild | under 480\nSevere | 480 or more",
        "Table 2. Criteria\n- Urate of 360 or more OR\n- Two flares",
        "A result is high when the second of two samples, taken a week apart, is over 360 umol/L.",
    ]


def test_a_numbered_section_is_no_list(read):
    document = read(
        "Gout\n\n1. Diagnosis\n\nLook for:\n\n1. Tophi\n2. Crystals\n\nBoth count.\n\n2. Treatment\n\nRest."
    )
    assert [(each.headings, each.text) for each in document.passages] == [
        (("1. Diagnosis",), "Look for:\n- Tophi\n- Crystals"),
        (("1. Diagnosis",), "Both count."),
        (("2. Treatment",), "Rest."),
    ]


def test_front_matter_gives_the_title(read):
    document = read("---\ntitle: 'Gout'\ntags:\n  - joints\n- urate\n---\nUrate above 360 is high.")
    assert (document.title, texts(document.passages)) == ("Gout", ["Urate above 360 is high."])


def test_a_comparator_at_the_start_of_a_line_is_no_quotation_mark(read):
    assert texts(read("# Gout\n\n> 360 is high.\n\n>= 480 is severe.\n\n> A quotation.").passages) == [
        "> 360 is high.",
        ">= 480 is severe.",
        "A quotation.",
    ]


def test_a_table_that_is_a_picture_is_reported(read):
    picture = "<table-wrap><label>Table 2</label><graphic/></table-wrap></body>"
    assert read(JATS.replace("</body>", picture)).warnings == ("Table 2 is a picture, and was not read.",)


def test_an_entity_does_not_bring_in_another_file(read, tmp_path):
    (other := tmp_path / "other.txt").write_text("from another file")
    declared = f'<!DOCTYPE article [<!ENTITY other SYSTEM "{other.as_uri()}">]>'
    with pytest.raises(InputError, match="entities of its own"):
        read(f"{declared}<article><body><p>&other;</p></body></article>")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "it is empty"),
        (b"# Only a title", "no text"),
        (b"<html><body><nav>Home</nav><script>load()</script></body></html>", "no text"),
        (b"<html><body><img src='scan.png'></body></html>", "scans are not read"),
        (b"\x89PNG\r\n", "scans are not read"),
        (b"PK\x03\x04word/document.xml", "office file"),
        (rb"{\rtf1 Gout}", "it is RTF. Give a PDF"),
        (b'{"resourceType": "Bundle"}', "it is JSON"),
        (b"<?xml version='1.0'?><feed/>", "XML, but not JATS"),
        (JATS[:600].encode(), "broken XML, at line"),
        (b"%PDF-1.7\n1 0 obj", "broken PDF"),
        (bytes(range(256)) * 4, "binary"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_cannot_be_read_says_why(read, data, message):
    with pytest.raises(InputError, match=f"guideline.txt cannot be read: .*{message}"):
        read(data)


def test_a_file_that_is_not_there(tmp_path):
    with pytest.raises(InputError, match="No such file"):
        read_document(tmp_path / "gout.pdf")
