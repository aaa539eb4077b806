"""Each row of the reference of expressions gives what it shows. The values were worked out by hand."""

import re

import pytest

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.authoring.examples import format_value, run_examples
from cds_service.core.values import Number
from cds_service.language.calls import CALLS
from cds_service.language.operators import OPERATORS
from cds_service.language.operators.logic import STATES
from cds_service.language.syntax import RELATIONS
from tests.docs.manual import blocks, text
from tests.plan.sites import write_site
from tests.support.hooks import LiteralReader

PAGE = "reference/expressions.md"
ROWS = re.findall(r"(?m)^\| `([^`]+)` \| ([^|]+) \|[^|]*\|$", text(PAGE))


@pytest.fixture(scope="module")
def result(tmp_path_factory):
    plan, functions = blocks(PAGE, "yaml")
    nodes = "".join(f"  row{place}: {{compute: '{expression}'}}\n" for place, (expression, _) in enumerate(ROWS))
    plan = "format: 2\noutcome: bleeding\n" + plan.replace("examples:", f"{nodes}examples:")
    site = Site(write_site(tmp_path_factory.mktemp("site"), plan, files={"functions/body-surface.yaml": functions}))
    [example] = run_examples(DecisionService(site, LiteralReader()), *site.graphs(["probe"]))
    return example.result


@pytest.mark.parametrize("place", range(len(ROWS)), ids=[expression for expression, _ in ROWS])
def test_an_expression_gives_what_the_page_shows(result, place):
    value = result.node(f"row{place}")
    unit = f" {value.analyte.unit}" if isinstance(value, Number) and value.interval else ""
    shown = f"{round(value.interval.low, 2):g}" if unit and value.interval.exact else format_value(value)
    assert f"{shown}{unit}".strip() == ROWS[place][1]


def test_every_call_relation_and_state_is_on_the_page():
    words = set(re.findall(r"[\w-]+", " ".join(re.findall(r"`([^`\n]+)`", text(PAGE)))))
    assert {*CALLS, *RELATIONS, *STATES} - words == set()


def test_there_are_at_most_30_native_operators():
    assert len(OPERATORS) <= 30
    assert f"there are {len(OPERATORS)} such operators" in " ".join(text("architecture.md").split())
