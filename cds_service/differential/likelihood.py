"""How likely each answer is under each hypothesis: a knowledge base as arrays, with room for doubt.

There are two hypotheses for each condition: the condition itself, and a look-alike that the base does not know. Arrays
over hypotheses hold the conditions first, then their look-alikes in the same order.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cds_service.differential.answers import Value
from cds_service.differential.grades import backgrounds, graded_chances
from cds_service.differential.knowledge import Chances, Finding, Knowledge
from cds_service.differential.priors import prior_weights

Array = NDArray[np.float64]
Indices = NDArray[np.intp]

_LESS_TOLD = 0.5  # a story is this much less likely to tell a sign, a test or the history


class Heard(NamedTuple):
    """The chance of an answer, in two parts."""

    rightly: Array
    wrongly: Array

    @property
    def total(self) -> Array:
        return self.rightly + self.wrongly


class Likelihoods:
    """A finding's table has a row for each condition, and a last row for a patient who lacks the finding's parent."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.doubts = knowledge, knowledge.doubts
        self.size = len(knowledge.conditions)
        listed: dict[str, dict[int, Chances]] = {name: {} for name in knowledge.findings}
        for row, condition in enumerate(knowledge.conditions.values()):
            for name, chances in (graded_chances(knowledge, condition) | condition.chances).items():
                listed[name][row] = chances
        self._backgrounds = backgrounds(knowledge)
        self.tables = {name: self._table(each, listed[name]) for name, each in knowledge.findings.items()}

    @classmethod
    def of(cls, knowledge: Knowledge) -> "Likelihoods":
        kept: Likelihoods | None = knowledge.derived.get(cls)
        if kept is None or kept.knowledge is not knowledge:
            kept = knowledge.derived[cls] = cls(knowledge)
        return kept

    def prior(self, age: float | None, sex: str | None) -> Array:
        """Over the hypotheses, given age and sex."""
        weights = prior_weights(self.knowledge, age, sex)
        return np.concatenate([weights * (1 - self.doubts.unknown), weights * self.doubts.unknown])

    @cached_property
    def silences(self) -> dict[str, Array]:
        """For each binary finding, the chance that a story leaves it out, under each hypothesis.

        The more a finding belongs to a condition, the likelier a patient who has it is to tell it.
        """
        silences = {}
        for name, finding in self.knowledge.findings.items():
            if finding.kind == "binary":
                chance = self.presence(name) * (self.presence(finding.parent) if finding.parent else 1)
                is_symptom = finding.role in ("symptom", "feature") and not finding.history
                silences[name] = 1 - self.doubts.told * (1 if is_symptom else _LESS_TOLD) * chance**2
        return silences

    def presence(self, parent: str) -> Array:
        """The chance that a binary finding is truly present, under each hypothesis."""
        known = self.tables[parent][:-1, 1]
        return np.concatenate([known, self.alike(known, self.anyone(parent)[1])])

    def of_answer(self, finding: Finding, value: Value, complete: bool) -> Heard:
        """The chance of hearing this under each hypothesis, and last from one who lacks the finding's parent."""
        if isinstance(value, frozenset):
            named = np.array([each in value for each in finding.values])
            columns = np.flatnonzero(named | complete)
            heard, column = self.of_sets(finding, columns, named[None, columns].astype(float)), 0
        else:
            heard, column = self.of_options(finding), finding.options.index(value)
        return Heard(heard.rightly[:, column], heard.wrongly[:, column])

    def of_options(self, finding: Finding) -> Heard:
        """The same for every answer to a single choice."""
        known, orphan = self.tables[finding.id][:-1], self.tables[finding.id][-1]
        return self.through_mistakes(np.vstack([known, self.alike(known, self.anyone(finding.id)), orphan]))

    def of_sets(self, finding: Finding, columns: Indices, sets: Array) -> Heard:
        """The same for answers to a multiple choice: each a row of 0 and 1 over some of its values.

        A wrong answer is as often values at random as the answer of a patient with any condition.
        """
        table = self.tables[finding.id]
        usual = self._usual[finding.id]
        rates = np.vstack([table[:, columns], usual[columns], np.full(len(columns), usual.mean())])
        chances = np.exp(np.log(rates / (1 - rates)) @ sets.T + np.log1p(-rates).sum(axis=1, keepdims=True))
        known, (orphan, mixed, random) = chances[:-3], chances[-3:]
        anyone = known.mean(axis=0)
        true = np.vstack([known, self.alike(known, (anyone + mixed) / 2), orphan])
        wrong = self.doubts.wrong
        return Heard((1 - wrong) * true, np.broadcast_to(wrong * (anyone + random) / 2, true.shape))

    def through_mistakes(self, table: Array) -> Heard:
        """Of a single choice. A wrong answer is any of the other options, with equal chance."""
        wrong = self.doubts.wrong
        return Heard((1 - wrong) * table, wrong * (1 - table) / (table.shape[1] - 1))

    def anyone(self, name: str) -> Array:
        """The chance of each option of a single choice, in a patient whose condition is like no known one."""
        usual, stray = self.tables[name][:-1].mean(axis=0), self.doubts.stray
        mixed: Array = (1 - stray) * usual + stray * (1 - np.eye(1, len(usual))[0]) / (len(usual) - 1)
        return mixed

    def alike(self, known: Array, anyone: Array) -> Array:
        """A look-alike takes a finding from its known condition, or else from any."""
        return self.doubts.likeness * known + (1 - self.doubts.likeness) * anyone

    @cached_property
    def _usual(self) -> dict[str, Array]:
        multiple = [name for name, each in self.knowledge.findings.items() if each.kind == "multiple"]
        return {name: self.tables[name][:-1].mean(axis=0) for name in multiple}

    def _table(self, finding: Finding, listed: dict[int, Chances]) -> Array:
        table = np.tile(_unlisted(finding), (self.size + 1, 1))
        for row, chances in listed.items():
            table[row] = _row(finding, chances)
        if finding.id in self._backgrounds:  # either the condition causes it, or something else does
            table[:-1, 0] *= 1 - self._backgrounds[finding.id]
            table[:-1, 1] = 1 - table[:-1, 0]
        elif finding.parent and listed:  # where a condition has the parent only by chance, it is like anyone's
            table[np.setdiff1d(np.arange(self.size), list(listed))] = table[list(listed)].mean(axis=0)
        table = table.clip(self.knowledge.leak, 1 - self.knowledge.leak)
        return table if finding.kind == "multiple" else table / table.sum(axis=1, keepdims=True)


def _unlisted(finding: Finding) -> Array:
    """No; the low end of a scale; none of several values; any one category."""
    size = len(finding.options)
    if finding.kind == "categorical":
        return np.full(size, 1 / size)
    return np.zeros(size) if finding.kind == "multiple" else np.eye(1, size)[0]


def _row(finding: Finding, chances: Chances) -> list[float]:
    if isinstance(chances, dict):
        return [chances.get(each, 0) for each in finding.values]
    return list(chances) if isinstance(chances, tuple) else [1 - chances, chances]
