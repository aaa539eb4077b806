"""The manual's own examples work as printed."""

import re

from cds_service import Checker
from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.authoring.examples import run_examples
from cds_service.language.calculators import CALCULATORS
from tests.support.fhir import AS_OF, bundle, condition, patient
from tests.support.shared import ROOT


def first_yaml(page):
    return re.search(r"```yaml\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL)[1]


def test_the_first_plan_passes_its_examples(tmp_path):
    (path := tmp_path / "high-potassium.yaml").write_text(first_yaml("plans.md"), encoding="utf-8")
    service = DecisionService(Site())
    [graph] = service.site.graphs([str(path)])
    assert [trial.problems for trial in run_examples(service, graph)] == [[], []]


def test_the_site_file_loads_and_its_order_code_is_used(tmp_path):
    (tmp_path / "site.yaml").write_text(first_yaml("site.md"), encoding="utf-8")
    [report] = Checker(site=tmp_path).check(bundle(patient(), condition("44054006")), as_of=AS_OF)
    assert "LAB689" in str(report["cards"][0]["suggestions"])


def test_every_calculator_is_listed():
    listed = re.findall(r"^\| `(\w+)\(", (ROOT / "docs" / "plans.md").read_text(encoding="utf-8"), re.MULTILINE)
    assert listed == sorted(CALCULATORS)
