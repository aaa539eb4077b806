"""What the commands that work on a site's store have in common."""

import getpass
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime, tzinfo
from pathlib import Path
from typing import TYPE_CHECKING

from cds_service.errors import InputError

if TYPE_CHECKING:
    from cds_service.app.site import Site
    from cds_service.store.standby import Store

NAME_THE_STORE = "Give this command the `--site` and the environment that the service runs with"


@contextmanager
def open_store(folder: Path | None, create: bool | None = None) -> Iterator[tuple["Site", "Store"]]:
    """`create` is as for `Store.of`, but no store is ever made in a place that the user did not name."""
    from cds_service.app.site import Site
    from cds_service.store.standby import Store

    site = Site(folder)
    create = create if is_named(site) else False
    with closing(Store.of(site, create)) as store:
        if create is False and store.database.is_missing:
            raise InputError(f"there is no store at {store.database.name}. {NAME_THE_STORE}")
        yield site, store


def is_named(site: "Site") -> bool:
    """Whether the user has said which store they mean."""
    from cds_service.store.location import named_by

    return bool(site.folder or named_by(site))


def login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "unknown"


def format_time(at: datetime, zone: tzinfo) -> str:
    return f"{at.astimezone(zone):%Y-%m-%d %H:%M}"


def print_table(heads: list[str], lines: list[list[str]], if_empty: str = "None.") -> None:
    """On standard output, for a pipe, and never wrapped, so that an id can be copied."""
    from cds_service.cards.cds_hooks import printable

    if not lines:
        print(if_empty, file=sys.stderr)
        return
    rows = [heads, *([printable(cell) for cell in line] for line in lines)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    print("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows), flush=True)
