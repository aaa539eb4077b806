"""`cds check` and `cds demo`, by the command contract."""

import gzip
import json
import re
import shlex

import pytest

from tests.support.ehr import Ehr, searchset, server_that_is_down
from tests.support.fhir import AS_OF, creatinine, egfr, note, outcomes, patient, result
from tests.support.hooks import CKD_NOTE, DECLINING, declining, healthy, kidney_outcomes, notices


def ndjson(resources):
    return "".join(json.dumps(each) + "\n" for each in resources)


def test_demo_shows_a_card_and_keeps_stdout_for_json(cds):
    ran = cds("demo")
    assert (ran.code, ran.out) == (0, "")
    assert re.search(r"eGFR 24, falling 7(\.\d)? a year, albuminuria for 5 months, no CKD diagnosis recorded", ran.err)


def test_demo_ends_with_one_small_graph_and_a_command_that_works(cds):
    lines = cds("demo").err.splitlines()
    after_the_cards = lines[max(number for number, line in enumerate(lines) if line.startswith("╰")) + 1 :]
    assert [line.split()[0] for line in after_the_cards if re.match(r"[a-z-]+  ", line)] == ["ckd-rapid-decline"]
    assert len(after_the_cards) < 20
    program, *arguments = shlex.split(lines[-1])
    assert program == "cds"
    assert "Observation/" in cds(*arguments).err


def test_demo_as_json(cds):
    [report] = cds("demo", "--json").lines
    assert kidney_outcomes(report) == DECLINING


def test_json_has_the_fields_of_the_contract(cds, saved):
    useless, noted = creatinine("2019-01-01", 1.1, None), note("2026-03-01", CKD_NOTE)
    [report] = cds("check", saved([*declining(), useless, noted]), "--as-of", AS_OF, "--json").lines
    assert report["patient"] == "Patient/p"
    assert report["as_of"].startswith(AS_OF)
    assert [(each["reference"], bool(each["reason"])) for each in report["unusable"]] == [
        (f"Observation/{useless['id']}", True)
    ]
    assert report["cards"]
    for each in report["results"]:
        assert each.keys() >= {"plan", "outcome", "state", "missing", "evidence", "nodes"}
        assert all(node.keys() >= {"kind", "value", "unit", "evidence"} for node in each["nodes"].values())
    node = result(report, "ckd-by-labs")["nodes"]["egfr"]
    assert (node["kind"], node["value"], node["unit"]) == ("compute", 24, "mL/min/1.73m2")
    [quoted] = [each for each in result(report, "ckd-confirmed")["evidence"] if "quote" in each]
    assert quoted["reference"] == f"DocumentReference/{noted['id']}"
    assert "chronic kidney disease" in quoted["quote"]


def test_the_terminal_shows_the_graph_with_its_evidence(cds, saved):
    chart = declining()
    ran = cds("check", saved(chart), "--as-of", AS_OF, "--plan", "ckd-by-labs")
    assert (ran.code, ran.out) == (0, "")
    assert "chronic_low_egfr met" in ran.err
    assert f"Observation/{chart[3]['id']}" in ran.err


def test_chart_text_cannot_drive_the_terminal(cds, saved):
    odd = egfr("2026-03-10", 30, "[/bold]\x1b[2J")
    ran = cds("check", saved([patient(), odd]), "--as-of", AS_OF, "--plan", "ckd-by-labs")
    assert ran.code == 0
    assert "[/bold]" in ran.err
    assert "\x1b[2J" not in ran.err


def test_plan_picks_plans(cds, saved):
    picked = ["--plan", "ckd-by-labs", "--plan", "ckd-confirmed"]
    [report] = cds("check", saved(declining()), *picked, "--as-of", AS_OF, "--json").lines
    assert outcomes(report) == {"ckd-by-labs": "met", "ckd-confirmed": "not-met"}


