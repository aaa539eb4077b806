"""Five CMS measures: our plans beside the measures' own CQL on two engines. It needs what benchmarks.speed needs.

    uv run python -m benchmarks.peers.cms FOLDER

FOLDER is a checkout of cqframework/dqm-content-qicore-2025, of which only input/cql and input/resources/measure are
read. The patients and value sets are those of ../shared/data. They come from dqm-content-cms-2025, which moved the same
measures to a draft model, and whose CQL does not translate without packages that it does not hold.

Each engine goes from a bundle's bytes to the populations. Ours also makes evidence and cards. The peers translate once,
are asked for the populations' defines alone, and look codes up in a hash. They retrieve by profile, so each resource is
marked with its QI-Core profile beforehand. All three engines get the same bytes.

The large chart is the oldest test patient who is counted in a denominator, padded with a Synthea record that is moved
to end with the period. Nobody has said what its counts should be, so the peers are held against ours.

Each engine is warmed on all the charts, and a peer is charged only for the thread that evaluates. A figure is the mean
CPU time a patient. An engine that is right on no more than half of the charts gets none.
"""

import argparse
import csv
import gzip
import math
import re
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

import orjson

from benchmarks.measures import COUNTS
from benchmarks.peers.charts import chart
from benchmarks.peers.engines import Logic, Peer
from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.core.collector import collect_seldom
from cds_service.engine.populations import populations
from cds_service.fhir.files import read_charts
from cds_service.fhir.payload import Json
from cds_service.terminology.imported import Imported
from cds_service.terminology.importing import import_files
from tests.support.shared import DATA

MEASURES = DATA / "measures"
NAMES = ("cms2", "cms22", "cms69", "cms347", "cms349")
POPULATIONS = COUNTS[1:]
PERIOD = ("2026-01-01T00:00:00.000+00:00", "2026-12-31T23:59:59.999+00:00")
AS_OF = "2027-12-31T23:59:59.999+00:00"
LARGE = 2_000  # resources
SHIFT = date(2026, 12, 31) - date(2021, 3, 14)  # from just after the Synthea patient's last visit
WARM_UP, REPEAT = 20, 2  # seconds of CPU time

DRAFT = re.compile(r"http://fhir\.org/guides/\w+/us-quality-core/StructureDefinition/us-quality-core-")
QI_CORE = "http://hl7.org/fhir/us/qicore/StructureDefinition/qicore-"
US_CORE = "http://hl7.org/fhir/us/core/StructureDefinition/us-core-"
BY_TYPE = {"Condition": "condition-problems-health-concerns", "Observation": "observation-lab"}
BY_CODE = {"85354-9": "blood-pressure", "39156-5": "bmi", "82810-3": "observation-pregnancystatus"}

Counts = list[tuple[int, ...]]  # for each group, in the order of POPULATIONS
Engine = Callable[[Path], tuple[Counts, float]]  # from a chart to its counts and seconds of CPU time


class Measure(NamedTuple):
    library: str
    groups: list[list[str]]  # the define of each population


class Row(NamedTuple):
    name: str
    charts: dict[Path, Counts]  # with the counts that are right


class Figure(NamedTuple):
    right: int
    seconds: float | None


def read_measure(folder: Path, name: str) -> Measure:
    [path] = (folder / "input" / "resources" / "measure").glob(f"{name.upper()}FHIR*.json")
    groups = [
        {each["code"]["coding"][0]["code"]: each["criteria"]["expression"] for each in group["population"]}
        for group in orjson.loads(path.read_bytes())["group"]
    ]
    return Measure(path.stem, [[group[each.replace("_", "-")] for each in POPULATIONS] for group in groups])


