"""The manual's examples work as printed."""

import doctest

import pytest

from cds_service import Checker
from cds_service.app.site import Site
from cds_service.differential.knowledge_file import load
from tests.docs.manual import LOOSELY, blocks, pages_with, run_console
from tests.support.fhir import AS_OF, bundle, condition, patient
from tests.support.shared import ROOT


@pytest.fixture(autouse=True)
def clone(tmp_path, monkeypatch):
    """An empty folder, but for the files that the pages take for granted."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "fhir_fixtures").symlink_to(ROOT / "fhir_fixtures")
    (tmp_path / "docs").symlink_to(ROOT / "docs")
    (tmp_path / "site").mkdir()
    (tmp_path / "high-potassium.yaml").write_text(blocks("reference/plans.md", "yaml")[0], encoding="utf-8")


@pytest.mark.parametrize("page", [page for page in pages_with("console") if page != "tutorial.md"])
def test_commands_print_what_the_page_shows(page, cds):
    for block in blocks(page, "console"):
        run_console(cds, block)


@pytest.mark.parametrize("page", pages_with("pycon"))
def test_python_gives_what_the_page_shows(page):
    examples = doctest.DocTestParser().get_doctest("".join(blocks(page, "pycon")), {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=LOOSELY).run(examples)
    assert attempted and not failed


@pytest.mark.parametrize(
    ("page", "setting", "value"),
    [
        ("guides/go-live.md", "default_mode", "silent"),
        ("guides/security.md", "public_url", "https://cds.example.org"),
        ("guides/notes.md", "endpoint", {"url": "http://127.0.0.1:8080/v1", "model": "my-model"}),
    ],
)
def test_the_settings_load(page, setting, value, tmp_path):
    (tmp_path / "site/site.yaml").write_text(blocks(page, "yaml")[0], encoding="utf-8")
    assert Site(tmp_path / "site").settings.model_dump(by_alias=False)[setting] == value


def test_the_overriding_order_code_is_used(tmp_path):
    (tmp_path / "site/site.yaml").write_text(blocks("reference/settings.md", "yaml")[0], encoding="utf-8")
    [report] = Checker(site="site").check(bundle(patient(), condition("44054006")), as_of=AS_OF)
    assert "LAB689" in str(report["cards"][0]["suggestions"])


def test_the_knowledge_base_loads(tmp_path):
    (tmp_path / "chest.yaml").write_text(blocks("reference/knowledge-base.md", "yaml")[0], encoding="utf-8")
    assert list(load(tmp_path / "chest.yaml").conditions) == ["infarct", "reflux"]
    in_words = blocks("reference/knowledge-base.md", "yaml")[1]
    (tmp_path / "words.yaml").write_text(f"id: words\nversion: '1'\ntitle: In words\n{in_words}")
    assert load(tmp_path / "words.yaml").conditions["croup"].graded == [("barking", "always"), ("fever", "often")]
