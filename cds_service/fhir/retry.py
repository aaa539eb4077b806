"""The one retry policy for requests to FHIR servers."""

import math
import time
from email.utils import mktime_tz, parsedate_tz
from typing import Any

import httpx
from tenacity import RetryCallState, retry_if_exception, stop_after_attempt

from cds_service.errors import FetchError

_LONGEST_WAIT = 3600


def policy(tries: int, until: float = math.inf) -> dict[str, Any]:
    """The arguments for tenacity's `Retrying` or `AsyncRetrying`.

    A caller with a deadline, a `time.monotonic()`, waits only as long as the server asks, and only if that ends in
    time. Any other caller backs off.
    """

    def is_worth_it(error: BaseException) -> bool:
        wait = error.wait if isinstance(error, FetchError) else None
        return wait is not None and (until == math.inf or time.monotonic() + wait < until)

    def wait(state: RetryCallState) -> float:
        asked: float = getattr(state.outcome and state.outcome.exception(), "wait", 0)
        return backoff(asked, state.attempt_number - 1) if until == math.inf else asked

    return {"retry": retry_if_exception(is_worth_it), "wait": wait, "stop": stop_after_attempt(tries), "reraise": True}


def backoff(asked: float, tried: int) -> float:
    """As long as the server asked. If it did not, twice as long each time, up to a minute."""
    return min(max(asked, 1), _LONGEST_WAIT) if math.isfinite(asked) else min(2 ** min(tried, 6), 60)


def retry_after(response: httpx.Response) -> float:
    """The seconds after which a server asks to be tried again. It is for ever if it does not ask."""
    asked = response.headers.get("retry-after", "").strip()
    if asked.isascii() and asked.isdigit():
        return float(asked)
    try:
        moment = parsedate_tz(asked)
        return max(0, mktime_tz(moment) - time.time()) if moment else math.inf
    except (ValueError, OverflowError):
        return math.inf
