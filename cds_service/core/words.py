"""Small helpers for words: comparing them, and counting things."""

import re


def normalize_words(text: str) -> str:
    """In lower case, without punctuation, and with one space between words."""
    return " ".join(re.findall(r"\w+", text.lower()))


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
