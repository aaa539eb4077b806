"""Serialises a decision's inputs: the chart, the readings and the site's conventions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple
from zoneinfo import ZoneInfo

import orjson

from cds_service.app.site import Site
from cds_service.engine.values import Readings
from cds_service.fhir.assemble import subject_of
from cds_service.fhir.chart import Chart, Record, RequestContext, SiteConventions
from cds_service.fhir.payload import Json, Unusable
from cds_service.reader.queue import digest_of
from cds_service.reader.types import Answers, Job, Unread
from cds_service.store.readings import from_json, name_of, to_json
from cds_service.terminology.entry import LocalCode, MapEntry
from cds_service.terminology.maps import Maps

READERS = "readers"  # beside a call's readings, if any: for the model of each version, the revision that read for it
_UNUSED = {"name", "address", "telecom", "contact", "photo", "text"}  # of a Patient: no plan reads them
_NOT_ASKED = "it was not read when the decision was made"


def dump_chart(chart: Chart) -> Json:
    """Without the records of other patients that came with it, which a purge of theirs would not find."""
    own = {id(record): record for records in chart.records.values() for record in records}
    targets = {name: each for name, each in chart.targets.items() if id(each) in own or not subject_of(each.resource)}
    records = list((own | {id(each): each for each in targets.values()}).values())
    place = {id(each): index for index, each in enumerate(records)}
    return {
        "patient": chart.patient,
        "records": [[reference, _written(resource)] for reference, resource in records],
        "own": len(own),
        "targets": {name: place[id(each)] for name, each in targets.items()},
        "failures": chart.failures,
        "unusable": list(map(list, chart.unusable)),
    }


def _written(resource: Json) -> orjson.Fragment:
    """Each by itself, since a resource may be nested as deeply as orjson can write."""
    if resource["resourceType"] == "Patient":
        resource = {name: value for name, value in resource.items() if name not in _UNUSED}
    return orjson.Fragment(orjson.dumps(resource))


def load_chart(stored: Json) -> Chart:
    records = [Record(*each) for each in stored["records"]]
    by_type: dict[str, list[Record]] = {}
    for record in records[: stored["own"]]:
        by_type.setdefault(record.resource["resourceType"], []).append(record)
    targets = {name: records[index] for name, index in stored["targets"].items()}
    return Chart(
        stored["patient"], by_type, targets, stored["failures"], tuple(Unusable(*e) for e in stored["unusable"])
    )


def dump_request(request: RequestContext) -> Json:
    drafts = None if request.drafts is None else sorted(request.drafts)
    return vars(request) | {"audiences": sorted(request.audiences), "drafts": drafts}


def load_request(stored: Json) -> RequestContext:
    drafts = None if stored["drafts"] is None else frozenset(stored["drafts"])
    return replace(RequestContext(**stored), audiences=frozenset(stored["audiences"]), drafts=drafts)


def dump_readings(revision: str, readings: Readings) -> Json:
    names = _names(revision, readings)
    return {names[job]: each.reason if isinstance(each, Unread) else to_json(each) for job, each in readings.items()}


class StoredReader(NamedTuple):
    """Answers from the readings that were stored with a call."""

    revision: str
    stored: Json

    def read(self, jobs: Sequence[Job], *_: object) -> Answers:
        found = {job: self.stored.get(name, _NOT_ASKED) for job, name in _names(self.revision, jobs).items()}
        readings = {job: Unread(each) if isinstance(each, str) else from_json(each) for job, each in found.items()}
        return Answers(self.revision, readings)


def _names(revision: str, jobs: Sequence[Job] | Readings) -> Mapping[Job, str]:
    digests = {text: digest_of(text) for text in {text for _, text in jobs}}
    return {(question, text): name_of((revision, question, digests[text])) for question, text in jobs}


def dump_conventions(site: Site) -> Json:
    return {
        "time-zone": site.settings.time_zone,
        "draft-notes": site.conventions.draft_notes,
        "restricted-labels": site.conventions.restricted_labels,
        "units": site.maps.units,
        "maps": [[list(each.local), list(map(list, each.codes))] for each in site.maps.entries if each.unit is None],
    }


def load_conventions(stored: Json, restricted: Iterable[str]) -> tuple[ZoneInfo, SiteConventions]:
    entries = [MapEntry(LocalCode(*local), "", tuple(map(tuple, codes))) for local, codes in stored["maps"]]
    conventions = Maps(entries, stored["units"]).conventions(
        stored["draft-notes"], [*stored["restricted-labels"], *restricted]
    )
    return ZoneInfo(stored["time-zone"]), conventions
