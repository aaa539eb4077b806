"""Installed and stored plan versions, and the note reader for each."""

import threading
from functools import lru_cache

from cds_service.app.decision_service import DecisionService
from cds_service.app.models import reader_for
from cds_service.app.plan_evaluator import PlanVersion
from cds_service.app.settings import Settings
from cds_service.core.codes import STORED
from cds_service.cpg.read import from_bundle
from cds_service.cpg.write import to_bundle
from cds_service.fhir.payload import Json
from cds_service.reader import weights
from cds_service.reader.queue import ReadingQueue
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


class PinnedReaders:
    def __init__(self, service: DecisionService) -> None:
        self._own, self._settings = service.notes, reader_settings(service)
        self._queues = {service.notes.revision: service.notes}  # by the revision that reads
        self._of_version: dict[str, ReadingQueue] = {}
        self._making = threading.Lock()

    def of(self, version: PlanVersion) -> ReadingQueue:
        if version.model in (None, self._own.revision) or version.reader == self._settings:
            return self._own
        with self._making:
            if version.id not in self._of_version:
                reader = reader_for(Settings.model_validate(version.reader))
                self._of_version[version.id] = self._queues.setdefault(reader.revision, ReadingQueue(reader))
            return self._of_version[version.id]

    def lacks(self, version: PlanVersion) -> bool:
        """Whether it is pinned to a model other than the site's, whose folder is gone."""
        if self.of(version) is self._own or version.reader.get("endpoint"):
            return False
        return weights.is_missing(weights.pinned(version.reader.get("model")))

    def forget(self) -> None:
        for queue in list(self._queues.values()):
            queue.forget()

    def close(self) -> None:
        for queue in list(self._queues.values()):
            queue.close()
