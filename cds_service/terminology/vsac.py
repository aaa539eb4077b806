"""VSAC's spreadsheets: the download of one value set, and the tables of all that a measure or a program uses."""

import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from typing import IO, Any
from zipfile import BadZipFile

from cds_service.core.code_systems import code_key, invalid_code_reason
from cds_service.core.set_names import VSAC, url_of
from cds_service.errors import InputError
from cds_service.terminology.imported import Expansion
from cds_service.terminology.spreadsheet import is_mangled

_COLUMNS = {"code", "code system oid"}


def in_workbook(file: IO[bytes], name: str) -> list[Expansion]:
    import openpyxl  # only here, as it is slow to import

    try:
        with warnings.catch_warnings(action="ignore"):  # of styles that it does not know
            sheets = openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets
            tables = {sheet.title: list(sheet.iter_rows(values_only=True)) for sheet in sheets}
    except (BadZipFile, KeyError, ValueError, SyntaxError):
        raise InputError(f"{name} is not an Excel workbook, or is damaged") from None
    is_one_set = "Expansion List" in tables  # its sheet "Definition" may list other codes
    kept = {title: rows for title, rows in tables.items() if not (is_one_set and title.startswith("Definition"))}
    return in_rows(_rows(kept, name))


def _rows(tables: dict[str, list[Any]], name: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Each row of codes, with what the `key, value` rows above its table say of the whole set."""
    about: dict[str, str] = {}
    for title, rows in tables.items():
        header: Sequence[str] = ()
        for number, row in enumerate(rows, 1):
            cells = ["" if each is None else str(each).strip() for each in row]
            words = [" ".join(re.findall(r"[a-z]+", cell.lower())) for cell in cells]
            if set(words) >= _COLUMNS:
                header = words
            elif header:
                yield f"{name}, sheet {title}, row {number}", about | dict(zip(header, cells, strict=False))
            elif len(cells) > 1 and cells[1]:
                about["value set oid" if words[0] == "oid" else words[0]] = cells[1]


def in_rows(rows: Iterable[tuple[str, dict[str, str]]]) -> list[Expansion]:
    found: dict[tuple[str, str], Expansion] = {}
    for place, row in ((place, row) for place, row in rows if row.get("code")):
        code, system = row["code"], code_key(f"urn:oid:{row.get('code system oid')}", "")[0]
        if not (url := url_of(row.get("value set oid", ""))) or not url.startswith(VSAC):
            raise InputError(f"{place}: it does not give the value set's OID. Use the file as VSAC made it")
        if not row.get("code system oid"):
            raise InputError(f"{place}: the code '{code}' has no code system")
        if problem := invalid_code_reason(system, code):
            changed = f"a spreadsheet has changed a code to '{code}'. Download the file again"
            raise InputError(f"{place}: {changed if is_mangled(code) else problem}")
        version = row.get("expansion id") or row.get("expansion version") or row.get("definition version", "")
        whole = found.setdefault((url, version), Expansion(url, row.get("value set name") or url, version, {}))
        whole.codes.setdefault(system, {})[code] = row.get("description", "")
    return list(found.values())