def libraries(folder: Path, names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Their names and CQL, with all that they include."""
    for name in names:
        text = (folder / "input" / "cql" / f"{name}.cql").read_text(encoding="utf-8")
        yield name, text
        yield from libraries(folder, re.findall(r"^include (\w+)", text, re.MULTILINE))


def value_sets() -> Iterator[Json]:
    return (orjson.loads(gzip.decompress(path.read_bytes())) for path in MEASURES.glob("*/value_sets/*.json.gz"))


def profiles(resource: Json) -> list[str]:
    """Those that it claims, or else its type's, and any that its code puts it in."""
    kind = resource["resourceType"]
    claimed = resource.get("meta", {}).get("profile") or [QI_CORE + BY_TYPE.get(kind, kind.lower())]
    codes = [each.get("code") for each in resource["code"].get("coding", [])] if kind == "Observation" else []
    return list(dict.fromkeys(claimed + [US_CORE + BY_CODE[each] for each in codes if each in BY_CODE]))


def read_patient(path: Path) -> Json:
    """With QI-Core's names for the profiles and extensions."""
    text = DRAFT.sub(QI_CORE, path.read_text(encoding="utf-8"))
    return orjson.loads(text.replace("qicore-mednotrequested", "qicore-medicationnotrequested"))


def write_chart(bundle: Json, path: Path) -> Path:
    for resource in (entry["resource"] for entry in bundle["entry"]):
        resource.setdefault("meta", {})["profile"] = profiles(resource)
    path.write_bytes(orjson.dumps(bundle))
    return path


def patients_of(name: str, scratch: Path) -> Row:
    expected: dict[str, Counts] = defaultdict(list)
    with (MEASURES / name / "expected.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            expected[f"{row['patient']}.json"].append(tuple(int(row[each]) for each in POPULATIONS))
    bundles = {file: read_patient(MEASURES / name / "patients" / file) for file in expected}
    return Row(name, {write_chart(bundles[file], scratch / f"{name}-{file}"): expected[file] for file in expected})


def large_chart(patients: Row, scratch: Path) -> Path:
    counted = (path for path, counts in patients.charts.items() if any(group[1] > group[2] for group in counts))
    bundle = min((orjson.loads(path.read_bytes()) for path in counted), key=lambda each: _patient(each)["birthDate"])
    text = chart(LARGE - len(bundle["entry"]) + 1).decode()
    text = text.replace(f"urn:uuid:{_patient(orjson.loads(text))['id']}", f"Patient/{_patient(bundle)['id']}")
    text = re.sub(r'(?<=")\d{4}-\d\d-\d\d(?=[T"])', lambda day: str(date.fromisoformat(day[0]) + SHIFT), text)
    text = text.replace('"55284-4"', '"85354-9"')  # the code that US Core wants for a blood pressure
    padding = [each for each in orjson.loads(text)["entry"] if each["resource"]["resourceType"] != "Patient"]
    bundle["entry"] += [{"fullUrl": each["fullUrl"], "resource": each["resource"]} for each in padding]
    return write_chart(bundle, scratch / f"{patients.name}.json")


def _patient(bundle: Json) -> Json:
    return next(each["resource"] for each in bundle["entry"] if each["resource"]["resourceType"] == "Patient")


def ours(service: DecisionService, name: str) -> Engine:
    graphs, as_of, period = service.site.graphs([name]), service.as_of(AS_OF), service.period("..".join(PERIOD))

    def check(path: Path) -> Counts:
        [read] = read_charts([path])
        [result] = service.check(read, graphs, as_of, period).results
        return [group[: len(POPULATIONS)] for group in populations(result)]

    def timed(path: Path) -> tuple[Counts, float]:
        start = time.process_time()
        counts = check(path)  # the chart is freed in this time too
        return counts, time.process_time() - start

    return timed


def theirs(peer: Peer, measure: Measure, path: Path) -> tuple[Counts, float]:
    """No counts, if the engine gives an error."""
    defines = list(dict.fromkeys(define for group in measure.groups for define in group))
    said, seconds = peer.ask(path, {"asks": {measure.library: defines}, "asOf": AS_OF, "period": PERIOD}, math.inf)
    values = said[measure.library]
    return [] if "error" in values else [_scored([values[each] for each in group]) for group in measure.groups], seconds


def _scored(values: Sequence[list[str] | bool | None]) -> tuple[int, ...]:
    """The counts of a proportion measure, where each population is taken from what the ones before it leave."""
    initial, denominator, excluded, numerator, excepted = (
        {"patient"} if each is True else set(each or ()) for each in values
    )
    denominator &= initial
    left = denominator - excluded
    return tuple(map(len, (initial, denominator, denominator - left, left & numerator, (left - numerator) & excepted)))


def mean(runs: Sequence[Callable[[], tuple[Counts, float]]], seconds: float) -> float:
    """Of whole rounds, for at least so long."""
    used: list[float] = []
    while sum(used) < seconds:
        used += [run()[1] for run in runs]
    return sum(used) / len(used)


def figures(engines: Mapping[str, Engine], rows: Sequence[Row], warm_up: float) -> list[Figure]:
    runs = [[partial(engines[row.name], path) for path in row.charts] for row in rows]
    rights = [sum(engines[row.name](path)[0] == counts for path, counts in row.charts.items()) for row in rows]
    for each in runs:
        mean(each, warm_up / len(runs))
    return [
        Figure(right, mean(each, REPEAT) if right > len(each) / 2 else None)
        for each, right in zip(runs, rights, strict=True)
    ]


def line(row: Row, own: Figure, *peers: Figure) -> str:
    def shown(figure: Figure) -> str:
        if not figure.seconds:
            return "no figure"
        ratio = f" ({figure.seconds / own.seconds:.1f})" if own.seconds and figure is not own else ""
        return f"{1000 * figure.seconds:,.2f}{ratio}"

    if len(row.charts) > 1:
        charts, rights = f"{len(row.charts)} test patients", [str(each.right) for each in (own, *peers)]
    else:
        charts, rights = f"{LARGE:,} resources", ["-", *("same" if each.right else "differs" for each in peers)]
    return f"| {row.name} | {charts} | {' | '.join(map(shown, (own, *peers)))} | {' / '.join(rights)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a checkout of cqframework/dqm-content-qicore-2025")
    folder = parser.parse_args().folder
    collect_seldom()  # as the command, the server and a population's workers do
    measures = {name: read_measure(folder, name) for name in NAMES}
    with tempfile.TemporaryDirectory() as site, tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        import_files(Imported(Path(site)), sorted(MEASURES.glob("*/value_sets")))
        service = DecisionService(Site(Path(site)))
        own = {name: ours(service, name) for name in NAMES}
        rows = [patients_of(name, scratch) for name in NAMES]
        large = {row.name: large_chart(row, scratch) for row in rows}
        rows += [Row(name, {path: own[name](path)[0]}) for name, path in large.items()]
        columns = [figures(own, rows, REPEAT)]
        sources = dict(libraries(folder, (each.library for each in measures.values())))
        logic = Logic(sources, value_sets(), scratch, measures=True)
        for start in (logic.cql_execution, logic.java_engine):
            with closing(start()) as peer:
                engines = {name: partial(theirs, peer, measure) for name, measure in measures.items()}
                columns.append(figures(engines, rows, WARM_UP))
    print("| Measure | Charts | Ours, ms | cql-execution, ms (times ours) | Java engine, ms (times ours) | Right |")
    print("|---" * 6 + "|")
    for row, *found in zip(rows, *columns, strict=True):
        print(line(row, *found))


if __name__ == "__main__":
    main()
