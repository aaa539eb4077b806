"""Expressions with their names resolved and their types and units checked: what the engine runs."""

import hashlib
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import Any, NamedTuple

from cds_service.core.analytes import Analyte, Quantity
from cds_service.core.evidence import gather
from cds_service.core.values import Number, Series, Time, Timeline, Truth
from cds_service.language.operators.arithmetic import Tree


class Given(Enum):
    SUBJECT = "the patient"  # the engine passes it


class Lazy(NamedTuple):
    """An argument that is worked out only if the operator calls for it."""

    term: "Term"


class Loop(NamedTuple):
    """An argument that the operator calls with a value for each variable."""

    variables: tuple["Term", ...]
    term: "Term"


class PerEntry(NamedTuple):
    """A list's term as a term of one entry of its sources, so that several operators can run in one pass."""

    sources: tuple["Term", ...]
    term: "Term"


class Arithmetic(NamedTuple):
    tree: Tree
    inputs: tuple["Term", ...]
    adds_results: bool = False  # of different tests, which must then come from one sample


@dataclass(frozen=True, eq=False)
class Term:
    """A node's value, a variable, a native `function` of what it is `passed`, or another name for its `body`."""

    type: type
    analyte: Analyte | None
    key: str  # the same for terms that must have the same value, in whichever plan
    node: str | None = None
    function: Callable[..., Any] | None = None
    passed: tuple[Any, ...] = ()
    body: "Term | None" = None
    variables: frozenset[str] = frozenset()  # the keys of those that a loop around it must give

    # How the plan wrote it:
    operator: str = ""  # or the function's name
    arguments: tuple[Any, ...] = ()  # terms and constants
    phrase: str = ""  # in words, with {0} for the first argument

    labels: tuple[str, ...] = ()  # those that a category can have
    answers: bool = False  # a list of records, which in logic means "is there one?"
    has_times: bool = False  # a list whose entries are `Time`s
    is_unnamed: bool = False  # arithmetic made it, and nothing has said what it measures
    is_result: bool = False  # one result, as it was measured
    per_entry: PerEntry | None = None
    formula: "Arithmetic | None" = None
    probes: tuple["Term", ...] = ()  # the comparisons within it, each in a form that can run by itself

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Term) and (self.key, self.node) == (other.key, other.node)

    def __hash__(self) -> int:
        return hash(self.key)

    def __getstate__(self) -> dict[str, Any]:
        """Without the closure that `interpreter.compiled` keeps here."""
        return {name: value for name, value in vars(self).items() if name != "code"}

    @property
    def is_list(self) -> bool:
        return issubclass(self.type, Series | Timeline)

    @cached_property
    def operands(self) -> list["Term"]:
        """The arguments that have a value by themselves. Of one in a loop, the parts that do."""
        terms = (each for each in self.arguments if isinstance(each, Term))
        return [part for each in terms for part in (each.operands if each.variables else [each])]

    def inputs(self) -> Sequence[str]:
        """The nodes that it names."""
        return self._inputs

    @cached_property
    def _inputs(self) -> tuple[str, ...]:
        inner = (each.inputs() for each in self.arguments if isinstance(each, Term))
        return (self.node,) if self.node else gather(inner)

    def calls(self) -> Iterator["Term"]:
        """Itself and the terms within it, where they apply an operator or a function."""
        if self.operator:
            yield self
        yield from self.probes
        for each in self.operands:
            yield from each.calls()

    def quantities(self) -> Iterator[Quantity]:
        """The thresholds that it is written with."""
        for term in self.calls():
            for argument in (each for each in term.arguments if isinstance(each, tuple)):
                yield from (each for each in argument if isinstance(each, Quantity))

    def in_words(self, said: Sequence[str]) -> str:
        """Given the words for its arguments."""
        phrase = self.phrase or self.operator.replace("_", " ") + f" of {placeholders(len(said), ', ')}" * bool(said)
        return re.sub(r"\{(\d+)\}", lambda place: said[int(place[1])], phrase).replace("the last 1 ", "the last ")

    @cached_property
    def words(self) -> str:
        if self.node:
            return re.sub("[_-]", " ", self.node)
        return self.in_words(
            [each.words if isinstance(each, Term) else constant_words(each) for each in self.arguments]
        )


def constant_words(constant: Any) -> str:
    return str(constant[0] if type(constant) is tuple and constant else constant)


def placeholders(count: int, joint: str, first: int = 0) -> str:
    return joint.join(f"{{{place}}}" for place in range(first, first + count))


def terms_in(passed: Iterable[Any]) -> Iterator[Term]:
    for each in passed:
        if isinstance(each, Term):
            yield each
        elif isinstance(each, Lazy | Loop):
            yield each.term
        elif type(each) is list:
            yield from each


def native(
    function: Callable[..., Any], passed: Sequence[Any], kind: type, analyte: Analyte | None = None, **more: Any
) -> Term:
    free = frozenset[str]().union(*(each.variables for each in terms_in(p for p in passed if not isinstance(p, Loop))))
    for loop in (each for each in passed if isinstance(each, Loop)):
        free |= loop.term.variables - {each.key for each in loop.variables}
    key = digest(function.__name__, *map(_key, passed))
    written: dict[str, Any] = {"operator": function.__name__, "arguments": tuple(terms_in(passed))}
    return Term(kind, analyte, key, None, function, tuple(passed), variables=free, **written | more)


def written(term: Term, operator: str, arguments: Sequence[Any], phrase: str = "", **more: Any) -> Term:
    """The same value, as the plan wrote it."""
    shown: dict[str, Any] = {"operator": operator, "arguments": tuple(arguments), "phrase": phrase, "probes": ()} | more
    if term.function is not None:
        return replace(term, **shown)
    return replace(term, key=digest("as", term.key), node=None, body=term, **shown)


def variable(name: str, source: Term, key: str = "") -> Term:
    """One entry of the list."""
    kind = Number if issubclass(source.type, Series) else Time if source.has_times else Truth
    key = digest("entry", source.key, key)
    return Term(kind, source.analyte, key, variables=frozenset([key]), operator="entry", phrase=name)


def _key(argument: Any) -> str:
    if isinstance(argument, Lazy | Loop) or type(argument) is list:
        return ",".join(each.key for each in (*getattr(argument, "variables", ()), *terms_in([argument])))
    return argument.key if isinstance(argument, Term) else re.sub(" at 0x[0-9a-f]+", "", repr(argument))


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:24]
