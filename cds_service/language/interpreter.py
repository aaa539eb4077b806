"""Works out a term's value."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cds_service.core.values import Subject
from cds_service.language.operators.logic import all_of
from cds_service.language.terms import Given, Lazy, Loop, Term


class Frame:
    """Each term is worked out once, in the outermost frame that has all its variables."""

    def __init__(
        self, subject: Subject, node: Callable[[Term], Any], known: dict[str, Any], outer: "Frame | None" = None
    ) -> None:
        self._subject, self._node, self._known, self._outer = subject, node, known, outer
        self._variables = frozenset(known) if outer else frozenset()

    def value(self, term: Term) -> Any:
        if term.node:
            return self._node(term)
        if self._outer and self._variables.isdisjoint(term.variables):
            return self._outer.value(term)
        if (value := self._known.get(term.key)) is None:
            value = self._known[term.key] = self.value(term.body) if term.body else self._applied(term)
        return value

    def within(self, loop: Loop, *entries: Any) -> "Frame":
        known = {each.key: entry for each, entry in zip(loop.variables, entries, strict=True)}
        return Frame(self._subject, self._node, known, self)

    def _applied(self, term: Term) -> Any:
        assert term.function
        arguments: list[Any] = []
        for each in term.passed:
            if (kind := type(each)) is Term:
                arguments.append(self.value(each))
                if term.function is all_of and arguments[-1].holds is False:
                    break  # which spares most plans most of their work, on most charts
            elif kind is Lazy:
                arguments.append(partial(self.value, each.term))
            elif kind is Loop:
                arguments.append(partial(self._for_entry, each))
            elif kind is list:
                arguments.append([self.value(part) for part in each])
            else:
                arguments.append(self._subject if kind is Given else each)
        return term.function(*arguments)

    def _for_entry(self, loop: Loop, *entries: Any) -> Any:
        return self.within(loop, *entries).value(loop.term)
