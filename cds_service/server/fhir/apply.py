"""`$apply`: gets the patient's chart, and has one plan decided and kept, as a hook does."""

import uuid

from fastapi import HTTPException
from fastapi.concurrency import run_in_threadpool

from cds_service.errors import InputError, UnreachableError
from cds_service.fhir.chart import Chart, RequestContext
from cds_service.fhir.fetch import fetch_chart, unfetched_chart
from cds_service.fhir.files import read_charts
from cds_service.fhir.payload import Json, Payload
from cds_service.operations.recording import HookContext
from cds_service.operations.rollout import PlanDeployment
from cds_service.server.fhir.apply_parameters import ApplyParameters
from cds_service.server.fhir.apply_response import apply_response
from cds_service.server.fhir.responses import OWN_FAULT
from cds_service.server.runtime import Runtime


async def apply(runtime: Runtime, deployment: PlanDeployment, asked: ApplyParameters, started: float) -> Json:
    """A silent plan is decided too, as is a chart of which nothing could be had, so that operators see both."""
    plan, settings = deployment.version.plan, runtime.settings
    if deployment.mode == "off":
        raise _not_live(plan, "off")
    if server := _server(runtime, asked):
        chart, unreachable = await _fetched(runtime, deployment, asked, server)
    else:
        chart, unreachable = await run_in_threadpool(_sent, asked), None
    groups = {name for name, users in settings.audiences.items() if asked.practitioner in users}
    occasion, deadline = RequestContext(frozenset({"clinician", *groups})), started + settings.deadline_ms / 1000
    visit = HookContext("$apply", server, asked.practitioner, None, occasion, started, deadline)

    def answer() -> Json:
        runtime.observe(done := runtime.desk.consult(chart, [plan], visit))
        roles = {each["role"] for each in done.decisions}  # the mode may have changed since it was looked up
        if "live" not in roles:
            raise _not_live(plan, "silent" if roles else "off")
        if unreachable:
            raise unreachable
        if done.faulted:
            raise HTTPException(500, OWN_FAULT)
        return apply_response(done.report, asked, uuid.UUID(done.call))

    return await run_in_threadpool(answer)


def _not_live(plan: str, mode: str) -> HTTPException:
    return HTTPException(409, f"the plan '{plan}' is {mode} at this site, and gives no advice. This is no all-clear")


def _server(runtime: Runtime, asked: ApplyParameters) -> str | None:
    """None where `data` is the whole record."""
    if asked.server:
        return asked.server
    if asked.data and not asked.use_server_data:
        return None
    if asked.use_server_data is False:
        raise InputError("with `useServerData` false, `data` or `dataEndpoint` is required")
    if len(listed := {each.rstrip("/") for each in runtime.servers}) != 1:
        raise InputError("this site lists no one FHIR server to fetch from. Send `dataEndpoint`, or `data` on its own")
    return listed.pop()


def _sent(asked: ApplyParameters) -> Chart:
    assert asked.data is not None
    for chart in read_charts([asked.data]):
        if chart.patient == f"Patient/{asked.patient}":
            return chart
    raise InputError("`data` holds no Patient with the id that `subject` names, or that one was merged into another")


async def _fetched(
    runtime: Runtime, deployment: PlanDeployment, asked: ApplyParameters, server: str
) -> tuple[Chart, UnreachableError | None]:
    if (source := runtime.source(server, asked.token)) is None:
        raise HTTPException(403, "`dataEndpoint` is not on the service's list of FHIR servers")
    searches = runtime.service.searches([each.graph for each in deployment.versions], runtime.as_of)
    given = Payload()
    if asked.data:
        given.add(asked.data, "data")
    try:
        seconds = runtime.settings.fetch_ms / 1000
        return await fetch_chart(asked.patient, searches, {}, source, seconds, given=given), None
    except UnreachableError as error:
        return unfetched_chart(asked.patient, searches, str(error)), error
