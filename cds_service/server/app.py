"""The service, put together from its routes."""

from collections.abc import Sequence

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from cds_service.app.decision_service import DecisionService
from cds_service.app.hook_call import AsOf
from cds_service.errors import InputError, UnreachableError
from cds_service.server import health, hooks
from cds_service.server.fhir import routes as fhir
from cds_service.server.limits import SizeLimit
from cds_service.server.middleware import CatchFaults, RequestLog
from cds_service.server.pages import errors, evidence, interview, operator, sign_in
from cds_service.server.runtime import Runtime
from cds_service.server.security.origins import LOOPBACK_PAGES


def create_app(
    service: DecisionService, as_of: AsOf = "now", servers: Sequence[str] = (), on_loopback: bool = True
) -> FastAPI:
    runtime = Runtime(service, as_of, servers, on_loopback)
    app = FastAPI(title="cds-service", lifespan=lambda _: runtime.running(), docs_url=None, redoc_url=None)
    for routes in (hooks, fhir, evidence, interview, operator, health):
        app.include_router(routes.router(runtime))
    app.include_router(sign_in.router(runtime.guard))
    app.add_exception_handler(HTTPException, errors.on_refusal)
    for kind, status in ((InputError, 400), (ClientDisconnect, 400), (UnreachableError, 412)):
        app.add_exception_handler(kind, lambda _, error, status=status: hooks.as_json({"detail": str(error)}, status))

    # From the innermost outward.
    app.add_middleware(SizeLimit, mib=runtime.settings.max_request_mib)
    app.add_middleware(CatchFaults)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=runtime.guard.origins,
        allow_origin_regex=LOOPBACK_PAGES if on_loopback else None,
        allow_methods=["GET", "POST"],
        allow_headers=["*"],
        allow_private_network=True,
    )
    app.add_middleware(RequestLog, metrics=runtime.metrics)
    return app
