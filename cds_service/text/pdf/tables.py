"""Tables among a page's spans. A row is drawn from left to right, but a column of prose to its end first."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from cds_service.text.blocks import CAPTION
from cds_service.text.pdf.spans import Span

Cell = list[Span]
Row = list[Cell]
_TALLEST_ROW = 14  # in ems
_MOST_BETWEEN_ROWS = 5  # lines that span the table


@dataclass
class Table:
    rows: list[Row]

    def cells(self, join: Callable[[Sequence[Span]], str]) -> list[list[str]]:
        fullest = max(map(len, self.rows))
        full = [row for row in self.rows if len(row) == fullest]
        columns = [_extent([span for row in full for span in row[index]]) for index in range(fullest)]
        grid: list[Row] = []
        for row in self.rows:
            placed = row if len(row) == fullest else _placed(row, columns)
            if grid and _is_wrapped(grid[-1], placed):
                grid[-1] = [above + below for above, below in zip(grid[-1], placed, strict=True)]
            else:
                grid.append(placed)
        return [[join(cell) for cell in row] for row in grid]


def with_tables(spans: list[Span]) -> Iterator[Span | Table]:
    pending: list[Row] = []
    for row in _rows(spans):
        if pending and not _belongs(pending, row):
            yield from _settled(pending)
            pending = []
        if pending or len(row) > 1:
            pending.append(row)
        else:
            yield from row[0]
    yield from _settled(pending)


def _rows(spans: list[Span]) -> list[Row]:
    """A line with nothing beside it is a row of one cell."""
    rows: list[Row] = []
    for span in spans:
        last = rows[-1][-1] if rows else []
        if last and _is_beside(rows[-1], span):
            while len(rows[-1]) == 1 and len(rows) > 1 and _is_same_cell(rows[-2], rows[-1][0], span):
                rows[-2:] = [[rows[-2][0] + rows[-1][0]]]
            rows[-1].append([span])
        elif last and len(rows[-1]) > 1 and span.left > _extent(rows[-1][-2])[1] and _is_lower(last[-1], span):
            last.append(span)
        else:
            rows.append([[span]])
    return rows


def _is_beside(row: Row, span: Span) -> bool:
    rise = row[-1][0].base - span.base
    return span.left > _extent(row[-1])[1] and -3 * span.size < rise < _TALLEST_ROW * span.size


def _is_lower(above: Span, span: Span) -> bool:
    return -span.size / 2 < span.base - above.base < 3 * span.size and abs(span.size - above.size) < 1.5


def _is_under(above: Span, span: Span) -> bool:
    return 0 < span.base - above.base < 2 * span.size


def _is_same_cell(row: Row, cell: Cell, beside: Span) -> bool:
    above = row[0][-1]
    if len(row) > 1 or above.right >= beside.left or not _is_lower(above, cell[0]):
        return False
    is_wrapped = cell[0].text[0].islower() and _is_under(above, cell[0])  # as when the cell beside it is centred
    is_wrapped |= above.text.endswith((" or", " and"))
    return is_wrapped or above.base > beside.base - 0.8 * beside.size


def _belongs(rows: list[Row], row: Row) -> bool:
    first, bottom = row[0][0], max(span.base for cell in rows[-1] for span in cell)
    if not -first.size < first.base - bottom < 4 * first.size or CAPTION.match(first.text):
        return False
    return len(row) > 1 or any(len(each) > 1 for each in rows[-_MOST_BETWEEN_ROWS:])


def _settled(rows: list[Row]) -> Iterator[Span | Table]:
    wide = [index for index, row in enumerate(rows) if len(row) > 1]
    end = wide[-1] + 1 if len(wide) > 1 else 0
    while (
        0 < end < len(rows) and rows[end][0][0].text[0].islower() and _is_under(rows[end - 1][0][-1], rows[end][0][0])
    ):
        end += 1
    if end and _is_prose(rows[:end]):
        yield from (span for side in (0, 1) for row in rows[:end] for cell in row[side : side + 1] for span in cell)
    elif end:
        yield Table(rows[:end])
    yield from (span for row in rows[end:] for cell in row for span in cell)


def _is_prose(rows: list[Row]) -> bool:
    """Two columns of text that were drawn line by line across the page."""
    cells = [cell[0].text for row in rows for cell in row]
    flowing = sum(len(text.split()) > 4 and text[0].islower() for text in cells)
    return max(map(len, rows)) == 2 and flowing > len(cells) / 2


def _extent(cell: Cell) -> tuple[float, float]:
    return min(span.left for span in cell), max(span.right for span in cell)


def _placed(row: Row, columns: list[tuple[float, float]]) -> Row:
    """An empty cell leaves no trace, so each of a short row's goes under the column that it overlaps most."""
    placed: Row = [[] for _ in columns]
    for cell in row:
        left, right = _extent(cell)
        overlaps = [min(right, end) - max(left, start) for start, end in columns]
        placed[0 if left <= columns[0][0] + 1 else overlaps.index(max(overlaps))] += cell
    return placed


def _is_wrapped(above: Row, row: Row) -> bool:
    """Whether this is only the next line of the cells above."""
    filled = [(over, cell) for over, cell in zip(above, row, strict=True) if cell]
    if not all(over and cell[0].base - over[-1].base < 1.45 * cell[0].size for over, cell in filled):
        return False
    return all(re.match(r"[a-z]{2}|\(", cell[0].text) for _, cell in filled) and not any(
        before.base == after.base for before, after in pairwise(row[0])
    )
