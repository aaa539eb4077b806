"""All that the routes of one process share."""

import gc
import logging
import sys
import threading
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from functools import cached_property

from fastapi.concurrency import run_in_threadpool

from cds_service.app.decision_service import AsOf, DecisionService
from cds_service.differential.diagnostician import Diagnostician
from cds_service.fhir.client import FhirClient, connection_pool
from cds_service.operations.desk import Desk, HookResult
from cds_service.operations.housekeeping import Housekeeping
from cds_service.operations.modes import MODES
from cds_service.operations.rollout import Rollout, RolloutState
from cds_service.server.hook_request import may_fetch
from cds_service.server.security.guard import Guard
from cds_service.store.database import DatabaseDownError
from cds_service.store.location import state_folder
from cds_service.store.standby import Store

log = logging.getLogger(__name__)

UNLISTED = "`fhirServer` is not on the service's list of FHIR servers"
_MODEL_WAIT_SECONDS = 20  # a first download takes longer, and goes on while we serve


class Runtime:
    def __init__(self, service: DecisionService, as_of: AsOf, servers: Sequence[str], on_loopback: bool) -> None:
        self.service, self.site, self.settings = service, service.site, service.site.settings
        self.as_of, self.on_loopback = as_of, on_loopback
        self.store = Store.of(self.site, serving=True)
        self.database = self.store.database
        self.servers, self._pool = [*self.settings.fhir_servers, *servers], connection_pool()
        self.guard = Guard(self.site, self.database, state_folder(self.site), on_loopback, bool(self.servers))
        self.rollout = Rollout(service, self.store)
        self.desk = Desk(service, as_of, self.rollout, self.store)
        self.observers: list[Callable[[HookResult], None]] = []
        if self.settings.differential or self.settings.knowledge_base:
            self.diagnostician = Diagnostician(service)  # so that a bad knowledge base stops the start

    @cached_property
    def diagnostician(self) -> Diagnostician:
        return Diagnostician(self.service)

    def source(self, url: str | None, token: str | None) -> FhirClient | None:
        """None unless the site lets us fetch from there."""
        return FhirClient(url, token, self._pool) if url and may_fetch(url, self.servers, self.on_loopback) else None

    def observe(self, consultation: HookResult) -> None:
        for observer in self.observers:
            observer(consultation)

    def problems(self) -> dict[str, str]:
        """Why the service is not ready. It blocks."""
        found = {} if self.database.is_up() else {"database": self.database.failure or "it cannot be used"}
        if failure := self.service.notes.failure:
            found["reader"] = f"notes cannot be read: {failure}"
        state = self.rollout.state()
        for plan, deployment in state.deployments.items():
            if deployment.mode != "off" and self.desk.readers.lacks(deployment.version):
                found[plan] = "the model that it is pinned to is no longer installed, so its notes are not read"
        return found | dict(state.problems)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        state = await run_in_threadpool(self._begin)
        if any(each.version.model and each.mode != "off" for each in state.deployments.values()):
            await run_in_threadpool(self.service.notes.prepare, _MODEL_WAIT_SECONDS)
        loading = None
        if self.settings.differential:
            (loading := threading.Thread(target=self.diagnostician.prepare, name="differential", daemon=True)).start()
            await run_in_threadpool(loading.join, _MODEL_WAIT_SECONDS)
        housekeeping = Housekeeping(self.store, self.rollout.sync, self.desk.readers, self.settings.retention_days)
        with closing(self.store), housekeeping, _tuned_interpreter():
            async with self._pool:
                yield
            await run_in_threadpool(self.desk.readers.close)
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
    gc.set_threshold(100_000, 10, 10)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
        gc.unfreeze()
        sys.setswitchinterval(interval)
