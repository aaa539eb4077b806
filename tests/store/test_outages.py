"""A killed process, and a database that is down."""

import json
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx

from cds_service.reader.types import ReaderError
from tests.store.conftest import eventually
from tests.support.ehr import hook_call, prefetch
from tests.support.fhir import AS_OF
from tests.support.hooks import LiteralReader, declining
from tests.support.live import live_service


def test_nothing_acknowledged_is_lost_on_kill_9(hospital, cds):
    (hospital.folder / "site.yaml").write_text(json.dumps(hospital.settings | {"default-mode": "off"}))
    assert cds("rollout", "set", "live", "ckd-by-labs", "--site", hospital.folder).code == 0
    carded, heard, enough = [], [], threading.Event()

    def keep_calling(live, filled):
        with suppress(httpx.TransportError):
            while True:
                body = hook_call(filled)
                body["context"]["userId"] = f"Practitioner/{uuid.uuid4()}"
                [card] = live.client.post("/cds-services/guidelines", json=body).raise_for_status().json()["cards"]
                carded.append(card["uuid"])
                said = {"feedback": [{"card": card["uuid"], "outcome": "overridden"}]}
                live.client.post("/cds-services/guidelines/feedback", json=said).raise_for_status()
                heard.append(card["uuid"])
                if len(heard) >= 20:
                    enough.set()

    with live_service("--site", hospital.folder, "--as-of", AS_OF) as live, ThreadPoolExecutor(4) as pool:
        filled = prefetch(live.client.get("/cds-services").json()["services"][0]["prefetch"], declining())
        callers = [pool.submit(keep_calling, live, filled) for _ in range(4)]
        enough.wait(120)
        live.process.kill()
    assert [each.result() for each in callers] and len(heard) >= 20
    with hospital.serving():  # what a slow database had left to the standby is moved over at the start
        assert eventually(lambda: set(carded) <= {each["id"] for each in hospital.rows("cards")})
    assert set(heard) <= {each["card"] for each in hospital.rows("feedback")}


def test_with_the_database_down_cards_are_served_and_kept_for_its_return(hospital_on, postgres, cds):
    hospital = hospital_on(postgres.new_database())
    with hospital.serving() as hooks:
        assert cds("rollout", "set", "silent", "ckd-by-labs", "--site", hospital.folder).code == 0
        [before] = hospital.cards(declining())
        with postgres.stopped():
            [during] = hospital.cards(declining())
            assert hospital.cards(declining(), "ckd-by-labs") == []
            assert hooks.client.get("/ready").status_code == 503
            assert hospital.feedback(during).status_code == 200
            assert hospital.feedback(before).status_code == 503  # not acknowledged, as it cannot be kept
            assert cds("rollout", "status", "--site", hospital.folder).code == 1
        assert eventually(lambda: hooks.client.get("/ready").status_code == 200)
        assert eventually(lambda: hospital.counts()["calls"] == 3)
        assert [each["card"] for each in hospital.rows("feedback")] == [during["uuid"]]
        assert hooks.client.get(during["links"][0]["url"]).status_code == 200


def test_a_silent_plan_stays_silent_through_a_restart_with_the_database_down(hospital_on, postgres, cds):
    hospital = hospital_on(postgres.new_database())
    with hospital.serving():
        assert cds("rollout", "set", "silent", "ckd-rapid-decline", "--site", hospital.folder).code == 0
    with postgres.stopped(), hospital.serving():
        assert [len(hospital.cards(declining(), plan)) for plan in ("ckd-rapid-decline", "ckd-by-labs")] == [0, 1]


def test_readiness_says_when_notes_cannot_be_read(small):
    class Broken(LiteralReader):
        def read(self, jobs):
            raise ReaderError("the model could not be downloaded")

    with small.serving(Broken()) as hooks:
        ready = hooks.client.get("/ready")
    assert (ready.status_code, "could not be downloaded" in ready.json()["problems"]["reader"]) == (503, True)
