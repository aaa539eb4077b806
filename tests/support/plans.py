"""A pytest plugin: sites that hold the manual's recipes, and the value sets of the shipped measures."""

import re

import orjson
import pytest

from cds_service.terminology.imported import Imported
from cds_service.terminology.importing import import_files
from tests.docs.manual import blocks
from tests.support.shared import DATA, ROOT

MEASURES = ["cms2", "cms22", "cms347", "cms349", "cms69"]
SERVED = sorted({path.stem for path in (ROOT / "guideline_plans").glob("*.yaml")} - set(MEASURES))
RECIPES = {re.findall(r"(?m)^id: (.*)", each)[0]: each for each in blocks("guides/recipes.md", "yaml")}


def with_recipes(site):
    (site / "plans").mkdir(exist_ok=True)
    for name, text in RECIPES.items():
        (site / "plans" / f"{name}.yaml").write_text(text, encoding="utf-8")
    return site


@pytest.fixture(scope="session")
def recipe_site(tmp_path_factory):
    return with_recipes(tmp_path_factory.mktemp("recipes"))


@pytest.fixture(scope="session")
def measure_site(tmp_path_factory):
    """With the recipes too."""
    if not DATA.is_dir():
        pytest.skip("../shared/data is not there")
    site = with_recipes(tmp_path_factory.mktemp("measures"))
    import_files(Imported(site), sorted(DATA.glob("measures/*/value_sets")))
    return site


def refiled(chart):
    """With every record about the chart's patient. A few of the measures' test records name another."""
    records = [each["resource"] for each in chart["entry"]]
    [patient] = (each["id"] for each in records if each["resourceType"] == "Patient")
    for record in records:
        for key in record.keys() & {"subject", "patient", "beneficiary"}:
            record[key] = {"reference": f"Patient/{patient}"}
    return chart


def patients_of(measure):
    """Each test patient of its authors, by the start of its id."""
    paths = sorted((DATA / "measures" / measure / "patients").iterdir())
    return {path.name[:8]: orjson.loads(path.read_bytes()) for path in paths}
