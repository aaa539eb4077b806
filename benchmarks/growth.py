"""How many times as long a check takes with ten times the resources, notes or plans. It needs ../shared/data.

uv run python -m benchmarks.growth
"""

import random
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, date, datetime, timedelta
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.peers.charts import chart
from benchmarks.peers.generated import AS_OF
from benchmarks.reader_speed import clinic_notes
from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.core.codes import STORED, ValueSet
from cds_service.core.collector import collect_seldom
from cds_service.fhir.files import read_charts
from cds_service.plan.graph import Graph
from cds_service.plan.validation import build
from tests.support import fhir

TODAY = datetime.combine(date.fromisoformat(fhir.AS_OF), datetime.min.time(), UTC)


def seconds(work: Callable[[], object], times: int = 5) -> float:
    """Of CPU time, once it is warm."""
    taken = []
    for _ in range(times + 1):
        start = time.process_time()
        work()
        taken.append(time.process_time() - start)
    return statistics.median(taken[1:])


def stay(results: int) -> dict[str, Any]:
    """A creatinine every six hours, which wanders, so that each is held against many before it."""
    draw, moments = random.Random(1), [TODAY - timedelta(hours=6 * n) for n in range(results)]
    taken = [fhir.creatinine(each.isoformat(), round(draw.uniform(1.0, 1.6), 2)) for each in moments]
    return fhir.bundle(fhir.patient(), *taken)


def noted(notes: int, seeds: Iterator[int]) -> dict[str, Any]:
    """Within the last year, and unlike those of any other call."""
    texts = [text for _ in range(0, notes, 50) for text in clinic_notes(next(seeds))][:notes]
    written = [fhir.note((TODAY - timedelta(days=365 * n / notes)).isoformat(), text) for n, text in enumerate(texts)]
    return fhir.bundle(fhir.patient(), *written)


def twin(graph: Graph, number: int) -> Graph:
    """Its value sets count as others, so that it shares no select node with the first."""
    sets = {
        name: ValueSet.model_validate(
            each.model_dump(exclude_defaults=True) | {"description": f"{number}"}, context=STORED
        )
        for name, each in graph.plan.value_sets.items()
    }
    return build(graph.plan.model_copy(update={"id": f"{graph.plan.id}-{number}", "value_sets": sets}))


def growth() -> Iterator[tuple[str, float, float]]:
    """What grows, with the seconds before and after."""
    service, seeds = DecisionService(Site()), count()
    graphs = service.site.graphs()

    def check(source: Path | dict[str, Any], as_of: datetime = TODAY, plans: Sequence[Graph] = graphs) -> None:
        service.check(read_charts([source])[0], plans, as_of)

    with TemporaryDirectory() as scratch:
        small, large = Path(scratch, "small.json"), Path(scratch, "large.json")
        small.write_bytes(chart(2_000))
        large.write_bytes(chart(20_000))
        usual = seconds(lambda: check(small, AS_OF))
        yield "2,000 resources to 20,000", usual, seconds(lambda: check(large, AS_OF))
        many = [twin(graph, number) for number in range(10) for graph in graphs]
        yield f"{len(graphs)} plans to {len(many)}", usual, seconds(lambda: check(small, AS_OF, many))
    stays = {results: seconds(partial(check, stay(results)), times=3) for results in (20, 200, 2_000)}
    yield from ((f"{n} creatinines, six hours apart, to {10 * n:,}", stays[n], stays[10 * n]) for n in (20, 200))
    few, many_notes = noted(20, seeds), noted(200, seeds)
    yield "20 notes that have been read to 200", seconds(lambda: check(few)), seconds(lambda: check(many_notes))
    unread = [seconds(lambda notes=notes: check(noted(notes, seeds)), times=1) for notes in (5, 50)]
    yield "5 unread notes to 50", *unread


def main() -> None:
    collect_seldom()  # as the command, the server and a population's workers do
    print("| From | Before, ms | After, ms | Times as long |\n|---|--:|--:|--:|")
    for what, before, after in growth():
        print(f"| {what} | {1000 * before:,.0f} | {1000 * after:,.0f} | {after / before:.1f} |", flush=True)


if __name__ == "__main__":
    main()
