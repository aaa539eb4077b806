"""Patients of the four kinds. Their values, and what is expected of them, come from the text's limits alone."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import NamedTuple

from cds_service.authoring.generate import Kind
from cds_service.core.words import plural
from cds_service.drafting.criterion import Criterion, Group, Measurement
from cds_service.drafting.measures import Measured, duration
from cds_service.drafting.quantities import digits, occasions, step
from cds_service.drafting.refinement.rereading import Limit
from cds_service.fhir.payload import Json

_OLDEST = 130
Known = Mapping[Measurement, tuple[Measured, Limit]]


class Case(NamedTuple):
    kind: Kind
    about: str
    given: Json
    criterion: Measurement | Group
    node: str
    expected: tuple[str, ...]  # the node's answers that agree with the text


def around(limit: Limit) -> list[Decimal]:
    """Each end, and the value on its other side, one step of its last digit away."""
    ends = {Decimal(each): step(each) for each in (limit.number, limit.upper) if each}
    beside = [(end, value) for end, size in ends.items() for value in (end - size, end + size)]
    values = {*ends, *(value for end, value in beside if limit.admits(value) != limit.admits(end))}
    return sorted(each for each in values if each >= 0 or min(ends) < 0)


def at_thresholds(measurement: Measurement, measured: Measured, limit: Limit) -> Iterator[Case]:
    for value in around(limit):
        if measured.value_set or (value == int(value) and value <= _OLDEST and measured.unit == "years"):
            about = f"{measurement.name} {_result(value, measured)}"
            expected = "met" if limit.admits(value) else "not-met"
            given = _given(measurement, measured, value)
            yield Case(Kind.THRESHOLD, about, given, measurement, measured.node, (expected,))


def with_flaws(measurement: Measurement, measured: Measured, limit: Limit) -> Iterator[Case]:
    """No result at all, results filed newest first, and two results of one moment that disagree."""
    sides = {limit.admits(value): _result(value, measured) for value in around(limit)}
    if not measured.value_set or len(sides) < 2 or measurement.times or measurement.lasting:
        return
    inside, outside = sides[True], sides[False]
    for kind, about, results, expected in [
        (Kind.INCOMPLETE, "never measured", {}, "unknown"),
        (Kind.OUT_OF_ORDER, "met the limit, but no longer", {"today": outside, "1 hour ago": inside}, "not-met"),
        (Kind.CONTRADICTORY, "on both sides at once", {"today": outside, "0 days ago": inside}, "conflict"),
    ]:
        given = _person(measurement) | ({"observations": {measured.value_set: results}} if results else {})
        yield Case(kind, f"{measurement.name} {about}", given, measurement, measured.node, (expected,))


def at_count(group: Group, node: str, count: int, known: Known) -> Iterator[Case]:
    """Just enough of an n-of-m's criteria, and one too few, where results alone can meet that many."""
    ways = [way for child in group.children if (way := _meeting(child, known))]
    for size, expected in [(count, ("met",)), (count - 1, ("not-met", "unknown"))]:
        results = {name: each for way in ways[:size] for name, each in way.items()}
        if 0 < size <= len(ways) and len(results) == sum(map(len, ways[:size])):
            about = f"{size} of the criteria of {node}"
            yield Case(Kind.THRESHOLD, about, {"observations": results}, group, node, expected)


def _meeting(criterion: Criterion, known: Known) -> Json | None:
    """Results with which a woman of 60, the default patient, meets the criterion."""
    if isinstance(criterion, Group) and criterion.kind != "at_least":
        ways = [_meeting(each, known) for each in criterion.children]
        if criterion.kind == "any":
            return next(filter(None, ways), None)
        return {name: each for way in ways if way for name, each in way.items()} if all(ways) else None
    if not isinstance(criterion, Measurement) or criterion not in known:
        return None
    measured, limit = known[criterion]
    if not measured.value_set or _person(criterion) not in ({}, {"sex": "female"}):
        return None
    return next(
        (_given(criterion, measured, each)["observations"] for each in around(limit) if limit.admits(each)), None
    )


def _result(value: Decimal, measured: Measured) -> str:
    return f"{value:f} {measured.unit}".strip()


def _person(measurement: Measurement) -> Json:
    age = measurement.age_from or measurement.age_to
    person: Json = {"sex": measurement.sex} if measurement.sex else {}
    return person | ({"age": min(_OLDEST, int(Decimal(digits(age))))} if age else {})


def _given(measurement: Measurement, measured: Measured, value: Decimal) -> Json:
    if not measured.value_set:
        return _person(measurement) | {"age": int(value)}
    repeats = min(10, int(Decimal(occasions(measurement.times or "1"))))
    times = ["today", *(f"{plural(days, 'day')} ago" for days in range(1, repeats))]
    times += [f"{duration(measurement.lasting)} ago"] if measurement.lasting else []
    return _person(measurement) | {"observations": {measured.value_set: dict.fromkeys(times, _result(value, measured))}}
