"""Gets one patient's chart from a hook's prefetch, from a server, or from both, and records what could not be had."""

import asyncio
import re
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, Protocol

from cds_service.errors import FetchError, InputError, UnreachableError
from cds_service.fhir import fields
from cds_service.fhir.assemble import ANOTHERS, chart_of, merged_with, name_of, subject_of
from cds_service.fhir.chart import Chart
from cds_service.fhir.drugs.draft_orders import with_drafts
from cds_service.fhir.payload import MALFORMED, UNTYPED, Entry, Json, Payload, incomplete_reason, is_resource, link
from cds_service.fhir.resource_types import NOTE_TYPES
from cds_service.fhir.resources.notes import attachments_of
from cds_service.fhir.searches import Search

_ID = re.compile(r"(?!\.+$)[\w.\-]{1,200}", re.ASCII)  # FHIR's own limit is 64, which Epic's ids pass
_READS_AT_ONCE = 8
_DRUG_FIELDS = frozenset({"medicationReference", "ingredient"})


class FhirSource(Protocol):
    """`until` is the `time.monotonic()` at which the caller will stop waiting."""

    async def search(self, search: Search, patient: str, into: Payload, until: float) -> None:
        """Adds the results. Raises FetchError, after adding what did arrive, unless they are all that there is."""

    async def read(self, reference: str, until: float) -> Json:
        """Raises FetchError."""


def search_problem(search: Search, found: Payload, total: Any) -> str | None:
    """Why a search with no further page has still not given all that there is."""
    results = [each for each in found.entries if each.resource["resourceType"] == search.type]
    notices = [each for each in found.entries if each.resource["resourceType"] == "OperationOutcome"]
    if isinstance(total, int):  # pages that overlap must not make up for a result that fell between them
        results = list({str(each.resource.get("id") or id(each)): each for each in results}.values())
    if reason := incomplete_reason(results + notices, total):
        return reason
    if not results and len(found.entries) > len(notices):
        return "only resources of other types arrived"
    return "all that arrived were broken" if found.unusable and not results else None


async def fetch_chart(
    patient: str,
    searches: Sequence[Search],
    prefetch: Mapping[str, Any],
    source: FhirSource | None,
    seconds: float,
    unasked: str | None = None,
    drafts: Payload | None = None,
    given: Payload | None = None,
) -> Chart:
    """`unasked` says why there is no source, where the caller named one. What is `given` replaces what is fetched."""
    patient = patient.removeprefix("Patient/")
    if not _ID.fullmatch(patient):
        raise InputError("the patient's id is not a FHIR id: it may hold letters, digits, '-' and '.'")
    fetch = _Fetch(patient)
    for search in searches:
        fetch.take(search, prefetch, unasked or "no FHIR server was named")
    fetch.unfetched = [entry for each in (drafts, given) if each for entry in each.entries]
    if source:
        await fetch.complete(searches, source, seconds)
    fetch.sum_up(searches)
    fetch.verify(searches)
    if given:
        replaced = {name_of(each) for each in given.entries if each.resource.get("id")}
        fetch.payload.entries = [each for each in fetch.payload.entries if name_of(each) not in replaced]
        fetch.payload.entries += given.entries
        fetch.payload.unusable += given.unusable
    if drafts:
        fetch.payload.entries = with_drafts(fetch.payload.entries, drafts)
        fetch.payload.unusable += drafts.unusable
    return chart_of(patient, fetch.payload)


def unfetched_chart(patient: str, searches: Sequence[Search], reason: str) -> Chart:
    """The chart of a patient of whom nothing could be had."""
    return Chart(f"Patient/{patient.removeprefix('Patient/')}", {}, {}, {each.type: reason for each in searches}, ())


