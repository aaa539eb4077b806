"""Records in the shapes that EHRs really send, each with its right result (model-labelled) in `cases/cases.jsonl`."""

import json
import re

import pytest
from fastapi.testclient import TestClient

from cds_service import Checker
from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.server.app import create_app
from tests.support.hooks import EXTENSION, explained
from tests.support.reported import CASES, FOLDER


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    (site := tmp_path_factory.mktemp("site")).joinpath("site.yaml").write_text("deadline-ms: 120000")
    service = DecisionService(Site(site))
    with TestClient(create_app(service, service.as_of("2026-03-16"))) as client:
        yield client


def matching(pattern, cards):
    either = [re.compile(each) for each in re.split(r"\|(?=\(\?i\))", pattern)]  # Python takes flags only in front
    return [card for card in cards if any(each.search(f"{card['indicator']}: {card['summary']}") for each in either)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_reported_case(case, request):
    path, expect = FOLDER / case["file"], case["expect"]
    if case["file"].startswith("hook-"):
        call = json.loads(path.read_text()) | {"extension": {EXTENSION: {"explain": True}}}
        report = explained(request.getfixturevalue("client").post(f"/cds-services/{case['plan']}", json=call))
    else:
        [report] = Checker(plans=[case["plan"]]).check(path, as_of=case["as_of"])
    [result] = report["results"]
    shown = [f"{card['indicator']}: {card['summary']}" for card in report["cards"]]
    for field in expect.keys() & {"outcome", "state"}:
        assert result[field] in expect[field], (case["right"], shown)
    if "card" in expect:
        assert matching(expect["card"], report["cards"]), (case["right"], shown)
    if "no_card" in expect:
        assert not matching(expect["no_card"], report["cards"]), (case["right"], shown)
