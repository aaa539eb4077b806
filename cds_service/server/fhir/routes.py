"""The FHIR routes: metadata, read, search and operations. docs/reference/api.md describes them."""

import time
from urllib.parse import parse_qsl

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool

from cds_service.plan.graph import Graph
from cds_service.server import openapi
from cds_service.server.fhir.apply import apply
from cds_service.server.fhir.apply_parameters import TEXTS, ApplyParameters
from cds_service.server.fhir.capability import statement
from cds_service.server.fhir.catalog import KINDS, Catalog, by_id, requested_plan
from cds_service.server.fhir.responses import FhirResponse, FhirRoute
from cds_service.server.fhir.search import PARAMETERS, search
from cds_service.server.runtime import Runtime

_PREFIX = "/fhir"
_METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"]


def router(runtime: Runtime) -> APIRouter:
    routes = APIRouter(
        prefix=_PREFIX,
        tags=["FHIR"],
        dependencies=[Depends(runtime.guard.client)],
        route_class=FhirRoute,
        default_response_class=FhirResponse,
    )
    catalog = Catalog()

    @routes.get("/metadata")
    def metadata(request: Request) -> Response:
        return FhirResponse(statement(_base(runtime, request)))

    _add_operations(routes, runtime, catalog)
    for kind in KINDS:
        _add_reading(routes, runtime, catalog, kind)

    @routes.api_route("", methods=_METHODS, include_in_schema=False)
    @routes.api_route("/{rest:path}", methods=_METHODS, include_in_schema=False)
    def anything_else(request: Request) -> Response:
        path = request.path_params.get("rest", "")
        if request.method != "GET" and path.partition("/")[0] in (*KINDS, "metadata") and "$" not in path:
            raise HTTPException(405, "this can only be read, with GET", {"Allow": "GET"})
        raise HTTPException(404, f"there is no such route. GET {_PREFIX}/metadata says what there is")

    return routes


def _add_operations(routes: APIRouter, runtime: Runtime, catalog: Catalog) -> None:
    in_query = openapi.query(TEXTS, required="subject")

    async def answer(request: Request, name: str | None) -> Response:
        started = time.monotonic()
        asked = await run_in_threadpool(ApplyParameters.parse, request.query_params.multi_items(), await request.body())
        deployment = await run_in_threadpool(
            lambda: requested_plan(runtime.rollout.deployments(), catalog, name, asked)
        )
        return FhirResponse(await apply(runtime, deployment, asked, started))

    @routes.get("/PlanDefinition/$apply", openapi_extra=in_query)
    @routes.post("/PlanDefinition/$apply", openapi_extra=openapi.APPLY)
    async def apply_by_url(request: Request) -> Response:
        return await answer(request, None)

    @routes.get("/PlanDefinition/{plan}/$apply", openapi_extra=in_query)
    @routes.post("/PlanDefinition/{plan}/$apply", openapi_extra=openapi.APPLY)
    async def apply_by_id(plan: str, request: Request) -> Response:
        return await answer(request, plan)

    @routes.get("/PlanDefinition/{plan}/$data-requirements")
    @routes.post("/PlanDefinition/{plan}/$data-requirements")
    def data_requirements(plan: str) -> Response:
        return FhirResponse(catalog.requirements(by_id(runtime.rollout.deployments(), plan).version.graph))


def _add_reading(routes: APIRouter, runtime: Runtime, catalog: Catalog, kind: str) -> None:
    def served() -> list[Graph]:
        return [each.version.graph for each in runtime.rollout.deployments().values()]

    @routes.get(f"/{kind}", name=f"search {kind}", openapi_extra=openapi.query(PARAMETERS))
    @routes.post(f"/{kind}/_search", name=f"search {kind}", openapi_extra=openapi.form(PARAMETERS))
    async def find(request: Request) -> Response:
        query = [*request.query_params.multi_items(), *parse_qsl((await request.body()).decode(errors="replace"))]
        base = _base(runtime, request)
        return FhirResponse(await run_in_threadpool(lambda: search(catalog, served(), kind, query, base)))

    @routes.get(f"/{kind}/{{name}}", name=f"read {kind}")
    def read(name: str) -> Response:
        if (found := next(catalog.find(served(), kind, name), None)) is None:
            raise HTTPException(404, f"there is no {kind} '{name[:80]}'. GET {_PREFIX}/{kind} lists them")
        return Response(found.content, media_type=FhirResponse.media_type)


def _base(runtime: Runtime, request: Request) -> str:
    return (runtime.settings.public_url or str(request.base_url).rstrip("/")) + _PREFIX
