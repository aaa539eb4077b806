"""schemathesis calls every route of /openapi.json, and gets no 5xx. Nor a fault that a hook would turn into a card.

For a longer run: FUZZ_TIMES=20 FUZZ_SEED=2 pytest -s tests/fhir_api/test_fuzzing.py
"""

import logging
import os
import socket
import threading
from collections import Counter

import httpx
import pytest
import schemathesis
import uvicorn
from hypothesis import Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.server.app import create_app
from tests.fhir_api.bodies import damaged, record, sound_requests
from tests.support.ehr import Ehr
from tests.support.fhir import AS_OF
from tests.support.hooks import Hooks, LiteralReader

TIMES, SEED = int(os.environ.get("FUZZ_TIMES", 1)), int(os.environ.get("FUZZ_SEED", 1))
SERVICES = {
    "order-select": "guidelines-order-select",
    "order-sign": "kidney-dosing",
    "encounter-start": "guidelines-warm-up",
}


@pytest.fixture(scope="module")
def ehr():
    with Ehr(record()) as server:
        yield server


@pytest.fixture(scope="module")
def url(tmp_path_factory, ehr):
    """Its list of FHIR servers holds ours alone, so no address that is made up is ever fetched from."""
    folder = tmp_path_factory.mktemp("site")
    (folder / "site.yaml").write_text(f"deadline-ms: 120000\nfetch-ms: 120000\nfhir-servers: ['{ehr.url}']")
    service = DecisionService(Site(folder), LiteralReader())
    server = uvicorn.Server(uvicorn.Config(create_app(service, service.as_of(AS_OF)), log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listening:
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        (thread := threading.Thread(target=server.run, args=([listening],))).start()
        yield f"http://127.0.0.1:{listening.getsockname()[1]}"
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="module")
def operations(url):
    schema = schemathesis.openapi.from_dict(httpx.get(f"{url}/openapi.json", timeout=120).json())
    return {each.ok().label: each.ok() for each in schema.get_all_operations()}


@pytest.fixture
def fuzz(url, caplog):
    def run(cases, count):
        """Returns how often each status was answered."""
        statuses = Counter()

        @seed(SEED)
        @settings(max_examples=count * TIMES, phases=[Phase.generate])
        @given(cases)
        def call(case):
            caplog.clear()
            response = case.call(base_url=url, timeout=120, allow_redirects=False)
            statuses[response.status_code] += 1
            errors = [each.getMessage() for each in caplog.records if each.levelno >= logging.ERROR]
            assert [each for each in errors if "does not answer in time" not in each] == []  # a busy machine's disk
            case.validate_response(response, checks=[not_a_server_error])

        call()
        return statuses

    return run


def aimed(case, stray):
    """Most go to a service or a plan that is there, or all would end at 404."""
    if stray < 3 and case.path_parameters:
        hook = case.body.get("hook") if isinstance(case.body, dict) else None
        real = SERVICES.get(str(hook), "ckd-by-labs")
        case.path_parameters = dict.fromkeys(case.path_parameters, real)
    return case


@pytest.mark.parametrize("mode", GenerationMode, ids=lambda mode: mode.value)
def test_requests_that_keep_to_the_schema_and_that_break_it(operations, fuzz, mode):
    statuses = Counter()
    for operation in operations.values():
        takes_input = operation.body or operation.query or operation.path_parameters
        if mode is GenerationMode.POSITIVE or operation.body or operation.query:  # a path's text cannot be wrong
            statuses += fuzz(st.builds(aimed, operation.as_strategy(mode), st.integers(0, 3)), 4 if takes_input else 1)
    print(mode.value, len(operations), "operations", dict(statuses))
    assert {"POST /cds-services/{name}/feedback", "POST /fhir/PlanDefinition/$apply"} <= operations.keys()
    assert statuses.total() > len(operations)


def test_sound_requests_with_some_parts_damaged(url, ehr, operations, fuzz):
    """Made-up bodies seldom get past the first checks, so these start from requests that do."""
    with httpx.Client(base_url=url, timeout=120) as client:
        requests, statuses = sound_requests(Hooks(client), ehr.url), Counter()
    for label, path, body in requests:

        def case(body, operation=operations[label], path=path):
            return operation.Case(path_parameters=path, body=body, media_type="application/json")

        assert fuzz(st.just(body).map(case), 1) == {200: 1}, (label, path)
        statuses += fuzz(damaged(body).map(case), 25)
    print("damaged", dict(statuses))
    assert statuses[200] > statuses.total() / 4
