"""The expected information gain of a question, in bits: how much its answer tells of the condition.

"None that the base knows" counts as one more condition, so a question that would confirm the leader has a gain too.
"""

from collections.abc import Iterable
from functools import cache

import numpy as np

from cds_service.differential.belief import Belief
from cds_service.differential.knowledge import Finding
from cds_service.differential.likelihood import Array, Indices, Likelihoods

# A multiple choice has too many answers to list. The gain of its most telling values is a lower bound on its own.
_MOST_VALUES, _MOST_VALUES_IF_LARGE, _LARGE = 7, 4, 200


def gains(belief: Belief, findings: Iterable[Finding]) -> dict[str, float]:
    """Of each finding, as if it had not been answered."""
    plain = _Plain.of(belief.model).gains(belief)
    return {each.id: plain[each.id] if each.id in plain else _gain(belief, each) for each in findings}


class _Plain:
    """Every single choice that has no parent, side by side, so that all their gains take two matrix products."""

    def __init__(self, model: Likelihoods) -> None:
        self.model = model
        findings = model.knowledge.findings.values()
        self.names = [each.id for each in findings if each.kind != "multiple" and not each.parent]
        tables = [model.through_mistakes(model.tables[name][:-1]).total for name in self.names]
        self.starts = np.cumsum([0, *(each.shape[1] for each in tables)])[:-1]
        self.heard = np.hstack([np.empty((model.size, 0)), *tables])
        anyone = (model.through_mistakes(model.anyone(name)[None]).total[0] for name in self.names)
        self.anyone = np.hstack([np.empty(0), *anyone])
        self.entropies = self._entropies(self.heard)

    @classmethod
    def of(cls, model: Likelihoods) -> "_Plain":
        kept: _Plain | None = model.knowledge.derived.get(cls)
        if kept is None or kept.model is not model:
            kept = model.knowledge.derived[cls] = cls(model)
        return kept

    def gains(self, belief: Belief) -> dict[str, float]:
        known, alike = np.split(belief.weights, 2)
        unknown = alike.sum()
        if_unknown = self.model.alike((alike / unknown if unknown else known) @ self.heard, self.anyone)
        overall = self._entropies(known @ self.heard + unknown * if_unknown)
        bits = overall - known @ self.entropies - unknown * self._entropies(if_unknown)
        return dict(zip(self.names, bits.tolist(), strict=True))

    def _entropies(self, chances: Array) -> Array:
        return np.add.reduceat(_surprise(chances), self.starts, axis=-1)


def _gain(belief: Belief, finding: Finding) -> float:
    heard = _answers(belief, finding)
    known, alike = belief.weights[: belief.model.size], belief.weights[belief.model.size :]
    unknown = alike.sum()
    if_known, if_unknown = heard[: len(known)], alike @ heard[len(known) :] / (unknown or 1)
    within = known @ _surprise(if_known).sum(axis=1) + unknown * _surprise(if_unknown).sum()
    return float(_surprise(belief.weights @ heard).sum() - within)


def _answers(belief: Belief, finding: Finding) -> Array:
    """The chance of each answer, under each hypothesis."""
    model = belief.model
    if finding.kind == "multiple":
        columns = _telling(belief, finding)
        table = model.of_sets(finding, columns, _subsets(len(columns))).total
    else:
        table = model.of_options(finding).total
    present = belief.presence(finding.parent)[:, None] if finding.parent else np.ones(1)
    heard: Array = present * table[:-1] + (1 - present) * table[-1]
    return heard


def _telling(belief: Belief, finding: Finding) -> Indices:
    """The values whose rates differ most among the likely conditions."""
    rates, weights = belief.model.tables[finding.id][:-1], belief.weights.reshape(2, -1).sum(axis=0)
    usual = weights @ rates
    promise = np.einsum("c,cv,cv->v", weights, rates, rates) / usual - usual + belief.unknown * usual
    return np.argsort(-promise, kind="stable")[: _MOST_VALUES if len(weights) < _LARGE else _MOST_VALUES_IF_LARGE]


@cache
def _subsets(size: int) -> Array:
    return (np.arange(2**size)[:, None] >> np.arange(size) & 1).astype(float)


def _surprise(chances: Array) -> Array:
    """The terms of an entropy."""
    terms: Array = -chances * np.log2(np.maximum(chances, 1e-300))
    return terms
