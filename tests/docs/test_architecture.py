"""The architecture page names real code, and its recipes are all that a new hook or resource type takes."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.docs.manual import apply_diff, blocks, text
from tests.support.cql import needs_cql
from tests.support.shared import ROOT

PACKAGE = ROOT / "cds_service"
HOOK, RESOURCE_TYPE = blocks("architecture.md", "diff")


def test_each_step_of_a_hook_call_is_defined_where_the_page_says():
    walk = text("architecture.md").partition("## From route to card")[2].partition("An unexpected exception")[0]
    code = {name: (PACKAGE / name).read_text(encoding="utf-8") for name in re.findall(r"`([\w/]+\.py)`", walk)}
    names = {part for name in re.findall(r"`([\w.]+)`", walk) for part in name.split(".")}
    assert len(names) > 15
    assert {name for name in names if not any(re.search(rf"\b{name}\b", each) for each in code.values())} == set()


def test_every_package_is_listed():
    rows = re.findall(r"(?m)^\| (`.*?`) \|", text("architecture.md"))
    packages = {path.parent.name for path in PACKAGE.glob("*/__init__.py")}
    assert set(re.findall(r"\w+", " ".join(rows))) == packages | {"api"}


@pytest.mark.parametrize(
    ("recipe", "files", "check"),
    [
        pytest.param(HOOK, 1, "booking_hook", id="hook"),
        pytest.param(RESOURCE_TYPE, 1, "flags", id="resource type", marks=needs_cql),
    ],
)
def test_a_recipe_is_all_that_it_takes(recipe, files, check, tmp_path):
    copy = shutil.copytree(PACKAGE, tmp_path / "cds_service")
    (tmp_path / "guideline_plans").mkdir()
    for name in ("value_sets", "fragments", "functions", "ckd-by-labs.yaml"):
        (tmp_path / "guideline_plans" / name).symlink_to(ROOT / "guideline_plans" / name)
    changes = re.findall(r"(?m)^--- (\S+)\n((?:(?!--- ).*\n)+)", recipe)
    assert len(changes) == files
    for name, diff in changes:
        apply_diff(copy / name, diff)

    command = [sys.executable, "-c", f"from tests.docs import extended; extended.{check}()"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [tmp_path, ROOT]))}
    ran = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stderr
