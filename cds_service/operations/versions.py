"""A version: a plan, its value sets and the model that reads for it, as one thing that can be pinned."""

from dataclasses import dataclass
from functools import lru_cache
from typing import get_args

from cds_service.app.decision_service import DecisionService
from cds_service.core.codes import STORED
from cds_service.cpg.read import from_bundle
from cds_service.cpg.write import to_bundle
from cds_service.fhir.payload import Json
from cds_service.plan.graph import Graph
from cds_service.plan.model import Hook
from cds_service.store.database import Row, now
from cds_service.store.serialization import content_hash, pack, unpack


@dataclass(frozen=True, eq=False)
class PlanVersion:
    id: str
    graph: Graph
    model: str | None  # the reader's revision when the version was made, if the plan reads notes
    reader: Json  # the settings that make that reader

    @property
    def plan(self) -> str:
        return self.graph.plan.id

    @property
    def label(self) -> str:
        return self.graph.plan.version

    def answers(self, hook: str) -> bool:
        """Any plan can be asked for by a door that is no hook of a plan's, such as `$apply`."""
        return hook in self.graph.plan.hooks or hook not in get_args(Hook)

    def to_row(self) -> Row:
        content = pack({"bundle": to_bundle(self.graph), "reader": self.reader})
        named = {"id": self.id, "plan": self.plan, "label": self.label, "model": self.model}
        return named | {"at": now(), "content": content}


def reader_settings(service: DecisionService) -> Json:
    return service.site.settings.model_dump(include={"model", "endpoint"})


def installed(service: DecisionService) -> dict[str, PlanVersion]:
    """What the package and the site's folder hold now."""
    reader = reader_settings(service)
    found = {}
    for graph in service.site.graphs():
        model = service.notes.revision if graph.reads_notes else None
        said = graph.plan.model_dump_json(by_alias=True, exclude_defaults=True, exclude={"examples"})
        found[graph.plan.id] = PlanVersion(content_hash([said, model])[:12], graph, model, reader)
    return found


def from_row(row: Row) -> PlanVersion:
    return _loaded(row["id"], row["model"], bytes(row["content"]))


@lru_cache(maxsize=128)
def _loaded(name: str, model: str | None, packed: bytes) -> PlanVersion:
    content = unpack(packed)
    graph = from_bundle(content["bundle"], f"the stored version {name}", STORED)
    return PlanVersion(name, graph, model, content["reader"])
