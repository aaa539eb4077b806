"""An index of time periods, for fast overlap queries on long charts."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from datetime import date
from itertools import accumulate
from typing import Generic, TypeVar

T = TypeVar("T")


class PeriodIndex(Generic[T]):
    """Each is a start, an end and what it is the period of. They are all in days, or all in moments."""

    def __init__(self, periods: Iterable[tuple[date, date, T]]) -> None:
        self._periods = sorted((start, place, end, item) for place, (start, end, item) in enumerate(periods))
        self._starts = [start for start, _, _, _ in self._periods]
        self._furthest = list(accumulate((end for _, _, end, _ in self._periods), max))

    def touching(self, first: date, last: date) -> list[T]:
        """Those that share a moment with this stretch, ends included, in the order in which they were given."""
        if not (candidates := self._periods[bisect_left(self._furthest, first) : bisect_right(self._starts, last)]):
            return []
        return [item for _, item in sorted((place, item) for _, place, end, item in candidates if first <= end)]
