"""What the terminal's views share. All text goes in as `Text`, so that none is taken for markup."""

from collections.abc import Iterable, Mapping, Sequence

from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from cds_service.cards.cds_hooks import printable


def show(*parts: RenderableType) -> None:
    """Standard output is for JSON alone."""
    Console(stderr=True, highlight=False).print(Group(*parts))


def text(words: str, style: str = "") -> Text:
    return Text(printable(words), style)


def bullets(lines: Sequence[str]) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column()
    table.add_column(overflow="fold")
    for line in lines:
        table.add_row("-", text(line))
    return table


def lists(headed: Mapping[str, Sequence[str]]) -> list[RenderableType]:
    return [
        Padding(Group(Text(heading, "bold"), bullets(lines)), (1, 0, 0, 0))
        for heading, lines in headed.items()
        if lines
    ]


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    """Its first column is never wrapped."""
    made = Table(*headings, box=None, pad_edge=False)
    made.columns[0].no_wrap = True
    for row in rows:
        made.add_row(*(text(str(cell)) for cell in row))
    return made
