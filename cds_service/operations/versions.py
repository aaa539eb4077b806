"""Plan versions: those that are installed now, and those in the store."""

from functools import lru_cache

from cds_service.app.decision_service import DecisionService
from cds_service.app.plan_evaluator import PlanVersion
from cds_service.core.codes import STORED
from cds_service.cpg.read import from_bundle
from cds_service.cpg.write import to_bundle
from cds_service.fhir.payload import Json
from cds_service.store.database import Row, now
from cds_service.store.serialization import content_hash, pack, unpack


def reader_settings(service: DecisionService) -> Json:
    return service.site.settings.model_dump(include={"model", "endpoint"})


def installed(service: DecisionService) -> dict[str, PlanVersion]:
    """What the package and the site's folder hold now. A version's id is a hash of the plan and its model."""
    found = {}
    for graph in service.site.graphs():
        model = service.notes.revision if graph.reads_notes else None
        content = graph.plan.model_dump_json(by_alias=True, exclude_defaults=True, exclude={"examples"})
        found[graph.plan.id] = PlanVersion(graph, content_hash([content, model])[:12], model, reader_settings(service))
    return found


def to_row(version: PlanVersion) -> Row:
    content = pack({"bundle": to_bundle(version.graph), "reader": version.reader})
    named = {"id": version.id, "plan": version.plan, "label": version.label, "model": version.model}
    return named | {"at": now(), "content": content}


def from_row(row: Row) -> PlanVersion:
    return _loaded(row["id"], row["model"], bytes(row["content"]))


@lru_cache(maxsize=128)
def _loaded(name: str, model: str | None, packed: bytes) -> PlanVersion:
    content = unpack(packed)
    graph = from_bundle(content["bundle"], f"the stored version {name}", STORED)
    return PlanVersion(graph, name, model, content["reader"])
