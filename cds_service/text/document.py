"""A guideline document as passages: the units that criteria are read from and that a plan quotes."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["paragraph", "list", "table", "footnote"]


@dataclass(frozen=True)
class Item:
    """An entry of a list, without its bullet."""

    text: str
    children: tuple["Item", ...] = ()


@dataclass(frozen=True)
class Passage:
    """`text` holds all of it, as it is to be quoted: the lead-in, then a line for each item or row, then the footnotes.

    Every lead-in, item, cell and footnote occurs in `text` letter for letter.
    """

    id: str
    text: str
    page: int | None = None  # where it starts, counted from 1; only a PDF has pages
    headings: tuple[str, ...] = ()  # outermost first, without the document's title
    kind: Kind = "paragraph"
    lead_in: str = ""  # the paragraph that introduces a list, or a table's caption
    items: tuple[Item, ...] = ()
    ordered: bool = False  # whether the items are numbered or lettered
    rows: tuple[tuple[str, ...], ...] = ()  # header first, all as long; a cell that spans is repeated
    footnotes: tuple[str, ...] = ()  # each with its mark


@dataclass(frozen=True)
class Document:
    title: str
    url: str | None
    passages: tuple[Passage, ...]
    warnings: tuple[str, ...] = ()  # what could not be read, such as a scanned page among others
