"""Arithmetic on intervals. The result holds every value that the inputs allow, so it can be too wide but never wrong.

A formula is a tree of these functions, whose leaves are constants and the places of its inputs.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from cds_service.core.analytes import Analyte, Conversion
from cds_service.core.evidence import Cause, MissingData, joined
from cds_service.core.interval import Interval
from cds_service.core.values import Number, Truth, about_records
from cds_service.language.registry import operator


class Formula(NamedTuple):
    function: Callable[..., Interval]
    operands: tuple["Formula | Interval | int", ...]


Tree = Formula | Interval | int


@operator("+")
def add(one: Interval, other: Interval) -> Interval:
    return Interval(one.low + other.low, one.high + other.high)


@operator("-")
def subtract(one: Interval, other: Interval) -> Interval:
    return Interval(one.low - other.high, one.high - other.low)


@operator("*")
def multiply(one: Interval, other: Interval) -> Interval:
    if one.low > 0 and other.low > 0:
        return Interval(one.low * other.low, one.high * other.high)
    ends = [a * b if a and b else 0.0 for a in (one.low, one.high) for b in (other.low, other.high)]
    return Interval(min(ends), max(ends))


@operator("/")
def divide(one: Interval, other: Interval) -> Interval:
    low, high = other.low, other.high
    if low == high and low:
        return Interval(one.low / low, one.high / low) if low > 0 else Interval(one.high / low, one.low / low)
    if low < 0 < high or low == high:
        raise ValueError("it divides by zero")
    return multiply(one, Interval(1 / high if high else -math.inf, 1 / low if low else math.inf))


@operator("^")
def power(base: Interval, exponent: Interval) -> Interval:
    if 0 < base.low == base.high and exponent.low == exponent.high:
        return Interval(value := math.pow(base.low, exponent.low), value)
    is_whole = exponent.exact and float(exponent.low).is_integer()
    if (base.low < 0 and not is_whole) or (exponent.low < 0 and (base.low < 0 <= base.high or base.high == 0)):
        raise ValueError("it takes a power of zero, or of a negative number")
    bases = (base.low, base.high, 0.0) if base.low < 0 < base.high else (base.low, base.high)
    return Interval.around(math.pow(b, e) if b or e >= 0 else math.inf for b in bases for e in exponent[:2])


@operator("ln")
def logarithm(number: Interval) -> Interval:
    if number.low < 0 or number.high <= 0:
        raise ValueError("it takes the logarithm of zero, or of a negative number")
    return Interval(math.log(number.low) if number.low else -math.inf, math.log(number.high))


@operator("min")
def lesser(one: Interval, other: Interval) -> Interval:
    return Interval(min(one.low, other.low), min(one.high, other.high))


@operator("max")
def greater(one: Interval, other: Interval) -> Interval:
    return Interval(max(one.low, other.low), max(one.high, other.high))


@operator("to")
def between(one: Interval, other: Interval) -> Interval:
    return Interval(min(one.low, other.low), max(one.high, other.high))


def solve(tree: Tree, inputs: Sequence[Interval]) -> Interval:
    """Raises ValueError or OverflowError."""
    if isinstance(tree, Formula):
        function, operands = tree
        if len(operands) == 2:
            return function(solve(operands[0], inputs), solve(operands[1], inputs))
        return function(*[solve(each, inputs) for each in operands])
    return inputs[tree] if isinstance(tree, int) else tree


def compute(tree: Tree, analyte: Analyte, *numbers: Number) -> Number:
    """It has the date of the first input that has one. Each conflicting value of an input gives one of the result."""
    evidence, missing = joined([each.evidence for each in numbers]), joined([each.missing for each in numbers])
    evidence, at = about_records(evidence) or evidence, next((each.at for each in numbers if each.at), None)
    if len(spans := [each.interval for each in numbers if each.interval]) < len(numbers):
        return Number(analyte, None, evidence, missing, at)
    try:
        if not (interval := solve(tree, spans)).low <= interval.high or math.inf in (interval.low, -interval.high):
            raise OverflowError
    except (ValueError, OverflowError) as error:
        why = "it is too large" if isinstance(error, OverflowError) else error
        return Number(
            analyte, None, evidence, (MissingData(Cause.UNUSABLE, f"no {analyte.name}: {why}", evidence),), at
        )
    others = [
        compute(tree, analyte, *(other if each is number else replace(each, conflicting_values=()) for each in numbers))
        for number in numbers
        for other in number.conflicting_values
    ]
    scale = numbers[0].scale if numbers and analyte.equivalents == numbers[0].analyte.equivalents else 0
    return Number(analyte, interval, evidence, missing, at, scale, tuple([each for each in others if each.interval]))


def named(number: Number, analyte: Analyte, conversion: Conversion, cites: bool) -> Number:
    """The number as a value of the analyte. With `cites`, its evidence says what was derived from it."""
    interval, evidence = number.interval, number.evidence
    if interval and conversion[::2] != (1, 0):
        interval = interval._replace(low=conversion(interval.low), high=conversion(interval.high))
    if interval and cites:
        derived = f"{analyte.name} {interval}"
        evidence = tuple([replace(each, derived=derived) for each in evidence])
    others = tuple([named(each, analyte, conversion, cites) for each in number.conflicting_values])
    scale = number.scale if analyte.equivalents == number.analyte.equivalents else 0
    return Number(analyte, interval, evidence, number.missing, number.at, scale, others)


def marked(answer: Truth, text: str) -> Truth:
    """If it is met, the evidence of its own date says so in these words."""
    if not (answer.holds and answer.at):
        return answer
    own = answer.at.text
    return replace(answer, evidence=tuple(replace(e, derived=text) if e.date == own else e for e in answer.evidence))
