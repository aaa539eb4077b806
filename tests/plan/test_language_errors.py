"""A mistake in a plan names its line, and a fix that is right."""

import pytest

from cds_service import Checker, InputError
from tests.plan.sites import write_site

NODES = """
format: 2
outcome: probe
nodes:
  creatinine: {observations: serum-creatinine, pick: latest}
  weights: {observations: body-weight}
  stays: {encounters: inpatient}
  probe: %s
"""


def refusal(folder, plan, **files):
    with pytest.raises(InputError) as error:
        Checker(site=write_site(folder, plan, files=files), plans=["probe"])
    return str(error.value)


@pytest.mark.parametrize(
    ("node", "fix"),
    [
        ("{immunisations: diabetes}", "Did you mean 'immunizations'?"),
        ("{vaccines: diabetes}", "Did you mean 'immunizations'?"),
        ("{FamilyMemberHistory: diabetes}", "Did you mean 'family-history'?"),
        ("{communications: diabetes}", "Choose from: adverse-events, aggregate"),
        ("{conditions: diabetes, intent: order}", "`intent` is for medications, orders, care-plans"),
        ("{orders: diabetes, status: activ}", "Did you mean 'active'?"),
        ("{conditions: 2.16.840.1.113883.3.1}", "cds valuesets import"),
        ("{aggregate: creatinine-creatinine > 0}", "write `creatinine - creatinine`"),
        ("{aggregate: creatinine + 1 > 2 mg/dL}", "Did you mean '1 mg/dL'?"),
        ("{aggregate: creatinine > last(weights)}", "Their units must be of one kind"),
        ("{aggregate: ln(creatinine) > 1}", "Divide it by 1 mg/dL"),
        ("{aggregate: 1 mg/dL < creatinine < 2 mg/dL}", "Join two of them with `and`"),
        ("{aggregate: creatinine == 1 mg/dL}", "Use `>=`, `<=`, `=` or `is`"),
        ("{aggregate: exists(weights before stays)}", "Pick one with first(...) or last(...)"),
        ("{aggregate: first(stays).begin before now}", "there is no field 'begin'"),
        ("{aggregate: it > 5 kg}", "`it` is the entry after `where`"),
        ("{aggregate: 'exists(since(weights, 1 year))'}", "`history within window`"),
        ("{aggregate: 'known(creatinine)'}", "`number is exact`"),
    ],
)
def test_a_mistake_in_a_node(tmp_path, node, fix):
    said = refusal(tmp_path, NODES % node)
    assert "probe.yaml:10: " in said
    assert fix in said


@pytest.mark.parametrize(
    ("function", "fix"),
    [
        ("twice(x): twice(x)", "cannot call itself"),
        ("twice(x): 2 * y", "'y' is not an argument"),
        ("twice(x): 2 * (x", "a ')' is lacking"),
        ("max(x): x", "'max' is an operator"),
    ],
)
def test_a_mistake_in_a_site_s_function_names_its_own_file(tmp_path, function, fix):
    files = {"functions/ours.yaml": f"format: 2\nfunctions:\n  {function}\n"}
    said = refusal(tmp_path, NODES % "{aggregate: twice(creatinine) > 1 mg/dL}", **files)
    assert "ours.yaml:3: " in said
    assert fix in said
