"""The commands on the store: `cds calls`, `replay`, `purge`, `backup` and `restore`."""

from pathlib import Path
from typing import Annotated

import typer

from cds_service.cli.options import JsonOption, SiteOption, print_json, say
from cds_service.cli.store_access import NAME_THE_STORE, format_time, is_named, login, open_store, print_table
from cds_service.core.words import plural
from cds_service.errors import InputError


def calls(
    patient: Annotated[str | None, typer.Argument(metavar="[PATIENT]", help="By default, all.")] = None,
    last: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many.")] = 20,
    json: JsonOption = False,
    site: SiteOption = None,
) -> None:
    """List the calls that the store holds, latest first."""
    from cds_service.store.calls import latest_calls, patient_named

    with open_store(site) as (own, store), store.database.reading() as connection:
        rows = latest_calls(connection, patient and patient_named(patient), last)
    if json:
        print_json(rows)
        return
    lines = [[e["id"], format_time(e["at"], own.zone), e["patient"], e["hook"], ", ".join(e["fired"])] for e in rows]
    print_table(["Call", "When", "Patient", "Hook", "Fired"], lines, f"None, in the store {store.database.name}")


def replay(
    call: Annotated[str, typer.Argument(metavar="CALL", help="From `cds calls`.")],
    json: JsonOption = False,
    site: SiteOption = None,
) -> None:
    """Decide a stored call again, from the facts and plan versions that it used."""
    from cds_service.app.settings import OTHER_SERVICES
    from cds_service.cli.terminal import show_report
    from cds_service.operations.replay import replay
    from cds_service.store.audit import log_view

    with open_store(site) as (own, store):
        if (again := replay(store.database, call.strip(), own.settings.restricted_labels)) is None:
            raise InputError(f"the store {store.database.name} holds no call '{call}'. `cds calls` lists those it does")
        log_view(store.database, again.call, "replay", login(), None)
    if any(row["plan"] in OTHER_SERVICES for row in again.stored.decisions):
        raise InputError("that call was to the differential, and only the decisions of plans can be replayed")
    report, changed = again.report(), again.changed
    if json:
        versions = {plan: {"id": each.id, "model": each.model} for plan, each in again.versions.items()}
        print_json(report.to_json() | {"call": again.call["id"], "versions": versions, "changed": changed})
    else:
        show_report(report, trees={name for card in report.cards for name in card.plans})
    if changed:
        say(f"This release decides otherwise than is recorded: {', '.join(changed)}.")
        raise typer.Exit(1)
    say("Every decision is as recorded.")


def purge(
    patient: Annotated[str, typer.Argument(metavar="PATIENT", help="Such as Patient/123.")],
    json: JsonOption = False,
    site: SiteOption = None,
) -> None:
    """Delete all that the store holds of one patient."""
    from cds_service.store.calls import patient_named

    patient = patient_named(patient)
    with open_store(site, create=False) as (own, store):
        calls = store.purge(patient, login())
    if not (calls or is_named(own) or store.last_known.is_running()):
        raise InputError(f"{store.database.name} held no call for {patient}, and no service uses it. {NAME_THE_STORE}")
    if json:
        print_json({"patient": patient, "calls": calls})
    elif calls:
        say(f"Deleted {plural(calls, 'call')} for {patient}, and all that went with them, from {store.database.name}.")
    else:
        say(f"{store.database.name} held no call for {patient}. Any readings are deleted.")


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file.")],
    json: JsonOption = False,
    site: SiteOption = None,
) -> None:
    """Copy the whole store to one file, while the service runs."""
    from cds_service.store.backup import back_up

    with open_store(site, create=False) as (_, store):
        calls = back_up(store, file)
    _report(json, store.database.name, str(file), calls)


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="From `cds backup`.")],
    json: JsonOption = False,
    site: SiteOption = None,
) -> None:
    """Fill a new store, in SQLite or PostgreSQL, from a backup."""
    from cds_service.store.backup import check_backup, restore

    check_backup(file)
    with open_store(site, create=True) as (_, store):
        calls = restore(file, store.database)
    _report(json, str(file), store.database.name, calls)


def _report(as_json: bool, source: str, target: str, calls: int) -> None:
    if as_json:
        print_json({"from": source, "to": target, "calls": calls})
    else:
        say(f"Copied {source} to {target}, which holds {plural(calls, 'call')}.")
