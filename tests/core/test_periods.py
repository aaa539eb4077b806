"""The index of periods, against going through them all."""

import random
from datetime import date, timedelta

from cds_service.core.periods import PeriodIndex
from cds_service.core.time import Duration


def stretch(rng):
    start = date(2024, 1, 1) + timedelta(days=rng.randrange(40))
    return start, start + timedelta(days=rng.choice([0, 0, 1, 3, 30]))


def test_finds_the_periods_that_a_scan_finds_in_the_same_order():
    rng = random.Random(1)
    for size in range(25):
        given = [(*stretch(rng), object()) for _ in range(size)]
        periods = PeriodIndex(given)
        for first, last in (stretch(rng) for _ in range(40)):
            assert periods.touching(first, last) == [
                item for start, end, item in given if start <= last and first <= end
            ]


def test_a_shift_keeps_to_the_calendar():
    day = date(2024, 1, 31)
    moved = [day + Duration.parse(text).shift for text in ("30 days", "2 weeks", "1 month", "1 year")]
    assert moved == [date(2024, 3, 1), date(2024, 2, 14), date(2024, 2, 29), date(2025, 1, 31)]
