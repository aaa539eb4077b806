"""Units as laboratories spell them, or else as UCUM does, read into pint.

The registry is our own, because pint's default one takes `K/uL` for kelvin, mEq for mmol, and 53 mmol/mol for 5.3 %.
Here each of those is a dimension apart, and only an analyte's own table may cross between them.
"""

import math
import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

PRODUCT = "·"

_DEFINITIONS = """
    gram = [mass]; mole = [substance]; equivalent = [charge]; meter = [length]; second = [time]; unit = [activity]
    percent = [share]; mmhg = [pressure]; body = [body_surface]; hpf = [field]; lpf = [low_field]
    celsius = [celsius]; fahrenheit = [fahrenheit]; cmh2o = 0.735559 * mmhg; kilopascal = 7.50062 * mmhg
    gram_of = [reference_mass]; mole_of = [reference_substance]
    thousand = 1e3; million = 1e6; billion = 1e9; trillion = 1e12; femto- = 1e-15
    kilo- = 1e3; deci- = 1e-1; centi- = 1e-2; milli- = 1e-3; micro- = 1e-6; nano- = 1e-9; pico- = 1e-12
    liter = decimeter ** 3; pound = 453.59237 * gram; ounce = pound / 16; inch = 2.54 * centimeter; foot = 12 * inch
    minute = 60 * second; hour = 60 * minute; day = 24 * hour; week = 7 * day; year = 365.25 * day; month = year / 12
"""
_PREFIXES = {"": "", "k": "kilo", "d": "deci", "c": "centi", "m": "milli", "u": "micro", "mc": "micro", "n": "nano"}
_PREFIXES |= {"p": "pico"} | {name: name for name in _PREFIXES.values()}
_METRIC = {
    "gram": "g gm gms gram grams",
    "mole": "mol mole moles",
    "equivalent": "eq",
    "liter": "l liter liters litre litres",
    "meter": "m meter meters metre metres",
    "unit": "u iu unit units",
}
_PLAIN = {
    "kilogram": "kgs",
    "pound": "lb lbs lb_av pound pounds",
    "ounce": "oz oz_av ounce ounces",
    "inch": "in in_i inch inches",
    "foot": "ft ft_i foot feet",
    "meter**2": "m2 sqm",
    "deciliter": "100ml",
    "microliter": "mm3 cumm",
    "femtoliter": "fl",
    "millisecond": "ms msec",
    "second": "s sec",
    "minute": "min mins minute minutes",
    "hour": "h hr hour hours",
    "day": "d day days 24h 24hr",
    "week": "wk week weeks",
    "month": "mo month months",
    "year": "a y yr year years",
    "percent": "% percent %hb %oftotalhgb %predicted %pred",
    "mmhg": "mmhg torr",
    "cmh2o": "cmh2o",
    "kilopascal": "kpa",
    "celsius": "cel c °c degc celsius",
    "fahrenheit": "f °f degf fahrenheit",
    "body": "bsa",
    "hpf": "hpf",
    "lpf": "lpf",
    "thousand": "10*3 thou thousand",
    "million": "10*6 million",
    "billion": "10*9",
    "trillion": "10*12",
    "1": "# 1 cells rbc rbcs breaths insp beats ratio",
}
_ATOMS = {
    short + spelling: prefix + name
    for name, spellings in _METRIC.items()
    for spelling in spellings.split()
    for short, prefix in _PREFIXES.items()
} | {spelling: name for name, spellings in _PLAIN.items() for spelling in spellings.split()}

_WHOLE = {"mM": "mmol/L", "uM": "umol/L", "mg%": "mg/dL", "g%": "g/dL"}
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"\bper\b", "/"),
        (r"[\s\u200b\[\]()]", ""),
        (r"[/.*x]?\{?1[.,]73_?(m(\^|\*{1,2})?2|sq\.?m(eters?)?\.?|msq|m)?\}?(bsa)?", "/bsa"),
        (r"\{[^{}]*\}", ""),  # UCUM's annotations: mg/g{creat}
        (r"(?<=[gl])_?(of)?(creatinine|creat|crea|cre|crt|cr)\.?$", ""),
        (r"m(\^|\*{1,2})2", "m2"),
        (r"\.$", ""),
        (r"^/", "1/"),
        (r"^[x*\u00d7]?10(\*{1,2}|\^|e)", "10*"),
        (r"^k/", "10*3/"),
    ]
]


