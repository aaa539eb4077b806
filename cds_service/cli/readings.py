"""`cds readings`"""

from pathlib import Path
from typing import Annotated

import typer

from cds_service.cli.options import AsOfOption, SiteOption, print_json


def readings(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Bundles or NDJSON, files or folders.")],
    plan: Annotated[list[str] | None, typer.Option(metavar="ID", help="Only this plan, by id or file.")] = None,
    as_of: AsOfOption = None,
    site: SiteOption = None,
) -> None:
    """Read patients' notes into Observations, for the plans' CQL in another engine. Prints a bundle a patient."""
    from cds_service.app.decision_service import DecisionService
    from cds_service.app.site import Site
    from cds_service.cpg import readings as found
    from cds_service.fhir.files import read_charts

    service = DecisionService(Site(site))
    graphs, moment = service.site.graphs(plan or ()), service.as_of(as_of)
    for chart in read_charts(paths):
        view = service.view(chart, moment)
        print_json(found.as_bundle(view, found.readings(view, graphs, service.notes.read)))
