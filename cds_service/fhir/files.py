"""Reads bundles, single resources and NDJSON from files and folders, gzipped or not."""

import logging
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pydantic_core import from_json

from cds_service.core.collector import collector_paused
from cds_service.core.files import decode, read_bytes
from cds_service.errors import InputError
from cds_service.fhir.assemble import charts, subject_of
from cds_service.fhir.chart import Chart
from cds_service.fhir.drugs.order_formats import saved_orders
from cds_service.fhir.payload import (
    DAMAGED,
    Json,
    Payload,
    Unusable,
    incomplete_reason,
    is_resource,
    link,
    parse_json,
    split_lines,
)
from cds_service.fhir.resource_types import CLINICAL_TYPES

log = logging.getLogger(__name__)

_SUFFIXES = tuple(kind + packed for kind in (".json", ".ndjson", ".jsonl") for packed in ("", ".gz"))


@collector_paused()
def read_charts(sources: Iterable[Path | Json]) -> list[Chart]:
    """Every patient in the sources, which are paths or parsed resources. A patient may be spread over many."""
    read = [each for source in sources for each in _read(source)]
    pages = {link(data, "self") for _, documents in read for data in documents}
    for payload, documents in read:
        for data in documents:
            if data["resourceType"] == "Bundle":
                payload.failures |= unfinished_searches(data, pages)
    found, orphans = charts([payload for payload, _ in read])
    if not found:
        kinds = sorted({entry.resource["resourceType"] for payload, _ in read for entry in payload.entries})
        raise InputError(f"there is no Patient in the input, only {', '.join(kinds[:8]) or 'an empty bundle'}")
    if orphans:
        log.warning("%d records belong to no Patient in the input, and were left out", len(orphans))
    return found


def _read(source: Path | Json) -> Iterator[tuple[Payload, list[Json]]]:
    if not isinstance(source, Path):
        yield _payload([("the input", source)], [], "the input")
    elif not os.path.isdir(source):  # noqa: PTH112  (Path.is_dir raises on a name that is too long)
        yield _payload(*documents_in(source, read_bytes(source)), str(source))
    else:
        paths = sorted(path for path in source.rglob("*") if is_data_file(path, source))
        if not paths:
            raise InputError(f"{source} holds no .json or .ndjson file")
        for path in paths:
            documents, broken = documents_in(path, read_bytes(path))
            if any(is_resource(data) for _, data in documents):
                yield _payload(documents, broken, str(path))
            else:
                log.warning("%s holds no FHIR resource, and was skipped", path)


def is_data_file(path: Path, folder: Path) -> bool:
    hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
    return path.name.lower().endswith(_SUFFIXES) and not hidden and path.is_file()


def _payload(documents: list[tuple[str, Any]], broken: list[Unusable], name: str) -> tuple[Payload, list[Json]]:
    if not (resources := [data for _, data in documents if is_resource(data)]):
        raise InputError(f"{name} holds no FHIR resource: expected a Bundle, or one resource a line")
    payload = Payload(unusable=broken)
    for place, data in documents:
        payload.add(data, place)
    payload.entries = saved_orders(payload.entries)
    return payload, resources


def documents_in(path: Path, content: bytes) -> tuple[list[tuple[str, Any]], list[Unusable]]:
    """The JSON values in a file, each with its place, and the lines that are not JSON."""
    text = decode(content).rstrip(" \t\r\n\x1a\x00")
    if not text.strip(" \t\r\n\x1a\ufeff"):
        return [], []
    if text.lstrip().startswith("<"):
        raise InputError(f"{path} is XML. Ask for FHIR's JSON form (_format=json)")
    try:
        data = parse_json(text, str(path))
    except InputError as error:
        return _lines(path, text, error)
    if isinstance(data, list):
        return [(f"{path.name}, item {number}", item) for number, item in enumerate(data, 1)], []
    return [(path.name, data)], []


def _lines(path: Path, text: str, as_one_value: InputError) -> tuple[list[tuple[str, Any]], list[Unusable]]:
    lines = split_lines(text)
    if ".ndjson" not in path.name.lower() and not lines[0][1].endswith("}"):
        raise as_one_value
    documents, broken, salvaged = [], [], []
    for number, line in lines:
        place = f"{path.name}, line {number}"
        try:
            documents.append((place, parse_json(line, place)))
        except InputError:
            broken.append(Unusable(place, "it is not valid JSON"))
            salvaged += [(place, resource) for resource in salvage(line)]
    if len(broken) > len(documents) or not any(is_resource(data) or not broken for _, data in documents):
        raise as_one_value
    return documents + salvaged, broken


def salvage(line: str) -> Iterator[Json]:
    """What a line that breaks off was about, so that it counts as a record that cannot be used and not as none."""
    with suppress(ValueError):
        start = from_json(line, allow_partial=True)
        if is_resource(start) and start["resourceType"] in CLINICAL_TYPES and subject_of(start):
            yield start | {DAMAGED: True}


def unfinished_searches(bundle: Json, pages: set[str | None]) -> dict[str, str]:
    """A saved search result is incomplete if its next page was not saved too, or if results were withheld."""
    if bundle.get("type") != "searchset":
        return {}
    page = Payload()
    page.add(bundle, "")
    following = link(bundle, "next")
    paged = following or link(bundle, "previous") or link(bundle, "prev") or len(pages - {None}) > 1
    reason = incomplete_reason(page.entries, None if paged else bundle.get("total"))
    if following and following not in pages:
        reason = "the next page of the search is not in the input"
    kinds = {entry.resource["resourceType"] for entry in page.entries} - {"OperationOutcome"}
    searched = urlsplit((link(bundle, "self") or "").replace("[", "")).path.rpartition("/")[2]
    if searched in CLINICAL_TYPES:
        kinds = {searched}
    elif len(kinds) != 1 or "Patient" in kinds:  # such as $everything: any type could be on the pages that we lack
        kinds = set(CLINICAL_TYPES)
    return dict.fromkeys(kinds, reason) if reason else {}
