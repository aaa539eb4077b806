"""What an operator can be given: a constant or a term of some type. Given lists, most run on each entry."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar

from cds_service.core.analytes import Analyte, Quantity, Threshold
from cds_service.core.time import Duration
from cds_service.core.units import is_unit
from cds_service.core.values import Label, Number, Records, Series, Time, Timeline, Truth
from cds_service.language.operators import lists
from cds_service.language.terms import Loop, PerEntry, Term, native, variable, written

T = TypeVar("T")

QUANTITY = re.compile(r"(-?\d*\.?\d+) ?(.*)")
ONE_SAMPLE = Duration(1, "hour")
WINDOW = ContextVar("window", default=ONE_SAMPLE)  # how far apart the results of one sample may be
TYPE_NAMES: dict[type, str] = {
    Truth: "a yes-or-no answer",
    Time: "a time",
    Number: "a number",
    Label: "a category",
    Series: "a series of results",
    Timeline: "an answer for each result",
    Records: "a set of records",
}
_FIXES: dict[tuple[type, type], str] = {
    (Series, Number): "Pick one with latest(...)",
    (Series, Truth): "Compare one result, as in latest(...) < 60 mg/dL, or use recent(..., 1 year)",
    (Series, Timeline): "Compare it with a threshold",
    (Timeline, Truth): "Say which results count, with latest(...) < ..., ever(...) or persistent(..., 90 days)",
    (Records, Number): "Count them with count(...). Results need an `analyte` or a `unit` in their value set",
    (Number, Truth): "Compare it with a threshold",
    (Label, Truth): 'Test it with `is "..."`',
    (Time, Truth): "Relate it to another, with `during`, `before` or `after`",
}


@dataclass(frozen=True)
class Literal:
    """A constant, whose meaning depends on where it is used."""

    texts: tuple[str, ...]
    parameter: str | None = None
    blame: Callable[[], AbstractContextManager[None]] = field(default=nullcontext, compare=False)

    def read(self, reader: Callable[[str], T]) -> T:
        """A mistake in a parameter is reported at the parameter."""
        with self.blame():
            return reader(self.texts[0])

    @property
    def duration(self) -> Duration:
        return self.read(Duration.parse)

    @property
    def quantity(self) -> Quantity:
        return self.read(_quantity)

    def threshold(self, analyte: Analyte) -> Threshold:
        with self.blame():
            return tuple(_limit(text, analyte) for text in self.texts)

    @property
    def shown(self) -> Any:
        with suppress(ValueError):
            return Duration.parse(self.texts[0])
        found = [QUANTITY.fullmatch(text) for text in self.texts]
        return tuple(Quantity(float(each[1]), each[2]) for each in found if each) or self.texts[0]


Operand = Term | Literal


def _quantity(text: str) -> Quantity:
    if not (found := QUANTITY.fullmatch(text)):
        raise ValueError(f"'{text}' is not a quantity. Write a number and its unit, such as 5 mg/dL.")
    if not is_unit(found[2]):
        raise ValueError(
            f"'{found[2]}' is no known unit. Put spaces around an operator, as in `2 * weight` or `1 / x`."
        )
    return Quantity(float(found[1]), found[2])


def _limit(text: str, analyte: Analyte) -> Quantity:
    if not (found := QUANTITY.fullmatch(text)):
        raise ValueError(f"'{text}' is not a quantity. Write a number and its unit, such as 5 {analyte.unit}.")
    quantity = Quantity(float(found[1]), found[2])
    if quantity == (0, "") and not analyte.offset:
        return Quantity(0, analyte.unit)
    if analyte.conversion(quantity.unit) is None:
        fix = Quantity(quantity.value, analyte.unit)
        raise ValueError(f"the unit of '{text}' does not fit {analyte.name}. Did you mean '{fix}'?")
    return quantity


def shown(operands: Sequence[Operand]) -> list[Any]:
    return [each.shown if isinstance(each, Literal) else each for each in operands]


def constant(operand: Operand, what: str = "a threshold or a duration") -> Literal:
    if isinstance(operand, Term):
        raise ValueError(f"{what} is needed here: write it out, or name a parameter.")
    return operand


def has_type(operand: Operand, *kinds: type) -> bool:
    return isinstance(operand, Term) and issubclass(operand.type, kinds)


def expect(operand: Operand, *wanted: type) -> Term:
    """Where an answer is wanted, records give whether there is one."""
    if isinstance(operand, Literal):
        if operand.parameter:
            raise ValueError(f"'{operand.parameter}' is a parameter, where a node is needed. Compare a node with it.")
        raise ValueError(f"'{operand.texts[0]}' stands where a node is needed. Compare a node with it.")
    if issubclass(operand.type, wanted) and (operand.type is not Time or Time in wanted):
        return operand
    if Truth in wanted and (answer := as_answer(operand)) is not operand:
        return expect(answer, Truth)
    name = f"'{operand.node or operand.operator}'" if operand.operator != "compare" else "a comparison"
    fix = _FIXES.get((operand.type, wanted[0]))
    raise ValueError(
        f"{name} is {TYPE_NAMES[operand.type]}, where {TYPE_NAMES[wanted[0]]} is needed.{f' {fix}.' * bool(fix)}"
    )


def as_answer(operand: Operand) -> Operand:
    """Records as whether there is one. Anything else stays as it is."""
    if not isinstance(operand, Term) or not (operand.type is Records or operand.answers):
        return operand
    return native(
        lists.verdict if operand.type is Records else lists.exists, [operand], Truth, operator="verdict", phrase="{0}"
    )


@contextmanager
def matched_within(window: Duration) -> Iterator[None]:
    token = WINDOW.set(window)
    try:
        yield
    finally:
        WINDOW.reset(token)


def entry_form(term: Term) -> PerEntry:
    return term.per_entry or PerEntry((term,), variable("it", term))


def lifted(build: Callable[..., Term], operands: Sequence[Operand], operator: str, phrase: str) -> Term:
    """What `build` makes of single values. Given lists, it is a list: the same for each sample that is in all of
    them."""
    forms = [entry_form(each) if isinstance(each, Term) and each.is_list else None for each in operands]
    single = build(*(form.term if form else each for form, each in zip(forms, operands, strict=True)))
    sources = tuple(dict.fromkeys(source for form in forms if form for source in form.sources))
    return written(for_each_sample(sources, single) if sources else single, operator, shown(operands), phrase)


def for_each_sample(sources: tuple[Term, ...], single: Term) -> Term:
    if single.type is Label:
        raise ValueError("a list cannot hold categories. Pick one entry with latest(...), or filter with `where`.")
    loop, kind = Loop(tuple(variable("it", each) for each in sources), single), Series if single.analyte else Timeline
    more = {"per_entry": PerEntry(sources, single), "has_times": single.type is Time, "is_unnamed": single.is_unnamed}
    return native(lists.each_sample, [list(sources), loop, single.analyte, WINDOW.get()], kind, single.analyte, **more)
