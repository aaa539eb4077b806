"""`cds test`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from cds_service.cli.options import JsonOption, PlansArgument, SiteOption, print_json


def test(
    plans: PlansArgument = None,
    save: Annotated[Path | None, typer.Option(metavar="DIR", help="Write the patients there as FHIR bundles.")] = None,
    json: JsonOption = False,
    site: SiteOption = None,
) -> None:
    """Run the plans' examples, and patients generated from their graphs."""
    from cds_service.app.decision_service import DecisionService
    from cds_service.app.site import Site
    from cds_service.authoring import export
    from cds_service.authoring.test_report import run_plan_tests

    service = DecisionService(Site(site))
    passed = True
    for each in run_plan_tests(service, service.site.graphs(plans or ())):
        if save:
            export.save(each, save)
        if json:
            print_json(each.to_json())
        else:
            print(*each.lines(), sep="\n", file=sys.stderr)
        passed &= each.passed
    raise typer.Exit(0 if passed else 1)
