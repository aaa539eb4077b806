"""Value sets that are made of others, of ICD prefixes, and of a hospital's own releases."""

import pytest

from cds_service import Checker, InputError
from tests.plan.sites import check, outcome, write_site
from tests.support.fhir import ICD10, RXNORM, SNOMED, coded, resource

NDC = "http://hl7.org/fhir/sid/ndc"


def rrf(width, rows):
    return "".join("|".join(row.get(column, "") for column in range(width)) + "|\n" for row in rows)


def rf2(header, rows):
    return "".join("\t".join(row.split()) + "\r\n" for row in [header, *rows])


RELEASES = {
    "snomed/Snapshot/sct2_Relationship_Snapshot_US1000124_20260901.txt": rf2(
        "id effectiveTime active moduleId sourceId destinationId relationshipGroup typeId"
        " characteristicTypeId modifierId",
        [
            "1 20260901 1 0 44054006 73211009 0 116680003 0 0",  # type 2 is a diabetes
            "2 20260901 1 0 81531005 44054006 0 116680003 0 0",  # and so is its child
            "3 20260901 0 0 15771004 73211009 0 116680003 0 0",  # a link that no longer holds
            "4 20260901 1 0 127013003 73211009 0 42752001 0 0",  # "due to"
        ],
    ),
    "snomed/Snapshot/der2_cRefset_AssociationSnapshot_US1000124_20260901.txt": rf2(
        "id effectiveTime active moduleId refsetId referencedComponentId targetComponentId",
        ["5 20260901 1 0 900000000000527005 190323008 44054006"],
    ),
    "rxnorm/rrf/RXNREL.RRF": rrf(
        16,
        [
            {0: "6809", 4: "860974", 7: "has_ingredient", 10: "RXNORM"},
            {0: "860974", 4: "6809", 7: "ingredient_of", 10: "RXNORM"},
            {0: "860974", 4: "861007", 7: "consists_of", 10: "RXNORM"},
            {0: "861007", 4: "317541", 7: "dose_form_of", 10: "RXNORM"},
        ],
    ),
    "rxnorm/rrf/RXNSAT.RRF": rrf(13, [{0: "861007", 8: "NDC", 9: "RXNORM", 10: "00093104801"}]),
    "rxnorm/rrf/RXNCONSO.RRF": rrf(18, [{0: "6809", 11: "ATC", 13: "A10BA02"}]),
}


@pytest.fixture
def members(cds, tmp_path):
    """Those of the codes that a plan with this value set finds."""

    def find(definition, *codes, source="conditions", releases=False):
        if releases:
            folder = write_site(tmp_path / "downloads", files=RELEASES)
            assert cds("valuesets", "import", folder, "--site", tmp_path / "site").code == 0
        plan = f"value-sets: {{{definition}}}\nnodes: {{found: {{{source}: ours}}}}\noutcome: found"
        assert cds("compile", "probe", "--site", write_site(tmp_path / "site", plan), "--out", tmp_path).code == 0
        checker = Checker(plans=[str(tmp_path / "probe.json")])
        return [code for system, code in codes if outcome(check(checker, record(source, coded(system, code)))) == "met"]

    return find


def record(source, concept):
    if source == "conditions":
        return resource("Condition", code=concept, recordedDate="2020-01-01")
    return resource("MedicationRequest", status="active", intent="order", medicationCodeableConcept=concept)


def test_a_prefix_matches_its_family_and_codes_that_are_newer_than_our_list(members):
    codes = [(ICD10, each) for each in ("E11", "E11.9", "E1165", "E11.Z99", "E10.9", "E1")]
    assert members("ours: {codes: {icd-10-cm: [E11.*]}}", *codes) == ["E11", "E11.9", "E1165", "E11.Z99"]


def test_sets_are_joined_and_subtracted(members):
    sets = """ours: {codes: {icd-10-cm: [E11.*]}, also: asthma, except: [eyes, plain]},
      eyes: {codes: {icd-10-cm: [E11.3*]}}, plain: {codes: {icd-10-cm: [E11.9]}}"""
    codes = [(ICD10, each) for each in ("E11.21", "E11.311", "E11.9", "J45.20", "I10")]
    assert members(sets.replace("\n", ""), *codes) == ["E11.21", "J45.20"]


def test_is_a_follows_only_the_links_that_hold_and_keeps_retired_codes(members):
    inside, outside = ["73211009", "44054006", "81531005", "190323008"], ["15771004", "127013003"]
    codes = [(SNOMED, each) for each in inside + outside]
    assert members("ours: {is-a: {snomed: 73211009}}", *codes, releases=True) == inside


@pytest.mark.parametrize("root", ["rxnorm: 6809", "atc: A10B"])
def test_an_ingredient_or_a_class_brings_its_products_and_packages(members, root):
    codes = (RXNORM, "6809"), (RXNORM, "861007"), (NDC, "0093-1048-01"), (RXNORM, "317541"), (NDC, "0093-1049-01")
    found = members(f"ours: {{is-a: {{{root}}}}}", *codes, source="medications", releases=True)
    assert found == ["6809", "861007", "0093-1048-01"]


@pytest.mark.parametrize(
    ("sets", "cause"),
    [
        ("ours: {is-a: {snomed: 73211009}}", "Import SNOMED CT's RF2 snapshot"),
        ("ours: {also: theirs}, theirs: {also: ours}", "made of each other"),
        ("ours: {also: asthma, except: asthma}", "leaves nothing"),
        ("ours: {also: astma}", "Did you mean 'asthma'?"),
    ],
)
def test_a_set_that_cannot_be_made_is_refused(tmp_path, sets, cause):
    site = write_site(tmp_path, f"value-sets: {{{sets}}}\nnodes: {{found: {{conditions: ours}}}}\noutcome: found")
    with pytest.raises(InputError, match=r"probe\.yaml:4") as error:
        Checker(site=site, plans=["probe"])
    assert cause in str(error.value)
