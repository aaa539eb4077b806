"""The service's own signature, on links and on sign-in cookies."""

import base64
import hmac
import json
import logging
import os
import secrets
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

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
        return url_safe(hmac.digest(self._key(), json.dumps([_FORMAT, purpose, *parts]).encode(), "sha256"))

    def signed(self, signature: str, purpose: str, *parts: str) -> bool:
        return signature.isascii() and hmac.compare_digest(signature, self.sign(purpose, *parts))

    def seal(self, purpose: str, content: dict[str, Any], seconds: float) -> str:
        """Its holder can read it, but not change it."""
        text = url_safe(json.dumps(content | {"until": time.time() + seconds}).encode())
        return f"{text}.{self.sign(purpose, text)}"

    def unseal(self, purpose: str, sealed: str) -> dict[str, Any] | None:
        text, _, signature = sealed.partition(".")
        if not self.signed(signature, purpose, text):
            return None
        content: dict[str, Any] = json.loads(base64.urlsafe_b64decode(text + "=="))
        return content if time.time() < content["until"] else None

    def _key(self) -> bytes:
        with self._lock:
            if self._secret is None:
                try:
                    self._secret = _kept(make_private(self._state) / "link-secret")
                except OSError as error:  # cards are still served
                    self.problem = f"link-secret cannot be kept in the state folder: {error.strerror}"
                    log.error("%s. Links will work only in this process", self.problem)
                    self._secret = secrets.token_bytes(32)
            return self._secret


def url_safe(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _kept(file: Path) -> bytes:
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
