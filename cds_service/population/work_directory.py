"""The folder in which a run keeps its work. A part is there whole or not at all, which is how a run resumes."""

import os
import pickle
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

import orjson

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
        with whole(self.manifest) as draft:
            draft.write_bytes(orjson.dumps(asked | {"began": now.isoformat()}))
        return now

    def remove(self) -> None:
        if self.folder.exists():
            self.manifest.unlink(missing_ok=True)  # first, so that what is half removed is never taken up
            shutil.rmtree(self.folder)


@contextmanager
def whole(path: Path) -> Iterator[Path]:
    """A file to write, which takes the name only once it is complete and on the disk."""
    draft = path.with_name(f".{uuid4().hex}")
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def writing(path: Path) -> Iterator[Callable[[Any], None]]:
    with whole(path) as draft, draft.open("wb") as file:
        yield lambda value: pickle.dump(value, file, protocol=5)


def values(path: Path) -> Iterator[Any]:
    """What `writing` was given, one at a time."""
    with path.open("rb") as file:
        while file.peek(1):
            yield pickle.load(file)


@contextmanager
def new_database(path: Path, schema: str) -> Iterator[sqlite3.Connection]:
    with whole(path) as draft, closing(sqlite3.connect(draft)) as database:
        database.executescript(f"PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; {schema}")
        yield database
        database.commit()


def finished_database(path: Path) -> closing[sqlite3.Connection]:
    """It takes no lock, so it may lie on a network share."""
    return closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True))
