"""The CSV and Parquet files, written as their rows arrive."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pyarrow as pa  # type: ignore[import-untyped]
import pyarrow.parquet as pq  # type: ignore[import-untyped]

from cds_service.engine.populations import Populations
from cds_service.population.row import Row
from cds_service.terminology.spreadsheet import line_writer

FORMAT = "2"
RESULTS = "patient", "plan", "outcome", "as_of", "state", "fired"
POPULATIONS = "patient", "plan", "as_of", "period_start", "period_end", "group", *Populations._fields
WORK = "patient", "plan", "as_of", "age", "sex", "outcome", "summary", "next_step", "missing", "evidence", "urgency"

_ROWS_HELD = 20_000
_REFERENCES_IN_A_CELL = 100  # a spreadsheet's cell ends at 32,767 characters
_SCHEMA = pa.schema(
    {
        "patient": pa.string(),
        "as_of": pa.timestamp("us", "UTC"),
        "plan": pa.string(),
        "version": pa.string(),
        "outcome": pa.string(),
        "state": pa.string(),
        "fired": pa.bool_(),
        "summary": pa.string(),
        "next_step": pa.list_(pa.string()),
        "age": pa.int32(),
        "sex": pa.string(),
        "evidence": pa.list_(pa.string()),
        "missing": pa.list_(pa.struct({"cause": pa.string(), "what": pa.string()})),
        "recorded": pa.date32(),
        "asked": pa.string(),
        "populations": pa.list_(pa.struct(dict.fromkeys(Populations._fields, pa.int32()))),
        "period": pa.list_(pa.date32()),
        "urgency": pa.string(),
    },
    metadata={"cds_service.format": FORMAT},
)

AddLine = Callable[[Sequence[Any]], object]


@contextmanager
def sheet(path: Path, header: Sequence[str], encoding: str = "utf-8-sig") -> Iterator[AddLine]:
    """A CSV file in which no text can become a formula. The mark at its start tells Excel that it is UTF-8."""
    with path.open("w", encoding=encoding, errors="replace", newline="") as file:
        (add := line_writer(file))(header)
        yield add


@contextmanager
def parquet(path: Path) -> Iterator[Callable[[list[Row]], None]]:
    held: list[Row] = []

    def flush() -> None:
        writer.write_table(
            pa.table({name: [getattr(row, name) for row in held] for name in _SCHEMA.names}, schema=_SCHEMA)
        )
        held.clear()

    def add(rows: list[Row]) -> None:
        if len(held) >= _ROWS_HELD:
            flush()
        held.extend(rows)

    with pq.ParquetWriter(path, _SCHEMA, compression="zstd") as writer:
        yield add
        flush()


def result_line(row: Row) -> list[Any]:
    return [row.patient, row.plan, row.outcome, row.as_of.date(), row.state, "yes" if row.fired else "no"]


def work_line(row: Row) -> list[Any]:
    about = [row.patient, row.plan, row.as_of.date(), row.age, row.sex, row.outcome]
    return [*about, row.summary, "; ".join(row.next_step), missing(row), evidence(row), row.urgency]


def missing(row: Row) -> str:
    return "; ".join(f"{each.what} ({each.cause})" for each in row.missing)


def evidence(row: Row) -> str:
    shown, left = " ".join(row.evidence[:_REFERENCES_IN_A_CELL]), len(row.evidence) - _REFERENCES_IN_A_CELL
    return f"{shown} and {left} more in results.parquet" if left > 0 else shown
