"""Works out an expression on values that a test has made."""

from datetime import UTC, datetime
from typing import NamedTuple

from cds_service.core.values import Number, Subject
from cds_service.language.binder import Binder
from cds_service.language.functions import FunctionFile, Library
from cds_service.language.interpreter import Frame
from cds_service.language.terms import Term
from cds_service.plan.library import format_1, standard_library

SOMEBODY = Subject("Patient/1", datetime(2026, 1, 15, 12, tzinfo=UTC))


class _Names(NamedTuple):
    values: dict

    def find(self, name):
        if (value := self.values.get(name)) is None:
            return None
        return Term(type(value), getattr(value, "analyte", None), name, name, is_result=isinstance(value, Number))

    def names(self):
        return list(self.values)


def bind(expression, names):
    """A dict is a lookup table. It may call the calculators of format 1."""
    return Binder(names, Library(format_1().parse(FunctionFile).functions, standard_library())).body(expression)


def value_of(expression, subject=SOMEBODY, **values):
    return Frame(subject, lambda term: values[term.node], {}).value(bind(expression, _Names(values)))


def function(name):
    """A function of the language, as one of Python. A duration or a text stands as it would be written."""

    def call(*arguments):
        values = {f"x{place}": each for place, each in enumerate(arguments) if not isinstance(each, str | tuple)}
        written = (f"x{place}" if f"x{place}" in values else str(each) for place, each in enumerate(arguments))
        return value_of(f"{name}({', '.join(written)})", **values)

    return call
