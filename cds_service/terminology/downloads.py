"""Finds the value sets and the release files in what was downloaded: files, folders, zip files and FHIR packages."""

import csv
import gzip
import io
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from cds_service.core.files import decode
from cds_service.errors import InputError
from cds_service.fhir.fields import at
from cds_service.fhir.payload import is_resource, parse_json
from cds_service.terminology import vsac
from cds_service.terminology.expansion import NotExpandedError, expansion_of
from cds_service.terminology.imported import Expansion
from cds_service.terminology.spreadsheet import rows_of

_MOST_BYTES = 2**28  # of one file of value sets. Release files are read a line at a time
_TABLES = (".csv", ".tsv", ".txt")


class Download(NamedTuple):
    place: str
    open: Callable[[], AbstractContextManager[IO[bytes]]]
    was_named: bool = False  # on the command line, and not found in a folder or an archive

    @property
    def name(self) -> str:
        return PurePosixPath(self.place).name.removesuffix(".gz")

    def stream(self, file: IO[bytes]) -> IO[bytes]:
        return gzip.open(file) if self.place.endswith(".gz") else file  # type: ignore[return-value]


READ_ERRORS = (OSError, EOFError, zlib.error, zipfile.BadZipFile, tarfile.TarError, csv.Error)


def downloads(path: Path, was_named: bool = True) -> Iterator[Download]:
    """Each can be opened until the next is asked for. Raises one of READ_ERRORS."""
    if path.is_dir():
        for each in sorted(path.iterdir()):
            yield from downloads(each, False) if _is_visible(each.name) else ()
    elif path.suffix.lower() == ".zip":
        with zipfile.ZipFile(path) as archive:
            names = (each for each in sorted(archive.namelist()) if _is_visible(each) and not each.endswith("/"))
            yield from (Download(f"{path}/{each}", partial(archive.open, each)) for each in names)
    elif path.name.lower().endswith((".tgz", ".tar.gz")):
        with tarfile.open(path) as package:
            files = (each for each in package if each.isfile() and _is_visible(each.name))
            yield from (Download(f"{path}/{each.name}", partial(package.extractfile, each)) for each in files)  # type: ignore[arg-type]
    else:
        yield Download(str(path), lambda: path.open("rb"), was_named)


def _is_visible(name: str) -> bool:
    """A package's examples are no definitions, and RxNorm's `prescribe` folder is a subset of the release beside it."""
    parts = PurePosixPath(name).parts
    return (
        not any(each[0] in ".~" or each in ("__MACOSX", "example") for each in parts) and "prescribe" not in parts[:-1]
    )


def value_sets_in(download: Download, skipped: list[str]) -> list[Expansion]:
    """Of a package or a bundle, the sets that have no expansion are added to `skipped`."""
    suffix, place = PurePosixPath(download.name).suffix.lower(), download.place
    if suffix not in (".json", ".xlsx", *_TABLES):
        return []
    with download.open() as file:
        data = (stream := download.stream(file)).read(2**16)
        if suffix in _TABLES and "value set oid" not in decode(data).lower():
            return []
        data += stream.read(_MOST_BYTES)
    if len(data) > _MOST_BYTES:
        raise InputError(f"{place} has over {_MOST_BYTES >> 20} MiB, which no file of value sets has")
    if suffix == ".xlsx":
        return vsac.in_workbook(io.BytesIO(data), place)
    if suffix in _TABLES:
        return vsac.in_rows(rows_of(decode(data), place, ("code", "value set oid", "code system oid")))
    found, root = [], parse_json(data, place)
    for resource in [root, *at(root, "entry.resource")]:
        if is_resource(resource) and resource["resourceType"] == "ValueSet":
            try:
                found.append(expansion_of(resource, place))
            except NotExpandedError:
                if download.was_named and resource is root:
                    raise
                skipped.append(str(resource.get("url") or place))
    return found
