"""Rows of a population run, made by hand, and what the outputs make of them."""

import csv
from datetime import UTC, datetime
from functools import cache

from cds_service.app.site import Site
from cds_service.population.outputs import write_all
from cds_service.population.row import Row

PLAN, OTHER_PLAN = "ckd-by-labs", "diabetes-diagnosis"


@cache
def graphs():
    return Site().graphs([PLAN, OTHER_PLAN])


def row(patient, outcome="met", day="2025-03-01", plan=PLAN, **fields):
    as_of = datetime.fromisoformat(day).replace(hour=23, tzinfo=UTC)
    return Row(f"Patient/{patient}", as_of, plan, "1", outcome, asked=day, **fields)


def rows_with(counts):
    """As many patients of each outcome as `counts` says."""
    return [row(f"{outcome}-{number}", outcome) for outcome, count in counts.items() for number in range(count)]


def write(out, rows, troubles=(), bad_lines=(), labels=None):
    """`labels` is the text or the bytes of their file."""
    path = None
    if labels is not None:
        (path := out / "labels.csv").write_bytes(labels.encode() if isinstance(labels, str) else labels)
    return write_all(lambda: iter(rows), lambda: iter(troubles), bad_lines, graphs(), out, path)


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
