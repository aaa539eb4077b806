"""A FHIR server, through fhirpy's search builder on a transport of our own.

fhirpy's transport opens a connection for each request, waits five minutes, pages without bound, and sends the token
to any `next` link that has the server's address somewhere in it.
"""

import base64
import zlib
from typing import Any

import httpx
from fhirpy import AsyncFHIRClient
from tenacity import AsyncRetrying

from cds_service.core.urls import origin
from cds_service.errors import FetchError, InputError
from cds_service.fhir.fetch import search_problem
from cds_service.fhir.payload import Json, Payload, is_resource, link, parse_json
from cds_service.fhir.pool import ConnectionPool
from cds_service.fhir.retry import policy, retry_after
from cds_service.fhir.searches import Search

MAX_PAGES = 100
MAX_RESPONSE_BYTES = 64 * 2**20
MAX_RECORD_BYTES = 256 * 2**20  # of all the answers about one patient
MAX_TRIES = 3

_BUSY = (httpx.codes.TOO_MANY_REQUESTS, httpx.codes.SERVICE_UNAVAILABLE)


class NotFhirError(FetchError):
    """The server answered, but not with a resource."""


class FhirClient:
    """For one patient's fetch."""

    def __init__(self, url: str, token: str | None, pool: ConnectionPool) -> None:
        if origin(url) is None:
            raise InputError("the FHIR server's address is not an http or https URL")
        if token and not (token.isascii() and token.isprintable()):
            raise InputError("the access token holds characters that no token can")
        self._pool, self._base = pool, url.rstrip("/") + "/"
        self._builder = AsyncFHIRClient(url)
        self._allowance = MAX_RECORD_BYTES
        self._headers = {
            "Accept": "application/fhir+json",
            "Accept-Encoding": "gzip",
            "Cache-Control": "no-cache",  # HAPI caches searches
        }
        if token:
            self._headers["Authorization"] = f"Bearer {token}"

    async def search(self, search: Search, patient: str, into: Payload, until: float) -> None:
        query = self._builder.resources(search.type).search(**{search.owner: patient}, **search.parameters)
        url = str(httpx.URL(self._base + search.type, params=dict(query.params)))
        seen, total = {url}, None
        for _ in range(MAX_PAGES):
            page = _resource((await self._get(url, until))[1])
            if page["resourceType"] != "Bundle" or page.get("type", "searchset") != "searchset":
                raise FetchError("the server did not answer with a Bundle of results")
            try:
                into.add(page, "a search result")
            except InputError:
                raise FetchError("the server's Bundle was broken") from None
            total = page.get("total", total)
            if (following := link(page, "next")) is None:
                if reason := search_problem(search, into, total):
                    raise FetchError(reason)
                return
            if following in seen:
                break
            seen.add(url := following)
        raise FetchError("the server's pages did not come to an end")

    async def read(self, reference: str, until: float) -> Json:
        return resource_in(reference, *await self._get(reference, until))

    async def _get(self, address: str, until: float) -> tuple[str, bytes]:
        return await AsyncRetrying(**policy(MAX_TRIES, until))(self._get_once, address)

    async def _get_once(self, address: str) -> tuple[str, bytes]:
        try:
            url = str(httpx.URL(self._base).join(address))
            if origin(url) != origin(self._base):
                raise FetchError("a link led to another server, and was not followed")
            async with self._pool.get(url, self._headers) as response:
                if (status := response.status_code) == httpx.codes.OK:
                    return response.headers.get("content-type", ""), await self._body(response)
        except (httpx.RemoteProtocolError, httpx.ReadError):  # as when it closes a connection that we had kept
            raise FetchError("the server broke off its answer", wait=0) from None
        except (httpx.HTTPError, httpx.InvalidURL, ValueError):
            raise FetchError("the server could not be reached") from None
        raise FetchError(f"the server answered {status}", status, retry_after(response) if status in _BUSY else None)

    async def _body(self, response: httpx.Response) -> bytes:
        """Unpacked here, as httpx would unpack a chunk whole, to any size."""
        encoding = response.headers.get("content-encoding", "").strip().lower()
        if encoding not in ("", "identity", "gzip"):
            raise FetchError("the server's answer was packed in a way that was not asked for")
        unpacker = zlib.decompressobj(16 + zlib.MAX_WBITS) if encoding == "gzip" else None
        body = bytearray()
        async for chunk in response.aiter_raw():
            capacity = max(0, min(MAX_RESPONSE_BYTES - len(body), self._allowance))
            try:
                part = unpacker.decompress(chunk, capacity + 1) if unpacker else chunk
            except zlib.error:
                raise FetchError("the server's answer was damaged") from None
            self._allowance -= len(part)
            if len(part) > capacity:
                raise FetchError("the server's answer was too large")
            if unpacker and unpacker.unused_data:
                raise FetchError("the server's answer was damaged")
            body += part
        if unpacker and not unpacker.eof:
            raise FetchError("the server broke off its answer")
        return bytes(body)


def resource_in(reference: str, content_type: str, body: bytes) -> Json:
    """What the answer to a read holds."""
    is_document = "json" not in content_type.lower() and "fhir" not in content_type.lower()
    if "Binary/" in reference and is_document and body:  # a server may send the document itself
        return {"resourceType": "Binary", "contentType": content_type, "data": base64.b64encode(body).decode()}
    return _resource(body)


def _resource(body: bytes) -> Json:
    try:
        data: Any = parse_json(body, "")
    except InputError:
        data = None
    if not is_resource(data):
        raise NotFhirError("the server's answer was not FHIR JSON")
    return dict(data)
