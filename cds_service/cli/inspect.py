"""`cds inspect`"""

from pathlib import Path
from typing import Annotated

import typer

from cds_service.cli.options import SiteOption


def inspect(
    plan: Annotated[str, typer.Argument(metavar="PLAN", help="A file or an id.")],
    source: Annotated[
        Path | None, typer.Option(metavar="GUIDELINE", help="The document, to show whole beside the plan.")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any that is free.")] = 8010,
    site: SiteOption = None,
) -> None:
    """Serve a page on which to review a plan: its open points, its source, and a patient to try."""
    from cds_service.server.inspect_app import run

    run(plan, source, site, port)
