"""What a worker runs. Patients' data goes from disk to disk: Dask sees none in arguments, results or errors."""

import sqlite3
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from cds_service.errors import InputError, UnreachableError
from cds_service.population import shuffle
from cds_service.population.job import Job, engine_for
from cds_service.population.scan import scan_files
from cds_service.population.work_directory import writing


def scan(job: Job, lot: int, files: Sequence[Path]) -> None:
    scan_files(job.parts, lot, files, engine_for(job).needs)


def partition(job: Job, lot: int) -> None:
    shuffle.partition(job.parts, lot)


def check(job: Job, bucket: int, lots: int) -> None:
    checker, parts = engine_for(job).checker, job.parts
    with (
        writing(parts.path("checked", bucket)) as write_rows,
        writing(parts.path("troubles", bucket)) as write_problems,
    ):
        for payload in shuffle.gather(parts, bucket, lots, "latest" in job.dates):
            for rows, problems in checker.examine(payload):
                write_rows(rows)
                write_problems(problems)


def attempt(task: Callable[..., None], job: Job, *arguments: Any) -> Exception | None:
    """An error is returned and not raised, since Dask would log its message, which could quote a record."""
    try:
        if not job.parts.manifest.exists():
            return InputError(f"a worker cannot see {job.parts.folder}. Workers need the same folders as this command")
        task(job, *arguments)
    except InputError as error:
        return InputError(str(error))
    except (OSError, sqlite3.OperationalError) as error:
        return UnreachableError(f"a worker cannot use its disk: {error}")
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        return UnreachableError(f"a worker failed with {type(error).__name__} at {place.filename}:{place.lineno}")
    return None
