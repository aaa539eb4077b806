"""Bytes to characters: by the byte order mark, else by the first declaration that fits, else by a guess."""

import codecs
import re
from contextlib import suppress

from cds_service.text.errors import UnreadableError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DECLARATION = re.compile(rb"""<(?:\?xml\s[^<>]*?encoding|meta\s[^<>]*?charset)\s*=\s*["']?([\w.:-]+)""", re.IGNORECASE)
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x19\x1b\x7f-\x9f\ue000-\uefff\ufffd]")
_MOST_NOT_TEXT = 0.02
_OPENING = 16_384


def decode(data: bytes, *declared: str | None) -> str:
    text = _decode(data, declared)
    # One stray control character is no reason to refuse a short note, and nor is padding.
    if len(_NOT_TEXT.findall(text.rstrip("\0") or text)) > max(1, _MOST_NOT_TEXT * len(text)):
        raise UnreadableError("it is binary data and not text")
    return text


def opening(data: bytes) -> str:
    """The first characters, decoded well enough to tell formats apart."""
    return data[:_OPENING].decode(_evident(data) or "latin-1", errors="replace")


def in_markup(data: bytes) -> str | None:
    """The charset that an XML declaration or an HTML meta element names."""
    found = _DECLARATION.search(data, 0, _OPENING)
    return found[1].decode() if found else None


def _decode(data: bytes, declared: tuple[str | None, ...]) -> str:
    if evident := _evident(data):
        return data.decode(evident, errors="replace")
    for label in (*filter(None, declared), "utf-8"):
        with suppress(LookupError, ValueError):
            return data.decode(_meant(label, data))
    # A few bad bytes in what is otherwise UTF-8, as when a note is cut at a field's length.
    text = data.decode("utf-8", errors="replace")
    if 2 * text.count("\ufffd") < sum(not character.isascii() for character in text):
        return text
    return data.decode("cp1252", errors="replace")


def _meant(label: str, data: bytes) -> str:
    name = codecs.lookup(label).name
    if name.startswith(("utf-16", "utf-32")) and b"\0" not in data:
        return "utf-8"  # transcoded on its way, with the old label left on
    return "cp1252" if name == "iso8859-1" else name  # as browsers do


def _evident(data: bytes) -> str | None:
    """The encoding that the bytes themselves show: by a mark, or by the zeros between Latin letters."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if re.match(rb"(?:[\t-~]\0){4}", data):
        return "utf-16-le"
    return "utf-16-be" if re.match(rb"(?:\0[\t-~]){4}", data) else None
