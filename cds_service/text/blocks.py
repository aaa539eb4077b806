"""What every format is first taken apart into, and how those blocks are put together as passages."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from cds_service.text.document import Item, Passage

NOTE_MARK = r"[*†‡§¶‖#]{1,3}"
CAPTION = re.compile(r"(?:table|box|panel|exhibit)(?:\.\s|\s+[A-Z]?\d[\d.]*\b(?![\d.]*\s+(?-i:[a-z])))", re.IGNORECASE)
_TABLE_NOTE = re.compile(
    r"(?:abbreviations?|notes?|key|legend)\s*[:.]|\[?[a-h][\])]|(?-i:[A-Z\d]{2,6}), [^;]+;", re.IGNORECASE
)
_BACK_MATTER = re.compile(
    r"[\d.\s]*(?:(?:selected )?references?(?: list| cited)?|bibliography|(?:literature|works) cited"
    r"|acknowledge?ments?|(?:table of )?contents)\W*",
    re.IGNORECASE,
)
_OPENS_A_LIST = re.compile(
    r"(?:[^.!?\s]|\b(?:following|below|these|criteria)\b[^.!?]*\.)\W*?$(?<![.!?][\"”)])", re.IGNORECASE
)
_SMALL_WORDS = frozenset(
    ["a", "an", "and", "are", "as", "at", "by", "for", "from", "in", "is", "of", "on", "or", "the", "to", "with"]
)
_STATES_A_LIMIT = re.compile(
    r"(?:[<>≤≥]=?|\b(?:than|above|below|over|under|least))\s*\d|\d.{0,20} or (?:more|less|greater|higher|lower)\b"
)
_CONNECTIVE = re.compile(r"or|and|and/or|plus", re.IGNORECASE)
_PLAIN = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "⩾": "≥", "⩽": "≤", "≧": "≥", "≦": "≤", "μ": "µ"}
    | {"＜": "<", "＞": ">", "\u2010": "-", "\u2011": "-"}  # noqa: RUF001
    | dict.fromkeys("\xa0\u2002\u2003\u2005\u2007\u2009\u200a\u202f", " ")
    | dict.fromkeys("\xad\u200b\u200c\u200d\u2060\ufeff\0", "")
)


@dataclass
class Block:
    kind: Literal["heading", "paragraph", "item", "table", "footnote"]
    text: str = ""  # a table's is its caption
    level: int = 0  # a heading's or an item's depth; only the order of levels counts
    page: int | None = None
    ordered: bool = False
    rows: list[list[str]] = field(default_factory=list)


@dataclass
class Parsed:
    blocks: list[Block]
    title: str = ""
    url: str | None = None
    warnings: list[str] = field(default_factory=list)


def plain(text: str) -> str:
    """One spelling for ligatures, spaces and the signs that have look-alikes."""
    return text.translate(_PLAIN)


def squeezed(text: str) -> str:
    return " ".join(plain(text).split())


def is_title(text: str) -> bool:
    words = re.sub(r"^\d+(?:\.\d+)*\.?\s+", "", text).split()
    if not 0 < len(words) <= 12 or CAPTION.match(text) or re.search(r"[.:;,]$|[<>≤≥=%]|\d\d|\d\.\d", " ".join(words)):
        return False
    if not words[0][0].isupper() or text.lower() in ("or", "and", "plus"):
        return False
    return text.endswith("?") or all(word in _SMALL_WORDS or not word[0].islower() for word in words)


def passages(blocks: Iterable[Block]) -> tuple[Passage, ...]:
    found: list[Passage] = []
    for headings, section in _sections(blocks):
        if not any(map(_BACK_MATTER.fullmatch, headings)):
            found += (replace(each, headings=headings) for each in _led_by("".join(headings[-1:]), _section(section)))
    return tuple(replace(each, id=f"p{number}", text=_quoted(each)) for number, each in enumerate(found, 1))


def _sections(blocks: Iterable[Block]) -> Iterator[tuple[tuple[str, ...], list[Block]]]:
    above: list[Block] = []
    section: list[Block] = []
    for block in blocks:
        if block.kind == "paragraph" and re.fullmatch(r"references:?", block.text, re.IGNORECASE):
            block = replace(block, kind="heading", level=above[-1].level if above else 0)
        if block.kind == "heading":
            yield tuple(each.text for each in above), section
            # What follows a reference list is read again, whatever its level: a PDF's levels are guesses.
            above = [each for each in above if each.level < block.level and not _BACK_MATTER.fullmatch(each.text)]
            above, section = [*above, block] if block.text else above, []
        elif block.text or block.rows:
            section.append(block)
    yield tuple(each.text for each in above), section


def _section(blocks: list[Block]) -> list[Passage]:
    found: list[Passage] = []
    for run in _runs(_connected(blocks)):
        block, last = run[0], found[-1] if found else None
        before = last.text if last and last.kind == "paragraph" and not last.footnotes else ""
        if block.kind == "item":
            lead_in = before if _OPENS_A_LIST.search(before[-300:]) or CAPTION.match(before) else ""
            page = found.pop().page if lead_in else block.page
            found.append(Passage("", "", page, (), "list", lead_in, _nested(run), block.ordered))
        elif block.kind == "table":
            caption = found.pop().text if not block.text and CAPTION.match(before) else block.text
            found.append(Passage("", "", block.page, (), "table", caption, rows=_squared(block.rows)))
        elif (owner := _owner(block, found)) is not None:
            found[owner] = replace(found[owner], footnotes=(*found[owner].footnotes, block.text))
        else:
            found.append(Passage("", block.text, block.page, (), "footnote" if _is_note(block) else "paragraph"))
    return found


def _led_by(heading: str, section: list[Passage]) -> list[Passage]:
    """A heading that states a limit is the lead-in of the list right under it, so that it can be quoted."""
    if section and section[0].items and not section[0].lead_in and _STATES_A_LIMIT.search(heading):
        return [replace(section[0], lead_in=heading), *section[1:]]
    return section


def _connected(blocks: list[Block]) -> list[Block]:
    """Paragraphs with a line of OR or AND between them are a list. The word stays at the end of the item before it."""
    joined: list[Block] = []
    awaited = False
    for block in blocks:
        if joined and joined[-1].kind in ("paragraph", "item") and _CONNECTIVE.fullmatch(block.text):
            joined[-1], awaited = replace(joined[-1], kind="item", text=f"{joined[-1].text} {block.text}"), True
        else:
            is_next = awaited and block.kind == "paragraph"
            joined.append(replace(block, kind="item", level=joined[-1].level) if is_next else block)
            awaited = False
    return joined


def _runs(blocks: list[Block]) -> list[list[Block]]:
    """Items that follow each other are together; any other block is alone."""
    runs: list[list[Block]] = []
    for block in blocks:
        if runs and block.kind == runs[-1][-1].kind == "item":
            runs[-1].append(block)
        else:
            runs.append([block])
    return runs


def _is_note(block: Block) -> bool:
    return block.kind == "footnote" or bool(re.match(NOTE_MARK, block.text))


def _owner(block: Block, found: list[Passage]) -> int | None:
    """The passage that this is a footnote of: the latest that bears its mark, else a table just before."""
    if _is_note(block) and (mark := re.match(rf"{NOTE_MARK}|\[\w{{1,3}}\]", block.text)):
        for index in range(len(found) - 1, max(-1, len(found) - 12), -1):
            if found[index].kind != "footnote" and mark[0] in _quoted(found[index]):
                return index
    is_table = found and (found[-1].kind == "table" or CAPTION.match(found[-1].lead_in))
    if is_table and (_is_note(block) or _TABLE_NOTE.match(block.text)):
        return len(found) - 1
    return None


def _nested(blocks: Sequence[Block]) -> tuple[Item, ...]:
    families: list[list[Block]] = []
    for block in blocks:
        if families and block.level > families[-1][0].level:
            families[-1].append(block)
        else:
            families.append([block])
    return tuple(Item(parent.text, _nested(children)) for parent, *children in families)


def _squared(rows: list[list[str]]) -> tuple[tuple[str, ...], ...]:
    width = max(map(len, rows), default=0)
    return tuple((*row, *[""] * (width - len(row))) for row in rows if any(row))


def _quoted(passage: Passage) -> str:
    rows = (" | ".join(row) for row in passage.rows)
    return "\n".join(filter(None, (passage.text, passage.lead_in, *_lines(passage.items), *rows, *passage.footnotes)))


def _lines(items: tuple[Item, ...], indent: str = "") -> Iterator[str]:
    for item in items:
        yield f"{indent}- {item.text}"
        yield from _lines(item.children, indent + "  ")
