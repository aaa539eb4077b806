"""What a faulty FHIR server can and cannot do to a fetch. tests/entry_points has what the clinician then sees."""

import asyncio
import inspect
import logging
import threading
import time
import tracemalloc
from email.utils import formatdate

import pytest

from cds_service.errors import InputError
from cds_service.fhir import client
from cds_service.fhir.client import FhirClient
from cds_service.fhir.fetch import fetch_chart
from cds_service.fhir.pool import ConnectionPool
from cds_service.fhir.searches import Search
from tests.support.ehr import Ehr, searchset
from tests.support.fhir import condition, note, patient, resource
from tests.support.hooks import declining

SEARCHES = [Search(kind) for kind in ("Patient", "Observation", "Condition", "Procedure", "DocumentReference")]
AMPLE = 120  # seconds


def fetched(ehr, seconds=AMPLE, who="p", searches=SEARCHES):
    async def fetch():
        async with ConnectionPool() as pool:
            try:
                return await fetch_chart(who, searches, {}, FhirClient(ehr.url, "t0ken", pool), seconds)
            finally:
                # A task that is no coroutine's is asyncio's own, and closes a generator that was left halfway.
                running = {each for each in asyncio.all_tasks() if inspect.iscoroutine(each.get_coro())}
                assert running == {asyncio.current_task()}, "a request outlived its call"

    return asyncio.run(fetch())


def asked_for(ehr, path):
    return [each.path for each in ehr.requests].count(path)


@pytest.mark.parametrize("fault", [(429, "0"), (503, "0"), (429, formatdate(0, usegmt=True)), "dropped"], ids=str)
def test_a_passing_fault_is_tried_again(fault):
    with Ehr(declining(), faults={"Observation": [fault]}) as ehr:
        chart = fetched(ehr)
    assert (chart.failures, len(chart.records["Observation"])) == ({}, 5)


def test_the_wait_that_a_server_asks_for_is_kept():
    with Ehr(declining(), faults={"Observation": [(429, "1")]}) as ehr:
        began = time.monotonic()
        assert fetched(ehr).failures == {}
    assert time.monotonic() - began >= 1


@pytest.mark.parametrize(
    "after", ["600", "9" * 400, "soon", "-1", "", "Fri, 01 Jan 2900 00:00:00 GMT"], ids=lambda x: x[:9]
)
def test_a_wait_that_does_not_fit_the_deadline_is_not_begun(after):
    with Ehr(declining(), faults={"Observation": [(429, after)]}) as ehr:
        assert fetched(ehr).failures == {"Observation": "the server answered 429"}
    assert asked_for(ehr, "Observation") == 1


@pytest.mark.parametrize(("fault", "tries"), [((429, "0"), 3), ((401, "0"), 1), (500, 1)], ids=str)
def test_a_server_that_goes_on_refusing_is_not_pressed(fault, tries):
    with Ehr(declining(), faults={"Observation": fault}) as ehr:
        assert list(fetched(ehr).failures) == ["Observation"]
    assert asked_for(ehr, "Observation") == tries


def test_no_search_waits_for_another():
    together = threading.Barrier(len(SEARCHES))

    class Gathering(Ehr):
        def answer(self, seen):
            together.wait(AMPLE / 4)
            return super().answer(seen)

    with Gathering(declining()) as ehr:
        assert fetched(ehr).failures == {}


def test_the_deadline_is_for_all_pages_together():
    """Each page comes well within it, and they go on for far longer."""

    class Dawdling(Ehr):
        def answer(self, seen):
            time.sleep(0.1)
            return super().answer(seen)

    with Dawdling(declining(), faults={"Observation": "endless"}) as ehr:
        assert fetched(ehr, seconds=2).failures["Observation"] == "the server did not answer in time"


def test_gzip_is_read():
    with Ehr(declining()) as ehr:
        ehr.gzipped = True
        chart = fetched(ehr)
    assert (chart.failures, len(chart.records["Observation"])) == ({}, 5)


