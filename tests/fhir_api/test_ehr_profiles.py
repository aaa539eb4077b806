"""Epic's and Oracle's search rules, against servers of our own that refuse a search which breaks them."""

import gzip
import json

import httpx
import pytest

from cds_service.app.decision_service import DecisionService
from cds_service.app.searches import searches_for
from cds_service.app.site import Site
from cds_service.fhir.files import read_charts
from tests.support.ehr import Epic, Oracle, stored
from tests.support.fhir import AS_OF, RXNORM, bundle, coded, note, observation, outcomes, resource
from tests.support.hooks import CKD_NOTE, LiteralReader, declining, explained, notices, serving, viewed
from tests.support.live import run_cds
from tests.support.shared import DATA, needs_shared
from tests.terminology.hospital import HEADER

SERVERS = {"epic": Epic, "oracle": Oracle}
UNHURRIED = "deadline-ms: 120000\nfetch-ms: 120000\n"


def filed(record, category):
    return record | {"category": [coded("http://terminology.hl7.org/CodeSystem/observation-category", category)]}


def chart():
    """Falling kidney function that a note names, a raised pressure in a panel, and metformin."""
    person, *results = declining()
    parts = [observation(code, None, value, "mm[Hg]") for code, value in (("8480-6", 168), ("8462-4", 102))]
    panel = observation(
        "85354-9", "2026-03-09", component=[{k: p[k] for k in ("code", "valueQuantity")} for p in parts]
    )
    order = {"status": "active", "intent": "order", "authoredOn": "2026-03-01"}
    return [
        person,
        *(filed(each, "laboratory") for each in results),
        filed(panel, "vital-signs"),
        note("2026-03-01", CKD_NOTE, category=[{"coding": [{"code": "clinical-note"}]}]),
        resource("MedicationRequest", medicationCodeableConcept=coded(RXNORM, "860975"), **order),
    ]


@pytest.fixture(scope="module")
def from_files():
    service = DecisionService(Site(), LiteralReader())
    graphs = service.site.graphs()

    def check(resources):
        [read] = read_charts([bundle(*resources)])
        return service.check(read, graphs, service.as_of(AS_OF)).to_json()

    yield check
    service.notes.close()


@pytest.fixture(scope="module", params=SERVERS)
def site(request, tmp_path_factory):
    settings = f"{UNHURRIED}ehr: {request.param}"
    with serving(tmp_path_factory.mktemp("site"), settings, LiteralReader()) as hooks:
        yield hooks, SERVERS[request.param]


def cited(report):
    return {each["reference"] for result in report["results"] for each in result.get("evidence", ())}


@pytest.mark.parametrize("prefetched", [False, True])
def test_a_hook_gets_what_files_give(site, from_files, prefetched):
    (hooks, server), records, filled = site, chart(), None
    with server(records) as ehr:
        if prefetched:
            asked = {key: each.replace("{{context.patientId}}", "p") for key, each in hooks.templates().items()}
            with httpx.Client() as client:
                filled = {key: client.get(f"{ehr.url}/{each}").raise_for_status().json() for key, each in asked.items()}
            ehr.requests.clear()
        report = explained(hooks.post(filled, server=ehr.url))
    assert outcomes(report) == viewed(from_files(records))
    assert [outcomes(report)[plan] for plan in ("ckd-by-labs", "ckd-confirmed")] == ["met", "met"]
    assert f"Observation/{records[-3]['id']}" in cited(report)
    assert notices(report["cards"]) == []
    assert not prefetched or {each.path.partition("/")[0] for each in ehr.requests} == {"Binary", "Medication"}


@needs_shared
def test_synthea_patients_get_what_files_give(site, from_files):
    hooks, server = site
    for path in sorted((DATA / "synthea-notes").glob("*.json.gz"), key=lambda each: each.stat().st_size)[:2]:
        records = stored(json.loads(gzip.decompress(path.read_bytes())))
        [who] = [each["id"] for each in records if each["resourceType"] == "Patient"]
        with server(records) as ehr:
            report = explained(hooks.post(server=ehr.url, patient=who))
        assert outcomes(report) == viewed(from_files(records))
        assert notices(report["cards"]) == []


@pytest.mark.parametrize("name", SERVERS)
def test_the_command_keeps_to_the_profile(tmp_path, name):
    (tmp_path / "site.yaml").write_text(f"ehr: {name}")
    with SERVERS[name](chart()[:-3]) as ehr:
        asked = ("--patient", "p", "--plan", "ckd-rapid-decline", "--as-of", AS_OF, "--json")
        ran = run_cds("check", "--server", ehr.url, "--site", tmp_path, *asked)
    assert outcomes(json.loads(ran.stdout)) == {"ckd-rapid-decline": "met"}


def test_without_its_profile_such_a_server_gives_a_notice(tmp_path):
    with serving(tmp_path, UNHURRIED, LiteralReader()) as hooks:
        for server in SERVERS.values():
            with server(chart()) as ehr:
                report = explained(hooks.post(service="ckd-by-labs", server=ehr.url))
            assert (outcomes(report), len(notices(report["cards"]))) == ({"ckd-by-labs": "unknown"}, 1)


def test_one_category_that_fails_is_not_covered_by_the_others(site):
    hooks, server = site
    with server(chart()[:1], faults={"Observation": [500]}) as ehr:
        assert len(notices(explained(hooks.post(service="ckd-by-labs", server=ehr.url))["cards"])) == 1


def searches(folder, settings):
    (folder / "site.yaml").write_text(settings)
    service = DecisionService(Site(folder), LiteralReader())
    return searches_for(service.site, service.site.graphs(["kidney-dosing"]), "now")


def test_settings_that_are_written_down_win(tmp_path):
    found = searches(tmp_path, "ehr: epic\nobservations-by: all\nunsupported-types: []")
    assert [(each.codes, each.categories) for each in found if each.type == "Observation"] == [((), ())]
    assert "MedicationStatement" in {each.type for each in found}
    found = searches(tmp_path, "ehr: epic\nobservation-categories: [laboratory, survey]")
    assert [each.categories for each in found if each.type == "Observation"] == [("laboratory",), ("survey",)]
    assert len({each.key for each in found}) == len(found)


def test_epic_is_never_asked_for_all_where_codes_cannot_be_searched_for(tmp_path):
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps" / "labs.csv").write_text(f"{HEADER}observation,,Creatinine,,serum-creatinine\n")
    found = [each for each in searches(tmp_path, "ehr: epic\nobservations-by: code") if each.type == "Observation"]
    assert [each.categories for each in found] == [("laboratory",), ("vital-signs",), ("social-history",)]
