"""Encounters that cannot be placed in time or by class, each as the hospital stays that it may have been."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from cds_service.chart import fields, legibility, visits
from cds_service.chart.chart import Record, View
from cds_service.chart.dating import Dating
from cds_service.chart.encounter_classes import EncounterClass, class_of
from cds_service.chart.encounters import LONGEST_STAY, encounters, is_finished
from cds_service.chart.payload import MALFORMED, Json
from cds_service.clinical.time import When

_CODES = {EncounterClass.INPATIENT: "IMP", EncounterClass.EMERGENCY: "EMER"}
_SUPPOSED_LENGTH = timedelta(days=7)  # of a stay whose start is not known
_MAY_STILL_RUN = timedelta(days=14)  # after the start of a finished stay whose end is not known


class DoubtfulStay(NamedTuple):
    record: Record  # as it may really have been
    reason: str


def doubtful_stays(view: View) -> Iterator[DoubtfulStay]:
    """Those that may have run lately."""
    for record, reason in _doubtful(view):
        date = Dating(view.scratch(), record)
        start, end = _period(date)
        lately = view.as_of - (_MAY_STILL_RUN if is_finished(record) and not end else LONGEST_STAY)
        if not view.is_later(start) and ((last := end or start) is None or last.end >= lately):
            for code in _classes(date):
                yield DoubtfulStay(Record(record.reference, _stay(view, record.resource, code, start, end)), reason)


def _doubtful(view: View) -> Iterator[tuple[Record, str]]:
    doubted = {each.reference for each in encounters(view) if each.when is None or each.doubts}
    scratch, ended = view.scratch(), {each.reference for each in visits.current(view) if not each.current}
    for record in view.each("Encounter", _held):
        if record.reference in doubted or _lacks_an_end(Dating(scratch, record)):
            yield record, "its dates or its status could not be used"
        elif record.reference in ended and class_of(Dating(scratch, record)) is None:
            yield record, "its class is not known"
    yield from ((each.record, each.reason) for each in legibility.lost(view, ["Encounter"]))


def _held(view: View, record: Record) -> list[Record]:
    return [] if fields.status(record.resource) == "planned" else [record]


def _lacks_an_end(date: Dating) -> bool:
    """Of a hospital stay's period, at either end."""
    start, end = _period(date)
    with suppress(*MALFORMED):
        return not (start and (end or not is_finished(date.record))) and class_of(date) in _CODES
    return False


def _period(date: Dating) -> tuple[When | None, When | None]:
    period = date.record.resource.get("period")
    return date.or_undated(period, "start"), date.or_undated(period, "end")


def _classes(date: Dating) -> list[str]:
    with suppress(*MALFORMED):
        if kind := class_of(date):
            return [_CODES[kind]] if kind in _CODES else []
    return list(_CODES.values())


def _stay(view: View, resource: Json, code: str, start: When | None, end: When | None) -> Json:
    began = start.start if start else min(end.end if end else view.as_of, view.as_of) - _SUPPOSED_LENGTH
    period = {"start": began.isoformat()} | ({"end": end.end.isoformat()} if end else {})
    reasons = {key: resource[key] for key in ("reasonCode", "reasonReference", "diagnosis") if key in resource}
    status = "finished" if end else "in-progress"
    return {"resourceType": "Encounter", "status": status, "class": {"code": code}, "period": period} | reasons
