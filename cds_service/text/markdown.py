"""Markdown, parsed by markdown-it. Lists and quotations stay as typed: "+ cough" and "> 60" mean what they say."""

import re
from collections.abc import Callable, Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token

from cds_service.text import layout
from cds_service.text.blocks import Block

_STRUCTURE = MarkdownIt("zero").enable(["heading", "lheading", "table"]).disable("inline")
_EMPHASIS = MarkdownIt("zero").enable("emphasis")
_INLINE = MarkdownIt("zero").enable(["emphasis", "backticks", "link", "image", "escape", "entity"])
_UNSEEN = re.compile(
    r"""  ~~ [^\s~] (?: [^~\n] | ~(?!~) | \n(?!\s*\n) )*+ ~~
        | <!-- .*? (?: --> | \Z )
        | < (s|del|strike|script|style) (?:\s[^<>]*)? > .*? (?: </\1> | \Z )""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
_STAR = "\ue003"  # stands for the star of 10*3/uL, which CommonMark would take for emphasis


def visible_lines(source: str) -> list[str]:
    """Without struck-out text and comments."""
    return _UNSEEN.sub("", "\n".join(source.splitlines())).split("\n")


def structure(lines: Sequence[str], inline: Callable[[str], str]) -> dict[int, Block | None]:
    """The headings and tables, each under the number of its first line. Their other lines map to None."""
    found: dict[int, Block | None] = {}
    for token in (each for each in _STRUCTURE.parse("\n".join(lines)) if each.type in ("heading_open", "table_open")):
        first, end = token.map or (0, 0)
        if token.type == "table_open":
            end = next((n for n in range(first + 2, end) if "|" not in lines[n]), end)
            rows = [cells(line, inline) for line in (lines[first], *lines[first + 2 : end])]
            found |= dict.fromkeys(range(first, end)) | {first: Block("table", rows=rows)}
        elif token.markup.startswith("#"):
            found[first] = Block("heading", inline(lines[first].strip("# \t")), len(token.markup))
        elif len(lines[end - 1].strip()) >= 3 and re.match(r"\**\w", lines[end - 2]):  # an underlined line
            found |= {end - 2: Block("heading", inline(lines[end - 2]), int(token.tag[1])), end - 1: None}
    return found


def cells(row: str, inline: Callable[[str], str]) -> list[str]:
    return [inline(cell) for cell in re.split(r"(?<!\\)\|", row.strip().removeprefix("|").removesuffix("|"))]


def without_markup(text: str, parser: MarkdownIt = _INLINE) -> str:
    if not re.search(r"[*_`\[\\&]", text):
        return text
    tokens: list[Token] = parser.parseInline(re.sub(r"(?<=\w)\*(?=\w)", _STAR, text))[0].children or []
    return "".join(each.content for each in tokens if each.type != "image").replace(_STAR, "*")


def to_text(source: str) -> str:
    return layout.tidy("\n".join(_lines([without_markup(line, _EMPHASIS) for line in visible_lines(source)])))


def _lines(lines: Sequence[str]) -> Iterator[str]:
    found = structure(lines, str)
    for number, line in enumerate(lines):
        if number not in found:
            yield line
        elif block := found[number]:
            yield from layout.table(block.rows) if block.kind == "table" else [layout.heading(block.text)]
