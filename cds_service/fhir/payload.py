"""Bytes to FHIR resources: decoding, and taking bundles apart."""

from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, NamedTuple

import orjson

from cds_service.core.files import decode
from cds_service.errors import InputError
from cds_service.fhir.resource_types import CLINICAL_TYPES

Json = dict[str, Any]

MAX_DEPTH = 254  # orjson's own limit on writing, which is the quickest way to measure it
MALFORMED = (AttributeError, IndexError, KeyError, TypeError, ValueError, OverflowError)  # JSON of the wrong shape
DAMAGED = "_damaged"  # marks what could be made out of a line that breaks off
UNTYPED = "Resource"  # the type given to a patient's record whose own is lacking or misspelt
MAY_BE_INCOMPLETE = "the EHR warns that it may not have sent them all"

_WITHHELD = {"59204", "59205"}  # Epic's codes for results that it has kept back
_NO_RESULTS = "4101"  # and for a search that found nothing
_PERHAPS_WITHHELD = "4119"  # which some sites send with every answer
_INCOMPLETE = {"suppressed", "incomplete", "too-costly", "forbidden", "security", "timeout", "throttled"}


class Entry(NamedTuple):
    resource: Json
    full_url: str | None = None


class Unusable(NamedTuple):
    reference: str
    reason: str


@dataclass
class Payload:
    """The resources that arrived together, and what is known to be wrong with them or lacking."""

    entries: list[Entry] = field(default_factory=list)
    unusable: list[Unusable] = field(default_factory=list)
    failures: dict[str, str] = field(default_factory=dict)  # resource type -> why some may be lacking

    def add(self, data: Any, place: str, full_url: str | None = None) -> None:
        """Adds a resource, or those in a bundle of any kind. `place` names it if it has no name of its own."""
        if not is_resource(data):
            self._add_untyped(data, place, "it is not a FHIR resource")
        elif _is_single(data["resourceType"]):
            self.entries.append(Entry(data, full_url))
        elif data["resourceType"] != "Bundle":
            self._add_untyped(data, place, "its resourceType is not one of FHIR's")
        elif not isinstance(entries := data.get("entry") or [], list):
            raise InputError(f"{place}: Bundle.entry is not a list")
        else:
            first = len(self.entries)
            for number, entry in enumerate(entries, 1):
                try:  # nearly every entry is a plain resource, and is taken without further ado
                    resource, url = entry["resource"], entry.get("fullUrl", "")
                    plain = _is_single(resource["resourceType"]) and isinstance(url, str)
                except MALFORMED:
                    plain = False
                if plain:
                    self.entries.append(Entry(resource, url))
                else:
                    self._add_entry(entry, f"{place}, entry {number}")
            if labels := security_labels(data):
                self.entries[first:] = [Entry(_labelled(each, labels), url) for each, url in self.entries[first:]]

    def _add_untyped(self, data: Any, place: str, reason: str) -> None:
        """What has a subject is kept, since its code may still show which answers it could change."""
        self.unusable.append(Unusable(place, reason))
        if isinstance(data, dict) and data.keys() & {"subject", "patient"}:
            self.entries.append(Entry(data | {"resourceType": UNTYPED}))

    def _add_entry(self, entry: Any, place: str) -> None:
        if not isinstance(entry, dict):
            self.unusable.append(Unusable(place, "it is not a bundle entry"))
        elif "resource" in entry:
            url = entry.get("fullUrl")
            self.add(entry["resource"], place, url if isinstance(url, str) else None)
        elif isinstance(request := entry.get("request"), dict) and request.get("method") == "DELETE":
            kind, _, rest = str(request.get("url")).partition("/")
            self.entries.append(Entry({"resourceType": kind, "id": rest.partition("/")[0], "status": "deleted"}))


def security_labels(resource: Json) -> list[Any]:
    labels = meta.get("security") if isinstance(meta := resource.get("meta"), dict) else None
    return labels if isinstance(labels, list) else [labels] if labels else []


def _labelled(resource: Json, labels: list[Any]) -> Json:
    """A bundle's security labels hold for all that is in it."""
    meta = resource["meta"] if isinstance(resource.get("meta"), dict) else {}
    return resource | {"meta": meta | {"security": [*security_labels(resource), *labels]}}


