"""The registry of native operators. Each has one or more overloads, which are chosen by their annotations."""

from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

OPERATORS: dict[str, list[Callable[..., Any]]] = {}


def operator(name: str) -> Callable[[F], F]:
    """Its CQL counterpart has the function's name, in the library that is named after its module."""

    def register(function: F) -> F:
        OPERATORS.setdefault(name, []).append(function)
        return function

    return register
