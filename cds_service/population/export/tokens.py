"""Access tokens by SMART Backend Services: asked for with a signed assertion, and renewed before they expire."""

import re
import threading
from collections.abc import Collection
from functools import cached_property
from time import monotonic

import httpx

from cds_service.app.security_settings import is_loopback
from cds_service.errors import InputError, UnreachableError
from cds_service.fhir.client import origin
from cds_service.fhir.payload import MALFORMED, Json
from cds_service.fhir.retry import FetchError
from cds_service.population.export.connection import Connection, checked_token, json_of
from cds_service.population.export.keys import SigningKey
from cds_service.population.export.source import Source

_ASSERTION_TYPE = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"
_USUAL_SECONDS = 300
_USED_SHARE = 0.8  # of a token's life


class BackendTokens:
    """`types` must all be granted. `linked` ones are asked for too, but a run can do without them."""

    def __init__(
        self, source: Source, key: SigningKey, connection: Connection, types: Collection[str], linked: Collection[str]
    ) -> None:
        _require_tls(source.url, "the server's address")
        self._source, self._key, self._connection = source, key, connection
        self._types, self._linked = types, linked
        self._token, self._until, self._renewing = "", float("-inf"), threading.Lock()

    def __call__(self, rejected: str | None) -> str:
        with self._renewing:
            if rejected == self._token or monotonic() >= self._until:
                self._renew()
            return self._token

    def _renew(self) -> None:
        asked = monotonic()
        answer = self._connection.retrying(self._ask)
        try:
            token, seconds = answer["access_token"].strip(), float(answer.get("expires_in", _USUAL_SECONDS))
            granted = _scopes(answer.get("scope") or self._scope)
        except MALFORMED:
            raise UnreachableError("the token endpoint's answer holds no access token") from None
        # A server exports only what the token allows, and need not say what it left out.
        if lacking := [kind for kind in sorted(self._types) if not _covers(granted, kind)]:
            raise InputError(f"the server did not grant this client all of: {', '.join(lacking)}. The plans need them")
        self._token, self._until = checked_token(token), asked + seconds * _USED_SHARE

    def _ask(self) -> Json:
        form = {
            "grant_type": "client_credentials",
            "scope": self._scope,
            "client_assertion_type": _ASSERTION_TYPE,
            "client_assertion": self._key.assertion(self._source.client_id or "", self._token_url),
        }
        try:
            return self._connection.post(self._token_url, form)
        except FetchError as error:
            if error.wait is not None:
                raise
            raise InputError(f"signing in failed: {error}") from None

    @cached_property
    def _configuration(self) -> Json:
        if self._source.token_url:
            return {"token_endpoint": self._source.token_url}
        address = self._source.base + ".well-known/smart-configuration"
        try:
            return json_of(self._connection.get(address, "application/json", authorized=False))
        except FetchError as error:
            raise UnreachableError(f"{address} could not be read: {error}. Give --token-url") from None

    @cached_property
    def _token_url(self) -> str:
        if not isinstance(url := self._configuration.get("token_endpoint"), str):
            raise InputError("the server's SMART configuration names no token endpoint. Give --token-url")
        _require_tls(url, "the token endpoint")
        return url

    @cached_property
    def _scope(self) -> str:
        offered = str(self._configuration.get("capabilities"))
        right = "rs" if "permission-v2" in offered and "permission-v1" not in offered else "read"
        return self._source.scope or " ".join(
            f"system/{kind}.{right}" for kind in sorted({*self._types, *self._linked})
        )


def _scopes(granted: str | list[str]) -> list[str]:
    """OAuth parts them by spaces, but some servers use commas or a list."""
    return re.split(r"[\s,]+", granted if isinstance(granted, str) else " ".join(granted))


def _covers(granted: list[str], kind: str) -> bool:
    """In the spelling of SMART 1, SMART 2 or Epic, which may leave out `system/`, write `.Read`, or grant `.search`.

    A scope for one patient does not, nor one that is narrowed by a query, such as `?category=laboratory`."""
    spelling = re.compile(rf"(system/)?({kind}|\*)\.(read|search|\*|c?ru?d?s?|c?u?d?s)", re.IGNORECASE)
    return any(map(spelling.fullmatch, granted))


def _require_tls(url: str, name: str) -> None:
    if origin(url) is None or not (httpx.URL(url).scheme == "https" or is_loopback(httpx.URL(url).host)):
        raise InputError(f"{name} must be an https URL to sign in")
