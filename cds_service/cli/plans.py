"""`cds plans`"""

from typing import Annotated, Literal

import typer

from cds_service.cli.options import ComplaintOption, JsonOption, SiteOption, print_json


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
            shown["nodes"][name] |= {"kind": step.kind, "inputs": step.inputs}
        print_json(shown | {"version": graphs[0].plan.version})
    elif json:
        listed = {"id", "version", "title", "description", "source"}
        print_json([graph.plan.model_dump(mode="json", include=listed) for graph in graphs])
    elif plan:
        show_graph(graphs[0])
    else:
        show_plans(graphs)
