"""`cds population --server`: the options that name a server's `$export`, and a run over it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from cds_service.population.export import Source
    from cds_service.population.run import Run

ServerOption = Annotated[
    str | None,
    typer.Option("--server", metavar="URL", help="Take this FHIR server's $export. A token may be in CDS_FHIR_TOKEN."),
]
GroupOption = Annotated[str | None, typer.Option("--group", metavar="ID", help="Export only this Group's patients.")]
ClientIdOption = Annotated[
    str | None, typer.Option("--client-id", metavar="ID", help="Sign in as this SMART backend service.")
]
KeyOption = Annotated[Path | None, typer.Option("--key", metavar="FILE", help="Its private key: PEM, JWK or JWK Set.")]
KeyIdOption = Annotated[str | None, typer.Option("--key-id", metavar="KID", help="The key's id, if the file has none.")]
TokenUrlOption = Annotated[
    str | None, typer.Option("--token-url", metavar="URL", help="By default, from the server's SMART configuration.")
]
ScopeOption = Annotated[
    str | None, typer.Option("--scope", metavar="TEXT", help="By default, the right to read each type that is needed.")
]


def over_export(run: "Run", source: "Source", say: Callable[[str], None]) -> dict[str, Any]:
    from cds_service.app.searches import searches_for
    from cds_service.fhir.searches import Search
    from cds_service.population import export

    folder = run.request.out / "export"
    searches = searches_for(run.site, run.graphs, "latest", [Search("Condition")])  # for the lead times
    summary = run.over([export.download(source, folder, {each.type for each in searches}, say)])
    export.retire(folder)
    return summary
