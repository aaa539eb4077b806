"""What the general language asks of a server, and what it hands to one."""

import json

import pytest

from cds_service import Checker
from cds_service.fhir.resource_types import SOURCES
from tests.plan.sites import write_site
from tests.support.fhir import SNOMED, bundle, coded, outcomes, patient
from tests.support.hapi import needs_java

pytestmark = needs_java

SYSTEM, URL = "https://terms.example/CodeSystem/drugs", "https://terms.example/ValueSet/statins"


def test_a_value_set_is_expanded_by_the_server(hapi, cds, tmp_path):
    statins = [{"code": f"statin-{number}", "display": f"Statin {number}"} for number in range(7)]
    concepts = [{"code": "statin", "concept": statins}, {"code": "aspirin"}]
    system = {"url": SYSTEM, "content": "complete", "hierarchyMeaning": "is-a", "concept": concepts}
    rule = {"system": SYSTEM, "filter": [{"property": "concept", "op": "is-a", "value": "statin"}]}
    hapi.post("CodeSystem", {"resourceType": "CodeSystem", "status": "active"} | system)
    hapi.post("ValueSet", {"resourceType": "ValueSet", "status": "active", "url": URL, "compose": {"include": [rule]}})

    ran = cds("valuesets", "import", URL, "--server", hapi.url, "--site", tmp_path)
    assert ran.code == 0, ran.err
    [shown] = cds("valuesets", URL, "--site", tmp_path, "--json").lines
    assert shown["codes"][SYSTEM].keys() - {"statin"} == {each["code"] for each in statins}

    ran = cds("valuesets", "import", f"{URL}-unknown", "--server", hapi.url, "--site", tmp_path)
    assert (ran.code, "did not expand" in ran.err) == (2, True)


def test_each_new_source_is_found_by_its_search(hapi, cds, tmp_path):
    code, me = coded(SNOMED, "100001"), {"reference": "Patient/sources"}
    given = {
        "immunizations": {"vaccineCode": code, "occurrenceDateTime": "2025-01-01"},
        "family-history": {"condition": [{"code": code}]},
        "reports": {"code": code, "effectiveDateTime": "2025-01-01"},
        "adverse-events": {"event": code, "date": "2025-01-01"},
        "devices": {"type": code},
        "goals": {"description": code},
        "care-plans": {"category": [code]},
        "coverage": {"type": code},
    }
    records = [
        {"resourceType": each.types[0], "id": f"source-{name}", each.patient: me, **each.required, **given[name]}
        for name, each in SOURCES.items()
        if name in given
    ]
    hapi.store([patient(id="sources"), *records])
    nodes = ", ".join(f"{name}: {{{name}: ours}}" for name in given)
    plan = f"value-sets: {{ours: {{codes: {{snomed: [100001]}}}}}}\nnodes: {{{nodes}}}\noutcome: {' and '.join(given)}"
    options = ["--plan", "probe", "--site", write_site(tmp_path, plan), "--json"]
    [report] = cds("check", "--server", hapi.url, "--patient", "sources", *options).lines
    assert outcomes(report) == {"probe": "met"}


def test_a_prescription_is_valid(hapi, recipe_site):
    [report] = Checker(site=recipe_site, plans=["influenza-vaccine"]).check(bundle(patient()), as_of="2026-01-15")
    [[action]] = (each["actions"] for each in report["cards"][0]["suggestions"])
    assert hapi.errors(action["resource"]) == []


@pytest.mark.parametrize(
    "plan", ["opioid-dose", "heparin-platelets", "statin-at-discharge", "pressure-taken", "cms349"]
)
def test_a_compiled_recipe_or_measure_is_valid(hapi, cds, measure_site, tmp_path, plan):
    assert cds("compile", plan, "--site", measure_site, "--out", tmp_path).code == 0
    assert hapi.errors(json.loads((tmp_path / f"{plan}.json").read_text())) == []
