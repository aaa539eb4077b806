"""`cds population`"""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from cds_service.cli.options import PeriodOption, SiteOption, print_json, say
from cds_service.errors import InputError


def population(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the results go. An unfinished run there resumes.")],
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="[PATH]...", help="A Bulk FHIR export, or a folder of bundles.")
    ] = None,
    as_of: Annotated[
        list[str] | None,
        typer.Option(metavar="DATE", help="A date, or `latest`. Give several to replay history. By default, now."),
    ] = None,
    period: PeriodOption = None,
    plan: Annotated[list[str] | None, typer.Option(metavar="ID", help="Only this plan, by id or file.")] = None,
    labels: Annotated[Path | None, typer.Option(metavar="FILE", help="Reference labels to score against.")] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="A running Dask scheduler. By default, a local cluster.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="The local cluster's size. By default, one for each core.")
    ] = None,
    site: SiteOption = None,
    server: Annotated[
        str | None, typer.Option(metavar="URL", help="Take this server's $export. A token may be in CDS_FHIR_TOKEN.")
    ] = None,
    group: Annotated[str | None, typer.Option(metavar="ID", help="Export only this Group's patients.")] = None,
    client_id: Annotated[str | None, typer.Option(metavar="ID", help="Sign in as this SMART backend service.")] = None,
    key: Annotated[Path | None, typer.Option(metavar="FILE", help="Its private key: PEM, JWK or JWK Set.")] = None,
    key_id: Annotated[str | None, typer.Option(metavar="KID", help="The key's id, if the file has none.")] = None,
    token_url: Annotated[
        str | None, typer.Option(metavar="URL", help="By default, from SMART's configuration.")
    ] = None,
    scope: Annotated[str | None, typer.Option(metavar="TEXT", help="By default, to read each needed type.")] = None,
    json: Annotated[bool, typer.Option("--json", help="The summary is JSON, with or without this.")] = False,
) -> None:
    """Run the plans over a whole population, and list the patients with a care gap."""
    if bool(paths) == bool(server):
        raise InputError("give either the folder of an export or of bundles, or --server URL")
    if not server and any((group, client_id, key, key_id, token_url, scope)):
        raise InputError("--group and the options for signing in go with --server")
    if scheduler and workers:
        raise InputError("--workers sizes the local cluster, so it cannot go with --scheduler")
    if not all(map(find_spec, ("dask", "distributed", "pyarrow"))):
        raise InputError("`cds population` needs Dask and PyArrow. In a clone, run: pip install '.[population]'")
    from cds_service.population.export import Source
    from cds_service.population.run import Request, Run

    token = os.environ.get("CDS_FHIR_TOKEN", "").strip()
    source = Source(server, group, token, client_id, key, key_id, token_url, scope) if server else None
    run = Run(Request(out, site, plan or (), as_of or (), labels, scheduler, workers, period), _say)
    try:
        summary = run.over_export(source) if source else run.over(paths or [])
    except KeyboardInterrupt:
        _say("Interrupted. Run the same command again to go on from here")
        raise typer.Exit(1) from None
    print_json(summary)
    if broken := summary["patients_with_errors"]:
        _say(f"{broken} of the patients could not be checked. Their outcome is `error`")
        raise typer.Exit(1)


def _say(line: str) -> None:
    say(f"cds: {line}")
