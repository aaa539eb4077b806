"""Calls take turns at the processor, in the order in which they came.

Python runs one thread at a time. If fifty calls computed at once, the one that holds the database's lock would wait
behind all the others after each statement, and the database would seem to be down.
"""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

_AT_ONCE = 2  # so that one huge chart does not hold up all the rest


class FairSemaphore:
    """A `threading.Semaphore` lets a newcomer go first, and so can keep one call waiting for many seconds."""

    def __init__(self) -> None:
        self._free, self._lock = _AT_ONCE, threading.Lock()
        self._waiting: deque[threading.Event] = deque()

    @contextmanager
    def acquired(self) -> Iterator[None]:
        self._acquire(first=False)
        try:
            yield
        finally:
            self._release()

    @contextmanager
    def released(self) -> Iterator[None]:
        """While a call that has a turn waits for something else."""
        self._release()
        try:
            yield
        finally:
            self._acquire(first=True)

    def _acquire(self, first: bool) -> None:
        with self._lock:
            if self._free:
                self._free -= 1
                return
            turn = threading.Event()
            self._waiting.insert(0 if first else len(self._waiting), turn)
        turn.wait()

    def _release(self) -> None:
        with self._lock:
            if self._waiting:
                self._waiting.popleft().set()
            else:
                self._free += 1
