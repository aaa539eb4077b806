"""Requests of an export: where the token may go, which redirects are followed, and what is tried again."""

import logging
import math
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from time import sleep
from typing import Self, TypeVar

import httpx
from tenacity import Retrying

from cds_service.core.urls import origin
from cds_service.errors import FetchError, InputError
from cds_service.fhir.payload import MALFORMED, Json, parse_json
from cds_service.fhir.retry import backoff, policy, retry_after

T = TypeVar("T")
Tokens = Callable[[str | None], str]  # given the token that was just rejected, if any, the one to use

FHIR_JSON = "application/fhir+json"
MAX_TRIES = 5
_MAX_REDIRECTS = 5
_BUSY = (429, 502, 503, 504)
_TRANSIENT = {"transient", "lock-error", "no-store", "timeout", "throttled"}  # of FHIR's issue types

_tls = cache(httpx.create_ssl_context)


class Connection:
    def __init__(self, base: str) -> None:
        for name in ("httpx", "httpcore"):  # they log each address, and a file's may be its only key
            logging.getLogger(name).setLevel(logging.WARNING)
        self.base = base
        self.tokens: Tokens | None = None
        headers = {"Accept-Encoding": "gzip", "Cache-Control": "no-cache"}  # else HAPI hands out an earlier export
        self._client = httpx.Client(headers=headers, timeout=httpx.Timeout(300, connect=10), verify=_tls())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._client.close()

    def is_own(self, address: str) -> bool:
        try:
            return origin(str(httpx.URL(self.base).join(address))) == origin(self.base)
        except (httpx.InvalidURL, ValueError):
            return False

    def get(self, address: str, accept: str, authorized: bool = True, **headers: str) -> httpx.Response:
        def whole() -> httpx.Response:
            with self.open("GET", address, {"Accept": accept, **headers}, authorized) as response:
                response.read()
                return response

        return self.retrying(whole)

    def post(self, url: str, form: dict[str, str]) -> Json:
        """Without the token, and to this address alone."""
        with _failures():
            response = self._client.post(url, data=form, headers={"Accept": "application/json"})
            if not response.is_success:
                raise _refusal(response)
            return json_of(response)

    @contextmanager
    def open(self, method: str, address: str, headers: dict[str, str], authorized: bool) -> Iterator[httpx.Response]:
        """A successful response, whose body is still to be read."""
        with _failures():
            url = httpx.URL(self.base).join(address)
            for _ in range(_MAX_REDIRECTS + 1):
                with closing(self._send(method, url, headers, authorized)) as response:
                    if response.is_success:
                        yield response
                        return
                    if not response.has_redirect_location:
                        withheld = authorized and self.tokens and not self.is_own(str(url))
                        raise _refusal(response, url.netloc.decode() if withheld else None)
                    url = url.join(response.headers["location"])
            raise FetchError("the server's redirects did not come to an end")

    def _send(self, method: str, url: httpx.URL, headers: dict[str, str], authorized: bool) -> httpx.Response:
        if origin(str(url)) is None or url.scheme not in ("https", httpx.URL(self.base).scheme):
            raise FetchError("the server pointed to an address that is not https, which was not followed")

        def send(token: str | None) -> httpx.Response:
            bearer = {"Authorization": f"Bearer {token}"} if token else {}
            return self._client.send(self._client.build_request(method, url, headers=headers | bearer), stream=True)

        if not (authorized and self.tokens and self.is_own(str(url))):
            return send(None)
        response = send(token := self.tokens(None))
        if response.status_code != httpx.codes.UNAUTHORIZED:
            return response
        response.close()
        return send(self.tokens(token))

    def retrying(self, attempt: Callable[[], T]) -> T:
        return Retrying(sleep, **policy(MAX_TRIES))(attempt)

    def pause(self, response: httpx.Response, tried: int) -> None:
        sleep(backoff(retry_after(response), tried))


def checked_token(token: str) -> str:
    if not (token and token.isascii() and token.isprintable()):
        raise InputError("the access token holds characters that no token can")
    return token


def json_of(response: httpx.Response) -> Json:
    with suppress(InputError):
        if isinstance(data := parse_json(response.read(), ""), dict):
            return data
    raise FetchError("the server's answer was not a JSON object")


@contextmanager
def _failures() -> Iterator[None]:
    try:
        yield
    except httpx.ConnectError as error:
        raise FetchError(f"{error.request.url.host} could not be reached ({error})") from None
    except (httpx.InvalidURL, httpx.UnsupportedProtocol, UnicodeError):
        raise FetchError("the server gave an address that is not a URL") from None
    except httpx.HTTPError:
        raise FetchError("the server broke off its answer, or gave none in time", wait=math.inf) from None


def _refusal(response: httpx.Response, stranger: str | None = None) -> FetchError:
    """With the reason in an OperationOutcome or an OAuth error."""
    status, codes, words = response.status_code, set(), []
    with suppress(FetchError, *MALFORMED):
        body = json_of(response)
        words = [body[key] for key in ("error", "error_description") if key in body]
        for issue in body.get("issue", ()):
            codes.add(issue.get("code"))
            words.append(issue.get("diagnostics") or issue.get("details", {}).get("text") or issue.get("code"))
    message = f"the server answered {status}"
    if words:
        message += f" ({' '.join('; '.join(map(str, words)).split())[:400]})"
    if stranger and status in (401, 403):
        message += f". The token is for the FHIR server alone, and was not sent to {stranger}"
    passing = status in _BUSY or (status >= 500 and bool(codes & _TRANSIENT))
    return FetchError(message, status, retry_after(response) if passing else None)
