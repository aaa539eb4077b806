"""`cds review`"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, tzinfo
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from cds_service.cli.options import JsonOption, SiteOption, print_json, say
from cds_service.cli.store_access import format_time, login, open_store, print_table
from cds_service.core.words import plural
from cds_service.errors import InputError, writing_to

if TYPE_CHECKING:
    from cds_service.operations.monitoring.statistics import Share
    from cds_service.store.database import Database

app = typer.Typer(help="Judge a random sample of the service's decisions.", no_args_is_help=True, rich_markup_mode=None)

PlanFilter = Annotated[str | None, typer.Argument(metavar="[PLAN]", help="By default, all.")]


@app.command()
def sample(
    plan: Annotated[str, typer.Argument(metavar="PLAN")],
    fired: Annotated[int, typer.Option(min=0, max=1000, help="How many patients who got a card, or would have.")] = 20,
    unfired: Annotated[int, typer.Option(min=0, max=1000, help="How many who got none.")] = 20,
    days: Annotated[int | None, typer.Option(min=1, max=36_500, help="Only from so many last days.")] = None,
    seed: Annotated[int | None, typer.Option(help="To make the draw repeatable.")] = None,
    candidate: Annotated[bool, typer.Option("--candidate", help="Of the version beside the pinned one.")] = False,
    json: JsonOption = False,
    site: SiteOption = None,
) -> None:
    """Add decisions of a plan to the queue, at random."""
    from cds_service.operations.review import sampling

    with _store(site) as (database, _):
        drawn = sampling.sample(database, plan, fired, unfired, days, seed, candidate)
    if json:
        print_json({"fired": drawn[0], "unfired": drawn[1]})
    else:
        short = " No other patient is left to draw." * (drawn != (fired, unfired))
        say(f"Queued {drawn[0]} fired and {drawn[1]} unfired decisions.{short}")


@app.command("list")
def list_queue(
    plan: PlanFilter = None,
    judged: Annotated[bool, typer.Option("--judged", help="Those with a verdict, in place of the waiting.")] = False,
    json: JsonOption = False,
    site: SiteOption = None,
) -> None:
    """List the decisions that wait for a verdict."""
    from cds_service.operations.review.queue import queued
    from cds_service.operations.review.summary import described

    with _store(site, plan) as (database, zone), database.reading() as connection:
        rows = [described(row) for row in queued(connection, plan, judged)]
    if json:
        print_json(rows)
        return
    lines = [
        [row["id"], row["patient"], format_time(datetime.fromisoformat(row["as_of"]), zone)]
        + [row["outcome"], "yes" if row["fired"] else "no"]
        + [row["verdict"], row["cause"] or ""] * judged
        for row in rows
    ]
    _show(["Id", "Patient", "As of", "Outcome", "Fired"] + ["Verdict", "Cause"] * judged, lines)


@app.command()
def verdict(
    decision: Annotated[str, typer.Argument(metavar="ID", help="From `cds review list`.")],
    verdict: Annotated[str, typer.Argument(metavar="VERDICT", help="right, wrong, wrong-card, wrong-answer, unsure.")],
    cause: Annotated[Literal["data", "mapping", "reader", "rule"] | None, typer.Option(help="If it is wrong.")] = None,
    comment: Annotated[str, typer.Option(metavar="TEXT")] = "",
    who: Annotated[str | None, typer.Option(metavar="NAME", help="The reviewer. By default, your login.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="In place of an earlier verdict.")] = False,
    site: SiteOption = None,
) -> None:
    """Say whether a decision in the queue was right."""
    from cds_service.cards.cds_hooks import printable
    from cds_service.operations.review.queue import AlreadyJudgedError, DecisionKey, judge
    from cds_service.operations.review.queue import decision as stored

    key = DecisionKey.parse(decision)
    with _store(site) as (database, _):
        with database.reading() as connection:
            earlier = stored(connection, key) if replace else None
        try:
            judge(database, key, verdict, cause, comment, printable(who or login()), earlier.at if earlier else None)
        except AlreadyJudgedError as error:
            raise InputError(f"{error}. To change it, add --replace") from None
    say("Saved.")


@app.command()
def summary(plan: PlanFilter = None, json: JsonOption = False, site: SiteOption = None) -> None:
    """Show each version's positive predictive value and missed share, with 95 % intervals."""
    from cds_service.operations.review.summary import summaries

    with _store(site, plan) as (database, _), database.reading() as connection:
        found = summaries(connection, plan)
    if json:
        print_json([each.to_json() for each in found])
        return
    lines = [
        [
            each.plan,
            f"{each.label or ''} ({each.version})",
            _spoken(each.ppv),
            _spoken(each.missed),
            str(each.number("unsure")),
            str(each.waiting),
            ", ".join(f"{cause} {count}" for cause, count in each.causes.most_common()),
        ]
        for each in found
    ]
    _show(["Plan", "Version", "Positive predictive value", "Missed", "Unsure", "Waiting", "Causes"], lines)


@app.command()
def export(
    plan: PlanFilter = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE.csv", help="A new file. By default, stdout.")] = None,
    site: SiteOption = None,
) -> None:
    """Write the verdicts, and the reference labels that they imply, as CSV."""
    from cds_service.operations.review.queue import exported
    from cds_service.operations.review.summary import labels

    with _store(site, plan) as (database, _):
        rows = exported(database, plan, login(), None)
    if out is None:
        sys.stdout.buffer.write(labels(rows).encode())
    else:
        with writing_to(out):
            out.parent.mkdir(parents=True, exist_ok=True)
            with os.fdopen(os.open(out, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
                file.write(labels(rows).encode("utf-8-sig"))  # the mark tells Excel that it is UTF-8
    say(f"{plural(len(rows), 'verdict')}.")


@contextmanager
def _store(site: Path | None, plan: str | None = None) -> Iterator[tuple["Database", tzinfo]]:
    from cds_service.operations.review.queue import require_sampled

    with open_store(site) as (found, store):
        if plan:
            require_sampled(store.database, plan)
        yield store.database, found.zone


def _spoken(share: "Share") -> str:
    if share.interval is None:
        return "-"
    low, high = share.interval
    return f"{share.value:.0%} ({low:.0%} to {high:.0%}), {share.part} of {share.whole}"


def _show(heads: list[str], lines: list[list[str]]) -> None:
    print_table(heads, lines, "None. `cds review sample PLAN` adds to the queue.")
