"""Named operators, by their passwords: from the sign-in page, or from a program as HTTP Basic."""

import base64
import hmac
import secrets
from collections.abc import Mapping

from anyio import Lock
from fastapi import HTTPException, Request
from fastapi.concurrency import run_in_threadpool

from cds_service.server.http import refusal
from cds_service.server.limits import RateLimiter, address_of
from cds_service.server.security.passwords import is_password

_GUESSES_A_MINUTE = 10


class Operators:
    def __init__(self, hashes: Mapping[str, str]) -> None:
        self._hashes, self._guesses = hashes, RateLimiter(_GUESSES_A_MINUTE, "wrong passwords")
        self._turn = Lock()  # or guesses sent together would all be tried before the first is counted
        # A program sends the password with every request, and scrypt is slow on purpose.
        self._pepper, self._proven = secrets.token_bytes(32), dict[str, bytes]()

    @property
    def exist(self) -> bool:
        return bool(self._hashes)

    async def identify(self, credentials: str, request: Request) -> str:
        try:
            name, _, password = base64.b64decode(credentials, validate=True).decode().partition(":")
        except ValueError:
            raise challenge() from None
        await self.check(name, password, request)
        return name

    async def check(self, name: str, password: str, request: Request) -> None:
        digest, address = hmac.digest(self._pepper, password.encode(errors="replace"), "sha256"), address_of(request)
        async with self._turn:
            self._guesses.check(address)
            proven = hmac.compare_digest(digest, self._proven.get(name, b""))
            if not proven and not await run_in_threadpool(is_password, password, self._hashes.get(name)):
                self._guesses.count(address)
                raise challenge("password")
            self._proven[name] = digest


def challenge(reason: str = "no-credentials") -> HTTPException:
    headers = {"WWW-Authenticate": 'Basic realm="cds-service operators", charset="UTF-8"'}
    return refusal(401, reason, "This page needs an operator's name and password.", headers)
