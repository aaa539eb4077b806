"""Answers in FHIR's JSON, with every refusal as an OperationOutcome."""

from collections.abc import Callable, Coroutine, Mapping
from typing import Any

import orjson
from fastapi import Request, Response
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from cds_service.app.decision_service import log_fault
from cds_service.errors import InputError, UnreachableError
from cds_service.fhir.payload import Json

OWN_FAULT = "the service met a fault of its own, and has logged it. This is no all-clear"
_ISSUES = {
    400: "invalid",
    401: "login",
    403: "forbidden",
    404: "not-found",
    405: "not-supported",
    406: "not-supported",
    409: "business-rule",
    412: "incomplete",
    413: "too-long",
    422: "not-supported",
    429: "throttled",
    503: "transient",
}


class FhirResponse(Response):
    media_type = "application/fhir+json"

    def render(self, content: Any) -> bytes:
        return orjson.dumps(content)


def issue(severity: str, code: str, text: str) -> Json:
    return {"severity": severity, "code": code, "diagnostics": text}


def refusal(status: int, text: str, headers: Mapping[str, str] | None = None) -> Response:
    found = issue("error", _ISSUES.get(status, "exception"), text)
    return FhirResponse({"resourceType": "OperationOutcome", "issue": [found]}, status, headers)


class FhirRoute(APIRoute):
    """It wraps a route's dependencies too, so that a caller who is turned away is also answered in FHIR."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handler(request: Request) -> Response:
            try:
                if "xml" in request.query_params.get("_format", ""):
                    raise HTTPException(406, "this server speaks JSON only")
                return await handle(request)
            except HTTPException as error:
                return refusal(error.status_code, str(error.detail), error.headers)
            except (InputError, ClientDisconnect) as error:
                return refusal(400, str(error) or "the request broke off")
            except UnreachableError as error:
                return refusal(412, str(error))
            except Exception as error:
                log_fault(error)
                return refusal(500, OWN_FAULT)

        return handler
