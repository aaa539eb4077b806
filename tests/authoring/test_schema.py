"""The JSON Schema, as an editor would use it: on YAML with numbers as numbers, by another validator."""

import json

import jsonschema_rs
import pytest
import yaml

from cds_service.core.files import SHIPPED
from cds_service.plan.schema import plan_schema

PLANS = sorted((SHIPPED / "guideline_plans").glob("*.yaml"))
SMALL = {"id": "a", "title": "A", "source": {"label": "Ours"}, "nodes": {"a": {"conditions": "asthma"}}, "outcome": "a"}


@pytest.fixture(scope="module")
def editor():
    return jsonschema_rs.Draft7Validator(plan_schema())


def faults(editor, text):
    plan = json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader), default=str))
    return [(each.instance_path, each.message[:200]) for each in editor.iter_errors(plan)]


@pytest.mark.parametrize("path", PLANS, ids=lambda path: path.stem)
def test_a_shipped_plan_is_valid(editor, path):
    assert faults(editor, path.read_text(encoding="utf-8")) == []


def test_the_manual_s_plan_is_valid(editor):
    manual = (SHIPPED / "docs/reference/plans.md").read_text(encoding="utf-8")
    assert faults(editor, manual.split("```yaml")[1].split("```")[0]) == []


@pytest.mark.parametrize(
    "slip",
    [
        {"titel": "A"},
        {"format": 3},
        {"id": "Not An Id"},
        {"hooks": "patient-viewed"},
        {"nodes": {"a": {"conditions": "asthma", "withn": "1 year"}}},
        {"nodes": {"a": {"evaluate": "cough", "dose": "daily"}}},
        {"nodes": {"a b": {"conditions": "asthma"}}},
        {"cards": {"a": {"when": "a"}}},
        {"cards": {"a": {"when": "a", "summary": [{"says": "Hello"}]}}},
        {"value-sets": {"a": {"code": {"loinc": ["1-1"]}}}},
    ],
)
def test_a_slip_is_marked(editor, slip):
    assert editor.is_valid(SMALL)
    assert not editor.is_valid(SMALL | slip)


def test_the_command_prints_it(cds):
    ran = cds("schema")
    assert ran.code == 0
    assert jsonschema_rs.meta.is_valid(json.loads(ran.out))
    assert json.loads(ran.out)["required"] == ["id", "title", "source"]
