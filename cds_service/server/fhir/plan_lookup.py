"""Which of the served plans a request means. One that we do not serve is refused by its name."""

from collections.abc import Mapping

from fastapi import HTTPException

from cds_service.cpg.names import url
from cds_service.errors import InputError, did_you_mean
from cds_service.fhir.payload import Json
from cds_service.operations.rollout import PlanDeployment
from cds_service.server.fhir.apply_parameters import ApplyParameters
from cds_service.server.fhir.catalog import Catalog

_A_SERVERS_OWN = ("id", "meta", "text")  # what may change when a resource is stored elsewhere


def by_id(deployments: Mapping[str, PlanDeployment], name: str) -> PlanDeployment:
    if name not in deployments:
        raise HTTPException(404, f"there is no PlanDefinition '{name[:80]}'. {did_you_mean(name[:80], deployments)}")
    return deployments[name]


def requested_plan(
    deployments: Mapping[str, PlanDeployment], catalog: Catalog, name: str | None, asked: ApplyParameters
) -> PlanDeployment:
    if name is not None:
        if asked.url or asked.version or asked.definition:
            raise InputError("`url`, `version` and `planDefinition` are not allowed where the route names the plan")
        return by_id(deployments, name)
    if asked.definition:
        if asked.url or asked.version:
            raise InputError("`url` and `version` are not allowed beside `planDefinition`")
        return _by_content(deployments, catalog, asked.definition)
    if not asked.url:
        raise InputError("name the plan: by `url`, by `planDefinition`, or by its id in the route")
    address, _, version = asked.url.partition("|")
    return _by_url(deployments, address, asked.url, [version, asked.version])


def _by_url(
    deployments: Mapping[str, PlanDeployment], address: object, name: object, versions: list[str | None]
) -> PlanDeployment:
    deployment = next((each for plan, each in deployments.items() if url("PlanDefinition", plan) == address), None)
    if deployment is None:
        raise _cannot_run(name, "it is not one of this site's plans, and no CQL is run here")
    if other := [each for each in versions if each and each != deployment.version.label]:
        raise _cannot_run(name, f"this site serves version {deployment.version.label}, not {str(other[0])[:80]}")
    return deployment


def _by_content(deployments: Mapping[str, PlanDeployment], catalog: Catalog, sent: Json) -> PlanDeployment:
    name = next(filter(None, map(sent.get, ("url", "name", "title", "id"))), "with no name")
    deployment = _by_url(deployments, sent.get("url"), name, [sent.get("version")])
    ours = catalog.definition(deployment.version.graph)
    if changed := sorted(key for key in {*sent, *ours} - {*_A_SERVERS_OWN} if sent.get(key) != ours.get(key)):
        raise _cannot_run(name, f"it differs from the one that this site serves, in {', '.join(changed)[:200]}")
    return deployment


def _cannot_run(name: object, reason: str) -> HTTPException:
    return HTTPException(422, f"the PlanDefinition '{str(name)[:200]}' cannot be run: {reason}")
