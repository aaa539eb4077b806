"""Stored JSON: versioned, compressed and addressed by its hash."""

import hashlib
import zlib
from typing import Any

import orjson

from cds_service.errors import InputError

FORMAT = 1
_LONGEST_KEY = 200  # PostgreSQL's indexes refuse long values


def pack(content: Any) -> bytes:
    return zlib.compress(orjson.dumps({"format": FORMAT, "content": content}), level=1)


def unpack(packed: bytes) -> Any:
    stored = orjson.loads(zlib.decompress(packed))
    if stored["format"] != FORMAT:
        raise InputError(f"this release reads stored format {FORMAT}, not {stored['format']}. Upgrade cds-service")
    return stored["content"]


def content_hash(content: Any) -> str:
    return hashlib.sha256(content if isinstance(content, bytes) else orjson.dumps(content)).hexdigest()[:32]


def sanitize_key(text: str) -> str:
    """A caller's text as any database can index it. Two that differ still do."""
    if len(text) <= _LONGEST_KEY + len("Patient/") and text.isprintable():
        return text
    return "".join(filter(str.isprintable, text))[:100] + "#" + content_hash(text)