class _Fetch:
    def __init__(self, patient: str) -> None:
        self.patient, self.payload = patient, Payload()
        self.unfetched: list[Entry] = []  # what came with the request, and may name a drug or a document
        self._lacking: dict[Search, str] = {}  # and why
        self._merged: set[Search] = set()  # those that were made under the merged ids too
        self._results: defaultdict[Search, list[Entry]] = defaultdict(list)
        self._included: defaultdict[Search, list[Entry]] = defaultdict(list)
        self._prefetched: list[Entry] = []
        self._followed: set[str] = set()
        self._reads, self._identified = asyncio.Semaphore(_READS_AT_ONCE), asyncio.Event()

    def take(self, search: Search, prefetch: Mapping[str, Any], unasked: str) -> None:
        """An absent key was not tried, null is known to be empty, and an OperationOutcome is a failure."""
        place, data = f"prefetch.{search.key}", prefetch.get(search.key)
        found, reason = Payload(), None
        if search.key not in prefetch:
            reason = f"they were not prefetched, and {unasked}"
        elif data is None:
            pass
        elif not is_resource(data) or data["resourceType"] not in ("Bundle", "OperationOutcome", search.type):
            raise InputError(f"{place} must be {'a Patient' if search.type == 'Patient' else 'a Bundle'}, or null")
        elif data["resourceType"] == "OperationOutcome":
            reason = "the EHR could not fetch them"
        else:
            found.add(data, place)
            kinds = {entry.resource["resourceType"] for entry in found.entries} - {"OperationOutcome", UNTYPED}
            if kinds and search.type not in kinds:
                raise InputError(f"{place} holds no {search.type}, only resources of other types")
            paged = link(data, "next")
            reason = "only the first page was prefetched" if paged else search_problem(search, found, data.get("total"))
        self._keep(search, found)
        self._prefetched += found.entries
        if search.type == "Patient" and not (reason or self._people()):
            reason = "the EHR has no such patient"
        if reason:
            self._lacking[search] = reason

    def _keep(self, search: Search, found: Payload) -> None:
        self.payload.entries += found.entries
        self.payload.unusable += found.unusable
        self._results[search] += [each for each in found.entries if each.resource["resourceType"] == search.type]
        self._included[search] += [each for each in found.entries if each.resource["resourceType"] == "Medication"]

    async def complete(self, searches: Sequence[Search], source: FhirSource, seconds: float) -> None:
        """No search waits for another but the Patient's. Whatever is unfinished in time stays a failure."""
        self._source, self._until = source, time.monotonic() + seconds
        if all(search.type != "Patient" for search in searches):
            self._identified.set()
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds), asyncio.TaskGroup() as self._tasks:
                    self._follow(self.unfetched)
                    for search in searches:
                        self._tasks.create_task(self._whole(search))
        except* InputError as refusals:
            raise refusals.exceptions[0] from None

    async def _whole(self, search: Search) -> None:
        if search in self._lacking:
            await self._search(search, [self.patient])
        self._follow_from(search)
        if search.type == "Patient":
            self._identified.set()
            return
        await self._identified.wait()
        if search not in self._lacking and self._others:
            await self._search(search, self._others)
            self._merged.add(search)
            self._follow_from(search)

    def _follow_from(self, search: Search) -> None:
        if not search.optional:  # its documents are not wanted
            self._follow(self._results[search] + self._included[search])

    @cached_property
    def _others(self) -> list[str]:
        return sorted(name.removeprefix("Patient/") for name in self._aliases())

    async def _search(self, search: Search, patients: Sequence[str]) -> None:
        self._lacking[search] = "the server did not answer in time"
        try:
            for patient in patients:
                await self._one(search, patient)
        except FetchError as error:
            if search.type == "Patient" and error.status in (404, 410):
                raise InputError("the FHIR server has no patient with that id") from None
            self._lacking[search] = str(error)
        else:
            del self._lacking[search]

    async def _one(self, search: Search, patient: str) -> None:
        found = Payload()
        try:
            if search.type != "Patient":
                await self._source.search(search, patient, found, self._until)
            elif (person := await self._source.read(f"Patient/{patient}", self._until))["resourceType"] == "Patient":
                found.entries.append(Entry(person))
            else:
                raise FetchError("the server did not answer with a Patient")
        finally:
            self._keep(search, found)

    def _follow(self, entries: Sequence[Entry]) -> None:
        """Starts to read the drugs and documents that these records name, and that have not come."""
        if wanted := links_of(entries) - self._followed:
            self._followed |= wanted
            have = set(map(name_of, self.payload.entries + self.unfetched))
            for address in sorted(wanted):
                if fields.canonical(address) not in have:
                    self._tasks.create_task(self._read(address))

    async def _read(self, address: str) -> None:
        """What cannot be read stays a dangling reference, which the record that holds it then reports."""
        async with self._reads:
            with suppress(FetchError):
                resource = await self._source.read(address, self._until)
                kind, _, name = fields.canonical(address).partition("/")
                if resource["resourceType"] == kind:
                    self.payload.entries.append(entry := Entry(resource | {"id": name}))
                    self._follow([entry])

    def sum_up(self, searches: Sequence[Search]) -> None:
        """An EHR that prefetches any record of a merged id is taken to send them all. Else they had to be fetched."""
        aliases = self._aliases()
        ours = aliases | {f"Patient/{self.patient}"}
        unmerged = aliases and aliases.isdisjoint(subject_of(each) for each, _ in self._prefetched)
        for search in (each for each in searches if not each.optional or each.type == "Encounter"):  # for its labels
            named = {subject_of(each) for each, _ in self._results[search]}
            if named and all(str(name).startswith("Patient/") for name in named) and named.isdisjoint(ours):
                self.payload.failures[search.type] = ANOTHERS
            elif search in self._lacking:
                self.payload.failures.setdefault(search.type, self._lacking[search])
            elif unmerged and search not in self._merged and search.type != "Patient":
                self.payload.failures.setdefault(search.type, "those of a merged patient could not be fetched")

    def _people(self) -> list[Json]:
        return [resource for resource, _ in self.payload.entries if resource["resourceType"] == "Patient"]

    def _aliases(self) -> set[str]:
        linked = (other for p in self._people() if str(p.get("id")) == self.patient for other in merged_with(p))
        return {other for other in linked if _ID.fullmatch(other.removeprefix("Patient/"))}

    def verify(self, searches: Sequence[Search]) -> None:
        failures, entries = self.payload.failures, self.payload.entries
        if not entries and all(search in self._lacking for search in searches):
            raise UnreachableError(f"none of the patient's record could be had: {failures['Patient']}")
        if (people := self._people()) and not any(str(each.get("id")) == self.patient for each in people):
            raise InputError("the Patient that was sent is not the patient who was asked about")


def links_of(entries: Sequence[Entry]) -> set[str]:
    found: set[str] = set()
    for resource, _ in entries:
        if _DRUG_FIELDS.isdisjoint(resource) and resource["resourceType"] not in NOTE_TYPES:
            continue
        with suppress(*MALFORMED):
            if fields.is_void(resource) or fields.status(resource) == "superseded":
                continue
            if resource["resourceType"] in NOTE_TYPES:
                found |= {each["url"].strip() for each in attachments_of(resource) if "data" not in each}
            else:
                found |= {each["reference"].strip() for each in _drugs_named(resource) if "reference" in each}
    return {each for each in found if fields.canonical(each).startswith(("Medication/", "Binary/"))}


def _drugs_named(resource: Json) -> list[Json]:
    """The References to an order's drug, and to the ingredients of a drug."""
    drugs = [resource, *fields.as_list(resource.get("contained"))]
    ingredients = [each.get("itemReference") for drug in drugs for each in fields.as_list(drug.get("ingredient"))]
    return [each for each in (resource.get("medicationReference"), *ingredients) if each]
