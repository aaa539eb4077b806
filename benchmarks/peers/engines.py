"""The engines. Each takes a chart's bytes to each plan's outcome, and says how much CPU time that took."""

import base64
import gc
import os
import select
import subprocess
import time
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

import orjson
import psutil

from cds_service.app.decision_service import DecisionService
from cds_service.cpg.cql.plan import OUTCOME, library_name
from cds_service.cpg.write import publish
from cds_service.fhir.files import read_charts
from cds_service.fhir.payload import Json
from cds_service.plan.graph import Graph
from tests.support import cql


class Task(NamedTuple):
    chart: Path
    graphs: Sequence[Graph]
    as_of: datetime


class Answer(NamedTuple):
    outcomes: dict[str, str]  # by plan; in place of one, the engine's error
    seconds: float


def floor(task: Task) -> Answer:
    """The parse at its best: from memory, and with no collector."""
    raw = task.chart.read_bytes()
    gc.disable()
    start = time.process_time()
    orjson.loads(raw)
    seconds = time.process_time() - start
    gc.enable()
    return Answer({}, seconds)


def ours(service: DecisionService, task: Task) -> Answer:
    """From the file, with the evidence and the cards."""
    start = time.process_time()
    outcomes = _check(service, task)  # the chart is freed in this time too, as it is in the floor's
    return Answer(outcomes, time.process_time() - start)


def _check(service: DecisionService, task: Task) -> dict[str, str]:
    [chart] = read_charts([task.chart])
    report = service.check(chart, task.graphs, task.as_of)
    return {each.graph.plan.id: each.decision.outcome.value for each in report.results}


class Peer:
    """A process that is given `head` once, and then answers each line with a line."""

    def __init__(self, command: Sequence[str | Path], head: Mapping[str, object], thread: int, **env: str) -> None:
        self._thread = thread  # the one that evaluates, in the order of their starting
        self._process = psutil.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=os.environ | env)
        self._process.stdin.write(orjson.dumps(head) + b"\n")

    def answer(self, task: Task, limit: float) -> Answer:
        asks = {library_name(each.plan): [OUTCOME] for each in task.graphs}
        said, seconds = self.ask(task.chart, {"asks": asks, "asOf": task.as_of}, limit)
        values = {each.plan.id: said[library_name(each.plan)] for each in task.graphs}
        return Answer({plan: each.get(OUTCOME) or each["error"] for plan, each in values.items()}, seconds)

    def ask(self, chart: Path, case: Mapping[str, object], limit: float) -> tuple[dict[str, Any], float]:
        """Its values by library, and its seconds of CPU time. Past the limit, it closes and raises TimeoutError."""
        line = orjson.dumps({**case, "bundle": orjson.Fragment(chart.read_bytes())}) + b"\n"
        before = self._used()
        self._process.stdin.write(line)
        self._process.stdin.flush()
        while not select.select([self._process.stdout], [], [], 0.5)[0]:
            if self._used() - before > limit:
                self.close()
                raise TimeoutError
        seconds = self._used() - before
        return orjson.loads(self._process.stdout.readline()), seconds

    @property
    def is_open(self) -> bool:
        return self._process.poll() is None

    def close(self) -> None:
        if self.is_open:
            self._process.kill()
        self._process.wait()

    def _used(self) -> float:
        """By the thread that evaluates, so a peer is not charged for compiling or collecting in the background."""
        threads = sorted(self._process.threads())
        return sum(each.user_time + each.system_time for each in threads[self._thread : self._thread + 1])


class Logic:
    """CQL libraries and expanded value sets, and the peers that are given nothing else.

    With `measures`, the peers retrieve by profile and code, take a period, and answer with populations.
    """

    def __init__(
        self, sources: Mapping[str, str], value_sets: Iterable[Json], scratch: Path, measures: bool = False
    ) -> None:
        self._sources, self._scratch = sources, scratch
        self._head = {"valueSets": cql.expansions(value_sets), "measures": measures}
        self._elm = orjson.Fragment(orjson.dumps(cql.translate(sources)))  # as objects, it would slow our collector

    def cql_execution(self) -> Peer:
        """At its leanest: asked for some defines alone, sharing what they include, with value sets as hashes."""
        command = ["node", "--max-semi-space-size=64", "--max-old-space-size=4096", cql.TOOLS / "run.cjs"]
        head = self._head | {"libraries": self._elm, "indexed": True}
        return Peer(command, head, 0, NODE_PATH=str(cql.tools() / "node_modules"), TZ="UTC")

    def java_engine(self) -> Peer:
        command = cql.java_engine(self._sources, self._scratch)
        return Peer(command, self._head, 1, TZ="UTC")  # the launcher starts main() as its second thread


class Published(Logic):
    """What the plans' bundles hold."""

    def __init__(self, graphs: Sequence[Graph], scratch: Path) -> None:
        resources = [entry["resource"] for graph in graphs for entry in orjson.loads(publish(graph))["entry"]]
        sources = {
            each["name"]: base64.b64decode(each["content"][0]["data"]).decode()
            for each in resources
            if each["resourceType"] == "Library" and each["content"][0]["contentType"] == "text/cql"
        }
        super().__init__(sources, (each for each in resources if each["resourceType"] == "ValueSet"), scratch)
