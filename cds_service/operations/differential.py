"""The differential's part in a kept call: one row of `decisions`, and what the chart said, for the interview."""

from collections.abc import Sequence
from dataclasses import dataclass

from cds_service.cards.card import FAULT_CARD, Card
from cds_service.core.evidence import MissingData
from cds_service.differential import complaint
from cds_service.differential.cards import DIFFERENTIAL, card_of, notice_of
from cds_service.differential.diagnostician import Diagnostician, Waiting
from cds_service.differential.dialogue import Dialogue
from cds_service.differential.from_chart import Read
from cds_service.fhir.chart import ChartView
from cds_service.fhir.payload import Json
from cds_service.operations.passes import log_fault
from cds_service.store.calls import read_call
from cds_service.store.database import Database, Row
from cds_service.store.serialization import content_hash, sanitize_key, unpack


@dataclass(frozen=True)
class Weighed:
    outcome: str  # met is a diagnosis, unknown is none yet, and not-applicable is no complaint
    card: Card | None = None
    notice: Card | None = None  # where there is no card, and a failure may be why
    incomplete: str | None = None
    dialogue: Dialogue | None = None
    stage: str = ""  # what is worth telling again when it changes

    def to_row(self, version: str) -> Json:
        """As `Run.to_row`."""
        says = [
            {"rule": DIFFERENTIAL, "indicator": card.indicator, "summary": card.summary}
            | {"detail": " ".join(card.paragraphs), "suggestions": []}
            for card in filter(None, [self.card])
        ]
        decided = {"outcome": self.outcome, "state": None, "fired": bool(says), "says": says}
        return {"plan": DIFFERENTIAL, "version": version, "unmapped": False, "incomplete": self.incomplete} | decided


def weigh(diagnostician: Diagnostician, view: ChartView, read: Read, waiting: Waiting) -> Weighed:
    if view.has_died or "clinician" not in view.request.audiences:
        return Weighed("not-applicable")
    try:
        return _weighed(diagnostician, view, read, waiting)
    except Exception as error:  # an EHR shows a 500 as nothing at all, which reads as "all clear"
        log_fault(error)
        return Weighed("fault", None, FAULT_CARD, "fault")


def _weighed(diagnostician: Diagnostician, view: ChartView, read: Read, waiting: Waiting) -> Weighed:
    """The reason for a visit is often a check-up, or a complaint of which the knowledge base knows nothing."""
    if complaint.current_complaint(view) is None:  # then no note need be put to the model
        return _without_card(complaint.unseen(view))
    found = diagnostician.differential(dialogue := diagnostician.charted(view, read, waiting))
    if not (dialogue.complaint and found.has_complaint):
        return _without_card(dialogue.unseen)
    stage = content_hash([dialogue.complaint, found.status, found.top, bool(found.unseen)])
    outcome = "met" if found.status == "diagnosed" else "unknown"
    return Weighed(outcome, card_of(found, dialogue.complaint), None, _failure(dialogue.unseen), dialogue, stage)


def _without_card(missing: Sequence[MissingData]) -> Weighed:
    failure = _failure(missing)
    return Weighed("unknown", None, notice_of(missing), failure) if failure else Weighed("not-applicable")


def _failure(missing: Sequence[MissingData]) -> str | None:
    return min((gap.cause.value for gap in missing if gap.cause.is_failure), default=None)


def kept_dialogue(database: Database, call: str, diagnostician: Diagnostician) -> tuple[Row, Dialogue] | None:
    """The call, and what its chart said. None if it is gone, or was read for another knowledge base."""
    with database.reading() as connection:
        stored = read_call(connection, sanitize_key(call))
    if stored is None or [(row["plan"], row["version"]) for row in stored.decisions] != [
        (DIFFERENTIAL, diagnostician.version)
    ]:
        return None
    said = [unpack(row["content"]).get(DIFFERENTIAL) for row in stored.facts if row["id"] == stored.call["readings"]]
    return (stored.call, Dialogue.from_json(said[0])) if any(said) else None