@lru_cache(maxsize=256)
def _is_single(kind: str) -> bool:
    """Whether it could be the name of a resource type, other than Bundle, and is no misspelling of one that we read."""
    read = {name.lower(): name for name in (*CLINICAL_TYPES, "Patient", "Medication", "Binary", "Bundle")}
    meant = [read[each] for each in get_close_matches(kind[:64].lower(), read, n=1, cutoff=0.9)]
    return kind[:1].isupper() and kind.isalpha() and kind != "Bundle" and meant in ([], [kind])


def is_resource(data: Any) -> bool:
    return isinstance(data, dict) and isinstance(data.get("resourceType"), str)


def split_lines(text: str) -> list[tuple[int, str]]:
    """The lines that hold anything, with their numbers. Not `splitlines`, which also splits inside JSON strings."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return [(number, kept) for number, line in enumerate(lines, 1) if (kept := line.strip(" \t\x1a\ufeff"))]


def parse_json(raw: bytes | str, place: str) -> Any:
    try:
        try:
            data = orjson.loads(raw)
        except orjson.JSONDecodeError:
            data = orjson.loads(decode(raw) if isinstance(raw, bytes) else raw.lstrip("\ufeff"))
        orjson.dumps(data)
    except orjson.JSONDecodeError as error:
        if "depth" not in error.msg and "recursion" not in error.msg:
            raise InputError(
                f"{place} is not valid JSON: {error.msg} (line {error.lineno}, column {error.colno})"
            ) from None
    except orjson.JSONEncodeError:
        pass
    else:
        return data
    raise InputError(f"{place} is nested more than {MAX_DEPTH} levels deep")


def link(bundle: Json, relation: str) -> str | None:
    links = bundle.get("link")
    found = [each for each in links if isinstance(each, dict)] if isinstance(links, list) else []
    return next((str(each.get("url")) for each in found if each.get("relation") == relation), None)


def incomplete_reason(entries: list[Entry], total: Any) -> str | None:
    """Why the entries of a search with no further page are still not all that there is."""
    outcomes = [resource for resource, _ in entries if resource["resourceType"] == "OperationOutcome"]
    sent = len(entries) - len(outcomes)
    if any(map(withholds, outcomes)):
        return "the server withheld some results"
    if isinstance(total, int) and total > sent:
        return f"only {sent} of {total} results arrived"
    issues = [(issue, _codes(issue)) for each in outcomes for issue in each.get("issue", ())]
    if any(_PERHAPS_WITHHELD in codes for _, codes in issues):
        said_none = any(_NO_RESULTS in codes for _, codes in issues)
        return MAY_BE_INCOMPLETE if sent or said_none else "the server withheld some results"
    warned = any(issue.get("severity") == "warning" and not _finds_none(issue) for issue, _ in issues)
    return "the server sent a warning in place of results" if warned and not sent else None


def withholds(outcome: Json) -> bool:
    """Whether it says that results were kept back, or that the search failed."""
    try:
        for issue in outcome.get("issue", ()):
            codes = _codes(issue)
            serious = issue.get("severity") in ("error", "fatal") or issue.get("code") in _INCOMPLETE
            if codes & _WITHHELD or (serious and codes.isdisjoint([_NO_RESULTS, _PERHAPS_WITHHELD])):
                return True
    except MALFORMED:
        return True
    return False


def _codes(issue: Json) -> set[str]:
    return {str(coding.get("code")) for coding in issue.get("details", {}).get("coding", ())}


def _finds_none(issue: Json) -> bool:
    return _NO_RESULTS in _codes(issue) or issue.get("code") == "not-found"


def without_empties(data: Any) -> Any:
    """Neither FHIR nor CDS Hooks allows a member that is null or empty."""
    if isinstance(data, dict):
        return {key: kept for key, value in data.items() if (kept := without_empties(value)) not in (None, "", [], {})}
    if isinstance(data, list | tuple):
        return [kept for value in data if (kept := without_empties(value)) not in (None, "", [], {})]
    return data
