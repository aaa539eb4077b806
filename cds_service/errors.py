"""The errors that a user can mend. Every door turns them into a message, never a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """A file, request, plan or setting is wrong. The message names the cause."""


class UnreachableError(Exception):
    """A patient's record cannot be had at all."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A likely fix for a word that is not among the known ones."""
    names = sorted(known)
    folded = {name.lower(): name for name in names}
    if close := get_close_matches(word.lower(), folded, n=1):
        return f"Did you mean '{folded[close[0]]}'?"
    return f"Choose from: {', '.join(names)}." if names else "None is defined."
