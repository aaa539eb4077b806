"""The real `cds serve`, with two workers on each database, through a day on which everything goes wrong."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import psutil
import pytest

from tests.server.test_processes import lines, started
from tests.store.conftest import eventually
from tests.store.test_rollout import PLAN, rollout
from tests.support.ehr import hook_call, prefetch
from tests.support.fhir import AS_OF
from tests.support.hooks import declining
from tests.support.live import live_service


class Workers:
    """A lasting connection to each."""

    def __init__(self, live, stack):
        assert eventually(lambda: len(started(live)) == 2)
        self.live, self.clients = live, []
        for other in map(psutil.Process, started(live)):
            client = httpx.Client(base_url=live.url, limits=httpx.Limits(keepalive_expiry=None), timeout=60)
            self.clients.append(stack.enter_context(client))
            other.suspend()
            try:
                client.get("/health")
            finally:
                other.resume()
        [offer] = [each for each in client.get("/cds-services").json()["services"] if each["id"] == PLAN]
        self.filled = prefetch(offer["prefetch"], declining())

    def cards(self, **changes):
        """How many each of them sends."""

        def ask(client):
            answer = client.post(f"/cds-services/{PLAN}", json=hook_call(self.filled) | changes)
            return len(answer.raise_for_status().json()["cards"])

        with ThreadPoolExecutor(2) as pool:
            return list(pool.map(ask, self.clients))

    def problems(self):
        """Less the reader, which is not there."""
        return [set(each.get("/ready").json().get("problems", ())) - {"reader"} for each in self.clients]

    def logged(self, start):
        return [line["message"] for line in lines(self.live) if line["message"].startswith(start)]


@pytest.fixture
def workers(hospital):
    with socket.socket() as closed, ExitStack() as stack:  # its reader is a port that takes no connection
        closed.bind(("127.0.0.1", 0))
        endpoint = {"url": f"http://127.0.0.1:{closed.getsockname()[1]}/v1", "model": "none"}
        hospital.write_settings(endpoint=endpoint, repeats={"showings": 0})
        live = stack.enter_context(live_service("--site", hospital.folder, "--workers", 2, "--as-of", AS_OF))
        yield Workers(live, stack)


def test_both_workers_heed_a_stop_and_a_loss(hospital, workers, cds):
    site, copy = ["--site", hospital.folder], hospital.folder / "copy"
    assert workers.logged("Site: ") == [f"Site: {hospital.folder}"] * 2
    assert all(hospital.database.name.rpartition("/")[2] in each for each in workers.logged("Store: "))
    assert [each.endswith("; silent: none; off: none") and PLAN in each for each in workers.logged("Modes: ")] == [1, 1]

    for number in range(12):  # each call comes to both at once, as a retry may
        assert workers.cards(hookInstance=str(number)) == [1, 1]
    assert cds("backup", copy, *site, "--json").lines[0]["calls"] == 12

    with hospital.locked():
        stop = cds("rollout", "set", "silent", "--all", *site)
        assert (stop.code, "holds for the service on this machine" in stop.err) == (0, True)
        assert workers.cards() == [0, 0]
    assert eventually(lambda: workers.problems() == [set(), set()] and hospital.counts()["calls"] == 14)
    history = rollout(cds, hospital, "history", "--json")
    assert [each["action"] for each in history if each["plan"] == PLAN] == ["silent"]
    assert workers.cards() == [0, 0]

    assert cds("purge", "p", *site).code == 0
    assert eventually(lambda: len(workers.logged("Purged one patient")) == 2)

    hospital.lose_store()
    assert workers.cards() == [0, 0]
    assert all(workers.problems())
    assert cds("restore", copy, *site).code == 0  # from before the stop
    assert eventually(lambda: workers.problems() == [{"modes"}] * 2)
    assert workers.cards() == [0, 0]
    rollout(cds, hospital, "set", "live", "--all")
    assert (workers.cards(), workers.problems()) == ([1, 1], [set(), set()])
    assert "Patient/p" not in json.dumps(lines(workers.live))
