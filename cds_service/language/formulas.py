"""Checks the units of arithmetic, and joins its operators into one formula."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from cds_service.core.analytes import Analyte, Conversion, Quantity
from cds_service.core.interval import Interval
from cds_service.core.units import factor, unit_powers, unit_product
from cds_service.core.values import Number, Series
from cds_service.language.operands import WINDOW, Literal, Operand, expect, lifted
from cds_service.language.operators import arithmetic, lists
from cds_service.language.operators.arithmetic import Formula, Tree
from cds_service.language.terms import Arithmetic, Term, native

_ALIKE = {"+": arithmetic.add, "-": arithmetic.subtract, "to": arithmetic.between}
_ALIKE |= {"min": arithmetic.lesser, "max": arithmetic.greater}
_PHRASES = {
    "+": "{0} + {1}",
    "-": "{0} \u2212 {1}",
    "*": "{0} \u00d7 {1}",
    "/": "{0} / {1}",
    "^": "{0} to the power {1}",
}
_PHRASES |= {"ln": "the logarithm of {0}", "to": "{0} to {1}"}
_PHRASES |= {"min": "the lesser of {0} and {1}", "max": "the greater of {0} and {1}"}
_NUMBER = Analyte("a number", "", is_product=True)


class _Part(NamedTuple):
    tree: Tree
    analyte: Analyte

    @property
    def is_constant(self) -> bool:
        return isinstance(self.tree, Interval)

    def times(self, size: float, analyte: Analyte) -> "_Part":
        if isinstance(self.tree, Interval):
            return _Part(arithmetic.multiply(self.tree, Interval(size, size)), analyte)
        # CQL's decimals have eight places, which a small factor would not survive.
        function, figure = (arithmetic.multiply, size) if size >= 1 else (arithmetic.divide, float(f"{1 / size:.11g}"))
        return _Part(self.tree if size == 1 else Formula(function, (self.tree, Interval(figure, figure))), analyte)


def calculate(operator: str, *operands: Operand) -> Operand:
    """Arithmetic on constants alone gives a constant."""
    for each in (each for each in operands if isinstance(each, Term)):
        expect(each, Number, Series)
    if operator != "to" and all(isinstance(each, Literal) for each in operands):
        return _folded(operator, [each for each in operands if isinstance(each, Literal)])
    return lifted(lambda *single: _formula(operator, *single), operands, operator, _PHRASES[operator])


def _folded(operator: str, literals: list[Literal]) -> Literal:
    """A multiple of a threshold that has a figure for several units has one for each."""
    several = max(literals, key=lambda each: len(each.texts))
    texts = []
    for text in several.texts if operator in "*/" else several.texts[:1]:
        tree, analyte = _applied(
            operator, [_part(replace(each, texts=(text,)) if each is several else each, []) for each in literals]
        )
        try:
            value = arithmetic.solve(tree, ()).low
        except (ValueError, OverflowError) as error:
            raise ValueError(f"the arithmetic on {literals[0].texts[0]} fails: {error}.") from None
        texts.append(f"{f'{value:.12f}'.rstrip('0').rstrip('.')} {analyte.unit}".strip())
    return Literal(tuple(texts))


def _formula(operator: str, *operands: Operand) -> Term:
    inputs: list[Term] = []
    whole = _applied(operator, [_part(each, inputs) for each in operands])
    adds_results = operator in "+-" and bool(whole.analyte.unit) and len({e.analyte for e in inputs if e.is_result}) > 1
    return _term(
        whole,
        inputs,
        adds_results or any(isinstance(e, Term) and e.formula and e.formula.adds_results for e in operands),
    )


def _term(part: _Part, inputs: list[Term], adds_results: bool = False) -> Term:
    term = native(arithmetic.compute, [*part, *inputs], Number, part.analyte)
    if adds_results:
        term = native(
            lists.from_one_sample, [term, WINDOW.get(), *(e for e in inputs if e.is_result)], Number, part.analyte
        )
    return replace(term, formula=Arithmetic(part.tree, tuple(inputs), adds_results), is_unnamed=True)


def in_unit_of(operand: Operand, analyte: Analyte | None) -> Term:
    """A constant or a number as a number in the analyte's unit, or with None in its own."""
    inputs: list[Term] = []
    part = _part(operand, inputs)
    if isinstance(operand, Term) and (analyte is None or part.analyte.unit == analyte.unit):
        return operand
    return _term(_converted(part, analyte) if analyte else part, inputs)


def _part(operand: Operand, inputs: list[Term]) -> _Part:
    """It adds the operand's inputs to those of the formula."""
    if isinstance(operand, Literal):
        quantity = operand.quantity
        return _Part(Interval(quantity.value, quantity.value), Analyte(str(quantity), quantity.unit))
    assert operand.analyte
    tree, own = operand.formula[:2] if operand.formula else (0, (operand,))
    inputs += [each for each in own if each not in inputs]
    return _Part(_renumbered(tree, lambda place: inputs.index(own[place])), operand.analyte)


def _renumbered(tree: Tree, place: Callable[[int], int]) -> Tree:
    if isinstance(tree, Formula):
        return Formula(tree.function, tuple(_renumbered(each, place) for each in tree.operands))
    return place(tree) if isinstance(tree, int) else tree


