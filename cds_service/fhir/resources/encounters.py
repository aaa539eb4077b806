"""Encounters: when each ran, whether it still does, and whether it was a hospital stay."""

from collections.abc import Iterator
from datetime import timedelta

from msgspec.structs import replace

from cds_service.core.codes import Concept
from cds_service.core.evidence import Cause
from cds_service.core.time import When
from cds_service.fhir import fields
from cds_service.fhir.chart import ChartView, Record
from cds_service.fhir.resources.encounter_classes import EncounterClass, class_of, stated_class
from cds_service.fhir.resources.fact import Fact, RecordReader, Uncertainty

LONGEST_STAY = timedelta(days=90)  # anything longer is a course of visits
USUAL_STAY = timedelta(days=3)
ANY_SETTING = ("emergency", "inpatient", "hospital", "outpatient")
TAGS = {
    EncounterClass.INPATIENT: ("inpatient", "hospital"),
    EncounterClass.EMERGENCY: ("emergency", "hospital"),
    EncounterClass.OUTPATIENT: ("outpatient",),
}
_OVERNIGHT = timedelta(hours=16)
_LONGEST_EMERGENCY = timedelta(days=7)
_AHEAD = timedelta(days=2)  # further than any record that a live clock lets through
_FINISHED = {"finished", "completed", "discharged", "discontinued"}
_UNDER_WAY = {"arrived", "triaged", "in-progress", "onleave"}


def encounters(view: ChartView) -> list[Fact]:
    return view.each("Encounter", _encounter)


def is_finished(record: Record) -> bool:
    return fields.status(record.resource) in _FINISHED


def _encounter(view: ChartView, record: Record) -> Iterator[Fact]:
    resource, date = record.resource, RecordReader(view, record)
    if (status := fields.status(resource)) == "planned":
        return
    start, end = date(resource.get("period"), "start"), date(resource.get("period"), "end")
    if view.is_later(start or end):
        return
    kind = class_of(date)
    if kind is EncounterClass.OUTPATIENT and status in _UNDER_WAY and not end and _is_planned_admission(date):
        kind = EncounterClass.INPATIENT if _is_recent(view, record, start) else kind
    if status in _UNDER_WAY and start and end and end.start <= start.start and kind is not EncounterClass.OUTPATIENT:
        end = None  # it merely repeats the start
    start = start or end
    is_open = end is None and status not in _FINISHED and _may_be_open(view, record, kind, start)
    when, current = _period(view, start, end, is_open) if start else (None, is_open)
    so_far = When(view.as_of, view.as_of, "") if is_open and status in _UNDER_WAY else end
    tags = _tags(date, kind, current, start, so_far if kind is EncounterClass.EMERGENCY else end)
    unplaced = date.unusable("its class is not known", Cause.UNMAPPED) if tags == ANY_SETTING else None
    unclear = is_open and status not in _UNDER_WAY and not is_named(view, record)
    if unclear and start and view.as_of - start.end > USUAL_STAY:
        date.doubt("it does not say whether it has ended")
    for fact in date.fact(Concept((), ()), when, current, *tags, uncertainty=Uncertainty(tags=unplaced)):
        yield replace(fact, encounter=record.reference)


def _may_be_open(view: ChartView, record: Record, kind: EncounterClass | None, start: When | None) -> bool:
    """One that was never closed must not swallow all that came after it, unless the user is working in it."""
    if kind is EncounterClass.OUTPATIENT:
        return False
    if kind is EncounterClass.INPATIENT and is_named(view, record):
        return True
    if start is None:
        return fields.status(record.resource) in _UNDER_WAY
    is_visit = kind is EncounterClass.EMERGENCY and not (is_named(view, record) or _has_admission(record))
    return view.as_of - start.end <= (_LONGEST_EMERGENCY if is_visit else LONGEST_STAY)


def is_named(view: ChartView, record: Record) -> bool:
    """Whether the hook call names it as the one that the user is working in."""
    return bool(view.request.encounter) and view.resolve({"reference": view.request.encounter}) is record


def _period(view: ChartView, start: When, end: When | None, is_open: bool) -> tuple[When, bool]:
    """As much of it as has passed, and whether it goes on. On a live clock it holds the records stamped just ahead."""
    horizon = view.as_of + _AHEAD if view.request.live else view.as_of
    until = horizon if is_open else max(start.end, (end or start).end)
    when = When(min(start.start, view.as_of), min(until, horizon), start.text, throughout=True)
    return when, is_open or until > view.as_of


def _tags(
    date: RecordReader, kind: EncounterClass | None, current: bool, start: When | None, end: When | None
) -> tuple[str, ...]:
    overnight = bool(start and end and _OVERNIGHT <= end.start - start.start <= LONGEST_STAY)
    if kind is EncounterClass.EMERGENCY and overnight:
        return ("emergency", "inpatient", "hospital")
    if kind is EncounterClass.OUTPATIENT and overnight and _was_admitted(date, start, end):
        return TAGS[EncounterClass.INPATIENT]
    if kind:
        return TAGS[kind]
    if overnight:
        return TAGS[EncounterClass.INPATIENT]
    return ANY_SETTING if current and not is_finished(date.record) else TAGS[EncounterClass.OUTPATIENT]


def _was_admitted(date: RecordReader, start: When | None, end: When | None) -> bool:
    slept = bool(start and end and start.start.date() < end.start.date())
    return slept and _is_planned_admission(date)


def _is_planned_admission(date: RecordReader) -> bool:
    """MIMIC classes one as AMB, and shows it only by a source of admission."""
    return _has_admission(date.record) and any(code.lower() == "amb" for _, code in stated_class(date).codes)


def _is_recent(view: ChartView, record: Record, start: When | None) -> bool:
    return is_named(view, record) or bool(start and view.as_of - start.end <= _LONGEST_EMERGENCY)


def _has_admission(record: Record) -> bool:
    stay = record.resource.get("hospitalization")
    return isinstance(stay, dict) and bool(stay.get("admitSource"))