@pytest.mark.parametrize(
    ("as_of", "day", "outcome"),
    [("2024-06-01", "2024-06-01", "unknown"), ("2025-03-09", "2025-03-09", "met"), ("latest", "2026-03-09", "met")],
)
def test_nothing_after_as_of_is_seen(cds, saved, as_of, day, outcome):
    [report] = cds("check", saved(declining()), "--plan", "ckd-by-labs", "--as-of", as_of, "--json").lines
    assert (report["as_of"][:10], outcomes(report)) == (day, {"ckd-by-labs": outcome})


def test_a_folder_of_ndjson_gives_one_line_a_patient(cds, tmp_path):
    person, *results = declining()
    (tmp_path / "Patient.ndjson").write_text(ndjson([person, patient(id="q")]))
    (tmp_path / "Observation.ndjson.gz").write_bytes(gzip.compress(ndjson(results).encode()))
    reports = cds("check", tmp_path, "--plan", "ckd-by-labs", "--as-of", AS_OF, "--json").lines
    assert {each["patient"]: each["results"][0]["outcome"] for each in reports} == {
        "Patient/p": "met",
        "Patient/q": "unknown",
    }


def test_one_broken_line_is_listed_and_the_rest_is_used(cds, tmp_path):
    (path := tmp_path / "chart.ndjson").write_text(ndjson(declining()) + '{"resourceType": "Obs\n')
    [report] = cds("check", path, "--as-of", AS_OF, "--json").lines
    assert outcomes(report)["ckd-by-labs"] == "met"
    assert ["line 7" in each["reference"] for each in report["unusable"]] == [True]


def test_an_export_that_was_cut_off_in_a_result_is_no_all_clear(cds, tmp_path):
    """A truncated fetch leaves an outcome as it was or makes it unknown. Whole, this chart's last eGFR is low."""
    whole = ndjson([*healthy(), egfr("2026-03-15", 20)])
    (path := tmp_path / "chart.ndjson").write_text(whole[:-20])
    [report] = cds("check", path, "--plan", "ckd-at-risk", "--as-of", AS_OF, "--json").lines
    assert outcomes(report)["ckd-at-risk"] in ("met", "unknown")


def test_a_saved_search_without_its_next_page_is_no_all_clear(cds, saved, tmp_path):
    (tmp_path / "page.json").write_text(json.dumps(searchset(healthy()[1:], "https://ehr.example/fhir/page2")))
    files = [saved([patient()]), tmp_path / "page.json"]
    [report] = cds("check", *files, "--plan", "ckd-by-labs", "--as-of", AS_OF, "--json").lines
    assert outcomes(report) == {"ckd-by-labs": "unknown"}
    assert len(notices(report["cards"])) == 1


def test_a_server_gives_what_files_give(cds, saved, monkeypatch):
    chart = declining()
    monkeypatch.setenv("CDS_FHIR_TOKEN", "let-me-in")
    with Ehr(chart, page_size=2, token="let-me-in") as ehr:
        [fetched] = cds("check", "--server", ehr.url, "--patient", "p", "--as-of", AS_OF, "--json").lines
    assert kidney_outcomes(fetched) == DECLINING
    assert [fetched] == cds("check", saved(chart), "--as-of", AS_OF, "--json").lines


def test_a_server_that_is_down_is_exit_1(cds):
    with server_that_is_down() as url:
        ran = cds("check", "--server", url, "--patient", "p", "--json")
    assert (ran.code, ran.out) == (1, "")
    assert "could not be reached" in ran.err


def test_a_refused_token_is_exit_1(cds):
    with Ehr(declining(), token="another") as ehr:
        ran = cds("check", "--server", ehr.url, "--patient", "p", "--json")
    assert (ran.code, ran.out) == (1, "")
    assert "401" in ran.err


def test_a_patient_whom_the_server_lacks_is_exit_2(cds):
    with Ehr(declining()) as ehr:
        ran = cds("check", "--server", ehr.url, "--patient", "nobody", "--json")
    assert (ran.code, ran.out) == (2, "")
    assert "no patient" in ran.err
