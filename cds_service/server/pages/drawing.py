"""Where a plot's marks go. Across is in percent and down in pixels, so that text keeps its size in a narrow frame."""

import math
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import groupby, pairwise
from typing import NamedTuple

from cds_service.core.time import format_date, local_time
from cds_service.core.values import sort_time
from cds_service.server.pages.plots import Plot, Point

TOP, BOTTOM = 18, 184
_NO_VALUE = 4  # off the scale, where it cannot be taken for one
_LABEL_HEIGHT = 14
_LETTER_WIDTH = 2  # in percent of a narrow plot
_SHORTEST = timedelta(hours=6)
_TIMED = timedelta(days=3)  # a span up to this has times on its axis
_LOG_FROM = 30  # results that differ by this factor get a logarithmic axis


class Mark(NamedTuple):
    point: Point
    across: float
    at: float  # on the value's axis
    to: float  # the other end of an interval
    shape: str  # dot, interval, above, below or cross


class Spot(NamedTuple):
    """For a label: where its baseline is anchored, and by which end."""

    across: float
    at: float
    anchor: str


class Line(NamedTuple):
    at: float
    label: str
    spot: Spot | None = None


class Drawing(NamedTuple):
    marks: list[Mark]
    limits: list[Line]
    ticks: list[Line]
    dates: list[Line]
    logarithmic: bool
    timed: bool  # it spans so little that the time of day matters
    top: int = TOP
    bottom: int = BOTTOM


class _Axis:
    def __init__(self, values: Sequence[float], start: float, end: float) -> None:
        low, high, self.start, self.end = min(values, default=0), max(values, default=1), start, end
        self.logarithmic = low > 0 and high / low > _LOG_FROM
        if self.logarithmic:
            powers = range(math.floor(math.log10(low / 1.2)), math.ceil(math.log10(high * 1.2)) + 1)
            self.ticks = [10.0**power for power in powers]
            return
        margin = max((high - low) * 0.12, abs(high) * 0.05) or 1
        low, high = max(low - margin, 0) if low >= 0 else low - margin, high + margin
        power = 10.0 ** math.floor(math.log10((high - low) / 5))
        step = next(power * each for each in (1, 2, 5, 10) if power * each >= (high - low) / 5)
        self.ticks = [step * each for each in range(math.floor(low / step), math.ceil(high / step) + 1)]

    def __call__(self, value: float) -> float:
        low, high, at = map(math.log if self.logarithmic else float, (self.ticks[0], self.ticks[-1], value))
        return round(self.start + (self.end - self.start) * (at - low) / (high - low), 2)


def draw(plot: Plot, as_of: datetime) -> Drawing:
    """A single number lies along the page; a series has time along it, up to `as_of`."""
    shapes = [_shape(plot, point) for point in plot.points]
    values = [end for _, ends in shapes for end in ends] + [limit.value for limit in plot.limits]
    axis = _Axis(values, *((BOTTOM, TOP) if plot.over_time else (0, 100)))
    times = [sort_time(point.number) if plot.over_time else as_of for point in plot.points]
    first = min(times[0], as_of - _SHORTEST)

    def across(moment: datetime) -> float:
        return round(4 + 92 * ((moment - first) / (as_of - first)), 2)

    marks = [
        Mark(point, across(time), axis(ends[0]) if ends else _NO_VALUE, axis(ends[-1]) if ends else _NO_VALUE, shape)
        for point, time, (shape, ends) in zip(plot.points, times, shapes, strict=True)
    ]
    limits: list[Line] = []
    for value, same in groupby(sorted(plot.limits), key=lambda limit: limit.value):
        limits.append(Line(axis(value), "; ".join(each.label for each in same)))
    ticks = [Line(axis(tick), f"{tick:.6g}") for tick in axis.ticks]
    oldest = plot.points[0].number.at
    clock = local_time(oldest.text) if oldest and plot.over_time else None  # the axis must agree with the table
    zone, is_short = (clock and clock.tzinfo) or as_of.tzinfo, as_of - first <= _TIMED
    moments = [first + (as_of - first) * share for share in ((0, 1) if is_short else (0, 0.5, 1))]
    dates = [Line(across(at), format_date(at.astimezone(zone).isoformat(), is_short)) for at in moments]
    return Drawing(
        marks, _labelled(limits, marks) if plot.over_time else limits, ticks, dates, axis.logarithmic, is_short
    )


def _labelled(limits: Sequence[Line], marks: Sequence[Mark]) -> list[Line]:
    """Each label goes where it covers least: of the marks, their trace, the other lines and the labels before it."""
    traced = [(each.across, each.at) for each in marks if each.point.use == "used"]
    taken = [(each.across, at) for each in marks for at in (each.at, each.to)]
    taken += [(across, at - 16) for across, at in traced[-1:]]  # the latest value is written there
    taken += [each for ends in pairwise(traced) for each in _between(*ends)]
    taken += [each for line in limits for each in _between((0, line.at), (100, line.at))]
    placed = []
    for line in limits:
        heights = (line.at + 15, line.at - 6) if "under" in line.label else (line.at - 6, line.at + 15)
        ends = ((1, "start"), (50, "middle"), (99, "end"))
        spots = [Spot(across, at, anchor) for at in heights if at <= BOTTOM for across, anchor in ends]
        spot = min(spots, key=lambda each: _covered(each, line.label, taken))
        taken += _between(*((across, spot.at - 5) for across in _extent(spot, line.label))) * 5
        placed.append(line._replace(spot=spot))
    return placed


def _covered(spot: Spot, label: str, taken: Sequence[tuple[float, float]]) -> int:
    left, right = _extent(spot, label)
    return sum(left - 2 <= x <= right + 2 and spot.at - _LABEL_HEIGHT < y < spot.at + 5 for x, y in taken)


def _extent(spot: Spot, label: str) -> tuple[float, float]:
    width = len(label) * _LETTER_WIDTH
    left = spot.across - width * {"start": 0, "middle": 0.5, "end": 1}[spot.anchor]
    return left, left + width


def _between(start: tuple[float, float], end: tuple[float, float]) -> list[tuple[float, float]]:
    return [(start[0] + (end[0] - start[0]) * n / 20, start[1] + (end[1] - start[1]) * n / 20) for n in range(21)]


def _shape(plot: Plot, point: Point) -> tuple[str, tuple[float, ...]]:
    """`>60` runs to the end of what is possible, which is no place to draw to."""
    if (interval := point.number.interval) is None:
        return "cross", ()
    least, most = plot.analyte.possible
    if interval.exact:
        return "dot", (interval.low,)
    if interval.high >= most:
        return ("above", (interval.low,)) if math.isfinite(interval.low) else ("cross", ())
    return ("below", (interval.high,)) if interval.low <= least else ("interval", (interval.low, interval.high))
