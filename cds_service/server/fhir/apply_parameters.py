"""The parameters of `$apply`, checked before anything is done with them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from fastapi import HTTPException

from cds_service.errors import InputError, did_you_mean
from cds_service.fhir.fields import canonical
from cds_service.fhir.payload import Json, is_resource, parse_json

TEXTS = ("subject", "encounter", "practitioner", "url", "version")
RESOURCES = {"data": "Bundle", "dataEndpoint": "Endpoint", "planDefinition": "PlanDefinition"}
_WITHOUT_EFFECT = ("organization", "userLanguage", "userTaskContext", "mergeNestedCarePlans", "_format", "_pretty")
_UNSUPPORTED = (  # to ignore one of these would be to answer another question than was asked
    *("parameters", "prefetchData", "userType", "setting", "settingContext"),
    *("terminologyEndpoint", "contentEndpoint", "artifactEndpointConfiguration"),
)
_KNOWN = (*TEXTS, *RESOURCES, "useServerData", *_WITHOUT_EFFECT)
_USERS = ("Practitioner", "PractitionerRole")


@dataclass(frozen=True)
class ApplyParameters:
    patient: str  # its id
    encounter: str | None
    practitioner: str | None
    url: str | None
    version: str | None
    definition: Json | None
    data: Json | None
    server: str | None
    token: str | None
    use_server_data: bool | None

    @classmethod
    def parse(cls, query: Iterable[tuple[str, str]], body: bytes) -> "ApplyParameters":
        given = _once_each([*query, *_in_body(body)])
        if (subject := _reference(given, "subject", "Patient")) is None:
            raise InputError("`subject` is required, such as Patient/123")
        server, token = _endpoint(given.get("dataEndpoint"))
        return cls(
            patient=subject.removeprefix("Patient/"),
            encounter=_reference(given, "encounter", "Encounter"),
            practitioner=_reference(given, "practitioner", *_USERS),
            url=given.get("url"),
            version=given.get("version"),
            definition=given.get("planDefinition"),
            data=given.get("data"),
            server=server,
            token=token,
            use_server_data=_truth(given, "useServerData"),
        )


def _in_body(body: bytes) -> Iterator[tuple[str, Any]]:
    if not body.strip():
        return
    data = parse_json(body, "the request")
    listed = data.get("parameter", []) if is_resource(data) and data["resourceType"] == "Parameters" else None
    if not isinstance(listed, list):
        raise InputError("the request must be a Parameters resource. A Bundle goes in its parameter `data`")
    for each in listed:
        if not isinstance(each, dict) or not isinstance(each.get("name"), str):
            raise InputError("each parameter must have a name")
        value = next((value for key, value in each.items() if key == "resource" or key.startswith("value")), None)
        yield each["name"], value.get("reference") if "valueReference" in each and isinstance(value, dict) else value


def _once_each(parameters: Iterable[tuple[str, Any]]) -> Json:
    given: Json = {}
    for name, value in parameters:
        if name in _UNSUPPORTED:
            raise HTTPException(422, f"the parameter `{name}` is not supported")
        if name not in _KNOWN:
            raise InputError(f"there is no parameter `{name[:80]}`. {did_you_mean(name[:80], _KNOWN)}")
        if name in given:
            raise InputError(f"`{name}` may be given once only")
        if name in TEXTS and not (isinstance(value, str) and value.strip()):
            raise InputError(f"`{name}` must be a string")
        if name in RESOURCES and not (is_resource(value) and value["resourceType"] == RESOURCES[name]):
            raise InputError(f"`{name}` must be a resource of type {RESOURCES[name]}, in the body of a POST")
        given[name] = value
    return given


def _reference(given: Json, name: str, *kinds: str) -> str | None:
    if name not in given:
        return None
    reference = canonical(given[name]) if "/" in given[name] else f"{kinds[0]}/{given[name].strip()}"
    if not re.fullmatch(rf"({'|'.join(kinds)})/(?!\.+$)[\w.\-]{{1,200}}", reference, re.ASCII):
        raise InputError(f"`{name}` must be a reference such as {kinds[0]}/123")
    return reference


def _truth(given: Json, name: str) -> bool | None:
    if name not in given:
        return None
    if (said := str(given[name]).lower()) not in ("true", "false"):
        raise InputError(f"`{name}` must be true or false")
    return said == "true"


def _endpoint(endpoint: Json | None) -> tuple[str | None, str | None]:
    """Its address, and its bearer token."""
    if endpoint is None:
        return None, None
    address, headers = endpoint.get("address"), endpoint.get("header", [])
    if not isinstance(address, str) or not address:
        raise InputError("`dataEndpoint` must have an address")
    if headers == []:
        return address, None
    only = headers[0] if isinstance(headers, list) and len(headers) == 1 else None
    if not (found := re.fullmatch(r"authorization: *bearer +(\S+) *", str(only), re.IGNORECASE)):
        raise InputError("the one header that `dataEndpoint` may have is `Authorization: Bearer TOKEN`")
    return address, found[1]
