"""docs/authoring.md, followed to the letter in an empty folder: its commands are run, and its edits are made."""

import html
import re
import shlex
import shutil
from pathlib import Path

import pytest
import uvicorn
from fastapi.testclient import TestClient

from cds_service.app import decision_service
from tests.support.fhir import observation, patient
from tests.support.hooks import LiteralReader, serving
from tests.support.live import ROOT

PLAN, ID = Path("site/plans/anaemia.yaml"), "inflammatory-anaemia-criteria"
STEPS = re.findall(
    r"```(sh|diff)\n(.*?)```|(Delete `open-points:`)", (ROOT / "docs/authoring.md").read_text(), re.DOTALL
)
ANAEMIC = [
    patient(),
    observation("718-7", "2026-03-09", 10.2, "g/dL"),
    observation("1988-5", "2026-03-09", 24, "mg/L"),
    observation("2276-4", "2026-03-09", 180, "ug/L"),
]


def edit(diff):
    old, new = ("\n" + "".join(line[1:] for line in diff.splitlines(True) if line[0] != other) for other in "+-")
    assert PLAN.read_text().count(old) == 1, old
    PLAN.write_text(PLAN.read_text().replace(old, new))


def follow(cds):
    """What each command printed, by its name. `cds serve` is left for the caller."""
    said = {}
    for kind, block, deletion in STEPS:
        if deletion:
            PLAN.write_text(re.sub(r"(?m)^open-points:\n(  .*\n)+", "", PLAN.read_text()))
        elif kind == "diff":
            edit(block)
        for program, *arguments in map(shlex.split, block.splitlines() if kind == "sh" else ()):
            if program == "cp":
                shutil.copy(*arguments)
            elif arguments[0] != "serve":
                ran = cds(*arguments, *(["--port", 0] if arguments[0] == "inspect" else []))
                assert ran.code == 0, ran.err
                said[arguments[0]] = ran.out + ran.err
    return said


@pytest.mark.usefixtures("few_shipped_plans")
def test_the_tutorial_ends_with_a_tested_plan_that_runs_silently(tmp_path, monkeypatch, cds):
    pages = []

    def look_and_leave(server, sockets):
        with sockets[0]:
            pages.append(html.unescape(TestClient(server.config.app, base_url="http://127.0.0.1").get("/").text))

    monkeypatch.setattr(uvicorn.Server, "run", look_and_leave)
    monkeypatch.setattr(decision_service, "reader_for", lambda _: LiteralReader())
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "docs/authoring/anaemia.md", tmp_path)

    said = follow(cds)

    [page] = pages
    assert all(words in page for words in ("under 11 g/dL", "over 10 mg/L", "100 ng/mL or more", "No codes"))
    assert "Not in the source" not in page
    assert "open-points" not in PLAN.read_text()
    assert "unpinned" in said["test"]
    assert re.search(r"was: unknown.*\n *now: met", said["diff"])
    assert "silent" in said["rollout"]
    with serving(tmp_path / "site") as hooks:
        assert hooks.view(ANAEMIC, ID).json()["cards"] == []
        assert cds("rollout", "set", "live", ID, "--site", "site").code == 0
        [card] = hooks.view(ANAEMIC, ID).json()["cards"]
    assert "inflammatory anaemia" in card["summary"]
