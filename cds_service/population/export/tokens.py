"""SMART Backend Services: the client's private key, and access tokens that are renewed in time."""

import re
import threading
import time
import uuid
from collections.abc import Collection
from functools import cached_property
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

import httpx
import jwt
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.ec import SECP384R1, EllipticCurvePrivateKey
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from cds_service.app.security_settings import is_loopback
from cds_service.core.files import decode, read_bytes
from cds_service.core.urls import origin
from cds_service.errors import FetchError, InputError, UnreachableError
from cds_service.fhir.payload import MALFORMED, Json, parse_json
from cds_service.population.export.connection import Connection, checked_token, json_of
from cds_service.population.export.source import Source

_ASSERTION_TYPE = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"
_USUAL_SECONDS = 300
_USED_SHARE = 0.8  # of a token's life
_ASSERTION_SECONDS = 240  # SMART allows 300, by the server's clock, which may be behind ours


class SigningKey(NamedTuple):
    id: str
    algorithm: str
    private: RSAPrivateKey | EllipticCurvePrivateKey

    def assertion(self, client_id: str, token_url: str) -> str:
        expiry = int(time.time()) + _ASSERTION_SECONDS
        claims = {"iss": client_id, "sub": client_id, "aud": token_url, "exp": expiry, "jti": str(uuid.uuid4())}
        return jwt.encode(claims, self.private, self.algorithm, {"kid": self.id})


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


def read_key(path: Path, key_id: str | None) -> SigningKey:
    text = decode(read_bytes(path)).strip()
    own_id, private = _from_jwk(text, path, key_id) if text.startswith("{") else (None, _from_pem(text, path))
    if not (name := key_id or own_id):
        raise InputError(f"{path} does not name its key. Give the `kid` that the server knows it by, with --key-id")
    if isinstance(private, RSAPrivateKey) and private.key_size >= 2048:
        return SigningKey(name, "RS384", private)
    if isinstance(private, EllipticCurvePrivateKey) and isinstance(private.curve, SECP384R1):
        return SigningKey(name, "ES384", private)
    raise InputError(f"{path} must hold an RSA key of at least 2048 bits (RS384) or a P-384 key (ES384)")


def _from_pem(text: str, path: Path) -> object:
    try:
        return load_pem_private_key(text.encode(), None)
    except TypeError:
        raise InputError(f"{path} is locked with a passphrase. Give a copy without one") from None
    except (ValueError, UnsupportedAlgorithm):
        raise InputError(f"{path} holds no private key, as PEM or JWK") from None


def _from_jwk(text: str, path: Path, key_id: str | None) -> tuple[str | None, object]:
    data: Any = parse_json(text, str(path))
    try:
        keys = [each for each in data.get("keys", [data]) if "d" in each]
        if len(keys) > 1 and not (keys := [each for each in keys if key_id and each.get("kid") == key_id]):
            raise InputError(f"{path} holds several private keys. Name one of them with --key-id")
        return str(keys[0].get("kid") or ""), jwt.PyJWK(keys[0]).key
    except (*MALFORMED, jwt.PyJWTError):
        raise InputError(f"{path} holds no private key, as PEM or JWK") from None
