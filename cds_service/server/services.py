"""The services that discovery lists."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

from cds_service.differential.cards import DIFFERENTIAL
from cds_service.fhir.payload import Json
from cds_service.fhir.searches import Search
from cds_service.operations.rollout import PlanDeployment
from cds_service.plan.model import Hook
from cds_service.server.runtime import Runtime

WARM_UP = "encounter-start"


@dataclass(frozen=True)
class ServiceDefinition:
    id: str
    hook: str
    title: str
    description: str
    plans: frozenset[str]
    searches: Sequence[Search]

    def to_json(self) -> Json:
        prefetch = {search.key: search.template for search in self.searches}
        named = {"id": self.id, "hook": self.hook, "title": self.title, "description": self.description}
        return named | {"prefetch": prefetch}


class ServiceRegistry:
    """They do not depend on a plan's mode, since an EHR reads discovery once and a mode changes at any time."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._made: tuple[object, dict[str, ServiceDefinition]] = (None, {})

    def now(self) -> Mapping[str, ServiceDefinition]:
        """It blocks."""
        deployments = self._runtime.rollout.deployments()
        if (made := self._made)[0] is not deployments:
            self._made = made = deployments, {each.id: each for each in self._offers(deployments)}
        return made[1]

    def _offers(self, deployments: Mapping[str, PlanDeployment]) -> Iterator[ServiceDefinition]:
        def offer(name: str, hook: str, title: str, description: str, plans: Sequence[str]) -> ServiceDefinition:
            graphs = [version.graph for plan in plans for version in deployments[plan].versions]
            searches = self._runtime.service.searches(graphs, self._runtime.as_of)
            return ServiceDefinition(name, hook, title, description, frozenset(plans), searches)

        def answering(hook: str) -> list[str]:
            return [plan for plan, each in deployments.items() if any(v.answers(hook) for v in each.versions)]

        for hook in get_args(Hook):  # each has an id of its own: the sandbox keeps only one hook for an id
            if plans := answering(hook):
                name = "guidelines" if hook == "patient-view" else f"guidelines-{hook}"
                yield offer(name, hook, "All guidelines", f"Runs every plan for {hook} in one call.", plans)
        for deployment in deployments.values():
            plan = deployment.version.graph.plan
            for hook in plan.hooks:
                name = plan.id if hook == plan.hooks[-1] else f"{plan.id}-{hook}"
                yield offer(name, hook, plan.title, plan.description or plan.title, [plan.id])
        if (runtime := self._runtime).settings.differential:
            searches = runtime.service.searches([], runtime.as_of, runtime.diagnostician.needs)
            about = "For a chart with a current complaint: the likeliest conditions, and a link to an interview."
            yield ServiceDefinition(
                DIFFERENTIAL, "patient-view", "Differential diagnosis", about, frozenset([DIFFERENTIAL]), searches
            )
        warming = "Starts reading the patient's notes, so that patient-view finds them read. Returns no card."
        yield offer("guidelines-warm-up", WARM_UP, "Read notes ahead", warming, answering("patient-view"))
