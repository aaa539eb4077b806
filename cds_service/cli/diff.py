"""`cds diff`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from cds_service.cli.options import AsOfOption, JsonOption, SiteOption, print_json


def diff(
    old: Annotated[str, typer.Argument(help="A plan's id, YAML file or compiled bundle.")],
    new: Annotated[str, typer.Argument(help="The version to compare it with.")],
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="[PATH]...", help="Patients to run both on: files or folders.")
    ] = None,
    as_of: AsOfOption = None,
    json: JsonOption = False,
    site: SiteOption = None,
) -> None:
    """Compare two versions of a plan, and show which patients' answers change."""
    from cds_service.app.decision_service import DecisionService
    from cds_service.app.site import Site
    from cds_service.authoring.diff import compare
    from cds_service.cli.check import read_patients

    service = DecisionService(Site(site))
    [before], [after], moment = service.site.graphs([old]), service.site.graphs([new]), service.as_of(as_of)
    comparison = compare(service, before, after, read_patients(paths, []) if paths else [], moment)
    if json:
        print_json(comparison.to_json())
    else:
        for line in comparison.lines():
            print("".join(filter(str.isprintable, line)), file=sys.stderr)
