"""The reader for each version. A pin holds the choice of model; the reader's code is always this release's."""

import threading

from cds_service.app.decision_service import DecisionService
from cds_service.app.models import reader_for
from cds_service.app.plan_evaluator import PlanVersion
from cds_service.app.settings import Settings
from cds_service.operations.versions import reader_settings
from cds_service.reader import weights
from cds_service.reader.queue import ReadingQueue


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
