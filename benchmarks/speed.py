"""The aims for speed, measured side by side in one run with all plans. It needs Java, Maven, Node and ../shared/data.

    uv run python -m benchmarks.speed

It takes about eight minutes, and should have the machine to itself.
"""

import os
import statistics
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

import orjson

from benchmarks import hook
from benchmarks.peers import generated
from benchmarks.peers.generated import Row
from benchmarks.population import RESOURCES, population
from cds_service.core.files import SHIPPED
from tests.support import fhir

SMALL_CHART = SHIPPED / "fhir_fixtures" / "first-low-egfr.json"
PATIENTS = 5_000

Aim = tuple[str, str, str, bool]  # what, the figure, the aim, and whether it is met


def against_peers(rows: Sequence[Row]) -> Iterator[Aim]:
    every = [each for each in rows if not each.is_one_plan]
    [times] = [each.ours / each.orjson for each in every if each.resources == 2_000]
    yield "All plans, 2,000 resources, against orjson's parse", f"{times:.1f} times as long", "3", times <= 3
    yield lead("One plan, against the Java engine", [e.java / e.ours for e in rows if e.is_one_plan and e.java], 5)
    yield lead("All plans, against the Java engine", [each.java / each.ours for each in every if each.java], 15)
    leads = [each.cql_execution / each.ours for each in every if each.cql_execution]
    yield lead("All plans, against cql-execution at its leanest", leads, 30)


def lead(what: str, leads: Sequence[float], aim: int) -> Aim:
    return what, f"{min(leads):.1f} to {max(leads):.1f} times as fast", f"{aim}, at every size", min(leads) >= aim


def hook_call() -> Aim:
    with hook.serving() as (client, services):
        p95 = hook.p95(hook.calls(client, services["guidelines"]))
        parse = statistics.median(
            hook.timed(partial(orjson.loads, hook.request(services["guidelines"]["prefetch"], hook.chart())), 50)
        )
    figure = f"{p95:.0f} ms, {p95 / parse:.0f} times the parse"
    return "A hook call, 2,000 resources, stored, p95", figure, "50 ms, or 4 times", p95 <= max(50, 4 * parse)


def many_patients() -> Aim:
    rate = population(PATIENTS, workers=1).rate
    return (
        f"A population, {RESOURCES} resources each, no notes",
        f"{rate:.0f} patients a second a core",
        "250",
        rate >= 250,
    )


def start() -> Aim:
    """As it is installed, with its bytecode, and after the first run has built the plans."""
    command = [hook.CDS, "check", str(SMALL_CHART), "--as-of", fhir.AS_OF]
    usual = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    taken = hook.timed(partial(subprocess.run, command, env=usual, capture_output=True, check=True), 11)
    seconds = statistics.median(taken) / 1000
    return "`cds check`, a small chart, from start to end", f"{seconds:.2f} s", "1 s", seconds <= 1


def show(headings: Sequence[str], lines: Iterable[Sequence[str]]) -> None:
    print("|", " | ".join(headings), "|\n" + "|---" * len(headings) + "|")
    for line in lines:
        print("|", " | ".join(line), "|", flush=True)
    print()


def in_milliseconds(row: Row) -> list[str]:
    return [
        f"{row.resources:,}",
        row.plans,
        *("not run" if each is None else f"{1000 * each:,.1f}" for each in row[2:]),
    ]


def main() -> None:
    rows = list(generated.rows())
    show(["Resources", "Plans", "orjson", "Ours", "cql-execution", "Java engine"], map(in_milliseconds, rows))
    aims = [*against_peers(rows), hook_call(), many_patients(), start()]
    show(["What", "Measured", "Aim", "Met"], ([*each[:3], "yes" if each[3] else "no"] for each in aims))


if __name__ == "__main__":
    main()
