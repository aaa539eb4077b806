"""`cds draft`"""

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cds_service.cli.options import JsonOption, SiteOption, print_json, say
from cds_service.core.words import plural
from cds_service.errors import InputError, writing_to

if TYPE_CHECKING:
    from cds_service.drafting.pipeline import Drafter


def draft(
    guideline: Annotated[Path, typer.Argument(metavar="GUIDELINE", help="HTML, JATS XML, PDF, Markdown or text.")],
    out: Annotated[Path, typer.Option(metavar="PLAN.yaml", help="Where to write the draft.")],
    force: Annotated[bool, typer.Option("--force", help="Replace that file if it exists.")] = False,
    only_list: Annotated[bool, typer.Option("--list", help="Only list the recommendations, with numbers.")] = False,
    choose: Annotated[str | None, typer.Option(metavar="1,3-5", help="Draft only these recommendations.")] = None,
    no_model: Annotated[bool, typer.Option("--no-model", help="Make a worksheet, even with an endpoint.")] = False,
    local_model: Annotated[bool, typer.Option("--local-model", help="Ask the language model on this machine.")] = False,
    no_refine: Annotated[bool, typer.Option("--no-refine", help="Do not try the draft on patients.")] = False,
    rounds: Annotated[int, typer.Option(min=1, max=10, metavar="N", help="The most rounds of refinement.")] = 3,
    json: JsonOption = False,
    site: SiteOption = None,
) -> None:
    """Draft a plan from a guideline document: with the site's endpoint, or else as a worksheet."""
    from cds_service.app.site import Site
    from cds_service.drafting.asking import asker_for
    from cds_service.drafting.pipeline import Drafter
    from cds_service.drafting.recommendations import chosen

    _check(out, force or only_list)
    if no_model and local_model:
        raise InputError("give either --no-model or --local-model")
    with writing_to(out):
        out.parent.mkdir(parents=True, exist_ok=True)
    loaded, journal = Site(site), out.with_name(f".{out.name}.progress")
    asker = None if no_model else asker_for(loaded.settings, local_model, journal)
    say(f"drafting with {asker.chat.name}" if asker else "making a worksheet, with no language model")
    drafter = Drafter(guideline, loaded, asker, say)
    if only_list:
        return _list(drafter, json)
    choose = _asked(drafter) if choose is None and drafter.is_too_long and sys.stdin.isatty() else choose
    made = drafter.draft(chosen(drafter.found, choose) if choose else (), 0 if no_refine else rounds)
    with writing_to(out), out.open("w" if force else "x", encoding="utf-8") as file:
        file.write(made.text)
    journal.unlink(missing_ok=True)
    plan, named = made.graph.plan, shlex.quote(str(out))
    sizes = {"node": len(plan.nodes), "parameter": len(made.parameters), "open point": len(plan.open_points)}
    say(f"wrote {out}: {', '.join(plural(size, thing) for thing, size in sizes.items())}")
    task = "check it against the text, settle the open points" if made.model else "write its logic"
    say(f"It is a draft, and is not served until you set it active. Next, {task} and test it:")
    where = f" --site {shlex.quote(str(site))}" if site else ""
    say(f"  cds inspect {named} --source {shlex.quote(str(guideline))}{where}")
    say(f"  cds test {named}{where}")
    return print_json({"file": str(out), **made.to_json()}) if json else None


def _list(drafter: "Drafter", json: bool) -> None:
    for number, (title, passages) in enumerate(drafter.found, 1):
        page = passages[0].page
        if json:
            print_json({"number": number, "title": title, "page": page, "passages": [each.text for each in passages]})
        else:
            say(f"{number:4}  {title}" + f" (page {page})" * bool(page))


def _asked(drafter: "Drafter") -> str:
    _list(drafter, json=False)
    say("That is too much for one plan. Which are to be drafted? Give numbers such as 1,3-5, or Enter for the first.")
    return sys.stdin.readline().strip()


def _check(out: Path, force: bool) -> None:
    """Before the work, which can take minutes."""
    if out.suffix.lower() not in (".yaml", ".yml") or out.is_dir():
        raise InputError(f"--out must name a .yaml file, not {out}")
    if out.exists() and not force:
        raise InputError(f"{out} exists. Name another file, or add --force to replace it")
