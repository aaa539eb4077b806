"""A differential as text, JSON and a card. Each entry point escapes the text."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cds_service.app.settings import DIFFERENTIAL
from cds_service.cards.card import NOT_CHECKED, SUMMARY_LENGTH, Card
from cds_service.cards.evidence_text import abridged, describe
from cds_service.core.evidence import Evidence, MissingData, gather
from cds_service.differential.answers import Answer
from cds_service.differential.counterfactual import to_ask_again
from cds_service.differential.explain import Explanation, explained, said
from cds_service.differential.interview import Interview
from cds_service.differential.knowledge import Finding, Knowledge
from cds_service.differential.panel import PanelResult
from cds_service.fhir.payload import Json

_REASONS_SHOWN = 4
_ON_A_CARD = 3
_LEADS = 0.5
_NO_COMPLAINT = (
    "Nothing known of the patient is a current complaint that the knowledge base has, so the figures say little."
)


class Question(NamedTuple):
    finding: str
    text: str
    kind: str
    choices: dict[str, str]  # each value, and its words
    hint: str | None
    again: bool  # much hinges on it, and it was read with little confidence


class Chance(NamedTuple):
    id: str
    label: str
    probability: float

    @property
    def words(self) -> str:
        return f"{self.label} ({percent(self.probability)})"


@dataclass(frozen=True)
class Candidate:
    id: str
    label: str
    probability: float
    dangerous: bool
    codes: dict[str, str]
    supporting: list[Json]
    opposing: list[Json]
    hinge: Json | None

    @property
    def chance(self) -> str:
        return percent(self.probability)

    @property
    def reasons(self) -> dict[str, str]:
        def listed(weights: list[Json]) -> str:
            more = [f"and {len(weights) - _REASONS_SHOWN} more"] * (len(weights) > _REASONS_SHOWN)
            return "; ".join([each["words"] for each in weights[:_REASONS_SHOWN]] + more) or "nothing"

        hinge = self.hinge["words"] if self.hinge else "no one finding"
        return {"For": listed(self.supporting), "Against": listed(self.opposing), "Hinges on": hinge}

    def to_json(self) -> Json:
        names = {"id": "condition", "supporting": "for", "opposing": "against", "hinge": "hinges_on"}
        return {names.get(name, name): value for name, value in vars(self).items()}


class Known(NamedTuple):
    answer: Answer
    words: str

    @property
    def origin(self) -> str:
        answer = self.answer
        if answer.source == "chart":
            return "; ".join(map(describe, answer.evidence[:2])) or "in the chart"
        return " ".join(f'"{each.quote}"' for each in answer.evidence[:1] if each.quote)

    def to_json(self) -> Json:
        answer = self.answer
        value = sorted(answer.value) if isinstance(answer.value, frozenset) else answer.value
        evidence = [each.to_json() for each in answer.evidence]
        return vars(answer) | {"value": value, "words": self.words, "evidence": evidence}


class Differential:
    def __init__(
        self, interview: Interview, missing: Sequence[MissingData] = (), hearing: PanelResult | None = None
    ) -> None:
        knowledge, verdict = interview.knowledge, interview.verdict
        self.interview, self.missing, self.hearing = interview, missing, hearing
        self.status, self.top = verdict.status, verdict.top
        self.candidates = [_candidate(knowledge, each) for each in explained(interview)]
        self.unknown = Chance("unknown", "A condition that the base lacks", verdict.unknown)
        self.dangerous = [self._chance(name) for name in verdict.dangerous]
        self.findings = [Known(each, answer_text(knowledge, each)) for each in interview.current.values()]
        self.question = next_question(interview)
        self.unseen = gather([[gap.what for gap in missing]])
        self.basis = f"{knowledge.title}, version {knowledge.version}. {knowledge.origin.caveat}"

    @property
    def has_complaint(self) -> bool:
        findings = self.interview.knowledge.findings
        return any(answer.value and not findings[answer.finding].history for answer, _ in self.findings)

    @property
    def headline(self) -> str:
        if self.status == "diagnosed":
            return f"Likely: {self._chance(self.top).words}"
        if not self.has_complaint:
            return "No diagnosis: no known complaint"
        if (leader := self._chance(self.top)).probability > _LEADS:
            return f"Leading, but not confirmed: {leader.words}"
        return "No diagnosis yet" if self.status == "asking" else "No diagnosis: the differential abstains"

    @property
    def reason(self) -> str:
        verdict = self.interview.verdict
        rest = (
            f"The figures allow for a chance of {percent(verdict.unknown)} that it is a condition which the base lacks."
        )
        return f"{verdict.reason if self.has_complaint else _NO_COMPLAINT} {rest}"

    @property
    def panel(self) -> list[str]:
        """Each specialist's last word, and then the decision."""
        if not (hearing := self.hearing):
            return []
        label = {name: each.label for name, each in self.interview.knowledge.conditions.items()}
        votes = [
            f"{e.specialty}: {label[e.vote]} (from {'; '.join(label[n] for n in e.top)})" for e in hearing.rounds[-1]
        ]
        return [*votes, f"Decision, by {hearing.by} in round {len(hearing.rounds)}: {label[hearing.decision]}"]

    def to_json(self) -> Json:
        interview, knowledge, verdict = self.interview, self.interview.knowledge, self.interview.verdict
        origin = knowledge.origin
        return {
            "status": self.status,
            "cause": verdict.cause,
            "reason": self.reason,
            "top": column_name(knowledge, self.top),
            "abstained": self.status == "abstained",
            "questions": interview.questions,
            "unknown_condition": verdict.unknown,
            "candidates": [each.to_json() for each in self.candidates],
            "dangerous": [{"condition": name, "label": label, "probability": p} for name, label, p in self.dangerous],
            "next_question": self.question and self.question._asdict(),
            "findings": [each.to_json() for each in self.findings],
            "missing": [{"cause": gap.cause.value, "what": gap.what} for gap in self.missing],
            "preset": interview.preset,
            "knowledge": {"id": knowledge.id, "version": knowledge.version, "method": origin.method}
            | {"credit": origin.credit, "caveat": origin.caveat},
        } | ({"panel": _hearing(self.hearing)} if self.hearing else {})

    def _chance(self, name: str) -> Chance:
        return Chance(name, self.interview.knowledge.conditions[name].label, self.interview.posterior[name])


