"""The reference is complete, and every link to the manual leads somewhere."""

import re
import subprocess
import sys

import typer

from cds_service.app.settings import Settings
from cds_service.cli import app
from tests.docs import calculators
from tests.docs.manual import text
from tests.support.shared import ROOT


def first_cells(markdown):
    """The first word of each piece of code in the first column of the tables."""
    return {name for cell in re.findall(r"(?m)^\|([^|]*)\|", markdown) for name in re.findall(r"`([\w-]+)[^`]*`", cell)}


def test_every_setting_is_listed():
    listed = first_cells(text("reference/settings.md").partition("## All settings")[2])
    assert listed | {"overrides"} == {name.replace("_", "-") for name in Settings.model_fields}


def test_every_command_is_listed():
    listed = first_cells(text("reference/cli.md").partition("## JSON output")[0])
    assert listed == set(typer.main.get_command(app).commands)


def test_the_list_of_calculators_is_current():
    assert calculators.PAGE.read_text(encoding="utf-8") == calculators.page(), "run python -m tests.docs.calculators"


def test_the_manual_builds_with_no_broken_link(tmp_path):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", tmp_path]
    built = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert built.returncode == 0, built.stderr


def test_the_pages_that_the_code_names_exist():
    sources = [*ROOT.glob("*.md"), *ROOT.glob("deploy/*.md"), *ROOT.glob("cds_service/**/*.py")]
    named = {page for path in sources for page in re.findall(r"docs/[\w/-]+\.md", path.read_text(encoding="utf-8"))}
    assert named and {page for page in named if not (ROOT / page).exists()} == set()
