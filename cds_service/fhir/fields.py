"""FHIR's data types, read from plain JSON. JSON of the wrong shape raises one of `payload.MALFORMED`."""

import re
from contextlib import suppress
from datetime import tzinfo
from functools import lru_cache
from typing import Any

from cds_service.core.code_systems import code_key
from cds_service.core.codes import Concept
from cds_service.core.time import When, parse_when
from cds_service.fhir.payload import MALFORMED, Json

_TYPED = re.compile(r"(?:^|/)([A-Z][A-Za-z]+/[^/?]+)(?:/_history/[^/]+)?$")
VOID = {"entered-in-error", "cancelled", "revoked", "refuted", "not-done", "not-taken", "declined", "deleted"}


def as_list(data: Any) -> list[Any]:
    """The items of a repeating field. Converters from XML write a list of one as that one."""
    return data if isinstance(data, list) else [data] if data else []


def at(data: Any, path: str) -> list[Any]:
    """All that stands at a dotted path, through any lists on the way."""
    if type(data) is dict and path.isalpha():
        return as_list(data.get(path))
    found = as_list(data)
    for key in path.replace("[]", "").split("."):
        found = [each for parent in found if isinstance(parent, dict) for each in as_list(parent.get(key))]
    return found


def extended(data: Any, *names: str) -> list[Any]:
    """The values of the extensions whose URLs end in one of these names, whichever guide defines them."""
    own = (each for each in at(data, "extension") if isinstance(each, dict) and str(each.get("url")).endswith(names))
    return [value for each in own for key, value in each.items() if key.startswith("value")]


def concept(data: Json | None) -> Concept:
    if data is None:
        return Concept((), ())
    if type(codings := data.get("coding")) is list and len(codings) == 1:
        return _concept(data.get("text"), (only := codings[0]).get("system"), only.get("code"), only.get("display"))
    said = [data.get("text")]
    for coding in as_list(codings):
        said += (coding.get("system"), coding.get("code"), coding.get("display"))
    return _concept(*said)


@lru_cache(maxsize=8192)
def _concept(text: Any, *codings: Any) -> Concept:
    """Each coding is three arguments, its system, code and display: a flat key is the quickest to look up."""
    pairs = zip(codings[::3], codings[1::3], strict=True)
    codes = tuple(code_key(system or "", str(code)) for system, code in pairs if code is not None)
    words = [text, *codings[2::3]]
    return Concept(codes, tuple(dict.fromkeys(word.strip() for word in words if word)))


def spelled_out(concept: Concept, pattern: str) -> Concept:
    """Some systems write a name as the code, with no display. The pattern says which codes are names."""
    if concept.words:
        return concept
    return Concept(concept.codes, tuple(code for _, code in concept.codes if re.fullmatch(pattern, code)))


def readable_part(data: Any) -> Concept:
    """Of a CodeableConcept that is not well-formed: the codes that have a system, and the words that are text."""
    wholes = [each for each in as_list(data) if isinstance(each, dict)]
    codings = [_scalars(each) for whole in wholes for each in as_list(whole.get("coding")) if isinstance(each, dict)]
    codings = [each if "system" in each else each | {"code": None} for each in codings]
    return concept({"coding": codings, "text": _scalars(wholes[0]).get("text") if wholes else None})


def _scalars(data: Json) -> Json:
    return {key: each for key, each in data.items() if isinstance(each, str) or (key == "code" and type(each) is int)}


def codes(data: Any) -> set[str]:
    """The bare codes of a status or category, be it a code, a Coding, a CodeableConcept or a list of them."""
    if isinstance(data, str):
        return {data.strip().lower()}
    if isinstance(data, list):
        return codes(data[0]) if len(data) == 1 else {code for each in data for code in codes(each)}
    return codes(data.get("coding") or data.get("code") or data.get("text")) if isinstance(data, dict) else set()


def pointers(resource: Json, *keys: str) -> list[str]:
    """What the References in these fields point at, less those that cannot be read."""
    found = []
    for key in keys:
        for reference in as_list(resource.get(key)):
            with suppress(*MALFORMED):
                found.append(target(reference))
    return [each for each in found if each]


def status(resource: Json) -> str:
    return str(resource.get("status", "")).strip().lower()


def is_void(resource: Json) -> bool:
    """Whether the record was withdrawn, or says that the thing did not happen."""
    if status(resource) in VOID or resource.get("doNotPerform") is True:
        return True
    second = resource.get("verificationStatus") or resource.get("docStatus")
    return bool(second and codes(second) & VOID)


def target(reference: Json | str | None) -> str | None:
    """What a Reference points at, in one spelling: `Patient/1`, `urn:uuid:...` or `?identifier=system|value`."""
    if not reference:
        return None
    if isinstance(reference, str):
        return canonical(reference)
    if literal := reference.get("reference"):
        return canonical(literal)
    return by_identifier(reference["identifier"]) if "identifier" in reference else None


@lru_cache(maxsize=8192)
def canonical(reference: str) -> str:
    if "?identifier=" in reference:
        return reference[reference.index("?") :]
    return typed[1] if (typed := _TYPED.search("".join(reference.split()))) else reference.strip()


def by_identifier(identifier: Json) -> str:
    return f"?identifier={identifier.get('system', '')}|{identifier.get('value')}"


def first_when(resource: Json, zone: tzinfo, *keys: str) -> When | None:
    """The date in the first of these fields that has one. A Period counts as its start."""
    for key in keys:
        value = resource.get(key)
        if isinstance(value, dict):
            value = value.get("start") or value.get("end")
        if value:
            return parse_when(value if isinstance(value, str) else repr(value), zone)
    return None


def ends(period: Json | None, zone: tzinfo) -> tuple[When | None, When | None]:
    return first_when(period or {}, zone, "start"), first_when(period or {}, zone, "end")
