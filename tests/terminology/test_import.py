"""`cds valuesets import`, on files in the layouts in which their publishers hand them out."""

import gzip
import io
import json
import tarfile
import zipfile

import openpyxl
import pytest

from cds_service import Checker
from tests.plan.sites import check, outcome, write_site
from tests.support.ehr import Ehr
from tests.support.fhir import ICD10, SNOMED, bundle, condition
from tests.support.shared import DATA, needs_shared

OID = "2.16.840.1.113883.3.464.1003.103.12.1001"
URL = f"http://cts.nlm.nih.gov/fhir/ValueSet/{OID}"
MEMBERS = [(SNOMED, "44054006", "Type 2 diabetes"), (ICD10, "E11.9", "Type 2 diabetes, with no complication")]
SYSTEM_OIDS = {SNOMED: "2.16.840.1.113883.6.96", ICD10: "2.16.840.1.113883.6.90"}
HEADER = ["Code", "Description", "Code System", "Code System Version", "Code System OID"]
ROWS = [[code, label, "its name", "2026", SYSTEM_OIDS[system]] for system, code, label in MEMBERS]
TABLE = [["Value Set Name", "Value Set OID", *HEADER], *(["Diabetes", OID, *row] for row in ROWS)]


def value_set(members=MEMBERS, url=URL, **fields):
    contains = [dict(zip(("system", "code", "display"), each, strict=True)) for each in members]
    return {"resourceType": "ValueSet", "url": url, "title": "Diabetes", "expansion": {"contains": contains}} | fields


def as_json(data):
    return json.dumps(data).encode()


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def package(files):
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w:gz") as archive:
        for name, data in files.items():
            (entry := tarfile.TarInfo(f"package/{name}")).size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return buffer.getvalue()


def workbook(sheets):
    book = openpyxl.Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def table(rows, separator=",", encoding="utf-8"):
    return "".join(separator.join(f'"{cell}"' for cell in row) + "\r\n" for row in rows).encode(encoding)


ABOUT = [["Value Set Name", "Diabetes"], ["OID", OID], []]
DOWNLOADS = {
    "set.json": as_json(value_set()),
    "set.json.gz": gzip.compress(as_json(value_set())),
    "bundle.json": as_json(bundle(value_set(), {"resourceType": "Library"})),
    "sets.zip": zipped({"a/set.json": as_json(value_set()), "__MACOSX/a/set.json": b"\0", "README.txt": b"Hello"}),
    "package.tgz": package({"package.json": b'{"name": "sets"}', "ValueSet-1.json": as_json(value_set())}),
    "one.xlsx": workbook({"Value Set Info": ABOUT, "Expansion List": [*ABOUT, HEADER, *ROWS]}),
    "all.xlsx": workbook({"CMS122": [["Value sets of 2026"], *TABLE]}),
    "all.csv": table(TABLE, encoding="utf-8-sig"),
    "all.txt": table(TABLE, "\t", "utf-16"),
}


@pytest.fixture
def importing(cds, tmp_path):
    def run(files, *options):
        for name, data in files.items():
            (tmp_path / name).write_bytes(data)
        return cds("valuesets", "import", *(tmp_path / each for each in files), "--site", tmp_path / "site", *options)

    return run


def codes_of(cds, site, name=OID):
    [shown] = cds("valuesets", name, "--site", site, "--json").lines
    return {(system, code, label) for system, codes in shown["codes"].items() for code, label in codes.items()}


@pytest.mark.parametrize("name", DOWNLOADS)
def test_each_kind_of_download_gives_the_same_set(cds, importing, tmp_path, name):
    assert f"{OID} Diabetes: new, 2 codes" in importing({name: DOWNLOADS[name]}).out
    assert codes_of(cds, tmp_path / "site") == set(MEMBERS)


@pytest.mark.parametrize("name", [OID, f"urn:oid:{OID}", URL])
def test_a_plan_names_it_by_oid_or_url(importing, tmp_path, name):
    importing({"set.json": as_json(value_set())})
    site = write_site(tmp_path / "site", f"nodes: {{it: {{conditions: '{name}'}}}}\noutcome: it")
    checker = Checker(site=site, plans=["probe"])
    assert [outcome(check(checker, condition(code))) for code in ("44054006", "38341003")] == ["met", "not-met"]


