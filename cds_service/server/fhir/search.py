"""FHIR's search, over the catalog."""

import re
from collections.abc import Sequence
from urllib.parse import urlencode

import orjson

from cds_service.errors import InputError, did_you_mean
from cds_service.fhir.payload import Json
from cds_service.plan.graph import Graph
from cds_service.server.fhir.catalog import SEARCHED, Artifact, Catalog

PAGE_SIZE = 50
STRINGS = ("name", "title")
_PAGING = ("_count", "_offset")
_KNOWN = (*SEARCHED, *(f"{name}:{how}" for name in STRINGS for how in ("exact", "contains")))
PARAMETERS = (*_KNOWN, *_PAGING)


def search(catalog: Catalog, graphs: Sequence[Graph], kind: str, query: Sequence[tuple[str, str]], base: str) -> Json:
    """A parameter that we do not know is refused: to ignore it would return more than was asked for."""
    criteria = [(name, value) for name, value in query if name not in (*_PAGING, "_format", "_pretty") and value]
    for name, _ in criteria:
        if name not in _KNOWN:
            raise InputError(f"there is no search by `{name[:80]}`. {did_you_mean(name[:80], SEARCHED)}")
    count, offset = _number(query, "_count", PAGE_SIZE), _number(query, "_offset", 0)
    candidates = catalog.find(graphs, kind, _one_id(kind, criteria))
    found = [each for each in candidates if all(_matches(each, *criterion) for criterion in criteria)]
    starts = {"self": offset} | ({"next": offset + count} if count and offset + count < len(found) else {})
    links = {name: urlencode([*criteria, ("_count", count), ("_offset", start)]) for name, start in starts.items()}
    entries = [
        {
            "fullUrl": f"{base}/{kind}/{each.fields['id']}",
            "resource": orjson.Fragment(each.content),
            "search": {"mode": "match"},
        }
        for each in found[offset : offset + count]
    ]
    return {
        "resourceType": "Bundle",
        "type": "searchset",
        "total": len(found),
        "link": [{"relation": name, "url": f"{base}/{kind}?{each}"} for name, each in links.items()],
    } | ({"entry": entries} if entries else {})


def _number(query: Sequence[tuple[str, str]], name: str, default: int) -> int:
    text = dict(query).get(name) or str(default)
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise InputError(f"`{name}` must be a whole number")
    return int(text)


def _one_id(kind: str, criteria: Sequence[tuple[str, str]]) -> str | None:
    """So that no plan is compiled that cannot match. Only these two kinds are sure to have their id end their URL."""
    for name, value in criteria:
        if "," not in value and (name == "_id" or (name == "url" and kind in ("PlanDefinition", "ValueSet"))):
            return value.partition("|")[0].rpartition("/")[2]
    return None


def _matches(artifact: Artifact, parameter: str, values: str) -> bool:
    name, _, how = parameter.partition(":")
    held = artifact.fields[SEARCHED[name]]
    wanted = [each.replace("\\,", ",") for each in re.split(r"(?<!\\),", values)]
    if name == "url":
        return held in wanted or f"{held}|{artifact.fields['version']}" in wanted
    if name == "status":
        return held in wanted or f"http://hl7.org/fhir/publication-status|{held}" in wanted
    if name not in STRINGS or how == "exact":
        return held in wanted
    held = held.casefold()
    return any(each.casefold() in held if how else held.startswith(each.casefold()) for each in wanted)
