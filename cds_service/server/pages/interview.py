"""The web interview. The service keeps nothing: each answer leads to an address that holds all so far, encrypted."""

import secrets
from collections.abc import Callable
from datetime import datetime
from typing import Annotated, NamedTuple
from urllib.parse import urlencode

import orjson
from fastapi import APIRouter, Depends, Form, HTTPException, Path, Request, Response
from fastapi.responses import RedirectResponse

from cds_service.differential.dialogue import Dialogue
from cds_service.differential.hook_service import stored_dialogue
from cds_service.server.limits import address_of
from cds_service.server.pages.errors import NO_NUL, PageRoute
from cds_service.server.pages.interview_form import InterviewForm, after
from cds_service.server.pages.interview_state import Envelope, State
from cds_service.server.pages.interview_view import view_of
from cds_service.server.pages.questionnaire import questionnaire_response
from cds_service.server.pages.render import page
from cds_service.server.runtime import Runtime
from cds_service.server.security.sessions import cookie
from cds_service.store.audit import log_view

_BROWSER = "cds-interview"  # a cookie of random bytes, until the browser is closed
_LONGEST_REDIRECT = 3000  # nginx takes 4 kB of a response's headers,
_LONGEST_ADDRESS = 7800  # and most proxies 8 kB of a request's first line
_STALE = (
    "The earlier answers cannot be shown, so the interview begins again. They have expired, the knowledge base has "
    "changed, or they were given in another browser or without cookies."
)
_GONE = "The call that this card came from was purged, has expired, or was not stored. Open the patient's chart again."


class _Start(NamedTuple):
    dialogue: Dialogue
    log_view: Callable[[], object] = lambda: None


def router(runtime: Runtime) -> APIRouter:
    routes = APIRouter(prefix="/interview", route_class=PageRoute, include_in_schema=False)
    guard = runtime.guard

    def charted(
        request: Request, call: Annotated[str, Path(pattern=NO_NUL)], who: str | None = Depends(guard.viewer)
    ) -> _Start:
        database = runtime.database
        if (found := database.with_timeout(lambda: stored_dialogue(database, call, runtime.diagnostician))) is None:
            raise HTTPException(404, _GONE)
        row, dialogue = found
        return _Start(
            dialogue,
            lambda: database.with_timeout(lambda: log_view(database, row, "interview", who, address_of(request))),
        )

    @routes.get("", dependencies=[Depends(guard.local_or_operator)])
    def blank(request: Request, state: str = "") -> Response:
        return _Visit(runtime, request, _Start(Dialogue())).shown(state)

    @routes.post("", dependencies=[Depends(guard.local_or_operator)])
    def blank_answered(request: Request, sent: Annotated[InterviewForm, Form()]) -> Response:
        return _Visit(runtime, request, _Start(Dialogue())).answered(sent)

    @routes.get("/{call}")
    def from_chart(request: Request, start: Annotated[_Start, Depends(charted)], state: str = "") -> Response:
        return _Visit(runtime, request, start).shown(state)

    @routes.post("/{call}")
    def answered(
        request: Request, start: Annotated[_Start, Depends(charted)], sent: Annotated[InterviewForm, Form()]
    ) -> Response:
        return _Visit(runtime, request, start).answered(sent)

    return routes


class _Visit:
    """One request. Its key is for this page, this knowledge base and this browser, so a copied address is no good."""

    def __init__(self, runtime: Runtime, request: Request, start: _Start) -> None:
        self._doctor, self._site, self._start = runtime.diagnostician, runtime.site, start
        self._link = [(name, value) for name, value in request.query_params.items() if name != "state"]
        known = request.cookies.get(_BROWSER)
        browser = known or secrets.token_urlsafe(32)
        self._cookie = None if known else cookie(_BROWSER, browser, runtime.guard.base(request))
        key = runtime.guard.signer.sign("interview", request.scope["path"], self._doctor.version, browser)
        self._envelope = Envelope(key)

    def shown(self, sealed: str) -> Response:
        """No page is shown unless its view is logged."""
        self._start.log_view()
        if (state := self._opened(sealed)) is None:
            state, sealed = self._afresh(), ""
        context = view_of(self._doctor, state) | {"sealed": sealed, "link": urlencode(self._link)}
        return page("interview.html", status=state.status, forms=True, **context)

    def answered(self, sent: InterviewForm) -> Response:
        state = self._opened(sent.state)
        if state and sent.do == "save":
            return self._saved(state.dialogue)
        response = self._onward(after(self._doctor, state, sent) if state else self._afresh(sent.words))
        if self._cookie:
            response.headers.append("Set-Cookie", self._cookie)
        return response

    def _opened(self, sealed: str) -> State | None:
        start, seconds = self._start.dialogue, self._site.settings.link_hours * 3600
        return self._envelope.open(sealed, start, seconds) if sealed else State(start)

    def _afresh(self, words: str = "") -> State:
        return State(self._start.dialogue, words, problem=_STALE, status=409)

    def _onward(self, state: State) -> Response:
        """A page that is too long for any address is sent at once. To come back to it, a browser has to post again."""
        sealed = self._envelope.seal(state)
        address = "?" + urlencode([*self._link, ("state", sealed)])
        if len(address) <= _LONGEST_REDIRECT:
            return RedirectResponse(address, 303)
        if len(address) <= _LONGEST_ADDRESS:
            return page("interview_onward.html", forms=True, address=address)
        return self.shown(sealed)

    def _saved(self, dialogue: Dialogue) -> Response:
        self._start.log_view()
        response = questionnaire_response(dialogue, self._doctor.interview(dialogue), datetime.now(self._site.zone))
        headers = {"Content-Disposition": 'attachment; filename="interview.json"'}
        return Response(orjson.dumps(response, option=orjson.OPT_INDENT_2), 200, headers, "application/fhir+json")
