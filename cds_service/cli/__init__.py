"""The `cds` command. Each command imports what it needs when it runs, to keep `--help` quick."""

import atexit
import gc
import logging
import os
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from cds_service.cli import (
    check,
    diagnose,
    draft,
    knowledge,
    plans,
    population,
    read,
    review,
    rollout,
    serve,
    store,
    unmapped,
    valuesets,
)
from cds_service.cli.options import say
from cds_service.core.collector import collect_seldom
from cds_service.errors import InputError, UnreachableError

app = typer.Typer(
    help="Checks FHIR records against clinical guidelines.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
_COMMANDS: list[Callable[..., None]] = [check.demo, check.check, population.population, diagnose.diagnose, serve.serve]
_COMMANDS += [draft.draft, plans.plans, plans.compile, plans.test, plans.diff, plans.schema, plans.inspect]
_COMMANDS += [read.read, read.readings, valuesets.valuesets, unmapped.unmapped, serve.password]
_COMMANDS += [store.calls, store.replay, store.purge, store.backup, store.restore]
for command in _COMMANDS:
    app.command()(command)
app.add_typer(knowledge.app, name="knowledge")
app.add_typer(rollout.app, name="rollout")
app.add_typer(review.app, name="review")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("cds-service", version("cds-service"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the release.")] = False,
) -> None:
    """Those that come before a command."""


def _leave_what_was_loaded() -> None:
    """Or Python would search it all for cycles, only to end. But torch's extensions would then report leaks."""
    if "torch" not in sys.modules:
        gc.freeze()


def main() -> None:
    collect_seldom()
    atexit.register(_leave_what_was_loaded)
    logging.basicConfig(format="cds: %(message)s", level=logging.WARNING)
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        app(prog_name="cds")
    except (InputError, UnreachableError) as error:
        for line in str(error).splitlines():
            say(f"cds: {line}")
        sys.exit(2 if isinstance(error, InputError) else 1)
    except BrokenPipeError:  # as in `cds check --json | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
