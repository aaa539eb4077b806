import pytest

from cds_service.app.site import Site
from cds_service.errors import InputError
from tests.terminology.hospital import LAB, lab, nodes, site

FILE = "value_sets/serum-creatinine.json"
MEMBER = {"system": LAB, "code": "0042"}
LISTED = {"system": LAB, "concept": [{"code": "0042"}, {"code": "7"}]}


@pytest.mark.parametrize(
    "body",
    [
        {"expansion": {"total": 1, "contains": [{"display": "Heading", "contains": [MEMBER]}]}},
        {"compose": {"include": [LISTED], "exclude": [{"system": LAB, "concept": [{"code": "7"}]}]}},
    ],
)
def test_it_replaces_the_codes_and_keeps_the_analyte_and_phrases(tmp_path, body):
    folder = site(tmp_path, {FILE: {"resourceType": "ValueSet"} | body})
    assert nodes(folder, lab(value=176.8, unit="umol/L"))["creatinine"]["value"] == pytest.approx(2)
    assert nodes(folder, lab("2160-0", system="http://loinc.org"))["high"]["value"] == "unknown"
    assert "unmapped" in {gap["cause"] for gap in nodes(folder, lab("7"))["creatinine"]["missing"]}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "empty"),
        ({"expansion": {"total": 0}}, "empty"),
        ({"expansion": {"total": 9, "contains": [MEMBER]}}, "1 codes of 9"),
        ({"expansion": {"offset": 1, "contains": [MEMBER]}}, "one page"),
        ({"expansion": {"parameter": [{"name": "count", "valueInteger": 1}], "contains": [MEMBER]}}, "incomplete"),
        ({"expansion": {"extension": [{"url": "x/valueset-toocostly", "valueBoolean": True}]}}, "incomplete"),
        ({"compose": {"include": [LISTED, {"system": LAB, "filter": [{"op": "is-a"}]}]}}, "filter"),
        ({"expansion": {"contains": [{"code": "1"}]}}, "well-formed"),
        ({"resourceType": "Bundle"}, "not a FHIR ValueSet"),
    ],
)
def test_one_that_may_lack_members_is_refused(tmp_path, body, cause):
    with pytest.raises(InputError, match=f"serum-creatinine.json.*{cause}"):
        Site(site(tmp_path, {FILE: {"resourceType": "ValueSet"} | body}))


def test_a_misnamed_file_is_refused(tmp_path):
    body = {"resourceType": "ValueSet", "expansion": {"contains": [MEMBER]}}
    with pytest.raises(InputError, match="Did you mean 'serum-creatinine'"):
        Site(site(tmp_path, {"value_sets/serum-creatinin.json": body}))
