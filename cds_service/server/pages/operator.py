"""The operator's overview, the checks that could not be finished, and the log of views."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Form, Query, Request, Response

from cds_service.operations.differences import differences
from cds_service.operations.monitoring.overview import last_changes, last_views, notices, overview
from cds_service.operations.monitoring.rates import History
from cds_service.operations.monitoring.statistics import Share
from cds_service.server.pages import review
from cds_service.server.pages.errors import NO_NUL
from cds_service.server.pages.operator_layout import guarded, show
from cds_service.server.runtime import Runtime
from cds_service.store.database import now

_ROWS = 50
_CHANGES = 10
_TREND_HEIGHT = 20

Days = Annotated[int, Query(ge=1, le=90)]


class Trend(NamedTuple):
    path: str  # for SVG: a bar for each day on which the plan ran, but the last
    last: str
    width: int
    top: float


def trend(shares: Sequence[Share]) -> Trend:
    top = max(each.value or 0 for each in shares)
    bars = [
        "" if each.value is None else f"M{x}.5 {_TREND_HEIGHT}v-{max(1, _TREND_HEIGHT * each.value / (top or 1)):.1f}"
        for x, each in enumerate(shares)
    ]
    return Trend("".join(bars[:-1]), bars[-1], len(shares), top)


def router(runtime: Runtime) -> APIRouter:
    routes, database, settings = guarded(runtime), runtime.database, runtime.settings
    history = History(settings.deadline_ms)

    @routes.get("")
    def home(request: Request, days: Days = 7) -> Response:
        deployments = runtime.rollout.deployments()
        running = [plan for plan, deployment in deployments.items() if deployment.mode != "off"]
        with database.reading() as connection:
            seen = overview(connection, history, now().astimezone(runtime.site.zone), days, running)
            changes = last_changes(connection, _CHANGES)
        tried = [each.candidate for each in deployments.values() if each.candidate]
        candidates = [(each, differences(database, each.plan, each.id)) for each in tried]
        context = {"deployments": deployments, "seen": seen, "changes": changes, "candidates": candidates}
        context["defaults"] = runtime.rollout.defaults
        return show(runtime, request, "operator.html", 200, days=days, settings=settings, trend=trend, **context)

    @routes.get("/notices")
    def incomplete(request: Request, days: Days = 7, skip: Annotated[int, Query(ge=0, le=10**9)] = 0) -> Response:
        with database.reading() as connection:
            found = notices(connection, now(), days, skip, _ROWS + 1)
        older = skip + _ROWS if found[_ROWS:] else None
        return show(runtime, request, "operator_notices.html", days=days, calls=found[:_ROWS], older=older)

    @routes.api_route("/views", methods=["GET", "POST"])  # a search is posted, to keep its patient out of URLs
    def views(
        request: Request,
        name: Annotated[str, Form(pattern=NO_NUL)] = "",
        skip: Annotated[int, Form(ge=0, le=10**9)] = 0,
    ) -> Response:
        with database.reading() as connection:
            found = last_views(connection, skip, _ROWS + 1, name.strip())
        older = skip + _ROWS if found[_ROWS:] else None
        return show(runtime, request, "operator_views.html", name=name, views=found[:_ROWS], older=older)

    review.add_routes(routes, runtime)
    return routes
