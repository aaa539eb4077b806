"""The hand-written CQL libraries, and the tuple types that they pass around.

CQL cannot name a tuple type, so the files in library/ use the names below, which are spelled out when a file is read.
"""

import re
from functools import cache
from importlib.resources import files

from cds_service.cpg.cql import chart_tuple_types

_FIELDS = {
    # Minutes and days since 1970, by the site's clock. `throughout`: it held all this time, not at some point in it.
    "When": "earliest Decimal, latest Decimal, throughout Boolean, firstDay Integer, lastDay Integer, order Decimal",
    "Duration": "amount Integer, unit String",
    "Span": "low Decimal, high Decimal, lowOpen Boolean, highOpen Boolean",
    # A record or a passage of a note. One with no id stands for a search, or for anything else that was looked at.
    "Source": "id String, encounter String, written When, quote String, quoteStart Integer, quoteEnd Integer",
    "Truth": "holds Boolean, evidence List<Source>, gaps List<String>, at When",
    "Rival": "span Span, scale Integer, at When",
    "Number": "span Span, evidence List<Source>, gaps List<String>, at When, scale Integer, rivals List<Rival>, "
    "hint Span, normal Span, flag String",
    "Label": "text String, evidence List<Source>, gaps List<String>",
    "Series": "items List<Number>, silence List<String>, gaps List<String>, aside List<Number>",
    # Only a timeline of records has a verdict.
    "Timeline": "items List<Truth>, silence List<String>, gaps List<String>, aside List<Truth>, verdict Truth",
    # The first and the last day on which the patient may have been born, as yyyymmdd.
    "Subject": "now When, births List<Integer>, female Boolean, gaps List<String>",
    # An argument of a formula: one of the two.
    "Operand": "number Number, series Series",
} | chart_tuple_types.FIELDS
_LEFT_ALONE = r"""//[^\n]*|/\*.*?\*/|'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\b(?:library|include) \w+"""
_SHAPE = re.compile(rf"{_LEFT_ALONE}|(?<![\w.])(?P<name>{'|'.join(_FIELDS)})(?![\w.(])", re.DOTALL)
_FOLDER = files(__package__) / "library"


def spelled_out(cql: str) -> str:
    """Valid CQL, from CQL that uses the names of the tuple types."""
    return _SHAPE.sub(lambda found: f"/* {name} */ {_tuple(name)}" if (name := found["name"]) else found[0], cql)


@cache
def _tuple(name: str) -> str:
    return f"Tuple {{ {_SHAPE.sub(lambda found: _tuple(found['name']), _FIELDS[name])} }}"


@cache
def libraries() -> dict[str, str]:
    """The text of each library, by its name."""
    paths = sorted((each for each in _FOLDER.iterdir() if each.name.endswith(".cql")), key=lambda each: each.name)
    return {each.name.removesuffix(".cql"): spelled_out(each.read_text("utf-8")) for each in paths}
