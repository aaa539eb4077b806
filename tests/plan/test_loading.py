"""A wrong plan is refused as it loads, with its file, its line and a likely fix."""

import json

import pytest

from cds_service import Checker, InputError
from tests.plan.sites import HEAD, check, outcome, probe, write_site
from tests.support.fhir import egfr

PLAN = """\
parameters:
  limit: 60 mL/min/1.73m2
value-sets:
  own: {codes: {snomed: [1234]}}
nodes:
  other: {conditions: own}
  egfrs: {observations: egfr, within: 2 years}
  last: {compute: latest(egfrs)}
  stage: {compute: g_category(last)}
  low: {aggregate: last < limit}
outcome: low
cards:
  tell:
    when: low
    summary: eGFR is {last}
"""
SLIPS = {  # what is right, what is written in its place, and what the message must hold
    "cycle": ("last < limit", "not low", "low -> low"),
    "unknown node": ("latest(egfrs)", "latest(egfr_s)", "Did you mean 'egfrs'"),
    "unknown parameter": ("last < limit", "last < limt", "Did you mean 'limit'"),
    "unknown calculator": ("latest(egfrs)", "lastest(egfrs)", "Did you mean 'latest'"),
    "unknown value set": ("observations: egfr,", "observations: egrf,", "Did you mean 'egfr'"),
    "unknown outcome": ("outcome: low", "outcome: lwo", "Did you mean 'low'"),
    "unknown blank": ("{last}", "{lats}", "Did you mean 'last'"),
    "unknown category": ("last < limit", 'stage is "G3A"', "G3a"),
    "unit misfit": ("last < limit", "last < 60 mg/dL", "Did you mean '60 mL/min/1.73m2'"),
    "clearance for eGFR": ("60 mL/min/1.73m2", "60 mL/min", "Did you mean '60 mL/min/1.73m2'"),
    "no unit": ("last < limit", "last < 60", "Did you mean '60 mL/min/1.73m2'"),
    "wrong analyte": ("latest(egfrs)", "ckd_epi(egfrs)", "needs creatinine"),
    "too few arguments": ("latest(egfrs)", "annual_slope(egfrs)", "Write annual_slope("),
    "number for an answer": ("outcome: low", "outcome: last", "Compare it with a threshold"),
    "bad key in a node": ("within:", "witin:", "Did you mean 'within'"),
    "bad kind of node": ("{aggregate:", "{agregate:", "Did you mean 'aggregate'"),
    "bad key in a card": ("summary:", "sumary:", "Did you mean 'summary'"),
    "bad key at the top": ("cards:", "crads:", "Did you mean 'cards'"),
    "duplicate key": ("  stage:", "  last:", "'last' stands twice"),
    "empty value set": ("{codes: {snomed: [1234]}}", "{codes: {}}", "own"),
    "empty code system": ("[1234]", "[]", "must not be empty"),
    "bad code system": ("snomed:", "snowmed:", "Did you mean 'snomed'"),
    "part of a day": ("latest(egfrs)", "'persistent(egfrs < limit, 6 hours)'", "whole days"),
    "bad duration": ("2 years", "2 yrs", "hours, days, weeks, months or years"),
    "programmer's and": ("last < limit", "other && other", "Write `and`"),
    "open bracket": ("last < limit", "(last < limit", "')'"),
    "tab": ("  low:", "\tlow:", "spaces"),
    "newer format": ("outcome: low", "format: 3", "Upgrade"),
}


def load(folder, plan, **files):
    return Checker(site=write_site(folder, plan, files=files), plans=["probe"])


@pytest.mark.parametrize(("right", "wrong", "fix"), SLIPS.values(), ids=SLIPS)
def test_a_slip_is_reported_with_file_line_and_fix(tmp_path, right, wrong, fix):
    line = (HEAD + PLAN).partition(right)[0].count("\n") + 1
    with pytest.raises(InputError) as refused:
        load(tmp_path, PLAN.replace(right, wrong))
    assert f"probe.yaml:{line}: " in str(refused.value)
    assert fix in str(refused.value)


def test_an_empty_value_set_in_its_own_file_is_refused_by_name(tmp_path):
    with pytest.raises(InputError, match=r"egfr\.yaml:2: .*empty"):
        load(tmp_path, PLAN, **{"value_sets/egfr.yaml": "title: eGFR\ncodes: {}"})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_plan_as_windows_saves_it(tmp_path, encoding):
    path = tmp_path / "probe.yaml"
    path.write_bytes((HEAD + PLAN).replace("m2", "m\u00b2").replace("\n", "\r\n").encode(encoding))
    report = check(Checker(plans=[str(path)]), egfr("2026-03-01", 42))
    assert (outcome(report), report["cards"][0]["summary"]) == ("met", "eGFR is 42")


@pytest.mark.parametrize("place", ["last < limit", "latest(egfrs)", "60 mL/min/1.73m2", "2 years"])
@pytest.mark.parametrize(
    "code", ["__import__('pathlib').Path({!r}).touch()", "open({!r}, 'w')", "last.__class__ or {!r}"]
)
def test_python_in_a_plan_is_refused_and_never_run(tmp_path, place, code):
    mark = tmp_path / "ran"
    whole = {"last < limit": "aggregate: ", "latest(egfrs)": "compute: "}.get(place, "")
    with pytest.raises(InputError, match=r"probe\.yaml:\d+"):
        load(tmp_path, PLAN.replace(whole + place, whole + json.dumps(code.format(str(mark)))))
    assert not mark.exists()


def test_a_python_tag_is_never_run(tmp_path):
    mark = tmp_path / "ran"
    with pytest.raises(InputError, match="description"):
        load(tmp_path, f"{PLAN}description: !!python/object/apply:open [{json.dumps(str(mark))}, w]")
    assert not mark.exists()


def test_a_blank_reaches_no_attribute(tmp_path):
    with pytest.raises(InputError, match="not a placeholder"):
        load(tmp_path, PLAN.replace("{last}", "{last.__class__}"))


def test_a_card_never_rounds_a_result_onto_a_threshold_that_is_written_inline():
    checker = probe(PLAN.replace("last < limit", "last < 44 mL/min/1.73m2"))
    assert check(checker, egfr("2026-03-01", 43.8))["cards"][0]["summary"] == "eGFR is 43.8"
