import time

import pytest
import yaml

from cds_service.server.security.passwords import hash_password
from tests.support.live import run_cds

ADA = ("ada", "correct horse: é")
OPERATORS = {"operators": {"ada": hash_password(ADA[1])}}


def test_a_link_opens_its_own_page_in_any_worker_and_nothing_else(guarded, tmp_path):
    link, other = guarded({}).get("/link").json(), guarded({})
    assert other.get(link).status_code == 200
    bare = link.partition("?")[0]
    for changed in (bare, link.replace("/1?", "/2?"), link.replace("expires=", "expires=9"), link[:-1], link + "é"):
        assert other.get(changed).status_code == 403
    assert (tmp_path / "state/link-secret").stat().st_mode & 0o077 == 0
    assert guarded({"link-secret": "x" * 32}).get(link).status_code == 403


def test_a_link_expires(guarded, monkeypatch):
    client, now = guarded({"link-hours": 2}), time.time()
    link = client.get("/link").json()
    for minutes, status in ((119, 200), (121, 410)):
        monkeypatch.setattr(time, "time", lambda minutes=minutes: now + minutes * 60)
        assert client.get(link).status_code == status


def test_machines_with_one_secret_open_each_others_links_behind_a_proxy(guarded):
    settings = {"link-secret": "x" * 32, "public-url": "https://hospital.example/cds"}
    link = guarded(settings | {"state-folder": "a"}).get("/link").json()
    assert link.startswith("https://hospital.example/cds/evidence/1?")
    assert guarded(settings | {"state-folder": "b"}).get(link.removeprefix(settings["public-url"])).status_code == 200


def test_links_are_still_made_when_the_secret_cannot_be_kept(guarded):
    client = guarded({"state-folder": "site.yaml/state"})
    assert client.get(client.get("/link").json()).status_code == 200
    assert list(client.guard.problems()) == ["links"]


def test_with_no_operator_the_pages_are_closed_even_on_loopback_and_say_how_to_open_them(guarded):
    response = guarded({"allow-unauthenticated": True}, "http://127.0.0.1", on_loopback=True).get("/operator", auth=ADA)
    assert (response.status_code, "cds password" in response.text) == (403, True)


def test_the_command_makes_a_credential_that_works(guarded):
    made = run_cds("password", "ada@example.org")
    password = made.stderr.split()[-1]
    assert password not in made.stdout
    client = guarded(yaml.safe_load(made.stdout))
    assert client.get("/operator", auth=("ada@example.org", password)).json() == "ada@example.org"


def test_only_the_right_password_is_taken_and_guessing_is_stopped(guarded):
    client = guarded(OPERATORS)
    assert client.get("/operator").headers["www-authenticate"].startswith("Basic ")
    assert client.get("/operator", headers={"Authorization": "Basic !"}).status_code == 401
    assert client.get("/operator", auth=ADA).json() == "ada"
    for wrong in [("ada", ""), ("bob", ADA[1]), *(("ada", str(guess)) for guess in range(8))]:
        assert client.get("/operator", auth=wrong).status_code == 401
    assert client.get("/operator", auth=ADA).status_code == 429


def test_a_form_is_taken_only_from_our_own_pages(guarded):
    client = guarded(OPERATORS)
    for headers, status in [
        ({}, 200),
        ({"Sec-Fetch-Site": "same-origin"}, 200),
        ({"Origin": "https://cds.example"}, 200),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "https://cds.example.other.example"}, 403),
        ({"Origin": "null"}, 403),
    ]:
        assert client.post("/operator", auth=ADA, headers=headers).status_code == status, headers
    assert client.get("/operator", auth=ADA, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 200


@pytest.mark.parametrize(
    ("area", "host", "origin", "status"),
    [
        ("cds-services", "rebound.example:8000", "http://rebound.example:8000", 421),
        ("fhir", "rebound.example:8000", None, 421),
        ("fhir", "localhost.rebound.example", None, 421),
        ("cds-services", "gateway.example", None, 200),
        ("cds-services", "gateway.example", "https://sandbox.cds-hooks.org", 200),
        ("fhir", "localhost:8000", "http://localhost:8000", 200),
        ("fhir", "[::1]:8000", None, 200),
        ("fhir", "host.docker.internal:8000", None, 200),
    ],
)
def test_behind_a_gateway_a_page_that_points_its_name_at_loopback_is_refused(guarded, area, host, origin, status):
    client = guarded({"allow-unauthenticated": True}, on_loopback=True)
    headers = {"Host": host} | ({"Origin": origin} if origin else {})
    assert client.post(f"/{area}/a/call", headers=headers).status_code == status
