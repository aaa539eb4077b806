"""Reads the Medications and Binaries that exported records name, and that the export does not hold."""

import logging
import os
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

import orjson

from cds_service.errors import FetchError
from cds_service.fhir import fields
from cds_service.fhir.client import NotFhirError, resource_in
from cds_service.fhir.fetch import links_of
from cds_service.fhir.payload import MALFORMED, Entry, Json
from cds_service.fhir.resource_types import MEDICATION_TYPES, NOTE_TYPES
from cds_service.population.export.connection import FHIR_JSON, Connection
from cds_service.population.export.files import resources
from cds_service.population.export.job import Progress

log = logging.getLogger(__name__)

LINKED = "linked.ndjson"
_AT_ONCE = 4
_BATCH = 32
_TOLD_EVERY = 1000


def follow(connection: Connection, folder: Path, progress: Progress) -> None:
    """One that is gone or forbidden stays a dangling reference, which the record that holds it then reports."""
    _drop_broken_end(linked := folder / LINKED)
    held = _read(folder, ["Medication", "Binary", "linked"])
    seen = {f"{each['resourceType']}/{each.get('id')}" for each in held}
    asked = lacking = 0
    with ThreadPoolExecutor(_AT_ONCE) as threads:
        for kinds in ([*MEDICATION_TYPES, *NOTE_TYPES], ["Medication", "linked"]):  # then the drugs' ingredients
            addresses = _unseen(_read(folder, kinds), seen)
            while batch := list(islice(addresses, _BATCH)):
                found = [each for each in threads.map(partial(_get, connection), batch) if each]
                if found:
                    with linked.open("ab") as saved:
                        saved.writelines(orjson.dumps(each, option=orjson.OPT_APPEND_NEWLINE) for each in found)
                asked, lacking = asked + len(batch), lacking + len(batch) - len(found)
                if asked == len(batch) or asked % _TOLD_EVERY < len(batch):
                    progress(f"Reading linked drugs and notes: {asked:,} so far")
    if lacking:
        log.warning("%d of %d linked drugs and notes could not be read from the server", lacking, asked)


def _read(folder: Path, kinds: Iterable[str]) -> Iterator[Json]:
    for path in sorted(path for kind in kinds for path in folder.glob(f"{kind}.*")):
        yield from filter(None, resources(path))


def _unseen(records: Iterable[Json], seen: set[str]) -> Iterator[str]:
    for record in records:
        for address in sorted(links_of([Entry(record)]) | _ingredients(record)):
            if (name := fields.canonical(address)) not in seen:
                seen.add(name)
                yield address


def _ingredients(record: Json) -> set[str]:
    with suppress(*MALFORMED):
        named = (each.get("itemReference", {}).get("reference", "") for each in record.get("ingredient", ()))
        return {each for each in named if fields.canonical(each).startswith("Medication/")}
    return set()


def _get(connection: Connection, address: str) -> Json | None:
    if not connection.is_own(address):  # whoever wrote the record chose the address
        return None
    try:
        response = connection.get(address, FHIR_JSON)
        resource = resource_in(address, response.headers.get("content-type", ""), response.content)
    except NotFhirError:
        return None
    except FetchError as error:
        if error.status in (400, 403, 404, 406, 410):
            return None
        raise FetchError(f"a linked drug or note could not be read: {error}") from None
    kind, _, name = fields.canonical(address).partition("/")
    return resource | {"id": name} if resource["resourceType"] == kind else None


def _drop_broken_end(path: Path) -> None:
    """As an interrupt may leave."""
    if path.exists():
        with path.open("rb") as lines:
            whole = sum(len(line) for line in lines if line.endswith(b"\n"))
        os.truncate(path, whole)
