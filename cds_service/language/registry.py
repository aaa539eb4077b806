"""The registry of calculators: the functions that a plan can call.

A new one is a decorated function in `calculators/`. Plans are checked against its annotations, and its docstring is
its entry in the manual.
"""

import inspect
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from cds_service.core.analytes import Analyte
from cds_service.core.values import Subject

F = TypeVar("F", bound=Callable[..., Any])

Gives = Analyte | Callable[[Analyte], Analyte] | None
"""The analyte of a result: a fixed one, one made from the first argument's, or (None) the first argument's own."""


@dataclass(frozen=True)
class Calculator:
    name: str
    about: str
    phrase: str | None  # how the evidence page words a call: a format string, given the arguments' words
    run: Callable[..., Any]
    parameters: tuple[inspect.Parameter, ...]  # those that a plan passes
    returns: Any
    gives: Gives = None
    takes_subject: bool = False  # `run` takes the patient first
    labels: tuple[str, ...] = ()  # the categories that it can give

    def in_words(self, arguments: Sequence[str]) -> str | None:
        """None if it has no phrase, or the plan leaves out an argument that the phrase names."""
        lists = {"all": ", ".join(arguments), "any": " or ".join(dict.fromkeys(arguments))}
        lists |= {"else": ", or else ".join(arguments), "rest": "; ".join(arguments[1:])}
        try:
            return self.phrase and self.phrase.format(*arguments, more=len(arguments) - 1, **lists)
        except LookupError:
            return None


CALCULATORS: dict[str, Calculator] = {}


def calculator(*, gives: Gives = None, labels: Iterable[str] = (), phrase: str | None = None) -> Callable[[F], F]:
    """Registers a function of graph values. A first parameter of type Subject is filled in by the engine."""

    def register(function: F) -> F:
        signature, name = inspect.signature(function), function.__name__
        parameters = tuple(signature.parameters.values())
        takes_subject = parameters[0].annotation is Subject
        typed = parameters[takes_subject:], signature.return_annotation, gives, takes_subject, tuple(labels)
        CALCULATORS[name] = Calculator(name, inspect.getdoc(function) or "", phrase, function, *typed)
        return function

    return register
