"""Signing in and out, by password or through the OIDC provider."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, HTTPException, Query, Request, Response
from fastapi.responses import RedirectResponse

from cds_service.server.http import root_of
from cds_service.server.pages.errors import PageRoute
from cds_service.server.pages.render import page
from cds_service.server.security.guard import SIGN_IN, Guard
from cds_service.server.security.oidc import CALLBACK
from cds_service.server.security.sessions import has_signed_out

_HOME = "/operator"
_OUR_PAGE = r"^/(operator|evidence|interview)([/?][!-~]*)?$"

Back = Annotated[str, Query(pattern=_OUR_PAGE, max_length=2000)]
Typed = Annotated[str, Form(max_length=1000)]


def router(guard: Guard) -> APIRouter:
    routes = APIRouter(dependencies=[Depends(guard.anyone)], route_class=PageRoute, include_in_schema=False)

    def form(request: Request, back: str, status: int = 200, problem: str = "", name: str = "") -> Response:
        ways = {"by_password": guard.operators.exist, "by_provider": guard.provider is not None}
        if not any(ways.values()):
            raise guard.closed()
        shown = {"back": back, "problem": problem, "name": name, "signed_out": "out" in request.query_params}
        return page("sign_in.html", status=status, forms=True, **ways, **shown)

    @routes.get(SIGN_IN)
    def ask(request: Request, back: Back = _HOME) -> Response:
        return form(request, back)

    @routes.post(SIGN_IN)
    async def by_password(request: Request, name: Typed = "", password: Typed = "", back: Back = _HOME) -> Response:
        try:
            await guard.operators.check(name.strip(), password, request)
        except HTTPException as error:
            wrong = error.status_code == 401  # that status would have the browser ask in a box of its own
            problem = "The name or the password is wrong." if wrong else error.detail
            return form(request, back, 403 if wrong else error.status_code, problem, name)
        response = RedirectResponse(root_of(request.scope) + back[1:], 303)
        guard.sessions.start(response, guard.base(request), name.strip(), "password")
        return response

    @routes.get("/auth/sign-out")
    def offer(request: Request) -> Response:
        if (session := guard.sessions.claimed(request)) is None:
            return RedirectResponse("sign-in?out", 303)
        return page("sign_out.html", forms=True, root="../", said=f"You are signed in as {session.name}.")

    @routes.post("/auth/sign-out")
    def sign_out(request: Request) -> Response:
        guard.sessions.end(request, response := RedirectResponse("sign-in?out", 303), guard.base(request))
        return response

    if provider := guard.provider:

        @routes.get("/auth/provider")
        def by_provider(request: Request, back: Back = _HOME) -> Response:
            raise provider.begin(guard.base(request), back, afresh=has_signed_out(request))

        @routes.get(CALLBACK)
        def callback(request: Request) -> Response:
            if "error" in request.query_params:
                back = (provider.attempt(request) or {}).get("back", _HOME)
                return form(request, back, 403, "The sign-in was cancelled or refused.")
            name, response = provider.finish(request, guard.base(request))
            guard.sessions.start(response, guard.base(request), name, "oidc")
            return response

    return routes
