"""`cds backup` and `cds restore`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from cds_service.cli.options import JsonOption, SiteOption, print_json
from cds_service.cli.store_access import open_store


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file.")],
    json: JsonOption = False,
    site: SiteOption = None,
) -> None:
    """Copy the whole store to one file, while the service runs."""
    from cds_service.store.backup import back_up

    with open_store(site, create=False) as (_, store):
        calls = back_up(store, file)
    _report(json, store.database.name, str(file), calls)


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="From `cds backup`.")],
    json: JsonOption = False,
    site: SiteOption = None,
) -> None:
    """Fill a new store, in SQLite or PostgreSQL, from a backup."""
    from cds_service.store.backup import check_backup, restore

    check_backup(file)
    with open_store(site, create=True) as (_, store):
        calls = restore(file, store.database)
    _report(json, str(file), store.database.name, calls)


def _report(as_json: bool, source: str, target: str, calls: int) -> None:
    if as_json:
        print_json({"from": source, "to": target, "calls": calls})
    else:
        print(f"Copied {source} to {target}, which holds {calls} call{'s' * (calls != 1)}.", file=sys.stderr)
