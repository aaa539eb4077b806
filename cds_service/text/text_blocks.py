"""Markdown and plain text, including text saved from a web page, whose headings and lists have lost their marks."""

import re
from collections.abc import Iterator
from itertools import pairwise

from cds_service.text import markdown
from cds_service.text.blocks import CAPTION, Block, Parsed, is_title, plain, squeezed
from cds_service.text.superscripts import raised

BARE_HEADING = 7  # deeper than any heading that is marked as one
_MARKER = re.compile(r"(\s*)(?:[-*+•◦▪‣·●○■\u2013]|(\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})[.)]))\s+(?=\S)")
_SECTION = re.compile(r"diagnos|screen|classif|criteria|defin|introduction|treat|manage|references", re.IGNORECASE)
_RULE = re.compile(r"\s*([-=*_])(?:\s*\1){2,}\s*|(?=.*\|)(?=.*-)[ |:+-]+")
_SOURCE = re.compile(r"(?:source|url)\s*:\s*<?(https?://[^\s>]+)>?", re.IGNORECASE)
_FRONT_MATTER = re.compile(r"\A---\n((?:\w[\w -]*:.*\n|[ \t-](?!--).*\n)++)---\n")


def parse(source: str) -> Parsed:
    source = plain("\n".join(markdown.visible_lines(source)) + "\n")
    parsed = Parsed([])
    if front := _FRONT_MATTER.match(source):
        source = source[front.end() :]
        parsed.title = found[1].strip("\"' ") if (found := re.search(r"^title:(.*)", front[1], re.MULTILINE)) else ""
    lines = re.sub(r" {100,}", " " * 100, source).split("\n")
    for index, line in enumerate(lines[:6]):
        if not parsed.url and (found := _SOURCE.fullmatch(line.strip())):
            parsed.url, lines[index] = found[1], ""
    parsed.blocks = [part for block in _blocks(lines) for part in _unflattened(block)]
    mark_headings(parsed.blocks)
    if parsed.blocks and parsed.blocks[0].kind == "heading" and parsed.blocks[0].level in (1, BARE_HEADING):
        parsed.title = parsed.blocks.pop(0).text
    return parsed


def _blocks(lines: list[str]) -> list[Block]:
    blocks: list[Block] = []
    width = min(100, max(map(len, lines)))
    marked = markdown.structure(lines, lambda text: squeezed(_inline(text)))
    for number, (before, line, after) in enumerate(zip(["", *lines], lines, [*lines[1:], ""], strict=False)):
        last = blocks[-1] if blocks and before.strip() else None
        line = re.sub(r"^(?:> ?)++(?![=\d])|^```.*", "", line)
        if number in marked:
            blocks += filter(None, [marked[number]])
        elif not line.strip() or _RULE.fullmatch(line):
            continue
        elif cells := _cells(line, after, in_table=bool(last and last.kind == "table")):
            if last and last.kind == "table":
                last.rows.append(cells)
            else:
                blocks.append(Block("table", rows=[cells]))
        elif note := re.match(r"\[\^(\w+)\]:\s*(.*)", line):
            blocks.append(Block("footnote", f"[{note[1]}] {_inline(note[2])}"))
        elif re.match(r"\d+\. ", line) and _is_numbered_heading(line, before, after, blocks):
            blocks.append(Block("heading", _inline(line), BARE_HEADING))
        elif marker := _MARKER.match(line):
            indent = len(marker[1].expandtabs(4))
            blocks.append(Block("item", _inline(line[marker.end() :]), indent, ordered=bool(marker[2])))
        elif (last and last.kind not in ("heading", "table") and _runs_on(before, line, width)) or (
            blocks and blocks[-1].kind == "item" and line.startswith(("  ", "\t"))
        ):
            blocks[-1].text += " " + _inline(line)
        elif re.fullmatch(r"\*\*[^*]{1,80}[^*:.]\*\*", line.strip()) and not CAPTION.match(_inline(line)):
            blocks.append(Block("heading", _inline(line), BARE_HEADING))
        else:
            blocks.append(Block("paragraph", _inline(line)))
    return blocks


def _is_numbered_heading(line: str, before: str, after: str, blocks: list[Block]) -> bool:
    is_listed = blocks and ((blocks[-1].kind == "item" and blocks[-1].ordered) or blocks[-1].text.endswith(":"))
    return not (is_listed or before.strip() or _MARKER.match(after)) and bool(_SECTION.search(line)) and is_title(line)


def _runs_on(before: str, line: str, width: int) -> bool:
    """Whether the line break between the two is only where the text was wrapped."""
    if re.match(r"[*†‡§]+[^*]*$", line):
        return False
    is_full = len(before) + len(line.split()[0]) >= 0.7 * width and width >= 60
    return (line.lstrip()[0].islower() and not before.endswith(":")) or (is_full and len(before) <= 130)


def _cells(line: str, after: str, in_table: bool) -> list[str]:
    if "|" in line and (in_table or ("|" in after and _RULE.fullmatch(after)) or line.lstrip().startswith("|")):
        return markdown.cells(line, lambda cell: squeezed(_inline(cell)))
    if _MARKER.match(line):
        return []
    for gap in (r"\t", r" {2,}"):
        cells, below = (re.split(gap, each.strip(" ")) for each in (line, after))
        aligned = gap == r"\t" or (len(line) < 160 and "   " in line.strip() + after.strip()) or in_table
        if sum(map(bool, cells)) > 1 and aligned and (in_table or len(below) == len(cells)):
            return [squeezed(_inline(cell)) for cell in cells]
    return []


def _inline(text: str) -> str:
    text = re.sub(r"\[\^(\w+)\]", r" [\1]", text)  # the mark of a footnote
    text = re.sub(r"<sup>(.*?)</sup>", lambda found: raised(found.string[: found.start()], found[1]), text)
    text = re.sub(r"</?(?:b|i|u|em|strong|sub|span)>", "", re.sub(r"<br\s*/?>", " ", text))
    return plain(markdown.without_markup(text)).strip()


def _unflattened(block: Block) -> Iterator[Block]:
    """A list or a table that was saved as one line still shows in its runs of spaces."""
    rows = [re.split(r" {3,}", row) for row in re.split(r" {6,}", block.text)]
    if len(rows) > 2 and len(rows[1]) == len(rows[0]) - 1:  # a second line of the header, with nothing in its corner
        rows[:2] = [[rows[0][0], *map(" ".join, zip(rows[0][1:], rows[1], strict=True))]]
    if block.kind == "paragraph" and len(rows) > 1 and len({*map(len, rows)}) == 1 and len(rows[0]) > 1:
        yield Block("table", rows=[[squeezed(cell) for cell in row] for row in rows])
    elif block.kind in ("item", "paragraph"):
        first, *others = re.split(r" {2,}[-•] +|(?<=:) +[-•] +(?=.* {2,}[-•] )", block.text)
        yield Block(block.kind, first, block.level, ordered=block.ordered)
        yield from (Block("item", each, block.level) for each in others)
    else:
        yield block


def mark_headings(blocks: list[Block]) -> None:
    """Short lines in title case are headings, unless they are what a line that ends in a colon announces."""
    listing = False
    for before, block in pairwise([Block("heading"), *blocks]):
        titled = block.kind == "paragraph" and is_title(block.text)
        listing = titled and (listing or before.text.endswith(":"))
        if titled and not listing and block is not blocks[-1]:
            number = re.match(r"[\d.]*", block.text)
            block.kind, block.level = "heading", BARE_HEADING + (number[0].rstrip(".").count(".") if number else 0)
