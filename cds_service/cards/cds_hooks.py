"""A card as CDS Hooks 2.0 has it: Markdown for people, an extension for programs, suggestions for the EHR."""

import re
import uuid
from datetime import datetime

from cds_service.cards.card import Card
from cds_service.cpg.names import BASE, coded
from cds_service.cpg.write import concept, dosage
from cds_service.engine.result import Suggestion
from cds_service.fhir.payload import Json, without_empties
from cds_service.plan.model import Action

EXTENSION = "org.cds-service"
LATER = "later"  # the one override that does not silence a card
OVERRIDE_REASONS = {
    "already-done": "Already known or dealt with",
    "wrong-data": "The data behind it are wrong",
    "not-applicable": "Does not apply to this patient",
    "patient-declines": "The patient declines",
    LATER: "Not now",
}

# Whatever could start emphasis, code, HTML, a link or a table. Lines never start with chart text alone.
_MARKUP = re.compile(r"[\\`*_\[\]~|#!@$]|(?<=\w):(?=//)|(?<=www)\.", re.IGNORECASE)
_RELATIVE = re.compile(r"[A-Z][A-Za-z]+/[^\s/]+")  # the only way in which an action can name a resource
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def printable(text: str) -> str:
    """On one line, without the control and direction characters that could disguise it."""
    line = " ".join(text.split())
    return line if line.isprintable() else "".join(each for each in line if each.isprintable())


def escape(text: str) -> str:
    return _MARKUP.sub(lambda found: "\\" + found[0], printable(text)).translate(_ENTITIES)


def card_id(card: Card, call_id: str) -> uuid.UUID:
    return uuid.uuid5(uuid.NAMESPACE_URL, f"{BASE}/{call_id}/{card.code}")


def card_to_json(
    card: Card, patient: str, as_of: datetime, call: str | None = None, page: str | None = None, label: str = "Evidence"
) -> Json:
    """Its ids are derived from the call, for feedback to name. Without one, the same chart gives the same ids."""
    identity = card_id(card, call or f"{patient}/{as_of.isoformat()}")
    links = ({page: label} if page else {}) | {source.url: source.label for source in card.sources if source.url}
    reasons = [
        {"system": f"{BASE}/CodeSystem/override-reason", "code": code, "display": display}
        for code, display in (
            dict(card.override_reasons or OVERRIDE_REASONS) | {LATER: OVERRIDE_REASONS[LATER]}
        ).items()
    ]
    cited = [each.model_dump(include={"label", "url"}, exclude_none=True) for each in card.sources]
    source: Json = cited[0] if cited else {"label": "cds-service"}
    source["topic"] = {"system": f"{BASE}/CodeSystem/card", "code": re.sub(r"[^a-z0-9]", "", card.code)}
    suggestions = [
        {
            "label": suggestion.action.label,
            "uuid": str(uuid.uuid5(identity, f"{suggestion.name}/{index}")),
            "actions": [change],
        }
        for suggestion in card.suggestions
        for index, change in enumerate(_changes(suggestion, patient, as_of))
    ]
    shown = {
        "uuid": str(identity),
        "summary": card.summary,
        "indicator": card.indicator,
        "detail": _detail(card),
        "source": source,
        "suggestions": suggestions,
        "selectionBehavior": "any" if suggestions else None,
        "links": [{"label": words, "url": url, "type": "absolute"} for url, words in links.items()]
        + [each.model_dump() for each in card.links],
        "overrideReasons": reasons if card.rules else None,
        "extension": {EXTENSION: {"plans": card.plans, "evidence": [each.to_json() for each in card.evidence]}},
    }
    return dict(without_empties(shown))


def _detail(card: Card) -> str:
    blocks = [escape(paragraph) for paragraph in card.paragraphs]
    for heading, lines in card.lists.items():
        blocks += [f"**{escape(heading)}**", "\n".join(f"- {escape(line)}" for line in lines)]
    return "\n\n".join(blocks)


def _changes(suggestion: Suggestion, patient: str, as_of: datetime) -> list[Json]:
    """Each makes a suggestion of its own, as Epic takes one action a suggestion. An order with no id gets none."""
    if not (action := suggestion.action).withdraw:
        return [{"type": "create", "description": action.label, "resource": _resource(action, patient, as_of)}]
    named = filter(_RELATIVE.fullmatch, dict.fromkeys(suggestion.targets))
    return [{"type": "delete", "description": action.label, "resourceId": each} for each in named]


def _resource(action: Action, patient: str, as_of: datetime) -> Json:
    now, subject = as_of.isoformat(timespec="seconds"), {"subject": {"reference": patient}}
    proposed = {"status": "draft", "intent": "proposal", "authoredOn": now}
    if order := action.prescribe:
        drug = {"medicationCodeableConcept": concept(order.drug), "dosageInstruction": [dosage(order)]}
        return {"resourceType": "MedicationRequest", **proposed, **drug, **subject}
    common = {"code": concept(action.order or action.problem), **subject}
    if action.order:
        return {"resourceType": "ServiceRequest", **proposed, **common}
    return {
        "resourceType": "Condition",
        "clinicalStatus": coded("condition-clinical", "active"),
        "verificationStatus": coded("condition-ver-status", "confirmed"),
        "category": [coded("condition-category", "problem-list-item")],
        "recordedDate": now,
        **common,
    }
