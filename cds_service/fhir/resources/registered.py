"""Records that are read by the fields that the registry names, the patient's own, and what was not done."""

from collections.abc import Callable, Iterator
from functools import cache

from msgspec.structs import replace

from cds_service.core.code_systems import URI
from cds_service.core.codes import Concept
from cds_service.core.time import When
from cds_service.fhir import fields
from cds_service.fhir.chart import ChartView, Record
from cds_service.fhir.drugs.products import product
from cds_service.fhir.payload import Json
from cds_service.fhir.resource_types import SOURCES, RecordSource
from cds_service.fhir.resources.fact import Fact, RecordReader, Uncertainty

NOT_DONE = ("not-done", "not-taken", "declined")
_NOT_DONE_DATES = ("effectiveDateTime", "effectivePeriod", "dateAsserted", "whenPrepared", "recorded")
_GENDER = "http://hl7.org/fhir/administrative-gender"

_Reader = Callable[[ChartView, Record], Iterator[Fact]]


def by_registry(view: ChartView, source: str) -> list[Fact]:
    return view.each(SOURCES[source].types[0], _reader(source))


@cache
def _reader(name: str) -> _Reader:
    source = SOURCES[name]
    group, _, path = source.code.rpartition("[].")

    def read(view: ChartView, record: Record) -> Iterator[Fact]:
        resource, date = record.resource, RecordReader(view, record)
        if (status := str(resource.get(source.status, ""))) in (*fields.VOID, "registered"):
            return
        when = date.or_undated(resource, *source.dates) if source.dates else _now(view)
        ended = date(resource.get("period"), "end")
        current = (not source.current or status in (*source.current, "unknown", "")) and not _is_past(view, ended)
        is_unsure = source.current and status in ("unknown", "")
        unsure = Uncertainty(current=date.unusable("it does not say whether it is current") if is_unsure else None)
        # Each of a relative's conditions is a fact by itself, with its own age at onset.
        for part in fields.at(resource, group) if group else [resource]:
            own = resource | {group: [part]} if group else resource
            for concept in [date.concept(each) for each in fields.at(part, path)] or [Concept((), ())]:
                found = date.fact(concept, when, current, uncertainty=unsure, ended=ended)
                yield from (replace(each, resource=own) for each in found)

    return read


def _now(view: ChartView) -> When:
    return When(view.as_of, view.as_of, "")


def _is_past(view: ChartView, end: When | None) -> bool:
    return end is not None and end.end < view.as_of


def of_patient(view: ChartView) -> list[Fact]:
    """Gender, marital status, languages, and the codes in extensions, such as race and ethnicity."""
    if (record := view.chart.targets.get(view.chart.patient)) is None:
        return []
    person, date = record.resource, RecordReader(view, record)
    extensions = [*fields.at(person, "extension"), *fields.at(person, "extension.extension")]
    codings = fields.at(extensions, "valueCoding")
    codings += [{"system": _GENDER, "code": each, "display": each} for each in fields.at(person, "gender")]
    stated = [*fields.at(person, "maritalStatus"), *fields.at(person, "communication.language")]
    stated += [*fields.at(extensions, "valueCodeableConcept"), *({"coding": [each]} for each in codings)]
    return [Fact(record.reference, each, _now(view), resource=person) for each in date.concepts(stated)]


def not_done(view: ChartView, source: str) -> list[Fact]:
    return [fact for kind in SOURCES[source].types for fact in view.each(kind, _undone(source), withdrawn=True)]


@cache
def _undone(name: str) -> _Reader:
    source = SOURCES[name]

    def read(view: ChartView, record: Record) -> Iterator[Fact]:
        resource, date = record.resource, RecordReader(view, record)
        if _was_not_done(resource):
            when = date.or_undated(resource, *source.dates, *_NOT_DONE_DATES)
            recorded = {"at": next(iter(fields.extended(resource, "recorded")), None)}
            for concept in _what(date, source):
                yield from date.fact(concept, when or date.or_undated(recorded, "at"))

    return read


def _was_not_done(resource: Json) -> bool:
    """A cancelled order was withdrawn, which is no decision against it. A cancelled result is one not taken."""
    status = fields.status(resource)
    if resource["resourceType"] == "Observation":
        return status == "cancelled"
    return status in NOT_DONE or (resource.get("doNotPerform") is True and status not in (*fields.VOID, "draft"))


def _what(date: RecordReader, source: RecordSource) -> Iterator[Concept]:
    """QI-Core lets a record name a whole value set, where no member of it was done."""
    resource = date.record.resource
    coded = fields.at(resource, source.code)
    for url in fields.extended(coded, "notDoneValueSet"):
        yield Concept(((URI, str(url).partition("|")[0]),), (str(url),))
    if source.kind == "drug":
        yield product(date.view, resource).concept
    else:
        yield from date.concepts([*coded, *fields.at(resource, "component.code")])
