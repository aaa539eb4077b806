"""Downloads and verifies one file of an export."""

import math
from collections.abc import Iterator
from pathlib import Path

import httpx

from cds_service.core.files import atomic, is_gzip, opened
from cds_service.errors import FetchError, InputError
from cds_service.fhir.payload import Json, is_resource, parse_json
from cds_service.population.export.connection import Connection
from cds_service.population.export.job import File
from cds_service.population.export.messages import is_error


def fetch(connection: Connection, file: File, target: Path, authorized: bool) -> None:
    def attempt() -> None:
        with connection.open("GET", file.url, {"Accept": "application/fhir+ndjson"}, authorized) as response:
            with part.open("wb") as saved:
                saved.writelines(response.iter_raw())  # raw, as httpx does not notice a gzip stream that breaks off
            packed = _unpack(part)
            if not (packed or _has_end(response) or file.records is not None):
                raise FetchError("the server gave neither its length nor its count, so it may be cut off")
        _check(part, file)

    with atomic(target) as part:
        connection.retrying(attempt)


def resources(path: Path) -> Iterator[Json | None]:
    """None for a line that holds no resource."""
    with path.open("rb") as lines:
        yield from (_resource(line) for line in lines if line.strip())


def outcomes(path: Path) -> Iterator[Json]:
    """The OperationOutcomes that are among a file's records."""
    with path.open("rb") as lines:
        found = (_resource(line) for line in lines if b'"OperationOutcome"' in line)
        yield from (each for each in found if each and each["resourceType"] == "OperationOutcome")


def _has_end(response: httpx.Response) -> bool:
    return "content-length" in response.headers or "chunked" in response.headers.get("transfer-encoding", "").lower()


def _unpack(path: Path) -> bool:
    with path.open("rb") as file:
        if not is_gzip(file.read(2)):
            return False
    try:
        with atomic(path) as plain, plain.open("wb") as saved:
            saved.writelines(_chunks(path))
    except InputError as error:
        raise FetchError(str(error), wait=math.inf) from None
    _unpack(path)  # a .gz file may be packed again for the way
    return True


def _chunks(path: Path) -> Iterator[bytes]:
    with opened(path, "it") as unpacked:
        yield from iter(lambda: unpacked.read(2**20), b"")


def _check(path: Path, file: File) -> None:
    """Bad lines before the last are for the run to report."""
    found, last = 0, b""
    with path.open("rb") as lines:
        for line in lines:
            if line.strip():
                found, last = found + 1, line
    final = _resource(last)
    if found and (final or {}).get("resourceType") != file.type and is_error(final):
        raise FetchError(f"it does not end in a whole {file.type}", wait=math.inf)
    if found < (file.records or 0):
        raise FetchError(f"it holds {found} of the {file.records} records that the manifest counts", wait=math.inf)


def _resource(line: bytes) -> Json | None:
    try:
        data = parse_json(line, "")
    except InputError:
        return None
    return data if is_resource(data) else None
