"""What a decision was made from, to stored rows and back: the chart, the readings, and the site's way of reading."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from zoneinfo import ZoneInfo

import orjson

from cds_service.chart.assemble import subject_of
from cds_service.chart.chart import Chart, Habits, Occasion, Record
from cds_service.chart.payload import Json, Unusable
from cds_service.engine.values import Readings
from cds_service.reader.queue import digest_of
from cds_service.reader.types import Job, Unread
from cds_service.service.checking import Read
from cds_service.service.site import Site
from cds_service.store.readings import from_json, name_of, to_json
from cds_service.terminology.entry import Entry, Local
from cds_service.terminology.maps import Maps

READERS = "readers"  # beside a call's readings, if any: for the model of each version, the revision that read for it
_UNUSED = {"name", "address", "telecom", "contact", "photo", "text"}  # of a Patient: no plan reads them
_NOT_ASKED = Unread("it was not read when the decision was made")


def of_chart(chart: Chart) -> Json:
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


def to_chart(kept: Json) -> Chart:
    records = [Record(*each) for each in kept["records"]]
    by_type: dict[str, list[Record]] = {}
    for record in records[: kept["own"]]:
        by_type.setdefault(record.resource["resourceType"], []).append(record)
    targets = {name: records[index] for name, index in kept["targets"].items()}
    return Chart(kept["patient"], by_type, targets, kept["failures"], tuple(Unusable(*e) for e in kept["unusable"]))


def of_occasion(occasion: Occasion) -> Json:
    drafts = None if occasion.drafts is None else sorted(occasion.drafts)
    return vars(occasion) | {"audiences": sorted(occasion.audiences), "drafts": drafts}


def to_occasion(kept: Json) -> Occasion:
    drafts = None if kept["drafts"] is None else frozenset(kept["drafts"])
    return replace(Occasion(**kept), audiences=frozenset(kept["audiences"]), drafts=drafts)


def of_readings(revision: str, readings: Readings) -> Json:
    names = _names(revision, readings)
    return {names[job]: each.reason if isinstance(each, Unread) else to_json(each) for job, each in readings.items()}


def to_reader(revision: str, kept: Json) -> Read:
    def read(jobs: Sequence[Job], _: float | None) -> Readings:
        found = {job: kept.get(name, _NOT_ASKED.reason) for job, name in _names(revision, jobs).items()}
        return {job: Unread(each) if isinstance(each, str) else from_json(each) for job, each in found.items()}

    return read


def _names(revision: str, jobs: Sequence[Job] | Readings) -> Mapping[Job, str]:
    digests = {text: digest_of(text) for text in {text for _, text in jobs}}
    return {(question, text): name_of((revision, question, digests[text])) for question, text in jobs}


def of_habits(site: Site) -> Json:
    return {
        "time-zone": site.settings.time_zone,
        "draft-notes": site.habits.draft_notes,
        "restricted-labels": site.habits.restricted_labels,
        "units": site.maps.units,
        "maps": [[list(each.local), list(map(list, each.codes))] for each in site.maps.entries if each.unit is None],
    }


def to_habits(kept: Json, restricted: Iterable[str]) -> tuple[ZoneInfo, Habits]:
    entries = [Entry(Local(*local), "", tuple(map(tuple, codes))) for local, codes in kept["maps"]]
    habits = Maps(entries, kept["units"]).habits(kept["draft-notes"], [*kept["restricted-labels"], *restricted])
    return ZoneInfo(kept["time-zone"]), habits
