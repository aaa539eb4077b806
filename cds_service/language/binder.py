"""Resolves an expression's names, and expands its calls of functions. It raises ValueError, with a likely fix."""

import inspect
import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count
from typing import Protocol

from cds_service.core.analytes import ANALYTES, Analyte
from cds_service.core.time import Duration
from cds_service.core.units import is_unit
from cds_service.core.values import Number, Records, Series, Time, Timeline, Truth
from cds_service.errors import did_you_mean
from cds_service.language import formulas, overloads, time_overloads
from cds_service.language.calls import CALLS
from cds_service.language.functions import Definition, Function, Library
from cds_service.language.operands import (
    WINDOW,
    Literal,
    Operand,
    constant,
    expect,
    has_type,
    lifted,
    matched_within,
    shown,
)
from cds_service.language.operators import arithmetic, lists
from cds_service.language.syntax import COMPARATORS, Call, Constant, Operation, Syntax, Word, parse, parts
from cds_service.language.terms import Term, native, placeholders, variable, written

_MOST_CALLS, _MOST_DEPTH = 5000, 20  # in one plan, once functions are expanded
_signature = cache(inspect.signature)


class Names(Protocol):
    """A plan's nodes, parameters and periods."""

    def find(self, name: str) -> Operand | None: ...

    def names(self) -> Iterable[str]: ...


class FunctionError(ValueError):
    """A mistake in a function's own text, or in what it was given."""

    def __init__(self, definition: Definition, message: str) -> None:
        super().__init__(message)
        self.definition = definition


