"""When a result was taken: by its own date, its specimen's, or that of the panel or report that holds it."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import timedelta
from functools import partial
from typing import Any

from cds_service.core.time import When, parse_when
from cds_service.fhir import fields
from cds_service.fhir.chart import ChartView, Record
from cds_service.fhir.contained import CONTAINER, HOLDERS, follow
from cds_service.fhir.fields import pointers
from cds_service.fhir.payload import MALFORMED, Json

_Dates = Callable[[ChartView, Json], list[When]]

_ONE_SAMPLING = timedelta(days=3)  # the longest timed collection: dates further apart are not those of one result
_NESTING = 3  # a result in a panel, in a panel, in a report


def effective(view: ChartView, record: Record) -> When | None:
    """None if there is no date, or the one that counts cannot be read. `issued` serves only where nothing else does."""
    resource = record.resource
    try:
        if when := fields.first_when(resource, view.zone, "effectiveDateTime", "effectiveInstant", "effectivePeriod"):
            return when
        found = _nearest(view, record, _clinical) or _nearest(view, record, _issued)
    except MALFORMED:
        return None
    return found[0] if found and found[-1].start - found[0].start <= _ONE_SAMPLING else None


def has_own_date(resource: Json) -> bool:
    return any(value for key, value in resource.items() if key.startswith("effective"))


def _nearest(view: ChartView, record: Record, dates: _Dates) -> list[When]:
    """The first and the last date that the result gives, or else the nearest of its holders that gives any."""
    if own := dates(view, record.resource):
        return _ends(own)
    if CONTAINER not in record.resource:
        return _of_holders(view, record.reference, dates, _NESTING)
    if held := next(filter(None, (dates(view, each) for each in record.resource[HOLDERS])), None):
        return _ends(held)
    return _of_holders(view, record.reference, dates, _NESTING - 1)


def _of_holders(view: ChartView, reference: str, dates: _Dates, depth: int) -> list[When]:
    def of(holder: Record) -> list[When]:
        return _ends(dates(view, holder.resource)) or _of_holders(view, holder.reference, dates, depth - 1)

    holders = view.once(_holders, lambda: _holders(view)).get(reference, ()) if depth else ()
    found = (view.once((id(each), dates, depth), partial(of, each)) for each in holders)
    return _ends(when for some in found for when in some)


def _holders(view: ChartView) -> dict[str, list[Record]]:
    """For each Observation, the reports and panels that name it."""
    index = defaultdict(list)
    for kind, key in (("DiagnosticReport", "result"), ("Observation", "hasMember")):
        for record in view.chart.records.get(kind, ()):
            if key in record.resource and not fields.is_void(record.resource):
                for member in filter(None, map(view.chart.targets.get, pointers(record.resource, key))):
                    index[member.reference].append(record)
    return index


def _clinical(view: ChartView, resource: Json) -> list[When]:
    stated = [value for key, value in resource.items() if key.startswith("effective")]
    return _dates(view, stated) or _collected(view, resource)


def _collected(view: ChartView, resource: Json) -> list[When]:
    specimens = filter(None, (follow(view, resource, each) for each in pointers(resource, "specimen")))
    collections = [each.get("collection") or {} for each in specimens if not fields.is_void(each)]
    return _dates(view, [each.get("collectedDateTime") or each.get("collectedPeriod") for each in collections])


def _issued(view: ChartView, resource: Json) -> list[When]:
    return _dates(view, resource.get("issued"))


def _dates(view: ChartView, data: Any) -> list[When]:
    """Those in a dateTime, a Period, a Timing, or a list of them."""
    if isinstance(data, list):
        return [when for each in data for when in _dates(view, each)]
    if isinstance(data, dict):
        bounds = (data.get("repeat") or {}).get("boundsPeriod")
        return _dates(view, data.get("event") or bounds or [data.get("start"), data.get("end")])
    return [parse_when(str(data), view.zone)] if data else []


def _ends(dates: Iterable[When]) -> list[When]:
    ordered = sorted(dates)
    return ordered[:1] + ordered[-1:]
