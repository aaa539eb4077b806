"""The differential as a CDS Hooks service. Its card links to an interview, which starts from what the chart said."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cds_service.app.evaluation import CallScope, DecisionSummary, Evaluation
from cds_service.app.hook_call import ServiceDefinition
from cds_service.app.settings import DIFFERENTIAL, Mode
from cds_service.core.evidence import MissingData
from cds_service.differential import complaint
from cds_service.differential.cards import card_of, notice_of
from cds_service.differential.diagnostician import Diagnostician
from cds_service.differential.dialogue import Dialogue
from cds_service.fhir.chart import ChartView
from cds_service.fhir.searches import Search
from cds_service.plan.hooks import HOOKS
from cds_service.store.calls import read_call
from cds_service.store.database import Database, Row
from cds_service.store.serialization import content_hash, sanitize_key, unpack


@dataclass(frozen=True)
class DifferentialService:
    """Its stored outcome is met for a diagnosis, unknown for none yet, and not-applicable for no complaint."""

    diagnostician: Diagnostician
    searches: Sequence[Search]

    def definition(self, modes: Mapping[str, Mode]) -> ServiceDefinition:
        about = "For a chart with a current complaint: the likeliest conditions, and a link to an interview."
        named, mode = (DIFFERENTIAL, HOOKS["patient-view"], "Differential diagnosis", about), modes[DIFFERENTIAL]
        if mode == "off":
            return ServiceDefinition(*named, self.searches, {}, enabled=False)
        return ServiceDefinition(*named, self.searches, {mode: self}, page=("Interview", "/interview/{call}"))

    @property
    def versions(self) -> Mapping[str, str]:
        return {DIFFERENTIAL: self.diagnostician.version}

    def evaluate(self, view: ChartView, scope: CallScope) -> Evaluation:
        if view.has_died or "clinician" not in view.request.audiences:
            return self._without_card((), scope)
        if complaint.current_complaint(view) is None:  # then no note need be read
            return self._without_card(complaint.unseen(view), scope)
        found = self.diagnostician.differential(dialogue := self.diagnostician.from_chart(view, scope))
        if not (dialogue.complaint and found.has_complaint):  # a check-up, or nothing that the knowledge base knows
            return self._without_card(dialogue.unseen, scope)
        card = card_of(found, dialogue.complaint)
        state = content_hash([dialogue.complaint, found.status, found.top, bool(found.unseen)])
        shown = scope.shows_cards and (not scope.repeats or scope.repeats.allows(card.rules[0], state, card.indicator))
        says = {"rule": DIFFERENTIAL, "indicator": card.indicator, "summary": card.summary}
        decision = self._summary("met" if found.status == "diagnosed" else "unknown", dialogue.unseen)
        decision = decision._replace(says=[says | {"detail": " ".join(card.paragraphs), "suggestions": []}])
        return Evaluation([decision], [card] * shown, stored={DIFFERENTIAL: dialogue.to_json()})

    def _without_card(self, missing: Sequence[MissingData], scope: CallScope) -> Evaluation:
        if not any(each.cause.is_failure for each in missing):
            return Evaluation([self._summary("not-applicable", ())])
        notices = [notice_of(missing)] * (scope.shows_cards and scope.shows_notices)
        return Evaluation([self._summary("unknown", missing)], notices)

    def _summary(self, outcome: str, missing: Sequence[MissingData]) -> DecisionSummary:
        failure = min((each.cause.value for each in missing if each.cause.is_failure), default=None)
        return DecisionSummary(DIFFERENTIAL, self.diagnostician.version, outcome, incomplete=failure)


def stored_dialogue(database: Database, call: str, diagnostician: Diagnostician) -> tuple[Row, Dialogue] | None:
    """The call, and what its chart said. None if it is gone, or was read for another knowledge base."""
    with database.reading() as connection:
        stored = read_call(connection, sanitize_key(call))
    if not stored or [(e["plan"], e["version"]) for e in stored.decisions] != [(DIFFERENTIAL, diagnostician.version)]:
        return None
    said = [unpack(row["content"]).get(DIFFERENTIAL) for row in stored.facts if row["id"] == stored.call["readings"]]
    return (stored.call, Dialogue.from_json(said[0])) if any(said) else None
