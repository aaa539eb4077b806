"""The functions that a plan can call. A new one is one decorated function; its annotations are what a plan is
checked against."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar, overload

from cds_service.core.analytes import Analyte
from cds_service.core.values import Subject

F = TypeVar("F", bound=Callable[..., Any])

Gives = Analyte | Callable[[Analyte], Analyte] | None
"""The analyte of a result: a fixed one, one made from the first argument's, or (None) the first argument's own."""


@dataclass(frozen=True)
class Calculator:
    name: str
    about: str
    run: Callable[..., Any]
    parameters: tuple[inspect.Parameter, ...]  # those that a plan passes
    returns: Any
    gives: Gives = None
    takes_subject: bool = False  # `run` takes the patient first
    labels: tuple[str, ...] = ()  # the categories that it can give


CALCULATORS: dict[str, Calculator] = {}


@overload
def calculator(function: F, /) -> F: ...
@overload
def calculator(*, gives: Gives = None, labels: Iterable[str] = ()) -> Callable[[F], F]: ...
def calculator(
    function: F | None = None, /, *, gives: Gives = None, labels: Iterable[str] = ()
) -> F | Callable[[F], F]:
    """Registers a function of graph values. A first parameter of type Subject is filled in by the engine."""

    def register(function: F) -> F:
        signature = inspect.signature(function)
        parameters = tuple(signature.parameters.values())
        takes_subject = parameters[0].annotation is Subject
        name, about = function.__name__, inspect.getdoc(function) or ""
        CALCULATORS[name] = Calculator(
            name,
            about,
            function,
            parameters[takes_subject:],
            signature.return_annotation,
            gives,
            takes_subject,
            tuple(labels),
        )
        return function

    return register(function) if function else register
