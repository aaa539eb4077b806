"""Compares a number that a story gives with a finding's limits. No model has a say in it."""

import re
from contextlib import suppress

from cds_service.core.analytes import ANALYTES, Analyte
from cds_service.core.interval import Interval
from cds_service.core.measurement import UnusableError, from_text
from cds_service.differential.knowledge import Knowledge, Measured
from cds_service.reader.types import Amount

_LIMIT = re.compile(r"([<>]=?) *(\d+(?:\.\d+)?)")


def is_limit(text: str) -> bool:
    return bool(_LIMIT.fullmatch(text))


def compared(knowledge: Knowledge, measured: Measured, amount: Amount, age: float | None) -> bool | None:
    """None if the number is between the limits, is of a child too young for them, or could be in two units."""
    if (age is not None and age < measured.from_age) or not (value := _value(knowledge, measured.of, amount)):
        return None
    if _is_within(value, measured.present):
        return True
    return False if measured.absent and _is_within(value, measured.absent) else None


def _value(knowledge: Knowledge, measure: str, amount: Amount) -> Interval | None:
    """In the measure's first unit. Where no unit is written, or none that says which, the number's size must tell."""
    units = knowledge.measures[measure]
    first = next(iter(units))
    analyte = ANALYTES[measure] if measure in ANALYTES and ANALYTES[measure].unit == first else Analyte(measure, first)
    with suppress(UnusableError):
        if amount.unit:
            return from_text(analyte, f"{amount.value} {amount.unit}").interval
    with suppress(UnusableError):
        bare = from_text(Analyte(measure, first), amount.value, [first]).interval
        fitting = [unit for unit, (low, high) in units.items() if low <= bare.low <= high or low <= bare.high <= high]
        return from_text(analyte, amount.value, fitting).interval if len(fitting) == 1 else None
    return None


def _is_within(value: Interval, limit: str) -> bool:
    comparator, number = _LIMIT.findall(limit)[0]
    return bool(value.compare(comparator, float(number)))