@dataclass(frozen=True)
class Binder:
    plan: Names | None  # a function's body sees only its arguments
    library: Library
    local: Mapping[str, Operand | Callable[[], Operand]] = field(default_factory=dict)
    rest: Mapping[str, Sequence[Operand]] = field(default_factory=dict)  # the arguments that `name...` stands for
    calling: tuple[str, ...] = ()
    loops: int = 0
    calls: Iterator[int] = field(default_factory=count)
    expanded: dict[Hashable, tuple[Operand, list[Operand]]] = field(
        default_factory=dict
    )  # each call, with its arguments

    def term(self, text: str, *wanted: type) -> Term:
        return expect(self.bind(parse(text)), *wanted or (object, Time))

    def body(self, text: str | Mapping[str, str]) -> Operand:
        """An expression, or a table of categories."""
        if isinstance(text, str):
            return self.bind(parse(text))
        return overloads.table({label: self.bind(parse(row)) for label, row in text.items()})

    def looping(self, name: str, source: Term) -> tuple["Binder", Term]:
        entry = variable(name, source, f"{name} {self.loops}")
        return replace(self, local={**self.local, name: entry}, loops=self.loops + 1), entry

    def bind(self, syntax: Syntax) -> Operand:
        match syntax:
            case Word(name):
                return self._word(name)
            case Constant(texts, quoted):
                return Literal((self._filled(texts[0]),) if quoted else texts)
            case Call("if", (condition, then, otherwise)):
                if (known := self._known_already(condition)) is not None:
                    return self.bind(then if known else otherwise)
                return overloads.choice(self.bind(condition), self.bind(then), self.bind(otherwise))
            case Call(name, arguments):
                return self._call(name, [each for argument in arguments for each in self._expanded(argument)])
            case Operation(operator, operands):
                return self._operation(operator, *operands)

    def _names(self) -> list[str]:
        return [*self.local, *(self.plan.names() if self.plan else ())]

    def _word(self, name: str) -> Operand:
        found = self.local.get(name) or (self.plan and self.plan.find(name)) or time_overloads.BUILT_IN.get(name)
        if found:
            return found() if callable(found) else found
        if name in self.rest:
            raise ValueError(f"'{name}' stands for several arguments. Pass them on, as in union({name}...).")
        known = self._names()
        if "-" in name and all(each in known or each.isdecimal() for each in name.split("-")):
            raise ValueError(f"'{name}' is not a node. To subtract, write `{name.replace('-', ' - ')}`.")
        if name == "it":
            raise ValueError("`it` is the entry after `where`, as in `results where it > 5 mg/dL`.")
        raise ValueError(f"'{name}' is not {'a node' if self.plan else 'an argument'}. {did_you_mean(name, known)}")

    def _filled(self, text: str) -> str:
        """`{name}` in quoted text is an argument's constant, or what it measures."""

        def words(blank: re.Match[str]) -> str:
            if not isinstance(given := self.local.get(blank[1]), Term | Literal):
                return blank[0]
            return (
                given.texts[0] if isinstance(given, Literal) else given.analyte.name if given.analyte else given.words
            )

        return re.sub(r"\{([A-Za-z]\w*)\}", words, text)

    def _known_already(self, condition: Syntax) -> bool | None:
        """A test of a constant, such as `region is "other"` or `margin is hours`."""
        match condition:
            case Operation("is", (Word() as left, right)) if isinstance(given := self.bind(left), Literal):
                return (
                    time_overloads.is_hours(given) if right == Word("hours") else given.texts[0] == self._state(right)
                )
        return None

    def _state(self, syntax: Syntax) -> str:
        if not isinstance(syntax, Word):
            return constant(self.bind(syntax), "a category or a state").texts[0]
        found = self.local.get(syntax.name) or (
            self.plan and syntax.name in self.plan.names() and self.plan.find(syntax.name)
        )
        return found.texts[0] if isinstance(found, Literal) else syntax.name

    def _operation(self, operator: str, *operands: Syntax) -> Operand:
        match operands:
            case body, Word(name), source if operator == "for each":
                inner, entry = self.looping(name, listed := expect(self.bind(source), Timeline, Series))
                return overloads.for_each(listed, entry, inner.bind(body))
            case source, test if operator == "where":
                inner, entry = self.looping("it", listed := expect(self.bind(source), Timeline, Series))
                return overloads.filtered(listed, entry, inner.bind(test))
            case Word("patient"), Word(name) if operator == "." and "patient" not in self._names():
                return time_overloads.patient_field(name)
            case value, Word(name) if operator == ".":
                return time_overloads.field(self.bind(value), name)
            case value, state if operator == "is":
                return overloads.state_test(expect(self.bind(value), object, Time), self._state(state))
        given = [self.bind(each) for each in operands]
        if operator in ("and", "or"):
            return overloads.junction(operator, given)
        if operator == "not":
            return overloads.negation(*given)
        if operator in COMPARATORS:
            return overloads.comparison(operator, *given)
        if operator in ("+", "-") and has_type(given[0], Truth, Timeline):
            return time_overloads.moved(operator, *given)
        if operator == "to" and any(has_type(each, Truth, Timeline) for each in given):
            return time_overloads.spanning(*given)
        if operator in ("+", "-", "*", "/", "^", "to"):
            return formulas.calculate(operator, *given)
        return time_overloads.relation(operator, given[0], given[1], names_it=not self.calling)

    def _expanded(self, argument: Syntax) -> list[Operand]:
        """`f(x)...` is f of each of the arguments that x stands for."""
        if not (isinstance(argument, Operation) and argument.operator == "..."):
            return [self.bind(argument)]
        [pattern] = argument.operands
        for name in (name for name in self.rest if Word(name) in parts(pattern)):
            return [replace(self, local={**self.local, name: each}).bind(pattern) for each in self.rest[name]]
        raise ValueError("`...` passes on a function's last arguments, which its heading must end with.")

    def _call(self, name: str, given: list[Operand]) -> Operand:
        if next(self.calls) > _MOST_CALLS:
            raise ValueError(f"the plan makes over {_MOST_CALLS} calls. Give the parts that repeat nodes of their own.")
        if name == "if":
            raise ValueError(f"if was given {len(given)} arguments. Write if(condition, then, otherwise).")
        if name in CALLS:
            usage, build = CALLS[name]
            try:
                _signature(build).bind(*given)
            except TypeError:
                raise ValueError(f"{name} was given {len(given)} arguments. Write {name}({usage}).") from None
            result = build(*given)
            is_own = isinstance(result, Term) and not name.startswith("un") and result.function and not result.formula
            return replace(result, operator=name) if is_own and isinstance(result, Term) else result
        if not (definitions := self.library.named(name)):
            for heading, function, _ in self.library.former.named(name)[-1:] if self.library.former else ():
                raise ValueError(f"{heading} belongs to format 1. In format 2, write `{function.compute}`.")
            raise ValueError(f"'{name}' is not a function. {did_you_mean(name, [*self.library, *CALLS, 'if'])}")
        for definition in (each for each in definitions if each.accepts(len(given))):
            key = (
                id(definition.function),
                WINDOW.get(),
                self.loops,
                *(e if isinstance(e, Literal) else id(e) for e in given),
            )
            if key not in self.expanded:
                self.expanded[key] = self._defined(definition, given), given
            return self.expanded[key][0]
        raise ValueError(
            f"{name} was given {len(given)} arguments. Write {' or '.join(e.heading for e in definitions)}."
        )

    def _defined(self, definition: Definition, given: list[Operand]) -> Operand:
        heading, function, library = definition
        if heading in self.calling or len(self.calling) > _MOST_DEPTH:
            chain = " -> ".join(each.partition("(")[0] for each in (*self.calling, heading))
            raise FunctionError(definition, f"a function cannot call itself, or go over {_MOST_DEPTH} deep: {chain}.")
        library.used.add(heading)
        names, fixed = definition.parameters, len(definition.parameters) - definition.takes_rest
        local = {name: _taken(definition, name, each) for name, each in zip(names[:fixed], given, strict=False)}
        rest = {names[-1]: given[fixed:]} if definition.takes_rest else {}
        inner = Binder(None, library, local, rest, (*self.calling, heading), self.loops, self.calls, self.expanded)
        try:
            with matched_within(Duration.parse(function.window) if function.window else WINDOW.get()):
                if isinstance(result := inner.body(function.compute), Literal):
                    return result
                is_public = library.outer is not None or function.label
                result = inner._named(result, function, definition.name.replace("_", " ") if is_public else "")
            result = replace(result, per_entry=None) if function.window else result  # or a caller would match anew
        except FunctionError:
            raise
        except ValueError as error:
            raise FunctionError(definition, str(error)) from None
        places = {name: f"{{{place}}}" for place, name in enumerate(names)}
        places |= {name: placeholders(len(each), " or ", fixed) for name, each in rest.items()}
        phrase = re.sub(r"\{(\w+)\}", lambda blank: places.get(blank[1], blank[1]), function.says or "")
        probes = tuple(each for each in result.calls() if each.operator == "compare") if library.outer else ()
        return written(result, definition.name, shown(given), phrase, probes=probes if not result.variables else ())

    def _named(self, result: Term, function: Function, default: str) -> Term:
        name = self._filled(function.name) if function.name else ""
        if result.type is Records and name:
            marked = lifted(lambda one: native(arithmetic.marked, [one, name], Truth), [result], "", "")
            return native(lists.with_verdict, [marked, result], Records)
        return described(result, function.measures(name or default), name, default)


