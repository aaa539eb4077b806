"""Reading and searching the served plans."""

import json

import pytest
from fhir.resources.R4B.capabilitystatement import CapabilityStatement
from fhir.resources.R4B.library import Library

from cds_service.app.site import Site
from cds_service.cpg.write import publish
from tests.support.applying import refused

PLAN = "ckd-by-labs"


@pytest.fixture
def get(service):
    def read(path, **query):
        response = service.client.get(path if "://" in path else f"/fhir/{path}", params=query or None)
        assert (response.status_code, response.headers["content-type"]) == (200, "application/fhir+json")
        return response.json()

    return read


def ids(found):
    return [entry["resource"]["id"] for entry in found.get("entry", ())]


def test_metadata_offers_what_is_there(get):
    CapabilityStatement.model_validate(statement := get("metadata"))
    for offered in statement["rest"][0]["resource"]:
        for parameter in offered["searchParam"]:
            assert get(offered["type"], **{"_id": "none", parameter["name"]: "none"})["total"] == 0
    assert {each["name"] for each in statement["rest"][0]["resource"][0]["operation"]} == {"apply", "data-requirements"}


def test_all_of_a_compiled_bundle_can_be_read_and_found(get):
    for entry in json.loads(publish(*Site().graphs([PLAN])))["entry"]:
        each = entry["resource"]
        assert get(f"{each['resourceType']}/{each['id']}") == each
        assert ids(get(each["resourceType"], url=f"{each['url']}|{each['version']}")) == [each["id"]]


def test_pages_hold_every_plan_once(get):
    page, found = get("PlanDefinition", _count=7), []
    while following := [link["url"] for link in page["link"] if link["relation"] == "next"]:
        found, page = found + ids(page), get(*following)
    assert sorted(found + ids(page)) == [graph.plan.id for graph in Site().graphs()]
    assert page["total"] == len(found + ids(page))


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({"name": "ckdby"}, [PLAN]),
        ({"name:exact": "ckdbylabs"}, []),
        ({"name:contains": "BYLAB"}, [PLAN]),
        ({"_id": f"{PLAN},ckd-at-risk"}, ["ckd-at-risk", PLAN]),
        ({"_id": PLAN, "status": "active"}, [PLAN]),
        ({"_id": PLAN, "status": "retired"}, []),
        ({"url": f"https://other.example/PlanDefinition/{PLAN}"}, []),
    ],
)
def test_a_search(get, query, expected):
    assert ids(get("PlanDefinition", **query)) == expected


def test_a_search_may_be_posted(service):
    found = service.client.post("/fhir/PlanDefinition/_search?name=ckd", data={"_id": f"{PLAN},kidney-dosing"})
    assert ids(found.json()) == [PLAN]


def test_data_requirements_name_the_types_and_the_value_sets(get):
    Library.model_validate(library := get("PlanDefinition/kidney-dosing/$data-requirements"))
    assert library["type"]["coding"][0]["code"] == "module-definition"
    assert {"Patient", "Observation", "MedicationRequest", "Medication"} <= {
        each["type"] for each in library["dataRequirement"]
    }
    assert any("/ValueSet/serum-creatinine|" in each["resource"] for each in library["relatedArtifact"])


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "PlanDefinition/none", 404),
        ("GET", "PlanDefinition/none/$data-requirements", 404),
        ("GET", "Patient/p", 404),
        ("GET", "PlanDefinition?topic=kidney", 400),
        ("GET", "PlanDefinition?_count=-1", 400),
        ("GET", "metadata?_format=xml", 406),
        ("DELETE", f"PlanDefinition/{PLAN}", 405),
    ],
)
def test_a_refusal_is_an_operation_outcome(service, method, path, status):
    assert refused(service.client.request(method, f"/fhir/{path}"))[0] == status
