"""Saying no to a request, so that the log and the metrics know why."""

from fastapi import HTTPException

from cds_service.server.logs import add_log_fields


def refusal(status: int, reason: str, message: str, headers: dict[str, str] | None = None) -> HTTPException:
    """`reason` becomes a metric's label: it is one of a few fixed words. Only the caller sees `message`."""
    add_log_fields(refused=reason)
    return HTTPException(status, message, headers)
