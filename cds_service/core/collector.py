"""Holds Python's garbage collector back while many objects are made that form no cycle."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


def collect_seldom() -> None:
    """For a process that is ours. Python's default is to search after every 700 new objects, and a check makes tens of
    thousands."""
    gc.set_threshold(100_000, 10, 10)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Parsed records and the engine's values are freed by their reference counts. Searching them for cycles, again and
    again as they grow, would double the time of a check."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()
