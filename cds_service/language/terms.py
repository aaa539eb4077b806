"""Expressions with their names resolved and their types and units checked: what the engine runs."""

import inspect
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Protocol, TypeVar, get_args, get_origin

from cds_service.core.analytes import ANALYTES, DAYS, Analyte, Quantity, Threshold
from cds_service.core.time import Duration
from cds_service.core.values import Label, Number, Records, Series, Timeline, Truth
from cds_service.errors import did_you_mean
from cds_service.language.calculators import CALCULATORS, logic
from cds_service.language.calculators.formula import analyte_of
from cds_service.language.registry import Calculator
from cds_service.language.syntax import Call, Constant, Logic, Relation, Syntax, Word

_TYPE_NAMES = {
    Truth: "a yes-or-no answer",
    Number: "a number",
    Label: "a category",
    Series: "a series of results",
    Timeline: "an answer for each result",
    Records: "a set of records",
}
_FIXES = {
    (Series, Number): "Pick one with latest(...)",
    (Series, Truth): "Compare one result, as in latest(...) < 60 mg/dL, or use recent(..., 1 year)",
    (Series, Timeline): "Compare it with a threshold",
    (Timeline, Truth): "Say which results count, with latest(...) < ..., ever(...) or persistent(..., 90 days)",
    (Number, Truth): "Compare it with a threshold",
    (Label, Truth): 'Test it with `is "..."`',
}
QUANTITY = re.compile(r"(-?\d*\.?\d+) ?(.*)")


@dataclass(frozen=True)
class Term:
    """A node's value (`node`), or a function of other terms and of constants."""

    type: type
    analyte: Analyte | None
    key: str  # the same for terms that must have the same value, in whichever plan
    node: str | None = None
    function: Callable[..., Any] | None = None
    arguments: tuple[Any, ...] = ()
    takes_subject: bool = False
    labels: tuple[str, ...] = ()  # those that a category can have

    def inputs(self) -> Iterator[str]:
        if self.node:
            yield self.node
        for argument in self.arguments:
            if isinstance(argument, Term):
                yield from argument.inputs()

    def calls(self) -> Iterator["Term"]:
        """Itself and the terms within it, where they apply a function."""
        if self.function:
            yield self
        for argument in self.arguments:
            if isinstance(argument, Term):
                yield from argument.calls()

    def quantities(self) -> Iterator[Quantity]:
        """The thresholds that it is written with."""
        for argument in self.arguments:
            if isinstance(argument, Term):
                yield from argument.quantities()
            elif isinstance(argument, tuple):
                yield from (each for each in argument if isinstance(each, Quantity))


class Scope(Protocol):
    def node(self, name: str) -> Term: ...

    def constant(self, syntax: Syntax, read: Callable[[Sequence[str]], Any]) -> Any:
        """What `read` makes of a literal, or of the values of the parameter that is named."""


def apply(function: Callable[..., Any], arguments: Sequence[Any], type_: type, analyte: Analyte | None = None) -> Term:
    return Term(type_, analyte, _key(function.__name__, arguments), None, function, tuple(arguments))


def _key(name: str, arguments: Sequence[Any]) -> str:
    return f"{name}({', '.join(each.key if isinstance(each, Term) else repr(each) for each in arguments)})"


def bind(syntax: Syntax, scope: Scope) -> Term:
    """Raises ValueError, with a likely fix."""
    match syntax:
        case Word(name):
            return scope.node(name)
        case Constant(text):
            raise ValueError(f"'{text}' stands where a node is needed. A threshold goes right of its comparison.")
        case Logic(operator, operands):
            function = {"and": logic.all_of, "or": logic.any_of, "not": logic.negate}[operator]
            return apply(function, [expect(each, scope, Truth) for each in operands], Truth)  # type: ignore[arg-type]
        case Relation("is", left, right):
            category = expect(left, scope, Label)
            text = scope.constant(right, lambda values: _choice(values[0], category.labels))
            return apply(logic.is_label, [category, text], Truth)
        case Relation(comparator, left, right):
            measured = expect(left, scope, Number, Series)
            threshold = scope.constant(right, lambda values: _threshold(values, measured.analyte))
            if measured.type is Series:
                return apply(logic.compare_each, [measured, comparator, threshold], Timeline)
            return apply(logic.compare, [measured, comparator, threshold], Truth)
        case Call(name, arguments):
            if name not in CALCULATORS:
                raise ValueError(f"'{name}' is not a calculator. {did_you_mean(name, CALCULATORS)}")
            return _call(CALCULATORS[name], arguments, scope)


def expect(syntax: Syntax, scope: Scope, *wanted: type) -> Term:
    term = bind(syntax, scope)
    if issubclass(term.type, wanted):
        return term
    if term.type is Records and Truth in wanted:
        return apply(verdict, [term], Truth)
    name = f"'{syntax.name}'" if isinstance(syntax, Word | Call) else "a comparison"
    fix = _FIXES.get((term.type, wanted[0]))
    raise ValueError(
        f"{name} is {_TYPE_NAMES[term.type]}, where {_TYPE_NAMES[wanted[0]]} is needed.{f' {fix}.' * bool(fix)}"
    )


