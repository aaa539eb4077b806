"""The one spelling in which a record's words and a value set's phrases are compared."""

import re


def normalize_words(text: str) -> str:
    """In lower case, without punctuation, and with one space between them."""
    return " ".join(re.findall(r"\w+", text.lower()))
