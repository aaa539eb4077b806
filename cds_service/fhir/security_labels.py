"""Which records carry a security label that forbids quoting them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from cds_service.fhir import fields
from cds_service.fhir.payload import MALFORMED, Json, security_labels
from cds_service.fhir.resource_types import NOTE_TYPES

Targets = Mapping[str, tuple[str, Json]]

# HL7's confidentiality, sensitivity and US privacy law codes. They count in any system, as sites spell those freely.
_CONFIDENTIALITY = "R V"
_SENSITIVITY = (
    "ADOL B BH CEL COGN DIA DRGIS DVD EMOTDIS EMP EMPL ETH ETHUD GDIS GENDER HIV LOCIS MH MST OPIOIDUD PDS PHY PREGNANT"
    " PRS PSY PSYTHPN SCA SDV SEX SICKLE SPI SSP STD SUD TBOO VIO VIP"
)
_LAW = "42CFRPart2 42CFRPart2CD HIPAAPsyNotes HIPAASelfPay Title38Section7332"
STANDARD = frozenset([*f"{_CONFIDENTIALITY} {_SENSITIVITY} {_LAW}".lower().split(), "restricted", "very restricted"])

_LINKS: dict[str, Callable[[Json], Any]] = {
    "content": lambda each: each["attachment"]["url"],
    "presentedForm": lambda each: each["url"],
    "securityContext": lambda each: each,
    "medicationReference": lambda each: each,
    "ingredient": lambda each: each["itemReference"],
}
_TELLING = frozenset({"securityLabel", "contained", *_LINKS})  # all that `is_labelled` looks at, besides `meta`


def restricting(own: Sequence[str]) -> frozenset[str]:
    """With a site's own labels, each a code or `system|code`."""
    return STANDARD | {label.rpartition("|")[2].strip().lower() for label in own}


def restricted(
    records: Sequence[tuple[str, Json]],
    patient: str,
    targets: Targets,
    unfetched: Collection[str],
    labels: frozenset[str],
) -> set[str]:
    """The references of the records that have a label, or are part of a patient, encounter, report or panel that has.

    A note is restricted too if its Patient or Encounter is among what could not be fetched, as the label is unseen.
    """
    links = fields.as_list(targets[patient][1].get("link")) if patient in targets else []
    merged = [each for link in links if isinstance(link, dict) for each in fields.pointers(link, "other")]
    if any(is_labelled(targets[each][1], labels, targets) for each in (patient, *merged) if each in targets):
        return {reference for reference, _ in records}
    found = {reference for reference, resource in records if is_labelled(resource, labels, targets)}
    for reference, resource in records if unfetched else ():
        if resource["resourceType"] in NOTE_TYPES:
            unseen = "Encounter" in unfetched and any(each not in targets for each in _wholes(resource))
            found |= {reference} if unseen or "Patient" in unfetched else set()
    parts = defaultdict[str, list[str]](list)
    for reference, resource in records if found else ():
        parts[reference] += [
            targets[each][0] for each in fields.pointers(resource, "result", "hasMember") if each in targets
        ]
        for whole in filter(targets.__contains__, _wholes(resource)):
            parts[targets[whole][0]].append(reference)
    waiting = list(found)
    while waiting:
        waiting += (new := set(parts[waiting.pop()]) - found)
        found |= new
    return found


def _wholes(resource: Json) -> list[str]:
    """The Encounters that it belongs to."""
    if resource["resourceType"] == "Encounter":
        return fields.pointers(resource, "partOf")
    context = resource.get("context")
    listed = fields.pointers(context, "encounter") if isinstance(context, dict) else []
    return listed + fields.pointers(resource, "encounter", "context")


def is_labelled(resource: Json, labels: frozenset[str], targets: Targets, depth: int = 3) -> bool:
    """By a label of its own, or of a resource that holds its words: its Binary, or its Medication."""
    own = security_labels(resource)
    if not own and _TELLING.isdisjoint(resource):  # as with nearly every record
        return False
    carried = [own, resource.get("securityLabel")]
    if any(carried) and not labels.isdisjoint(fields.codes(carried)):
        return True
    return depth > 0 and any(is_labelled(part, labels, targets, depth - 1) for part in _parts(resource, targets))


def _parts(resource: Json, targets: Targets) -> Iterator[Json]:
    if isinstance(contained := resource.get("contained"), list):
        yield from (each for each in contained if isinstance(each, dict))
    for key in resource.keys() & _LINKS.keys():
        for holder in resource[key] if isinstance(resource[key], list) else [resource[key]]:
            with suppress(*MALFORMED):
                if found := targets.get(fields.target(_LINKS[key](holder)) or ""):
                    yield found[1]
