import pytest

from cds_service.app.decision_service import DecisionService
from cds_service.app.searches import searches_for
from cds_service.app.site import Site
from cds_service.cpg.write import to_bundle
from cds_service.errors import InputError
from tests.terminology.hospital import HEADER, LAB, drug, lab, nodes, site


def concept_map(system="http://loinc.org", local="0042", **target):
    group = {"source": LAB, "target": system, "element": [{"code": local, "target": [{"code": "2160-0"} | target]}]}
    other = {
        "source": LAB,
        "target": LAB,
        "element": [{"code": "a", "target": [{"code": "b", "equivalence": "equal"}]}],
    }
    return {"maps/lab.json": {"resourceType": "ConceptMap", "group": [group, other]}}


def sheet(*rows):
    return {"maps/ours.csv": HEADER + "\n".join(rows)}


@pytest.mark.parametrize(
    ("target", "high"),
    [
        *(({"equivalence": each}, "met") for each in ("equal", "equivalent", "wider", "subsumes")),
        *(({"equivalence": each}, "unknown") for each in ("narrower", "inexact", "relatedto", "disjoint")),
        ({"equivalence": "equal", "dependsOn": [{"property": "specimen", "value": "serum"}]}, "unknown"),
    ],
)
def test_only_a_mapping_that_always_holds_adds_a_code(tmp_path, target, high):
    assert nodes(site(tmp_path, concept_map(**target)), lab())["high"]["value"] == high


def test_a_concept_map_maps_units(tmp_path):
    units = concept_map("http://unitsofmeasure.org", "MGS", code="mg/dL", equivalence="equal")
    result = lab("2160-0", unit="MGS", system="http://loinc.org")
    assert nodes(site(tmp_path, units), result)["creatinine"]["value"] == 2


def test_a_target_without_equivalence_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"lab\.json, group 1, code '0042'.*equivalence"):
        Site(site(tmp_path, concept_map()))


@pytest.mark.parametrize(
    ("row", "record", "on_metformin"),
    [
        ("drug,,Senna,ignore,", drug("Senna"), "unknown"),
        ("drug,,Senna,ignore,yes", drug("SENNA", "001"), "not-met"),
        ("drug,,Senna,,rxnorm 36387", drug("Senna"), "not-met"),
        ("drug,,Sugar pill,,rxnorm 6809", drug("Sugar pill"), "met"),
        ("drug,,Sugar pill,,systemic-steroid + metformin", drug("Sugar pill"), "met"),
        ("drug,,Sugar pill,,systemic-steroid", drug("Sugar pill"), "not-met"),
        ("drug,,Metformin,,glucose-lowering-drug", drug("Metformin"), "met"),
        ("drug,,Metformin placebo,,ignore", drug("Metformin placebo"), "not-met"),
        ("drug,http://hl7.org/fhir/sid/ndc|001,,,metformin", drug(None, "001"), "met"),
        ("observation,,Senna,,ignore", drug("Senna"), "unknown"),
    ],
)
def test_drugs(tmp_path, row, record, on_metformin):
    assert nodes(site(tmp_path, sheet(row)), record)["metformin"]["value"] == on_metformin


def test_ignoring_saline_does_not_ignore_what_is_in_it(tmp_path):
    mixture = drug("Saline", "001", "002")
    mixture["medicationCodeableConcept"]["coding"][1]["display"] = "Something else"
    assert nodes(site(tmp_path, sheet("drug,,Saline,,ignore")), mixture)["metformin"]["value"] == "unknown"


@pytest.mark.parametrize(
    ("row", "doubted"), [(f"observation,{LAB}|0042,,,ignore", False), ("drug,,Creatinine,,ignore", True)]
)
def test_an_ignored_test_casts_no_doubt_but_an_ignored_drug_is_no_test(tmp_path, row, doubted):
    missing = nodes(site(tmp_path, sheet(row)), lab())["creatinine"]["missing"]
    assert ("unmapped" in {gap["cause"] for gap in missing}) == doubted


def test_a_map_leaves_compiled_plans_as_they_are(tmp_path):
    mapped = Site(site(tmp_path, sheet("drug,,Sugar pill,,metformin"))).graphs(["ckd-by-labs"])
    assert to_bundle(*mapped) == to_bundle(*Site().graphs(["ckd-by-labs"]))


def observation_search(folder, files, by="code"):
    service = DecisionService(Site(site(folder, files | {"site.yaml": f"observations-by: {by}"})))
    return next(
        each for each in searches_for(service.site, service.site.graphs(["probe"]), "now") if each.type == "Observation"
    )


def test_a_search_by_code_asks_for_the_local_codes(tmp_path):
    rows = sheet(f"observation,{LAB}|1,,,serum-creatinine", f"observation,{LAB}|2,,,ignore")
    codes = observation_search(tmp_path, rows | concept_map(equivalence="equal")).codes
    assert {each for each in codes if "loinc" not in each} == {f"{LAB}|0042", f"{LAB}|1"}
    assert "http://loinc.org|2160-0" in codes


@pytest.mark.parametrize("local", [",Creatinine", f"{LAB}|A&B,"])
def test_what_cannot_be_searched_for_widens_the_search_to_all(tmp_path, local):
    assert observation_search(tmp_path, sheet(f"observation,{local},,serum-creatinine")).codes == ()


@pytest.mark.parametrize(("by", "categories"), [("all", False), ("category", True)])
def test_other_searches_name_no_code(tmp_path, by, categories):
    search = observation_search(tmp_path, concept_map(equivalence="equal"), by)
    assert (search.codes, "laboratory" in search.categories) == ((), categories)
