"""Errors that a user can fix. Every entry point turns them into a message, never a traceback."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path


class InputError(Exception):
    """A file, request, plan or setting is wrong. The message names the cause."""


class UnreachableError(Exception):
    """A patient's record cannot be had at all."""


class FetchError(UnreachableError):
    """`wait` is None if trying again is of no use, and infinite if the server did not say when to."""

    def __init__(self, message: str, status: int | None = None, wait: float | None = None) -> None:
        super().__init__(message)
        self.status, self.wait = status, wait


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A likely fix for a word that is not among the known ones."""
    names = sorted(known)
    folded = {name.lower(): name for name in names}
    if close := get_close_matches(word.lower(), folded, n=1):
        return f"Did you mean '{folded[close[0]]}'?"
    return f"Choose from: {', '.join(names)}." if names else "None is defined."


class UnreadableError(Exception):
    """The attachment holds no text that we can get at. The message says why, and holds none of its content."""


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turns a failure to write into a message that names the file or folder."""
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot write to {path}: {error.strerror}") from None
