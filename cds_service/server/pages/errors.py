"""A person is told of an error on a page, where a program gets JSON."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException

from cds_service.server.http import root_of, wants_page
from cds_service.server.pages.render import notice, page
from cds_service.server.security.guard import NotAnOperator
from cds_service.store.database import DatabaseDownError

NO_NUL = r"^[^\x00]*$"  # PostgreSQL has no such text

_NO_SUCH_PAGE = "There is no such page", "Check the address. If it came from a card, open the card's link again, whole."


class PageRoute(APIRoute):
    """Whoever asks for one of these wants a page."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def answer(request: Request) -> Response:
            try:
                return await handle(request)
            except DatabaseDownError as error:
                sent = ["What you sent was not saved. Reload this page to send it again."] * (request.method == "POST")
                meaning = "Cards are still served, but decisions cannot be stored or shown until it is back."
                return notice(503, "The database is down", *sent, meaning, f"The cause: {error}")
            except RequestValidationError as error:
                faults = (f"{each['loc'][-1]}: {each['msg']}." for each in error.errors())
                return notice(400, "That request is not understood", *faults)
            except NotAnOperator as error:
                return page("sign_out.html", status=403, forms=True, root=root_of(request.scope), said=error.detail)
            except HTTPException as error:
                if error.status_code < 400:
                    raise
                return refused(error)

        return answer


async def on_refusal(request: Request, error: Exception) -> Response:
    """For every other route, and for an address that is none."""
    assert isinstance(error, HTTPException)
    if error.status_code >= 400 and wants_page(request.scope):
        return refused(error)
    return await http_exception_handler(request, error)


def refused(error: HTTPException, title: str = "This page cannot be shown") -> Response:
    is_unrouted = error.detail in ("Not Found", "Method Not Allowed")
    told = notice(error.status_code, *(_NO_SUCH_PAGE if is_unrouted else (title, error.detail)))
    told.headers.update(error.headers or {})
    return told
