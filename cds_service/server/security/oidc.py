"""Sign-in with the hospital's OpenID Connect provider: the authorization code flow, with PKCE."""

import logging
import secrets
from typing import Any, NamedTuple, get_args
from urllib.parse import quote

import httpx
from authlib.integrations.httpx_client import OAuth2Client, OAuthError
from fastapi import HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from cds_service.app.security_settings import Algorithm, Oidc, is_protected
from cds_service.errors import InputError
from cds_service.fhir.payload import parse_json
from cds_service.server.http import refusal
from cds_service.server.security.keys import Keys, download
from cds_service.server.security.sessions import cookie
from cds_service.server.security.signer import Signer
from cds_service.server.security.tokens import BadTokenError, verified

log = logging.getLogger(__name__)

CALLBACK = "/auth/callback"
_ATTEMPT = "cds-sign-in-"  # and its state, so that two tabs can sign in at once
_ATTEMPT_SECONDS = 600


class _Provider(NamedTuple):
    authorize: str
    token: str
    keys: Keys
    takes_basic: bool


class OidcClient:
    """`begin` and `finish` block. All that they remember is in signed cookies, so any worker can finish."""

    def __init__(self, settings: Oidc, signer: Signer) -> None:
        self._settings, self._signer = settings, signer
        self._found: _Provider | None = None

    def begin(self, base: str, back: str, afresh: bool = False) -> HTTPException:
        """A redirect to the provider, to be raised. `back` is a path and query below `base`.

        With `afresh`, the provider asks who it is even if it has a session of its own.
        """
        state, nonce = secrets.token_urlsafe(16), secrets.token_urlsafe(16)
        with self._client(base, self._settings.client_id) as client:
            asked = {"nonce": nonce} | ({"prompt": "login"} if afresh else {})
            url, _ = client.create_authorization_url(self._provider().authorize, state, self._verifier(state), **asked)
        attempt = self._signer.seal(_ATTEMPT + state, {"nonce": nonce, "back": back})
        headers = {"Location": url, "Set-Cookie": cookie(_ATTEMPT + state, attempt, base + CALLBACK, _ATTEMPT_SECONDS)}
        return HTTPException(303, "Sign in first.", headers)

    def attempt(self, request: Request) -> dict[str, Any] | None:
        """The one that the provider is answering."""
        state = request.query_params.get("state", "")
        return self._signer.unseal(_ATTEMPT + state, request.cookies.get(_ATTEMPT + state, ""), _ATTEMPT_SECONDS)

    def finish(self, request: Request, base: str) -> tuple[str, Response]:
        """Who has signed in, and the redirect to where they were going."""
        state, code = (request.query_params.get(name, "") for name in ("state", "code"))
        if (attempt := self.attempt(request)) is None:
            raise refusal(400, "sign-in", "This sign-in is too old, or began in another browser. Open the link again.")
        name = self._name(self._id_token(code, state, base), attempt["nonce"])
        response = RedirectResponse(base + attempt["back"], 303)
        response.headers.append("Set-Cookie", cookie(_ATTEMPT + state, "", base + CALLBACK, 0))
        return name, response

    def _verifier(self, state: str) -> str:
        return self._signer.sign("pkce", state)

    def _client(self, base: str, *credentials: str, **options: str) -> OAuth2Client:
        options |= {"scope": "openid profile email", "redirect_uri": base + CALLBACK, "code_challenge_method": "S256"}
        return OAuth2Client(*credentials, timeout=10, **options)

    def _id_token(self, code: str, state: str, base: str) -> str:
        provider, secret = self._provider(), self._settings.client_secret
        method = "none" if not secret else "client_secret_basic" if provider.takes_basic else "client_secret_post"
        credentials = [self._settings.client_id, secret.get_secret_value() if secret else ""]
        if method == "client_secret_basic":  # RFC 6749 asks for this, and Authlib leaves it out
            credentials = [quote(each, safe="") for each in credentials]
        try:
            with self._client(base, *credentials, token_endpoint_auth_method=method) as client:
                client.register_compliance_hook("access_token_response", _unless_refused)
                return str(
                    client.fetch_token(provider.token, code=code, code_verifier=self._verifier(state))["id_token"]
                )
        except (OAuthError, httpx.HTTPError, ValueError, KeyError, TypeError) as error:
            raise _unavailable(f"its token endpoint failed with {type(error).__name__}") from None

    def _name(self, token: str, nonce: str) -> str:
        issuer, client, claim = self._settings.issuer, self._settings.client_id, self._settings.name_claim
        try:
            claims = verified(token, [self._provider().keys], get_args(Algorithm), issuer, [client])
            if claims.get("nonce") != nonce or claims.get("azp", client) != client:
                raise BadTokenError("claims", "the token is for another sign-in")
            if not isinstance(name := claims.get(claim), str) or not name:
                raise BadTokenError("claims", f"the token has no `{claim}`. Set `name-claim` to one that it has")
            if claim == "email" and claims.get("email_verified") in (False, "false"):
                raise BadTokenError("claims", "the provider has not verified this email address")
        except BadTokenError as error:
            log.warning("A sign-in was refused: %s", error)
            raise refusal(403, "sign-in", f"The sign-in was not accepted: {error}.") from None
        return name

    def _provider(self) -> _Provider:
        if self._found is None:
            url = self._settings.issuer.rstrip("/") + "/.well-known/openid-configuration"
            try:
                self._found = self._described(parse_json(download(url), url))
            except InputError as error:
                raise _unavailable(str(error)) from None
        return self._found

    def _described(self, about: Any) -> _Provider:
        if not isinstance(about, dict) or about.get("issuer") != self._settings.issuer:
            raise InputError("it does not give `oidc.issuer` as its issuer. Mind a slash at the end")
        authorize, token, keys = (str(about.get(at)) for at in ("authorization_endpoint", "token_endpoint", "jwks_uri"))
        if not all(map(is_protected, (authorize, token, keys))):
            raise InputError("its endpoints must be https URLs")
        methods = about.get("token_endpoint_auth_methods_supported") or ["client_secret_basic"]
        return _Provider(authorize, token, Keys(keys), "client_secret_basic" in methods)


def _unless_refused(response: httpx.Response) -> httpx.Response:
    if response.is_client_error:
        log.warning("The OIDC provider refused a code with %d. Check the client's secret", response.status_code)
        raise refusal(403, "sign-in", "The sign-in could not be confirmed. Open the link again.")
    return response


def _unavailable(cause: str) -> HTTPException:
    log.error("The OIDC provider cannot be used: %s", cause)
    return refusal(503, "sign-in", "Signing in is not possible just now. Try again, or tell the service's operator.")
