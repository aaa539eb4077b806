"""Signs evidence links, cookies and forms."""

import hashlib
import hmac
import json
import logging
import os
import secrets
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from itsdangerous import BadData, URLSafeTimedSerializer, base64_encode
from pydantic import SecretStr

from cds_service.store.engines import make_private

log = logging.getLogger(__name__)

_FORMAT = 1


class Signer:
    def __init__(self, secret: SecretStr | None, state: Path) -> None:
        self._secret = secret.get_secret_value().encode() if secret else None
        self._state, self._lock = state, threading.Lock()
        self.problem: str | None = None

    def sign(self, purpose: str, *parts: str) -> str:
        """What is signed for one purpose is no good for another."""
        return base64_encode(
            hmac.digest(self._key(), json.dumps([_FORMAT, purpose, *parts]).encode(), "sha256")
        ).decode()

    def signed(self, signature: str, purpose: str, *parts: str) -> bool:
        return signature.isascii() and hmac.compare_digest(signature, self.sign(purpose, *parts))

    def seal(self, purpose: str, content: dict[str, Any]) -> str:
        """For a cookie or a form. Its holder can read it, but not change it."""
        return self._serializer(purpose).dumps(content)

    def unseal(self, purpose: str, sealed: str, seconds: float) -> dict[str, Any] | None:
        """None if it was changed, or was sealed longer ago than that."""
        with suppress(BadData):
            return dict(self._serializer(purpose).loads(sealed, int(seconds)))
        return None

    def _serializer(self, purpose: str) -> URLSafeTimedSerializer:
        return URLSafeTimedSerializer(self._key(), purpose, signer_kwargs={"digest_method": hashlib.sha256})

    def _key(self) -> bytes:
        with self._lock:
            if self._secret is None:
                try:
                    self._secret = _stored_secret(make_private(self._state) / "link-secret")
                except OSError as error:  # cards are still served
                    self.problem = f"link-secret cannot be kept in the state folder: {error.strerror}"
                    log.error("%s. Links will work only in this process", self.problem)
                    self._secret = secrets.token_bytes(32)
            return self._secret


def _stored_secret(file: Path) -> bytes:
    if not file.exists():
        with tempfile.NamedTemporaryFile(dir=file.parent) as draft:
            draft.write(secrets.token_hex(32).encode())
            draft.flush()
            os.fsync(draft.fileno())
            with suppress(FileExistsError):
                file.hardlink_to(draft.name)  # whole or not at all, and the first worker wins
    if len(secret := file.read_bytes().strip()) < 32:
        raise OSError(0, "the file is damaged; delete it")
    return secret
