"""`cds check` and `cds demo`"""

import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cds_service.cli.options import (
    AsOfOption,
    ComplaintOption,
    JsonOption,
    PeriodOption,
    SiteOption,
    open_service,
    print_json,
)
from cds_service.errors import InputError

if TYPE_CHECKING:
    from cds_service.app.decision_service import DecisionService
    from cds_service.app.hook_call import AsOf
    from cds_service.fhir.chart import Chart
    from cds_service.fhir.searches import Search
    from cds_service.plan.graph import Graph
AS_OF = "2026-03-16"  # the day of the example patient's visit


def check(
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="[PATH]...", help="Bundles or NDJSON, files or folders.")
    ] = None,
    plan: Annotated[list[str] | None, typer.Option(metavar="ID", help="Only this plan, by id or file.")] = None,
    server: Annotated[
        str | None, typer.Option(metavar="URL", help="A FHIR server. Its token, if any, is in CDS_FHIR_TOKEN.")
    ] = None,
    patient: Annotated[list[str] | None, typer.Option(metavar="ID", help="Only this patient.")] = None,
    complaint: ComplaintOption = None,
    as_of: AsOfOption = None,
    period: PeriodOption = None,
    json: JsonOption = False,
    site: SiteOption = None,
) -> None:
    """Check patients' records against the plans."""
    if bool(paths) == bool(server) or (server and not patient):
        raise InputError("give either files or folders to check, or --server URL with --patient ID")
    from cds_service.app.searches import searches_for
    from cds_service.cli.terminal import show_report

    service = open_service(site)
    graphs = service.plans_for(plan or (), span := service.period(period))
    moment = service.as_of(service.usual_date(graphs, span) if as_of is None else as_of)
    patients = [each.removeprefix("Patient/") for each in patient or ()]
    if server:
        searches = searches_for(service.site, graphs, moment, _needs_of_work_up(service) if complaint else ())
        charts = _fetch(service, server, patients, searches)
    else:
        charts = read_patients(paths or [], patients)
    for chart in charts:
        if complaint:
            _work_up(service, chart, graphs, moment, complaint, json)
        elif json:
            print_json(service.check(chart, graphs, moment, span).to_json())
        else:
            report = service.check(chart, graphs, moment, span)
            show_report(report, trees=None if plan else {name for card in report.cards for name in card.plans})


def _needs_of_work_up(service: "DecisionService") -> Sequence["Search"]:
    from cds_service.differential.diagnostician import Diagnostician

    return Diagnostician(service).needs


def _work_up(
    service: "DecisionService", chart: "Chart", graphs: list["Graph"], moment: "AsOf", complaint: str, json: bool
) -> None:
    from cds_service.cli.terminal_differential import show_work_up
    from cds_service.differential.work_up import work_up

    found = work_up(service, chart, graphs, moment, complaint)
    if json:
        print_json(found.to_json())
    else:
        show_work_up(found)


def read_patients(paths: list[Path], patients: list[str]) -> list["Chart"]:
    from cds_service.fhir.files import read_charts

    charts = {chart.patient.removeprefix("Patient/"): chart for chart in read_charts(paths)}
    for name in set(patients) - charts.keys():
        raise InputError(f"Patient/{name} is not in the input")
    return [charts[name] for name in patients or charts]


def _fetch(service: "DecisionService", url: str, patients: list[str], searches: list["Search"]) -> list["Chart"]:
    import asyncio
    import os

    from cds_service.fhir.client import FhirClient
    from cds_service.fhir.pool import ConnectionPool

    async def fetch() -> list["Chart"]:
        async with ConnectionPool() as pool:
            token = os.environ.get("CDS_FHIR_TOKEN", "").strip()
            return [await service.fetch_patient(each, searches, FhirClient(url, token, pool)) for each in patients]

    return asyncio.run(fetch())


def demo(json: JsonOption = False, site: SiteOption = None) -> None:
    """Show an example patient's cards, and the graph behind the first."""
    from cds_service.cli.terminal import show_demo
    from cds_service.core.files import SHIPPED
    from cds_service.fhir.files import read_charts

    service = open_service(site)
    [chart] = read_charts([path := SHIPPED / "fhir_fixtures" / "rapid-decline.json"])
    report = service.check(chart, service.site.graphs(), service.as_of(AS_OF))
    if json:
        print_json(report.to_json())
    else:
        command = shlex.join(["cds", "check", str(path), "--plan", "ckd-rapid-decline", "--as-of", AS_OF])
        show_demo(report)
        print(f"Next, see the whole graph with its evidence:\n  {command}", file=sys.stderr)
