"""What the commands have in common."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from cds_service.app.decision_service import DecisionService

SiteOption = Annotated[
    Path | None, typer.Option("--site", metavar="DIR", help="A hospital's own plans, value sets and settings.")
]
AsOfOption = Annotated[
    str | None,
    typer.Option(
        "--as-of", metavar="DATE", help="Check the record as it stood then. `latest` is each patient's last contact."
    ),
]
PeriodOption = Annotated[
    str | None,
    typer.Option(metavar="FIRST..LAST", help="The measurement period of measures. By default, the calendar year."),
]
ComplaintOption = Annotated[
    str | None,
    typer.Option(metavar="TEXT", help="Only the five pathways that best fit this complaint, likeliest first."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
PlansArgument = Annotated[list[str] | None, typer.Argument(metavar="[PLAN]...", help="Ids or files. By default, all.")]


def print_json(data: Any) -> None:
    import orjson

    sys.stdout.buffer.write(orjson.dumps(data, option=orjson.OPT_APPEND_NEWLINE | orjson.OPT_NON_STR_KEYS))
    sys.stdout.buffer.flush()


def say(line: str) -> None:
    """On standard error, without the control characters that a chart or a file name could smuggle in."""
    print("".join(filter(str.isprintable, line)), file=sys.stderr, flush=True)


def open_service(site: Path | None) -> "DecisionService":
    from cds_service.app.decision_service import DecisionService
    from cds_service.app.site import Site

    return DecisionService(Site(site))
