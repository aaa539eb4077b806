"""The posterior: Bayes' rule for a sure answer, and Jeffrey's for a soft one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import sqrt

import numpy as np

from cds_service.differential.answers import Answer, Value
from cds_service.differential.likelihood import Array, Likelihoods

_LEAST = 1e-300
_FULL_STORY = 6  # findings


@dataclass(frozen=True, eq=False)
class Belief:
    """Findings are independent given the hypothesis, with two exceptions. Follow-ups depend on whether their parent is
    so, and n like answers from one group count as the square root of n."""

    model: Likelihoods
    weights: Array  # over the hypotheses
    presences: Mapping[str, Array] = field(default_factory=dict)  # of each finding that an answer has borne on
    mistakes: Mapping[str, Array] = field(default_factory=dict)  # the chance that each answer was wrong
    groups: Mapping[tuple[str, Value], tuple[Array, int]] = field(default_factory=dict)  # their product, and how many
    silences: Mapping[str, Array] = field(default_factory=dict)  # what has been counted for not being told

    def with_a_story(self, length: int) -> "Belief":
        """As if a story of so many findings had told none. Each answer then takes its own silence back.

        A story of a few words leaves out much, so its silence says less.
        """
        if not (length and self.model.doubts.told):
            return self
        silences = {name: each ** min(length / _FULL_STORY, 1) for name, each in self.model.silences.items()}
        return replace(self, weights=self._times(np.prod([*silences.values()], axis=0)), silences=silences)

    @property
    def chances(self) -> Array:
        """The probability of each condition. With `unknown`, they add up to 1."""
        return self.weights[: self.model.size]

    @property
    def unknown(self) -> float:
        """The probability that the patient has none of them."""
        return float(self.weights[self.model.size :].sum())

    def presence(self, name: str) -> Array:
        """The probability that a binary finding is truly present, given the answers, under each hypothesis."""
        return self.presences[name] if name in self.presences else self.model.presence(name)

    def doubt(self, answer: Answer) -> float:
        """The probability that an answer that this belief has taken in was wrong, given all the others."""
        if answer.finding in self.mistakes:
            return float(self.weights @ self.mistakes[answer.finding])
        present = float(self.weights @ self.presence(answer.finding))
        return 1 - present if answer.value else present

    def after(self, answer: Answer) -> "Belief":
        if answer.value is None:
            return self
        finding = self.model.knowledge.findings[answer.finding]
        root = finding.parent or (finding.id if finding.kind == "binary" else None)
        present = self.presence(root) if root else np.ones_like(self.weights)
        if root == finding.id:
            if_absent, if_present = self.model.through_mistakes(np.eye(2)).total[:, int(answer.value is True)]
            mistakes = self.mistakes
        else:
            heard = self.model.of_answer(finding, answer.value, answer.complete)
            if_present, if_absent = heard.total[:-1], heard.total[-1]
            wrongly = present * heard.wrongly[:-1] + (1 - present) * heard.wrongly[-1]
            either = np.maximum(present * if_present + (1 - present) * if_absent, _LEAST)
            mistakes = {**self.mistakes, finding.id: wrongly / either}
        if answer.confidence < 1:
            expected = float(self.weights @ (present * if_present + (1 - present) * if_absent))
            if_present, if_absent = (_jeffrey(each, expected, answer.confidence) for each in (if_present, if_absent))
        likelihood = np.maximum(present * if_present + (1 - present) * if_absent, _LEAST)
        presences = {**self.presences, root: present * if_present / likelihood} if root else self.presences
        groups = self.groups
        if finding.group:
            product, count = groups.get((finding.group, answer.value), (np.ones_like(likelihood), 0))
            groups = {**groups, (finding.group, answer.value): (product * likelihood, count + 1)}
            likelihood = (product * likelihood) ** (1 / sqrt(count + 1)) / product ** (1 / sqrt(count or 1))
        weights = self._times(likelihood / self.silences.get(finding.id, 1))
        return Belief(self.model, weights, presences, mistakes, groups, self.silences)

    def _times(self, likelihood: Array) -> Array:
        weights = self.weights * (likelihood / likelihood.max())
        shares: Array = np.maximum(weights / weights.sum(), _LEAST)
        return shares


def _jeffrey(likelihood: Array, expected: float, confidence: float) -> Array:
    """The factor that turns P(h) into confidence * P(h | answer) + (1 - confidence) * P(h | any other answer).

    A hedged answer that was expected more firmly than it was given changes nothing: it must not count against itself.
    """
    if not 0 < expected < confidence:
        return np.ones_like(likelihood)
    return confidence * likelihood / expected + (1 - confidence) * (1 - likelihood) / (1 - expected)
