"""The web interview. It is stateless: each page's form carries the signed answers so far."""

from dataclasses import replace
from datetime import datetime
from typing import Annotated, Literal

import orjson
from fastapi import APIRouter, Depends, Form, HTTPException, Path, Request, Response
from pydantic import BaseModel, BeforeValidator, Field

from cds_service.differential.diagnostician import Diagnostician
from cds_service.differential.dialogue import Dialogue
from cds_service.differential.hook_service import stored_dialogue
from cds_service.errors import InputError, UnreachableError
from cds_service.server.limits import address_of
from cds_service.server.pages.errors import NO_NUL, PageRoute
from cds_service.server.pages.questionnaire import questionnaire_response
from cds_service.server.pages.render import page
from cds_service.server.runtime import Runtime
from cds_service.store.audit import log_view

_LONGEST = 4500  # characters in one story or reply
_MOST_TURNS = 200
_STALE = "This interview has expired, or the knowledge base has changed since it began. Open it again."
_GONE = "The call that this card came from was purged, has expired, or was not stored. Open the patient's chart again."


class InterviewForm(BaseModel):
    state: str
    do: Literal["choose", "say", "none", "skip", "undo", "save"] = "choose"
    finding: str = ""  # the one that the page asked
    words: Annotated[str, Field(max_length=2 * _LONGEST)] = ""  # a browser counts a line break once, and sends two
    choice: str = ""
    ticked: list[str] = []
    age: Annotated[Annotated[int, Field(ge=0, le=120)] | None, BeforeValidator(lambda text: text or None)] = None
    sex: Literal["", "female", "male"] = ""


def router(runtime: Runtime) -> APIRouter:
    routes = APIRouter(prefix="/interview", route_class=PageRoute, include_in_schema=False)
    pages, guard = _Pages(runtime), runtime.guard

    def charted(
        request: Request, call: Annotated[str, Path(pattern=NO_NUL)], who: str | None = Depends(guard.viewer)
    ) -> Dialogue:
        """No page is shown unless its view is logged."""
        database = runtime.database
        if (found := database.with_timeout(lambda: stored_dialogue(database, call, pages.diagnostician))) is None:
            raise HTTPException(404, _GONE)
        database.with_timeout(lambda: log_view(database, found[0], "interview", who, address_of(request)))
        return found[1]

    @routes.get("", dependencies=[Depends(guard.local_or_operator)])
    def blank(request: Request) -> Response:
        return pages.shown(request, Dialogue())

    @routes.post("", dependencies=[Depends(guard.local_or_operator)])
    def blank_answered(request: Request, sent: Annotated[InterviewForm, Form()]) -> Response:
        return pages.answered(request, Dialogue(), sent)

    @routes.get("/{call}")
    def from_chart(request: Request, start: Annotated[Dialogue, Depends(charted)]) -> Response:
        return pages.shown(request, start)

    @routes.post("/{call}")
    def answered(
        request: Request, start: Annotated[Dialogue, Depends(charted)], sent: Annotated[InterviewForm, Form()]
    ) -> Response:
        return pages.answered(request, start, sent)

    return routes


class _Pages:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._signer, self._site = runtime, runtime.guard.signer, runtime.site

    @property
    def diagnostician(self) -> Diagnostician:
        return self._runtime.diagnostician

    def shown(
        self, request: Request, dialogue: Dialogue, status: int = 200, problem: str = "", words: str = ""
    ) -> Response:
        said = Dialogue(dialogue.age, dialogue.sex, turns=dialogue.turns).to_json()
        state = self._signer.seal(self._purpose(request), said)
        found = self.diagnostician.differential(dialogue)
        context = {
            "dialogue": dialogue,
            "found": found,
            "why_again": self.diagnostician.why_again(found),
            "state": state,
        }
        return page(
            "interview.html", status=status, forms=True, longest=_LONGEST, problem=problem, words=words, **context
        )

    def answered(self, request: Request, start: Dialogue, sent: InterviewForm) -> Response:
        if (
            stored := self._signer.unseal(self._purpose(request), sent.state, self._site.settings.link_hours * 3600)
        ) is None:
            raise HTTPException(409, _STALE)
        said = Dialogue.from_json(stored)
        dialogue = replace(start, age=said.age, sex=said.sex, turns=said.turns)
        if not dialogue.has_begun and not dialogue.patient:
            dialogue = replace(dialogue, age=sent.age, sex=sent.sex or None)
        if sent.do == "save":
            return self._saved(dialogue)
        try:
            return self.shown(request, self._after(dialogue, sent))
        except (InputError, UnreachableError) as error:
            status = 400 if isinstance(error, InputError) else 503
            return self.shown(request, dialogue, status, str(error), sent.words)

    def _after(self, dialogue: Dialogue, sent: InterviewForm) -> Dialogue:
        if sent.do == "undo":
            return dialogue.undone()
        if len(dialogue.turns) >= _MOST_TURNS:
            raise InputError(f"An interview takes {_MOST_TURNS} answers at most.")
        if sent.do == "say" and sent.ticked and sent.words.strip():
            raise InputError("Answer in words or from the list, not both.")
        if sent.do == "say" and not sent.ticked:
            return dialogue.then(self.diagnostician.heard(sent.words, sent.finding or None))
        choices = {"choose": [sent.choice], "say": sent.ticked, "none": [], "skip": None}[sent.do]
        return dialogue.then(self.diagnostician.chosen(sent.finding, choices))

    def _saved(self, dialogue: Dialogue) -> Response:
        response = questionnaire_response(
            dialogue, self.diagnostician.interview(dialogue), datetime.now(self._site.zone)
        )
        headers = {"Content-Disposition": 'attachment; filename="interview.json"'}
        return Response(orjson.dumps(response, option=orjson.OPT_INDENT_2), 200, headers, "application/fhir+json")

    def _purpose(self, request: Request) -> str:
        """One patient's answers are no good on another's page, nor with another knowledge base."""
        return f"interview {request.scope['path']} {self.diagnostician.version}"
