"""The tutorial, followed to the letter in an empty folder: its commands are run, and its edits are made."""

import html
import re
import shutil
from pathlib import Path

import pytest
import uvicorn
from fastapi.testclient import TestClient

from cds_service.app import decision_service
from tests.docs.manual import DOCS, apply_diff, run_console, text
from tests.support.fhir import observation, patient
from tests.support.hooks import LiteralReader, serving

PLAN, ID = Path("site/plans/anaemia.yaml"), "inflammatory-anaemia-criteria"
STEPS = re.findall(r"```(console|diff)\n(.*?)```|(Delete `open-points:`)", text("tutorial.md"), re.DOTALL)
ANAEMIC = [
    patient(),
    observation("718-7", "2026-03-09", 10.2, "g/dL"),
    observation("1988-5", "2026-03-09", 24, "mg/L"),
    observation("2276-4", "2026-03-09", 180, "ug/L"),
]


def follow(cds):
    for kind, block, deletion in STEPS:
        if deletion:
            PLAN.write_text(re.sub(r"(?m)^open-points:\n(  .*\n)+", "", PLAN.read_text()))
        elif kind == "diff":
            apply_diff(PLAN, block)
        else:
            run_console(cds, block)


@pytest.mark.usefixtures("few_shipped_plans")
def test_the_tutorial_ends_with_a_tested_plan_that_runs_silently(tmp_path, monkeypatch, cds):
    pages = []

    def look_and_leave(server, sockets):
        with sockets[0]:
            pages.append(html.unescape(TestClient(server.config.app, base_url="http://127.0.0.1").get("/").text))

    monkeypatch.setattr(uvicorn.Server, "run", look_and_leave)
    monkeypatch.setattr(decision_service, "reader_for", lambda _: LiteralReader())
    monkeypatch.chdir(tmp_path)
    shutil.copy(DOCS / "tutorial/anaemia.md", tmp_path)

    follow(cds)

    [page] = pages
    assert all(words in page for words in ("under 11 g/dL", "over 10 mg/L", "100 ng/mL or more", "Not covered"))
    assert "Not in the source" not in page
    assert "open-points" not in PLAN.read_text()
    with serving(tmp_path / "site") as hooks:
        assert hooks.view(ANAEMIC, ID).json()["cards"] == []
        assert cds("rollout", "set", "live", ID, "--site", "site").code == 0
        [card] = hooks.view(ANAEMIC, ID).json()["cards"]
    assert "inflammatory anaemia" in card["summary"]
