"""A hook call, checked before anything is done with it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cds_service.app.security_settings import is_loopback
from cds_service.cards.cds_hooks import EXTENSION
from cds_service.errors import InputError
from cds_service.fhir.chart import RequestContext
from cds_service.fhir.client import origin
from cds_service.fhir.drugs.draft_orders import draft_orders, references
from cds_service.fhir.fields import canonical
from cds_service.fhir.payload import Json, Payload, parse_json


@dataclass(frozen=True)
class HookRequest:
    patient: str
    prefetch: Json
    server: str | None
    token: str | None
    explain: bool
    user: str | None
    drafts: Payload | None
    instance: str | None
    encounter: str | None

    @classmethod
    def parse(cls, body: bytes, hook: str) -> "HookRequest":
        data = parse_json(body, "the request")
        if not isinstance(data, dict):
            raise InputError("the request must be a JSON object")
        if member(data, "hook", str) != hook:
            raise InputError(f"`hook` must be '{hook}' for this service")
        context = member(data, "context", dict) or {}
        if not (patient := member(context, "patientId", str)):
            raise InputError("`context.patientId` is required")
        token = member(member(data, "fhirAuthorization", dict) or {}, "access_token", str)
        ours = member(member(data, "extension", dict) or {}, EXTENSION, dict) or {}
        prefetch, server = member(data, "prefetch", dict) or {}, member(data, "fhirServer", str)
        drafts = None
        if hook.startswith("order-"):
            selections = context.get("selections") if hook == "order-select" else None
            drafts = draft_orders(context.get("draftOrders"), selections, patient)
        user = member(context, "userId", str)
        explain, instance = ours.get("explain") is True, data.get("hookInstance")
        instance = instance if isinstance(instance, str) else None
        if encounter := member(context, "encounterId", str):
            encounter = f"Encounter/{canonical(encounter).removeprefix('Encounter/')}"
        return cls(patient, prefetch, server, token, explain, user and canonical(user), drafts, instance, encounter)

    def occasion(self, groups: Mapping[str, Sequence[str]]) -> RequestContext:
        lay = self.user and self.user.startswith(("Patient/", "RelatedPerson/"))
        audiences = {"patient" if lay else "clinician"} | {name for name, users in groups.items() if self.user in users}
        return RequestContext(
            frozenset(audiences), references(self.drafts) if self.drafts else frozenset(), self.encounter
        )


def member(data: Json, name: str, kind: type) -> Any:
    value = data.get(name)
    if value is not None and not isinstance(value, kind):
        raise InputError(f"`{name}` must be {'an object' if kind is dict else 'a string'}")
    return value


def may_fetch(server: str, allowed: Sequence[str], on_loopback: bool) -> bool:
    """`fhirServer` comes from the caller. With no list, only a service on loopback fetches, and only from loopback."""
    if (place := origin(server)) is None:
        return False
    if allowed:
        return server.rstrip("/") in [each.rstrip("/") for each in allowed]
    return on_loopback and is_loopback(place[1]) and "?" not in server and "#" not in server
