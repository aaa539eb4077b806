"""Readings from a cache, or from background threads behind a bounded queue.

No caller starves the others. Patients take turns, a batch each. A note is read whole, since a heading governs all that
stands under it, so long notes have lanes of their own: a note waits only behind notes of about its length.
"""

import hashlib
import logging
import threading
import time
from bisect import bisect_left
from collections import Counter, OrderedDict, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from cds_service.reader.types import Answers, Job, Question, Reader, ReaderError, Reading, Unread

log = logging.getLogger(__name__)

LATE = Unread("there was not time. Reading goes on, so open the chart again in a moment")
_FULL = Unread("too many notes are waiting to be read. Open the chart again in a few minutes")
_RETRY_SECONDS = 60
_BATCH_CHARACTERS = 20_000  # of distinct text: small enough that a waiting call soon gets its turn
_LANES = (_BATCH_CHARACTERS, 80_000, 320_000)  # the longest note of each lane but the last
_SHARES = 4  # one patient's notes may fill one of so many parts of the queue

Key = tuple[str, Question, bytes]  # the model's revision, the question, and a digest of the text


class Archive(Protocol):
    """Where one patient's readings outlast this process. Neither method raises."""

    patient: str

    def get(self, keys: Sequence[Key]) -> Mapping[Key, Reading]: ...

    def put(self, readings: Mapping[Key, Reading]) -> None: ...


@dataclass
class _Task:
    """One text, and the questions that are waiting for it."""

    text: str
    patient: str | None  # whose turns it takes
    is_asked: bool = False  # a call has waited for it, so it goes ahead of warming
    answers: dict[Question, Reading | Unread | None] = field(default_factory=dict)
    archive: Archive | None = None
    forgotten: bool = False

    @property
    def lane(self) -> int:
        return bisect_left(_LANES, len(self.text))


class ReadingQueue:
    def __init__(self, reader: Reader, cache_size: int = 100_000, queue_characters: int = 20_000_000) -> None:
        self._reader, self._cache_size, self._limit = reader, cache_size, queue_characters
        self._cache: OrderedDict[Key, Reading] = OrderedDict()
        self._waiting: OrderedDict[bytes, _Task] = OrderedDict()  # the most urgent first
        self._queued = Counter[str | None]()  # characters, by patient
        self._last_turn: dict[str | None, float] = {}
        self._changed = threading.Condition()
        self._workers: dict[int, threading.Thread] = {}  # by lane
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
                elif task := self._enqueue(digests[text], job, seconds, archive.patient if archive else None):
                    pending[job], task.archive = task, task.archive or archive
                else:
                    found[job] = _FULL
            for lane in {task.lane for task in pending.values()} - self._workers.keys():
                self._workers[lane] = threading.Thread(target=self._work, args=[lane], name="note-reader", daemon=True)
                self._workers[lane].start()
            if pending:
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
            self._closed, workers = True, list(self._workers.values())
        for worker in workers:
            worker.join(timeout=30)

    def _enqueue(self, digest: bytes, job: Job, seconds: float | None, patient: str | None) -> _Task | None:
        question, text = job
        if digest not in self._waiting:
            taken = max(self._queued.total(), _SHARES * self._queued[patient] if patient else 0)
            if seconds is not None and self._waiting and taken + len(text) > self._limit:
                return None
            self._waiting[digest] = _Task(text, patient)
            self._queued[patient] += len(text)
        if seconds != 0:  # somebody is waiting: ahead of warming, and of calls that have been answered
            self._waiting[digest].is_asked = True
            self._waiting.move_to_end(digest, last=False)
        self._waiting[digest].answers.setdefault(question, None)
        return self._waiting[digest]

    def _work(self, lane: int) -> None:
        while batch := self._next_batch(lane):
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
                        self._queued[task.patient] -= len(self._waiting.pop(digest).text)
                self._changed.notify_all()
            for archive, readings in archives.items():
                archive.put(readings)

    def _remember(self, readings: Mapping[Key, Reading]) -> None:
        self._cache.update(readings)
        while len(self._cache) > self._cache_size:
            self._cache.popitem(last=False)

    def _next_batch(self, lane: int) -> list[tuple[bytes, _Task, Question]]:
        batch, size = [], 0
        with self._changed:
            self._queued = +self._queued
            turns = self._last_turn = {each: at for each, at in self._last_turn.items() if each in self._queued}
            tasks = {digest: task for digest, task in self._waiting.items() if task.lane == lane and not self._closed}
            if not tasks:
                del self._workers[lane]
                return []
            patient = min(tasks.values(), key=lambda task: (not task.is_asked, turns.get(task.patient, 0))).patient
            turns[patient] = time.monotonic()
            for digest, task in ((digest, task) for digest, task in tasks.items() if task.patient == patient):
                batch += [(digest, task, question) for question, answer in task.answers.items() if answer is None]
                if (size := size + len(task.text)) >= _BATCH_CHARACTERS:
                    break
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
