"""A site's FHIR ValueSet resources, whose codes replace those of the sets that they are named after."""

from collections.abc import Iterator
from pathlib import Path

from cds_service.core.codes import invalid_code_reason
from cds_service.core.files import read_bytes
from cds_service.cpg.read import members
from cds_service.errors import InputError
from cds_service.fhir.payload import MALFORMED, Json, is_resource, parse_json
from cds_service.plan.repository import Codes, files

_PARTIAL = ("valueset-toocostly", "valueset-unclosed")
_EXPAND = "Have a terminology server $expand it, and save the whole answer"


def expansions(folder: Path) -> dict[Path, Codes]:
    return {path: _read(path) for path in files(folder, ".json")}


def _read(path: Path) -> Codes:
    resource = parse_json(read_bytes(path), str(path))
    if not is_resource(resource) or resource["resourceType"] != "ValueSet":
        raise InputError(f"{path} is not a FHIR ValueSet")
    codes: Codes = {}
    try:
        found = _expanded(resource["expansion"], path) if "expansion" in resource else _enumerated(resource, path)
        for each in found:
            system, code = each["system"].strip(), each["code"].strip()
            if ":" not in system or not code:
                raise ValueError
            if problem := invalid_code_reason(system, code):
                raise InputError(f"{path}: {problem}")
            codes.setdefault(system, {})[code] = (each.get("display") or "").strip()
    except MALFORMED:
        raise InputError(f"{path} is not a well-formed ValueSet: each member needs a system's URL and a code") from None
    if not codes:
        raise InputError(f"{path}: the value set is empty. {_EXPAND}")
    return codes


def _expanded(expansion: Json, path: Path) -> Iterator[Json]:
    held, total = _size(expansion), expansion.get("total", 0)
    if expansion.get("offset") or "next" in expansion or total > held:
        raise InputError(f"{path}: the expansion is one page, with {held} codes of {total or 'more'}. {_EXPAND}")
    flags = [each.get("valueBoolean") for each in expansion.get("extension", ()) if each["url"].endswith(_PARTIAL)]
    limits = [each.get("valueInteger") for each in expansion.get("parameter", ()) if each["name"] == "count"]
    if any(flags) or (held and not total and held in limits):
        raise InputError(f"{path}: the expansion is incomplete. {_EXPAND}")
    return members(expansion)


def _size(expansion: Json) -> int:
    """Headings too, as servers count them in the total."""
    return sum(("code" in each) + _size(each) for each in expansion.get("contains", ()))


def _enumerated(resource: Json, path: Path) -> list[Json]:
    def listed(side: str) -> Iterator[Json]:
        for part in resource.get("compose", {}).get(side, ()):
            if "filter" in part or "valueSet" in part or not part.get("concept"):
                raise InputError(f"{path}: compose.{side} has a filter or a reference in place of codes. {_EXPAND}")
            yield from (each | {"system": part["system"]} for each in part["concept"])

    excluded = {(each["system"], each["code"]) for each in listed("exclude")}
    return [each for each in listed("include") if (each["system"], each["code"]) not in excluded]
