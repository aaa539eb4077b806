"""Groups resources into one chart for each patient, resolving versions and merges."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC

import orjson

from cds_service.errors import InputError
from cds_service.fhir import fields
from cds_service.fhir.chart import Chart, Record
from cds_service.fhir.contained import CONTAINER, observations_in
from cds_service.fhir.payload import MALFORMED, UNTYPED, Entry, Json, Payload, Unusable
from cds_service.fhir.resource_types import CLINICAL_TYPES

UNCLAIMED = "_unclaimed"  # marks a contained result that came with one patient's records, but names nobody
ANOTHERS = "all that arrived were another patient's"
OWNED = CLINICAL_TYPES | {"Specimen", UNTYPED}  # the types whose records are filed under a patient

_KEPT = OWNED | {"Patient", "Medication", "Binary"}
_SOMEBODY = re.compile(r"[A-Z][A-Za-z]+/.+|urn:.+|\?identifier=.+")
_NO_ID = " without an id"
_STANDING = {"final": 1, "completed": 1, "amended": 2, "corrected": 2, "appended": 2, "superseded": 2}


def latest_versions(resource: Json) -> int:
    """Of two records of the same thing, the one with the higher standing replaces the other."""
    return 3 if fields.is_void(resource) else _STANDING.get(fields.status(resource), 0)


def charts(payloads: Sequence[Payload]) -> tuple[list[Chart], list[Unusable]]:
    """A chart for each Patient, and the records that belong to none of them and came with none."""
    records, targets = _records(entry for payload in payloads for entry in payload.entries)
    owners = _owners([record for record in records if record.resource["resourceType"] == "Patient"], targets)
    by_owner: dict[str, defaultdict[str, list[Record]]] = {owner: defaultdict(list) for owner in owners.values()}
    strays: dict[str, Unusable] = {}
    for record in records + _contained(records):
        resource = record.resource
        if (kind := resource["resourceType"]) in OWNED and resource.get("status") != "deleted":
            if owner := owners.get(subject_of(resource) or ""):
                by_owner[owner][kind].append(record)
            elif kind in CLINICAL_TYPES:
                strays.setdefault(record.reference, _stray(record))
                if CONTAINER in resource and len(by_owner) == 1 and lacks_subject(resource):
                    [only] = by_owner.values()
                    only[kind].append(Record(record.reference, resource | {UNCLAIMED: True}))

    unusable: defaultdict[str, list[Unusable]] = defaultdict(list)
    failures: defaultdict[str, dict[str, str]] = defaultdict(dict)
    if len(by_owner) == 1 and not any(by_owner.values()):
        others = (each for name, each in records if name in strays and not lacks_subject(each))
        failures[min(by_owner)] = {each["resourceType"]: ANOTHERS for each in others}
    orphans: list[Unusable] = []
    for payload in payloads:
        lost = [strays[name] for name in map(name_of, payload.entries) if name in strays] if strays else []
        if not (lost or payload.unusable or payload.failures):
            continue
        named = {owners.get(name_of(e)) for e in payload.entries if e.resource["resourceType"] == "Patient"} - {None}
        concerned = named or {owners.get(subject_of(entry.resource) or "") for entry in payload.entries} - {None}
        if len(by_owner) > 1 and len(named) != 1:  # as in a bulk export, where they are nobody's in particular
            orphans, lost = orphans + lost, []
        for owner in by_owner.keys() & concerned or by_owner:
            unusable[owner] += lost + payload.unusable
            failures[owner] |= payload.failures
    made = [Chart(who, by_owner[who], targets, failures[who], tuple(unusable[who])) for who in sorted(by_owner)]
    return made, orphans


def chart_of(patient: str, payload: Payload) -> Chart:
    """The chart of the patient who was asked for. Anybody else's records are listed and left out."""
    reference = f"Patient/{patient}"
    stand_in = [Entry({"resourceType": "Patient", "id": patient})] if "Patient" in payload.failures else []
    others = [each for each in payload.entries if each.resource["resourceType"] != "Patient"]
    people = [each for each in payload.entries if each.resource["resourceType"] == "Patient"]
    person = [each for each in people if name_of(each) == reference]
    [chart], _ = charts([Payload((person or stand_in) + others, payload.unusable, payload.failures)])
    return chart


def subject_of(resource: Json) -> str | None:
    try:
        return fields.canonical(resource["subject"]["reference"]) or None
    except MALFORMED:
        pass  # any of the rarer ways
    try:
        return fields.target(resource.get("subject") or resource.get("patient") or resource.get("beneficiary"))
    except MALFORMED:
        return None


def lacks_subject(resource: Json) -> bool:
    return not _SOMEBODY.fullmatch(subject_of(resource) or "")


