"""An export on the server: starting it, waiting for its manifest, and deleting it."""

import hashlib
import logging
import re
from collections.abc import Callable, Collection
from itertools import count
from typing import Any, NamedTuple

from cds_service.errors import FetchError, InputError, UnreachableError
from cds_service.fhir.payload import MALFORMED, Json, link
from cds_service.population.export.connection import FHIR_JSON, Connection, json_of
from cds_service.population.export.source import Source

log = logging.getLogger(__name__)

Progress = Callable[[str], None]


class File(NamedTuple):
    type: str
    url: str
    records: int | None

    @property
    def name(self) -> str:
        """By its address, as a manifest that is asked for again may list the files in another order."""
        return f"{self.type}.{hashlib.sha256(self.url.encode()).hexdigest()[:16]}.ndjson"


class Manifest(NamedTuple):
    time: str
    needs_token: bool
    output: list[File]
    messages: list[File]


def start(connection: Connection, source: Source, types: Collection[str], drugs: bool) -> str:
    """Gives the job's address. Medications are nobody's records, so not every server exports them."""
    try:
        request = source.request([*types, "Medication"] if drugs else types)
        response = connection.get(request, FHIR_JSON, Prefer="respond-async")
    except FetchError as error:
        if error.status is None or error.wait is not None:
            raise UnreachableError(f"the export did not start: {error}") from None
        if drugs:
            return start(connection, source, types, drugs=False)
        hint = "Give --client-id and --key, or a token in CDS_FHIR_TOKEN" * (error.status == 401)
        raise InputError(f"the export of {', '.join(sorted(types))} was refused: {error}\n{hint}") from None
    if response.status_code != 202 or not (address := response.headers.get("content-location")):
        raise InputError(f"the server answered {response.status_code} and started no job. Does it offer $export?")
    return str(address)


def wait_for(connection: Connection, job: str, progress: Progress) -> Manifest:
    for tried in count():
        response = connection.get(job, "application/json")
        if response.status_code != 202:
            break
        said = "".join(filter(str.isprintable, response.headers.get("x-progress", "")))[:100]
        progress(f"The server is exporting: {said}" if said else "The server is exporting")
        connection.pause(response, tried)
    return _manifest(json_of(response))


def delete(connection: Connection, job: str) -> None:
    try:
        with connection.open("DELETE", job, {"Accept": FHIR_JSON}, authorized=True):
            pass
    except (UnreachableError, InputError) as error:
        log.warning("the export could not be deleted from the server: %s", error)


def _manifest(data: Json) -> Manifest:
    if link(data, "next"):
        raise FetchError("the server's manifest is only the first part of one")
    try:
        # HAPI leaves out a list that is empty. `outcome` is a later name for `error`.
        files = [_file(each) for each in data.get("output") or ()]
        messages = [_file(each) for key in ("error", "outcome") for each in data.get(key) or ()]
        messages += [each for each in files if each.type == "OperationOutcome"]
        output = [each for each in files if each.type != "OperationOutcome"]
        return Manifest(str(data["transactionTime"]), data.get("requiresAccessToken") is True, output, messages)
    except MALFORMED:
        raise FetchError("the server's answer was not an export's manifest") from None


def _file(item: Any) -> File:
    if not re.fullmatch("[A-Za-z]{1,64}", item["type"]):  # it becomes part of a file's name
        raise ValueError
    return File(item["type"], item["url"].strip(), None if item.get("count") is None else int(item["count"]))
