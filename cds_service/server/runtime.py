"""All that the routes of one process share."""

import gc
import logging
import sys
import threading
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from functools import cached_property

from fastapi.concurrency import run_in_threadpool

from cds_service.app.decision_service import DecisionService
from cds_service.app.hook_call import AsOf
from cds_service.app.searches import searches_for
from cds_service.app.security_settings import is_loopback
from cds_service.core.collector import collect_seldom
from cds_service.core.urls import origin
from cds_service.differential.diagnostician import Diagnostician
from cds_service.differential.hook_service import DifferentialService
from cds_service.fhir.client import FhirClient
from cds_service.fhir.pool import ConnectionPool
from cds_service.operations.housekeeping import Housekeeping
from cds_service.operations.modes import MODES
from cds_service.operations.recording import CallRecorder
from cds_service.operations.rollout import Rollout, RolloutState
from cds_service.operations.services import ServiceRegistry
from cds_service.operations.versions import PinnedReaders
from cds_service.server.metrics import Metrics
from cds_service.server.security.guard import Guard
from cds_service.store.database import DatabaseDownError
from cds_service.store.location import state_folder
from cds_service.store.standby import Store

log = logging.getLogger(__name__)

_MODEL_WAIT_SECONDS = 20  # a first download takes longer, and goes on while we serve


class Runtime:
    def __init__(self, service: DecisionService, as_of: AsOf, servers: Sequence[str], on_loopback: bool) -> None:
        self.decisions, self.site, self.settings = service, service.site, service.site.settings
        self.as_of, self.on_loopback, self.metrics = as_of, on_loopback, Metrics()
        self.store = Store.of(self.site, serving=True)
        self.database = self.store.database
        self.servers, self._pool = [*self.settings.fhir_servers, *servers], ConnectionPool()
        self.guard = Guard(self.site, self.database, state_folder(self.site), on_loopback, bool(self.servers))
        self.rollout, self._readers = Rollout(service, self.store), PinnedReaders(service)
        self.recorder = CallRecorder(self.site, self.store, self.metrics.count_call)
        if self.settings.knowledge_base:
            self.diagnostician = Diagnostician(service)  # now, so that a bad knowledge base stops the start
        others = []
        if self.settings.differential:
            searches = searches_for(self.site, [], as_of, self.diagnostician.needs)
            others.append(DifferentialService(self.diagnostician, searches).definition)
        self.services = ServiceRegistry(self.site, as_of, self.rollout, self._readers, others)

    @cached_property
    def diagnostician(self) -> Diagnostician:
        return Diagnostician(self.decisions)

    def client_for(self, url: str | None, token: str | None) -> FhirClient | None:
        """None unless the site lists that server. With no list, a service on loopback may fetch from loopback."""
        if not url or (place := origin(url)) is None:
            return None
        if self.servers:
            allowed = url.rstrip("/") in [each.rstrip("/") for each in self.servers]
        else:
            allowed = self.on_loopback and is_loopback(place[1]) and "?" not in url and "#" not in url
        return FhirClient(url, token, self._pool) if allowed else None

    def problems(self) -> dict[str, str]:
        """Why the service is not ready. It blocks."""
        found = {} if self.database.is_up() else {"database": self.database.failure or "it cannot be used"}
        if failure := self.decisions.notes.failure:
            found["reader"] = f"notes cannot be read: {failure}"
        state = self.rollout.state()
        for plan, deployment in state.deployments.items():
            if deployment.mode != "off" and self._readers.lacks(deployment.version):
                found[plan] = "the model that it is pinned to is no longer installed, so its notes are not read"
        return found | dict(state.problems)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        state = await run_in_threadpool(self._begin)
        if any(each.version.model and each.mode != "off" for each in state.deployments.values()):
            await run_in_threadpool(self.decisions.notes.prepare, _MODEL_WAIT_SECONDS)
        loading = None
        if self.settings.differential:
            (loading := threading.Thread(target=self.diagnostician.prepare, name="differential", daemon=True)).start()
            await run_in_threadpool(loading.join, _MODEL_WAIT_SECONDS)
        housekeeping = Housekeeping(self.store, self.rollout.sync, self._readers, self.settings.retention_days)
        with closing(self.store), housekeeping, _tuned_interpreter():
            async with self._pool:
                yield
            await run_in_threadpool(self._readers.close)
            if loading:  # a process that ends while torch is at work aborts
                await run_in_threadpool(loading.join, _MODEL_WAIT_SECONDS)

    def _begin(self) -> RolloutState:
        last_known, days = self.store.last_known, self.settings.retention_days
        if self.database.is_missing and last_known.has_run():
            log.error("The store %s has been lost since the service last ran", self.database.name)
        last_known.begin_run(self.database.name, self.rollout.defaults.by_setting)
        self.rollout.sync.fill_standby()
        with suppress(DatabaseDownError):  # a migration may take longer than a call would wait
            self.rollout.sync.run()
        state = self.rollout.state()
        plans = {mode: [plan for plan, own in state.modes.items() if own == mode] for mode in reversed(MODES)}
        log.info("Site: %s", self.site.folder.absolute() if self.site.folder else "none, so the shipped defaults")
        log.info("Store: %s, which keeps calls %s", self.database.name, f"for {days:g} days" if days else "for ever")
        log.info("Modes: %s", "; ".join(f"{mode}: {', '.join(named) or 'none'}" for mode, named in plans.items()))
        for name, problem in state.problems.items():
            log.error("Not ready, because of `%s`: %s", name, problem)
        return state


@contextmanager
def _tuned_interpreter() -> Iterator[None]:
    """A call makes tens of thousands of short-lived objects, and a full collection would walk all of torch's. And a
    thread that writes gives way at every row, and would wait 5 ms each time to go on."""
    usual, interval = gc.get_threshold(), sys.getswitchinterval()
    sys.setswitchinterval(0.0005)
    gc.freeze()
    collect_seldom()
    try:
        yield
    finally:
        gc.set_threshold(*usual)
        gc.unfreeze()
        sys.setswitchinterval(interval)
