import pytest

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.authoring.test_report import run_plan_tests

HEAD = """
id: sample
title: Sample
source: {label: Ours, url: "https://example.org"}
value-sets:
  level: {title: Level, unit: mg/L, possible: [1, 100], codes: {loinc: [1-1]}}
  second: {title: Second level, unit: mg/L, possible: [1, 100], codes: {loinc: [2-2]}}
  illness: {title: Illness, looks-like: ill, codes: {snomed: ["33"]}}
actions:
  repeat: {label: Repeat it, order: {system: loinc, code: 1-1, display: Level}}
"""


@pytest.fixture
def plan_file(tmp_path):
    def write(text):
        path = tmp_path / "sample.yaml"
        path.write_text(HEAD + text)
        return str(path)

    return write


@pytest.fixture
def reviewed(plan_file):
    def run(text):
        service = DecisionService(Site())
        [found] = run_plan_tests(service, service.site.graphs([plan_file(text)]))
        return found

    return run
