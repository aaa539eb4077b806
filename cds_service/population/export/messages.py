"""The server's OperationOutcomes about an export. An error stops the run, and a warning does not."""

from collections.abc import Iterable
from pathlib import Path

import orjson

from cds_service.fhir import fields
from cds_service.fhir.payload import MALFORMED, Json, withholds

_NO_RESULTS = "4101"  # Epic's code for a patient who has no record of a type
_PERHAPS_WITHHELD = "4119"  # and its warning that there may be more, which some sites send with every answer


def is_error(message: Json | None) -> bool:
    """Whether it says that records are lacking, at whatever severity, or cannot be read."""
    return not _severities(message) <= {"warning", "information", "success"}


def is_warning(message: Json | None) -> bool:
    return "warning" in _severities(message)


def withheld(kind: str) -> Json:
    """A search that found nothing and warned, which is how a run learns that it has not seen a type."""
    outcome = {"resourceType": "OperationOutcome", "issue": [{"severity": "warning", "code": "suppressed"}]}
    link = [{"relation": "self", "url": kind}]
    return {"resourceType": "Bundle", "type": "searchset", "link": link, "entry": [{"resource": outcome}]}


def save(path: Path, resources: Iterable[Json]) -> None:
    """It leaves no empty file."""
    with path.open("wb") as saved:
        saved.writelines(orjson.dumps(each, option=orjson.OPT_APPEND_NEWLINE) for each in resources)
    if not path.stat().st_size:
        path.unlink()


def _severities(message: Json | None) -> set[str]:
    try:
        if message and message["resourceType"] == "OperationOutcome" and message["issue"]:
            return set(map(_severity, message["issue"]))
    except MALFORMED:
        pass
    return {"error"}


def _severity(issue: Json) -> str:
    severity, codes = issue["severity"].lower(), fields.codes([issue.get("code"), issue.get("details")])
    if _PERHAPS_WITHHELD in codes:
        return "warning" if severity == "information" else str(severity)
    if withholds({"issue": [issue]}):
        return "error"
    return "information" if _NO_RESULTS in codes else str(severity)
