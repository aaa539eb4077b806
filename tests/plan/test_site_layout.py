"""Whatever was put in a site folder to be read is used, or is refused by name."""

import json
import re

import pytest

from cds_service import Checker, InputError
from cds_service.app.site import Site
from cds_service.cpg.write import to_bundle
from cds_service.operations.versions import from_row
from cds_service.store.serialization import pack
from tests.plan.sites import HEAD, write_site

SHEET = "kind,code,name,maps to\ndrug,,Stagid,metformin\n"
SET = "title: Diabetes\ncodes: {snomed: [44054006]}"


def expansion(system, code):
    return json.dumps({"resourceType": "ValueSet", "expansion": {"contains": [{"system": system, "code": code}]}})


@pytest.mark.parametrize(
    ("name", "text", "advice"),
    [
        ("map/local.csv", SHEET, "Did you mean maps/"),
        ("Value-Sets/diabetes.yaml", SET, "Did you mean value_sets/"),
        ("terminology/local.csv", SHEET, "Move it"),
        ("local.csv", SHEET, "Move it"),
        ("diabetes.json", expansion("http://snomed.info/sct", "44054006"), "Move it"),
        ("value_sets/diabetes.json.gz", "packed", "Unpack it"),
        ("value_sets/diabetes.csv", "code", "end in"),
        ("plans/ours.cql", "library Ours", "No CQL is run"),
        ("plans/renal/ours.yaml", HEAD, "Move its files up"),
        ("plans/ours.yaml.txt", HEAD, "end in"),
        ("fragments/ours.json", "{}", "end in"),
        ("maps/local.xlsx", "PK", "Save it as CSV"),
        ("maps", SHEET, "must be a folder"),
        ("site.yaml.txt", "default-mode: silent", "Settings go in site.yaml"),
        ("site.json", "{}", "Settings go in site.yaml"),
    ],
)
def test_a_file_that_would_not_be_read_is_refused(tmp_path, name, text, advice):
    with pytest.raises(InputError, match=f"{re.escape(str(tmp_path / name.partition('/')[0]))}.*{advice}"):
        Site(write_site(tmp_path, files={name: text}))


def test_two_value_sets_of_one_name_are_refused(tmp_path):
    with pytest.raises(InputError, match="the same name"):
        Site(write_site(tmp_path, files={"value_sets/diabetes.yaml": SET, "value_sets/diabetes.yml": SET}))


def test_what_people_and_editors_keep_beside_the_files_is_left_alone(tmp_path):
    beside = ["README.md", "ehr.key", "environment", "site.yaml.bak", ".git/config.yaml", "plans/README.md"]
    beside += ["maps/local.xlsx", "maps/~$local.xlsx", "maps/local.csv~", "maps/Thumbs.db", "bases/own.yaml"]
    files = dict.fromkeys(beside, "x") | {"maps/local.csv": SHEET, "export/1.json": '{"resourceType": "Patient"}'}
    assert Site(write_site(tmp_path, settings="knowledge-base: bases/own.yaml", files=files)).maps


@pytest.mark.parametrize(
    ("system", "code"),
    [
        *(("icd-10-cm", code) for code in ("E*", "E11%", "E11.x", "E10-E14", "E11.9 E11.65")),
        *(("snomed", code) for code in ("<<73211009", "<< 73211009 |Diabetes mellitus|", "7.32E+07")),
        ("icd-9-cm", "250.xx"),
        ("loinc", "4548*"),
        ("urn:local", "DM*"),
    ],
)
def test_a_pattern_is_no_code(tmp_path, system, code):
    codes = json.dumps({system: [code]})
    for number, files in enumerate(
        [
            {"value_sets/unused.yaml": f"title: Diabetes\ncodes: {codes}"},
            {"plans/probe.yaml": HEAD + f"value-sets: {{own: {{title: Own, codes: {codes}}}}}\noutcome: age() > 1"},
        ]
    ):
        with pytest.raises(InputError, match=rf"\.yaml:\d+: .*'{re.escape(code)}' is not a code"):
            Checker(site=write_site(tmp_path / str(number), files=files))


@pytest.mark.parametrize(
    "files",
    [
        {"value_sets/diabetes.json": expansion("http://hl7.org/fhir/sid/icd-10-cm", "E11.*")},
        {"maps/local.csv": "kind,code,name,maps to\ncondition,urn:local|DM,,icd-10-cm E11.*\n"},
    ],
)
def test_nor_is_it_in_an_expansion_or_a_map(tmp_path, files):
    with pytest.raises(InputError, match=r"'E11\.\*' is not a code"):
        Site(write_site(tmp_path, files=files))


def test_a_compiled_plan_with_a_pattern_is_refused_and_a_stored_one_still_opens(tmp_path):
    compiled = json.dumps(to_bundle(Site().graphs(["ckd-at-risk"])[0])).replace('"44054006"', '"<<44054006"')
    with pytest.raises(InputError, match="'<<44054006' is not a code"):
        Checker(site=write_site(tmp_path, files={"plans/old.json": compiled}))
    stored = {"id": "old", "model": None, "content": pack({"bundle": json.loads(compiled), "reader": {}})}
    assert from_row(stored).plan == "ckd-at-risk"


def test_notes_go_to_another_machine_unencrypted_only_if_the_site_says_so(tmp_path):
    endpoint = "endpoint: {url: 'http://models.example/v1', model: m}\n"
    with pytest.raises(InputError, match=r"site\.yaml:1: .*unencrypted"):
        Site(write_site(tmp_path, settings=endpoint))
    assert Site(write_site(tmp_path, settings=endpoint + "allow-http-endpoint: true")).settings.endpoint