def _applied(operator: str, parts: list[_Part]) -> _Part:
    if operator in _ALIKE:
        return _alike(operator, *parts)
    if operator in "*/":
        return _product(operator, *parts)
    if operator == "ln":
        return _Part(Formula(arithmetic.logarithm, (_plain(parts[0], "ln").tree,)), _NUMBER)
    base, exponent = parts[0], _plain(parts[1], "an exponent")
    if isinstance(exponent.tree, Interval) and factor(base.analyte.unit, "", plain=True) is None:
        powers = {name: power * exponent.tree.low for name, power in unit_powers(base.analyte.unit).items()}
        result = Analyte(f"a power of {base.analyte.name}", unit_product(powers), is_product=True)
    else:
        base, result = _plain(base, "this power"), _NUMBER
    return _Part(Formula(arithmetic.power, (base.tree, exponent.tree)), result)


def _plain(part: _Part, use: str) -> _Part:
    if (size := factor(part.analyte.unit, "", plain=True)) is None:
        unit = part.analyte.unit
        raise ValueError(f"{use} needs a plain number, and {part.analyte.name} is in {unit}. Divide it by 1 {unit}.")
    return part.times(size, _NUMBER)


def _derived(analyte: Analyte, name: str) -> Analyte:
    """Scales that start apart, such as Celsius and Fahrenheit, convert a difference otherwise than a level."""
    return Analyte(
        name,
        analyte.unit,
        equivalents=() if analyte.offset else analyte.equivalents,
        is_product=analyte.is_product or not analyte.unit,
    )


def _alike(operator: str, one: _Part, other: _Part) -> _Part:
    lead = other if one.is_constant and not other.is_constant else one
    if not (one.is_constant or other.is_constant) and factor(other.analyte.unit, one.analyte.unit) not in (None, 1):
        a, b = one.analyte, other.analyte  # calcium + 0.8 * albumin would silently count a gram as 1,000 mg
        raise ValueError(
            f"{a.name} is in {a.unit}, and {b.name} in {b.unit}. If one stands for the other, say so, as in "
            f"`1 {a.unit} * (... / 1 {b.unit})`. To convert it, give it a node of its own with `unit: {a.unit}`."
        )
    operands = tuple(_converted(each, lead.analyte).tree for each in (one, other))
    joint = {"+": "plus", "-": "minus"}.get(operator)
    name = f"{one.analyte.name} {joint} {other.analyte.name}" if joint else lead.analyte.name
    return _Part(Formula(_ALIKE[operator], operands), _derived(lead.analyte, name))


def _converted(part: _Part, analyte: Analyte) -> _Part:
    own = part.analyte
    if part.tree == Interval(0, 0) and not own.unit:
        return part._replace(analyte=analyte)
    if (found := analyte.conversion(own.unit)) and not found.offset:
        return part.times(found.factor, analyte)
    if (found := own.conversion(analyte.unit)) and not found.offset:
        return part.times(1 / found.factor, analyte)
    if isinstance(part.tree, Interval):
        fix = Quantity(part.tree.low, analyte.unit)
        raise ValueError(f"the unit of '{own.name}' does not fit {analyte.name}. Did you mean '{fix}'?")
    units = [each.unit or "no unit" for each in (analyte, own)]
    raise ValueError(f"{analyte.name} is in {units[0]}, and {own.name} in {units[1]}. Their units must be of one kind.")


def _product(operator: str, one: _Part, other: _Part) -> _Part:
    function, sign = (arithmetic.multiply, 1) if operator == "*" else (arithmetic.divide, -1)
    if (
        operator == "/"
        and other.analyte.unit
        and (found := one.analyte.conversion(other.analyte.unit))
        and not found.offset
    ):
        other = other.times(found.factor, one.analyte)  # by the analyte's own table, so creatinine / 88.4 umol/L works
    powers = unit_powers(one.analyte.unit)
    for name, power in unit_powers(other.analyte.unit).items():
        powers[name] = powers.get(name, 0) + sign * power
    whole = _Part(Formula(function, (one.tree, other.tree)), Analyte("", unit_product(powers)))
    name = f"{one.analyte.name} {'times' if sign > 0 else 'over'} {other.analyte.name}"
    for each in sorted(
        (one, other) if sign > 0 else (one,), key=lambda each: (not each.analyte.unit, each.is_constant)
    ):
        if (size := factor(whole.analyte.unit, each.analyte.unit, plain=True)) is not None:
            is_scaled = (other if each is one else one).is_constant and not each.is_constant
            return whole.times(size, _derived(each.analyte, each.analyte.name if is_scaled else name))
    if (size := factor(whole.analyte.unit, "", plain=True)) is not None:
        return whole.times(size, replace(_NUMBER, name=name))
    return whole._replace(analyte=Analyte(name, whole.analyte.unit, is_product=True))


def named(term: Term, analyte: Analyte, cites: bool = True) -> Term:
    """A number or a series as values of the analyte. In a series, the evidence says what was derived from it."""
    own = expect(term, Number, Series).analyte
    assert own
    size = factor(own.unit, analyte.unit, plain=True) if own.is_product or not own.equivalents else None
    back = own.conversion(analyte.unit)
    conversion = analyte.conversion(own.unit) or (back and Conversion(1 / back.factor, 0, -back.offset / back.factor))
    if not (conversion := conversion or (Conversion(size, 0) if size and math.isfinite(size) else None)):
        units = [each.unit or "no unit" for each in (own, analyte)]
        raise ValueError(
            f"this gives {units[0]}, which does not convert to {units[1]}. Check the units of its constants."
        )

    def single(number: Term) -> Term:
        return native(arithmetic.named, [number, analyte, conversion, cites and term.is_list], Number, analyte)

    shown = (term.operator, term.arguments, term.phrase) if term.operator else ("named", (term,), "{0}")
    return replace(
        lifted(single, [term], "", ""), operator=shown[0], arguments=shown[1], phrase=shown[2], probes=term.probes
    )
