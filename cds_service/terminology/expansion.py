"""Reads the codes of FHIR ValueSet resources."""

from collections.abc import Iterator
from pathlib import Path

from cds_service.core.code_systems import SYNONYMS, invalid_code_reason
from cds_service.core.files import read_bytes
from cds_service.core.set_names import url_of
from cds_service.cpg.read import members
from cds_service.errors import InputError
from cds_service.fhir.payload import MALFORMED, Json, is_resource, parse_json
from cds_service.plan.composition import Codes
from cds_service.plan.library import files
from cds_service.terminology.imported import Expansion

_PARTIAL = ("valueset-toocostly", "valueset-unclosed")
_EXPAND = "Have a terminology server $expand it, and save the whole answer"


class NotExpandedError(InputError):
    """Only a terminology server can list its codes."""


def expansions(folder: Path) -> dict[Path, Codes]:
    """Those of a site's value_sets/, whose codes replace those of the sets that they are named after."""
    return {path: _read(path) for path in files(folder, ".json")}


def _read(path: Path) -> Codes:
    resource = parse_json(read_bytes(path), str(path))
    if not is_resource(resource) or resource["resourceType"] != "ValueSet":
        raise InputError(f"{path} is not a FHIR ValueSet")
    return _codes(resource, str(path))


def expansion_of(resource: Json, place: str) -> Expansion:
    if not (url := url_of(str(resource.get("url", "")).partition("|")[0])):
        raise InputError(f"{place}: the value set has no `url`, by which a plan could name it")
    title = str(resource.get("title") or resource.get("name") or "").strip() or url
    return Expansion(url, title, str(resource.get("version", "")), _codes(resource, place))


def _codes(resource: Json, path: str) -> Codes:
    codes: Codes = {}
    try:
        found = _expanded(resource["expansion"], path) if "expansion" in resource else _enumerated(resource, path)
        for each in found:
            system, code = each["system"].strip(), each["code"].strip()
            if ":" not in system or not code:
                raise ValueError
            if problem := invalid_code_reason(system, code):
                raise InputError(f"{path}: {problem}")
            codes.setdefault(SYNONYMS.get(system, system), {})[code] = (each.get("display") or "").strip()
    except MALFORMED:
        raise InputError(f"{path} is not a well-formed ValueSet: each member needs a system's URL and a code") from None
    if not codes:
        raise NotExpandedError(f"{path}: the value set is empty. {_EXPAND}")
    return codes


def _expanded(expansion: Json, path: str) -> Iterator[Json]:
    held, total = size_of(expansion), expansion.get("total", 0)
    if expansion.get("offset") or "next" in expansion or total > held:
        raise InputError(f"{path}: the expansion is one page, with {held} codes of {total or 'more'}. {_EXPAND}")
    flags = [each.get("valueBoolean") for each in expansion.get("extension", ()) if each["url"].endswith(_PARTIAL)]
    limits = [each.get("valueInteger") for each in expansion.get("parameter", ()) if each["name"] == "count"]
    if any(flags) or (held and not total and held in limits):
        raise InputError(f"{path}: the expansion is incomplete. {_EXPAND}")
    return members(expansion)


def size_of(expansion: Json) -> int:
    """Headings too, as servers count them in the total."""
    return sum(("code" in each) + size_of(each) for each in expansion.get("contains", ()))


def _enumerated(resource: Json, path: str) -> list[Json]:
    def listed(side: str) -> Iterator[Json]:
        for part in resource.get("compose", {}).get(side, ()):
            if "filter" in part or "valueSet" in part or not part.get("concept"):
                raise NotExpandedError(
                    f"{path}: compose.{side} has a filter or a reference in place of codes. {_EXPAND}"
                )
            yield from (each | {"system": part["system"]} for each in part["concept"])

    excluded = {(each["system"], each["code"]) for each in listed("exclude")}
    return [each for each in listed("include") if (each["system"], each["code"]) not in excluded]
