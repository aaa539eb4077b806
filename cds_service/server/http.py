"""Small helpers for routes: refusing a request, and telling a browser from a program."""

from fastapi import HTTPException
from starlette.datastructures import Headers
from starlette.types import Scope

from cds_service.server.logs import add_log_fields


def wants_page(scope: Scope) -> bool:
    return "text/html" in Headers(scope=scope).get("accept", "")


def root_of(scope: Scope) -> str:
    """The way from this page to the service's root. It is relative, to hold behind a proxy that adds to the path."""
    return "../" * (int(scope["raw_path"].partition(b"?")[0].count(b"/")) - 1) or "./"


def refusal(status: int, reason: str, message: str, headers: dict[str, str] | None = None) -> HTTPException:
    """`reason` becomes a metric's label: it is one of a few fixed words. Only the caller sees `message`."""
    add_log_fields(refused=reason)
    return HTTPException(status, message, headers)
