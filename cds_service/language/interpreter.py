"""Works out a term's value. A term is compiled to a closure when it is first run."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import Struct

from cds_service.core.values import Subject, Truth
from cds_service.language.operators.logic import all_of
from cds_service.language.terms import Given, Lazy, Loop, Term


class Frame(Struct, frozen=True):
    """Each term is worked out once, in the outermost frame that has all its variables."""

    subject: Subject
    node: Callable[[Term], Any]  # gives the value of a term that names a node
    shared: dict[str, Any]  # by key, the values of the terms that have no variable
    local: dict[str, Any] = {}  # those of this frame's variables, and of the terms that use them
    variables: frozenset[str] = frozenset()
    outer: "Frame | None" = None

    def value(self, term: Term) -> Any:
        return compiled(term)(self)

    def within(self, loop: Loop, *entries: Any) -> "Frame":
        keys = [each.key for each in loop.variables]
        return Frame(self.subject, self.node, self.shared, dict(zip(keys, entries, strict=True)), frozenset(keys), self)


Code = Callable[[Frame], Any]


def compiled(term: Term) -> Code:
    code: Code = vars(term).get("code") or vars(term).setdefault("code", _compile(term))
    return code


def _compile(term: Term) -> Code:
    key, variables = term.key, term.variables
    if term.node:
        return lambda frame: frame.shared.get(key) or frame.node(term)
    work_out = compiled(term.body) if term.body else _conjunction(term) if term.function is all_of else _call(term)

    def of_nodes(frame: Frame) -> Any:
        if (value := frame.shared.get(key)) is None:
            value = frame.shared[key] = work_out(frame)
        return value

    def of_entries(frame: Frame) -> Any:
        while frame.outer and frame.variables.isdisjoint(variables):
            frame = frame.outer
        if (value := frame.local.get(key)) is None:
            value = frame.local[key] = work_out(frame)
        return value

    return of_entries if variables else of_nodes


def _conjunction(term: Term) -> Code:
    """It stops at the first part that is not met, which spares most plans most of their work on most charts."""
    parts = [compiled(each) for each in term.passed]

    def run(frame: Frame) -> Truth:
        answers = []
        for part in parts:
            answers.append(answer := part(frame))
            if answer.holds is False:
                break
        return all_of(*answers)

    return run


def _call(term: Term) -> Code:
    function, constants = term.function, list(term.passed)
    computed = [(place, code) for place, each in enumerate(term.passed) if (code := _argument(each))]

    def run(frame: Frame) -> Any:
        assert function
        arguments = constants.copy()
        for place, code in computed:
            arguments[place] = code(frame)
        return function(*arguments)

    return run


def _argument(passed: Any) -> Code | None:
    """None for a constant."""
    if type(passed) is Term:
        return compiled(passed)
    if type(passed) is Lazy:
        return partial(partial, compiled(passed.term))
    if type(passed) is Loop:
        return partial(partial, _loop(passed))
    if type(passed) is list:
        parts = [compiled(each) for each in passed]
        return lambda frame: [part(frame) for part in parts]
    return (lambda frame: frame.subject) if passed is Given.SUBJECT else None


def _loop(loop: Loop) -> Callable[..., Any]:
    body, keys = compiled(loop.term), [each.key for each in loop.variables]
    variables = frozenset(keys)

    def for_entry(frame: Frame, *entries: Any) -> Any:
        local = {keys[0]: entries[0]} if len(keys) == 1 else dict(zip(keys, entries, strict=True))
        return body(Frame(frame.subject, frame.node, frame.shared, local, variables, frame))

    return for_entry
