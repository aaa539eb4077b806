"""The most that an order allows, in milligrams. What cannot be read is not guessed, and leaves only a lower bound."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime, tzinfo
from functools import partial
from itertools import combinations
from typing import NamedTuple

from cds_service.chart import fields, timing
from cds_service.chart.payload import MALFORMED, Json
from cds_service.chart.strengths import Content
from cds_service.chart.timing import amount, as_list, repeat_of
from cds_service.clinical.frequencies import most_mentioned, speaks_of_more
from cds_service.clinical.units import factor

_MOST_LINES = 40  # each is held against every other
_ALWAYS = (datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC))
_ENDINGS = {"boundsPeriod", "boundsDuration", "boundsRange", "boundsQuantity", "count"}


class Dose(NamedTuple):
    milligrams: float
    is_whole: bool = True  # if not, the order may be for any amount more


_UNREAD = Dose(0, is_whole=False)


def total(doses: list[Dose]) -> Dose:
    return Dose(sum(each.milligrams for each in doses), all(each.is_whole for each in doses))


def highest(doses: list[Dose]) -> Dose:
    return Dose(max(each.milligrams for each in doses), all(each.is_whole for each in doses))


def single_dose(order: Json, content: Content) -> Dose:
    """The most at one time."""
    return _or_unread(lambda: highest([_or_unread(partial(_single, each, content), 0) for each in _lines(order)]))


def daily_dose(order: Json, content: Content, zone: tzinfo) -> Dose:
    """The most in one day. Lines that run side by side add up; of a titration, the highest step counts."""

    def read() -> Dose:
        lines = _lines(order)
        doses = [_or_unread(partial(_daily, each, content), 0) for each in lines]
        most = highest([total([doses[place] for place in step]) for step in _steps(lines, zone)])
        return Dose(most.milligrams, most.is_whole and not _text_says_more(lines))

    return _or_unread(read)


def _or_unread(read: Callable[[], Dose], least: float = 1e-9) -> Dose:
    """One step of a titration may be for nothing, but a whole order is not."""
    with suppress(*MALFORMED):
        if least <= (dose := read()).milligrams < 1e12:
            return dose
    return _UNREAD


def _lines(order: Json) -> list[Json]:
    if len(lines := timing.dosages(order)) > _MOST_LINES:
        raise ValueError
    return lines


def _entries(line: Json) -> list[Json]:
    """Before R4, the dose stood on the Dosage itself."""
    if line.get("modifierExtension"):
        raise ValueError
    return [*as_list(line.get("doseAndRate")), line]


def _single(line: Json, content: Content) -> Dose:
    """The entries tell one dose in several ways, such as 10 mg/kg, 600 mg and 2 capsules, so one is enough."""
    found = []
    for entry in _entries(line):
        with suppress(*MALFORMED):
            found.append(content.milligrams(entry["doseQuantity"]))
        with suppress(*MALFORMED):
            low, high = entry["doseRange"].get("low") or {}, entry["doseRange"]["high"]
            found.append(content.milligrams(high if high.keys() & {"unit", "code"} else low | {"value": high["value"]}))
            found.append(content.milligrams(low))
    return Dose(max(found))


def _daily(line: Json, content: Content) -> Dose:
    stated, cap = list(_stated_for_a_day(line, content)), _cap(line, content)
    times, single = timing.most_in_a_day(line), _or_unread(partial(_single, line, content), 0)
    as_needed = bool(line.get("asNeededBoolean") is True or line.get("asNeededCodeableConcept"))
    if times and single.is_whole:
        stated.append(single.milligrams * times)
    elif as_needed and cap and not stated:
        return Dose(cap)
    most = max(stated)
    if cap is None or most <= cap:
        return Dose(most)
    return Dose(cap, is_whole=as_needed or _has_range(line))  # a fixed schedule above its own cap contradicts it


def _has_range(line: Json) -> bool:
    varies = repeat_of(line).keys() & {"frequencyMax", "periodMax"}
    return bool(varies) or any("doseRange" in entry for entry in _entries(line))


def _stated_for_a_day(line: Json, content: Content) -> Iterator[float]:
    """Such as 1800 mg/d. A rate for less than a day tells how fast a dose runs in, and not how much is given."""
    for entry in _entries(line):
        for quantity in (entry.get("doseQuantity"), entry.get("rateQuantity"), entry.get("rateRange", {}).get("high")):
            with suppress(*MALFORMED):
                mass, _, per = (quantity.get("code") or quantity["unit"]).partition("/")
                if factor(per, "d") == 1:
                    yield content.milligrams({"value": quantity["value"], "unit": mass})
        with suppress(*MALFORMED):
            if round(_days(entry["rateRatio"]["denominator"]), 6) == 1:
                yield content.milligrams(entry["rateRatio"]["numerator"])


def _cap(line: Json, content: Content) -> float | None:
    """One that cannot be read is left out, which can only raise the dose."""
    caps = []
    for ratio in as_list(line.get("maxDosePerPeriod")):
        with suppress(*MALFORMED):
            caps.append(content.milligrams(ratio["numerator"]) * timing.in_a_day(1, _days(ratio["denominator"])))
    return min(filter(None, caps), default=None)


def _days(length: Json) -> float:
    [days] = {found for key in ("unit", "code") if length.get(key) and (found := factor(length[key], "d"))}
    return amount(length["value"]) * days


def _steps(lines: list[Json], zone: tzinfo) -> Iterator[list[int]]:
    """The places of the lines that can run on one day: by sequence, then by period, then by day of the week."""
    if len(lines) == 1:
        yield [0]
        return
    periods, days = [_period(each, zone) for each in lines], [timing.weekdays(each) for each in lines]
    for step in _by_sequence(lines):
        for moment in {periods[place][0] for place in step}:
            running = [place for place in step if periods[place][0] == moment or _is_inside(moment, periods[place])]
            yield from ([place for place in running if day in days[place]] for day in timing.WEEK)


def _by_sequence(lines: list[Json]) -> Iterable[list[int]]:
    """A line with no number runs beside every step."""
    numbers = [None if each.get("sequence") is None else amount(each["sequence"]) for each in lines]
    if _is_split(lines):
        return [list(range(len(lines)))]
    return ([place for place, each in enumerate(numbers) if each in (number, None)] for number in set(numbers))


def _is_split(lines: list[Json]) -> bool:
    """Lines that never end, each for other times of day, are one schedule even if they are numbered in turn."""
    times = [timing.times_of_day(each) for each in lines]
    is_endless = all(_ENDINGS.isdisjoint(repeat_of(each)) for each in lines)
    return is_endless and all(times) and all(one.isdisjoint(other) for one, other in combinations(times, 2))


def _period(line: Json, zone: tzinfo) -> tuple[datetime, datetime]:
    start, end = fields.ends(timing.bounds(line), zone)
    return start.start if start else _ALWAYS[0], end.start if end else _ALWAYS[1]


def _is_inside(moment: datetime, period: tuple[datetime, datetime]) -> bool:
    """A step that begins on the day that another ends takes over from it."""
    return period[0] < moment < period[1]


def _text_says_more(lines: list[Json]) -> bool:
    """Whether the written directions go beyond the coded ones, as when only a titration's first step is coded."""
    directions = " ; ".join(text for line in lines for text in _directions(line))
    if len(lines) == 1 and speaks_of_more(directions):
        return True
    with suppress(*MALFORMED):
        times = [timing.most_in_a_day(each) for each in lines]
        return None not in times and most_mentioned(directions) > sum(filter(None, times))
    return False


def _directions(line: Json) -> Iterator[str]:
    yield from (text for key in ("text", "patientInstruction") if isinstance(text := line.get(key), str))
    with suppress(*MALFORMED):
        yield from fields.concept(line["timing"]["code"]).words
    with suppress(*MALFORMED):
        yield from (word for each in as_list(line["additionalInstruction"]) for word in fields.concept(each).words)
