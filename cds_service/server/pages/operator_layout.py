"""What the operator's pages have in common."""

from datetime import datetime
from typing import Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse

from cds_service.server.http import root_of
from cds_service.server.pages.errors import PageRoute
from cds_service.server.pages.render import page
from cds_service.server.runtime import Runtime


def guarded(runtime: Runtime) -> APIRouter:
    guard = Depends(runtime.guard.operator)
    return APIRouter(prefix="/operator", dependencies=[guard], route_class=PageRoute, include_in_schema=False)


def show(runtime: Runtime, request: Request, template: str, status: int = 200, **context: Any) -> Response:
    def moment(at: datetime) -> str:
        local = at.astimezone(runtime.site.zone)
        return f"{local.day} {local:%b %Y, %H:%M}"

    root, zone = root_of(request.scope), runtime.settings.time_zone
    frame = {"root": root, "home": f"{root}operator", "who": request.state.who, "moment": moment, "zone": zone}
    return page(template, status=status, forms=True, **frame, **context)


def go_to(request: Request, path: str) -> Response:
    return RedirectResponse(f"{root_of(request.scope)}operator{path}", 303)
