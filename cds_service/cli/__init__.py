"""The `cds` command: one small module a command. Each imports what it needs when it runs, to keep `--help` quick."""

import logging
import os
import sys
from typing import Annotated

import typer

from cds_service.cli import (
    backup,
    check,
    compile,
    demo,
    diagnose,
    diff,
    draft,
    inspect,
    knowledge,
    password,
    plans,
    population,
    purge,
    read,
    readings,
    replay,
    review,
    rollout,
    schema,
    serve,
    test,
    unmapped,
)
from cds_service.errors import InputError, UnreachableError

app = typer.Typer(
    help="Checks FHIR records against clinical guidelines.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    demo.demo,
    check.check,
    population.population,
    diagnose.diagnose,
    serve.serve,
    draft.draft,
    plans.plans,
    compile.compile,
    test.test,
    diff.diff,
    schema.schema,
    inspect.inspect,
    read.read,
    readings.readings,
    unmapped.unmapped,
    password.password,
    replay.calls,
    replay.replay,
    purge.purge,
    backup.backup,
    backup.restore,
):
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


def main() -> None:
    logging.basicConfig(format="cds: %(message)s", level=logging.WARNING)
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        app(prog_name="cds")
    except (InputError, UnreachableError) as error:
        for line in str(error).splitlines():
            print("cds:", "".join(each for each in line if each.isprintable()), file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)
    except BrokenPipeError:  # as in `cds check --json | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
