"""Fifty EHR clients call `patient-view` without a pause for five minutes. Exits with 1 unless there is no error,
memory is flat, and every decision is in the store.

uv run python -m benchmarks.load [--database URL] [--workers N] [--seconds S]
"""

import argparse
import asyncio
import itertools
import statistics
import sys
import tempfile
import time
import uuid
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import httpx
import orjson
import psutil
from sqlalchemy import func, select

from benchmarks.hook import chart, request
from cds_service.app.site import Site
from cds_service.store import tables
from cds_service.store.location import database_of
from tests.support import fhir
from tests.support.live import Live, live_service

CLIENTS, RESOURCES = 50, 200
MOST_GROWTH = 0.05  # from the second minute to the last


@dataclass
class Tally:
    seconds: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)
    heard: int = 0
    megabytes: list[float] = field(default_factory=list)


def call_for(template: bytes, number: int) -> bytes:
    """A patient of its own, so that no two calls share a stored chart. Their notes' words are the same."""
    name = f"p{number}".encode()
    body = template.replace(b'"Patient/p"', b'"Patient/' + name + b'"').replace(b':"p"', b':"' + name + b'"')
    return body.replace(b'"hookInstance":"1"', f'"hookInstance":"{uuid.uuid4()}"'.encode())


async def keep_calling(url: str, template: bytes, numbers: "itertools.count[int]", until: float, tally: Tally) -> None:
    async with httpx.AsyncClient(base_url=f"{url}/cds-services", timeout=60, trust_env=False) as client:
        while (started := time.monotonic()) < until:
            try:
                answer = await client.post("/guidelines", content=call_for(template, number := next(numbers)))
                cards = orjson.loads(answer.raise_for_status().content)["cards"]
                tally.seconds.append(time.monotonic() - started)
                if not cards or "could not" in orjson.dumps(cards).decode().lower():
                    tally.errors["no card, or a could-not-check notice"] += 1
                elif number % 5 == 0:
                    said = {"feedback": [{"card": cards[0]["uuid"], "outcome": "overridden"}]}
                    (await client.post("/guidelines/feedback", json=said)).raise_for_status()
                    tally.heard += 1
            except httpx.HTTPError as error:
                tally.errors[str(error).partition("\n")[0] or type(error).__name__] += 1


async def watch_memory(pid: int, until: float, tally: Tally) -> None:
    service = psutil.Process(pid)
    while time.monotonic() < until:
        tally.megabytes.append(sum(each.memory_info().rss for each in (service, *service.children())) / 2**20)
        await asyncio.sleep(1)


async def load(live: Live, template: bytes, seconds: float) -> Tally:
    tally, numbers, until = Tally(), itertools.count(), time.monotonic() + seconds
    clients = [keep_calling(live.url, template, numbers, until, tally) for _ in range(CLIENTS)]
    await asyncio.gather(watch_memory(live.pid, until, tally), *clients)
    return tally


def warm(live: Live, template: bytes, workers: int) -> int:
    """Until every worker has surely read the notes. Returns how many plans a call decides."""
    whole = 0
    while whole < 10 * workers:
        answer = httpx.post(f"{live.url}/cds-services/guidelines", content=template, timeout=60, trust_env=False)
        whole = 0 if "incomplete" in answer.text or "couldnotcheck" in answer.text else whole + 1
    return sum("patient-view" in graph.plan.hooks for graph in Site().graphs())


def stored(folder: Path) -> list[int]:
    ours = select(tables.calls.c.id).where(tables.calls.c.patient != "Patient/p")
    counts = [select(func.count()).where(table.c.call.in_(ours)) for table in (tables.decisions, tables.feedback)]
    with database_of(Site(folder)).reading() as connection:
        return [connection.scalar(each) or 0 for each in counts]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", help="an empty one; by default SQLite in a temporary folder")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--seconds", type=float, default=300)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        settings = {"workers": options.workers} | ({"database": options.database} if options.database else {})
        (Path(name) / "site.yaml").write_bytes(orjson.dumps(settings))
        with live_service("--site", name, "--as-of", fhir.AS_OF) as live:
            template = request(live.client.get("/cds-services").json()["services"][0]["prefetch"], chart()[:RESOURCES])
            plans = warm(live, template, options.workers)
            tally = asyncio.run(load(live, template, options.seconds))
            time.sleep(5)  # for what a busy database left to the standby
        decisions, heard = stored(Path(name))

    calls, fifth = len(tally.seconds), len(tally.megabytes) // 5
    early, late = statistics.mean(tally.megabytes[fifth : 2 * fifth]), statistics.mean(tally.megabytes[-fifth:])
    median, p95 = (statistics.quantiles(tally.seconds, n=20)[at] * 1000 for at in (9, 18))
    print(f"{calls} calls, {calls / options.seconds:.0f} a second; median {median:.0f} ms, p95 {p95:.0f} ms")
    print(f"errors: {dict(tally.errors) or 'none'}")
    print(f"memory: {early:.0f} MB in the second fifth of the run, {late:.0f} MB in the last")
    print(f"stored: {decisions} of {calls * plans} decisions, {heard} of {tally.heard} overrides")
    whole = (decisions, heard) == (calls * plans, tally.heard)
    sys.exit(0 if whole and not tally.errors and late <= early * (1 + MOST_GROWTH) else 1)


if __name__ == "__main__":
    main()
