"""Stage 1: reads a batch of files once, and keeps the resources that the plans need."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import orjson

from cds_service.fhir import fields
from cds_service.fhir.assemble import OWNED, lacks_subject, merged_with, name_of, subject_of
from cds_service.fhir.payload import MALFORMED, Entry, Json, link
from cds_service.population.inputs import read_file
from cds_service.population.resource_filter import OUTLINED, ResourceFilter, outline
from cds_service.population.row import BadLine
from cds_service.population.work_directory import WorkDirectory, writing

_BATCH_BYTES = 8 << 20

PackedResource = tuple[
    str, str | None, bytes, bool
]  # a resource's name, its fullUrl, its JSON, and whether that is all of it


class Person(NamedTuple):
    name: str
    spellings: list[str]  # the other ways in which records could refer to them
    merged: list[str]


@dataclass
class Listing:
    """What the directory has to know of a batch."""

    people: list[Person] = field(default_factory=list)
    shared: list[PackedResource] = field(
        default_factory=list
    )  # Medications, Binaries, and records that name no patient
    spellings: set[str] = field(default_factory=set)  # of subjects, other than by a Patient's id
    pages: set[str | None] = field(default_factory=set)
    searches: list[tuple[Json, set[str]]] = field(default_factory=list)  # each saved search, and whom it is about
    size: int = 0


class _Batch:
    def __init__(self, needs: ResourceFilter) -> None:
        self.needs, self.listing = needs, Listing()
        self.records: dict[str, list[PackedResource]] = {}  # by how they spell their subject

    def add_all(self, entries: Sequence[Entry]) -> None:
        """Those that came together. As in `cds check`, a sole Patient's answers must account for the records beside
        them that name nobody, and for all of them if none names that Patient."""
        people = [each for each in entries if each.resource["resourceType"] == "Patient"]
        sole = name_of(people[0]) if len(people) == 1 else None
        is_unnamed = sole and {sole, *_spellings(people[0])}.isdisjoint(subject_of(each) for each, _ in entries)
        for entry in entries:
            resource = entry.resource
            if not (kept := self._packed(entry)):
                continue
            if resource["resourceType"] == "Patient":
                self.listing.people.append(Person(kept[0], _spellings(entry), list(merged_with(resource))))
                subjects = {kept[0]}
            elif resource["resourceType"] not in OWNED:
                subjects = set()
            elif sole and lacks_subject(resource):
                subjects = {sole}
            else:
                subjects = set(filter(None, [subject_of(resource), sole if is_unnamed else None]))
            for place in [self.records.setdefault(each, []) for each in subjects] or [self.listing.shared]:
                place.append(kept)

    def _packed(self, entry: Entry) -> PackedResource | None:
        resource, url = entry
        if not ((whole := self.needs.whole(resource)) or resource["resourceType"] in OUTLINED):
            return None
        body = orjson.dumps(resource if whole else outline(resource))
        self.listing.size += len(body)
        return name_of(entry), url, bytes(memoryview(body)), whole  # a copy, as orjson's own has spare capacity

    def add_bundle(self, bundle: Json, entries: Sequence[Entry]) -> None:
        self.listing.pages.add(link(bundle, "self"))
        if bundle.get("type") == "searchset":
            people = {name_of(each) for each in entries if each.resource["resourceType"] == "Patient"}
            about = people or {subject for each in entries if (subject := subject_of(each.resource))}
            self.listing.searches.append((bundle | {"entry": [_counted(each) for each, _ in entries]}, about))

    def save(self, records: Callable[[object], None], listings: Callable[[object], None]) -> "_Batch":
        self.listing.spellings = {each for each in self.records if not each.startswith("Patient/")}
        records(self.records)
        listings(self.listing)
        return _Batch(self.needs)


def scan_files(parts: WorkDirectory, number: int, files: Sequence[Path], needs: ResourceFilter) -> None:
    bad: list[BadLine] = []
    with writing(parts.path("sifted", number)) as records:  # it is named last, and so marks the lot as done
        with writing(parts.path("listed", number)) as listings:
            batch = _Batch(needs)
            for data, payload in (each for file in files for each in read_file(file, bad)):
                if data["resourceType"] == "Bundle":
                    batch.add_bundle(data, payload.entries)
                batch.add_all(payload.entries)
                if batch.listing.size > _BATCH_BYTES:
                    batch = batch.save(records, listings)
            batch.save(records, listings)
        with writing(parts.path("bad", number)) as write:
            write(bad)


def _spellings(person: Entry) -> list[str]:
    found = [person.full_url] if person.full_url and person.full_url.startswith("urn:") else []
    try:
        for identifier in person.resource.get("identifier", ()):
            found.append(fields.by_identifier(identifier))
    except MALFORMED:
        return found
    return found


def _counted(resource: Json) -> Json:
    """Enough of a search's entry to tell whether the search is complete."""
    kind = resource["resourceType"]
    return {"resource": resource if kind == "OperationOutcome" else {"resourceType": kind}}
