"""CDS Hooks: discovery, the calls, and feedback on their cards."""

import time
from typing import Any

import orjson
from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool

from cds_service.cards.card import FAULT_CARD
from cds_service.cards.cds_hooks import EXTENSION, card_id, card_to_json
from cds_service.differential.cards import DIFFERENTIAL
from cds_service.errors import UnreachableError
from cds_service.fhir.chart import Chart
from cds_service.fhir.fetch import fetch_chart, unfetched_chart
from cds_service.fhir.payload import Json, without_empties
from cds_service.operations.desk import HookResult
from cds_service.operations.passes import log_fault
from cds_service.operations.recording import HookContext
from cds_service.server import openapi
from cds_service.server.feedback import parse_feedback
from cds_service.server.hook_request import HookRequest
from cds_service.server.runtime import UNLISTED, Runtime
from cds_service.server.services import WARM_UP, ServiceDefinition, ServiceRegistry
from cds_service.store.database import DatabaseDownError

_ON_TRIAL = "nothing is fetched for the public sandbox until `cors-origins` lists it"
_ANSWER_SECONDS = 0.18  # of the deadline, kept back for the engine's last pass, the store and the answer


def router(runtime: Runtime) -> APIRouter:
    routes = APIRouter(prefix="/cds-services", tags=["CDS Hooks"], dependencies=[Depends(runtime.guard.client)])
    offers, settings = ServiceRegistry(runtime), runtime.settings

    async def offered(name: str) -> ServiceDefinition:
        if (offer := (await run_in_threadpool(offers.now)).get(name)) is None:
            raise HTTPException(404, "there is no such service. GET /cds-services lists them")
        return offer

    @routes.get("")
    def discovery() -> Response:
        always = ("guidelines", DIFFERENTIAL)
        listed = [each for each in offers.now().values() if settings.list_plans or each.id.startswith(always)]
        return as_json({"services": [each.to_json() for each in listed]})

    @routes.post("/{name}", openapi_extra=openapi.CALL)
    async def call(name: str, request: Request) -> Response:
        started, offer = time.monotonic(), await offered(name)
        asked = await run_in_threadpool(HookRequest.parse, await request.body(), offer.hook)
        if offer.id == DIFFERENTIAL and await run_in_threadpool(runtime.desk.mode_of_differential) == "off":
            return as_json({"cards": []})
        chart, unreachable = await _fetch(runtime, offer, asked, runtime.guard.is_on_trial(request))
        deadline = started + settings.deadline_ms / 1000 - _ANSWER_SECONDS
        occasion = asked.occasion(settings.audiences)
        visit = HookContext(offer.hook, asked.server, asked.user, asked.instance, occasion, started, deadline)

        def answer() -> Response:
            if offer.hook == WARM_UP:
                runtime.desk.warm(chart, offer.plans, visit)
                return as_json({"cards": []})
            if offer.id == DIFFERENTIAL:
                done = runtime.desk.consult_differential(chart, runtime.diagnostician, visit)
            else:
                done = runtime.desk.consult(chart, offer.plans, visit)
            runtime.observe(done)
            if unreachable and done.cards and asked.drafts is None:  # an order must not go through in silence
                raise unreachable
            return as_json(_answer(runtime, request, done, asked.explain))

        try:
            return await run_in_threadpool(answer)
        except UnreachableError:
            raise
        except Exception as error:  # an EHR shows a 500 as nothing at all, which reads as "all clear"
            log_fault(error)
            view = runtime.service.view(chart, runtime.as_of)
            told = await run_in_threadpool(runtime.desk.tells_of_fault, offer.plans, offer.hook)
            return as_json({"cards": [card_to_json(FAULT_CARD, chart.patient, view.as_of)] * told})

    @routes.post("/{name}/feedback", openapi_extra=openapi.FEEDBACK)
    async def feedback(name: str, request: Request) -> Response:
        await offered(name)
        said = await run_in_threadpool(parse_feedback, await request.body())
        try:
            unknown = await run_in_threadpool(runtime.store.save_feedback, said)
        except DatabaseDownError:
            raise HTTPException(503, "the database is down. Send this again later", {"Retry-After": "30"}) from None
        if unknown:
            names = ", ".join(sorted({each["card"] for each in unknown})[:10])
            raise HTTPException(404, f"the service has no record of the card {names}. Feedback on any other was kept")
        return as_json({})

    return routes


async def _fetch(
    runtime: Runtime, offer: ServiceDefinition, asked: HookRequest, on_trial: bool
) -> tuple[Chart, UnreachableError | None]:
    """A chart of which nothing could be had is decided too, so that operators see it, and a silent plan is silent."""
    source, seconds = None if on_trial else runtime.source(asked.server, asked.token), runtime.settings.fetch_ms / 1000
    unasked = (_ON_TRIAL if on_trial else UNLISTED) if asked.server else None
    try:
        return await fetch_chart(
            asked.patient, offer.searches, asked.prefetch, source, seconds, unasked, asked.drafts
        ), None
    except UnreachableError as error:
        if offer.hook == WARM_UP:
            raise
        return unfetched_chart(asked.patient, offer.searches, str(error)), error


def _answer(runtime: Runtime, request: Request, done: HookResult, explain: bool) -> Json:
    report, cards = done.report, []
    for card in done.cards:
        label, path = "Evidence", f"/evidence/{done.call}/{card_id(card, done.call)}"
        if card.code == DIFFERENTIAL:
            label, path = "Interview", f"/interview/{done.call}"
        page = runtime.guard.link(request, path) if card.plans and done.kept != "lost" else None
        cards.append(card_to_json(card, report.patient, report.as_of, done.call, page, label))
    extra: Json = {"unusable": [each._asdict() for each in report.unusable]}
    if explain:
        extra = {name: value for name, value in report.to_json().items() if name != "cards"} | {"call": done.call}
    extra["withheld"] = [{"plan": plan, "rule": rule} for plan, rule in done.withheld]
    return {"cards": cards, **without_empties({"extension": {EXTENSION: extra}})}


def as_json(content: Any, status: int = 200) -> Response:
    return Response(orjson.dumps(content), status, media_type="application/json")
