"""Files that an earlier release wrote or read must always open. Add to formats/; never regenerate what is there."""

from pathlib import Path

import pytest

from cds_service import Checker
from tests.plan.sites import CKD, DIABETES, check, outcome, values, write_site
from tests.support.fhir import condition, creatinine


@pytest.mark.parametrize("name", ["plan-1.yaml", "bundle-1.json"])
def test_format_1_opens_and_runs(name):
    checker = Checker(plans=[str(Path(__file__).parent / "formats" / name)])
    high = creatinine("2026-03-01", 2)  # 28.07 by CKD-EPI, for a woman of 60
    [card] = check(checker, high)["cards"]
    assert (card["summary"], card["suggestions"][0]["label"]) == ("eGFR is 28", "Add CKD")
    diagnosed = check(checker, high, condition(CKD))
    assert (outcome(diagnosed), diagnosed["cards"]) == ("met", [])


FORMAT_1 = """
nodes:
  all: {observations: serum-creatinine}
  hba1c: {observations: hba1c, pick: latest}
  diabetes: {conditions: diabetes}
  lately: {compute: "lowest(since(all, 1 year))"}
  fallback: {compute: "either(latest(since(all, 1 day)), earliest(all))"}
  points: {compute: "score(diabetes, diabetes, lately > 5 mg/dL)"}
  bouts: {compute: "count(episodes(30 days, all > 1.5 mg/dL))"}
  open: {aggregate: undecided(hba1c > 6 %) and known(lately)}
  top: {compute: "largest(lately, fallback, latest(all))"}
outcome: open
"""


def test_a_plan_of_format_1_keeps_its_calculators_and_compiles_to_format_2(cds, tmp_path):
    site = write_site(tmp_path / "site", FORMAT_1)
    assert cds("compile", "probe", "--site", site, "--out", tmp_path).code == 0
    results = [creatinine("2020-01-01", 1), creatinine("2026-02-20", 2), creatinine("2026-03-01", 3)]
    for checker in (Checker(site=site, plans=["probe"]), Checker(plans=[str(tmp_path / "probe.json")])):
        found = values(check(checker, *results, condition(DIABETES)))
        names = "lately", "fallback", "points", "bouts", "open", "top"
        assert [found[name] for name in names] == [2, 1, 2, 1, "met", 3]
