"""`cds read` and `cds readings`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from cds_service.cli.options import AsOfOption, JsonOption, SiteOption, open_service, print_json
from cds_service.errors import InputError, UnreachableError

_BATCH = 64


def read(
    file: Annotated[
        str, typer.Argument(metavar="FILE|-", help='A note; or, without --finding, JSON Lines of {"finding", "text"}.')
    ],
    finding: Annotated[str | None, typer.Option(metavar="TEXT", help="What to look for in the note.")] = None,
    json: JsonOption = False,
    site: SiteOption = None,
) -> None:
    """Ask the note reader about a finding."""
    from cds_service.app.models import reader_for
    from cds_service.app.site import Site
    from cds_service.cli.terminal import show_statement
    from cds_service.core.files import read_bytes
    from cds_service.reader.summary import summarise
    from cds_service.reader.types import Question, ReaderError

    if finding is not None and not finding.strip():
        raise InputError("--finding is empty")
    reader = reader_for(Site(site).settings)
    name = "standard input" if file == "-" else file
    data = sys.stdin.buffer.read() if file == "-" else read_bytes(Path(file))
    jobs = [
        (Question(asked), text) for asked, text in ([(finding, _note(data, name))] if finding else _rows(data, name))
    ]
    for start in range(0, len(jobs), _BATCH):
        try:
            readings = reader.read(jobs[start : start + _BATCH])
        except ReaderError as error:
            raise UnreachableError(str(error)) from None
        for said in map(summarise, readings):
            if not json:
                show_statement(said)
                continue
            amount = said.amount and {"value": said.amount.value, "unit": said.amount.unit}
            fixed = {
                "status": said.status.value,
                "historical": said.historical,
                "confidence": round(said.confidence, 4),
            }
            print_json(
                fixed | {"quote": said.quote, "start": said.start, "end": said.end, "when": said.when, "amount": amount}
            )


def _note(data: bytes, name: str) -> str:
    import mimetypes

    from cds_service.errors import UnreadableError
    from cds_service.text.notes import extract_text

    try:
        return extract_text(data, mimetypes.guess_type(name)[0] or "")
    except UnreadableError as error:
        raise InputError(f"{name} cannot be read: {error}") from None


def _rows(data: bytes, name: str) -> list[tuple[str, str]]:
    from cds_service.core.files import decode
    from cds_service.fhir.payload import parse_json, split_lines

    rows = []
    for number, line in split_lines(decode(data)):
        expected = (
            f'{name}, line {number}: expected {{"finding": "...", "text": "..."}}. To read a note, give --finding'
        )
        row = parse_json(line, f"{name}, line {number}") if line.startswith("{") else {}
        finding, text = row.get("finding"), row.get("text")
        if not (isinstance(finding, str) and finding.strip() and isinstance(text, str)):
            raise InputError(expected)
        rows.append((finding, text))
    return rows


def readings(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Bundles or NDJSON, files or folders.")],
    plan: Annotated[list[str] | None, typer.Option(metavar="ID", help="Only this plan, by id or file.")] = None,
    as_of: AsOfOption = None,
    site: SiteOption = None,
) -> None:
    """Read patients' notes into Observations, for the plans' CQL in another engine. Prints a bundle a patient."""
    from cds_service.cpg import readings as found
    from cds_service.fhir.files import read_charts

    service = open_service(site)
    graphs, moment = service.site.graphs(plan or ()), service.as_of(as_of)
    for chart in read_charts(paths):
        view = service.view(chart, moment)
        print_json(found.as_bundle(view, found.readings(view, graphs, service.notes.read)))
