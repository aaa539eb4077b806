"""The orders of an `order-select` or `order-sign` call: which are being placed, and what they do to the chart's."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from cds_service.errors import InputError
from cds_service.fhir import fields
from cds_service.fhir.assemble import latest_versions, name_of, subject_of
from cds_service.fhir.drugs.order_formats import ORDER_TYPES, is_ended, name_in_r4, read_orders
from cds_service.fhir.payload import MALFORMED, Entry, Json, Payload

_DRUG = "MedicationRequest"
_WORD = re.compile(r"[^\W\d_]{4,}")


def draft_orders(bundle: Any, selections: Any, patient: str) -> Payload:
    """This patient's orders that are being placed, each as a draft; those that are being ended; and the drugs."""
    if selections is not None and not (isinstance(selections, list) and all(isinstance(s, str) for s in selections)):
        raise InputError("`context.selections` must be a list of references")
    (sent, names), person = read_orders(bundle), f"Patient/{patient.removeprefix('Patient/')}"
    orders = [each for each in sent.entries if each.resource["resourceType"] in ORDER_TYPES]
    if any(
        (subject := subject_of(each)) and subject.startswith("Patient/") and subject != person for each, _ in orders
    ):
        raise InputError("a draft order is for another patient than `context.patientId`")
    placed = [each for each in orders if not is_ended(each.resource)]
    renewed = set(map(name_of, placed))
    ended = [_ending(each) for each in orders if name_of(each) not in renewed]
    drugs = _unreplaced(_selected(_of_type(placed, _DRUG), selections or (), names), names)
    if selections is not None:  # the user is still filling them in, and signing will ask again
        drugs = [each for each in drugs if not _is_blank(each.resource)]
    drafts = [_draft(each, person, names) for each in drugs + _of_type(placed, "ServiceRequest")]
    return Payload(drafts + ended + _of_type(sent.entries, "Medication"), sent.unusable)


def references(drafts: Payload) -> frozenset[str]:
    """Of the drug orders that are being placed."""
    return frozenset(name_of(each) for each in _of_type(drafts.entries, _DRUG) if _is_draft(each.resource))


def with_drafts(chart: Sequence[Entry], drafts: Payload) -> list[Entry]:
    """The chart's entries as the call leaves them, and the drafts.

    An order that a draft continues stays as it is, since the patient is on that drug, and the draft names it by its own
    id or as its `priorPrescription`. Any other that the call ends or replaces is ended."""
    orders = [each for each in drafts.entries if each.resource["resourceType"] in ORDER_TYPES]
    placed = [Entry(dict(order), url) for order, url in orders if _is_draft(order)]
    ends = {name_of(each): each.resource["status"] for each in orders if not _is_draft(each.resource)}
    drugs = _of_type(drafts.entries, "Medication")
    kept = _beside(chart, placed)
    ends = _ends(_of_type(kept, _DRUG), _of_type(placed, _DRUG), ends, _by_name(_of_type(kept, "Medication") + drugs))
    if ends:
        kept = [_with_status(each, ends[name]) if (name := name_of(each)) in ends else each for each in kept]
    return kept + placed + drugs


def _of_type(entries: Sequence[Entry], kind: str) -> list[Entry]:
    return [each for each in entries if each.resource["resourceType"] == kind]


def _by_name(entries: Sequence[Entry]) -> dict[str, Json]:
    return {name: each.resource for each in entries for name in (name_of(each), each.full_url) if name}


def _is_draft(order: Json) -> bool:
    return fields.status(order) == "draft"


def _is_blank(order: Json) -> bool:
    """Whether it was read, and no drug has been chosen for it."""
    return "status" in order and not any(key.startswith(("medication", "contained")) for key in order)


def _ending(entry: Entry) -> Entry:
    """Only its name and how it ends: the chart's copy has the rest."""
    kind, status = entry.resource["resourceType"], fields.status(entry.resource)
    if kind == _DRUG:  # one that is `completed` would count as taken until the end of its period
        status = "cancelled" if fields.is_void(entry.resource) else "stopped"
    elif status != "completed":
        status = "revoked"
    return Entry({"resourceType": kind, "status": status}, name_in_r4(name_of(entry)))


def _with_status(entry: Entry, status: str) -> Entry:
    """An order that was withdrawn, or was never signed, does not become one that was once taken."""
    unused = fields.is_void(entry.resource) or _is_draft(entry.resource)
    return entry._replace(resource=entry.resource | {"status": "cancelled" if unused else status})


def _selected(orders: list[Entry], selections: Sequence[str], names: Mapping[str, str]) -> list[Entry]:
    """If a selection names nothing that was sent, all are checked: better that than to check none."""
    selected = {names.get(fields.canonical(each)) for each in selections}
    return [each for each in orders if name_of(each) in selected] if selected and None not in selected else orders


