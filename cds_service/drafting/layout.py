"""What every draft has, however it was made: its head, its quotes and its passages."""

import re
from collections.abc import Iterable, Sequence

from cds_service.drafting.thresholds import slug
from cds_service.fhir.payload import Json
from cds_service.plan.model import FORMAT
from cds_service.text.document import Document, Passage


def stated(passage: Passage, quote: str) -> Json:
    return {"quote": quote, "passage": passage.id} | ({"page": passage.page} if passage.page else {})


def plan_of(document: Document, title: str, how: str, body: Json, passages: Iterable[Passage]) -> Json:
    """The model has no say in the id, the status or the source."""
    has_url = document.url and re.fullmatch(r"https?://[^\s<>]+", document.url)
    warnings: Sequence[Json] = [{"why": each} for each in document.warnings]
    wanted = {each.id for each in passages}
    whole = {
        "format": FORMAT,
        "id": f"{slug(title, '-', 40)}-criteria",
        "status": "draft",
        "title": title,
        "source": {"label": document.title or title} | ({"url": document.url} if has_url else {}),
        "description": how,
        **body,
        "open-points": [*warnings, *body["open-points"]],
        "passages": {each.id: _passage(each) for each in document.passages if each.id in wanted},
    }
    return {key: value for key, value in whole.items() if value}


def _passage(passage: Passage) -> Json:
    whole = {"page": passage.page, "section": " > ".join(passage.headings[-2:]), "text": passage.text}
    return {key: value for key, value in whole.items() if value}
