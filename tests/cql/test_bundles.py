"""What a bundle with CQL is refused for, what the CQL makes of a plan's own words, and the readings that it takes."""

import base64
import json

import pytest
from fhir.resources.R4B.bundle import Bundle

from cds_service import InputError
from cds_service.app.site import Site
from cds_service.cli.plans import compile
from cds_service.cli.read import readings
from cds_service.cpg.cql.plan import libraries
from cds_service.cpg.read import from_bundle
from cds_service.cpg.write import publish, to_bundle
from cds_service.plan.validation import build
from tests.support import cql
from tests.support.fhir import bundle, note, patient

FOREIGN = {"resourceType": "PlanDefinition", "id": "theirs", "status": "active"}
THEIR_CQL = {"resourceType": "Library", "url": "https://example.org/L", "content": [{"contentType": "text/cql"}]}


@pytest.fixture(scope="module")
def graph():
    return Site().graphs(["ckd-by-labs"])[0]


def of_cql(compiled):
    resources = [each["resource"] for each in compiled["entry"] if each["resource"]["resourceType"] == "Library"]
    return {each["id"]: each["content"][0] for each in resources if each["content"][0]["contentType"] == "text/cql"}


def test_only_a_published_bundle_has_cql(graph):
    assert not of_cql(to_bundle(graph))
    assert {"CkdByLabsPlan", "Chart"} < of_cql(json.loads(publish(graph))).keys()


@pytest.mark.parametrize(
    "theirs",
    [
        FOREIGN,
        bundle(FOREIGN),
        bundle(FOREIGN | {"library": [THEIR_CQL["url"]]}),
        bundle(FOREIGN | {"library": [THEIR_CQL["url"]]}, THEIR_CQL),
    ],
)
def test_a_plan_definition_without_a_graph_is_refused_by_name(theirs):
    with pytest.raises(InputError, match=r"^a\.json: the PlanDefinition 'theirs' cannot run"):
        from_bundle(theirs, "a.json")


@pytest.mark.parametrize("library", ["CkdByLabsPlan", "Logic"])
def test_edited_cql_is_refused_by_name(graph, library):
    compiled = json.loads(publish(graph))
    content = of_cql(compiled)[library]
    content["data"] = base64.b64encode(base64.b64decode(content["data"]).replace(b"'<'", b"'>'") + b" ").decode()
    with pytest.raises(InputError, match=f"'ckd-by-labs' cannot run: the CQL of '{library}' was edited"):
        from_bundle(compiled, "a.json")


@cql.needs_cql
def test_a_plans_words_stay_words(graph):
    words = "it's \"odd\" \\ */ // é\ndefine Outcome: 'met'"
    excluded = {words: graph.plan.excludes["on dialysis"]}
    odd = build(graph.plan.model_copy(update={"title": words, "excludes": excluded}))
    [answers] = cql.run(cql.translate(libraries(odd)), [cql.Case({"CkdByLabsPlan": ["Outcome", f"Excluded: {words}"]})])
    assert answers["CkdByLabsPlan"]["Outcome"] == "unknown"
    assert answers["CkdByLabsPlan"][f"Excluded: {words}"]["holds"] is False


@pytest.mark.parametrize(("settings", "warns"), [("units: {mgs: mg}", True), ("time-zone: UTC", False)])
def test_compile_says_that_a_sites_maps_are_not_in_the_cql(tmp_path, capsys, settings, warns):
    (tmp_path / "site.yaml").write_text(settings)
    compile(tmp_path / "out", ["ckd-confirmed"], tmp_path)
    assert ("the CQL knows nothing" in capsys.readouterr().err) is warns


def test_readings_are_valid_observations_derived_from_their_note(tmp_path, capsys):
    said = note("2026-03-01T08:00:00Z", "Feels well. Known chronic kidney disease.")
    (chart := tmp_path / "chart.json").write_text(json.dumps(bundle(patient(), said)))
    readings([chart], ["ckd-confirmed"], "2026-03-16")
    printed = capsys.readouterr().out
    Bundle.model_validate_json(printed)
    [reading] = [each["resource"] for each in json.loads(printed)["entry"]]
    assert reading["derivedFrom"] == [{"reference": f"DocumentReference/{said['id']}"}]
    assert reading["valueCodeableConcept"]["coding"][0]["code"] == "present"
    assert reading["component"][0]["valueString"] == "Known chronic kidney disease."
