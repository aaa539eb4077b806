"""File input and output, with limits on how far a gzip file may unpack."""

import codecs
import gzip
import io
import json
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any
from uuid import uuid4

from cds_service.errors import InputError

PACKAGE = Path(__file__).parents[1]
SHIPPED = PACKAGE / "shipped" if (PACKAGE / "shipped").is_dir() else PACKAGE.parent  # in a wheel, or a checkout

_MOST_RATIO = 400  # records pack 10 to 50 times, copies of one record about 300, and nothing over 1,032
_ANY_RATIO_BYTES = 2**26  # so that a small file is never refused
_LINE_BYTES = 2**28
_WHOLE_BYTES = 2**30
_CHUNK = 2**20


class _Unpacked(io.RawIOBase):
    def __init__(self, packed: IO[bytes], name: str, by_line: bool) -> None:
        self._packed, self._name, self._gzip = packed, name, gzip.GzipFile(fileobj=packed)
        self._by_line, self._line_start = by_line, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._gzip.read(min(len(buffer), _CHUNK))
        buffer[: len(data)], size = data, self._gzip.tell()
        if b"\n" in data or b"\r" in data:
            self._line_start = size
        if size > max(_ANY_RATIO_BYTES, _MOST_RATIO * self._packed.tell()):
            raise InputError(f"{self._name} unpacks to over {_MOST_RATIO} times its size, which no real records do")
        if self._by_line and size - self._line_start > _LINE_BYTES:
            raise InputError(f"{self._name} has a line that unpacks to over {_LINE_BYTES >> 20} MiB")
        return len(data)


@contextmanager
def opened(path: Path, name: str = "") -> Iterator[io.BufferedReader]:
    """Unpacked as it is read. Every failure is an InputError, which calls the file `name`."""
    with _explained(name or str(path)), path.open("rb") as file:
        yield io.BufferedReader(_Unpacked(file, name or str(path), True), _CHUNK) if is_gzip(file.peek(2)) else file


def read_bytes(path: Path) -> bytes:
    """The whole file. A packed one is measured first, so that one which is too large takes no memory."""
    with _explained(str(path)):
        if not is_gzip(raw := path.read_bytes()):
            return raw
        unpacked, size = _Unpacked(io.BytesIO(raw), str(path), by_line=False), 0
        while chunk := unpacked.read(_CHUNK):
            if (size := size + len(chunk)) > _WHOLE_BYTES:
                raise InputError(
                    f"{path} unpacks to over {_WHOLE_BYTES >> 30} GiB, which is too much to read at once. "
                    "`cds population` reads NDJSON a line at a time"
                )
        return gzip.decompress(raw)


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """A temporary file to write. It replaces `path` only once it is complete and on the disk."""
    draft = path.with_name(f".{uuid4().hex}")
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def is_gzip(start: bytes) -> bool:
    return start.startswith(b"\x1f\x8b")


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise InputError(f"{name} is a damaged or cut-off gzip file") from None
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from None


def _as_windows_1252(error: Any) -> tuple[str, int]:
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("windows-1252", _as_windows_1252)


def decode(data: bytes, charset: str | None = None) -> str:
    """Text as editors save it: UTF-8, -16 or -32, with or without a mark, or Windows-1252."""
    return data.decode(charset or json.detect_encoding(data), errors="windows-1252")


def decoded(stream: io.BufferedReader) -> io.TextIOWrapper:
    """Like `decode`, a line at a time."""
    return io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)[:4]), errors="windows-1252")