def described(result: Term, analyte: Analyte | None, name: str, default: str) -> Term:
    """A number as the analyte that a node or a function states, or under its name."""
    if analyte and analyte not in ANALYTES.values():
        analyte = Analyte(analyte.name, analyte.unit, equivalents=analyte.equivalents)  # a result has no limits
    if analyte is None and result.analyte and (name or (default and result.is_unnamed)):
        analyte = replace(result.analyte, name=name or default)
    return formulas.named(result, analyte) if analyte else result


def _taken(definition: Definition, name: str, given: Operand) -> Operand:
    """The argument, in the unit that the function takes it in."""
    if not (takes := definition.function.takes.get(name)):
        return given
    if len(takes) > 1:

        def check(text: str) -> None:
            if text not in takes:
                raise ValueError(f"'{text}' is unknown. {did_you_mean(text, takes)}")

        constant(given, f"one of {', '.join(takes)}").read(check)
        return given
    if takes[0] not in ANALYTES and not is_unit(takes[0]):
        raise FunctionError(definition, f"'{takes[0]}' is no analyte or unit. {did_you_mean(takes[0], ANALYTES)}")
    wanted = ANALYTES.get(takes[0]) or Analyte(name.replace("_", " "), takes[0])
    if isinstance(given, Literal):
        return formulas.in_unit_of(given, wanted)
    own = expect(given, Number, Series).analyte
    assert own
    is_another = own != wanted and own in ANALYTES.values() and wanted in ANALYTES.values()
    if is_another or wanted.conversion(own.unit) is None:
        raise ValueError(f"{definition.name} needs {wanted.name} as its {name}, not {own.name}.")
    return given if own.unit == wanted.unit else formulas.named(given, wanted, cites=False)
