"""Runs an export. Progress is saved on disk, so that an interrupted run resumes."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from cds_service.errors import FetchError, InputError, UnreachableError
from cds_service.fhir.payload import Json
from cds_service.fhir.resource_types import MEDICATION_TYPES, NOTE_TYPES
from cds_service.population.export import files, job, links, messages
from cds_service.population.export.connection import Connection, Tokens, checked_token
from cds_service.population.export.folder import Folder, State
from cds_service.population.export.job import File, Manifest, Progress
from cds_service.population.export.source import Source
from cds_service.population.export.tokens import BackendTokens, read_key

log = logging.getLogger(__name__)

_GONE = (404, 410)


def download(source: Source, folder: Path, types: Iterable[str], progress: Progress) -> Path:
    """Gives a folder of NDJSON with every record of these types, that the server releases, or raises."""
    wanted = {"Patient", *types}
    with Connection(source.base) as connection:
        connection.tokens = _tokens(source, connection, wanted)
        try:
            return _Export(source, connection, Folder(folder), wanted, progress).take()
        except OSError as error:
            raise InputError(f"cannot keep the export in {folder}: {error.strerror}") from None
        except FetchError as error:
            advice = f"Run the command again to carry on, or delete {folder} first to start afresh"
            raise UnreachableError(f"{error}\nNo patient was checked. {advice}") from None


def retire(folder: Path) -> None:
    """Once a run has ended, its export stays on disk, but the next run takes a new one."""
    Folder(folder).save(State(request=""))


def _tokens(source: Source, connection: Connection, types: set[str]) -> Tokens | None:
    if source.key:
        holders = {"Medication": MEDICATION_TYPES, "Binary": NOTE_TYPES}
        linked = [kind for kind, named_by in holders.items() if types.intersection(named_by)]
        return BackendTokens(source, read_key(source.key, source.key_id), connection, types, linked)
    return (lambda _: checked_token(source.token or "")) if source.token else None


@dataclass
class _Export:
    source: Source
    connection: Connection
    folder: Folder
    types: set[str]
    progress: Progress

    def take(self) -> Path:
        state, request = self.folder.state(), self.source.request(self.types)
        if state and state.job and state.request != request and self.connection.is_own(state.request):
            job.delete(self.connection, state.job)
        if not (state and state.request == request and (state.job or state.time) and self.folder.records.is_dir()):
            state = self.folder.begin(request)
        if state.time:
            log.warning("going on with the export of %s. Delete %s for a new one", state.time, self.folder.path)
        else:
            state = self._take_files(state)
        if not state.finished:
            links.follow(self.connection, self.folder.records, self.progress)
            state.finished = True
            self._end_job(state)
        self._tell_what_may_lack()
        return self.folder.records

    def _take_files(self, state: State) -> State:
        resumed = state.job is not None
        if state.job is None:
            drugs = not self.types.isdisjoint(MEDICATION_TYPES)
            state.job = job.start(self.connection, self.source, self.types, drugs)
            self.folder.save(state)
        try:
            manifest = job.wait_for(self.connection, state.job, self.progress)
        except FetchError as error:
            if resumed and error.status in _GONE:
                log.warning("the server no longer has the export that was begun, so a new one is started")
                return self._take_files(self.folder.begin(state.request))
            if error.status not in (None, 401, 403) and error.wait is None:
                self._end_job(state)
            raise FetchError(f"the export failed: {error}") from None
        self._fetch(manifest.messages, self.folder.messages, manifest)
        self._fetch(manifest.output, self.folder.records, manifest)
        self._gather_messages()
        if fault := self._fault():
            self._end_job(state)
            raise UnreachableError(fault)
        state.time = manifest.time
        self.folder.save(state)
        return state

    def _fetch(self, listed: list[File], folder: Path, manifest: Manifest) -> None:
        for stale in set(folder.iterdir()) - {folder / file.name for file in listed}:  # signed addresses change
            stale.unlink()
        for number, file in enumerate(listed, 1):
            if not (folder / file.name).exists():
                self.progress(f"Downloading {file.type}: file {number} of {len(listed)}")
                try:
                    files.fetch(self.connection, file, folder / file.name, manifest.needs_token)
                except FetchError as error:
                    raise FetchError(f"a file of {file.type} could not be downloaded: {error}") from None

    def _messages(self) -> Iterator[Json | None]:
        return (each for path in self.folder.messages.iterdir() for each in files.resources(path))

    def _gather_messages(self) -> None:
        """Some servers write them among the records. They are copied to where the others are."""
        found = (each for path in self.folder.records.iterdir() for each in files.outcomes(path))
        messages.save(self.folder.messages / "among-records.ndjson", found)

    def _fault(self) -> str | None:
        """The server's own words stay in their files, as they may name patients."""
        if any(map(messages.is_error, self._messages())):
            return (
                f"the server reports that the export lacks records: see {self.folder.messages}\n"
                f"No patient was checked, as a record that was left out would count as none. "
                f"If the plans can do without those, give {self.folder.records} in place of --server"
            )
        return None if self._holds("Patient") else "the export holds no patient"

    def _tell_what_may_lack(self) -> None:
        """After a warning, a type of which nothing came is not known to be empty."""
        warned = Counter(map(messages.is_warning, self._messages()))
        if warned[True]:
            said = "the server may have kept records back (warnings: %d), and those that came are checked: see %s"
            log.warning(said, warned[True], self.folder.messages)
        elif warned:
            log.warning("the server has remarks on the export: see %s", self.folder.messages)
        if empty := sorted(kind for kind in self.types if not self._holds(kind)):
            meaning = "What depends on them is unknown" if warned[True] else "Each patient is taken to have none"
            log.warning("the server exported no %s. %s", ", ".join(empty), meaning)
            if warned[True]:
                messages.save(self.folder.records / "withheld.ndjson", map(messages.withheld, empty))

    def _holds(self, kind: str) -> bool:
        return any(path.stat().st_size for path in self.folder.records.glob(f"{kind}.*"))

    def _end_job(self, state: State) -> None:
        if state.job:
            job.delete(self.connection, state.job)
        state.job = None
        self.folder.save(state)
