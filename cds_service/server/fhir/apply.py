"""`$apply`: gets the patient's chart, and has one plan decided and stored, as a hook does."""

import uuid

from fastapi import HTTPException
from fastapi.concurrency import run_in_threadpool

from cds_service.app.hook_call import HookContext
from cds_service.cards.card import FAULT_CARD
from cds_service.errors import InputError
from cds_service.fhir.chart import Chart, RequestContext
from cds_service.fhir.files import read_charts
from cds_service.fhir.payload import Json, Payload
from cds_service.operations.rollout import PlanDeployment
from cds_service.plan.hooks import Hook
from cds_service.server.fhir.apply_parameters import ApplyParameters
from cds_service.server.fhir.apply_response import apply_response
from cds_service.server.fhir.responses import OWN_FAULT
from cds_service.server.runtime import Runtime

_APPLY = Hook("$apply", "")  # any plan answers it, and no service is listed for it


async def apply(runtime: Runtime, deployment: PlanDeployment, asked: ApplyParameters, started: float) -> Json:
    """A silent plan is decided too, as is a chart of which nothing could be fetched, so that operators see both."""
    if deployment.mode == "off":
        raise _not_live(deployment)
    service, context = runtime.services.for_plans(_APPLY, [deployment]), _context(runtime, asked, started)
    if context.server:
        chart, unreachable = await runtime.decisions.fetch(context, service.searches)
    else:
        chart, unreachable = await run_in_threadpool(_sent_chart, asked), None
    report, stored = await run_in_threadpool(runtime.decisions.decide, service, chart, context, runtime.recorder)
    if deployment.mode != "live":
        raise _not_live(deployment)
    if unreachable:
        raise unreachable
    if FAULT_CARD in report.cards:
        raise HTTPException(500, OWN_FAULT)
    return await run_in_threadpool(apply_response, report, asked, uuid.UUID(stored.id))


def _not_live(deployment: PlanDeployment) -> HTTPException:
    state = f"the plan '{deployment.version.plan}' is {deployment.mode} at this site"
    return HTTPException(409, f"{state}, and gives no advice. This is no all-clear")


def _context(runtime: Runtime, asked: ApplyParameters, started: float) -> HookContext:
    server, given = _server(runtime, asked), Payload()
    if (client := runtime.client_for(server, asked.token)) is None and server:
        raise HTTPException(403, "`dataEndpoint` is not on the service's list of FHIR servers")
    if server and asked.data:
        given.add(asked.data, "data")
    return HookContext(
        hook=_APPLY,
        patient=asked.patient,
        as_of=runtime.as_of,
        request=RequestContext(runtime.settings.audiences_of(asked.practitioner)),
        started=started,
        deadline=started + runtime.settings.deadline_ms / 1000,
        user=asked.practitioner,
        given=given,
        server=server,
        client=client,
    )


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


def _sent_chart(asked: ApplyParameters) -> Chart:
    assert asked.data is not None
    for chart in read_charts([asked.data]):
        if chart.patient == f"Patient/{asked.patient}":
            return chart
    raise InputError("`data` holds no Patient with the id that `subject` names, or that one was merged into another")
