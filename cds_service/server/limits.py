"""How large a request may be, and how many may come."""

import math
import time

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cds_service.server.http import refusal


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


class RateLimiter:
    """Counts in this process, since a limit must hold while the database is down."""

    def __init__(self, per_minute: int, what: str) -> None:
        self._limit, self._what = RateLimitItemPerMinute(per_minute), what
        self._counts = FixedWindowRateLimiter(MemoryStorage())

    def count(self, who: str) -> None:
        if self._limit.amount and not self._counts.hit(self._limit, who):
            self._refuse(who)

    def check(self, who: str) -> None:
        """Refuses one who has none left, without counting."""
        if self._limit.amount and not self._counts.test(self._limit, who):
            self._refuse(who)

    def _refuse(self, who: str) -> None:
        wait = max(1, math.ceil(self._counts.get_window_stats(self._limit, who).reset_time - time.time()))
        message = f"The limit is {self._limit.amount} {self._what} a minute. Try again in {wait} seconds."
        raise refusal(429, "rate", message, {"Retry-After": str(wait)})


class SizeLimit:
    """Refuses when a route reads the body, so that each route words the error in its own way."""

    def __init__(self, app: ASGIApp, mib: float) -> None:
        self._app, self._most = app, int(mib * 2**20)
        self._message = f"the request is larger than {mib:g} MiB"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        declared, size = Headers(scope=scope).get("content-length", ""), 0

        async def counted() -> Message:
            nonlocal size
            self._check(float(declared) if declared.isdecimal() else 0)
            message = await receive()
            size += len(message.get("body", b""))
            self._check(size)
            return message

        return await self._app(scope, counted, send)

    def _check(self, size: float) -> None:
        if size > self._most:
            raise refusal(413, "size", self._message)
