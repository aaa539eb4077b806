"""The evidence behind a value, and the causes of an unknown one."""

from collections.abc import Collection, Iterable, Sequence
from enum import StrEnum
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict

T = TypeVar("T")


class RestrictedText(str):
    """Stands for the words of a restricted record. However it is printed or stored, it reads "restricted"."""

    words = ""

    @classmethod
    def of(cls, words: str = "") -> "RestrictedText":
        withheld = cls("restricted")
        withheld.words = words
        return withheld


class Evidence(Struct, frozen=True, gc=False, cache_hash=True):
    """One record, one quote, or one search of the patient's record that came back empty."""

    reference: str
    label: str
    date: str | None = None
    value: str | None = None  # as recorded
    converted: str | None = None  # in the working unit, where that is another
    derived: str | None = None  # what a calculator made of it: "eGFR 24"
    source: str | None = None  # where it is, when the reference does not tell: "Encounter.reasonCode"
    encounter: str | None = None
    quote: str | None = None
    start: int | None = None
    end: int | None = None
    confidence: float | None = None
    search: str | None = None
    withheld: RestrictedText | None = None
    ocr: bool | None = None  # true where the quote was recognised in a scan

    def to_json(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value is not None}

    @property
    def words(self) -> str:
        """What the note says, restricted or not: to reckon with, never to show."""
        return self.withheld.words if self.withheld else self.quote or ""

    def found_none_of(self, kinds: Collection[str]) -> bool:
        """Whether it is an empty search of one of these resource types. Without the Patient, no search is whole."""
        return self.search is not None and any(kind in kinds for kind in ("Patient", *self.search.split(" and ")))

    @property
    def measured(self) -> bool:
        """Whether it is a result, and not the record of a diagnosis, a drug or an event."""
        return self.reference.startswith("Observation") or bool(self.converted or self.derived)


class Cause(StrEnum):
    UNMEASURED = "unmeasured"
    UNUSABLE = "unusable"
    UNMAPPED = "unmapped"
    UNREAD = "unread"
    FETCH_FAILED = "fetch-failed"
    CONFLICT = "conflict"

    @property
    def is_failure(self) -> bool:
        """Whether we did not see all of the record, as against the record not saying."""
        return self in _FAILURES


_FAILURES = (Cause.UNREAD, Cause.FETCH_FAILED)


class MissingData(Struct, frozen=True, gc=False, cache_hash=True):
    cause: Cause
    what: str
    evidence: tuple[Evidence, ...] = ()
    awaits: str | None = None  # the finding whose reading would close the gap
    inexact: bool = False  # something was measured, but not exactly enough to decide


def has_failure(missing: Iterable[MissingData]) -> bool:
    return any([gap.cause in _FAILURES for gap in missing])  # noqa: C419  (quicker than a generator, for so few)


def gather(groups: Iterable[Iterable[T]]) -> tuple[T, ...]:
    """Everything in the groups, once each, in order."""
    every: list[T] = []
    for group in groups:
        every += group
    return tuple(dict.fromkeys(every) if len(every) > 1 else every)


def joined(groups: Sequence[tuple[T, ...]]) -> tuple[T, ...]:
    """Like `gather`, for groups that hold nothing twice. Most often only one holds anything, and it is not copied."""
    whole: tuple[T, ...] = ()
    for group in groups:
        if group and group is not whole:
            if whole:
                return gather(groups)
            whole = group
    return whole


def lower_first(label: str) -> str:
    """For the middle of a sentence. COPD stays COPD."""
    return label if any(map(str.isupper, label.partition(" ")[0][1:])) else label[:1].lower() + label[1:]
