"""Keeps what is slow to build from files, such as plans, in the user's cache folder. It holds no patient data."""

import hashlib
import os
import pickle
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

import pydantic
from platformdirs import user_cache_path

from cds_service.core.files import PACKAGE, atomic

T = TypeVar("T")

_MOST_BUILDS = 16  # the others go, those that were used longest ago first


class BuildCache:
    """For one state of the sources, of the settings and of this package. Any change to those starts another."""

    def __init__(self, sources: Iterable[Path], settings: str = "") -> None:
        state = [_package(), settings, *(each for source in sources for each in _stamps(source))]
        self._folder = (
            user_cache_path("cds-service") / "builds" / hashlib.sha256(ascii(state).encode()).hexdigest()[:24]
        )

    def get(self, name: str, build: Callable[[], T]) -> T:
        """Even what has just been built comes out of its pickle, so that a first run behaves like every later one."""
        if name not in (loaded := _loaded(self._folder)):
            with suppress(Exception):  # a damaged file can raise anything
                loaded[name] = pickle.loads(self._read(name))
        if name not in loaded:
            loaded[name] = pickle.loads(packed := pickle.dumps(build(), pickle.HIGHEST_PROTOCOL))
            with suppress(OSError):  # it is then built each time
                self._write(name, packed)
        return loaded[name]  # type: ignore[no-any-return]

    def _read(self, name: str) -> bytes:
        with (self._folder / name).open("rb") as file:
            if not _is_private(os.fstat(file.fileno())):
                raise PermissionError(name)
            with suppress(OSError):
                os.utime(self._folder)
            return file.read()

    def _write(self, name: str, packed: bytes) -> None:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with atomic(self._folder / name) as draft:
            draft.touch(0o600)
            draft.write_bytes(packed)
        for old in sorted(self._folder.parent.iterdir(), key=lambda each: -each.stat().st_mtime)[_MOST_BUILDS:]:
            shutil.rmtree(old, ignore_errors=True)


@lru_cache(maxsize=4)
def _loaded(folder: Path) -> dict[str, Any]:
    return {}


def _is_private(file: os.stat_result) -> bool:
    """Whoever can write a pickle can run code as its reader."""
    return sys.platform == "win32" or (file.st_uid == os.geteuid() and not file.st_mode & 0o022)


@cache
def _package() -> tuple[object, ...]:
    return sys.version, pydantic.VERSION, *(each for each in _stamps(PACKAGE) if each[0].endswith((".py", ".yaml")))


def _stamps(source: Path) -> Iterator[tuple[str, int, int, int]]:
    """Of each file under it. No copy or restore can set the time at which a file's entry last changed."""
    for folder, _, names in sorted(os.walk(source, followlinks=True)):
        for path in (os.path.join(folder, name) for name in sorted(names)):  # noqa: PTH118  (five times as fast)
            with suppress(OSError):
                stat = os.stat(path)  # noqa: PTH116
                yield path, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
