"""A number known to lie in an interval: `<5`, `>60`, or an eGFR computed for either sex."""

import math
import operator
from collections.abc import Collection, Iterable
from typing import NamedTuple

_DECIMALS = 9  # enough for any measurement, and few enough that 1.2 - 0.9 is 0.3
_CLEAR = 1e-6  # this far from a threshold, rounding changes nothing, and it is slow

COMPARATORS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Interval(NamedTuple):
    low: float
    high: float
    low_open: bool = False
    high_open: bool = False

    @classmethod
    def around(cls, values: Iterable[float]) -> "Interval":
        ordered = sorted(values)
        return cls(ordered[0], ordered[-1])

    @property
    def exact(self) -> bool:
        return self.low == self.high

    def compare(self, comparator: str, threshold: float) -> bool | None:
        """The answer if it is the same all over the interval, else None."""
        if threshold + _CLEAR < self.low <= self.high:
            return comparator in (">", ">=")
        if self.low <= self.high < threshold - _CLEAR:
            return comparator in ("<", "<=")
        test, limit = COMPARATORS[comparator], (round(threshold, _DECIMALS), 0)
        at_low = test((round(self.low, _DECIMALS), int(self.low_open)), limit)
        at_high = test((round(self.high, _DECIMALS), -int(self.high_open)), limit)
        return bool(at_low) if at_low == at_high else None

    def distance(self, other: "Interval") -> float:
        return max(0.0, self.low - other.high, other.low - self.high)

    def __str__(self) -> str:
        if self.exact:
            return format_number(self.low)
        if self.high == math.inf:
            return f"{format_number(self.low)} or more"
        if self.low_open != self.high_open:
            return f">{format_number(self.low)}" if self.low_open else f"<{format_number(self.high)}"
        return " to ".join(dict.fromkeys(map(format_number, (self.low, self.high))))


def format_number(value: float, thresholds: Collection[float] = ()) -> str:
    """Two digits or a whole number, with more where rounding would land on a threshold or a multiple of five: 59.6 is
    never shown as 60. Near a threshold such as 10.5, it has a decimal too."""
    is_fine = any(each % 1 and abs(each - value) < abs(value) / 2 for each in thresholds)
    least = 0 if abs(value) >= 10 and not is_fine else 1 if abs(value) >= 1 else 2
    for decimals in range(least, 4):
        shown = round(value, decimals)
        if shown % 5 != 0 and shown not in thresholds:
            break
    return f"{shown + 0.0:.10g}"
