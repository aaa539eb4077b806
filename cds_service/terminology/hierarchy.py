"""What is a kind of what, from a hospital's own releases of SNOMED CT (RF2) and RxNorm (RRF)."""

import re
import shutil
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from cds_service.core.code_systems import SYSTEMS, code_key, system_name
from cds_service.core.files import atomic
from cds_service.errors import InputError
from cds_service.plan.composition import Codes

FILE = "hierarchy.sqlite3"

Edge = tuple[str, str]  # a parent and a child, each like "snomed 73211009"

_IS_A = "116680003"
_STANDS_FOR = {"900000000000527005", "900000000000526001"}  # "same as" and "replaced by": old records keep old codes
# What an RxNorm concept is to one that it is made of, or is a form of.
_NARROWER = {"has_ingredient", "has_ingredients", "has_precise_ingredient", "has_part", "consists_of", "contains"}
_NARROWER |= {"tradename_of", "form_of", "quantified_form_of", "isa"}
_ATC_LEVELS = (1, 3, 4, 5, 7)  # the length of a code at each
_SCHEMA = """
CREATE TABLE IF NOT EXISTS edges (parent TEXT, child TEXT, part TEXT, PRIMARY KEY (parent, child, part)) WITHOUT ROWID;
PRAGMA user_version = 1;
"""
_BELOW = """
WITH RECURSIVE below(code) AS (VALUES (?) UNION SELECT child FROM edges JOIN below ON parent = code)
SELECT code FROM below ORDER BY code
"""


def _snomed_is_a(row: list[str]) -> Iterator[Edge]:
    if row[2] == "1" and row[7] == _IS_A:
        yield f"snomed {row[5]}", f"snomed {row[4]}"


def _snomed_history(row: list[str]) -> Iterator[Edge]:
    if row[2] == "1" and row[4] in _STANDS_FOR:
        yield f"snomed {row[6].strip()}", f"snomed {row[5]}"


def _products(row: list[str]) -> Iterator[Edge]:
    if row[10] == "RXNORM" and row[7] in _NARROWER and row[0] and row[4]:
        yield f"rxnorm {row[0]}", f"rxnorm {row[4]}"


def _packages(row: list[str]) -> Iterator[Edge]:
    if row[8] == "NDC" and row[9] == "RXNORM":
        yield f"rxnorm {row[0]}", f"ndc {row[10]}"


def _classes(row: list[str]) -> Iterator[Edge]:
    if row[11] == "ATC" and len(code := row[13]) == _ATC_LEVELS[-1]:
        yield from ((f"atc {code[:length]}", f"atc {code}") for length in _ATC_LEVELS[:-1])
        yield f"atc {code}", f"rxnorm {row[0]}"


_PARTS: dict[str, tuple[str, str, Callable[[list[str]], Iterator[Edge]]]] = {  # its file's name, and its separator
    "SNOMED CT is-a": (r"x?sct2_Relationship_\w*Snapshot.*\.txt", "\t", _snomed_is_a),
    "SNOMED CT retired codes": (r"x?der2_cRefset_Association\w*Snapshot.*\.txt", "\t", _snomed_history),
    "RxNorm products": (r"RXNREL\.RRF", "|", _products),
    "RxNorm NDCs": (r"RXNSAT\.RRF", "|", _packages),
    "ATC classes": (r"RXNCONSO\.RRF", "|", _classes),
}
_NEEDS = {"snomed": "SNOMED CT's RF2 snapshot", "rxnorm": "RxNorm's release", "atc": "RxNorm's full release"}


def part_of(file_name: str) -> str | None:
    return next((part for part, (name, *_) in _PARTS.items() if re.fullmatch(name, file_name, re.IGNORECASE)), None)


class Writer:
    """The files of one import replace those of the same kind from earlier ones."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.before: dict[str, int] = {}  # for each part that was read, its number of links until now

    def add(self, part: str, name: str, lines: Iterable[str]) -> None:
        _, separator, edges = _PARTS[part]
        if part not in self.before:
            self.before[part] = self._database.execute("DELETE FROM edges WHERE part = ?", [part]).rowcount
        rows = ((*edge, part) for line in lines if line.strip() for edge in edges(line.split(separator)))
        try:
            self._database.executemany("INSERT OR IGNORE INTO edges VALUES (?, ?, ?)", rows)
        except IndexError:
            raise InputError(f"{name} has a line with too few columns. It is cut off, or was edited") from None

    def count(self, part: str) -> int:
        return int(self._database.execute("SELECT count(*) FROM edges WHERE part = ?", [part]).fetchone()[0])


@contextmanager
def writing(path: Path) -> Iterator[Writer]:
    with atomic(path) as draft:
        if path.exists():
            shutil.copyfile(path, draft)
        with closing(sqlite3.connect(draft)) as database, database:
            database.executescript(_SCHEMA)
            yield Writer(database)


def below(path: Path | None, system: str, code: str) -> Codes:
    """Raises ValueError."""
    if (name := system_name(system)) not in _NEEDS:
        raise ValueError(f"`is-a` is for {', '.join(_NEEDS)}. An ICD category is written like E11.* among `codes`.")
    fix = f"Import {_NEEDS[name]} with `cds valuesets import PATH --site DIR`"
    if not (path and path.is_file()):
        raise ValueError(f"`is-a` needs the hierarchy of {name}. {fix}.")
    root = f"{name} {code_key(system, code)[1]}"
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            found = [each for (each,) in database.execute(_BELOW, [root])]
    except sqlite3.Error as error:
        raise InputError(f"cannot read {path}: {error}. Delete it, and import the releases again") from None
    if len(found) == 1:
        raise ValueError(f"nothing that was imported is a kind of {root}. {fix}, or list it among `codes`.")
    codes: Codes = {}
    for its_name, _, its_code in (each.partition(" ") for each in found):
        codes.setdefault(SYSTEMS[its_name], {})[its_code] = ""
    return codes
