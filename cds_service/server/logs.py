"""Log lines that hold no patient data and no secret."""

import logging
import re
import sys
import threading
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

import orjson

from cds_service.app.settings import Settings

# What is known of the request in hand. It is changed in place, so that a thread's additions reach the request's line.
context: ContextVar[dict[str, Any] | None] = ContextVar("context", default=None)

_OURS = ("cds_service", "uvicorn")


def add_log_fields(**fields: Any) -> None:
    if (known := context.get()) is not None:
        known.update(fields)


def without_secrets(text: str) -> str:
    """Drops the user, password and query of every URL."""
    text = re.sub(r"(?<=://)[^/\s]*@", "", text)
    return re.sub(r"(://[^\s?]*)\?\S*", r"\1", text)


class LogFormatter(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time, fields = datetime.fromtimestamp(record.created, UTC), dict(context.get() or {})
        if record.exc_info and (error := record.exc_info[1]):
            frames = traceback.extract_tb(error.__traceback__)[-8:]
            fields |= {"exception": type(error).__name__, "frames": [f"{at.filename}:{at.lineno}" for at in frames]}
        if not self._as_json:
            pairs = (f"{name}={value}" for name, value in fields.items() if name != "request_id")
            return " ".join([f"{time.astimezone():%X} {record.levelname.lower()}: {_message(record)}", *pairs])
        line = {
            "time": time.isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": _message(record).encode(errors="replace").decode(),
        }
        return orjson.dumps(line | fields, default=str).decode()


def _message(record: logging.LogRecord) -> str:
    if record.name.startswith(_OURS):
        return without_secrets(record.getMessage().strip())
    # With no arguments, a library may already have put its values into the text.
    wording = str(record.msg).partition("\n")[0] if record.args else "a message was left out"
    return f"{wording} ({record.pathname}:{record.lineno})"


def start_logging(settings: Settings) -> None:
    as_json = settings.log_format == "json" or (settings.log_format == "auto" and not sys.stderr.isatty())
    handler = logging.StreamHandler()
    handler.setFormatter(LogFormatter(as_json))
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    logging.basicConfig(handlers=[handler], level=max(level, logging.WARNING), force=True)  # httpx's `info` has URLs
    for name in _OURS:
        logging.getLogger(name).setLevel(level)
    logging.captureWarnings(True)
    threading.excepthook = lambda failure: logging.getLogger(__name__).error(
        "a thread failed", exc_info=failure.exc_value
    )
