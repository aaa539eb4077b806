"""The health, readiness and metrics routes."""

import hmac
from typing import Any

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST

from cds_service.server.http import refusal
from cds_service.server.logs import without_secrets
from cds_service.server.runtime import Runtime

_NOT_READY: dict[int | str, dict[str, Any]] = {503: {"description": "Not ready, with the reasons."}}


def router(runtime: Runtime) -> APIRouter:
    routes = APIRouter(tags=["operations"])
    threads = CapacityLimiter(2)  # their own, so that probes and calls never wait for each other

    @routes.get("/health")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    @routes.get("/ready", responses=_NOT_READY)
    async def ready() -> JSONResponse:
        found = await to_thread.run_sync(lambda: runtime.problems() | runtime.guard.problems(), limiter=threads)
        if problems := {name: without_secrets(reason) for name, reason in found.items()}:
            return JSONResponse({"status": "not-ready", "problems": problems}, 503)
        return JSONResponse({"status": "ready"})

    @routes.get("/metrics", response_class=PlainTextResponse)
    async def scrape(request: Request) -> Response:
        if token := runtime.settings.metrics_token:
            given, wanted = request.headers.get("authorization", ""), f"Bearer {token.get_secret_value()}"
            if not hmac.compare_digest(given.encode(), wanted.encode()):
                raise refusal(401, "metrics-token", "this needs `metrics-token`", {"WWW-Authenticate": "Bearer"})
        return Response(await to_thread.run_sync(runtime.metrics.text, limiter=threads), media_type=CONTENT_TYPE_LATEST)

    return routes
