import csv
import io
import json

import pytest
from typer.testing import CliRunner

from cds_service.app.site import Site
from cds_service.cli import app
from cds_service.errors import InputError
from tests.support.fhir import bundle, patient
from tests.terminology.hospital import HEADER, LAB, drug, lab, nodes, site


def unmapped(folder, records, *options):
    (folder / "chart.json").write_text(json.dumps(bundle(patient(), *records)))
    arguments = ["unmapped", str(folder / "chart.json"), "--site", str(site(folder, {})), *options]
    output = CliRunner().invoke(app, arguments, catch_exceptions=False).stdout
    return list(csv.DictReader(io.StringIO(output)))


def save(folder, rows, answer):
    (folder / "maps").mkdir(exist_ok=True)
    with (folder / "maps" / "ours.csv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(row | {"maps to": answer} for row in rows)


def test_the_list_is_filled_in_and_loads_back(tmp_path):
    older = [lab(value=each) | {"effectiveDateTime": "2019-01-01"} for each in (0.8, 1.1)]
    records = [*older, lab(unit="mg/dL-S"), drug("Senna", "001"), drug("SENNA", "002"), lab("9", "Shoe size")]
    rows = unmapped(tmp_path, records)
    ranges = "median 0.95 (0.8 to 1.1) / median 2 (2 to 2)"
    assert [list(row.values()) for row in rows] == [
        ["observation", f"{LAB}|0042", "Creatinine", "3", "1", "mg/dL / mg/dL-S", ranges, "serum-creatinine", ""],
        ["drug", "", "Senna", "2", "1", "", "", "ignore", ""],
        ["unit", "", "mg/dL-S", "1", "1", "mg/dL-S", "median 2 (2 to 2)", "mg/dL", ""],
    ]
    save(tmp_path, rows, "")
    assert nodes(tmp_path, *records)["both"]["value"] == "unknown"
    save(tmp_path, rows, "Yes")
    found = nodes(tmp_path, *records)
    assert (found["creatinine"]["value"], found["metformin"]["value"]) == (2, "not-met")
    assert unmapped(tmp_path, records) == []


def test_chart_text_is_never_a_formula_a_number_or_a_date(tmp_path):
    names = ["=cmd()", "+ab", "-ab", "@ab", "ab;=cmd()", "'ab", "MAR1", "TRUE", "5-FU"]
    records = [*map(drug, names), drug(None, "00093104801"), drug(None, "1E10")]
    rows = unmapped(tmp_path, records)
    written = {"'=cmd()", "'+ab", "'-ab", "'@ab", "ab;'=cmd()", "''ab", "'MAR1", "'TRUE", "'5-FU", ""}
    assert {row["name"] for row in rows} == written
    assert {row["code"].partition("ndc")[2] for row in rows} == {"", "|00093104801", "|1E10"}
    save(tmp_path, rows, "ignore")
    assert nodes(tmp_path, *records)["metformin"]["value"] == "not-met"


def test_a_filled_in_file_is_not_overwritten(tmp_path):
    out = tmp_path / "maps" / "list.csv"
    unmapped(tmp_path, [drug("Senna")], "--out", str(out))
    unmapped(tmp_path, [drug("Senna")], "--out", str(out))
    out.write_bytes(filled := out.read_bytes().replace(b"ignore,", b"ignore,yes"))
    with pytest.raises(InputError, match="would be lost"):
        unmapped(tmp_path, [drug("Senna")], "--out", str(out))
    assert out.read_bytes() == filled


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("separator", ",;\t")
def test_it_survives_a_spreadsheet(tmp_path, encoding, separator):
    text = "Our map^^\r\n\r\nMaps To^Who^Name^Code^KIND\r\n^^^^\r\nMetformin ^Zoë^Stagid é^^Drug\r\n"
    (site(tmp_path, {}) / "maps").mkdir()
    (tmp_path / "maps" / "ours.CSV").write_bytes(text.replace("^", separator).encode(encoding))
    assert nodes(tmp_path, drug("Stagid é"))["metformin"]["value"] == "met"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("drug,93104801,,,ignore", "leading zeros"),
        ("drug,1.00E+10,,,ignore", "a spreadsheet has changed the code"),
        ("observation,01/08/2160,,,ignore", "a spreadsheet has changed the code"),
        ("observation,x|1,,,Aug-60", "Write its system first"),
        ("observation,x|1,,,loinc 01/08/2160", "not a loinc code"),
        ("condition,x|1,,,snomed 7.09E+08", "not a snomed code"),
        ("drug,,#NAME?,,ignore", "a spreadsheet has changed the name"),
        ("drug,,Other,,metformn", "Did you mean 'metformin'"),
        ("drug,,Other,a or b,yes", "no single suggestion"),
        ("drug,,SENNA,,metformin", "mapped otherwise in .*line 2"),
        ("drugs,,Other,,ignore", "Did you mean 'drug'"),
        ("unit,,MGS,,furlongs", "no known unit"),
        ("drug,,One, two,,ignore", "more cells"),
        ('drug,,"One,,ignore', "quotes"),
    ],
)
def test_a_bad_row_is_refused_with_its_line(tmp_path, row, cause):
    with pytest.raises(InputError, match=rf"ours\.csv, line 3.*{cause}"):
        Site(site(tmp_path, {"maps/ours.csv": f"{HEADER}drug,,Senna,,ignore\n{row}\n"}))


def test_a_workbook_is_not_passed_over(tmp_path):
    with pytest.raises(InputError, match="Save it as CSV"):
        Site(site(tmp_path, {"maps/ours.xlsx": "PK"}))


def test_a_map_without_the_header_is_told_where_to_start(tmp_path):
    with pytest.raises(InputError, match=r"no header with the columns .*\. Start from `cds unmapped`$"):
        Site(site(tmp_path, {"maps/ours.csv": "local,loinc\n0042,2160-0\n"}))
