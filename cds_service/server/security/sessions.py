"""Who is signed in, by password or by OIDC. A session is a signed cookie; the database knows those that were ended."""

import secrets
from contextlib import suppress
from datetime import timedelta
from http.cookies import SimpleCookie
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from fastapi import Request, Response
from sqlalchemy import select

from cds_service.app.settings import Settings
from cds_service.server.security.signer import Signer
from cds_service.store.database import Database, DatabaseDownError, add, now
from cds_service.store.tables import tokens

By = Literal["password", "oidc"]

_SESSION = "cds-session"
_SIGNED_OUT = "cds-signed-out"  # until the next sign-in, so that the provider's own session does not undo it
_PASSWORD_MINUTES = 8 * 60
_LONGEST = timedelta(days=1)  # of any session


class Session(NamedTuple):
    name: str
    by: By
    id: str
    proof: str


class Sessions:
    """`base` is the service's address as the browser sees it."""

    def __init__(self, settings: Settings, signer: Signer, database: Database) -> None:
        self._settings, self._signer, self._database = settings, signer, database

    def start(self, response: Response, base: str, name: str, by: By) -> None:
        content = {"name": name, "by": by, "id": secrets.token_hex(16), "proof": self._proof(name, by)}
        response.headers.append("Set-Cookie", cookie(_SESSION, self._signer.seal(_SESSION, content), base))
        response.headers.append("Set-Cookie", cookie(_SIGNED_OUT, "", base, 0))

    def current(self, request: Request) -> Session | None:
        """It blocks, and raises DatabaseDownError."""
        if (session := self.claimed(request)) is None:
            return None

        def is_ended() -> bool:
            with self._database.reading() as connection:
                return connection.scalar(select(tokens.c.id).where(tokens.c.id == session.id)) is not None

        return None if self._database.with_timeout(is_ended) else session

    def claimed(self, request: Request) -> Session | None:
        """What the cookie says, though the session may have been ended."""
        sealed, oidc = request.cookies.get(_SESSION, ""), self._settings.oidc
        for by, minutes in {"password": _PASSWORD_MINUTES, "oidc": oidc.session_minutes if oidc else 0}.items():
            if (content := self._signer.unseal(_SESSION, sealed, minutes * 60)) and content["by"] == by:
                return (
                    session if (session := Session(**content)).proof == self._proof(session.name, session.by) else None
                )
        return None

    def end(self, request: Request, response: Response, base: str) -> None:
        """In this browser, and for any copy of its cookie unless the database is down. It blocks."""
        response.headers.append("Set-Cookie", cookie(_SESSION, "", base, 0))
        response.headers.append("Set-Cookie", cookie(_SIGNED_OUT, "1", base))
        if session := self.claimed(request):
            with suppress(DatabaseDownError), self._database.writing() as connection:
                add(connection, tokens, [{"id": session.id, "expires": now() + _LONGEST}])

    def _proof(self, name: str, by: By) -> str:
        """A new password, or another provider, ends the sessions of the old one."""
        oidc = self._settings.oidc
        provider = [oidc.issuer, oidc.client_id, oidc.name_claim] if oidc else []
        return self._signer.sign(by, *(provider if by == "oidc" else [self._settings.operators.get(name, "")]))


def has_signed_out(request: Request) -> bool:
    return _SIGNED_OUT in request.cookies


def cookie(name: str, value: str, below: str, seconds: int | None = None) -> str:
    made, place = SimpleCookie({name: value})[name], urlsplit(below)
    made.update({"path": place.path or "/", "samesite": "Lax", "max-age": "" if seconds is None else str(seconds)})
    made["httponly"], made["secure"] = True, place.scheme == "https"
    return made.OutputString()
