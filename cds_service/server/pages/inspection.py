"""The page on which a plan is reviewed: its open points, its source beside its graph, and a patient to try."""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fastapi import Response

from cds_service.app.decision_service import DecisionService
from cds_service.authoring.patient_spec import TODAY
from cds_service.authoring.trial_form import Field, TrialResult, fields_of, try_patient
from cds_service.cards.card import make_cards
from cds_service.core.files import decode
from cds_service.errors import InputError
from cds_service.plan.graph import Graph
from cds_service.server.pages.explanation import reasoning
from cds_service.server.pages.outline import Outline
from cds_service.server.pages.phrasing import Phrasing, capital
from cds_service.server.pages.quoting import Quotes
from cds_service.server.pages.render import page
from cds_service.server.pages.structure import structure
from cds_service.server.pages.uncovered import uncovered
from cds_service.text.document import Document

_AROUND = 2  # lines on each side of a mistake


def show(
    service: DecisionService, graph: Graph, name: str, document: Document | None, sent: Mapping[str, str]
) -> Response:
    tried, problem = None, ""
    try:
        tried = _answer(try_patient(service, graph, sent)) if sent else None
    except InputError as error:
        problem = str(error)
    quotes = Quotes(graph.plan, document)
    return page(
        "inspection.html",
        status=400 if problem else 200,
        forms=True,
        name=name,
        plan=graph.plan,
        document=document,
        quotes=quotes,
        uncovered=uncovered(quotes.excerpts),
        structure=structure(try_patient(service, graph, {}).result),
        fields=_titled(graph),
        today=TODAY.date().isoformat(),
        sent=sent,
        tried=tried,
        problem=problem,
    )


def mistakes(name: str, error: InputError) -> Response:
    found = [(message, _lines(name, message)) for message in str(error).splitlines()]
    return page("inspection_mistakes.html", status=422, forms=True, name=name, mistakes=found)


def _titled(graph: Graph) -> dict[str, Field]:
    """Where two have one title, such as a diagnosis and a procedure, their nodes' names tell them apart."""
    words = Phrasing(graph)
    titled = [(capital(words.title(field.name)), field) for field in fields_of(graph)]
    counts = Counter(title for title, _ in titled)
    return {title if counts[title] == 1 else f"{title} ({field.name})": field for title, field in titled}


def _answer(tried: TrialResult) -> dict[str, Any]:
    explained = reasoning(Outline(tried.result))
    unusable = sorted(tried.view.unusable)
    return {"reasoning": explained, "cards": make_cards([tried.result]), "unusable": unusable, "example": tried.example}


def _lines(name: str, message: str) -> list[tuple[int, str, bool]]:
    """The lines of the plan's own file around the one that a message names, with their numbers."""
    if not (place := re.match(rf"{re.escape(str(Path(name)))}:(\d+): ", message)):
        return []
    try:
        lines = decode(Path(name).read_bytes()).split("\n")
    except OSError:
        return []
    at = int(place[1])
    return [(number, line, number == at) for number, line in enumerate(lines, 1) if abs(number - at) <= _AROUND]
