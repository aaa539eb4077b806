"""The served plans as FHIR resources, compiled on first use, and their lookup by id or URL."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import orjson
from fastapi import HTTPException

from cds_service.cpg.names import coded, url
from cds_service.cpg.write import publish
from cds_service.errors import InputError, did_you_mean
from cds_service.fhir.payload import Json, without_empties
from cds_service.operations.rollout import PlanDeployment
from cds_service.plan.graph import Graph
from cds_service.server.fhir.apply_parameters import ApplyParameters

KINDS = ("PlanDefinition", "Library", "ValueSet", "ActivityDefinition")
SEARCHED = {"_id": "id", "url": "url", "version": "version", "name": "name", "title": "title", "status": "status"}
_A_SERVERS_OWN = ("id", "meta", "text")  # what may change when a resource is stored elsewhere


class Artifact(NamedTuple):
    kind: str
    fields: dict[str, str]  # those that can be searched by
    content: bytes  # far smaller than it would be as objects

    @property
    def resource(self) -> Json:
        return dict(orjson.loads(self.content))


class Catalog:
    def __init__(self) -> None:
        self._compiled: dict[str, tuple[Graph, list[Artifact]]] = {}
        self._lock = threading.Lock()

    def of(self, graph: Graph) -> list[Artifact]:
        known = self._compiled.get(graph.plan.id)
        if not known or known[0] is not graph:
            with self._lock:
                known = self._compiled.get(graph.plan.id)
                if not known or known[0].plan != graph.plan:
                    known = graph, [_artifact(entry["resource"]) for entry in orjson.loads(publish(graph))["entry"]]
                self._compiled[graph.plan.id] = graph, known[1]
        return known[1]

    def definition(self, graph: Graph) -> Json:
        return next(each for each in self.of(graph) if each.kind == "PlanDefinition").resource

    def find(self, graphs: Sequence[Graph], kind: str, name: str | None = None) -> Iterator[Artifact]:
        """Each version once. Given an id, the plans that are likely to hold it go first."""
        if name is not None and kind == "PlanDefinition":
            graphs = [graph for graph in graphs if graph.plan.id == name]
        elif name is not None and kind == "ValueSet":
            graphs = [graph for graph in graphs if any(each.id == name for each in graph.plan.value_sets.values())]
        elif name is not None:
            graphs = sorted(graphs, key=lambda graph: not name.startswith(graph.plan.id))
        seen = set()
        for each in (each for graph in graphs for each in self.of(graph) if each.kind == kind):
            if name in (None, each.fields["id"]) and (key := (each.fields["id"], each.fields["version"])) not in seen:
                seen.add(key)
                yield each

    def requirements(self, graph: Graph) -> Json:
        """Not narrowed by code: a result under a local code, or none, must be seen to be known as missing."""
        plan = graph.plan
        needed = [each.fields for each in self.of(graph) if each.kind != "PlanDefinition"]
        kinds = dict.fromkeys(search.type for search in graph.searches)
        kinds |= dict.fromkeys(["Medication"] * any(kind.startswith("Medication") for kind in kinds))
        kinds |= dict.fromkeys(["Binary"] * graph.reads_notes)
        library = {
            "resourceType": "Library",
            "name": "EffectiveDataRequirements",
            "title": f"What '{plan.title}' needs",
            "status": "active",
            "type": coded("library-type", "module-definition"),
            "relatedArtifact": [
                {"type": "derived-from", "resource": f"{url('PlanDefinition', plan.id)}|{plan.version}"},
                *({"type": "depends-on", "resource": "{url}|{version}".format(**each)} for each in needed),
            ],
            "dataRequirement": [{"type": kind} for kind in kinds],
        }
        return dict(without_empties(library))


def _artifact(resource: Json) -> Artifact:
    fields = {name: resource.get(name, "") for name in SEARCHED.values()}
    return Artifact(resource["resourceType"], fields, orjson.dumps(resource))


def by_id(deployments: Mapping[str, PlanDeployment], name: str) -> PlanDeployment:
    if name not in deployments:
        raise HTTPException(404, f"there is no PlanDefinition '{name[:80]}'. {did_you_mean(name[:80], deployments)}")
    return deployments[name]


def requested_plan(
    deployments: Mapping[str, PlanDeployment], catalog: Catalog, name: str | None, asked: ApplyParameters
) -> PlanDeployment:
    if name is not None:
        if asked.url or asked.version or asked.definition:
            raise InputError("`url`, `version` and `planDefinition` are not allowed where the route names the plan")
        return by_id(deployments, name)
    if asked.definition:
        if asked.url or asked.version:
            raise InputError("`url` and `version` are not allowed beside `planDefinition`")
        return _by_content(deployments, catalog, asked.definition)
    if not asked.url:
        raise InputError("name the plan: by `url`, by `planDefinition`, or by its id in the route")
    address, _, version = asked.url.partition("|")
    return _by_url(deployments, address, asked.url, [version, asked.version])


def _by_url(
    deployments: Mapping[str, PlanDeployment], address: object, name: object, versions: list[str | None]
) -> PlanDeployment:
    deployment = next((each for plan, each in deployments.items() if url("PlanDefinition", plan) == address), None)
    if deployment is None:
        raise _cannot_run(name, "it is not one of this site's plans, and no CQL is run here")
    if other := [each for each in versions if each and each != deployment.version.label]:
        raise _cannot_run(name, f"this site serves version {deployment.version.label}, not {str(other[0])[:80]}")
    return deployment


def _by_content(deployments: Mapping[str, PlanDeployment], catalog: Catalog, sent: Json) -> PlanDeployment:
    name = next(filter(None, map(sent.get, ("url", "name", "title", "id"))), "with no name")
    deployment = _by_url(deployments, sent.get("url"), name, [sent.get("version")])
    ours = catalog.definition(deployment.version.graph)
    if changed := sorted(key for key in {*sent, *ours} - {*_A_SERVERS_OWN} if sent.get(key) != ours.get(key)):
        raise _cannot_run(name, f"it differs from the one that this site serves, in {', '.join(changed)[:200]}")
    return deployment


def _cannot_run(name: object, reason: str) -> HTTPException:
    return HTTPException(422, f"the PlanDefinition '{str(name)[:200]}' cannot be run: {reason}")
