"""Background work between calls: outage recovery, purges and retention."""

import logging
import threading
import time
from datetime import datetime
from typing import Self

from cds_service.operations.modes import ModeSync
from cds_service.operations.versions import PinnedReaders
from cds_service.store.database import DatabaseDownError
from cds_service.store.retention import expire, purges_made
from cds_service.store.standby import Store

log = logging.getLogger(__name__)

_ROUND_SECONDS = 2
_EXPIRY_SECONDS = 3600


class Housekeeping:
    def __init__(self, store: Store, sync: ModeSync, readers: PinnedReaders, retention_days: float | None) -> None:
        self._store, self._sync, self._readers, self._days = store, sync, readers, retention_days
        self._purges: set[tuple[datetime, str]] | None = None
        self._next_expiry = 0.0
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._work, name="housekeeping", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._thread.join(timeout=5)

    def _work(self) -> None:
        while True:
            try:
                self._round()
            except DatabaseDownError:
                pass  # the database has logged it, once
            except Exception as error:
                log.error("Housekeeping failed with %s", type(error).__name__, exc_info=error)
            if self._stopping.wait(_ROUND_SECONDS):
                return

    def _round(self) -> None:
        database = self._store.database
        self._store.last_known.heartbeat()
        if database.failure and not database.is_up():
            return
        self._sync.run()
        self._heed_purges()
        if self._days and time.monotonic() >= self._next_expiry:
            expire(database, self._days)
            if self._next_expiry:  # what is still within retention is then read back from the store
                self._readers.forget()
            self._next_expiry = time.monotonic() + _EXPIRY_SECONDS
        self._store.catch_up()

    def _heed_purges(self) -> None:
        before, self._purges = self._purges, purges_made(self._store.database)
        if before is not None and (new := self._purges - before):
            self._readers.forget()
            for _, who in sorted(new):
                log.warning("Purged one patient, at the command of %s", who)
