"""The commands for plan authors: `cds plans`, `compile`, `test`, `diff`, `schema` and `inspect`."""

import json
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from cds_service.cli.options import (
    AsOfOption,
    ComplaintOption,
    JsonOption,
    PlansArgument,
    SiteOption,
    open_service,
    print_json,
    say,
)
from cds_service.core.files import atomic
from cds_service.errors import writing_to


def plans(
    plan: Annotated[str | None, typer.Argument(metavar="[ID]", help="A plan's id or file.")] = None,
    complaint: ComplaintOption = None,
    age: Annotated[int | None, typer.Option(min=0, max=130, help="With --complaint.")] = None,
    sex: Annotated[Literal["female", "male"] | None, typer.Option(help="With --complaint.")] = None,
    json: JsonOption = False,
    site: SiteOption = None,
) -> None:
    """List the plans, or show one's graph."""
    from cds_service.app.site import Site
    from cds_service.cli.terminal import show_graph, show_plans
    from cds_service.differential.work_up import likeliest_pathways

    loaded = Site(site)
    graphs = loaded.graphs([plan] if plan else ())
    if complaint is not None and not plan:
        graphs = likeliest_pathways(graphs, complaint, age, sex, loaded.settings.embedding_model)
    if json and plan:
        shown = graphs[0].plan.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude={"value_sets"})
        for name, step in graphs[0].steps.items():
            shown.setdefault("nodes", {}).setdefault(name, step.node.model_dump(by_alias=True, exclude_defaults=True))
            shown["nodes"][name] |= {"kind": step.kind, "inputs": step.inputs}
        print_json(shown | {"version": graphs[0].plan.version})
    elif json:
        listed = {"id", "version", "title", "description", "source"}
        print_json([graph.plan.model_dump(mode="json", include=listed) for graph in graphs])
    elif plan:
        show_graph(graphs[0])
    else:
        show_plans(graphs)


def compile(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write ID.json for each plan.")],
    plans: PlansArgument = None,
    site: SiteOption = None,
) -> None:
    """Compile plans to CPG-on-FHIR bundles, with CQL."""
    from cds_service.app.site import Site
    from cds_service.cpg.write import publish

    loaded = Site(site)
    graphs = loaded.graphs(plans or ())
    bundles = {out / f"{graph.plan.id}.json": publish(graph) for graph in graphs}
    with writing_to(out):
        out.mkdir(parents=True, exist_ok=True)
        for path, bundle in bundles.items():
            with atomic(path) as draft:
                draft.write_bytes(bundle)
            print(path, file=sys.stderr)
    for plan in (graph.plan for graph in graphs if graph.plan.open_sets):
        say(f"cds: {plan.id} has no CQL until these have codes: {', '.join(plan.open_sets)}")
    settings = loaded.settings
    if loaded.maps or settings.units or settings.draft_notes:
        say("cds: the CQL knows nothing of this site's maps, units or draft-notes. See docs/reference/cql.md")


def test(
    plans: PlansArgument = None,
    save: Annotated[Path | None, typer.Option(metavar="DIR", help="Write the patients there as FHIR bundles.")] = None,
    json: JsonOption = False,
    site: SiteOption = None,
) -> None:
    """Run the plans' examples, and patients generated from their graphs."""
    from cds_service.authoring.test_report import run_plan_tests, save_patients

    service = open_service(site)
    passed = True
    for each in run_plan_tests(service, service.site.graphs(plans or ())):
        if save:
            save_patients(each, save)
        if json:
            print_json(each.to_json())
        else:
            print(*each.lines(), sep="\n", file=sys.stderr)
        passed &= each.passed
    raise typer.Exit(0 if passed else 1)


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
    from cds_service.authoring.diff import compare
    from cds_service.cli.check import read_patients

    service = open_service(site)
    [before], [after], moment = service.site.graphs([old]), service.site.graphs([new]), service.as_of(as_of)
    comparison = compare(service, before, after, read_patients(paths, []) if paths else [], moment)
    if json:
        print_json(comparison.to_json())
    else:
        for line in comparison.lines():
            say(line)


def schema(site: SiteOption = None) -> None:
    """Print the plan format's JSON Schema, for an editor. It is the same for every site."""
    from cds_service.plan.schema import plan_schema

    print(json.dumps(plan_schema(), indent=2))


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
