"""`Fact`, a record's code, date and status, and a fault-tolerant reader of its fields."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from cds_service.core.codes import Concept
from cds_service.core.evidence import Cause, MissingData
from cds_service.core.time import When
from cds_service.fhir import fields
from cds_service.fhir.chart import ChartView, Record
from cds_service.fhir.payload import DAMAGED, MALFORMED, Json

DRAFT_LIFE = timedelta(days=7)  # an older draft order was abandoned


class Uncertainty(NamedTuple):
    """Doubts about one side of a fact. Each matters only to a question about that side."""

    current: MissingData | None = None  # it may be over
    tags: MissingData | None = None  # it may not belong where its tags say
    rough: MissingData | None = (
        None  # it began at some time in its `when`, which was worked out from an age or from text
    )
    earlier: MissingData | None = None  # it began by its `when`, and perhaps long before
    end: MissingData | None = None  # it is over, and does not say since when


CERTAIN = Uncertainty()


class Fact(Struct, frozen=True):
    reference: str
    concept: Concept
    when: When | None
    current: bool = True
    tags: tuple[str, ...] = ()  # where it belongs: "problem-list" or "encounter"; "inpatient", "outpatient" and so on
    source: str | None = None  # the field, where the reference does not tell
    encounter: str | None = None
    doubts: tuple[MissingData, ...] = ()  # why it cannot be relied on
    resource: Json | None = None
    uncertainty: Uncertainty = CERTAIN
    diagnosed: When | None = None  # when an encounter's diagnosis was made, which may be years after its onset
    began: When | None = None  # where that is not its `when`, as of a drug that is ordered for later
    ended: When | None = None

    def throughout(self, now: datetime, goes_on: bool) -> "Fact":
        """Dated by the whole time that it held. With no end it is an event, unless it is current and `goes_on`."""
        first, doubt = self.began or self.when or self.ended, self.uncertainty.end
        if first is None or not (self.ended or doubt or (goes_on and self.current)):
            return self
        last = max(first.end, min(self.ended.end, now) if self.ended else now)
        doubts = tuple(filter(None, [doubt, None if self.ended else self.uncertainty.current]))
        return replace(self, when=When(first.start, last, first.text, throughout=True), doubts=self.doubts + doubts)

    def as_asked(self, only_current: bool, tag: str | None, since: datetime | None) -> "Fact":
        """With the date and the doubts that bear on this question."""
        if not (any(self.uncertainty) or self.diagnosed):
            return self
        (current, tags, rough, earlier, _), when = self.uncertainty, self.when
        if tag == "encounter" and self.diagnosed:
            when, rough, earlier = self.diagnosed, None, None
        straddles = since and when and when.start < since
        bearing = [(current, only_current), (tags, tag), (rough, straddles), (earlier, since)]
        return replace(self, when=when, doubts=self.doubts + tuple(gap for gap, asked in bearing if gap and asked))


class RecordReader:
    """Reads a record's dates and codes. A bad one lists the record and casts doubt, so that it is not simply absent."""

    def __init__(self, view: ChartView, record: Record) -> None:
        self.view, self.record = view, record
        damaged = DAMAGED in record.resource
        self.doubts: tuple[MissingData, ...] = (
            (MissingData(Cause.UNUSABLE, f"{record.reference} breaks off"),) if damaged else ()
        )

    def __call__(self, data: Json | None, *keys: str) -> When | None:
        try:
            return self._read(data, keys)
        except ValueError as error:
            self.doubt(str(error))
            return None

    def or_undated(self, data: Json | None, *keys: str) -> When | None:
        """A bad date lists the record and leaves it undated: in doubt only for a question that needs the date."""
        try:
            return self._read(data, keys)
        except ValueError as error:
            self.unusable(str(error))
            return None

    def _read(self, data: Any, keys: tuple[str, ...]) -> When | None:
        if not data:
            return None
        if not isinstance(data, dict):
            raise ValueError("its period is not a Period")
        return fields.first_when(data, self.view.zone, *keys)

    def unusable(self, reason: str, cause: Cause = Cause.UNUSABLE) -> MissingData:
        """Lists the record, and gives the doubt that the reason casts."""
        reference = self.record.reference
        self.view.reject(reference, reason)
        return MissingData(cause, f"{reference}: {self.view.redacted(reference, reason)}")

    def doubt(self, reason: str) -> None:
        self.doubts += (self.unusable(reason),)

    def concept(self, data: Any) -> Concept:
        """As much of a CodeableConcept as can be read. Raises one of MALFORMED if that is nothing."""
        try:
            return fields.concept(data)
        except MALFORMED:
            if not (rest := fields.readable_part(data)).codes:
                raise
        self.unusable("a part of a coded field cannot be read")
        return rest

    def concepts(self, data: Any) -> list[Concept]:
        """Those of a repeating field that can be read."""
        found = []
        for each in fields.as_list(data):
            try:
                found.append(self.concept(each))
            except MALFORMED:
                self.unusable("a coded field cannot be read")
        return found

    def encounter(self) -> Record | None:
        try:
            return self.view.encounter_of(self.record.resource)
        except MALFORMED:
            self.unusable("its encounter is not a reference")
            return None

    def lasting(self, start: When | None, end: When | None, still_running: bool) -> When | None:
        """From its start to its end, or to `as_of` if that comes first or it is still running."""
        if start is None or self.view.is_later(start) or not (end or still_running):
            return start
        until = min(end.end, self.view.as_of) if end else self.view.as_of
        return When(start.start, max(until, start.start), start.text, throughout=True)

    def fact(
        self,
        concept: Concept,
        when: When | None,
        current: bool = True,
        *tags: str,
        uncertainty: Uncertainty = CERTAIN,
        **more: Any,
    ) -> Iterator[Fact]:
        if self.view.is_later(when):
            return
        (reference, resource), doubts = self.record, self.doubts
        if resource.get("modifierExtension"):
            doubts += (self.unusable("it has a modifier extension, which may change its meaning"),)
        visit = encounter.reference if (encounter := self.encounter()) else None
        yield Fact(reference, concept, when, current, tags, None, visit, doubts, resource, uncertainty, **more)
