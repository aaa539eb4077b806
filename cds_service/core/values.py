"""The values that flow through a graph. Each carries its evidence, and an unknown one carries its causes.

A check makes tens of thousands of them, and a `Struct` is made or copied ten times as fast as a frozen dataclass.
"""

from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import Any

from msgspec import Struct

from cds_service.core.analytes import Analyte
from cds_service.core.evidence import Cause, Evidence, MissingData, gather
from cds_service.core.interval import Interval
from cds_service.core.time import When


class Outcome(StrEnum):
    MET = "met"
    NOT_MET = "not-met"
    UNKNOWN = "unknown"
    CONFLICT = "conflict"
    NOT_APPLICABLE = "not-applicable"


class Truth(Struct, frozen=True):
    holds: bool | None
    evidence: tuple[Evidence, ...] = ()
    missing: tuple[MissingData, ...] = ()
    at: When | None = None

    def __post_init__(self) -> None:
        if not (self.missing if self.holds is None else self.evidence):
            raise ValueError("an answer needs evidence, and an unknown needs a cause")

    @property
    def outcome(self) -> Outcome:
        if self.holds is not None:
            return Outcome.MET if self.holds else Outcome.NOT_MET
        causes = {gap.cause for gap in self.missing}
        # What a failed fetch hides could settle a conflict, so the failure is what is reported.
        return Outcome.CONFLICT if Cause.CONFLICT in causes and Cause.FETCH_FAILED not in causes else Outcome.UNKNOWN


class Time(Truth, frozen=True):
    """A moment or a period, in `at`. It holds if the event that it is the time of happened."""


class Number(Struct, frozen=True):
    analyte: Analyte
    interval: Interval | None  # in the analyte's working unit
    evidence: tuple[Evidence, ...] = ()
    missing: tuple[MissingData, ...] = ()
    at: When | None = None
    scale: int = 0  # the kind of unit it was recorded in; see Analyte.limit
    conflicting_values: tuple["Number", ...] = ()  # others for the same time; a conflict if they answer differently
    hint: Interval | None = None  # the rough size of an unusable value
    normal: Interval | None = None  # the laboratory's own range
    flag: str | None = None  # its own verdict: "high", "low" or "normal"


class Label(Struct, frozen=True):
    text: str | None
    evidence: tuple[Evidence, ...] = ()
    missing: tuple[MissingData, ...] = ()


class _Dated(Struct, frozen=True, dict=True):
    @cached_property
    def memo(self) -> dict[str, Any]:
        """Where operators keep their indexes of the items."""
        return {}


class Series(_Dated, frozen=True):
    """Dated numbers, oldest first. An unusable result stays in it as an unknown, so that it hides older ones."""

    analyte: Analyte
    items: tuple[Number, ...]
    if_empty: tuple[MissingData, ...]  # why nothing is known, should there be no items
    missing: tuple[MissingData, ...] = ()  # why items may be lacking; nothing is concluded from such a series
    set_aside: tuple[Number, ...] = ()  # results that `not during` took out
    basis: tuple[Evidence, ...] = ()  # what the choice of items rests on, such as the event that they come after


class Timeline(_Dated, frozen=True):
    """Dated yes-or-no answers, oldest first: records, findings, or a series held against a threshold."""

    items: tuple[Truth, ...]
    if_empty: tuple[MissingData, ...]
    missing: tuple[MissingData, ...] = ()
    set_aside: tuple[Truth, ...] = ()
    basis: tuple[Evidence, ...] = ()


class Records(Timeline, frozen=True, kw_only=True):
    """A timeline that also answers a question by itself, and so can stand in `and`, `or` and `not`."""

    verdict: Truth


Value = Truth | Number | Label | Series | Timeline


class Subject(Struct, frozen=True):
    """What an operator may know of the patient without being told."""

    reference: str
    as_of: datetime
    born: When | None = None
    sex: str | None = None  # "female" or "male"
    missing: tuple[MissingData, ...] = ()  # why the Patient resource is lacking
    died: When | bool = False  # True if the date is not known
    period: When | None = None  # of a measure; by default, the calendar year


def date_of(item: Number | Truth) -> When:
    """The date of an item of a series or timeline, which always has one."""
    assert item.at is not None
    return item.at


def sort_time(item: Number | Truth) -> datetime:
    return date_of(item).order


def about_records(evidence: tuple[Evidence, ...]) -> tuple[Evidence, ...]:
    """Without the patient's age and sex and the date of the check, which are cited only for want of anything else."""
    kept = [each for each in evidence if each.search or not each.reference.startswith("Patient/")]
    return evidence if len(kept) == len(evidence) else tuple(kept)


def provenance(value: Value) -> tuple[tuple[Evidence, ...], tuple[MissingData, ...]]:
    """What any value rests on, and what it lacks."""
    if isinstance(value, Records):
        value = value.verdict
    if not isinstance(value, Series | Timeline):
        return value.evidence, value.missing
    lacking = value.missing or (gather(each.missing for each in value.items) if value.items else value.if_empty)
    return gather(each.evidence for each in value.items), lacking
