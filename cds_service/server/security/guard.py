"""Authorisation. `Guard`'s coroutines are FastAPI dependencies."""

import time
from pathlib import Path
from urllib.parse import unquote, urlencode

from fastapi import HTTPException, Request
from fastapi.concurrency import run_in_threadpool

from cds_service.app.security_settings import is_loopback
from cds_service.app.site import Site
from cds_service.errors import InputError
from cds_service.server.http import refusal, root_of, wants_page
from cds_service.server.limits import RateLimiter, address_of
from cds_service.server.logs import add_log_fields
from cds_service.server.security.clients import Clients, UsedTokens
from cds_service.server.security.oidc import OidcClient
from cds_service.server.security.operators import Operators, challenge
from cds_service.server.security.origins import (
    SANDBOX,
    is_forwarded,
    refuse_cross_site,
    refuse_other_pages,
    refuse_rebinding,
    refuse_remote,
)
from cds_service.server.security.sessions import Sessions, has_signed_out
from cds_service.server.security.signer import Signer
from cds_service.server.security.tokens import BadTokenError
from cds_service.store.database import Database

SIGN_IN = "/auth/sign-in"

_LONGEST_QUERY = 1500
_REQUESTS_A_MINUTE = 6000
_NO_OPERATORS = (
    "The operator's pages are closed until there is an operator. Run `cds password NAME`, put the lines that it prints "
    "in site.yaml, and start the service again. For OIDC, see docs/guides/security.md."
)


class NotAnOperator(HTTPException):
    def __init__(self, name: str) -> None:
        super().__init__(403, f"You are signed in as {name}, who is not in `oidc.operators`.")
        add_log_fields(refused="not-an-operator")


