"""The review queue, and one decision with its evidence."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Form, HTTPException, Path, Query, Request, Response
from pydantic import AwareDatetime, BaseModel, Field
from sqlalchemy import Row

from cds_service.errors import InputError
from cds_service.operations.replay import replay
from cds_service.operations.review import queue as reviews
from cds_service.operations.review import sampling, summary
from cds_service.operations.review.queue import AlreadyJudgedError, DecisionKey
from cds_service.server.limits import address_of
from cds_service.server.pages.errors import NO_NUL
from cds_service.server.pages.explanation import explain
from cds_service.server.pages.operator_layout import go_to, show
from cds_service.server.runtime import Runtime
from cds_service.store.audit import log_view

_ROWS = 20
_GONE = "No such decision is stored. It may have passed the retention period, or been purged."

Name = Annotated[str, Path(pattern=NO_NUL)]
Count = Annotated[int, Form(ge=0, le=1000)]
Words = Annotated[str, Form()]
Skip = Annotated[int, Field(ge=0, le=10**9)]


class Listing(BaseModel):
    """What the queue's page shows, as its address says."""

    plan: Annotated[str, Field(pattern=NO_NUL)] = ""  # the only one listed; `PLAN/candidate` after a draw from that
    waiting: Skip = 0
    judged: Skip = 0
    drawn: Skip | None = None
    done: bool = False

    @property
    def path(self) -> str:
        return "/review?" + urlencode(self.model_dump(exclude_defaults=True))


class _Page(NamedTuple):
    rows: Sequence[Row[Any]]
    first: int
    previous: str | None
    next: str | None

    @classmethod
    def of(cls, rows: Sequence[Row[Any]], name: str, listing: Listing) -> "_Page":
        def at(skip: int) -> str:
            return listing.model_copy(update={name: max(0, skip), "drawn": None, "done": False}).path + f"#{name}"

        skip = getattr(listing, name)
        return cls(
            rows[:_ROWS], skip + 1, at(skip - _ROWS) if skip else None, at(skip + _ROWS) if rows[_ROWS:] else None
        )


def add_routes(routes: APIRouter, runtime: Runtime) -> None:
    database, operator = runtime.database, Depends(runtime.guard.operator)

    def queue_page(request: Request, listing: Listing, status: int = 200, **context: Any) -> Response:
        plan, skips = listing.plan.partition("/")[0], {"waiting": listing.waiting, "judged": listing.judged}
        with database.reading() as connection:
            summaries = summary.summaries(connection)
            lists = {name: reviews.queued(connection, plan, name == "judged", _ROWS + 1, skips[name]) for name in skips}
        pages = {name: _Page.of(rows, name, listing) for name, rows in lists.items()}
        context = {"problem": None, "listing": listing, "only": plan, "summaries": summaries} | pages | context
        return show(runtime, request, "review.html", status, deployments=runtime.rollout.deployments(), **context)

    def decision_page(request: Request, who: str, key: DecisionKey, status: int = 200, **context: Any) -> Response:
        with database.reading() as connection:
            row = reviews.decision(connection, key)
        replayed = replay(database, key.call, restricted=runtime.settings.restricted_labels) if row else None
        if row is None or replayed is None:
            raise HTTPException(404, _GONE)
        log_view(database, replayed.call, "review" if row.sampled else "decision", who, address_of(request))
        report = replayed.report(candidates=key.role == "candidate")
        result = next((each for each in report.results if each.graph.plan.id == key.plan), None)
        shown = {
            "row": row,
            "evidence": result and explain(report, [key.plan]),
            "differs": result and result.decision.outcome != row.outcome,
            "causes": reviews.CAUSES,
            "longest": reviews.LONGEST_COMMENT,
        }
        context = {"problem": None, "saved": False, "given": _given(row), "seen": row.at} | context
        return show(runtime, request, "review_decision.html", status, **shown, **context)

    @routes.get("/review")
    def queue(request: Request, listing: Annotated[Listing, Query()]) -> Response:
        return queue_page(request, listing)

    @routes.post("/review")
    def draw(
        request: Request,
        plan: Annotated[str, Form(pattern=NO_NUL)],
        fired: Count = 0,
        unfired: Count = 0,
        days: Annotated[int | None, Form(ge=1, le=36_500)] = None,
    ) -> Response:
        name, _, role = plan.partition("/")
        try:
            drawn = sampling.sample(database, name, fired, unfired, days, candidate=role == "candidate")
        except InputError as error:
            return queue_page(request, Listing(plan=plan), 400, problem=str(error))
        return go_to(request, Listing(plan=plan, drawn=sum(drawn)).path)

    @routes.get("/review/labels.csv")
    def export(request: Request, who: str = operator) -> Response:
        rows = reviews.exported(database, None, who, address_of(request))
        headers = {"Content-Disposition": 'attachment; filename="labels.csv"', "Cache-Control": "no-store"}
        return Response(summary.labels(rows).encode("utf-8-sig"), media_type="text/csv", headers=headers)

    @routes.get("/review/{call}/{plan}/{role}")
    def one(request: Request, call: Name, plan: Name, role: Name, saved: bool = False, who: str = operator) -> Response:
        return decision_page(request, who, DecisionKey(call, plan, role), saved=saved)

    @routes.post("/review/{call}/{plan}/{role}")
    def judge(
        request: Request,
        call: Name,
        plan: Name,
        role: Name,
        verdict: Words = "",
        cause: Words = "",
        comment: Words = "",
        seen: Annotated[AwareDatetime | None, Form()] = None,
        who: str = operator,
    ) -> Response:
        key, given = DecisionKey(call, plan, role), {"verdict": verdict, "cause": cause, "comment": comment}
        try:
            reviews.judge(database, key, verdict, cause or None, comment, who, seen)
        except AlreadyJudgedError as error:
            problem = f"{error}. Save again to replace it with yours"
            return decision_page(request, who, key, 409, problem=problem, given=given)
        except InputError as error:
            return decision_page(request, who, key, 400, problem=str(error), given=given, seen=seen)
        done = Listing(plan=plan, done=True).path
        if seen:
            return go_to(request, done)
        with database.reading() as connection:
            following = reviews.queued(connection, plan, judged=False, limit=1)
        return go_to(request, f"/review/{DecisionKey.of(following[0])}?saved=1" if following else done)


def _given(row: Row[Any]) -> dict[str, str]:
    return {name: getattr(row, name) or "" for name in ("verdict", "cause", "comment")}
