"""Units as laboratories spell them, read into pint.

The registry is our own, because pint's default one takes `K/uL` for kelvin, mEq for mmol, and 53 mmol/mol for 5.3 %.
Here each of those is a dimension apart, and only an analyte's own table may cross between them.
"""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

_DEFINITIONS = """
    gram = [mass]; mole = [substance]; equivalent = [charge]; meter = [length]; second = [time]; unit = [activity]
    percent = [share]; mmhg = [pressure]; body = [body_surface]; hpf = [field]; lpf = [low_field]
    celsius = [celsius]; fahrenheit = [fahrenheit]; cmh2o = 0.735559 * mmhg; kilopascal = 7.50062 * mmhg
    gram_of = [reference_mass]; mole_of = [reference_substance]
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
    "second": "s sec",
    "minute": "min mins minute minutes",
    "hour": "h hr hour hours",
    "day": "d day days 24h 24hr",
    "week": "wk week weeks",
    "month": "mo month months",
    "year": "a y yr year years",
    "percent": "% percent %hb %oftotalhgb %predicted %pred",
    "mmhg": "mmhg",
    "cmh2o": "cmh2o",
    "kilopascal": "kpa",
    "celsius": "cel c °c degc celsius",
    "fahrenheit": "f °f degf fahrenheit",
    "body": "bsa",
    "hpf": "hpf",
    "lpf": "lpf",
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
    text = unicodedata.normalize("NFKC", spelling[:60]).strip().replace("\u03bc", "u").replace("\u039c", "u")
    text = _WHOLE.get(text.replace(" ", ""), text).lower()
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    try:
        top, *bottom = (_ATOMS[part] for part in (text or "1").split("/"))
    except KeyError:
        return None
    if top.endswith(("gram", "mole")):  # mg/g is albumin per creatinine, and no pure number
        bottom = [f"{part}_of" if part.endswith(("gram", "mole")) else part for part in bottom]
    return _registry().Quantity(1.0, " / ".join([top, *bottom]))


def is_unit(spelling: str) -> bool:
    return _parse(spelling) is not None


@lru_cache(maxsize=1024)
def factor(spelling: str, target: str) -> float | None:
    """How many of the target make one of the unit; None if the unit is unknown or of another dimension."""
    one, other = _parse(spelling), _parse(target)
    if one is None or other is None or one.dimensionality != other.dimensionality:
        return None
    return float(f"{one.to(other.units).magnitude:.12g}")
