"""`cds knowledge`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from cds_service.cli.options import SiteOption, say
from cds_service.errors import InputError, UnreachableError, writing_to

app = typer.Typer(help="Make a knowledge base for the differential.", no_args_is_help=True, rich_markup_mode=None)

OutOption = Annotated[Path, typer.Option(metavar="FILE", help="Where to write the knowledge base.")]
VocabularyOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="The findings and conditions. By default, the shipped ones.")
]


@app.command()
def estimate(
    cases: Annotated[Path, typer.Argument(metavar="CSV", help="A table of cases, each with its diagnosis.")],
    out: OutOption,
    vocabulary: VocabularyOption = None,
    credit: Annotated[str | None, typer.Option(metavar="TEXT", help="Whose the cases are.")] = None,
    synthetic: Annotated[bool, typer.Option("--synthetic", help="The patients are made up: say so.")] = False,
) -> None:
    """Count a knowledge base's numbers in a table of cases."""
    from cds_service.differential import estimate, knowledge_file
    from cds_service.differential.cases import read_cases

    if out.resolve() in (cases.resolve(), (vocabulary or knowledge_file.VOCABULARY).resolve()):
        raise InputError(f"{out} is one of the files to read. Give --out another name")
    words = knowledge_file.load_vocabulary(vocabulary)
    rows = read_cases(cases, words, labelled=True)
    base = estimate.estimate(words, rows, credit or words.origin.credit, synthetic)
    write(out, knowledge_file.dump(base))
    print(
        f"Wrote {out}: {len(base.conditions)} conditions from {len(rows)} cases.", base.origin.caveat, file=sys.stderr
    )
    seen = {each.condition for each in rows}
    if unseen := [each.label for each in base.conditions.values() if each.id not in seen]:
        say(f"With no case, these have what is usual for their findings: {', '.join(unseen)}.")


@app.command()
def elicit(
    out: OutOption,
    vocabulary: VocabularyOption = None,
    condition: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only this condition, which may be a new one. Repeat it.")
    ] = None,
    site: SiteOption = None,
) -> None:
    """Ask the site's language model for a knowledge base's numbers. If it is stopped, run it again to go on."""
    from cds_service.app.models import chat_for
    from cds_service.app.site import Site
    from cds_service.differential import elicit, knowledge, knowledge_file
    from cds_service.reader.llm.journal import Journal
    from cds_service.reader.types import ReaderError

    if out.resolve() == (vocabulary or knowledge_file.VOCABULARY).resolve() or out.is_dir():
        raise InputError(f"{out} is the vocabulary, or a folder. Give --out another name")
    words = knowledge_file.load_vocabulary(vocabulary)
    words = elicit.chosen(words, condition) if condition else words
    chat, journal = chat_for(Site(site).settings), out.with_name(f"{out.name}.progress")
    places = {name: place for place, name in enumerate(words.conditions, 1)}

    def show(asked: knowledge.Condition, done: int, findings: int) -> None:
        if sys.stderr.isatty() or done % 10 == 0 or done == findings:
            end = "\r" if sys.stderr.isatty() and done < findings else "\n"
            line = f"{places[asked.id]} of {len(places)}, {asked.label}: {done} of {findings} findings"
            print(line, end=end, file=sys.stderr, flush=True)

    say(f"Asking {chat.name}. Its answers are kept in {journal} until the end.")
    try:
        base = elicit.elicit(words, Journal(chat, journal), show)
    except ReaderError as error:
        raise UnreachableError(f"{error} Run the same command again to go on.") from None
    write(out, knowledge_file.dump(base))
    journal.unlink()
    print(f"Wrote {out}: {len(base.conditions)} conditions.", base.origin.caveat, file=sys.stderr)


def write(out: Path, text: str) -> None:
    with writing_to(out):
        out.write_text(text, encoding="utf-8", newline="\n")
