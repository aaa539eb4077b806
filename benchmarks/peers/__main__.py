"""Our engine beside CQL engines and a bare parse, on the same charts. It needs Java, Maven, Node and ../shared/data.

    uv run python -m benchmarks.peers [--limit SECONDS]

The charts are made from one Synthea patient of 959 resources, with no notes. The smallest is their problems, drugs and
newest records. The others repeat the record under new ids, each copy 17 days earlier, so they are denser than real
ones.

Ours reads the file and makes evidence and cards. orjson only parses. cql-execution runs once with the Executor of its
documentation, which works out every define, and once "lean", asked for `Outcome` alone with shared libraries. The Java
engine runs in memory, caches expressions, and is asked for `Outcome` alone.

Each peer is one process, warmed for 8 seconds, and is charged only for the thread that evaluates. A figure is the mean
of the runs in one second. A peer that takes over --limit on a chart is not run again, and one whose outcomes differ
from ours gets no figure.
"""

import argparse
import math
import statistics
import tempfile
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from functools import partial
from itertools import product
from pathlib import Path

from benchmarks.peers import engines
from benchmarks.peers.charts import chart
from benchmarks.peers.engines import Answer, Peer, Published, Task
from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site

SIZES = (200, 2_000, 20_000)
ALONE = ("diabetes-diagnosis", "ckd-by-labs")  # here, one is settled early, and one works through all the results
AS_OF = datetime(2021, 3, 14, tzinfo=UTC)  # just after the patient's last visit
WARM_UP, REPEAT = 8, 1  # seconds of CPU time


def repeated(run: Callable[[], Answer], seconds: float = REPEAT, times: int = 1) -> list[Answer]:
    answers: list[Answer] = []
    while len(answers) < times or sum(each.seconds for each in answers) < seconds:
        answers.append(run())
    return answers


def mean(answers: Sequence[Answer]) -> float:
    """Not the median: a peer's clock ticks each 10 ms, and collecting garbage now and then is part of the cost."""
    return statistics.fmean(each.seconds for each in answers)


def warm(peer: Peer, task: Task) -> None:
    peer.answer(task, math.inf)  # it loads the libraries
    repeated(partial(peer.answer, task, math.inf), WARM_UP)


def against(peer: Peer, task: Task, ours: Sequence[Answer], limit: float) -> str:
    """Its milliseconds, and how many times ours that is. A peer that goes over the limit is stopped for good."""
    if not peer.is_open:
        return "not run"
    try:
        theirs = repeated(partial(peer.answer, task, limit))
    except TimeoutError:
        return f"over {1000 * limit:,.0f} (over {math.floor(limit / mean(ours))})"
    expected = ours[0].outcomes
    if wrong := {plan: said for each in theirs for plan, said in each.outcomes.items() if said != expected[plan]}:
        return f"differs: {wrong}"
    return f"{1000 * mean(theirs):,.0f} ({mean(theirs) / mean(ours):.1f})"


def row(task: Task, service: DecisionService, peers: Sequence[Peer], limit: float) -> list[str]:
    engines.ours(service, task)
    floor = mean(repeated(partial(engines.floor, task), REPEAT / 2, times=3))
    ours = repeated(partial(engines.ours, service, task), times=3)
    return [
        f"{int(task.chart.stem):,}",
        f"`{task.graphs[0].plan.id}`" if len(task.graphs) == 1 else f"all {len(task.graphs)}",
        f"{1000 * floor:,.1f}",
        f"{1000 * mean(ours):,.1f}",
        *(against(peer, task, ours, limit) for peer in peers),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--limit", type=float, default=15, help="seconds of CPU time that a peer gets for one chart")
    limit, service = parser.parse_args().limit, DecisionService(Site())
    every = service.site.graphs()
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        paths = [scratch / f"{size}.json" for size in SIZES]
        for size, path in zip(SIZES, paths, strict=True):
            path.write_bytes(chart(size))
        published = Published(every, scratch)
        starts = {
            "cql-execution, Executor": partial(published.cql_execution, stock=True),
            "cql-execution, lean": partial(published.cql_execution, stock=False),
            "Java engine": published.java_engine,
        }
        peers = [stack.enter_context(closing(start())) for start in starts.values()]
        for peer in peers:
            warm(peer, Task(paths[0], every, AS_OF))
        print("| Resources | Plans | orjson | Ours |", " | ".join(starts), "|")
        print("|---" * (4 + len(peers)) + "|")
        for path, graphs in product(paths, [*(service.site.graphs([plan]) for plan in ALONE), every]):
            print("|", " | ".join(row(Task(path, graphs, AS_OF), service, peers, limit)), "|", flush=True)


if __name__ == "__main__":
    main()
