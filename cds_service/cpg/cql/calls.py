"""Translates a calculator call to its CQL counterpart in library/. One without a counterpart is refused.

`fresh` in series.py is `Series.Fresh`, with the same arguments and no defaults. Variadic arguments are one list.
A formula is run by name through `Formula.Of` or `Formula.OfEach`.
"""

import inspect
import math
from collections.abc import Callable, Iterable
from typing import Any

from cds_service.core.analytes import Analyte, Threshold
from cds_service.core.time import Duration
from cds_service.core.values import Series
from cds_service.cpg.cql.tuple_types import libraries
from cds_service.errors import InputError
from cds_service.language import calculators
from cds_service.language.calculators import CALCULATORS, logic
from cds_service.language.calculators.formula import analyte_of
from cds_service.language.registry import Calculator
from cds_service.language.terms import Term, verdict

UNBOUNDED = 1e15 - 0.5  # CQL has no infinity; see Spans.Unbounded

_RENAMED = {"last": "LastEntry", "count": "CountMet"}  # CQL has a Last and a Count of its own
_ALSO_FOR_SERIES = {"since", "recent", "later"}  # these take a series or a timeline; `SinceSeries` takes the first


class NoCqlError(InputError):
    """A plan names a calculator that has no CQL."""

    def __init__(self, name: str) -> None:
        super().__init__(f"the calculator '{name}' has no CQL")


def call(term: Term, render: Callable[[Term], str], subject: str = '"Subject"') -> str:
    """The CQL of a term that has a function. `render` gives that of the terms among its arguments.
    Raises NoTwinError."""
    function = term.function
    assert function
    if function is verdict:
        return f"({render(term.arguments[0])}).verdict"
    if formula := next((each for each in CALCULATORS.values() if each.returns is float and each.run == function), None):
        return _formula(formula, term, render, subject)
    parameters = list(inspect.signature(function).parameters.values())[term.takes_subject :]
    if function is logic.compare:
        parameters.pop()  # `limit` only spares Python a conversion
    terms = [each for each in term.arguments if isinstance(each, Term)]
    name = _cql_function(function, for_series=any(each.type is Series for each in terms))
    written = [subject] * term.takes_subject
    for index, parameter in enumerate(parameters):
        if parameter.kind is inspect.Parameter.VAR_POSITIONAL:
            written.append(listed(map(render, term.arguments[index:])))
            continue
        argument = term.arguments[index] if index < len(term.arguments) else parameter.default
        if isinstance(argument, Term):
            written.append(render(argument))
        else:
            written.append(_constant(argument, analyte_of(parameter) or (terms[0].analyte if terms else None)))
    return f"{name}({', '.join(written)})"


def _cql_function(function: Callable[..., Any], for_series: bool) -> str:
    """The qualified name of the CQL function. Raises NoTwinError."""
    package, _, module = function.__module__.rpartition(".")
    name = _RENAMED.get(function.__name__) or function.__name__.title().replace("_", "")
    name += "Series" * (for_series and function.__name__ in _ALSO_FOR_SERIES)
    if package != calculators.__name__ or f"define function {name}(" not in libraries().get(module.title(), ""):
        raise NoCqlError(function.__name__)
    return f"{module.title()}.{name}"


def _formula(formula: Calculator, term: Term, render: Callable[[Term], str], subject: str) -> str:
    if f"when {string(formula.name)} then" not in libraries()["Equations"]:
        raise NoCqlError(formula.name)
    operands, choices = [], []
    for parameter, argument in zip(formula.parameters, term.arguments, strict=True):
        if not isinstance(argument, Term):
            choices.append(string(str(argument)))
            continue
        wanted = analyte_of(parameter)
        conversion = wanted.conversion(argument.analyte.unit) if wanted and argument.analyte else None
        assert conversion  # the plan was checked when it was loaded
        operand = f"Formula.{'Each' if argument.type is Series else 'One'}({render(argument)})"
        if (conversion.factor, conversion.offset) != (1, 0):
            # A small factor would lose its digits in a Decimal's eight places.
            times, over = (conversion.factor, 1.0) if conversion.factor > 1 else (1.0, 1 / conversion.factor)
            operand = f"Formula.Converted({operand}, {decimal(times)}, {decimal(over)}, {decimal(conversion.offset)})"
        operands.append(operand)
    name = "OfEach" if term.type is Series else "Of"
    return f"Formula.{name}({string(formula.name)}, {subject}, {listed(operands)}, {listed(choices, 'String')})"


def _constant(value: Any, analyte: Analyte | None) -> str:
    match value:
        case Duration():
            return duration(value)
        case (str(), *_):
            return listed(map(string, value))
        case tuple():
            assert analyte
            return threshold(value, analyte)
        case str():
            return string(value)
        case int():
            return str(value)
    raise TypeError(f"{value!r} cannot be written in CQL")


def threshold(quantities: Threshold, analyte: Analyte) -> str:
    """In the working unit, once for each scale that a result can be recorded on."""
    scales = range(1 + len(analyte.equivalents)) if quantities else ()
    return listed((decimal(analyte.limit(quantities, scale)) for scale in scales), "Decimal")


def duration(length: Duration) -> str:
    return f"Calendar.Period({length.amount}, '{length.unit}')"


def decimal(value: float) -> str:
    digits = f"{math.copysign(UNBOUNDED, value) if math.isinf(value) else value:.8f}".rstrip("0")
    return digits + "0" * digits.endswith(".")


def string(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace("'", "\\'")
    return "'" + "".join(each if each >= " " else f"\\u{ord(each):04x}" for each in escaped) + "'"


def listed(items: Iterable[str], kind: str | None = None) -> str:
    """`kind` is what an empty list is a list of."""
    inner = ", ".join(items)
    return f"{{ {inner} }}" if inner else f"List<{kind}> {{}}" if kind else "{}"
