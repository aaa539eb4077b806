"""`cds draft`, and what becomes of a draft in a site's folder."""

import json
import socket
import subprocess
import sys

import pytest

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.cpg.read import from_bundle
from cds_service.cpg.write import publish
from cds_service.errors import InputError
from cds_service.fhir.files import read_charts
from cds_service.operations.versions import installed
from tests.support.fhir import bundle

GUIDELINE = "# Overload\n\n## Diagnosis\n\nOverload is diagnosed when the TSH is 4.5 mIU/L or above.\n"
PLAN = """
id: {id}
status: {status}
title: Ours
source: {{label: Our protocol}}
value-sets:
  rare: {{title: A rare thing, open: true}}
nodes:
  rare: {{{kind}: rare, asks: documented, stated: {{quote: a rare thing, page: 2}}}}
outcome: {outcome}
"""


def cds(*arguments):
    command = [sys.executable, "-c", "from cds_service.cli import main; main()", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def site_with(folder, id="ours", status="draft", kind="conditions", outcome="rare"):
    (folder / "plans").mkdir()
    (folder / "plans" / "ours.yaml").write_text(PLAN.format(id=id, status=status, kind=kind, outcome=outcome))
    return Site(folder)


def test_a_guideline_becomes_a_draft_and_no_file_is_lost(tmp_path):
    guideline, out = tmp_path / "guideline.md", tmp_path / "plan.yaml"
    guideline.write_text(GUIDELINE)
    out.write_text("mine")
    refused = cds("draft", guideline, "--out", out, "--no-model")
    assert (refused.returncode, out.read_text()) == (2, "mine")
    assert "--force" in refused.stderr
    done = cds("draft", guideline, "--out", out, "--no-model", "--force", "--json")
    assert list(json.loads(done.stdout)["parameters"].values()) == [["4.5 mIU/L"]]
    assert f"cds inspect {out}" in done.stderr
    assert "no language model" in Site().graphs([str(out)])[0].plan.description


def test_the_author_lists_and_chooses_and_an_endpoint_that_is_down_leaves_a_worksheet(tmp_path):
    guideline, out = tmp_path / "guideline.md", tmp_path / "plan.yaml"
    guideline.write_text(f"{GUIDELINE}\n## Treatment\n\nTreat if the free T4 is below 9 pmol/L.\n")
    listed = cds("draft", guideline, "--out", out, "--list", "--json").stdout.splitlines()
    assert ([json.loads(each)["title"] for each in listed], out.exists()) == (["Diagnosis", "Treatment"], False)
    assert "from 1 to 2" in cds("draft", guideline, "--out", out, "--choose", "3").stderr
    with socket.create_server(("127.0.0.1", 0)) as closed:
        url = f"http://127.0.0.1:{closed.getsockname()[1]}/v1"
    (tmp_path / "site.yaml").write_text(f"endpoint: {{url: '{url}', model: large}}")
    done = cds("draft", guideline, "--out", out, "--choose", "2", "--site", tmp_path, "--json")
    assert "going on without the model: The endpoint could not be reached" in done.stderr
    assert json.loads(done.stdout)["parameters"] == {"free_t4_below": ["9 pmol/L"]}
    assert not list(tmp_path.glob(".*"))


def test_a_document_without_criteria_is_refused(tmp_path):
    (tmp_path / "letter.txt").write_text("Dear colleague,\n\nThe car park is closed on Monday.\n")
    done = cds("draft", tmp_path / "letter.txt", "--out", tmp_path / "plan.yaml", "--no-model")
    assert (done.returncode, done.stdout) == (2, "")
    assert "found no criteria" in done.stderr
    assert not (tmp_path / "plan.yaml").exists()


@pytest.mark.parametrize("status", ["draft", "active"])
def test_a_plan_is_served_only_once_it_is_active(tmp_path, status):
    site = site_with(tmp_path, status=status)
    assert ("ours" in installed(DecisionService(site))) == (status == "active")
    compiled = json.loads(publish(site.graphs(["ours"])[0]))
    assert compiled["entry"][0]["resource"]["status"] == status
    plan = from_bundle(compiled, "ours").plan
    assert (plan.status, plan.open_sets, plan.nodes["rare"].stated.page) == (status, ["rare"], 2)
    assert "text/cql" not in json.dumps(compiled)


def test_a_draft_does_not_displace_the_plan_with_its_id(tmp_path):
    assert site_with(tmp_path, id="ckd-by-labs").graphs(["ckd-by-labs"])[0].plan.status == "active"


@pytest.mark.parametrize("kind", ["conditions", "observations", "medications"])
@pytest.mark.parametrize("outcome", ["rare", "documented(rare)", "count(rare) >= 1", "recent(rare, 1 year)"])
def test_an_open_value_set_never_gives_not_met(tmp_path, kind, outcome):
    service = DecisionService(site_with(tmp_path, kind=kind, outcome=outcome))
    [chart] = read_charts([bundle({"resourceType": "Patient", "id": "p"})])
    [result] = service.check(chart, service.site.graphs(["ours"]), "now").results
    assert result.decision.outcome == "unknown"
    assert "no codes" in result.decision.missing[0].what


def test_a_value_set_has_codes_or_is_open(tmp_path):
    site = site_with(tmp_path)
    path = tmp_path / "plans" / "ours.yaml"
    path.write_text(path.read_text().replace("open: true", "open: true, codes: {snomed: [1]}"))
    with pytest.raises(InputError, match="take `open` out"):
        site.graphs([str(path)])
