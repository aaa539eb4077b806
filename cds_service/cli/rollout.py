"""`cds rollout`"""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from cds_service.cli.options import JsonOption, SiteOption, print_json, say
from cds_service.cli.store_access import NAME_THE_STORE, format_time, is_named, login, open_store, print_table
from cds_service.errors import InputError

if TYPE_CHECKING:
    from cds_service.app.plan_evaluator import PlanVersion
    from cds_service.app.site import Site
    from cds_service.operations.control import RolloutControl
    from cds_service.store.standby import Store

app = typer.Typer(
    help="Switch plans off, silent or live, and pin their versions.", no_args_is_help=True, rich_markup_mode=None
)

Plan = Annotated[str, typer.Argument(metavar="PLAN")]
Plans = Annotated[list[str] | None, typer.Argument(metavar="[PLAN]...")]
Every = Annotated[bool, typer.Option("--all", help="Every plan.")]


@app.command()
def status(plans: Plans = None, json: JsonOption = False, site: SiteOption = None) -> None:
    """Show each plan's mode and version."""
    with _control(site) as (control, _, store):
        if json:
            print_json([{"plan": plan, **each.to_json()} for plan, each in control.deployments(plans or ()).items()])
        else:
            _show(control, store, plans or ())


@app.command("set")
def set_mode(
    mode: Annotated[Literal["off", "silent", "live"], typer.Argument(metavar="off|silent|live")],
    plans: Plans = None,
    every: Every = False,
    site: SiteOption = None,
) -> None:
    """Switch plans. A silent one is run and stored, and shows no card."""
    from cds_service.app.site import SiteSettings
    from cds_service.operations.control import stop_without_plans

    named = _chosen(plans, every)
    try:
        _set_mode(mode, named, site)
    except InputError as error:
        if mode == "live" or not stop_without_plans(SiteSettings(site), named, mode, login()):
            raise
        say(f"The service has been told of the change to {mode}. It would not start again: {error}")


def _set_mode(mode: Literal["off", "silent", "live"], named: list[str], site: Path | None) -> None:
    with _control(site, create=True) as (control, own, store):
        if is_kept := control.set_mode(named, mode):
            _show(control, store, named)
    if not is_kept:
        print(
            f"The change to {mode} holds for the service on this machine, which will store "
            "it when the database is back. Run this command on every other machine that serves.",
            file=sys.stderr,
        )
    if not store.last_known.is_running():
        say(f"No service on this machine is using that store. If one should be: {NAME_THE_STORE}.")
        if mode != "live" and not (is_kept and is_named(own)):  # so the cards may well keep coming
            raise typer.Exit(1)


@app.command()
def pin(
    plans: Plans = None,
    every: Every = False,
    version: Annotated[str | None, typer.Option(metavar="ID", help="By default, the one that runs now.")] = None,
    site: SiteOption = None,
) -> None:
    """Hold plans, with their value sets and model, as they are. A changed one then runs silently beside."""
    with _changing(site, plans, every) as (control, named):
        control.pin(named, version)


@app.command()
def promote(plans: Plans = None, every: Every = False, site: SiteOption = None) -> None:
    """Put the changed version in the pinned one's place."""
    with _changing(site, plans, every) as (control, named):
        if not (named := named or [plan for plan, each in control.deployments().items() if each.candidate]):
            raise InputError("no plan has a changed version beside it")
        control.promote(named)


@app.command()
def rollback(plans: Annotated[list[str], typer.Argument(metavar="PLAN...")], site: SiteOption = None) -> None:
    """Return to the version that was pinned before."""
    with _changing(site, plans, False) as (control, named):
        control.roll_back(named)


@app.command()
def unpin(plans: Plans = None, every: Every = False, site: SiteOption = None) -> None:
    """Run whatever is installed."""
    with _changing(site, plans, every) as (control, named):
        control.unpin(named)


@app.command()
def differences(plan: Plan, json: JsonOption = False, site: SiteOption = None) -> None:
    """List the patients for whom the changed version makes other cards."""
    from cds_service.operations.control import candidate_of
    from cds_service.operations.differences import differences

    with _control(site) as (control, own, store):
        found = differences(store.database, plan, candidate_of(control.deployments([plan])[plan]))
    if json:
        print_json({"compared": found.compared, "patients": [each._asdict() for each in found.patients]})
        return
    lines = [[each.patient, format_time(each.at, own.zone), each.call, *each.wordings()] for each in found.patients]
    if lines:
        print_table(["Patient", "When", "Call", "Pinned", "Changed"], lines)
    say(f"The cards differ for {len(lines)} of the {found.compared} patients that both ran on.")
    if not found.compared:
        say("The service takes up changed files when it starts. Has it been restarted?")


@app.command()
def versions(plan: Plan, json: JsonOption = False, site: SiteOption = None) -> None:
    """List the versions of a plan that the store holds."""
    with _control(site) as (control, own, _):
        control.deployments([plan])
        rows = control.versions(plan)
    if json:
        print_json([dict(row) for row in rows])
        return
    lines = [[row["id"], row["label"], format_time(row["at"], own.zone), row["model"] or "-"] for row in rows]
    print_table(["Id", "Version", "First seen", "Model"], lines)


@app.command()
def history(json: JsonOption = False, site: SiteOption = None) -> None:
    """List who changed what, and when."""
    with _control(site) as (control, own, _):
        rows = control.history()
    if json:
        print_json([dict(row) for row in rows])
        return
    lines = [[format_time(e["at"], own.zone), e["who"], e["plan"], e["action"], "".join(e["pins"][-1:])] for e in rows]
    print_table(["When", "Who", "Plan", "Change", "Pinned to"], lines, "No change yet.")


@contextmanager
def _control(folder: Path | None, create: bool | None = None) -> Iterator[tuple["RolloutControl", "Site", "Store"]]:
    from cds_service.app.decision_service import DecisionService
    from cds_service.operations.control import RolloutControl

    with open_store(folder, create) as (site, store):
        yield RolloutControl(DecisionService(site), store, login()), site, store


@contextmanager
def _changing(
    folder: Path | None, plans: list[str] | None, every: bool
) -> Iterator[tuple["RolloutControl", list[str]]]:
    named = _chosen(plans, every)
    with _control(folder) as (control, _, store):
        yield control, named
        _show(control, store, named)


def _chosen(plans: list[str] | None, every: bool) -> list[str]:
    """With `--all` the list is empty."""
    if bool(plans) == every:
        raise InputError("name the plans, or pass --all")
    return plans or []


def _show(control: "RolloutControl", store: "Store", plans: Sequence[str]) -> None:
    from cds_service.operations.control import known_plans

    def named(version: "PlanVersion | None") -> str:
        return f"{version.label} ({version.id})" if version else ""

    def version_of(plan: str) -> list[str]:
        each = state.deployments.get(plan)  # the differential has a mode alone
        return [named(each.version), "yes" if each.pinned else "no", named(each.candidate)] if each else [""] * 3

    state = control.state()
    lines = [[plan, state.modes[plan], *version_of(plan)] for plan in known_plans(plans, state.modes)]
    print_table(["Plan", "Mode", "Version", "Pinned", "Changed, silent beside it"], lines)
    say(f"In the store {store.database.name}")
    for name, problem in state.problems.items():
        say(f"The service is not ready, because of `{name}`: {problem}.")
