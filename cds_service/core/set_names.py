"""A value set is named by its id, its OID or its URL. Each of these stands for one id."""

import hashlib
import re
from typing import Annotated

from pydantic import BeforeValidator, WithJsonSchema

from cds_service.core.model import Id, as_list

VSAC = "http://cts.nlm.nih.gov/fhir/ValueSet/"
_OID = re.compile(r"(?:urn:oid:|https?://cts\.nlm\.nih\.gov/fhir/ValueSet/)?([0-2](?:\.\d+){2,})")
_LONGEST = 50


def url_of(name: str) -> str | None:
    """None for an id."""
    return VSAC + oid[1] if (oid := _OID.fullmatch(name)) else name if re.fullmatch(r"\w+:\S+", name) else None


def set_id(name: object) -> object:
    if not isinstance(name, str) or not (url := url_of(name.strip())):
        return name
    if "|" in url:
        raise ValueError("leave the version out: the one that was imported last is used")
    words = "-".join(re.findall(r"[a-z\d]+", url.rpartition("/")[2].lower()))
    if url.startswith(VSAC) and len(f"oid-{words}") <= _LONGEST:
        return f"oid-{words}"
    return f"url-{words[:37]}-{hashlib.sha256(url.encode()).hexdigest()[:8]}"


def is_imported(name: str) -> bool:
    return bool(re.fullmatch(r"oid(-\d+)+|url-.*-[\da-f]{8}", name))


def as_written(name: str) -> str:
    """An OID with its dots."""
    return name.removeprefix("oid-").replace("-", ".") if is_imported(name) and name.startswith("oid-") else name


SetName = Annotated[Id, BeforeValidator(set_id), WithJsonSchema({"type": "string"})]
SetNames = Annotated[tuple[SetName, ...], BeforeValidator(as_list)]