def verdict(records: Records) -> Truth:
    return records.verdict


def _threshold(values: Sequence[str], analyte: Analyte | None) -> Threshold:
    assert analyte
    quantities = []
    for text in values:
        if not (found := QUANTITY.fullmatch(text)):
            raise ValueError(f"'{text}' is not a quantity. Write a number and its unit, such as 5 {analyte.unit}.")
        quantities.append(quantity := Quantity(float(found[1]), found[2]))
        if analyte.conversion(quantity.unit) is None:
            fix = Quantity(quantity.value, analyte.unit)
            raise ValueError(f"the unit of '{text}' does not fit {analyte.name}. Did you mean '{fix}'?")
    return tuple(quantities)


def _call(calculator: Calculator, given: Sequence[Syntax], scope: Scope) -> Term:
    parameters = list(calculator.parameters)
    least = sum(each.default is inspect.Parameter.empty for each in parameters)
    if parameters and parameters[-1].kind is inspect.Parameter.VAR_POSITIONAL:
        parameters += parameters[-1:] * (len(given) - len(parameters))
    if not least <= len(given) <= len(parameters):
        usage = ", ".join(each.name for each in calculator.parameters)
        raise ValueError(f"{calculator.name} was given {len(given)} arguments. Write {calculator.name}({usage}).")
    arguments: list[Any] = []
    for parameter, syntax in zip(parameters, given, strict=False):
        arguments.append(_argument(calculator, parameter, syntax, scope, arguments))
    terms = [each for each in arguments if isinstance(each, Term)]
    if calculator.name == "at_least" and not 1 <= arguments[0] <= len(terms):
        raise ValueError(f"at_least needs a count from 1 to its number of criteria, {len(terms)}.")
    returns, gives = calculator.returns, calculator.gives
    if isinstance(returns, TypeVar):
        returns = Series if terms[0].type is Series else Timeline
    if returns is float:
        returns = Series if any(each.type is Series for each in terms) else Number
    analyte = gives if isinstance(gives, Analyte) else None
    if analyte is None and returns in (Number, Series):
        analytes = [each.analyte for each in terms if each.analyte]
        if other := next((each for each in analytes if each.unit != analytes[0].unit), None):
            raise ValueError(f"{calculator.name} cannot mix {analytes[0].name} with {other.name}.")
        analyte = gives(analytes[0]) if callable(gives) else analytes[0]
    key = _key(calculator.name, arguments)
    return Term(
        returns, analyte, key, None, calculator.run, tuple(arguments), calculator.takes_subject, calculator.labels
    )


def _argument(
    calculator: Calculator, parameter: inspect.Parameter, syntax: Syntax, scope: Scope, earlier: list[Any]
) -> Any:
    annotation, analyte = parameter.annotation, analyte_of(parameter)
    if get_origin(annotation) is Annotated:
        annotation = get_args(annotation)[0]
    if annotation is Duration:
        return scope.constant(syntax, lambda values: _duration(values[0], calculator, analyte))
    if annotation == Threshold:
        return scope.constant(syntax, lambda values: _threshold(values, analyte or earlier[0].analyte))
    if annotation is int:
        return scope.constant(syntax, lambda values: _choice(values[0], range(100), "a whole number"))
    if get_origin(annotation) is Literal:
        return scope.constant(syntax, lambda values: _choice(values[0], get_args(annotation)))
    wanted = get_args(annotation) or getattr(annotation, "__constraints__", (annotation,))
    if annotation is float:
        wanted = (Number, Series)
    term = expect(syntax, scope, *wanted)
    if analyte and term.analyte and not _fits(term.analyte, analyte, convertible=annotation is float):
        raise ValueError(f"{calculator.name} needs {analyte.name} as its {parameter.name}, not {term.analyte.name}.")
    return term


def _duration(text: str, calculator: Calculator, analyte: Analyte | None) -> Duration:
    duration = Duration.parse(text)
    if analyte is DAYS and duration.delta.hours:
        raise ValueError(f"{calculator.name} counts in whole days, so it cannot take {duration}.")
    return duration


def _fits(given: Analyte, wanted: Analyte, convertible: bool) -> bool:
    """A known analyte fits only itself. One that a plan defines by its unit fits wherever that unit does."""
    if given == wanted or (given in ANALYTES.values() and wanted in ANALYTES.values()):
        return given == wanted
    conversion = wanted.conversion(given.unit)
    return conversion is not None and (convertible or conversion.factor == 1)


def _choice(text: str, choices: Sequence[Any], described: str | None = None) -> Any:
    by_text = {str(choice): choice for choice in choices}
    if text not in by_text:
        raise ValueError(
            f"'{text}' is not {described}." if described else f"'{text}' is unknown. {did_you_mean(text, by_text)}"
        )
    return by_text[text]
