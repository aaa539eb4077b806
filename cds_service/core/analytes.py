"""Analytes: each one's working unit, other units, plausible range and graded results."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from cds_service.core.interval import Interval
from cds_service.core.units import factor


class Quantity(NamedTuple):
    value: float
    unit: str

    def __str__(self) -> str:
        return f"{self.value:.10g} {self.unit}".strip()


Threshold = tuple[Quantity, ...]
"""A guideline's limit in each unit that the guideline gives it: 30 mg/g and 3 mg/mmol are rounded apart."""


class Conversion(NamedTuple):
    factor: float
    scale: int  # 0 for units of the working unit's kind, else which of the analyte's equivalents was used
    offset: float = 0

    def __call__(self, value: float) -> float:
        return value * self.factor + self.offset


_SAME = Conversion(1.0, 0)


@dataclass(frozen=True)
class Analyte:
    name: str
    unit: str
    possible: tuple[float, float] = (-math.inf, math.inf)
    equivalents: tuple[Quantity, ...] = ()  # what one working unit equals in units of another kind
    grades: Mapping[str, Interval] = field(default_factory=dict, compare=False)
    offset: float = 0  # added to values that come from an equivalent, where the two scales start apart
    akin: str | None = None  # a unit that does not convert, though its values are close enough to contradict ours
    is_product: bool = False  # arithmetic made its unit, so a ratio can be held against a figure in % or mg/g

    def conversion(self, unit: str) -> Conversion | None:
        if unit == self.unit:
            return _SAME
        return _conversion(unit, self.unit, self.equivalents, self.offset, self.is_product)

    def limit(self, threshold: Threshold, scale: int = 0) -> float:
        """The threshold in the working unit, by the figure that the guideline gives for results on this scale."""
        if len(threshold) == 1 and threshold[0].unit == self.unit:
            return threshold[0].value
        limits: dict[int, float] = {}
        for quantity in threshold:
            if (conversion := self.conversion(quantity.unit)) is None:
                raise ValueError(f"'{quantity}' does not fit {self.name}, which is in {self.unit or 'no unit'}")
            limits.setdefault(conversion.scale, conversion(quantity.value))
        return limits.get(scale, next(iter(limits.values())))

    def grade(self, word: str) -> Interval | None:
        return self.grades.get(re.sub(r"[\s*.]", "", word).lower())


@lru_cache(maxsize=1024)
def _conversion(
    unit: str, working: str, equivalents: tuple[Quantity, ...], offset: float, plain: bool
) -> Conversion | None:
    for scale, one in enumerate((Quantity(1, working), *equivalents)):
        if (found := factor(unit, one.unit, plain)) is not None:
            return Conversion(found / one.value, scale, offset if scale else 0)
    return None


def _grades(table: Mapping[str, Interval]) -> dict[str, Interval]:
    return {word: interval for words, interval in table.items() for word in words.split()}


_DIPSTICK = _grades(
    {
        "negative neg nil none notdetected absent": Interval(0, 0),
        "trace tr +/- ±": Interval(0, 30, high_open=True),
        "1+ + +1": Interval(30, 30),
        "2+ ++ +2": Interval(100, 100),
        "3+ +++ +3": Interval(300, 300),
        "4+ ++++ +4": Interval(1000, 1000),
    }
)

CREATININE = Analyte("creatinine", "mg/dL", (0.05, 40), (Quantity(88.4, "umol/L"),))
CYSTATIN_C = Analyte("cystatin C", "mg/L", (0.1, 15))
EGFR = Analyte("eGFR", "mL/min/1.73m2", (0.5, 300), akin="mL/min")
ACR = Analyte("ACR", "mg/g", (0, 50_000), (Quantity(0.11312, "mg/mmol"),))
WEIGHT = Analyte("weight", "kg", (0.2, 650))
HEIGHT = Analyte("height", "cm", (20, 280))
COUNT = Analyte("count", "")
AGE = Analyte("age", "years")
DAYS = Analyte("duration", "days")

ANALYTES = {
    "creatinine": CREATININE,
    "cystatin-c": CYSTATIN_C,
    "egfr": EGFR,
    "acr": ACR,
    "urine-protein": Analyte("dipstick protein", "mg/dL", (0, 5000), grades=_DIPSTICK),
    "urine-red-cells": Analyte(
        "urine red cells", "/hpf", (0, 100_000), grades=_grades({"none negative": Interval(0, 0)})
    ),
    "glucose": Analyte("glucose", "mg/dL", (5, 3000), (Quantity(1 / 18.016, "mmol/L"),)),
    "hba1c": Analyte("HbA1c", "%", (2.5, 25), (Quantity(1 / 0.09148, "mmol/mol"),), offset=2.152),
    "temperature": Analyte("temperature", "Cel", (13, 47), (Quantity(1.8, "degF"),), offset=-32 / 1.8),
    "weight": WEIGHT,
    "height": HEIGHT,
}
