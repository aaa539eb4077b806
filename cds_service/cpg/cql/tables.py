"""Generates the ChartTables library from the Python tables of units, statuses and codes."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from cds_service.core import code_systems, drug_names, measurement, units
from cds_service.core.code_systems import CODE_SHAPES
from cds_service.cpg.cql.literals import decimal, listed, string
from cds_service.cpg.names import FINDING_SYSTEM
from cds_service.fhir import assemble, fields
from cds_service.fhir.drugs import frequencies, products, strengths, timing
from cds_service.fhir.resource_types import MEDICATION_TYPES
from cds_service.fhir.resources import (
    approximate_dates,
    conditions,
    encounter_classes,
    filters,
    observation_status,
    observations,
    registered,
)

_BASE = 8  # a unit's kind has a digit in this base for its power of each dimension
# What Unicode's normal form does to the signs that units are written with.
_SIGNS = {"[\\u00b5\\u03bc\\u039c]": "u", "\\u00b2": "2", "\\u2103": "\u00b0C", "\\u2109": "\u00b0F"}


@cache
def tables() -> str:
    spellings, atoms = zip(*_atoms(), strict=True)
    statements = [
        "// Generated from the tables that cds-service itself reads a chart by.\nlibrary ChartTables version '2'",
        "include Strings version '2'",
        f"define FindingSystem: {string(code_systems.code_key(FINDING_SYSTEM, '')[0])}",
        _strings("VoidStatuses", fields.VOID),
        _strings("DottedSystems", code_systems.DOTTED),
        _strings("EnumeratedSystems", code_systems.ENUMERATED),
        _strings("StandardSystems", CODE_SHAPES),
        f"define Cvx: {string(code_systems.SYSTEMS['cvx'])}",
        f"define Ndc: {string(code_systems.SYSTEMS['ndc'])}",
        _words("StandardSystem", code_systems.SYNONYMS, "word"),
        *_of_results(),
        *_of_facts(),
        *_of_drugs(),
        _words("WholeUnit", units._WHOLE, "word"),
        _plain_unit(),
        f"define Spellings: {listed(map(string, spellings))}",
        "// For each spelling, its place among the atoms.\n"
        f"define Places: {listed(str(list(dict.fromkeys(atoms)).index(each)) for each in atoms)}",
        "define Atoms: {\n  " + ",\n  ".join(dict.fromkeys(atoms)) + "\n}",
    ]
    return "\n\n".join(statements) + "\n"


def _of_results() -> Iterator[str]:
    yield _lookup("Standing", {key: str(rank) for key, rank in assemble._STANDING.items()})
    yield _words("GradeOf", observations._GRADES)
    yield _words("FlagOf", observations._FLAGS)
    yield _words("Comparator", measurement._COMPARATORS)
    yield "// Its groups are the comparator, the low and the high number, and the unit."
    yield _pattern("WrittenValue", f"^(?:{measurement._WRITTEN.pattern})$")
    yield _strings("NotDone", observation_status._NOT_DONE)
    yield _pattern("SaysNotDone", observation_status._SAYS_NOT_DONE.pattern)
    yield _pattern("HoldsAValue", observation_status._HOLDS_A_VALUE.pattern)
    yield _pattern("PointsAtComment", observation_status._POINTS_AT_COMMENT.pattern)
    yield _strings("InTheText", observation_status._IN_THE_TEXT)
    yield _strings("SomethingElse", observation_status._SOMETHING_ELSE)
    yield _strings("OfThePatient", observation_status._OF_THE_PATIENT)
    yield _pattern("NamesSomethingElse", observation_status._NAMES_SOMETHING_ELSE.pattern)


def _of_facts() -> Iterator[str]:
    yield _strings("Over", conditions._OVER)
    yield _strings("GoingOn", conditions._GOING_ON)
    yield _strings("NotStated", conditions._NOT_STATED)
    yield _strings("Verified", conditions._VERIFIED)
    yield _strings("Unconfirmed", conditions._UNCONFIRMED)
    yield _strings("NotAbated", conditions._NOT_ABATED)
    yield _strings("OfAnEncounter", conditions._OF_AN_ENCOUNTER)
    yield _strings("NotDoneStatuses", registered.NOT_DONE)
    yield _strings("Years", filters.YEARS)
    yield f"define MedicationTypes: {listed(map(string, MEDICATION_TYPES))}"
    yield _words("UnitOfAge", approximate_dates._UNITS)
    yield _words("ClassOfActCode", encounter_classes.ACT_CODES)
    yield _words("ClassOfLetter", encounter_classes.PATIENT_CLASSES)
    yield _words("ClassOfName", encounter_classes.NAMES)
    yield _pattern("LetterSystem", "|".join(map(re.escape, encounter_classes._PATIENT_CLASS_SYSTEMS)))


def _of_drugs() -> Iterator[str]:
    yield f"define RouteSystem: {string(drug_names.ROUTE)}"
    yield _pattern(
        "LocalRoute", "|".join(each for name, each in drug_names.PATTERNS.items() if name != drug_names.SYSTEMIC)
    )
    rows = (
        f"when Matches(prose, {string(f'.* (?:{each}) .*')}) then '{name}'"
        for name, each in drug_names.PATTERNS.items()
    )
    yield "define function RouteOf(prose String):\n  case\n    " + "\n    ".join(rows) + "\n    else null\n  end"
    yield _lookup("TimesADay", {key: decimal(times) for key, times in frequencies.A_DAY.items()})
    yield _lookup("HoursApart", {key: decimal(hours) for key, hours in frequencies.HOURS_APART.items()})
    yield f"define function InOneSpelling(text String):\n  {_replaced('Lower(text)', frequencies.SPELLING)}"
    yield f"define function PlainFrequency(text String):\n  {_replaced('InOneSpelling(text)', frequencies.FORMS)}"
    yield _pattern("DrugName", products.NAME)
    yield _pattern("Words", filters.WORDS)
    yield _pattern("Mention", frequencies.MENTION)
    yield _pattern("Further", frequencies.FURTHER)
    yield _strings("Meals", timing.MEALS)
    yield _pattern("OnceADay", timing.ONCE_A_DAY)
    yield _pattern("Pieces", strengths.PIECES)
    yield _pattern("Figure", strengths.FIGURE)
    yield _pattern("Combined", strengths.COMBINED)
    yield "// Its groups are the figures, their unit, and the size and the unit of what they are for."
    yield _pattern("Strength", strengths._STRENGTH.pattern)


def _pattern(name: str, pattern: str) -> str:
    unnamed = re.sub(r"\?P<\w+>", "", pattern)
    return f"define {name}: {string(f'(?:{unnamed})')}"


def _words(name: str, table: Mapping[str, str], otherwise: str = "null") -> str:
    return _lookup(name, {key: string(word) for key, word in table.items()}, otherwise)


def _strings(name: str, words: Iterable[str]) -> str:
    return f"define {name}: {listed(map(string, sorted(words)))}"


def _lookup(name: str, table: Mapping[str, str], otherwise: str = "null") -> str:
    """Given `case word`, the Java engine would ignore capitals, and take mm for mM."""
    rows = "".join(f"    when word = {string(key)} then {value}\n" for key, value in table.items())
    return f"define function {name}(word String):\n  case\n{rows}    else {otherwise}\n  end"


def _replaced(text: str, rules: Iterable[tuple[str, str]]) -> str:
    for pattern, replacement in rules:
        substitute = re.sub(r"\\(\d)", r"$\1", replacement)
        text = f"Strings.Replaced({text},\n    {string(pattern)}, {string(substitute)})"
    return text


def _plain_unit() -> str:
    whole = f"Lower(WholeUnit({_replaced('spelling', _SIGNS.items())}))"
    rewrites = [(pattern.pattern, replacement) for pattern, replacement in units._REWRITES]
    return f"define function PlainUnit(spelling String):\n  {_replaced(whole, rewrites)}"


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
