"""Prometheus metrics. Every label's values come from our code or the site's plans, never from a request."""

import os

from prometheus_client import CollectorRegistry, Counter, Histogram, disable_created_metrics, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from cds_service.app.hook_call import StoredCall

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"  # read when prometheus_client is imported: set it before a worker starts
_SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)


class Metrics:
    """No gauges: counts stay right when a worker dies, and a gauge would not."""

    def __init__(self) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self._registry = own = CollectorRegistry()
        self._requests = Counter("cds_requests", "Requests answered.", ["method", "route", "status"], registry=own)
        self._seconds = Histogram("cds_request_seconds", "Time to answer.", ["route"], registry=own, buckets=_SECONDS)
        self._refusals = Counter("cds_refusals", "Refused for credentials, rate or size.", ["reason"], registry=own)
        self._decisions = Counter("cds_decisions", "Decisions made.", ["plan", "role", "outcome"], registry=own)
        self._cards = Counter("cds_cards", "Decisions whose card was sent.", ["plan"], registry=own)
        self._incomplete = Counter("cds_incomplete", "Checks that were not whole.", ["plan", "cause"], registry=own)
        self._kept = Counter("cds_calls_kept", "Calls, by where they were kept.", ["where"], registry=own)

    def count_call(self, call: StoredCall) -> None:
        """A retry counts only for what went wrong with it."""
        if not call.is_retry or call.where != "database":
            self._kept.labels(call.where).inc()
        for row in call.decisions:
            if not call.is_retry:
                self._decisions.labels(row["plan"], row["role"], row["outcome"]).inc()
            if row["shown"] and not call.is_retry:
                self._cards.labels(row["plan"]).inc()
            if row["incomplete"]:
                self._incomplete.labels(row["plan"], row["incomplete"]).inc()

    def request(self, method: str, route: str, status: int, seconds: float, refused: str | None) -> None:
        self._requests.labels(method, route, status).inc()
        self._seconds.labels(route).observe(seconds)
        if refused:
            self._refusals.labels(refused).inc()

    def text(self) -> bytes:
        if SHARED_FOLDER not in os.environ:
            return generate_latest(self._registry)
        everyone = CollectorRegistry()
        MultiProcessCollector(everyone)  # type: ignore[no-untyped-call]
        return generate_latest(everyone)
