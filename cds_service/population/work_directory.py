"""A run's intermediate files. Each is written atomically, so a run can resume."""

import pickle
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from cds_service.core.files import atomic
from cds_service.errors import InputError

FORMAT = 1


class WorkDirectory(NamedTuple):
    folder: Path

    @property
    def manifest(self) -> Path:
        return self.folder / "run.json"

    def path(self, stage: str, number: int = 0) -> Path:
        return self.folder / f"{stage}-{number:06}"

    def begin(self, asked: dict[str, str], now: datetime) -> datetime:
        """Starts a run, or takes up an unfinished one that was asked the same. Returns when it first began."""
        asked = asked | {"format": str(FORMAT)}
        if self.manifest.exists() and any(self.folder.glob("[a-z]*-[0-9]*")):
            earlier = orjson.loads(self.manifest.read_bytes())
            if changed := [name for name in asked if earlier.get(name) != asked[name]]:
                raise InputError(
                    f"{self.folder} holds an unfinished run with other {' and '.join(changed)}."
                    " Delete that folder to start again, or give another --out"
                )
            return datetime.fromisoformat(earlier["began"]).astimezone(now.tzinfo)
        self.remove()
        self.folder.mkdir(0o700, parents=True)
        with atomic(self.manifest) as draft:
            draft.write_bytes(orjson.dumps(asked | {"began": now.isoformat()}))
        return now

    def remove(self) -> None:
        if self.folder.exists():
            self.manifest.unlink(missing_ok=True)  # first, so that what is half removed is never taken up
            shutil.rmtree(self.folder)


@contextmanager
def writing(path: Path) -> Iterator[Callable[[Any], None]]:
    with atomic(path) as draft, draft.open("wb") as file:
        yield lambda value: pickle.dump(value, file, protocol=5)


def values(path: Path) -> Iterator[Any]:
    """What `writing` was given, one at a time."""
    with path.open("rb") as file:
        while file.peek(1):
            yield pickle.load(file)


@contextmanager
def new_database(path: Path, schema: str) -> Iterator[sqlite3.Connection]:
    with atomic(path) as draft, closing(sqlite3.connect(draft)) as database:
        database.executescript(f"PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; {schema}")
        yield database
        database.commit()


def finished_database(path: Path) -> closing[sqlite3.Connection]:
    """It takes no lock, so it may be on a network share."""
    return closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True))
