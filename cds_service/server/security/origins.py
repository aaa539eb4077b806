"""Where a request comes from: this machine or another, and which web page had a browser send it."""

import ipaddress
import re
from collections.abc import Collection
from urllib.parse import urlsplit

from fastapi import Request

from cds_service.app.security_settings import is_loopback
from cds_service.core.urls import origin
from cds_service.server.http import refusal

SANDBOX = "https://sandbox.cds-hooks.org"
LOOPBACK_PAGES = r"https?://(localhost|127\.0\.0\.1|\[::1\])(:\d+)?"

_OF_PROXIES = re.compile(r"via|.*forwarded.*|.*-(real|client|connecting)-ip|x-original-.*|x-envoy-.*")
_OPEN_UP = (
    "The service does not authenticate its callers, so it answers only this machine. Name your EHR under `clients`, "
    "or if a gateway authenticates callers, pass --allow-unauthenticated"
)
_PRIVATE_NAMES = (".localhost", ".internal")  # nobody can register one


def is_forwarded(request: Request) -> bool:
    """nginx adds no header unless it is told to, but speaks HTTP/1.0, as no client of today does."""
    return request.scope["http_version"] == "1.0" or any(map(_OF_PROXIES.fullmatch, request.headers))


def refuse_remote(request: Request) -> None:
    """A proxy on this machine, or a web page that points its own name at it, reaches loopback from elsewhere."""
    if is_forwarded(request):
        raise refusal(403, "forwarded", f"this request came through a proxy. {_OPEN_UP}")
    name, listening = _name(request.headers.get("host", "")), (request.scope.get("server") or [""])[0]
    if not (is_loopback(name) or name.endswith(".localhost") or name == listening):
        raise refusal(421, "host", f"this request names another host. {_OPEN_UP}")


def refuse_other_pages(request: Request, allowed: Collection[str]) -> None:
    """CORS keeps a page from reading the answer, but not from having the call made."""
    sender = request.headers.get("origin")
    if sender and not (sender in allowed or "*" in allowed or re.fullmatch(LOOPBACK_PAGES, sender)):
        raise refusal(403, "origin", "the web page that sent this request is not in `cors-origins`")


def refuse_cross_site(request: Request, base: str) -> None:
    """A browser sends its password or cookie with any site's form. A request with neither header is no browser's."""
    if request.method in ("GET", "HEAD"):
        return
    fetched, sender = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    ours = fetched in ("same-origin", "none") if fetched else sender is None or origin(sender) == origin(base)
    if not ours:
        raise refusal(403, "cross-site", "This form was sent from another site, and was not accepted.")


def refuse_rebinding(request: Request, public_url: str | None) -> None:
    """A web page can point its own name at 127.0.0.1, and is then of the same origin as the service."""
    host = request.headers.get("host", "")
    if not _could_be_anyones(host) or (public_url and urlsplit(public_url).netloc.lower() == host.lower()):
        return
    # A gateway on this machine passes its own name on. Only a browser would give that name as the origin too.
    by_gateway = request.headers.get("origin", "").partition("://")[2].lower() != host.lower()
    if not (by_gateway and request.scope["path"].startswith("/cds-services")):
        raise refusal(421, "host", "the service listens on loopback. To reach it by another name, set `public-url`")


def _name(host: str) -> str:
    return host.lower().partition("]")[0][1:] if host.startswith("[") else host.lower().partition(":")[0]


def _could_be_anyones(host: str) -> bool:
    name = _name(host)
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return "." in name and not name.endswith(_PRIVATE_NAMES)
    return False
