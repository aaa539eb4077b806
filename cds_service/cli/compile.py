"""`cds compile`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from cds_service.cli.options import PlansArgument, SiteOption
from cds_service.errors import InputError


def compile(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write ID.json for each plan.")],
    plans: PlansArgument = None,
    site: SiteOption = None,
) -> None:
    """Compile plans to CPG-on-FHIR bundles, with CQL."""
    from cds_service.app.site import Site
    from cds_service.cpg.write import publish

    hospital = Site(site)
    graphs = hospital.graphs(plans or ())
    bundles = {out / f"{graph.plan.id}.json": publish(graph) for graph in graphs}
    try:
        out.mkdir(parents=True, exist_ok=True)
        for path, bundle in bundles.items():
            draft = path.with_suffix(".part")
            draft.write_bytes(bundle)
            draft.replace(path)
            print(path, file=sys.stderr)
    except OSError as error:
        raise InputError(f"cannot write to {out}: {error.strerror}") from None
    for plan in (graph.plan for graph in graphs if graph.plan.open_sets):
        print(f"cds: {plan.id} has no CQL until these have codes: {', '.join(plan.open_sets)}", file=sys.stderr)
    settings = hospital.settings
    if hospital.maps or settings.units or settings.draft_notes:
        print("cds: the CQL knows nothing of this site's maps, units or draft-notes. See docs/cql.md", file=sys.stderr)
