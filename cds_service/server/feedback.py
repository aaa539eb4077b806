"""A request to the `feedback` endpoint, checked, as rows for the store."""

import uuid

from cds_service.errors import InputError
from cds_service.fhir.payload import Json, parse_json
from cds_service.server.hook_request import member
from cds_service.store.database import Row, now
from cds_service.store.serialization import content_hash, sanitize_key

_MOST = 1000
_LONGEST_COMMENT = 10_000


def parse_feedback(body: bytes) -> list[Row]:
    data = parse_json(body, "the request")
    listed = data.get("feedback") if isinstance(data, dict) else None
    if not isinstance(listed, list) or not listed or not all(isinstance(each, dict) for each in listed):
        raise InputError("`feedback` must be a list of one or more objects")
    if len(listed) > _MOST:
        raise InputError(f"`feedback` may hold {_MOST} entries at most")
    return [_row(each) for each in listed]


def _row(said: Json) -> Row:
    """The standard wants a suggestion with each accept and a time with all. Real clients leave them out."""
    try:
        card = str(uuid.UUID(member(said, "card", str) or ""))
    except ValueError:
        raise InputError("`card` must be the uuid of a card") from None
    if said.get("outcome") not in ("accepted", "overridden"):
        raise InputError("`outcome` must be 'accepted' or 'overridden'")
    accepted = said.get("acceptedSuggestions") or []
    if not isinstance(accepted, list) or not all(isinstance(e, dict) and member(e, "id", str) for e in accepted):
        raise InputError("`acceptedSuggestions` must be a list of objects, each with an `id`")
    override = member(said, "overrideReason", dict) or {}
    reason, comment = member(override, "reason", dict) or {}, member(override, "userComment", str)
    if comment and len(comment) > _LONGEST_COMMENT:
        raise InputError(f"`userComment` may hold {_LONGEST_COMMENT} characters at most")
    system, code = (member(reason, name, str) for name in ("system", "code"))
    row = {
        "card": card,
        "outcome": said["outcome"],
        "suggestions": [sanitize_key(each["id"]) for each in accepted],
        "reason_system": system and sanitize_key(system),
        "reason": code and sanitize_key(code),
        "comment": comment and comment.replace("\0", ""),  # PostgreSQL's text cannot hold it
    }
    return row | {"id": content_hash([row, member(said, "outcomeTimestamp", str)]), "at": now()}
