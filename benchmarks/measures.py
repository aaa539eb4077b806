"""Holds the five CMS measures against the populations that their authors expect of their test patients.

Run: python -m benchmarks.measures FOLDER, where FOLDER has a folder for each measure with patients/, value_sets/ and
expected.csv. Each patient's file is checked by itself.
"""

import csv
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from cds_service import Checker
from cds_service.terminology.imported import Imported
from cds_service.terminology.importing import import_files

COUNTS = "group", "initial_population", "denominator", "denominator_exclusion", "numerator", "denominator_exception"


class Case(NamedTuple):
    patient: str
    title: str
    expected: list[dict[str, int]]
    found: list[dict[str, int]]
    outcome: str


def cases(measure: Path, site: Path, plan: str | None = None) -> Iterator[Case]:
    checker, by_patient = Checker(site=site, plans=[plan or measure.name]), defaultdict(list)
    with (measure / "expected.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            by_patient[row["patient"]].append(row)
    for patient, rows in by_patient.items():
        period = "{period_start}..{period_end}".format(**rows[0])
        [[result]] = (
            each["results"] for each in checker.check(measure / "patients" / f"{patient}.json", period=period)
        )
        expected = [{name: int(row[name]) for name in COUNTS} for row in rows]
        yield Case(patient, rows[0]["title"], expected, result.get("populations", []), result["outcome"])


def main(folder: Path) -> None:
    with TemporaryDirectory() as site:
        import_files(Imported(Path(site)), sorted(folder.glob("*/value_sets")))
        for measure in sorted(folder.glob("cms*")):
            found = list(cases(measure, Path(site)))
            wrong = [each for each in found if each.found != each.expected]
            unknown = sum(each.outcome == "unknown" for each in found)
            print(f"{measure.name}: {len(found) - len(wrong)} of {len(found)} as expected, {unknown} left unknown")
            for each in wrong:
                shown = (" ".join("".join(map(str, list(g.values())[1:])) for g in groups) for groups in each[2:4])
                print("  {} {}: expected {}, found {}".format(each.patient[:8], each.title, *shown))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
