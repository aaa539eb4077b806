"""`Chart`, one patient's record, and `ChartView`, that record as of one moment."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta, tzinfo
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from cds_service.core.codes import Concept
from cds_service.core.evidence import Cause, Evidence, MissingData
from cds_service.core.time import When, parse_when
from cds_service.core.values import Subject
from cds_service.fhir import fields, security_labels
from cds_service.fhir.payload import MALFORMED, Json, Unusable

T = TypeVar("T")

_BIRTH_SEX = "http://hl7.org/fhir/us/core/StructureDefinition/us-core-birthsex"
_NOTHING = object()
_CLOCKS_DIFFER = timedelta(hours=26)  # from the last time zone to the first


class Record(NamedTuple):
    reference: str
    resource: Json


@dataclass(frozen=True)
class Chart:
    patient: str  # the reference to the Patient
    records: Mapping[str, list[Record]]  # by resource type, in an order that does not depend on the input's
    targets: Mapping[str, Record]  # by every spelling of a reference to them
    failures: Mapping[str, str]  # resource type -> why some may be lacking
    unusable: tuple[Unusable, ...]

    def last_seen(self, zone: tzinfo) -> datetime | None:
        """The time of the last Encounter or Observation."""
        moments = []
        for kind in ("Encounter", "Observation"):
            for _, resource in self.records.get(kind, ()):
                try:
                    period = resource.get("period") or resource.get("effectivePeriod") or {}
                    text = period.get("end") or period.get("start") or resource.get("effectiveDateTime")
                    if not fields.is_void(resource) and fields.status(resource) != "planned":
                        moments.append(
                            parse_when(text or resource.get("effectiveInstant") or resource["issued"], zone).end
                        )
                except MALFORMED:
                    continue
        return max(moments, default=None)


@dataclass(frozen=True)
class SiteConventions:
    """How a site's records are to be read."""

    units: Mapping[str, str] = field(default_factory=dict)  # a local spelling -> the unit that it means
    draft_notes: bool = False
    translate: Callable[[Concept], Concept] | None = None  # adds the standard codes that local ones stand for
    restricted_labels: tuple[str, ...] = ()  # security labels, besides the standard ones, that forbid quoting


@dataclass(frozen=True)
class RequestContext:
    """What a hook call says of itself."""

    audiences: frozenset[str] = frozenset({"clinician"})  # those that the user belongs to
    drafts: frozenset[str] | None = None  # the orders being placed; by default, every recent draft in the chart
    encounter: str | None = None  # the reference to the Encounter that the user is working in
    live: bool = False  # whether `as_of` is the clock's time, so that all that the chart holds is already known
    period: When | None = None  # the measurement period
    order_hook: bool = False  # whether something is being ordered, which need not be a drug

    @property
    def is_ordering(self) -> bool:
        return self.order_hook or bool(self.drafts)


