"""The CDS Hooks services that a site offers, each with the plan versions that it runs in each role."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import get_args

from cds_service.app.evaluation import Role
from cds_service.app.hook_call import AsOf, ServiceDefinition
from cds_service.app.plan_evaluator import PlanEvaluator, PlanVersion
from cds_service.app.searches import searches_for
from cds_service.app.settings import Mode
from cds_service.app.site import Site
from cds_service.operations.rollout import PlanDeployment, Rollout, RolloutState
from cds_service.operations.versions import PinnedReaders
from cds_service.plan.hooks import HOOKS, PLAN_HOOKS, Hook

OtherService = Callable[[Mapping[str, Mode]], ServiceDefinition]  # one that runs no plans, given the current modes


class ServiceRegistry:
    """A plan is listed in every mode, since an EHR reads discovery once and a mode can change at any time."""

    def __init__(
        self, site: Site, as_of: AsOf, rollout: Rollout, readers: PinnedReaders, others: Sequence[OtherService]
    ) -> None:
        self._site, self._as_of, self._rollout, self._readers, self._others = site, as_of, rollout, readers, others
        self._cached: tuple[RolloutState | None, dict[str, ServiceDefinition]] = (None, {})

    def current(self) -> Mapping[str, ServiceDefinition]:
        """By id, with the modes and pins of this moment. It may wait for the database."""
        state = self._rollout.state()
        if (cached := self._cached)[0] is not state:
            self._cached = cached = state, {each.id: each for each in self._all(state)}
        return cached[1]

    def for_plans(
        self, hook: Hook, plans: Sequence[PlanDeployment], title: str = "", about: str = ""
    ) -> ServiceDefinition:
        by_role = defaultdict[str, list[PlanVersion]](list)
        for plan in (each for each in plans if each.mode != "off"):
            for role, version in zip((plan.mode, "candidate"), plan.versions, strict=False):
                if hook.name in version.graph.plan.hooks or hook.name not in PLAN_HOOKS:
                    by_role[role].append(version)
        evaluators = {role: PlanEvaluator(by_role[role], self._readers.of) for role in get_args(Role) if by_role[role]}
        graphs = [version.graph for each in plans for version in each.versions]
        searches = searches_for(self._site, graphs, self._as_of)
        return ServiceDefinition(hook.service_id, hook, title, about, searches, evaluators)

    def _all(self, state: RolloutState) -> Iterator[ServiceDefinition]:
        deployments = state.deployments.values()

        def answering(hook: str) -> list[PlanDeployment]:
            return [each for each in deployments if any(hook in version.graph.plan.hooks for version in each.versions)]

        for name in PLAN_HOOKS:  # each has an id of its own: the sandbox keeps only one hook for an id
            if plans := answering(name):
                yield self.for_plans(HOOKS[name], plans, "All guidelines", f"Runs every plan for {name} in one call.")
        for deployment in deployments:
            plan = deployment.version.graph.plan
            for name in plan.hooks:
                service = self.for_plans(HOOKS[name], [deployment], plan.title, plan.description or plan.title)
                service_id = plan.id if name == plan.hooks[-1] else f"{plan.id}-{name}"
                yield replace(service, id=service_id, listed=self._site.settings.list_plans)
        yield from (define(state.modes) for define in self._others)
        for hook in HOOKS.values():
            if hook.warms_up:
                about = f"Starts reading the patient's notes, so that {hook.warms_up} finds them read. Returns no card."
                yield self.for_plans(hook, answering(hook.warms_up), "Read notes ahead", about)
