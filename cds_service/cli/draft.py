"""`cds draft`"""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from cds_service.cli.options import JsonOption, SiteOption, print_json, say
from cds_service.errors import InputError, writing_to


def draft(
    guideline: Annotated[Path, typer.Argument(metavar="GUIDELINE", help="HTML, JATS XML, PDF, Markdown or text.")],
    out: Annotated[Path, typer.Option(metavar="PLAN.yaml", help="Where to write the draft.")],
    force: Annotated[bool, typer.Option("--force", help="Replace that file if it exists.")] = False,
    no_model: Annotated[bool, typer.Option("--no-model", help="Ask no language model.")] = False,
    no_refine: Annotated[bool, typer.Option("--no-refine", help="Do not try the draft on patients.")] = False,
    rounds: Annotated[int, typer.Option(min=1, max=10, metavar="N", help="The most rounds of refinement.")] = 3,
    json: JsonOption = False,
    site: SiteOption = None,
) -> None:
    """Draft a plan from a guideline document."""
    from cds_service.app.models import chat_for
    from cds_service.app.site import Site
    from cds_service.drafting import pipeline

    _check(out, force)
    hospital = Site(site)
    chat = None if no_model else chat_for(hospital.settings)
    say(f"drafting {f'with {chat.name}' if chat else 'without a language model'}")
    made = pipeline.draft(guideline, hospital, chat, not no_refine, rounds, say)
    with writing_to(out):
        out.parent.mkdir(parents=True, exist_ok=True)
        with out.open("w" if force else "x", encoding="utf-8") as file:
            file.write(made.text)
    for repair in made.refinement.repairs if made.refinement else ():
        say(f"repaired: {repair}")
    plan, named = made.graph.plan, shlex.quote(str(out))
    sizes = {"node": len(plan.nodes), "example": len(plan.examples), "open point": len(plan.open_points)}
    counted = ", ".join(f"{size} {thing}" + "s" * (size != 1) for thing, size in sizes.items())
    say(f"wrote {out}: {counted}")
    say("It is a draft, and is not served until you set it active. Next, settle the open points and test it:")
    where = f" --site {shlex.quote(str(site))}" if site else ""
    say(f"  cds inspect {named} --source {shlex.quote(str(guideline))}{where}")
    say(f"  cds test {named}{where}")
    if json:
        print_json({"file": str(out), **made.to_json()})


def _check(out: Path, force: bool) -> None:
    """Before the work, which can take minutes."""
    if out.suffix.lower() not in (".yaml", ".yml") or out.is_dir():
        raise InputError(f"--out must name a .yaml file, not {out}")
    if out.exists() and not force:
        raise InputError(f"{out} exists. Name another file, or add --force to replace it")
