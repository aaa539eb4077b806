"""Finds the input's files, and reads one a line at a time, in any encoding that `cds check` takes."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

from cds_service.core.files import decoded, opened, read_bytes
from cds_service.errors import InputError
from cds_service.fhir.files import documents_in, is_data_file, salvage
from cds_service.fhir.payload import Json, Payload, is_resource, parse_json
from cds_service.population.row import BadLine

_BLANK = " \t\r\n\x1a\x00\ufeff"
_PIECE_BYTES = range(128 << 10, 64 << 20)


def find_files(paths: Sequence[Path]) -> list[Path]:
    found = []
    for path in paths:
        if not path.exists():
            raise InputError(f"{path} does not exist")
        inside = sorted(each for each in path.rglob("*") if is_data_file(each, path)) if path.is_dir() else [path]
        if not inside:
            raise InputError(f"{path} holds no .json or .ndjson file")
        found += [each.resolve() for each in inside]
    return list(dict.fromkeys(found))


def pieces(files: Sequence[Path]) -> list[list[Path]]:
    """The files, in about 64 lots of like size. A file is never split."""
    sizes = [each.stat().st_size for each in files]
    limit = min(max(sum(sizes) // 64, _PIECE_BYTES.start), _PIECE_BYTES.stop)
    lots: list[list[Path]] = []
    capacity = 0
    for file, size in zip(files, sizes, strict=True):
        if size >= capacity:
            lots.append([])
            capacity = limit
        lots[-1].append(file)
        capacity -= size
    return lots


def read_file(path: Path, bad: list[BadLine]) -> Iterator[tuple[Json, Payload]]:
    """Each resource or bundle in the file, with its entries. What cannot be read is added to `bad`."""
    faults, found = [], False
    for line, data in _values(path):
        payload = Payload()
        try:
            if isinstance(data, InputError):
                raise data
            payload.add(data, "it")
        except InputError as error:
            faults.append(BadLine(str(path), line, str(error).replace(str(path), "it")))
            continue
        for place, why in payload.unusable:
            faults.append(BadLine(str(path), line, why if place == "it" else f"{place.removeprefix('it, ')}: {why}"))
        if is_resource(data):
            found = True
            yield data, payload
    bad += faults if found or len(faults) < 2 else [BadLine(str(path), 0, "it holds no FHIR resource")]


def _values(path: Path) -> Iterator[tuple[int, Any]]:
    """The JSON values with their lines' numbers, or an InputError in the place of one."""
    lines = _lines(path)
    head = list(islice(lines, 2))
    by_name = any(suffix in path.name.lower() for suffix in (".ndjson", ".jsonl"))
    if not head or (head[0][1][0] not in "[<" and (head[0][1].endswith("}") or (by_name and head[0][1] != "{"))):
        for number, line in chain(head, lines):
            yield from ((number, each) for each in _parsed(line))
        return
    whole = read_bytes(path)  # a file that breaks off, or is too large, stops the run
    try:
        yield from ((0, data) for _, data in documents_in(path, whole)[0])
    except InputError as error:
        yield 0, error


def _parsed(line: str) -> list[Any]:
    try:
        return [parse_json(line, "it")]
    except InputError:
        return [InputError("it is not valid JSON"), *salvage(line)]


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    """A file that breaks off stops the run: nothing tells whose records are lost."""
    with opened(path) as stream:
        for number, line in enumerate(decoded(stream), 1):
            if line := line.strip(_BLANK):
                yield number, line
