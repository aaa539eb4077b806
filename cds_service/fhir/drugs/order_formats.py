"""Reads orders in DSTU2, STU3, R4 and R5 shapes as R4, or reports them as unreadable."""

from collections.abc import Iterator
from typing import Any

from cds_service.errors import InputError
from cds_service.fhir import fields
from cds_service.fhir.assemble import name_of
from cds_service.fhir.payload import Entry, Json, Payload, Unusable, is_resource

ORDER_TYPES = ("MedicationRequest", "ServiceRequest")

_PLACE = "context.draftOrders"
_RENAMED = {"MedicationOrder": "MedicationRequest", "ProcedureRequest": "ServiceRequest"}  # of DSTU2 and STU3
_ORDERS = frozenset({*ORDER_TYPES, *_RENAMED})
_OLD_TESTS = ("DiagnosticOrder", "ReferralRequest")
_SIGNED = {"active", "on-hold", "unknown"}
_STOPPED = {"stopped", "completed", "ended", "discontinued", "canceled"}
_OF_AN_EMPTY_BUNDLE = {"resourceType", "id", "meta", "identifier", "type", "timestamp", "total", "link", "entry"}


def read_orders(sent: Any) -> tuple[Payload, dict[str, str]]:
    """The entries, and the name of each by every way in which the call may refer to it.

    No id is made up: an order without one is named by its fullUrl, or else by its place in the call."""
    if not (isinstance(sent, dict) or (isinstance(sent, list) and sent)):
        raise InputError(f"`{_PLACE}` must be a Bundle")
    found, names = Payload(), dict[str, str]()
    for place, url, data in _flattened(sent, _PLACE):
        found.entries.append(entry := _entry(data, url or place, found.unusable))
        names |= {fields.canonical(each): name_of(entry) for each in (name_of(entry), url) if each}
    return found, names


def saved_orders(entries: list[Entry]) -> list[Entry]:
    """The entries of a file, with the orders as R4."""
    return [_order(*each) if each.resource["resourceType"] in _ORDERS else each for each in entries]


def is_ended(order: Json) -> bool:
    """Any status that is not known to end an order, `on-hold` among them, leaves it to be checked."""
    return fields.is_void(order) or fields.status(order) in _STOPPED


def may_be_draft(order: Json) -> bool:
    """Where no call says which orders are being placed: its status is `draft`, is lacking or cannot be read."""
    return not is_ended(order) and fields.status(order) not in _SIGNED


def name_in_r4(name: str) -> str:
    """The name under which the chart would hold the order."""
    kind, slash, rest = name.partition("/")
    return _RENAMED.get(kind, kind) + slash + rest


def _flattened(data: Any, place: str, url: str | None = None) -> Iterator[tuple[str, str | None, Any]]:
    """What is where a resource should, with its place and its fullUrl."""
    if isinstance(data, list):
        for number, each in enumerate(data, 1):
            yield from _flattened(each, f"{place}, entry {number}")
    elif not isinstance(data, dict):
        yield place, url, data
    elif "resourceType" not in data and ("resource" in data or "fullUrl" in data):
        url = data.get("fullUrl")
        yield from _flattened(data.get("resource"), place, url if isinstance(url, str) else None)
    elif data.get("resourceType", "Bundle") == "Bundle" and (data.get("entry") or data.keys() <= _OF_AN_EMPTY_BUNDLE):
        yield from _flattened(data.get("entry") or [], place)
    else:
        yield place, url, data


def _entry(data: Any, address: str, unusable: list[Unusable]) -> Entry:
    """What cannot be read may be a drug, so it stays as an order that names none."""
    kind = data["resourceType"] if is_resource(data) else None
    if kind == "Medication":
        return Entry(data, address)
    if kind in _ORDERS:
        return _order(data, address)
    name = f"{kind}/{data['id']}" if kind and _has_id(data) else address
    if kind in _OLD_TESTS:
        unusable.append(Unusable(name, f"it is a {kind}, which FHIR R4 does not have"))
    elif _may_be_a_drug(data):
        unusable.append(Unusable(fields.canonical(name), "it is not an order that can be read, so it was not checked"))
        return Entry({"resourceType": "MedicationRequest"}, name)
    return Entry({"resourceType": "Basic"}, name)  # no plan can be about it, but a selection may name it


def _may_be_a_drug(data: Any) -> bool:
    """Anything but a well-formed resource that neither speaks of a drug nor contains one, as a RequestGroup can."""
    (probe := Payload()).add(data, "")
    if probe.unusable or not probe.entries or not isinstance(inner := data.get("contained", []), list):
        return True
    words = (data["resourceType"], *data)
    return any(each.lower().startswith(("medication", "dosage")) for each in words) or any(map(_may_be_a_drug, inner))


def _has_id(resource: Json) -> bool:
    return type(resource.get("id")) in (str, int) and bool(str(resource["id"]).strip())


def _order(data: Json, address: str | None) -> Entry:
    """One of an older version keeps the name that the EHR knows it by."""
    kind, order = data["resourceType"], dict(data)
    if not _has_id(data):
        order.pop("id", None)
    elif kind in _RENAMED:
        address = f"{kind}/{order.pop('id')}"
    if written := order.pop("dateWritten", None):  # DSTU2
        order.setdefault("authoredOn", written)
    if isinstance(drug := order.get("medication"), dict):  # R5
        spellings = {"concept": "medicationCodeableConcept", "reference": "medicationReference"}
        order |= {ours: drug[theirs] for theirs, ours in spellings.items() if isinstance(drug.get(theirs), dict)}
    return Entry(order | {"resourceType": _RENAMED.get(kind, kind)}, address)
