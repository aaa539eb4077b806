"""What /openapi.json says of the request bodies. The routes read those themselves, so FastAPI cannot tell."""

from collections.abc import Iterable

from cds_service.cards.cds_hooks import EXTENSION
from cds_service.fhir.payload import Json
from cds_service.fhir.resource_types import CLINICAL_TYPES
from cds_service.plan.hooks import HOOKS

TEXT: Json = {"type": "string"}
_ID = TEXT | {"pattern": r"^[A-Za-z0-9][A-Za-z0-9.\-]{0,63}$"}
_UUID, _TIME, _URL = (TEXT | {"format": each} for each in ("uuid", "date-time", "uri"))


def _object(*required: str, **properties: Json) -> Json:
    return {"type": "object", "properties": properties} | ({"required": list(required)} if required else {})


def _list(items: Json) -> Json:
    return {"type": "array", "items": items}


def one_of(values: Iterable[str]) -> Json:
    return TEXT | {"enum": list(values)}


def _resource(*kinds: str, **properties: Json) -> Json:
    return _object("resourceType", resourceType=one_of(kinds), id=_ID, **properties)


_CODING = _object(system=_URL, code=TEXT, display=TEXT)
_CONCEPT = _object(coding=_list(_CODING), text=TEXT)
_PATIENT = _resource(
    "Patient", gender=one_of(["female", "male", "other", "unknown"]), birthDate=TEXT | {"format": "date"}
)
_RECORD = _resource(
    *sorted(CLINICAL_TYPES),
    status=TEXT,
    subject=_object(reference=TEXT),
    code=_CONCEPT,
    medicationCodeableConcept=_CONCEPT,
    effectiveDateTime=_TIME,
    valueQuantity=_object(value={"type": "number"}, unit=TEXT),
) | {"description": "A FHIR R4 resource. These are only the commonest of the members that are read."}
_BUNDLE = _resource("Bundle", type=TEXT, entry=_list(_object("resource", resource={"anyOf": [_PATIENT, _RECORD]})))
_ORDER_HOOKS = " and ".join(name for name, hook in HOOKS.items() if hook.draft_orders)
_FAILURE, _EMPTY = _resource("OperationOutcome"), {"type": "null"}

_CALL = _object(
    "hook",
    "hookInstance",
    "context",
    hook=one_of(HOOKS) | {"description": "The one that discovery lists for the service."},
    hookInstance=_UUID,
    context=_object(
        "patientId",
        patientId=_ID,
        userId=TEXT,
        encounterId=_ID,
        draftOrders=_BUNDLE | {"description": f"Required for {_ORDER_HOOKS}."},
        selections=_list(TEXT),
    ),
    prefetch=_object(
        patient={"anyOf": [_PATIENT, _FAILURE, _EMPTY]},
        **{key: {"anyOf": [_BUNDLE, _FAILURE, _EMPTY]} for key in ("observation", "condition", "medicationRequest")},
    )
    | {"description": "By the keys that discovery lists, of which these are a few."},
    fhirServer=_URL,
    fhirAuthorization=_object("access_token", access_token=TEXT, token_type=one_of(["Bearer"])),
    extension=_object(**{EXTENSION: _object(explain={"type": "boolean"})}),
)
_VERDICT = _object(
    "card",
    "outcome",
    "outcomeTimestamp",
    card=_UUID,
    outcome=one_of(["accepted", "overridden"]),
    acceptedSuggestions=_list(_object("id", id=_UUID)),
    overrideReason=_object(reason=_CODING, userComment=TEXT),
    outcomeTimestamp=_TIME,
)


def _parameter(name: str, **value: Json) -> Json:
    return _object("name", *value, name=one_of([name]), **value)


_SUBJECT = _parameter("subject", valueString=TEXT | {"pattern": r"^Patient/[A-Za-z0-9][A-Za-z0-9.\-]{0,63}$"})
_PARAMETERS = [
    _SUBJECT,
    _parameter("data", resource=_BUNDLE),
    _parameter("dataEndpoint", resource=_resource("Endpoint", address=_URL, header=_list(TEXT))),
    _parameter("planDefinition", resource=_resource("PlanDefinition", url=_URL, version=TEXT)),
    _parameter("url", valueUri=_URL),
    _parameter("useServerData", valueBoolean={"type": "boolean"}),
    *(_parameter(name, valueString=TEXT) for name in ("version", "practitioner", "encounter")),
]


def _body(schema: Json, media_type: str = "application/json") -> Json:
    """For a route's `openapi_extra`."""
    return {"requestBody": {"required": True, "content": {media_type: {"schema": schema}}}}


CALL = _body(_CALL)
FEEDBACK = _body(_object("feedback", feedback=_list(_VERDICT) | {"minItems": 1}))
APPLY = _body(
    _resource("Parameters", parameter=_list({"anyOf": _PARAMETERS}) | {"contains": _SUBJECT}), "application/fhir+json"
)


def query(names: Iterable[str], required: str = "") -> Json:
    return {"parameters": [{"name": n, "in": "query", "required": n == required, "schema": _value(n)} for n in names]}


def form(names: Iterable[str]) -> Json:
    return _body(_object(**{name: _value(name) for name in names}), "application/x-www-form-urlencoded")


def _value(parameter: str) -> Json:
    return {"type": "integer", "minimum": 0} if parameter in ("_count", "_offset") else TEXT