def _unreplaced(orders: list[Entry], names: Mapping[str, str]) -> list[Entry]:
    """Without the old versions that come beside their revisions. A draft with its own period is a step of a taper."""
    redrafted = {name_of(each) for each in orders if _is_draft(each.resource)}
    orders = [each for each in orders if _is_draft(each.resource) or name_of(each) not in redrafted]
    priors = {name_of(each): names.get(_prior(each.resource) or "") for each in orders}
    replaced: set[str] = set()
    for latest in priors.keys() - priors.values():  # orders that name each other in a ring have none, and all stay
        name = priors[latest]
        while name and name not in replaced:
            replaced.add(name)
            name = priors.get(name)
    return [each for each in orders if name_of(each) not in replaced or _is_step(each.resource)]


def _is_step(order: Json) -> bool:
    with suppress(*MALFORMED):
        repeats = [each.get("timing", {}).get("repeat", {}) for each in order["dosageInstruction"]]
        return _is_draft(order) and any(key.startswith("bounds") for each in repeats for key in each)
    return False


def _prior(order: Json) -> str | None:
    with suppress(*MALFORMED):
        return fields.target(order.get("priorPrescription"))
    return None


def _draft(entry: Entry, person: str, names: Mapping[str, str]) -> Entry:
    """It is being placed now, whatever its dates, version and status."""
    resource, name = entry.resource, name_of(entry)
    order = {key: value for key, value in resource.items() if not key.startswith(("authoredOn", "meta", "occurrence"))}
    if isinstance(meta := resource.get("meta"), dict) and "security" in meta:
        order["meta"] = {"security": meta["security"]}
    if prior := _prior(resource) or (name if name_in_r4(name) != name else None):
        order["priorPrescription"] = {"reference": name_in_r4(names.get(prior, prior))}
    return entry._replace(resource=order | {"status": "draft", "subject": {"reference": person}})


def _beside(chart: Sequence[Entry], placed: Sequence[Entry]) -> list[Entry]:
    """Without the copies of a draft that would count twice or take its place. A drug that is being taken stays."""
    names = set(map(name_of, placed))
    copies = [each for each in chart if each.resource["resourceType"] in ORDER_TYPES and name_of(each) in names]
    over = {
        name_of(each) for each in copies if each.resource["resourceType"] != _DRUG or latest_versions(each.resource)
    }
    dropped = {id(each) for each in copies if _is_draft(each.resource) or name_of(each) in over}
    return [each for each in chart if id(each) not in dropped]


def _ends(
    chart: Sequence[Entry], placed: Sequence[Entry], ends: Mapping[str, str], drugs: Mapping[str, Json]
) -> dict[str, str]:
    """The new status of each order that no draft continues. A draft that continues a stopped one is linked to it."""
    held, ends = _by_name(chart), dict(ends)
    unlinked: defaultdict[object, list[Json]] = defaultdict(list)
    for entry in placed:
        marks, prior = _marks(entry.resource, drugs), _prior(entry.resource)
        if prior is None:
            for mark in marks:
                unlinked[mark].append(entry.resource)
        elif prior in held and prior != name_of(entry) and ends.get(prior, "stopped") == "stopped":
            ends[prior] = "stopped"
            if not _differ(marks, _marks(held[prior], drugs)):
                del ends[prior]
    for name in [name for name, status in ends.items() if status == "stopped" and name in held]:
        alike = (draft for mark in _marks(held[name], drugs) for draft in unlinked.pop(mark, ()))
        if successor := next((each for each in alike if _prior(each) is None), None):
            successor["priorPrescription"] = {"reference": name}
            del ends[name]
    return ends


def _marks(order: Json, drugs: Mapping[str, Json]) -> list[object]:
    """What tells that two orders are for one drug: a code, or the first word of its name, which outlasts a change of
    strength. No card rests on this likeness: the plans' value sets still say what each order is for."""
    with suppress(*MALFORMED):
        reference = order.get("medicationReference") or {}
        contained = {f"#{each.get('id')}": each for each in order.get("contained", ())}
        pointer = fields.target(reference) or ""
        drug = contained.get(pointer) or drugs.get(pointer) or {}
        codes, words = fields.concept(order.get("medicationCodeableConcept") or drug.get("code"))
        found = (_WORD.search(each) for each in (*words, reference.get("display", "")))
        return [*codes, *(each[0].casefold() for each in found if each)]
    return []


def _differ(ours: list[object], theirs: list[object]) -> bool:
    """Only names can tell, since each strength has a code of its own."""
    return set(ours).isdisjoint(theirs) and all(any(isinstance(mark, str) for mark in each) for each in (ours, theirs))
