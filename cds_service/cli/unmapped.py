"""`cds unmapped`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from cds_service.cli.options import SiteOption
from cds_service.errors import InputError, writing_to


def unmapped(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Bundles or NDJSON, files or folders.")],
    out: Annotated[Path | None, typer.Option(metavar="FILE.csv", help="Where to write. By default, stdout.")] = None,
    site: SiteOption = None,
) -> None:
    """List the local codes, drug names and units that need a map, as CSV."""
    from datetime import datetime

    from cds_service.app.site import Site
    from cds_service.fhir.chart import ChartView
    from cds_service.fhir.files import read_charts
    from cds_service.terminology.survey import survey
    from cds_service.terminology.worksheet import is_untouched, write_worksheet

    if out and out.suffix.lower() != ".csv":
        raise InputError(f"the list is CSV, so {out} must end in .csv")
    if out and out.is_file() and out.stat().st_size and not is_untouched(out):
        raise InputError(f"{out} holds work that would be lost. Give --out another name: maps/ takes many files")
    own = Site(site)
    end_of_time = datetime(9000, 1, 1, tzinfo=own.zone)  # date-shifted records count too
    views = (ChartView(chart, end_of_time, own.conventions) for chart in read_charts(paths))
    found = survey(views, own.graphs(), own.value_sets.values())
    text = write_worksheet(found)
    if out is None:
        sys.stdout.buffer.write(text.encode())
    else:
        with writing_to(out):
            out.parent.mkdir(parents=True, exist_ok=True)
            out.write_bytes(text.encode("utf-8-sig"))  # the mark tells Excel that it is UTF-8
    advice = f"{len(found)} unmapped. Fill in 'maps to', and put the file in your site's maps/ folder."
    print(advice if found else "Nothing that the plans read is unmapped.", file=sys.stderr)
