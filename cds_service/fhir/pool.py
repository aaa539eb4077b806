"""Connections that are kept from one request to the next.

httpx's own pool walks all its connections at every request, so 50 calls at once would spend seconds in it.
Here each connection has a client to itself.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Self

import httpx

MAX_CONNECTIONS = 800  # a call makes a dozen searches at once, and a process may often open only 1024 files


class ConnectionPool:
    """It has no time limit of its own: a fetch has one for all its requests together."""

    def __init__(self) -> None:
        for name in ("httpx", "httpcore"):  # they log each address, and a search's names the patient
            logging.getLogger(name).setLevel(logging.WARNING)
        self._tls, self._room = httpx.create_ssl_context(), asyncio.Semaphore(MAX_CONNECTIONS)
        self._idle: list[httpx.AsyncClient] = []

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        while self._idle:
            await self._idle.pop().aclose()

    @asynccontextmanager
    async def get(self, url: str, headers: Mapping[str, str]) -> AsyncIterator[httpx.Response]:
        async with self._room:
            client = self._idle.pop() if self._idle else self._client()
            try:
                async with client.stream("GET", url, headers=headers) as response:
                    yield response
            except BaseException:
                await client.aclose()  # a request that was cut short may not have given its connection back
                raise
            client.cookies.clear()  # one caller's session is not the next one's
            self._idle.append(client)

    def _client(self) -> httpx.AsyncClient:
        return httpx.AsyncClient(verify=self._tls, timeout=None, limits=httpx.Limits(max_connections=1))
