"""`cds serve` itself: starting, workers and stopping."""

import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import psutil
import pytest

from cds_service.errors import InputError
from cds_service.server.workers import run
from tests.support.credentials import ISSUER, Signing, bearer
from tests.support.ehr import Ehr, hook_call
from tests.support.hooks import declining
from tests.support.live import live_service


@pytest.fixture
def site(tmp_path):
    """Its reader is a port of ours that takes no connection, so that no model is loaded."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        endpoint = {"url": f"http://127.0.0.1:{closed.getsockname()[1]}/v1", "model": "none"}
        (tmp_path / "site.yaml").write_text(json.dumps({"endpoint": endpoint, "fetch-ms": 1500}))
        yield tmp_path


def until(happened):
    deadline = time.monotonic() + 120
    while not happened():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def lines(live):
    return [json.loads(line) for line in live.log.read_text().split("\n")[:-1]]


def started(live):
    return [line["pid"] for line in lines(live) if line["message"] == "Application startup complete."]


def is_gone(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


def ask_the_other_worker(live, pid, headers):
    """`pid` sleeps only while the connection is made, since it could be holding the database's lock."""
    lasting = httpx.Limits(keepalive_expiry=None)
    with httpx.Client(base_url=live.url, limits=lasting, timeout=60, trust_env=False) as client:
        psutil.Process(pid).suspend()
        try:
            client.get("/health")
        finally:
            psutil.Process(pid).resume()
        until(lambda: "database" not in client.get("/ready").json().get("problems", ()))
        return client.get("/cds-services", headers=headers)


def stops_gracefully(live, ehr, stop, **how):
    with ThreadPoolExecutor(1) as pool:
        body = hook_call(server=ehr.url, token="Quill")
        call = pool.submit(live.client.post, "/cds-services/guidelines", json=body, **how)
        until(lambda: ehr.requests or call.done())
        stop()
        return call.result().status_code == 200 and bool(call.result().json()["cards"])


@pytest.mark.parametrize(
    ("flags", "variables", "cause"),
    [
        ({"host": "0.0.0.0"}, {}, "(?s)`clients`.*--allow-unauthenticated"),
        ({}, {"CDS_PUBLIC_URL": "https://cds.example"}, "--allow-unauthenticated"),
        ({"host": "0.0.0.0"}, {"CDS_CLIENTS": "{ehr: {issuer: a, keys: a.pem}}"}, "public-url"),
        ({}, {"CDS_TLS": "{certificate: site.yaml, key: site.yaml}"}, "PEM certificate"),
        ({"workers": 2}, {"CDS_CLIENTS": "{ehr: {issuer: a, keys: a.pem}}"}, r"a\.pem"),
    ],
)
def test_it_refuses_to_start_and_says_what_to_do(site, monkeypatch, flags, variables, cause):
    monkeypatch.setattr("cds_service.server.workers._check_address", lambda *_: pytest.fail("it would have started"))
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(InputError, match=cause):
        run(site, flags, None, [])


def test_told_to_it_starts_open_and_on_sigterm_finishes_the_call_in_flight(site):
    env = {"CDS_SITE": str(site), "CDS_PUBLIC_URL": "https://cds.example"}
    with (
        Ehr(declining(), faults={"Condition": "slow"}) as ehr,
        live_service("--allow-unauthenticated", "--fhir-server", ehr.url, env=env) as live,
    ):
        live.client.get("/evidence/Quill/Quill?signature=Quill")
        assert stops_gracefully(live, ehr, live.process.terminate)
        assert live.process.wait(60) == 0
        assert any("does not authenticate" in line["message"] for line in lines(live))
        assert not any(text in live.log.read_text() for text in ("Quill", "Patient/p", "patient="))


def test_workers_share_tokens_and_metrics_are_replaced_and_end_with_their_parent(site):
    (site / "ehr.pem").write_text((signing := Signing()).pem)
    env = {"CDS_CLIENTS__EHR__ISSUER": ISSUER, "CDS_CLIENTS__EHR__KEYS": "ehr.pem"}
    with (
        Ehr(declining(), faults={"Condition": "slow"}) as ehr,
        live_service("--site", site, "--workers", 2, env=env) as live,
    ):
        until(lambda: len(started(live)) == 2)
        headers = bearer(signing.token(f"{live.url}/cds-services"))
        statuses = [ask_the_other_worker(live, pid, headers).status_code for pid in started(live)]
        assert statuses == [200, 401]
        until(lambda: len({line["pid"] for line in lines(live) if line.get("route") == "/cds-services"}) == 2)

        psutil.Process(started(live)[0]).kill()
        until(lambda: len(started(live)) == 3)
        live.client.headers["Connection"] = "close"
        with suppress(httpx.TransportError):
            live.client.get("/health")  # its old connection may be to the dead worker
        for status in statuses:
            counted = f'cds_requests_total{{method="GET",route="/cds-services",status="{status}"}} 1.0'
            assert counted in live.client.get("/metrics").text

        children = [each.pid for each in psutil.Process(live.pid).children(recursive=True)]
        assert stops_gracefully(live, ehr, live.process.kill, auth=signing)
        until(lambda: all(map(is_gone, children)))
