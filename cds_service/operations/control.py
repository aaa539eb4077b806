"""An operator's changes to modes and pins. Every worker applies them from its next call."""

from collections.abc import Callable, Collection, Mapping, Sequence

from sqlalchemy import select

from cds_service.app.decision_service import DecisionService
from cds_service.app.settings import Mode
from cds_service.app.site import SiteSettings
from cds_service.errors import InputError, did_you_mean
from cds_service.operations.rollout import PlanDeployment, Rollout, RolloutState
from cds_service.store.audit import add_change, history
from cds_service.store.database import DatabaseDownError, Row, now
from cds_service.store.last_known import Change, LastKnown, Stop
from cds_service.store.standby import Store
from cds_service.store.tables import versions

Pins = list[str]


class RolloutControl:
    """A method changes all of its plans, or none."""

    def __init__(self, service: DecisionService, store: Store, who: str) -> None:
        self._rollout, self._who = Rollout(service, store), who
        self._database, self._last_known = store.database, store.last_known

    def state(self) -> RolloutState:
        """It fails if the database cannot be read."""
        self._rollout.sync.run()
        return self._rollout.state()

    def deployments(self, plans: Sequence[str] = ()) -> Mapping[str, PlanDeployment]:
        every = self.state().deployments
        return {plan: every[plan] for plan in known_plans(plans, every)}

    def set_mode(self, plans: Sequence[str], mode: Mode) -> bool:
        """False if the database could not take it, and only the service on this machine has been told for now."""
        if mode == "live" or not self._last_known.has_run():
            self._change(known_plans(plans, self.state().modes), mode, lambda _, pins: pins, mode)
            return True
        named = known_plans(plans, self._rollout.state().modes)
        try:
            self._database.with_timeout(lambda: self._change(named, mode, lambda _, pins: pins, mode))
        except DatabaseDownError:
            if self._last_known.add_stop(Stop(at=now(), plans=list(named), mode=mode, who=self._who)):
                return False
            raise
        return True

    def pin(self, plans: Sequence[str], version: str | None = None) -> None:
        """To the version that runs now, or to one that has run."""

        def pinned(deployment: PlanDeployment, pins: Pins) -> Pins:
            plan, wanted = deployment.version.plan, version or deployment.version.id
            if wanted not in (known := [row["id"] for row in self.versions(plan)]):
                raise InputError(f"'{plan}' has no version '{wanted}'. It has: {', '.join(known)}")
            before = pins or [deployment.version.id]
            return before if before[-1] == wanted else [*before, wanted]

        self._repin(plans, "pin", pinned)

    def promote(self, plans: Sequence[str]) -> None:
        def promoted(deployment: PlanDeployment, pins: Pins) -> Pins:
            return [*pins, candidate_of(deployment)]

        self._repin(plans, "promote", promoted)

    def roll_back(self, plans: Sequence[str]) -> None:
        def earlier(deployment: PlanDeployment, pins: Pins) -> Pins:
            if len(pins) < 2:
                raise InputError(
                    f"'{deployment.version.plan}' has no earlier pin to return to. "
                    "`cds rollout versions` lists what `cds rollout pin --version` can take"
                )
            return pins[:-1]

        self._repin(plans, "rollback", earlier)

    def unpin(self, plans: Sequence[str]) -> None:
        self._repin(plans, "unpin", lambda *_: [])

    def versions(self, plan: str) -> Sequence[Row]:
        listed = select(versions.c.id, versions.c.label, versions.c.model, versions.c.at).where(versions.c.plan == plan)
        with self._database.reading() as connection:
            return connection.execute(listed.order_by(versions.c.at)).mappings().all()

    def history(self) -> Sequence[Row]:
        with self._database.reading() as connection:
            return history(connection)

    def _repin(self, plans: Sequence[str], action: str, repin: Callable[[PlanDeployment, Pins], Pins]) -> None:
        deployments = self.deployments(plans)
        self._change(list(deployments), action, lambda plan, pins: repin(deployments[plan], pins))

    def _change(
        self, plans: Sequence[str], action: str, repin: Callable[[str, Pins], Pins], mode: Mode | None = None
    ) -> None:
        self._rollout.sync.run()
        with self._rollout.sync.changing() as (connection, last):
            for plan in plans:
                before = last.get(plan, Change())
                add_change(connection, plan, self._who, action, mode or before.mode, repin(plan, before.pins))
        self._rollout.sync.run()


def stop_without_plans(site: SiteSettings, plans: Sequence[str], mode: Mode, who: str) -> bool:
    """For when the site's files no longer load, while a service still runs on those that it started with.

    Returns whether there is such a service. It stores the change itself.
    """
    if not (last_known := LastKnown(site)).is_running():
        return False
    served = list(filter(site.settings.offers, last_known.modes().plans))
    return last_known.add_stop(Stop(at=now(), plans=list(known_plans(plans, served)), mode=mode, who=who))


def known_plans(plans: Sequence[str], known: Collection[str]) -> Sequence[str]:
    """Those that are named, or else all."""
    for plan in plans:
        if plan not in known:
            raise InputError(f"there is no plan '{plan}'. {did_you_mean(plan, known)}")
    return plans or list(known)


def candidate_of(deployment: PlanDeployment) -> str:
    if deployment.candidate is None:
        why = (
            "what is installed is what is pinned"
            if deployment.pinned
            else "it is not pinned, so a change is live at once"
        )
        raise InputError(f"'{deployment.version.plan}' has no changed version beside it: {why}")
    return deployment.candidate.id
