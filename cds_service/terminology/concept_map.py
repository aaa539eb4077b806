"""FHIR ConceptMaps. Only a mapping that is always true of its source is taken."""

from collections.abc import Iterator
from pathlib import Path

from cds_service.core.codes import code_key, invalid_code_reason
from cds_service.core.files import read_bytes
from cds_service.core.units import is_unit
from cds_service.errors import InputError, did_you_mean
from cds_service.fhir.payload import MALFORMED, Json, is_resource, parse_json
from cds_service.terminology.entry import LocalCode, MapEntry

_UCUM = "http://unitsofmeasure.org"
_SAME = {"equal", "equivalent"}
_IMPLIED = _SAME | {"wider", "subsumes"}
_EQUIVALENCES = _IMPLIED | {"narrower", "specializes", "inexact", "relatedto", "unmatched", "disjoint"}


def read_concept_map(path: Path) -> list[MapEntry]:
    resource = parse_json(read_bytes(path), str(path))
    if not is_resource(resource) or resource["resourceType"] != "ConceptMap":
        raise InputError(f"{path} is not a FHIR ConceptMap")
    entries: list[MapEntry] = []
    place = str(path)
    try:
        for number, group in enumerate(resource.get("group", ()), 1):
            place = f"{path}, group {number}"
            for element in group["element"]:
                entries += _entries(group, element, f"{place}, code '{element['code']}'")
    except MALFORMED:
        raise InputError(f"{place}: a group needs `source`, `target`, and elements and targets with a `code`") from None
    if not entries:
        raise InputError(f"{path} maps nothing: no target is {', '.join(sorted(_IMPLIED))}")
    return entries


def _entries(group: Json, element: Json, place: str) -> Iterator[MapEntry]:
    for target in element.get("target", ()):
        if (equivalence := target.get("equivalence")) not in _EQUIVALENCES:
            raise InputError(
                f"{place}: a target needs R4's `equivalence`. {did_you_mean(str(equivalence), _EQUIVALENCES)}"
            )
        if equivalence not in _IMPLIED or target.get("dependsOn"):
            continue
        local, code, system = element["code"].strip(), target["code"].strip(), group["target"].partition("|")[0]
        if system != _UCUM:
            if problem := invalid_code_reason(system, code):
                raise InputError(f"{place}: {problem}")
            yield MapEntry(
                LocalCode("code", local, group["source"].partition("|")[0]), place, (code_key(system, code),)
            )
        elif equivalence in _SAME and is_unit(code):  # a whole hospital's map has many units that no plan reads
            yield MapEntry(LocalCode("unit", local), place, unit=code)