@cache
def _registry() -> Any:
    import pint  # slow to import, and `cds --help` has no use for it

    registry: Any = pint.UnitRegistry(None)
    for definition in re.split("[;\n]", _DEFINITIONS.strip()):
        registry.define(definition.strip())
    return registry


@lru_cache(maxsize=1024)
def _parse(spelling: str) -> Any | None:
    if PRODUCT in spelling:
        return _product(spelling)
    text = unicodedata.normalize("NFKC", spelling[:60]).strip().replace("\u03bc", "u").replace("\u039c", "u")
    text = _WHOLE.get(text.replace(" ", ""), text).lower()
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    try:
        top, *bottom = (_ATOMS[part] for part in (text or "1").split("/"))
    except KeyError:
        return _from_ucum(spelling.strip()[:60])
    if top.endswith(("gram", "mole")):  # mg/g is albumin per creatinine, and no pure number
        bottom = [f"{part}_of" if part.endswith(("gram", "mole")) else part for part in bottom]
    return _registry().Quantity(1.0, " / ".join([top, *bottom]))


def _from_ucum(code: str) -> Any | None:
    from cds_service.core import ucum  # slow to import, and most charts have no use for it

    if (size := ucum.size_of(code)) is None or not 0 < size.factor < math.inf:
        return None
    registry, powers = _registry(), size.powers()
    for name in (name for name in powers if name not in registry):
        registry.define(f"{name} = [{name}]")
    return math.prod((registry.Quantity(1.0, name) ** power for name, power in powers.items()), start=_one(size.factor))


def _one(size: float = 1.0) -> Any:
    return _registry().Quantity(size, "")


def _product(spelling: str) -> Any | None:
    parts = [(_parse(name), power) for name, power in unit_powers(spelling).items()]
    if any(unit is None for unit, _ in parts):
        return None
    return math.prod((_plain(unit) ** power for unit, power in parts), start=_one())


def _plain(unit: Any) -> Any:
    """As arithmetic takes it: % is a hundredth, and mg/g a thousandth."""
    root, registry = unit.to_root_units(), _registry()
    same = {"percent": _one(0.01), "gram_of": registry.Quantity(1.0, "gram"), "mole_of": registry.Quantity(1.0, "mole")}
    parts = (same.get(name, registry.Quantity(1.0, name)) ** power for name, power in root.unit_items())
    return math.prod(parts, start=_one(root.magnitude))


def unit_powers(spelling: str) -> dict[str, float]:
    """The units that arithmetic has multiplied into this one, each with its power."""
    if PRODUCT not in spelling:
        return {spelling: 1} if spelling else {}
    parts = (re.fullmatch(r"(.*?)(?:\^(-?\d+(?:\.\d+)?))?", each, re.DOTALL) for each in spelling.split(PRODUCT))
    return {part[1]: float(part[2] or 1) for part in parts if part and part[1] != "1"}


def unit_product(powers: Mapping[str, float]) -> str:
    """A spelling such as `kg·cm^-2`, which `unit_powers` takes apart again."""
    parts = [name if power == 1 else f"{name}^{power:g}" for name, power in powers.items() if power]
    return PRODUCT.join(["1", *parts] if len(parts) == 1 and parts[0] not in powers else parts)


def is_unit(spelling: str) -> bool:
    return _parse(spelling) is not None


@lru_cache(maxsize=1024)
def factor(spelling: str, target: str, plain: bool = False) -> float | None:
    """How many of the target make one of the unit; None if the unit is unknown or of another dimension.

    With `plain`, ratios such as % and mg/g are mere numbers, as they are in arithmetic."""
    one, other = _parse(spelling), _parse(target)
    if plain and one is not None and other is not None:
        one, other = _plain(one), _plain(other)
    if one is None or other is None or one.dimensionality != other.dimensionality:
        return None
    return float(f"{one.to(other.units).magnitude / other.magnitude:.12g}")
