"""An interview's state, and the decision to diagnose, ask or abstain."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Literal

from cds_service.differential.answers import Answer
from cds_service.differential.belief import Belief
from cds_service.differential.gain import gains
from cds_service.differential.knowledge import Finding, Knowledge, Preset
from cds_service.differential.likelihood import Likelihoods
from cds_service.errors import InputError, did_you_mean

Status = Literal["diagnosed", "asking", "abstained"]
Cause = Literal["sure", "unsure", "no-fit", "out-of-questions", "nothing-helps"]

_REASONS: dict[Cause, str] = {
    "sure": "One condition has reached the threshold of {}.",
    "unsure": "No condition has reached the threshold of {} yet, and another answer can help.",
    "no-fit": "The findings fit no condition that the knowledge base knows.",
    "out-of-questions": "No condition has reached the threshold of {}, and no more questions are allowed.",
    "nothing-helps": "No condition has reached the threshold of {}, and no question is left that would help.",
}
_EASE = {"sign": 0.7, "test": 0.3}  # what takes an examination or a test must tell more, to be asked for first

PRESETS = {  # of a base that has none of its own
    "triage": Preset(threshold=0.8, most_questions=15, excluded=0.01),
    "balanced": Preset(threshold=0.99, most_questions=40, excluded=0.005),
    "safety-critical": Preset(threshold=0.995, most_questions=60, excluded=0.0002),
}


@dataclass(frozen=True)
class Verdict:
    status: Status
    cause: Cause
    top: str  # the likeliest known condition, whatever the status
    probability: float  # of that one
    unknown: float  # the probability that it is none of them
    dangerous: tuple[str, ...]  # not yet excluded, likeliest first
    reason: str


@dataclass(frozen=True, eq=False)
class Interview:
    knowledge: Knowledge
    age: float | None = None  # in years
    sex: str | None = None  # female or male; any other is no evidence
    preset: str | Preset = "balanced"
    answers: tuple[Answer, ...] = ()  # in the order told, with those that a later one has replaced

    def __post_init__(self) -> None:
        if isinstance(self.preset, str) and self.preset not in PRESETS:
            raise InputError(f"no preset is called '{self.preset}'. {did_you_mean(self.preset, PRESETS)}")
        if self.age is not None and not 0 <= self.age <= 130:
            raise InputError(f"an age must be between 0 and 130 years, not {self.age}")
        for answer in self.answers:
            finding = self.knowledge.finding(answer.finding)
            if answer.value is not None and not finding.allows(answer.value):
                raise InputError(f"the answer to '{finding.id}' is not one that this {finding.kind} finding can have")
            if not 0 <= answer.confidence <= 1:
                raise InputError(f"the confidence in '{finding.id}' must be between 0 and 1")

    def told(self, *answers: Answer) -> "Interview":
        """A later answer to a finding replaces the earlier."""
        later = replace(self, answers=(*self.answers, *answers))
        only_adds = len(later.current) == len(self.current) + len(answers) and later.volunteered == self.volunteered
        if "belief" in vars(self) and only_adds:
            vars(later)["belief"] = reduce(Belief.after, answers, self.belief)
        return later

    def undone(self) -> "Interview":
        """Without the last answer."""
        return replace(self, answers=self.answers[:-1])

    @property
    def rules(self) -> Preset:
        return (PRESETS | self.knowledge.presets)[self.preset] if isinstance(self.preset, str) else self.preset

    @cached_property
    def current(self) -> dict[str, Answer]:
        """The answer that counts for each finding, in the order told. "I don't know" takes nothing back, and a
        remark in passing nothing that was said more surely."""
        latest: dict[str, Answer] = {}
        for answer in self.answers:
            earlier = latest.get(answer.finding)
            firmer = earlier and earlier.value is not None and earlier.confidence > answer.confidence
            if earlier is None or not (answer.value is None or (firmer and answer.source == "story")):
                latest.pop(answer.finding, None)
                latest[answer.finding] = answer
        return latest

    @property
    def questions(self) -> int:
        """How many were asked and answered."""
        return sum(each.source == "asked" for each in self.answers)

    @property
    def volunteered(self) -> int:
        """How many answers came from a story or the chart."""
        return sum(each.source != "asked" for each in self.answers)

    @property
    def prior(self) -> Belief:
        model = Likelihoods.of(self.knowledge)
        return Belief(model, model.prior(self.age, self.sex))

    @property
    def before_answers(self) -> Belief:
        return self.prior.with_a_story(self.volunteered)

    @cached_property
    def belief(self) -> Belief:
        return reduce(Belief.after, self.current.values(), self.before_answers)

    @cached_property
    def posterior(self) -> dict[str, float]:
        """Likeliest first. What they leave of 1 is the chance of a condition that the base lacks."""
        pairs = zip(self.knowledge.conditions, self.belief.chances.tolist(), strict=True)
        return dict(sorted(pairs, key=lambda pair: -pair[1]))

    @cached_property
    def askable(self) -> list[Finding]:
        """What is not answered, and has no parent or one that is present. A told follow-up implies its parent."""
        findings = self.knowledge.findings
        implied = {findings[name].parent for name, answer in self.current.items() if answer.value}
        present = {name for name, answer in self.current.items() if answer.value is True}
        present |= {name for name in implied if name and name not in self.current}
        closed = present | self.current.keys()
        return [
            each
            for name, each in findings.items()
            if name not in closed and (not each.parent or each.parent in present)
        ]

    @cached_property
    def suspects(self) -> dict[str, float]:
        """The patient's own answers that the others put in doubt, each with its chance of being wrong."""
        told = Counter(each.finding for each in self.answers)
        doubts = {
            name: self.belief.doubt(answer)
            for name, answer in self.current.items()
            if told[name] == 1 and answer.source != "chart" and answer.value is not None
        }
        return {name: doubt for name, doubt in doubts.items() if doubt >= self.rules.suspect}

    @cached_property
    def gains(self) -> dict[str, float]:
        """The expected information gain of each question that may come next, in bits.

        To ask again gains only if the answer was wrong. A wrong "no" has also shut off the finding's follow-ups.
        """
        findings = self.knowledge.findings
        denied = {name for name in self.suspects if self.current[name].value is False}
        shut = [each for each in findings.values() if each.parent in denied and each.id not in self.current]
        fresh = gains(self.belief, [*self.askable, *(findings[name] for name in self.suspects), *shut])
        for name, doubt in self.suspects.items():
            behind = max((fresh.pop(each.id) for each in shut if each.parent == name), default=0)
            fresh[name] = doubt * fresh[name] + behind
        return fresh

    @property
    def next_question(self) -> Finding | None:
        """None once there is a diagnosis or an abstention."""
        if self.verdict.status != "asking":
            return None
        findings = (self.knowledge.findings[name] for name in self.gains)
        return max(findings, key=lambda each: self.gains[each.id] * _EASE.get(each.role, 1))

    @cached_property
    def verdict(self) -> Verdict:
        top, probability = next(iter(self.posterior.items()))
        cause = self._cause(probability)
        status: Status = "diagnosed" if cause == "sure" else "asking" if cause == "unsure" else "abstained"
        conditions, excluded = self.knowledge.conditions, self.rules.excluded
        dangerous = tuple(name for name, p in self.posterior.items() if p >= excluded and conditions[name].dangerous)
        reason = _REASONS[cause].format(f"{100 * self.rules.threshold:g}%")
        return Verdict(status, cause, top, probability, self.belief.unknown, dangerous, reason)

    def _cause(self, probability: float) -> Cause:
        rules, unknown = self.rules, self.belief.unknown
        if probability >= rules.threshold:
            return "sure"
        if unknown >= rules.no_fit:
            return "no-fit"
        spent = self.questions >= rules.most_questions
        if not spent and max(self.gains.values(), default=0) >= rules.least_gain:
            return "unsure"
        return "no-fit" if unknown > 0.5 else "out-of-questions" if spent else "nothing-helps"
