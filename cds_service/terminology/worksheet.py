"""The list that `cds unmapped` writes, and the map that it is once its last column is filled in."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from cds_service.core.code_systems import SYSTEMS, Code, code_key, invalid_code_reason
from cds_service.core.units import is_unit
from cds_service.errors import InputError, did_you_mean
from cds_service.fhir.resources.encounter_classes import ACT_CODE, ACT_CODES
from cds_service.terminology.entry import RXNORM, LocalCode, MapEntry
from cds_service.terminology.local_mappings import mapping_codes
from cds_service.terminology.spreadsheet import is_mangled, read_table, unprotected, write_table
from cds_service.terminology.survey import KINDS
from cds_service.terminology.unmapped import IGNORE, Unmapped

_COLUMNS = ("kind", "code", "name", "count", "patients", "units", "values", "suggestion", "maps to")
_NEEDED = ("kind", "code", "name", "maps to")
_ACCEPT = {"yes", "y"}
_SHAPES = {SYSTEMS["loinc"]: r"\d{1,7}-\d|L[AP]\d+-\d", SYSTEMS["snomed"]: r"[1-9]\d{5,17}", RXNORM: r"[1-9]\d{0,7}"}
_CLASSES = {"inpatient": "imp", "emergency": "emer", "outpatient": "amb"}
_RESTORE = "Copy it again from `cds unmapped`, into a cell formatted as text"


def write_worksheet(found: Iterable[Unmapped]) -> str:
    """A code is written as system|code, which no spreadsheet takes for a number or a date."""
    rows: list[tuple[str | int, ...]] = [_COLUMNS]
    for each in found:
        code = f"{each.local.system}|{each.local.text}" if each.local.by == "code" else ""
        counts = (each.count, len(each.patients))
        rows.append((each.kind, code, each.name, *counts, each.units, each.ranges, each.suggestion, ""))
    return write_table(rows)


def is_untouched(path: Path) -> bool:
    """Whether the file is a worksheet that nobody has written in."""
    try:
        return not any(row["maps to"] or row.keys() != set(_COLUMNS) for _, row in read_table(path, _NEEDED))
    except InputError:
        return False


def read_worksheet(path: Path, sets: Collection[str]) -> Iterator[MapEntry]:
    for place, row in read_table(path, _NEEDED, advice="Start from `cds unmapped`"):
        try:
            if row["maps to"]:
                yield _entry(row, place, sets)
        except ValueError as error:
            raise InputError(f"{place}: {error}") from None


def _entry(row: Mapping[str, str], place: str, sets: Collection[str]) -> MapEntry:
    kind, answer = row["kind"].lower(), unprotected(row["maps to"])
    if kind not in KINDS:
        raise ValueError(f"'{kind}' is not a kind of row. {did_you_mean(kind, KINDS)}")
    if answer.lower() in _ACCEPT:
        answer = unprotected(row.get("suggestion", ""))
        if not answer or " or " in answer:
            raise ValueError(f"there is no single suggestion to accept. Under 'maps to', write {answer or 'the match'}")
    local = _local(kind, row)
    if kind == "encounter":
        return MapEntry(local, place, (_encounter_class(answer),))
    if kind != "unit":
        return MapEntry(local, place, _meaning(answer, kind == "drug", sets))
    if answer.lower() == IGNORE:
        raise ValueError("a unit cannot be ignored. Leave the cell empty, and its results stay unusable")
    if not is_unit(answer):
        raise ValueError(f"'{answer}' is no known unit. Write it like mg/dL, mmol/L or kg/m2")
    return MapEntry(local, place, unit=answer)


def _encounter_class(answer: str) -> Code:
    word = answer.removeprefix(ACT_CODE).strip(" |").lower()
    if (code := _CLASSES.get(word, word)) not in ACT_CODES:
        raise ValueError(f"'{answer}' is no class of encounter. Write {', '.join(_CLASSES)}, or a code like OBSENC")
    return ACT_CODE, code.upper()


def _local(kind: str, row: Mapping[str, str]) -> LocalCode:
    column = "code" if row["code"] and kind != "unit" else "name"
    text = unprotected(row[column])
    if not text:
        raise ValueError("the row has neither a code nor a name")
    if is_mangled(row[column]) or "\ufffd" in text:
        raise ValueError(f"a spreadsheet has changed the {column} to '{text}'. {_RESTORE}")
    if column == "name":
        return LocalCode("unit" if kind == "unit" else "drug name" if kind == "drug" else "name", text)
    system, bar, code = (part.strip() for part in text.partition("|"))
    if not (bar and code):
        raise ValueError(f"the code '{text}' lacks its system, and may have lost leading zeros. Write system|code")
    return LocalCode("code", code, SYSTEMS.get(system.lower(), system))


def _meaning(answer: str, drug: bool, sets: Collection[str]) -> tuple[Code, ...]:
    if answer.lower() == IGNORE:
        return mapping_codes((), drug)
    parts = [part.strip() for part in re.split(r"(?<!\d[eE])\+|[;,] ", answer)]
    named = [part.lower() for part in parts if part.lower() in sets]
    codes = tuple(_code(part, sets) for part in parts if part.lower() not in sets)
    return codes + (mapping_codes(sorted(named), drug) if named else ())


def _code(text: str, sets: Collection[str]) -> Code:
    written = re.fullmatch(r"([\w-]+)[\s|:]+([^\s|]+)", text) or re.fullmatch(r"(\w+:\S+)[\s|]+(\S+)", text)
    if not written or not (written[1].lower() in SYSTEMS or ":" in written[1]):
        if is_mangled(text):
            raise ValueError(f"a spreadsheet has changed a code to '{text}'. Write its system first: loinc 2160-0")
        fix = did_you_mean(text.lower(), [*sets, IGNORE, "yes"])
        fix = fix if fix.startswith("Did") else f"Write yes, {IGNORE}, a value set's id, or a code like loinc 2160-0"
        raise ValueError(f"'{text}' is neither a value set nor a system with a code. {fix}")
    system, code = code_key(SYSTEMS.get(written[1].lower(), written[1]), written[2])
    if system in _SHAPES and not re.fullmatch(_SHAPES[system], code):
        raise ValueError(f"'{code}' is not a {written[1]} code. If a spreadsheet changed it, type it again")
    if problem := invalid_code_reason(system, written[2]):
        raise ValueError(problem)
    return system, code
