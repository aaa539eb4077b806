"""Any valid UCUM code as a size and powers of base units. ucumvert has the grammar and UCUM's own table."""

from collections import Counter
from functools import cache
from typing import Any, NamedTuple
from xml.etree import ElementTree

from lark import LarkError
from ucumvert import xml_util  # type: ignore[import-untyped]
from ucumvert.parser import get_ucum_parser  # type: ignore[import-untyped]

# UCUM takes a mole for a number, mEq for mmol and % for 0.01. These are the dimensions that units.py gives them.
_OWN = {"g": "gram", "m": "meter", "s": "second", "mol": "mole", "eq": "equivalent", "U": "unit", "[iU]": "unit"}
_OWN |= {"%": "percent", "Cel": "celsius", "[degF]": "fahrenheit", "[HPF]": "hpf", "[LPF]": "lpf"}
_PRESSURES = {"m[Hg]": 1000, "m[H2O]": 73.5559, "Pa": 0.00750062}  # in mmHg


class Size(NamedTuple):
    factor: float
    bases: tuple[tuple[str, int], ...] = ()  # each with its power; g/g keeps both

    def times(self, other: "Size", power: int = 1) -> "Size":
        bases = ((name, own * power) for name, own in other.bases)
        return Size(self.factor * other.factor**power, (*self.bases, *bases))

    def powers(self) -> Counter[str]:
        """A mass or an amount under another, as in mg/g, is what the first is related to, and does not cancel it."""
        is_ratio = bool(self.bases) and self.bases[0][0] in ("gram", "mole") and self.bases[0][1] > 0
        powers = Counter[str]()
        for name, power in self.bases:
            powers[f"{name}_of" if is_ratio and power < 0 and name in ("gram", "mole") else name] += power
        return powers


def size_of(code: str) -> Size | None:
    try:
        return _size(_parser().parse(code))
    except (LarkError, ArithmeticError):
        return None


_parser = cache(get_ucum_parser)


@cache
def _tables() -> tuple[dict[str, float], dict[str, Any]]:
    prefixes = ElementTree.parse(xml_util.UCUM_ESSENCE_FILE).iterfind("{*}prefix")
    factors = {
        each.attrib["Code"]: float(value.attrib["value"]) for each in prefixes for value in each.iterfind("{*}value")
    }
    return factors, {each.code_cs: each for each in xml_util.get_units_with_full_definition()}


def _size(tree: Any) -> Size:
    size, power = Size(1), 1
    for child in tree.children:
        match getattr(child, "type", None):
            case None:
                size = size.times(_size(child), power)
            case "OPERATOR" | "DIVIDE":
                power = -1 if child == "/" else 1
            case "EXPONENT":
                size = Size(1).times(size, int(child))
            case "FACTOR":
                size = size.times(Size(int(child)), power)
            case "PREFIX_SHORT" | "PREFIX_LONG":
                size = size.times(Size(_tables()[0][child]))
            case "UNIT_METRIC" | "UNIT_NON_METRIC":
                size = size.times(_atom(str(child)))
    return size


@cache
def _atom(code: str) -> Size:
    if code in _OWN or code in _PRESSURES:
        return Size(_PRESSURES.get(code, 1), ((_OWN.get(code, "mmhg"), 1),))
    defined = _tables()[1].get(code)
    if defined is None or defined.is_special or (defined.is_arbitrary and defined.defining_unit == "1"):
        return Size(1, ((f"ucum_{code.encode().hex()}", 1),))  # such as [pH], which converts to nothing else
    return Size(float(defined.conversion_factor)).times(_size(_parser().parse(defined.defining_unit)))
