"""What is known of a store outside it, so that its loss is noticed, and a plan can be stopped without it.

These small files hold no patient data. They are in the state folder, and again in the site folder if that can be
written, since the state folder may be lost together with the database.
"""

import os
import time
import uuid
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import BaseModel, ValidationError

from cds_service.app.settings import Mode
from cds_service.app.site import SiteSettings
from cds_service.core.files import atomic
from cds_service.errors import InputError
from cds_service.store.database import now
from cds_service.store.engines import make_private
from cds_service.store.location import named_by, state_folder, store_key

NEVER = datetime(1970, 1, 1, tzinfo=UTC)
_RUNNING_SECONDS = 30  # since the last heartbeat


class Change(BaseModel):
    """A plan's last one."""

    at: datetime = NEVER
    mode: Mode | None = None
    pins: list[str] = []
    mode_set: datetime = NEVER
    lost: bool = False  # the database had it, and has it no more


class _File(BaseModel):
    format: Literal[1] = 1
    at: datetime = NEVER


class Modes(_File):
    """What the database said when it was last read."""

    plans: list[str] = []  # all that it has seen
    changes: dict[str, Change] = {}


class Stop(_File):
    """A change to silent or off, made while the database could not take it."""

    plans: list[str]
    mode: Mode
    who: str


class Run(_File):
    """What the service last started with."""

    site: str = ""
    store: str = ""
    key: str = ""  # of that store's files
    named_by: str | None = None
    has_settings: bool | None = None
    default_modes: dict[str, Mode] = {}  # by setting


F = TypeVar("F", bound=_File)


class LastKnown:
    def __init__(self, site: SiteSettings) -> None:
        self._site, self._key = site, store_key(site)
        self._folder = str(site.folder.resolve()) if site.folder else ""
        self._folders = [state_folder(site) / ".last-known", *([site.folder / ".last-known"] if site.folder else [])]
        self._modes, self._run = Modes(), Run()  # this process's own, which outlast the files

    def modes(self) -> Modes:
        found = [self._modes, *(each for _, each in self._read(Modes, f"{self._key}.modes"))]
        self._modes = max(found, key=lambda each: each.at)
        return self._modes if self._modes.at > NEVER else self._inherited()

    def _inherited(self) -> Modes:
        """The changes of the store that this site used last. Another store must have them too, or has lost them."""
        key = self.last_run().key
        found = [each for _, each in self._read(Modes, f"{key}.modes")] if key else []
        return Modes(changes=max(found, key=lambda each: each.at, default=Modes()).changes)

    def save(self, modes: Modes) -> None:
        self._modes = modes.model_copy(update={"at": max(modes.at, self._modes.at + timedelta(microseconds=1))})
        self._write(f"{self._key}.modes", self._modes)

    def stops(self) -> list[Stop]:
        return sorted((each for _, each in self._read(Stop, f"{self._key}.stop.*")), key=lambda each: each.at)

    def add_stop(self, stop: Stop) -> bool:
        """Whether it is where a service that has used this store will find it."""
        written = self._write(f"{self._key}.stop.{uuid.uuid4().hex}", stop)
        return any(path.parent in written for path, _ in self._own_runs())

    def drop_stop(self, stop: Stop) -> None:
        for path in [path for path, each in self._read(Stop, f"{self._key}.stop.*") if each == stop]:
            with suppress(OSError):
                path.unlink()

    def last_run(self) -> Run:
        """With this store, or else with any other of this site's."""
        runs = [each for _, each in self._own_runs()]
        runs = runs or [each for _, each in self._read(Run, "*.run") if each.site == self._folder != ""]
        return max(runs, key=lambda each: each.at, default=Run())

    def begin_run(self, store: str, default_modes: dict[str, Mode]) -> None:
        if (inherited := self.modes()).at == NEVER:  # while it is still known which store came before
            self.save(inherited)
        self._run = Run(
            at=now(),
            site=self._folder,
            store=store,
            key=self._key,
            named_by=named_by(self._site),
            has_settings=self._site.has_settings,
            default_modes=default_modes,
        )
        self._write(f"{self._key}.run", self._run)

    def heartbeat(self) -> None:
        """It also puts back the files that have been deleted."""
        for kind, content in (("run", self._run), ("modes", self.modes())):
            try:
                for folder in self._folders:
                    os.utime(folder / f"{self._key}.{kind}.json")
            except OSError:
                self._write(f"{self._key}.{kind}", content)

    def has_run(self) -> bool:
        return bool(self._own_runs())

    def is_running(self) -> bool:
        """Whether a service on this machine uses this store."""
        return any(time.time() - path.stat().st_mtime < _RUNNING_SECONDS for path, _ in self._own_runs())

    def refuse_lost_settings(self, store_exists: bool) -> None:
        """Without site.yaml the service would have the defaults for its modes, its callers and its labels."""
        site, had = self._site, self.last_run().has_settings
        if site.folder and not site.has_settings and (had or (had is None and site.settings_file and store_exists)):
            what = f"{site.settings_file} is empty" if site.settings_file else f"{site.folder / 'site.yaml'} is gone"
            raise InputError(f"{what}. Restore it, or to serve with the default settings, write `format: 1` in it")

    def refuse_another_store(self, serving: bool) -> None:
        """A setting that is lost, or missing from a command's environment, would lead to a new and empty store."""
        runs = [run for path, run in self._read(Run, "*.run") if not self._came_with_a_copy(path, run)]
        last = max(runs, key=lambda each: each.at, default=Run())
        if not last.named_by or named_by(self._site) in (last.named_by, "database") or last.key == self._key:
            return
        had_modes = last.default_modes or any(each.changes for _, each in self._read(Modes, f"{last.key}.modes"))
        if (had_modes or last.site or not serving) and not self.is_running():
            raise InputError(
                f"the service last ran with the store {last.store}, but `{last.named_by}` is not set now.\n"
                "Set it in site.yaml or the environment, to that store or to the one that is to take its place."
            )

    def _came_with_a_copy(self, path: Path, run: Run) -> bool:
        return bool(self._folder) and path.resolve().is_relative_to(self._folder) and run.site != self._folder

    def _own_runs(self) -> list[tuple[Path, Run]]:
        return list(self._read(Run, f"{self._key}.run"))

    def _read(self, kind: type[F], pattern: str) -> Iterator[tuple[Path, F]]:
        for folder in self._folders:
            with suppress(OSError):
                for path in list(folder.glob(f"{pattern}.json")):
                    with suppress(OSError, ValidationError):
                        yield path, kind.model_validate_json(path.read_bytes())

    def _write(self, name: str, content: _File) -> list[Path]:
        """Whole or not at all, in each folder that takes it. Returns those."""
        written = []
        for folder in self._folders if not self._folder or Path(self._folder).is_dir() else ():
            with suppress(OSError):
                make_private(folder.parent)
                with atomic(make_private(folder) / f"{name}.json") as draft:
                    draft.write_text(content.model_dump_json())
                    draft.chmod(0o644)  # root may stop a service that runs as another user
                written.append(folder)
        return written