class ChartView:
    """A chart as of one moment. What is made of its records is made once, and what cannot be used is listed."""

    def __init__(
        self,
        chart: Chart,
        as_of: datetime,
        conventions: SiteConventions | None = None,
        request: RequestContext | None = None,
    ) -> None:
        assert as_of.tzinfo
        self.chart, self.as_of, self.zone, self.conventions = (
            chart,
            as_of,
            as_of.tzinfo,
            conventions or SiteConventions(),
        )
        self.request = request or RequestContext()
        self.is_hurried = False  # an EHR is waiting, so nothing slow is waited for
        self.unusable = set(chart.unusable)
        self.malformed: dict[str, Record] = {}  # those that a reader has failed on, by reference
        self._made: dict[Any, Any] = {}

    def but(self, **changes: Any) -> "ChartView":
        """A fresh view of this chart with some of its fields changed."""
        fresh = ChartView(replace(self.chart, **changes), self.as_of, self.conventions, self.request)
        fresh._restricted = self._restricted  # no supposition lifts a restriction
        fresh.is_hurried = self.is_hurried
        return fresh

    def scratch(self) -> "ChartView":
        """This view, for trying what a record might have said: what it then rejects is not listed here."""
        copied = copy(self)
        copied.unusable = set()
        return copied

    def each(self, kind: str, read: Callable[["ChartView", Record], Iterable[T]], withdrawn: bool = False) -> list[T]:
        """What `read` makes of every record of a type, without the withdrawn ones unless they are asked for."""

        def make() -> list[T]:
            made: list[T] = []
            for record in self.chart.records.get(kind, ()):
                try:
                    if withdrawn or not fields.is_void(record.resource):
                        made += read(self, record)
                except MALFORMED:
                    self.reject_malformed(record)
            return made

        return self.once((kind, read), make)

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        if (made := self._made.get(key, _NOTHING)) is _NOTHING:
            made = self._made[key] = make()
        return made  # type: ignore[no-any-return]

    def standard(self, concept: Concept) -> Concept:
        return self.conventions.translate(concept) if self.conventions.translate else concept

    def reject(self, reference: str, reason: str) -> None:
        self.unusable.add(Unusable(reference, self.redacted(reference, reason)))

    def reject_malformed(self, record: Record) -> None:
        self.malformed[record.reference] = record
        self.reject(record.reference, f"it is not a well-formed {record.resource['resourceType']}")

    def is_restricted(self, reference: str) -> bool:
        """Such a record counts like any other, but none of its words may be shown."""
        return reference in self._restricted

    def redacted(self, reference: str, reason: str) -> str:
        """Why a record cannot be used. A reason may quote the record, so a restricted one gets none."""
        return "it is restricted, and could not be used" if self.is_restricted(reference) else reason

    @cached_property
    def _restricted(self) -> set[str]:
        codes, chart = security_labels.restricting(self.conventions.restricted_labels), self.chart
        records = [record for kind in chart.records.values() for record in kind]
        return security_labels.restricted(records, chart.patient, chart.targets, chart.failures, codes)

    def resolve(self, reference: Json | None) -> Record | None:
        return self.chart.targets.get(fields.target(reference) or "")

    def encounter_of(self, resource: Json) -> Record | None:
        reference = resource.get("encounter") or resource.get("context")
        return self.resolve(reference) if reference else None

    def is_later(self, when: When | None) -> bool:
        """On a live clock, what lies just ahead was stamped by another clock, or dated in another time zone."""
        return when is not None and when.start > (self.as_of + _CLOCKS_DIFFER if self.request.live else self.as_of)

    def failed(self, *kinds: str) -> tuple[MissingData, ...]:
        """Without the Patient we do not know of merged records, so nothing else is known to be whole either."""
        if not self.chart.failures:
            return ()
        lacking = [kind for kind in ("Patient", *kinds) if kind in self.chart.failures]
        return tuple(
            MissingData(Cause.FETCH_FAILED, f"{kind} records: {self.chart.failures[kind]}") for kind in lacking
        )

    def searched(self, title: str, search: str) -> Evidence:
        return Evidence(self.chart.patient, title, search=search)

    @cached_property
    def subject(self) -> Subject:
        person = self._person
        born = None
        try:
            born = fields.first_when(person, self.zone, "birthDate")
        except MALFORMED:
            self.reject(self.chart.patient, "its birthDate is not a date")
        return Subject(
            self.chart.patient, self.as_of, born, _sex(person), self.failed(), self._died, self.request.period
        )

    @property
    def has_died(self) -> bool:
        return bool(self._died)

    @cached_property
    def _died(self) -> When | bool:
        try:
            died = fields.first_when(self._person, self.zone, "deceasedDateTime")
        except MALFORMED:
            return True  # the date is wrong, but a death is recorded
        return died if died and not self.is_later(died) else self._person.get("deceasedBoolean") is True

    @property
    def _person(self) -> Json:
        record = self.chart.targets.get(self.chart.patient)
        return record.resource if record else {}


def _sex(person: Json) -> str | None:
    """None when it is not recorded, or when gender and sex at birth differ: formulas then try both."""
    said = fields.codes(person.get("gender"))
    with suppress(*MALFORMED):
        at_birth = [each.get("valueCode") for each in person.get("extension", ()) if each.get("url") == _BIRTH_SEX]
        said |= {{"F": "female", "M": "male"}.get(code, "") for code in at_birth}
    said &= {"female", "male"}
    return said.pop() if len(said) == 1 else None
