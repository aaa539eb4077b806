"""`cds calls` and `cds replay`"""

import sys
from typing import Annotated

import typer

from cds_service.cli.options import JsonOption, SiteOption, print_json
from cds_service.cli.store_access import format_time, login, open_store, print_table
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
    from cds_service.store.views import log_view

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
        print(f"This release decides otherwise than is recorded: {', '.join(changed)}.", file=sys.stderr)
        raise typer.Exit(1)
    print("Every decision is as recorded.", file=sys.stderr)
