"""The library ChartTables: our own tables of units, statuses and codes, written out as CQL so that they stand once."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from cds_service.chart import assemble, fields, observations
from cds_service.clinical import codes, frequencies, measuring, units
from cds_service.cpg.cql.calls import decimal, listed, string
from cds_service.cpg.names import FINDING_SYSTEM

_BASE = 8  # a unit's kind has a digit in this base for its power of each dimension
# What Unicode's normal form does to the signs that units are written with.
_SIGNS = {"[\\u00b5\\u03bc\\u039c]": "u", "\\u00b2": "2", "\\u2103": "\u00b0C", "\\u2109": "\u00b0F"}


@cache
def tables() -> str:
    spellings, atoms = zip(*_atoms(), strict=True)
    written = re.sub(r"\?P<\w+>", "", measuring._WRITTEN.pattern)
    statements = [
        "// Generated from the tables that cds-service itself reads a chart by.\nlibrary ChartTables version '1'",
        "include Strings version '1'",
        f"define FindingSystem: {string(codes.code_key(FINDING_SYSTEM, '')[0])}",
        _strings("VoidStatuses", fields._VOID),
        _strings("DottedSystems", codes._DOTTED),
        _strings("EnumeratedSystems", codes._ENUMERATED),
        _lookup("StandardSystem", {key: string(url) for key, url in codes._SYNONYMS.items()}, "word"),
        _lookup("Standing", {key: str(rank) for key, rank in assemble._STANDING.items()}),
        _lookup("GradeOf", {key: string(grade) for key, grade in observations._GRADES.items()}),
        _lookup("FlagOf", {key: string(flag) for key, flag in observations._FLAGS.items()}),
        _lookup("TimesADay", {key: decimal(times) for key, times in frequencies.A_DAY.items()}),
        f"// Its groups are the comparator, the low and the high number, and the unit.\n"
        f"define WrittenValue: {string(f'^(?:{written})$')}",
        _lookup("WholeUnit", {key: string(unit) for key, unit in units._WHOLE.items()}, "word"),
        _plain_unit(),
        f"define Spellings: {listed(map(string, spellings))}",
        "// For each spelling, its place among the atoms.\n"
        f"define Places: {listed(str(list(dict.fromkeys(atoms)).index(each)) for each in atoms)}",
        "define Atoms: {\n  " + ",\n  ".join(dict.fromkeys(atoms)) + "\n}",
    ]
    return "\n\n".join(statements) + "\n"


def _strings(name: str, words: Iterable[str]) -> str:
    return f"define {name}: {listed(map(string, sorted(words)))}"


def _lookup(name: str, table: Mapping[str, str], otherwise: str = "null") -> str:
    rows = "".join(f"    when {string(key)} then {value}\n" for key, value in table.items())
    return f"define function {name}(word String):\n  case word\n{rows}    else {otherwise}\n  end"


def _plain_unit() -> str:
    def replaced(text: str, rules: Iterable[tuple[str, str]]) -> str:
        for pattern, replacement in rules:
            text = f"Strings.Replaced({text},\n    {string(pattern)}, {string(replacement)})"
        return text

    whole = f"Lower(WholeUnit({replaced('spelling', _SIGNS.items())}))"
    rewrites = [(pattern.pattern, replacement) for pattern, replacement in units._REWRITES]
    return f"define function PlainUnit(spelling String):\n  {replaced(whole, rewrites)}"


def _atoms() -> Iterator[tuple[str, str]]:
    dimensions = re.findall(r"\[\w+\]", units._DEFINITIONS)
    for spelling, name in units._ATOMS.items():
        size, kind = _in_base_units(name, dimensions)
        below = _in_base_units(f"{name}_of", dimensions)[1] if name.endswith(("gram", "mole")) else kind
        power = math.floor(math.log10(size) + 1e-9)
        digits = f"size: {decimal(size / 10**power)}, power: {power}"
        yield spelling, f"{{ kind: {decimal(kind)}, kindBelow: {decimal(below)}, {digits} }}"


def _in_base_units(name: str, dimensions: list[str]) -> tuple[float, int]:
    one = units._registry().Quantity(1.0, name).to_root_units()
    return one.magnitude, sum(power * _BASE ** dimensions.index(each) for each, power in one.dimensionality.items())