def merged_with(person: Json) -> dict[str, str]:
    """The other Patient resources that are this person, each with the type of its link."""
    with suppress(*MALFORMED):
        links = [(fields.target(each["other"]), each.get("type")) for each in person.get("link", ())]
        return {other: kind for other, kind in links if other and kind in ("replaces", "replaced-by")}
    return {}


def name_of(entry: Entry) -> str:
    resource, full_url = entry
    if (name := resource.get("id")) is not None and name != "":
        return f"{resource['resourceType']}/{name}"
    return fields.canonical(full_url) if full_url else resource["resourceType"] + _NO_ID


def _stray(record: Record) -> Unusable:
    what, named = "a result in it" if CONTAINER in record.resource else "it", subject_of(record.resource)
    return Unusable(record.reference, f"{what} is another patient's" if named else f"{what} names no patient")


def _contained(records: list[Record]) -> list[Record]:
    """A contained result has no address of its own, so it goes by its container's."""
    return [
        Record(reference, each)
        for reference, resource in records
        if "contained" in resource or "result" in resource or "hasMember" in resource
        if resource["resourceType"] in ("DiagnosticReport", "Observation", UNTYPED)
        for each in observations_in(resource)
    ]


def _records(entries: Iterable[Entry]) -> tuple[list[Record], dict[str, Record]]:
    targets: dict[str, Record] = {}
    versions: dict[str, list[Json]] = {}  # of the few that come more than once
    spellings: dict[str, str] = {}
    for entry in entries:
        resource, url = entry
        if resource["resourceType"] in _KEPT:
            record = Record(name := name_of(entry), resource)
            if (first := targets.setdefault(name, record)) is not record:
                versions.setdefault(name, [first.resource]).append(resource)
            if url and url.startswith("urn:"):
                spellings[url] = name
    records: list[Record] = []
    for name in sorted(targets):
        if name in versions:
            records += (Record(name, resource) for resource in _standing(name, versions[name]))
        else:
            records.append(targets[name])
    targets = {record.reference: record for record in records}
    return records, targets | {spelling: targets[name] for spelling, name in spellings.items()}


def _standing(name: str, versions: list[Json]) -> list[Json]:
    """The latest version for each patient. If nothing tells which of two differing copies is later, both are used."""
    distinct = {orjson.dumps(each, option=orjson.OPT_SORT_KEYS): each for each in versions}
    left = [distinct[key] for key in sorted(distinct)]
    # FHIR does not promise that version ids rise, so they decide only where the times of saving do not.
    for replaces in () if name.endswith(_NO_ID) else (_saved_later, _numbered_higher, _stands_higher):
        left = [each for each in left if not any(replaces(other, each) for other in _rivals(each, left))]
    return left


def _rivals(version: Json, versions: list[Json]) -> Iterator[Json]:
    return (other for other in versions if subject_of(other) in (subject_of(version), None))


def _saved_later(one: Json, other: Json) -> bool:
    with suppress(*MALFORMED):
        saved, rival = (fields.first_when(each["meta"], UTC, "lastUpdated") for each in (one, other))
        return bool(saved and rival and saved.start > rival.end)
    return False


def _numbered_higher(one: Json, other: Json) -> bool:
    with suppress(*MALFORMED):
        return int(one["meta"]["versionId"]) > int(other["meta"]["versionId"])
    return False


def _stands_higher(one: Json, other: Json) -> bool:
    return latest_versions(one) > latest_versions(other)


def _owners(people: list[Record], targets: Mapping[str, Record]) -> dict[str, str]:
    """Every way of referring to a patient -> the reference of the Patient whose chart that is."""
    identity: dict[str, tuple[object, object]] = {}
    for reference, person in people:
        if identity.setdefault(reference, who := (person.get("birthDate"), person.get("gender"))) != who:
            raise InputError(f"two different patients are both {reference}. Check their records separately")

    successor: dict[str, str] = {}
    for reference, person in people:
        for other, kind in merged_with(person).items():
            other = targets[other].reference if other in targets else other
            old, new = (reference, other) if kind == "replaced-by" and other in identity else (other, reference)
            successor[old] = new

    def survivor(reference: str) -> str:
        seen = [reference]
        while (following := successor.get(seen[-1])) and following not in seen:
            seen.append(following)
        return min(seen[seen.index(following) :]) if following else seen[-1]

    owners = {reference: survivor(reference) for reference in (*identity, *successor)}
    owners |= {
        spelling: owners[record.reference] for spelling, record in targets.items() if record.reference in identity
    }
    holders: defaultdict[str, set[str]] = defaultdict(set)
    for reference, person in people:
        with suppress(*MALFORMED):
            for identifier in person.get("identifier", ()):
                holders[fields.by_identifier(identifier)].add(owners[reference])
    return owners | {spelling: who.pop() for spelling, who in holders.items() if len(who) == 1}
