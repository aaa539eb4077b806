"""The CDS Hooks routes: discovery, calls, and feedback on cards."""

import time
from functools import partial
from typing import Any

import orjson
from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool

from cds_service.app.hook_call import ServiceDefinition
from cds_service.server import openapi
from cds_service.server.hook_request import parse_feedback, parse_hook_request
from cds_service.server.runtime import Runtime
from cds_service.store.database import DatabaseDownError


def router(runtime: Runtime) -> APIRouter:
    routes = APIRouter(prefix="/cds-services", tags=["CDS Hooks"], dependencies=[Depends(runtime.guard.client)])

    async def service_named(name: str) -> ServiceDefinition:
        if (service := (await run_in_threadpool(runtime.services.current)).get(name)) is None:
            raise HTTPException(404, "there is no such service. GET /cds-services lists them")
        return service

    @routes.get("")
    def discovery() -> Response:
        return as_json({"services": [each.to_json() for each in runtime.services.current().values() if each.listed]})

    @routes.post("/{name}", openapi_extra=openapi.CALL)
    async def call(name: str, request: Request) -> Response:
        started, service, body = time.monotonic(), await service_named(name), await request.body()
        from_sandbox, link = runtime.guard.is_public_sandbox(request), partial(runtime.guard.link, request)
        context = await run_in_threadpool(parse_hook_request, runtime, service.hook, body, started, from_sandbox)
        return as_json(await runtime.decisions.answer_hook(service, context, runtime.recorder, link))

    @routes.post("/{name}/feedback", openapi_extra=openapi.FEEDBACK)
    async def feedback(name: str, request: Request) -> Response:
        await service_named(name)
        rows = await run_in_threadpool(parse_feedback, await request.body())
        try:
            unknown = await run_in_threadpool(runtime.store.save_feedback, rows)
        except DatabaseDownError:
            raise HTTPException(503, "the database is down. Send this again later", {"Retry-After": "30"}) from None
        if unknown:
            names = ", ".join(sorted({each["card"] for each in unknown})[:10])
            raise HTTPException(404, f"the service has no record of the card {names}. Feedback on any other was kept")
        return as_json({})

    return routes


def as_json(content: Any, status: int = 200) -> Response:
    return Response(orjson.dumps(content), status, media_type="application/json")
