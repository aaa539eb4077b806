"""The served plans as FHIR resources: each is compiled when it is first asked for, and kept."""

import threading
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import orjson

from cds_service.cpg.names import coded, url
from cds_service.cpg.write import publish
from cds_service.fhir.payload import Json, without_empties
from cds_service.plan.graph import Graph

KINDS = ("PlanDefinition", "Library", "ValueSet", "ActivityDefinition")
SEARCHED = {"_id": "id", "url": "url", "version": "version", "name": "name", "title": "title", "status": "status"}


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
