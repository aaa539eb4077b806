"""Numbers with their units, as notes write them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cds_service.reader.types import Amount
from cds_service.text.numbers import number_words

_DEGREES = r"[°º◦˚]\s*[CF]?|[℃℉]|deg(?:rees?)?\.?(?:\s*(?:cel\w+|centigrade|fahrenheit|[CF]))?"
_POWER = r"[x\u00d7*]\s*10\s?[\^*e]?(?:\d\d?|[³⁶⁹]|¹²)"
_SUBSTANCE = r"[mµμunp]?(?:gm?|mol|eq|osm)|mcg|[mkµμ]?i?u"
_VOLUME = r"[dmµμufc]?l|mm[3³]|cumm|(?:micro)?lit(?:er|re)"
_KINDS = {  # the first that fits is taken
    "percent": r"%|per\s?cent",
    "temperature": rf"{_DEGREES}|celsius|fahrenheit|(?-i:[CF])",
    "pressure": r"mm\s*(?:of\s)?Hg|kPa|torr|cm\s*H[2₂]O",
    "flow": r"m?l\s*/\s*min(?:\s*/\s*1\.73\s*m\^?[2²])?",
    "density": r"kg\s*/\s*m\s?\^?[2²]",
    "rate": r"[bc]pm|(?:beats?|breaths?|times|cycles|b)?\s*(?:/|per\s)\s*min(?:ute)?s?|beats|breaths",
    "concentration": rf"(?:{_POWER}|{_SUBSTANCE}|k|cells)?\s*/\s*(?:{_VOLUME})|m?g\s?%|(?-i:[mµμ]M)",
    "ratio": rf"(?:{_SUBSTANCE}|m?l|[cm]?m)/(?:24\s*h(?:rs?|ours)?|day|min|m?mol|[mk]?g|hr?|d|s)|/\s*hpf",
    "mass": r"kilograms?|kilos?|kgs?|lbs?|pounds?|stones?|grams?|m?g",
    "dose": r"meq|mmol|mcg|iu|units?|tab(?:let)?s?",
    "volume": r"m?l|lit(?:er|re)s?",
    "length": r"[cm]m|(?:centi)?met(?:er|re)s?|(?-i:m)|inch(?:es)?|in(?=\s*(?:[).,;]|tall|$))|feet|ft",
    "exposure": r"pack[\s-]years?|ppd",
    "hours": r"(?:hours?|hrs?|h)(?![\s-](?:glucose|post|o?gtt|value|plasma))",
    "time": r"(?:hour|hr|min|minute|day|week|wk|month|year|yr|time|episode)s?|ms(?:ec)?|y/?o|x|[ap]\.?m|th|st|[nr]d",
}
_COUNTS = number_words(*range(1, 13))
_COMPARATORS = dict.fromkeys(("less than", "fewer than", "under"), "<") | {"more than": ">", "at least": "≥"}
_NUMBER = r"\d+(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:[.·]\d+|,\d\d?(?![\d,]))?"
_UNIT = "|".join(f"(?P<{kind}>{units})" for kind, units in _KINDS.items())
_QUANTITY = re.compile(
    rf"""(?<![\w./,]) (?<!\d[-:]) (?:
      (?P<metres>[12]) \s?m\s? (?P<centimetres>\d\d) (?:\s?cm)? (?![\d.,]?\d | \s?(?:kg|%))
    | (?P<feet>[2-7]) \s?(?:['\u2032\u2019]|ft\.?|feet|foot) ,?\s?(?:and\s)?
        (?P<inches>1[01]|\d(?:\.\d)?) (?!\d) (?:\s?(?:["\u2033\u201d]|''|inch(?:es)?|in\b))?
    | (?P<stones>\d\d?) \s?(?:stones?|st) \s? (?P<pounds>1[0-3]|\d) (?!\d) (?:\s?(?:lbs?|pounds?))?
    | (?P<grade>[1-4]\+)
    | (?: (?P<size> \d+(?:\.\d+)? (?:\s*[x\u00d7]\s*\d+(?:\.\d+)?){{1,2}} (?=\s*[cm]m\b) )
        | (?P<pair> \d{{2,3}} \s?/\s? \d{{2,3}} (?![\d/]) )
        | (?P<comparator> [<>≤≥]=?\s* | (?:{"|".join(_COMPARATORS).replace(" ", "[ ]")})\s )?
          (?P<value> (?:{_NUMBER}) (?: \s?[-\u2013]\s? (?:{_NUMBER}) (?=\s?(?:%|[a-z°µμ]{{1,5}}\b)) )?
                       (?![\d+] | [.,/:\u2013-]\d)
                   | (?:{"|".join(_COUNTS)}) (?=[\s-](?:hours?|hrs?|kilo|kg|pound|lb|stone)) ) )
      (?: [\s-]{{0,2}} (?P<unit> {_UNIT} ) (?![^\W_]) )? )""",
    re.VERBOSE | re.IGNORECASE,
)


class Quantity(NamedTuple):
    start: int
    end: int
    amount: Amount
    kind: str  # of unit; empty where there is none


def within(text: str, start: int, end: int) -> Iterator[Quantity]:
    for found in _QUANTITY.finditer(text, start, end):
        yield Quantity(*found.span(), *_read(found))


def unit_in(text: str) -> tuple[str, str] | None:
    """The unit that a table's label or cell gives, and its kind: "Creatinine (mg/dL)", "Weight, kg", "mmol/L"."""
    found = re.search(rf"(?:^|[(\[,]|\bin)\s*(?P<unit>{_UNIT})\s*[)\]]?\s*$", text.strip(), re.IGNORECASE)
    return (found["unit"], _kind(found)) if found else None


def _kind(found: re.Match[str]) -> str:
    return next((kind for kind in _KINDS if found[kind]), "")


def _read(found: re.Match[str]) -> tuple[Amount, str]:
    if found["metres"]:
        return Amount(f"{found['metres']}.{found['centimetres']}", "m"), "length"
    if found["feet"]:
        return Amount(f"{12 * int(found['feet']) + float(found['inches']):g}", "in"), "length"
    if found["stones"]:
        return Amount(str(14 * int(found["stones"]) + int(found["pounds"])), "lb"), "mass"
    if found["size"]:  # a size is its largest dimension
        value = max(re.split(r"\s*[xX\u00d7]\s*", found["size"]), key=float)
    elif written := found["value"]:
        sign = " ".join((found["comparator"] or "").lower().split())
        value = _COMPARATORS.get(sign, sign) + str(_COUNTS.get(written.lower(), written)).replace("·", ".")
    else:
        value = found["grade"] or found["pair"].replace(" ", "")
    return Amount(value, " ".join((found["unit"] or "").split())), _kind(found)