def test_a_new_version_shows_what_changed_and_a_compiled_plan_keeps_the_old(cds, importing, tmp_path):
    importing({"set.json": as_json(value_set())})
    site = write_site(tmp_path / "site", f"nodes: {{found: {{conditions: {OID}}}}}\noutcome: found")
    assert cds("compile", "probe", "--site", site, "--out", tmp_path).code == 0
    assert "0 new, 0 changed, 1 unchanged" in importing({"set.json": as_json(value_set())}).out

    said = importing({"set.json": as_json(value_set([MEMBERS[1], (SNOMED, "46635009", "Type 1 diabetes")]))}).out
    assert "+ snomed 46635009 Type 1 diabetes\n  - snomed 44054006 Type 2 diabetes" in said
    plans = ["probe", str(tmp_path / "probe.json")]
    found = [outcome(check(Checker(site=site, plans=[each]), condition("44054006"))) for each in plans]
    assert found == ["not-met", "met"]


FILTERED = {"compose": {"include": [{"system": SNOMED, "filter": [{"op": "is-a", "value": "73211009"}]}]}}
UNEXPANDED = {"resourceType": "ValueSet", "url": "https://terms.example/unexpanded"} | FILTERED


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("page.json", as_json(value_set(expansion=value_set()["expansion"] | {"total": 900})), "2 codes of 900"),
        ("definition.json", as_json(UNEXPANDED), "$expand"),
        ("other.json", as_json(value_set(MEMBERS[:1], version="2")), "two versions"),
        ("cut.zip", DOWNLOADS["sets.zip"][:100], "damaged or cut off"),
        ("cut.tgz", DOWNLOADS["package.tgz"][:150], "damaged or cut off"),
        ("text.xlsx", b"Code,Description", "not an Excel workbook"),
        ("excel.csv", table([TABLE[0], ["Diabetes", OID, "4.40541E+14", *ROWS[0][1:]]]), "a spreadsheet has changed"),
        ("patient.json", as_json({"resourceType": "Patient"}), "nothing to import"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_faulty_file_is_named_and_nothing_is_imported(importing, tmp_path, name, data, cause):
    ran = importing({"good.json": as_json(value_set()), name: data})
    assert (ran.code, cause in ran.err) == (2, True), ran.err
    assert list(tmp_path.glob("site/terminology/*")) == []


def test_a_package_s_sets_with_no_expansion_are_named(importing):
    ran = importing({"package.tgz": package({"a.json": as_json(UNEXPANDED), "b.json": as_json(value_set())})})
    assert (ran.code, UNEXPANDED["url"] in ran.err) == (0, True)


class Pager(Ehr):
    """Gives 2,500 codes a page at a time, as VSAC does. One that is `stuck` gives only its first page."""

    stuck = False

    def answer(self, seen):
        offset = 0 if self.stuck else int(seen.query["offset"])
        page = value_set(
            [(SNOMED, str(100000 + each), "") for each in range(2500)][offset:][: int(seen.query["count"])]
        )
        page["expansion"] |= {"total": 2500, "offset": offset}
        return 200, {"Content-Type": "application/fhir+json"}, as_json(page)


def test_a_server_s_pages_are_joined_and_a_first_page_is_not_taken_for_the_whole(cds, tmp_path):
    with Pager() as server:
        assert "new, 2500 codes" in cds("valuesets", "import", OID, "--server", server.url, "--site", tmp_path).out
        server.stuck = True
        ran = cds("valuesets", "import", OID, "--server", server.url, "--site", tmp_path)
    assert (ran.code, "only the first page" in ran.err) == (2, True)


def test_the_key_is_never_sent_without_https(cds, tmp_path, monkeypatch):
    monkeypatch.setenv("CDS_TERMINOLOGY_KEY", "secret")
    ran = cds("valuesets", "import", OID, "--server", "http://127.0.0.1:9/fhir", "--site", tmp_path)
    assert (ran.code, "https" in ran.err) == (2, True)


@needs_shared
def test_vsac_s_own_expansions_come_in_whole(cds, measure_site):
    listed = {each["id"]: each["codes"] for each in cds("valuesets", "--site", measure_site, "--json").lines[0]}
    for path in DATA.glob("measures/*/value_sets/*"):
        given = json.loads(gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes())
        codes = {(each["system"], each["code"]) for each in given["expansion"]["contains"]}
        assert listed[given["url"].rpartition("/")[2]] == len(codes)
