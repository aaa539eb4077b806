"""Public keys, from the places that the settings name and from nowhere else."""

import logging
import re
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import httpx
import jwt
from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.ec import EllipticCurvePublicKey
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPublicKey
from cryptography.hazmat.primitives.serialization import load_pem_public_key

from cds_service.core.files import decode, read_bytes
from cds_service.errors import InputError
from cds_service.fhir.payload import parse_json

log = logging.getLogger(__name__)

_FRESH_SECONDS = 300
_REST_SECONDS = 10  # between loads, however many tokens name an unknown key
_STALE_SECONDS = 86_400  # how long old keys serve while their source is down
_PEM = re.compile(r"-----BEGIN ([A-Z ]+)-----.+?-----END \1-----", re.DOTALL)


class Key(NamedTuple):
    id: str | None
    public: RSAPublicKey | EllipticCurvePublicKey


class Keys:
    """A file or URL, read again every few minutes, and sooner when a token names a key that it lacks."""

    def __init__(self, source: Path | str, clock: Callable[[], float] = time.monotonic) -> None:
        self._source, self._clock, self._loading = source, clock, threading.Lock()
        self._keys: list[Key] = []
        self._loaded = self._tried = float("-inf")
        if isinstance(source, Path):  # a bad file stops the start; a server that is down does not
            self._keys, self._loaded = self._load(), clock()

    def named(self, key_id: str | None) -> list[Key]:
        """The keys that a token with this `kid` could be signed with."""
        found = self._matching(key_id)
        # While one call waits for a slow source, those whose key we have go on.
        if (not found or self._clock() - self._loaded > _FRESH_SECONDS) and self._loading.acquire(blocking=not found):
            try:
                self._refresh()
            finally:
                self._loading.release()
        return self._matching(key_id)

    def _matching(self, key_id: str | None) -> list[Key]:
        usable = self._keys if self._clock() - self._loaded < _STALE_SECONDS else []
        return [key for key in usable if key_id is None or key.id in (None, key_id)]

    def _refresh(self) -> None:
        if self._clock() - self._tried < _REST_SECONDS:
            return
        try:
            self._keys, self._loaded = self._load(), self._clock()
        except InputError as error:
            log.warning("%s", error)
        self._tried = self._clock()

    def _load(self) -> list[Key]:
        name = str(self._source)
        content = read_bytes(self._source) if isinstance(self._source, Path) else download(name)
        text = decode(content).strip()
        found = _from_jwks(parse_json(content, name)) if text.startswith("{") else _from_pem(text, name)
        keys = [Key(key_id, public) for key_id, public in found if _is_sound(public)]
        if not keys:
            raise InputError(f"{name} holds no public key: EC, or RSA of 2048 bits or more, as PEM or a JWK Set")
        return keys


def download(url: str) -> bytes:
    try:
        response = httpx.get(url, timeout=3, follow_redirects=False)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise InputError(f"{url} cannot be fetched: {type(error).__name__}") from None
    if response.status_code != 200:
        raise InputError(f"{url} answered {response.status_code}")
    return response.content


def _is_sound(public: object) -> bool:
    return isinstance(public, EllipticCurvePublicKey) or (isinstance(public, RSAPublicKey) and public.key_size >= 2048)


def _from_jwks(data: Any) -> Iterator[tuple[str | None, Any]]:
    for each in data["keys"] if isinstance(data.get("keys"), list) else [data]:
        try:
            if each.get("use", "sig") == "sig":
                yield each.get("kid"), jwt.PyJWK(each).key
        except (jwt.PyJWTError, AttributeError, KeyError, NotImplementedError, TypeError, ValueError):
            continue  # a set may hold kinds of key that are not meant for us


def _from_pem(text: str, name: str) -> Iterator[tuple[None, Any]]:
    for block in _PEM.finditer(text):
        if "PRIVATE" in block[1]:
            raise InputError(f"{name} holds a private key. Give the public one: openssl pkey -in FILE -pubout")
        pem = block[0].encode()
        try:
            is_certificate = block[1] == "CERTIFICATE"
            yield None, x509.load_pem_x509_certificate(pem).public_key() if is_certificate else load_pem_public_key(pem)
        except (ValueError, UnsupportedAlgorithm):
            raise InputError(f"{name} holds a damaged {block[1].lower()}") from None
