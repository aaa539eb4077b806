"""The server of `cds inspect`: one page, for one person on this machine. It writes nothing."""

import socket
import sys
from collections.abc import Mapping
from pathlib import Path

import uvicorn
from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse
from starlette.exceptions import HTTPException

from cds_service.app.decision_service import DecisionService
from cds_service.app.site import Site
from cds_service.errors import InputError
from cds_service.server.limits import SizeLimit
from cds_service.server.pages import inspection
from cds_service.server.pages.errors import PageRoute, on_refusal
from cds_service.server.security.origins import refuse_cross_site, refuse_rebinding
from cds_service.text.document import Document
from cds_service.text.guidelines import read_document

_HOST = "127.0.0.1"


def run(plan: str, source: Path | None, folder: Path | None, port: int) -> None:
    site = Site(folder)
    if not Path(plan).is_file():  # a file's mistakes are for the page to show
        site.graphs([plan])
    app = create_app(plan, read_document(source) if source else None, folder)
    try:
        listening = socket.create_server((_HOST, port))
    except OSError as error:
        raise InputError(f"cannot listen on {_HOST}:{port}: {error.strerror}. Choose another with --port") from None
    print(f"Open http://{_HOST}:{listening.getsockname()[1]}/ in a browser. Ctrl+C ends this.", file=sys.stderr)
    config = uvicorn.Config(app, log_config=None, access_log=False, ws="none", proxy_headers=False)
    uvicorn.Server(config).run([listening])


def create_app(plan: str, document: Document | None = None, folder: Path | None = None) -> FastAPI:
    routes = APIRouter(route_class=PageRoute, dependencies=[Depends(_guard)])

    def shown(sent: Mapping[str, str]) -> Response:
        """The plan and the site are read each time, so that a reload shows an edit."""
        try:
            site = Site(folder)
            [graph] = site.graphs([plan])
        except InputError as error:
            return inspection.mistakes(plan, error)
        return inspection.show(DecisionService(site), graph, plan, document, sent)

    @routes.get("/")
    def blank() -> Response:
        return shown({})

    @routes.post("/")
    async def tried(request: Request) -> Response:
        form = await request.form(max_files=0, max_fields=10_000)
        return await run_in_threadpool(shown, {key: str(value) for key, value in form.items()})

    @routes.post("/clear")
    def cleared() -> Response:
        """A link would not do: to the address that is already shown, a browser only scrolls."""
        return RedirectResponse("./#try", 303)

    app = FastAPI(openapi_url=None)
    app.include_router(routes)
    app.add_exception_handler(HTTPException, on_refusal)
    app.add_middleware(SizeLimit, mib=1)
    return app


def _guard(request: Request) -> None:
    refuse_rebinding(request, None)
    refuse_cross_site(request, str(request.base_url))
