"""The evidence page that a card links to."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from sqlalchemy import select

from cds_service.operations.replay import replay
from cds_service.server.limits import address_of
from cds_service.server.pages.errors import refused
from cds_service.server.pages.explanation import explain
from cds_service.server.pages.render import notice, page
from cds_service.server.runtime import Runtime
from cds_service.store import tables
from cds_service.store.audit import log_view
from cds_service.store.database import DatabaseDownError

_REFUSALS = {403: "This link cannot be opened", 410: "This link has expired"}


def router(runtime: Runtime) -> APIRouter:
    routes = APIRouter(include_in_schema=False)

    @routes.get("/evidence/{call}/{card}")
    async def evidence(call: str, card: str, request: Request) -> Response:
        try:
            who = await runtime.guard.viewer(request)
            return await run_in_threadpool(_page, runtime, call, card, who, address_of(request))
        except HTTPException as refusal:
            if refusal.status_code < 400:  # on its way to sign in
                raise
            return refused(refusal, _REFUSALS.get(refusal.status_code, "The evidence cannot be shown just now"))
        except DatabaseDownError:
            return notice(
                503,
                "The evidence cannot be shown just now",
                "The service's database is not answering, and no page is shown unless the view can be logged.",
                "The card still stands, and lists its own evidence. Try this link again in a few minutes.",
            )

    return routes


def _page(runtime: Runtime, call: str, card: str, who: str | None, address: str) -> Response:
    database, sent = runtime.database, tables.cards.c

    def find() -> str | None:
        with database.reading() as connection:
            code: str | None = connection.scalar(select(sent.code).where(sent.call == call, sent.id == card))
        return code

    code = database.with_timeout(find)
    replayed = replay(database, call, restricted=runtime.settings.restricted_labels) if code else None
    if replayed is None:
        return notice(
            404,
            "This decision is not in the store",
            "It was purged, has passed the time for which decisions are kept, or could not be stored when it was made.",
            "Open the patient's chart again for a new card.",
        )
    database.with_timeout(lambda: log_view(database, replayed.call, "evidence", who, address))
    plans = replayed.plans_of(card)
    evidence = explain(replayed.report(), plans)
    return page(
        "evidence.html",
        evidence=evidence,
        who=who,
        cards=[each for each in evidence.cards if each.code == code != "more"] or evidence.cards,
        patient=replayed.view.chart.patient,
        differs=any(plan in replayed.changed for plan in plans),
        versions=[replayed.versions[plan] for plan in plans],
    )