class Guard:
    def __init__(
        self, site: Site, database: Database, state: Path, on_loopback: bool, has_servers: bool = False
    ) -> None:
        self._settings = settings = site.settings
        self._on_loopback = on_loopback
        if has_servers and any(each.issuer.rstrip("/") == SANDBOX for each in settings.clients.values()):
            raise InputError(f"{SANDBOX} signs with a published key, so it cannot be a client beside `fhir-servers`")
        self._clients, self._used = Clients(site), UsedTokens(database)
        self.signer = Signer(settings.link_secret, state)
        self.operators, self.sessions = Operators(settings.operators), Sessions(settings, self.signer, database)
        self._allows_sandbox = settings.cors_origins is None and not (has_servers or settings.clients)
        self.origins = [SANDBOX] if self._allows_sandbox else list(settings.cors_origins or ())
        self.provider = OidcClient(settings.oidc, self.signer) if settings.oidc else None
        usual = 0 if on_loopback else _REQUESTS_A_MINUTE
        self._rate = RateLimiter(
            usual if settings.requests_per_minute is None else settings.requests_per_minute, "requests"
        )

    async def client(self, request: Request) -> None:
        """An EHR with a valid JWT; or, where the site names no client, this machine or the gateway that it trusts."""
        if not self._settings.clients:
            if self._on_loopback and self._settings.allow_unauthenticated:
                refuse_rebinding(request, self._settings.public_url)
            elif self._on_loopback:
                refuse_remote(request)
                refuse_other_pages(request, self.origins)
            if self.is_public_sandbox(request) and not request.scope["path"].startswith("/cds-services"):
                refuse_other_pages(request, ())
            return self._rate.count(address_of(request))
        try:
            if (token := _credentials(request, "bearer")) is None:
                raise BadTokenError("no-credentials", "this needs the client's JWT, as `Authorization: Bearer ...`")
            return await run_in_threadpool(self._admit, token, self._audiences(request))
        except BadTokenError as error:
            self._rate.count(address_of(request))  # not the client's own count, which a stranger could then use up
            problem = "" if error.reason == "no-credentials" else ' error="invalid_token"'
            raise refusal(401, error.reason, str(error), {"WWW-Authenticate": f"Bearer{problem}"}) from None

    def is_public_sandbox(self, request: Request) -> bool:
        """A service with no FHIR server and no EHR answers the public sandbox, but only on records that it sends."""
        return self._allows_sandbox and request.headers.get("origin") == SANDBOX

    async def anyone(self, request: Request) -> None:
        self._rate.count(address_of(request))
        refuse_cross_site(request, self.base(request))

    def closed(self) -> HTTPException:
        return refusal(403, "no-operators", _NO_OPERATORS)

    async def operator(self, request: Request) -> str:
        await self.anyone(request)
        request.state.who = name = await self._operator(request)
        return name

    async def _operator(self, request: Request) -> str:
        listed = self._settings.oidc.operators if self._settings.oidc else ()
        if not listed and not self._settings.operators:
            raise self.closed()
        if (basic := _credentials(request, "basic")) is not None and self._settings.operators:
            return await self.operators.identify(basic, request)
        if (session := await run_in_threadpool(self.sessions.current, request)) is None:
            raise await self._to_sign_in(request, by_provider=bool(listed))
        if session.by == "oidc" and session.name not in listed:
            raise NotAnOperator(session.name)
        return session.name

    async def local_or_operator(self, request: Request) -> None:
        """A `public-url`, or a proxy's header, means that loopback is reached from elsewhere."""
        if not self._on_loopback or self._settings.public_url or is_forwarded(request):
            await self.operator(request)
            return
        refuse_remote(request)
        await self.anyone(request)

    async def viewer(self, request: Request) -> str | None:
        """One who holds a link to this page, and has signed in if the site wants that. None if they have not."""
        await self.anyone(request)
        expires, signature = (request.query_params.get(name, "") for name in ("expires", "signature"))
        if not self.signer.signed(signature, "link", request.scope["path"], expires):
            raise refusal(403, "link", "This link is not valid. Open it from the card again.")
        if time.time() > int(expires):
            raise refusal(410, "link-expired", "This link has expired. Open the patient's chart again for a new one.")
        session = await run_in_threadpool(self.sessions.current, request)
        if session is None and self._settings.oidc and self._settings.oidc.for_evidence:
            raise await self._to_sign_in(request, by_provider=True)
        return session.name if session else None

    def link(self, request: Request, path: str) -> str:
        expires = str(int(time.time() + self._settings.link_hours * 3600))
        signature = self.signer.sign("link", unquote(path), expires)
        return f"{self.base(request)}{path}?expires={expires}&signature={signature}"

    def problems(self) -> dict[str, str]:
        """It blocks."""
        return self._clients.problems() | ({"links": self.signer.problem} if self.signer.problem else {})

    def _admit(self, token: str, audiences: list[str]) -> None:
        name, token_id, expires = self._clients.identify(token, audiences)
        add_log_fields(client=name)
        self._rate.check(f"client {name}")
        self._used.spend(token_id, expires)
        self._rate.count(f"client {name}")

    def _audiences(self, request: Request) -> list[str]:
        # The caller chooses the Host header, and so could have a token for another service taken for ours.
        if not self._settings.public_url and not is_loopback(_hostname(request)):
            raise BadTokenError("audience", "the service cannot check a token's `aud` until its `public-url` is set")
        base = self.base(request)
        return [base + request.scope["path"], base + _target(request).partition("?")[0], base + _target(request)]

    async def _to_sign_in(self, request: Request, by_provider: bool) -> HTTPException:
        if request.method != "GET" and (by_provider or wants_page(request.scope)):
            return refusal(403, "no-credentials", "You are not signed in. Sign in in another tab, and send this again.")
        if by_provider and self.provider and not has_signed_out(request):
            return await run_in_threadpool(self.provider.begin, self.base(request), _target(request))
        if not (by_provider or wants_page(request.scope)):
            return challenge()
        page = f"{root_of(request.scope)}{SIGN_IN[1:]}?{urlencode({'back': _target(request)})}"
        return HTTPException(303, "Sign in first.", {"Location": page})

    def base(self, request: Request) -> str:
        return self._settings.public_url or str(request.base_url).rstrip("/")


def _credentials(request: Request, scheme: str) -> str | None:
    given, _, credentials = request.headers.get("authorization", "").partition(" ")
    return credentials.strip() if given.lower() == scheme else None


def _hostname(request: Request) -> str:
    try:
        return request.url.hostname or ""
    except ValueError:
        return ""


def _target(request: Request) -> str:
    """The path and query, as they were sent. A long interview's query would not fit the sign-in's cookie."""
    path, query = (request.scope[part].decode("latin-1") for part in ("raw_path", "query_string"))
    return f"{path}?{query}" if 0 < len(query) < _LONGEST_QUERY else str(path)
