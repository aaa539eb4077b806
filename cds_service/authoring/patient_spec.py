"""A compact, editable description of a test patient."""

from collections.abc import Collection, Iterator
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from cds_service.core.time import Duration
from cds_service.fhir.resource_types import CODED_SOURCES
from cds_service.plan.example import Given, ago, timed

TODAY = datetime(2026, 1, 15, 12, tzinfo=UTC)


class RecordSpec(NamedTuple):
    """One record."""

    source: str  # a key of an example's `given`
    name: str = ""  # of its value set
    at: datetime = TODAY
    text: str = ""  # a result, a dose, the length of a stay, or a note
    reason: str | None = None
    mapped: bool = True
    like: str | None = None  # the select node whose filters it passes

    @property
    def subject(self) -> str:
        return self.name or self.source


class PatientSpec(NamedTuple):
    age: int
    sex: str
    lines: tuple[RecordSpec, ...] = ()

    def plus(self, *lines: RecordSpec) -> "PatientSpec":
        return self._replace(lines=tuple(dict.fromkeys([*self.lines, *lines])))

    def minus(self, lines: Collection[RecordSpec]) -> "PatientSpec":
        return self._replace(lines=tuple(each for each in self.lines if each not in lines))

    def moved(self, lines: Collection[RecordSpec], by: timedelta) -> "PatientSpec":
        return self.minus(lines).plus(*(each._replace(at=each.at + by) for each in lines))


def days_ago(days: int) -> datetime:
    return TODAY - Duration(days, "day").delta


def spec_of(given: Given) -> PatientSpec:
    lines = (each._replace(mapped=each.name not in given.unmapped) for each in _lines(given))
    return PatientSpec(given.age, given.sex, tuple(lines))


def _lines(given: Given) -> Iterator[RecordSpec]:
    for name, results in given.observations.items():
        yield from (_line("observations", name, when, text) for when, text in results.items())
    for source in CODED_SOURCES:
        yield from (_line(source, name, when) for name, times in given.coded(source).items() for when in times)
    yield from (RecordSpec("drafts", name, text=dose) for name, dose in given.drafts.items())
    for when, stay in given.stays.items():
        length, _, reason, like = timed(stay)
        yield _line("stays", "", when, length)._replace(reason=reason, like=like)
    for source in ("visits", "emergencies", "unreadable_notes"):
        yield from (_line(source, "", when) for when in getattr(given, source))
    yield from (_line("notes", "", when, text) for when, text in given.notes.items())


def _line(source: str, name: str, when: str, text: str = "") -> RecordSpec:
    time, dose, reason, like = timed(when)
    return RecordSpec(source, name, TODAY - ago(time).delta, text or dose, reason, like=like)
