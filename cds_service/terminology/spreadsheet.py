"""Tables that go out to a spreadsheet and come back."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TextIO

from cds_service.core.files import decode, read_bytes
from cds_service.errors import InputError

_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_NOT_TEXT = re.compile(rf"[\W\d_]|(true|false)$|{_MONTH}[-/. ]*\d+$", re.IGNORECASE)
_FORMULA_WITHIN = r"(?<=[;,\t\r\n]){}(?=[\s\"']*[-=+@])"  # it starts a cell where the wrong separator is assumed
_MANGLED = re.compile(
    rf"\d([.,]\d+)?e[-+]\d+|\d{{1,4}}([-/.])\d\d?\2(\d\d|\d{{4}})( [\d:]+)?|\d\d?[- ]{_MONTH}(-\d+)?|{_MONTH}-\d+"
    r"|#(name\?|value!|ref!|n/a|#+)",
    re.IGNORECASE,
)


def is_mangled(cell: str) -> bool:
    """Whether this is what a spreadsheet makes of a code: 1.00E+10, 01/08/2160, Aug-60."""
    return bool(_MANGLED.fullmatch(cell))


def unprotected(cell: str) -> str:
    return re.sub(_FORMULA_WITHIN.format("'"), "", cell.removeprefix("'"))


@lru_cache(maxsize=4096)
def _protected(text: str) -> str:
    """An apostrophe keeps text from becoming a formula, a number or a date."""
    text = re.sub(_FORMULA_WITHIN.format(""), "'", text)
    return f"'{text}" if _NOT_TEXT.match(text) else text


def line_writer(file: TextIO) -> Callable[[Sequence[object]], object]:
    write = csv.writer(file).writerow
    return lambda line: write([_protected(cell) if isinstance(cell, str) else cell for cell in line])


def write_table(rows: Iterable[Sequence[str | int]]) -> str:
    add = line_writer(out := io.StringIO())
    for row in rows:
        add(row)
    return out.getvalue()


def read_table(path: Path, needed: Collection[str], advice: str = "") -> Iterator[tuple[str, dict[str, str]]]:
    """Each row with its place, by column. The header is the first line that has the needed columns; `advice` says
    what to do if none has."""
    return rows_of(decode(read_bytes(path)), str(path), needed, advice)


def rows_of(text: str, path: str, needed: Collection[str], advice: str = "") -> Iterator[tuple[str, dict[str, str]]]:
    text = text.rstrip("\x1a\x00").replace("\ufeff", "")
    lines = io.StringIO(text, newline=None).readlines()
    for start, line in enumerate(lines):
        for separator in ",;\t|":
            header: list[str] = []
            with suppress(csv.Error):
                header = _headings(next(csv.reader([line], delimiter=separator, skipinitialspace=True)))
            if set(needed) <= set(header):
                if twice := [name for name in needed if header.count(name) > 1]:
                    raise InputError(f"{path}, line {start + 1}: two columns are called '{twice[0]}'. Rename one")
                return _rows(path, lines, start + 1, separator, header)
    raise InputError(f"{path} has no header with the columns {', '.join(needed)}" + (advice and f". {advice}"))


def _headings(cells: list[str]) -> list[str]:
    return [" ".join(re.findall(r"[a-z]+", cell.lower())) for cell in cells]


def _rows(
    path: str, lines: list[str], start: int, separator: str, header: list[str]
) -> Iterator[tuple[str, dict[str, str]]]:
    reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True, strict=True)
    place = f"{path}, line {start + 1}"
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any(cells[len(header) :]):
                raise InputError(f"{place} has more cells than the header. Quote text that holds {separator!r}")
            if _headings(cells) != header:
                yield place, dict(zip(header, cells + [""] * len(header), strict=False))
            place = f"{path}, line {start + reader.line_num + 1}"
    except csv.Error as error:
        raise InputError(f"{place}: its quotes do not pair up ({error})") from None
