"""Adds CQL Libraries and conditions to a PlanDefinition, for other engines."""

import base64
from collections.abc import Iterator

from cds_service.cpg.cql import plan as cql
from cds_service.cpg.cql.leaves import finding_code
from cds_service.cpg.cql.literals import quoted
from cds_service.cpg.names import DIGEST_EXTENSION, FINDING_SYSTEM, GRAPH_LABEL, digest, url
from cds_service.fhir.payload import Json
from cds_service.plan.graph import Graph
from cds_service.plan.model import End
from cds_service.plan.node_model import Evaluate

_SHARED_VERSION = "2"
_AS_OF = {"name": "As of", "use": "in", "min": 0, "max": "1", "type": "dateTime"}
_PERIOD, _NOT_FETCHED = (
    _AS_OF | {"name": "Measurement Period", "type": "Period"},
    _AS_OF | {"name": "Not fetched", "type": "string"},
)
_GIVES = {"name": cql.OUTCOME, "use": "out", "min": 1, "max": "1", "type": "string"}


def with_cql(graph: Graph, definition: Json, of_graph: Json) -> list[Json]:
    """The PlanDefinition, its one Library, the graph's Library, and the Libraries that the CQL includes."""
    plan, name = graph.plan, cql.library_name(graph.plan)
    texts = cql.libraries(graph)
    own = _library(of_graph, name, plan.version, f"{plan.title}: the logic in CQL", texts.pop(name))
    source = {"type": "derived-from", "label": GRAPH_LABEL, "resource": f"{of_graph['url']}|{plan.version}"}
    own["relatedArtifact"] += [*of_graph["relatedArtifact"], source]
    own |= {
        "parameter": [_AS_OF, _PERIOD, _NOT_FETCHED, _GIVES],
        "dataRequirement": [*of_graph["dataRequirement"], *_readings(graph)],
    }
    shared = [_library(of_graph, each, _SHARED_VERSION, f"Shared CQL: {each}", texts[each]) for each in sorted(texts)]
    actions = list(_actions(graph, {each["id"]: each for each in definition["action"]}))
    return [definition | {"library": [f"{own['url']}|{plan.version}"], "action": actions}, own, of_graph, *shared]


def _library(like: Json, name: str, version: str, title: str, text: str) -> Json:
    """An engine finds a library by the name in its CQL, so that is its id and the end of its address too."""
    head = {key: like[key] for key in ("resourceType", "meta", "status", "experimental", "publisher", "type")}
    needs = [f"{url('Library', each)}|{_SHARED_VERSION}" for each in cql.includes(text)]
    return head | {
        "id": name,
        "extension": [{"url": DIGEST_EXTENSION, "valueString": digest(text.encode())}],
        "url": url("Library", name),
        "version": version,
        "name": name,
        "title": title,
        "description": title,
        "relatedArtifact": [{"type": "depends-on", "resource": each} for each in needs],
        "content": [{"contentType": "text/cql", "data": base64.b64encode(text.encode()).decode()}],
    }


def _readings(graph: Graph) -> list[Json]:
    findings = {finding_code(node): None for node in graph.plan.nodes.values() if isinstance(node, Evaluate)}
    codes = [{"system": FINDING_SYSTEM, "code": each} for each in sorted(findings)]
    return [{"type": "Observation", "codeFilter": [{"path": "code", "code": codes}]}] if codes else []


def _actions(graph: Graph, ours: dict[str, Json]) -> Iterator[Json]:
    """A pathway's questions are in the CQL alone: an engine would make a card of each that was an action."""
    plan = graph.plan

    def when(define: str) -> Json:
        # text/cql-identifier would say it better, but R4's list of languages lacks it, and validators refuse it.
        expression = {"language": "text/cql", "expression": f"{cql.library_name(plan)}.{quoted(define)}"}
        return {"condition": [{"kind": "applicability", "expression": expression}]}

    trigger = {"trigger": next(iter(ours.values()))["trigger"]}
    yield {"id": "outcome", "title": plan.title} | trigger | when(cql.IS_MET)
    # An engine takes a condition that is null for one that is false, so doubt needs an action of its own.
    doubt = {"id": "cannot-tell", "title": f"Cannot tell: {plan.title}"}
    yield doubt | {"description": "The record leaves it unknown, or is in conflict."} | trigger | when(cql.CANNOT_TELL)
    ends = {name: each for name, each in graph.ends.items() if isinstance(each.template, End) and each.template.card}
    cards = [(ours[f"step-{name}"], cql.end_card(name), advice) for name, advice in ends.items()]
    cards += [(ours[f"card-{name}"], name, advice) for name, advice in graph.advice.items()]
    for action, card, advice in cards:
        suggested = {name: each for (name, _), each in zip(advice.suggest, action["action"], strict=True)}
        offers = [each | when(cql.offers(card, name)) for name, each in suggested.items()]
        yield action | when(cql.fires(card)) | {"action": offers}
