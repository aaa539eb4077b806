"""Readings from a cache, or from one background thread behind a bounded queue."""

import hashlib
import logging
import threading
import time
from collections import OrderedDict, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Protocol

from cds_service.reader.types import Answers, Job, Question, Reader, ReaderError, Reading, Unread

log = logging.getLogger(__name__)

LATE = Unread("there was not time. Reading goes on, so open the chart again in a moment")
_FULL = Unread("too many notes are waiting to be read. Open the chart again in a few minutes")
_RETRY_SECONDS = 60
_BATCH_CHARACTERS = 20_000  # of distinct text: small enough that a waiting call soon gets its turn

Key = tuple[str, Question, bytes]  # the model's revision, the question, and a digest of the text


class Archive(Protocol):
    """Where one patient's readings outlast this process. Neither method raises."""

    def get(self, keys: Sequence[Key]) -> Mapping[Key, Reading]: ...

    def put(self, readings: Mapping[Key, Reading]) -> None: ...


@dataclass
class _Task:
    """One text, and the questions that are waiting for it."""

    text: str
    answers: dict[Question, Reading | Unread | None] = field(default_factory=dict)
    archive: Archive | None = None
    forgotten: bool = False


class ReadingQueue:
    def __init__(self, reader: Reader, cache_size: int = 100_000, queue_characters: int = 20_000_000) -> None:
        self._reader, self._cache_size, self._limit = reader, cache_size, queue_characters
        self._cache: OrderedDict[Key, Reading] = OrderedDict()
        self._waiting: OrderedDict[bytes, _Task] = OrderedDict()  # the most urgent first
        self._queued = 0
        self._changed = threading.Condition()
        self._worker: threading.Thread | None = None
        self._failure: tuple[float, Unread] | None = None
        self._closed = False

    @property
    def revision(self) -> str:
        return self._reader.revision

    @property
    def failure(self) -> str | None:
        """Why notes cannot be read, from a failure of the reader until it next succeeds."""
        return failure[1].reason if (failure := self._failure) else None

    def read(self, jobs: Sequence[Job], seconds: float | None = None, archive: Archive | None = None) -> Answers:
        """An answer for every job. What is not read within `seconds` is Unread, and goes on being read.

        With no limit of time the caller is its own back-pressure, so the queue's bound does not apply.
        """
        digests = {text: digest_of(text) for text in {text for _, text in jobs}}
        revision = self.revision
        lacking = [key for q, text in jobs if (key := (revision, q, digests[text])) not in self._cache]
        archived = archive.get(lacking) if archive and lacking else {}
        found: dict[Job, Reading | Unread] = {}
        pending: dict[Job, _Task] = {}
        with self._changed:
            self._remember(archived)
            for job in jobs:
                question, text = job
                if (key := (revision, question, digests[text])) in self._cache:
                    self._cache.move_to_end(key)
                    found[job] = self._cache[key]
                elif self._failure and time.monotonic() < self._failure[0]:
                    found[job] = self._failure[1]
                elif task := self._enqueue(digests[text], job, seconds):
                    pending[job], task.archive = task, task.archive or archive
                else:
                    found[job] = _FULL
            if pending:
                self._wake()
                self._changed.wait_for(lambda: all(t.answers[q] is not None for (q, _), t in pending.items()), seconds)
            answers = {job: task.answers[job[0]] for job, task in pending.items()}
        return Answers(revision, found | {job: LATE if answer is None else answer for job, answer in answers.items()})

    def prepare(self, seconds: float) -> None:
        """Loads the model, so that the first patient does not wait for it."""
        self.read([(Question("fever"), "No fever.")], seconds)

    def forget(self) -> None:
        """Empties the cache. What is being read is still answered, and then not cached."""
        with self._changed:
            self._cache.clear()
            for task in self._waiting.values():
                task.forgotten = True
        if forget := getattr(self._reader, "forget", None):
            forget()

    def close(self) -> None:
        """Lets the batch in hand finish: a process that ends while torch is at work aborts."""
        with self._changed:
            self._closed, worker = True, self._worker
        if worker:
            worker.join(timeout=30)

    def _enqueue(self, digest: bytes, job: Job, seconds: float | None) -> _Task | None:
        question, text = job
        if digest not in self._waiting:
            if seconds is not None and self._waiting and self._queued + len(text) > self._limit:
                return None
            self._waiting[digest] = _Task(text)
            self._queued += len(text)
        if seconds != 0:  # somebody is waiting: ahead of warming, and of calls that have been answered
            self._waiting.move_to_end(digest, last=False)
        self._waiting[digest].answers.setdefault(question, None)
        return self._waiting[digest]

    def _wake(self) -> None:
        if self._worker is None:
            self._worker = threading.Thread(target=self._work, name="note-reader", daemon=True)
            self._worker.start()

    def _work(self) -> None:
        while batch := self._next_batch():
            answers = self._attempt([(question, task.text) for _, task, question in batch])
            archives: defaultdict[Archive, dict[Key, Reading]] = defaultdict(dict)
            with self._changed:
                for (digest, task, question), answer in zip(batch, answers, strict=True):
                    task.answers[question] = answer
                    read = {} if isinstance(answer, Unread) else {(self.revision, question, digest): answer}
                    self._remember({} if task.forgotten else read)
                    if task.archive:
                        archives[task.archive] |= read
                    if None not in task.answers.values():
                        self._queued -= len(self._waiting.pop(digest).text)
                self._changed.notify_all()
            for archive, readings in archives.items():
                archive.put(readings)

    def _remember(self, readings: Mapping[Key, Reading]) -> None:
        self._cache.update(readings)
        while len(self._cache) > self._cache_size:
            self._cache.popitem(last=False)

    def _next_batch(self) -> list[tuple[bytes, _Task, Question]]:
        batch, size = [], 0
        with self._changed:
            for digest, task in islice(self._waiting.items(), 0 if self._closed else None):
                batch += [(digest, task, question) for question, answer in task.answers.items() if answer is None]
                if (size := size + len(task.text)) >= _BATCH_CHARACTERS:
                    break
            if not batch:
                self._worker = None
        return batch

    def _attempt(self, jobs: list[Job]) -> Sequence[Reading | Unread]:
        if self._failure and time.monotonic() < self._failure[0]:
            return [self._failure[1]] * len(jobs)
        try:
            readings, self._failure = self._reader.read(jobs), None
            return readings
        except ReaderError as error:
            log.warning("Notes cannot be read: %s", error)
            self._failure = (time.monotonic() + _RETRY_SECONDS, Unread(str(error)))
            return [self._failure[1]] * len(jobs)
        except Exception as error:  # one text that breaks the reader must not take the others with it
            if len(jobs) > 1:
                return [answer for job in jobs for answer in self._attempt([job])]
            log.error("The reader failed on a note, with %s", type(error).__name__)  # its message may quote the note
            return [Unread("the reader failed on one of them")]


def digest_of(text: str) -> bytes:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=16).digest()