def percent(probability: float) -> str:
    """Never 0 or 100: nothing here is certain."""
    return "over 99%" if probability > 0.99 else "under 1%" if probability < 0.01 else f"{probability:.0%}"


def column_name(knowledge: Knowledge, condition: str) -> str:
    """As a table of cases spells it."""
    return knowledge.conditions[condition].column or condition


def choices(finding: Finding) -> dict[str, str]:
    """In the order of the finding's `options`."""
    if finding.kind == "binary":
        return {"no": "no", "yes": "yes"}
    return {str(each): finding.values[str(each)].label if finding.values else str(each) for each in finding.options}


def next_question(interview: Interview) -> Question | None:
    """Before an interview ends, it asks again what is pivotal and was read with little confidence."""
    if not (finding := interview.next_question or next(iter(to_ask_again(interview)), None)):
        return None
    offered, hint = choices(finding), None
    if finding.kind == "binary":
        offered = dict(reversed(offered.items()))
    elif finding.kind == "multiple":
        rates = interview.belief.chances @ interview.belief.model.tables[finding.id][:-1]
        offered = dict(each for _, each in sorted(zip(rates, offered.items(), strict=True), reverse=True))
    elif finding.scale and finding.ends:
        hint = f"{finding.scale[0]} is {finding.ends[0]}, and {finding.scale[1]} is {finding.ends[1]}"
    return Question(finding.id, finding.question, finding.kind, offered, hint, finding.id in interview.current)


def card_of(found: Differential, complaint: str) -> Card:
    """Never critical: the numbers are a model's."""
    leaders = found.candidates[:_ON_A_CARD]
    listed = ", ".join(f"{each.label} ({each.chance})" for each in leaders)
    is_open = found.status == "asking" and leaders[0].probability <= _LEADS
    lead = f"{found.headline}. Leading: {listed}" if is_open else found.headline
    evidence: tuple[Evidence, ...] = gather(each.answer.evidence for each in found.findings)
    lists = {
        "Not fetched, not read or in doubt": abridged(found.unseen, "more"),
        "Dangerous, and not yet excluded": (", ".join(each.words for each in found.dangerous),) * bool(found.dangerous),
        **{f"{e.label}, {e.chance}": tuple(f"{h}: {line}" for h, line in e.reasons.items()) for e in leaders},
        "From the chart": abridged([f"{each.words}: {each.origin}" for each in found.findings], "more"),
        "Ask next": (found.question.text,) if found.question else (),
    }
    return Card(
        code=DIFFERENTIAL,
        plans=(DIFFERENTIAL,),
        summary=textwrap.shorten(
            f"Differential{', incomplete' * bool(found.unseen)}. {lead}", SUMMARY_LENGTH, placeholder="…"
        ),
        indicator="warning" if leaders[0].dangerous else "info",
        paragraphs=(f"Complaint: {complaint}", found.reason, found.basis),
        lists={heading: lines for heading, lines in lists.items() if lines},
        evidence=evidence,
        rules=((DIFFERENTIAL, DIFFERENTIAL),),
    )


def notice_of(missing: Sequence[MissingData]) -> Card:
    return Card(
        code=NOT_CHECKED,
        plans=(),
        summary="Could not look for a current complaint: part of the record could not be fetched or read",
        indicator="info",
        paragraphs=("What could not be seen might hold one, so the lack of a differential is no all-clear.",),
        lists={"Why": abridged(gather([[gap.what for gap in missing]]), "more")},
    )


def answer_text(knowledge: Knowledge, answer: Answer) -> str:
    return said(knowledge, answer) + f" ({answer.confidence:.0%} sure)" * (answer.confidence < 0.9)


def _candidate(knowledge: Knowledge, explanation: Explanation) -> Candidate:
    condition, gap = knowledge.conditions[explanation.condition], explanation.hinge
    supporting, opposing = (
        [{"finding": each.answer.finding, "words": said(knowledge, each.answer), "ratio": each.ratio} for each in side]
        for side in (explanation.supporting, explanation.opposing)
    )
    hinge = None
    if gap:
        answer, instead = gap.edit.answer, gap.edit.instead
        change = "without it" if instead is None else f'with "{said(knowledge, instead)}"'
        change = "if that is in doubt" if instead and instead.value == answer.value else change
        words = f"{said(knowledge, answer)} ({percent(gap.after)} {change})"
        hinge = {"finding": answer.finding, "edit": gap.edit.kind, "probability": gap.after, "words": words}
    chance = condition.id, condition.label, explanation.probability
    return Candidate(*chance, condition.dangerous, condition.codes, supporting, opposing, hinge)


def _hearing(hearing: PanelResult) -> Json:
    rounds = [[{"specialty": e.specialty, "top": list(e.top), "vote": e.vote} for e in each] for each in hearing.rounds]
    return {"decision": hearing.decision, "by": hearing.by, "rounds": rounds}
