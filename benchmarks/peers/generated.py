"""Our engine beside a bare parse, and beside two CQL engines that run the CQL which we generate from the same plans.

The charts are made from one Synthea patient of 959 resources, with no notes. The smallest is their problems, drugs and
newest records. The others repeat the record under new ids, each copy 17 days earlier, so they are denser than real
ones.

Ours reads the file and makes evidence and cards. orjson only parses. The peers are asked for `Outcome` alone.
cql-execution shares the libraries that plans include. The Java engine runs in memory, and caches expressions.

Each peer is one process, warmed for 8 seconds, and is charged only for the thread that evaluates. A figure is the mean
of the runs in one second. A peer whose outcomes differ from ours ends the benchmark.
"""

import math
import statistics
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.peers import engines
from benchmarks.peers.charts import chart
from benchmarks.peers.engines import Answer, Peer, Published, Task
from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.core.collector import collect_seldom

SIZES = (200, 2_000, 20_000)
ALONE = ("diabetes-diagnosis", "ckd-by-labs")  # here, one is settled early, and one works through all the results
AS_OF = datetime(2021, 3, 14, tzinfo=UTC)  # just after the patient's last visit
WARM_UP, REPEAT = 8, 1  # seconds of CPU time


class Row(NamedTuple):
    """With each engine's seconds. The peers are spared all plans on the largest chart, which takes them minutes."""

    resources: int
    plans: str
    orjson: float
    ours: float
    cql_execution: float | None = None
    java: float | None = None

    @property
    def is_one_plan(self) -> bool:
        return self.plans in ALONE


def repeated(run: Callable[[], Answer], seconds: float = REPEAT, times: int = 1) -> list[Answer]:
    answers: list[Answer] = []
    while len(answers) < times or sum(each.seconds for each in answers) < seconds:
        answers.append(run())
    return answers


def mean(answers: Sequence[Answer]) -> float:
    """Not the median: a peer's clock ticks each 10 ms, and collecting garbage now and then is part of the cost."""
    return statistics.fmean(each.seconds for each in answers)


def theirs(peer: Peer, task: Task, expected: dict[str, str]) -> float:
    answers = repeated(partial(peer.answer, task, math.inf))
    if wrong := {plan: said for each in answers for plan, said in each.outcomes.items() if said != expected[plan]}:
        raise SystemExit(f"a peer's outcomes differ from ours: {wrong}")
    return mean(answers)


def row(task: Task, service: DecisionService, peers: Sequence[Peer]) -> Row:
    expected = engines.ours(service, task).outcomes
    floor = mean(repeated(partial(engines.floor, task), times=3))
    ours = mean(repeated(partial(engines.ours, service, task), times=3))
    plans = task.graphs[0].plan.id if len(task.graphs) == 1 else f"all {len(task.graphs)}"
    return Row(int(task.chart.stem), plans, floor, ours, *(theirs(peer, task, expected) for peer in peers))


def rows() -> Iterator[Row]:
    collect_seldom()  # as the command, the server and a population's workers do
    service = DecisionService(Site())
    every = service.site.graphs()
    with tempfile.TemporaryDirectory() as scratch:
        paths = [Path(scratch, f"{size}.json") for size in SIZES]
        for size, path in zip(SIZES, paths, strict=True):
            path.write_bytes(chart(size))
        published = Published(every, Path(scratch))
        with closing(published.cql_execution()) as node, closing(published.java_engine()) as java:
            for peer in (node, java):
                peer.answer(first := Task(paths[0], every, AS_OF), math.inf)  # it loads the libraries
                repeated(partial(peer.answer, first, math.inf), WARM_UP)
            for path in paths:
                yield from (
                    row(Task(path, service.site.graphs([each]), AS_OF), service, [node, java]) for each in ALONE
                )
                yield row(Task(path, every, AS_OF), service, [node, java] * (path != paths[-1]))