@pytest.mark.parametrize("fault", ["bomb", "packed"])
def test_a_compression_bomb_is_not_unpacked(fault, monkeypatch):
    monkeypatch.setattr(client, "MAX_RESPONSE_BYTES", 2**20)
    with Ehr(declining(), faults={"Observation": fault}) as ehr:
        tracemalloc.start()
        try:
            assert list(fetched(ehr).failures) == ["Observation"]
            assert tracemalloc.get_traced_memory()[1] < 16 * 2**20
        finally:
            tracemalloc.stop()


def test_many_small_pages_are_bounded_together(monkeypatch):
    monkeypatch.setattr(client, "MAX_RECORD_BYTES", 2000)
    with Ehr(declining(), page_size=1) as ehr:
        assert fetched(ehr, searches=SEARCHES[:2]).failures == {"Observation": "the server's answer was too large"}


def test_a_result_sent_twice_does_not_make_up_for_one_that_is_lacking():
    with Ehr(declining(), faults={"Observation": "repeated"}) as ehr:
        assert fetched(ehr).failures == {"Observation": "only 4 of 5 results arrived"}


def test_included_drugs_do_not_make_up_for_results_that_are_lacking():
    drug = {"resourceType": "Medication", "id": "m"}
    page = searchset([resource("MedicationRequest", medicationReference={"reference": "Medication/m"}), drug], total=2)
    prefetch = {"patient": patient(), "medicationRequest": page}
    chart = asyncio.run(fetch_chart("p", [Search("Patient"), Search("MedicationRequest")], prefetch, None, 0))
    assert chart.failures == {"MedicationRequest": "only 1 of 2 results arrived"}


def test_an_unknown_patient_ends_the_searches_that_are_under_way():
    with Ehr(faults={"Observation": "slow"}) as ehr, pytest.raises(InputError, match="no patient"):
        fetched(ehr)


def test_a_slow_search_holds_up_neither_notes_nor_merged_records():
    merged = patient(link=[{"type": "replaces", "other": {"reference": "Patient/old"}}])
    linked = note("2026-03-01", "", content=[{"attachment": {"contentType": "text/plain", "url": "Binary/b"}}])
    binary = {"resourceType": "Binary", "id": "b", "contentType": "text/plain", "data": "T0s="}
    chart = [merged, linked, binary, condition("709044004", subject={"reference": "Patient/old"})]
    with Ehr(chart, faults={"Procedure": "slow"}) as ehr:
        found = fetched(ehr, seconds=3)
    assert (list(found.failures), len(found.records["Condition"])) == (["Procedure"], 1)
    assert "Binary/b" in found.targets


def test_neither_token_nor_patient_reaches_a_log(caplog):
    caplog.set_level(logging.DEBUG)
    for name in ("httpx", "httpcore"):
        logging.getLogger(name).setLevel(logging.NOTSET)
    with Ehr([patient(id="mrn4711")], faults={"Observation": 500, "Condition": "dropped"}) as ehr:
        fetched(ehr, who="mrn4711")
    assert "t0ken" not in caplog.text
    assert "mrn4711" not in caplog.text


def test_fifty_calls_to_a_server_that_hangs_leave_room_for_one_to_another():
    async def calls(hanging, healthy):
        async with ConnectionPool() as pool:

            def call(ehr):
                return fetch_chart("p", SEARCHES, {}, FhirClient(ehr.url, None, pool), AMPLE)

            stuck = [asyncio.create_task(call(hanging)) for _ in range(50)]
            async with asyncio.timeout(AMPLE / 2):
                while len(hanging.requests) < 50 * len(SEARCHES):
                    await asyncio.sleep(0.02)
                chart = await call(healthy)
            assert not any(each.done() for each in stuck)
            for each in stuck:
                each.cancel()
            await asyncio.wait(stuck)
            return chart

    with Ehr(faults={"*": "slow"}) as hanging, Ehr(declining()) as healthy:
        assert asyncio.run(calls(hanging, healthy)).failures == {}
