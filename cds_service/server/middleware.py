"""Request ids, access logs, metrics and the last-resort error response."""

import logging
import re
import time
import uuid
from typing import Any

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cds_service.server import logs
from cds_service.server.http import wants_page
from cds_service.server.metrics import Metrics
from cds_service.server.pages.render import notice

log = logging.getLogger("cds_service.server.watching")  # log collectors know it by this name

_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
_PROBES = {"/health", "/ready", "/metrics"}
_REQUEST_ID = re.compile(r"[0-9a-fA-F]{8}(-?[0-9a-fA-F]{4}){3}-?[0-9a-fA-F]{12}")  # any other could name a patient
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin"}


class RequestLog:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started, status, given = time.monotonic(), 500, Headers(scope=scope).get("x-request-id", "")
        fields: dict[str, Any] = {"request_id": given if _REQUEST_ID.fullmatch(given) else uuid.uuid4().hex}

        async def stamped(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, headers = message["status"], MutableHeaders(scope=message)
                for name, value in (_HEADERS | {"X-Request-ID": fields["request_id"]}).items():
                    headers.setdefault(name, value)
            await send(message)

        before = logs.context.set(fields)
        try:
            await self._app(scope, receive, stamped)
        finally:
            self._record(scope, status, time.monotonic() - started, fields)
            logs.context.reset(before)

    def _record(self, scope: Scope, status: int, seconds: float, fields: dict[str, Any]) -> None:
        method = scope["method"] if scope["method"] in _METHODS else "other"
        route = getattr(scope.get("route"), "path", "other")
        self._metrics.request(method, route, status, seconds, fields.get("refused"))
        if route not in _PROBES or status != 200:
            address = scope["client"][0] if scope.get("client") else None
            logs.add_log_fields(
                method=method, route=route, status=status, milliseconds=round(seconds * 1000, 1), address=address
            )
            log.info("request")


class CatchFaults:
    """Starlette's own 500 is made outside CORS, so that a web page could not read it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        begun = False

        async def noted(message: Message) -> None:
            nonlocal begun
            begun = True
            await send(message)

        try:
            await self._app(scope, receive, noted)
        except Exception as error:
            if begun or scope["type"] != "http":
                raise
            log.error("the request failed with %s", type(error).__name__, exc_info=error)
            detail = "the service failed. Its log has the cause, under this answer's X-Request-ID"
            told = notice(500, "The service failed", "Its log has the cause. Tell its operator when this happened.")
            await (told if wants_page(scope) else JSONResponse({"detail": detail}, 500))(scope, receive, send)
