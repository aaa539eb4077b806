"""Tables of results, with the tests down the side or along the top. Cells are parted by bars, tabs or wide gaps."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_BORDER = re.compile(r"[ ]*\|[ ]*|[ ]*\t[ ]*|[ ]{2,}")
_RULE = re.compile(r"[\s|:+=-]*")
_NO_RESULT = re.compile(
    r"\b(?:ref\w*|range|normal|units?|target|goal|limits?|interval|predicted|pred|change|dose)\b", re.IGNORECASE
)
_NUMBER = re.compile(r"[<>≤≥]?\s?\d")
_RANGE = re.compile(r"\(?[\d.]+\s?(?:[-\u2013]|to)\s?[\d.]+")
_MOST_ROWS, _WIDEST = 80, 400  # lines looked at either way, and the characters of each


class Result(NamedTuple):
    cell: range
    row: range
    labels: list[str]  # what may give its unit or its date: the heads of its row and column, and its neighbours
    is_adrift: bool = False  # its row has fewer cells than there are dated columns


def results(text: str, start: int, end: int) -> list[Result]:
    """The cells that belong to the name at these offsets, if it heads a row or a column."""
    own = _row(text, start)
    column = next((i for i, cell in enumerate(own) if cell.start <= start and end <= cell.stop), None)
    if (
        column is None
        or len(own) < 2
        or any(_NUMBER.match(word) for word in text[end : own[column].stop].strip(" :(").split()[:1])
    ):
        return []
    above, below = list(_rows(text, own, -1)), list(_rows(text, own, 1))
    if not any(_NUMBER.match(text[cell.start : cell.stop]) for cell in own):
        return [_result(text, row, column, own) for row in below if len(row) == len(own)]
    if column > 1 or not (above or below):
        return []
    heads = above[-1] if above and _is_header(text, above[-1]) else []
    dated = [i for i, head in enumerate(heads) if re.search(r"\d", text[head.start : head.stop])]
    if heads and (dated[:1] == [0] or (not dated and len(heads) == len(own) - 1)):
        heads = [range(0), *heads]  # an empty corner leaves no trace
    is_adrift, heads = (False, heads) if len(heads) == len(own) else (bool(dated), [])
    places = [i for i in range(column + 1, len(own)) if not _RANGE.match(text, own[i].start, own[i].stop)]
    if heads:
        places = [i for i in places if not _NO_RESULT.search(text, heads[i].start, heads[i].stop)]
    return [_result(text, own, i, heads)._replace(is_adrift=is_adrift) for i in (places if heads else places[:1])]


def _result(text: str, row: list[range], column: int, heads: list[range]) -> Result:
    """Another result is no label, but a unit or a date beside it is."""
    beside = [
        cell for cell in row if cell != row[column] and not re.fullmatch(r"[\d.,\s]*", text[cell.start : cell.stop])
    ]
    labels = [text[cell.start : cell.stop] for cell in (*heads[column : column + 1], *beside)]
    return Result(row[column], range(row[0].start, row[-1].stop), labels)


def _is_header(text: str, row: list[range]) -> bool:
    """No cell of it is a plain value. A year alone is taken for a date."""
    return not any(
        re.fullmatch(r"(?!(?:19|20)\d\d$)[<>]?[\d.,]+(?: ?[a-zµμ%]*(?:/\w+)?)?", text[cell.start : cell.stop])
        for cell in row[1:]
    )


def _newline(text: str, at: int) -> str:
    """Notes from HL7 messages end their lines with a carriage return alone."""
    return "\n" if "\n" in text[max(at - _WIDEST, 0) : at + _WIDEST] else "\r"


def _row(text: str, at: int) -> list[range]:
    """The cells of the line. Bars may stand at its ends as well."""
    newline = _newline(text, at)
    start = text.rfind(newline, max(at - _WIDEST, 0), at) + 1
    end = text.find(newline, at, at + _WIDEST)
    end = len(text) if end < 0 else end
    if end - start > _WIDEST:
        return []
    line = text[start:end].rstrip()
    edges = [0, *(edge for border in _BORDER.finditer(line) for edge in border.span()), len(line)]
    cells = [range(start + left, start + right) for left, right in zip(edges[::2], edges[1::2], strict=True)]
    return cells[not cells[0] : len(cells) - (not cells[-1])]


def _rows(text: str, own: list[range], step: int) -> Iterator[list[range]]:
    """The rows that adjoin this one, going up or down."""
    at, newline = own[0].start, _newline(text, own[0].start)
    for _ in range(_MOST_ROWS):
        at = text.rfind(newline, 0, at) if step < 0 else text.find(newline, at) + 1
        row = _row(text, at) if at > 0 else []
        if row and "-" in (line := text[row[0].start : row[-1].stop]) and _RULE.fullmatch(line):
            continue
        if len(row) < 2:
            return
        yield row
