"""Asks a FHIR terminology server to `$expand` a value set, page by page."""

from typing import Any
from urllib.parse import urlsplit

import httpx

from cds_service.errors import InputError, UnreachableError
from cds_service.fhir.fields import at
from cds_service.fhir.payload import Json, is_resource, parse_json
from cds_service.terminology.expansion import expansion_of, size_of
from cds_service.terminology.imported import Expansion

_PAGE, _MOST_CODES, _SECONDS = 1000, 500_000, 120


def expand(server: str, url: str, key: str = "") -> Expansion:
    """`key` is a UMLS API key, which VSAC takes as the password of basic authentication."""
    if key and urlsplit(server).scheme != "https":
        raise InputError("the key would cross the network unencrypted. Give the server's https address")
    members: list[Json] = []
    with httpx.Client(auth=("apikey", key) if key else None, timeout=_SECONDS) as client:
        while True:
            offset = size_of({"contains": members})
            page = _page(client, server, url, offset)
            if (found := at(page, "expansion.contains")) and found[:1] == members[:1]:
                raise InputError(f"{server} gives only the first page of {url}. Download it whole, and import that")
            members += found
            total = max((each for each in at(page, "expansion.total") if isinstance(each, int)), default=0)
            held = size_of({"contains": members})
            if not found or held > _MOST_CODES or (held >= total if total else held - offset != _PAGE):
                break
    flags = at(page, "expansion.extension")
    return expansion_of(
        page | {"url": url, "expansion": {"contains": members, "total": total, "extension": flags}}, url
    )


def _page(client: httpx.Client, server: str, url: str, offset: int) -> Json:
    asked = {"url": url, "offset": str(offset), "count": str(_PAGE)}
    try:
        answer = client.get(
            f"{server.rstrip('/')}/ValueSet/$expand", params=asked, headers={"Accept": "application/fhir+json"}
        )
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise UnreachableError(f"cannot reach {server}: {error}") from None
    data: Any = parse_json(answer.content, server) if "json" in answer.headers.get("content-type", "") else None
    if not (answer.is_success and is_resource(data) and data["resourceType"] == "ValueSet"):
        why = (
            "; ".join(map(str, at(data, "issue.diagnostics")))[:300]
            or f"its answer has the status {answer.status_code}"
        )
        raise InputError(f"{server} did not expand {url}: {why}")
    return dict(data)
