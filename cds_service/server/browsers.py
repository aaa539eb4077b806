"""What differs when a person's browser asks, and not a program."""

from starlette.datastructures import Headers
from starlette.types import Scope


def wants_page(scope: Scope) -> bool:
    return "text/html" in Headers(scope=scope).get("accept", "")


def root_of(scope: Scope) -> str:
    """The way from this page to the service's root. It is relative, to hold behind a proxy that adds to the path."""
    return "../" * (int(scope["raw_path"].partition(b"?")[0].count(b"/")) - 1) or "./"
