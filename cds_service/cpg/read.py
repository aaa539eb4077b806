"""Loads a graph from a compiled bundle, without its source files."""

import base64
from collections.abc import Iterator, Mapping
from typing import Any

import orjson
from pydantic import ValidationError

from cds_service.cpg.names import DIGEST_EXTENSION, GRAPH_LABEL, GRAPH_TYPE, READING_EXTENSION, digest
from cds_service.errors import InputError
from cds_service.fhir.payload import MALFORMED, Json
from cds_service.plan.errors import PlanError
from cds_service.plan.graph import Graph
from cds_service.plan.library import format_1
from cds_service.plan.model import FORMAT, Plan
from cds_service.plan.validation import build


def from_bundle(bundle: Any, place: str, context: str | None = None, source: Graph | None = None) -> Graph:
    """If the bundle holds the very plan of the `source` that it was made from, that is not built again."""
    try:
        plan = Plan.model_validate(_plan(bundle, place), context=context)
        return source if source and source.plan == plan else build(plan)
    except PlanError as error:
        raise InputError(f"{place}: {error}") from None
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(
            f"{place}: {'.'.join(map(str, first['loc']))}: {first['msg'].removeprefix('Value error, ')}"
        ) from None
    except MALFORMED:
        raise InputError(f"{place} is not a bundle that `cds compile` wrote") from None


def _plan(bundle: Json, place: str) -> Json:
    alone = bundle["resourceType"] == "PlanDefinition"
    resources = [bundle] if alone else [entry["resource"] for entry in bundle["entry"]]
    named = [each for each in resources if "url" in each]
    by_url = {name: each for each in named for name in (each["url"], f"{each['url']}|{each.get('version')}")}
    [definition] = [each for each in resources if each["resourceType"] == "PlanDefinition"]
    refusal = f"{place}: the PlanDefinition '{_name(definition)}' cannot run"
    libraries = [_needed(by_url, each, refusal) for each in definition.get("library", ())]
    # A published bundle's one Library holds the CQL, and names the Library of the graph that it was made from.
    related = [each for library in libraries for each in library.get("relatedArtifact", ())]
    libraries += [_needed(by_url, each["resource"], refusal) for each in related if _is_graph(each)]
    graphs = [each for library in libraries for each in library.get("content", ()) if _holds_graph(each)]
    if not graphs:
        raise InputError(f"{refusal}: it has no graph in its Library, and no CQL is run here")
    for each in filter(_was_edited, resources):
        raise InputError(f"{refusal}: the CQL of '{_name(each)}' was edited, and no CQL is run here. Change the YAML")
    graph = orjson.loads(base64.b64decode(graphs[0]["data"]))
    if graph["format"] not in range(1, FORMAT + 1):
        raise InputError(f"{place}: this release reads format {FORMAT}, not {graph['format']}. Upgrade cds-service.")
    logic = graph.get("action-logic", {})
    return {
        **(format_1().data if graph["format"] == 1 else {}),
        **graph["plan"],
        "value-sets": {name: _value_set(_needed(by_url, at, place), place) for name, at in graph["value-sets"].items()},
        "actions": {
            name: _action(_needed(by_url, at, place)) | logic.get(name, {}) for name, at in graph["actions"].items()
        },
    }


def _name(resource: Json) -> str:
    return str(resource.get("id") or resource.get("name") or resource.get("url") or resource.get("title", ""))


def _holds_graph(content: Json) -> bool:
    return bool(content.get("contentType") == GRAPH_TYPE)


def _was_edited(library: Json) -> bool:
    """We run the graph, so a change to the CQL beside it would be lost without a word."""
    written = [each["valueString"] for each in library.get("extension", ()) if each["url"] == DIGEST_EXTENSION]
    texts = [each["data"] for each in library["content"] if each["contentType"] == "text/cql"] if written else []
    return written != [digest(base64.b64decode(each)) for each in texts]


def _is_graph(related: Json) -> bool:
    return related.get("type") == "derived-from" and related.get("label") == GRAPH_LABEL


def _needed(by_url: Mapping[str, Json], address: str, place: str) -> Json:
    if address not in by_url:
        raise InputError(f"{place}: the bundle lacks {address}")
    return by_url[address]


def members(expansion: Json) -> Iterator[Json]:
    """The codes of an expansion, which may be nested under headings."""
    for each in expansion.get("contains", ()):
        if "code" in each and not each.get("abstract"):
            yield each
        yield from members(each)


def _value_set(resource: Json, place: str) -> Json:
    codes: dict[str, dict[str, str]] = {}
    for member in members(resource.get("expansion", {})):
        codes.setdefault(member["system"], {})[member["code"]] = member.get("display", "")
    extensions = resource.get("extension", ())
    readings = [orjson.loads(each["valueString"]) for each in extensions if each["url"] == READING_EXTENSION]
    if not codes and not any("open" in each for each in readings):
        raise InputError(f"{place}: the value set '{resource['id']}' is empty or not expanded")
    [reading] = readings
    return {"id": resource["id"], "title": resource["title"], **({"codes": codes} if codes else {}), **reading}


def _action(resource: Json) -> Json:
    field = {"ServiceRequest": "order", "Task": "problem"}.get(resource["kind"])
    return {"label": resource["title"]} | ({field: resource["code"]["coding"][0]} if field else {})
