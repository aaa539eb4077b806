"""How likely each answer is under each hypothesis: a knowledge base as arrays, with room for doubt.

There are two hypotheses for each condition: the condition itself, and a look-alike that the base does not know. Arrays
over hypotheses hold the conditions first, then their look-alikes in the same order.
"""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cds_service.differential.answers import Value
from cds_service.differential.knowledge import Chances, Finding, Knowledge

Array = NDArray[np.float64]
Indices = NDArray[np.intp]

_RAREST_PERSON = 0.002  # no age and no sex rules a condition out: the record may be wrong, or the patient unusual


@dataclass(frozen=True)
class NoiseModel:
    """What the engine assumes of every patient. With all at zero it is plain naive Bayes."""

    wrong: float = 0.08  # the chance that an answer is wrong
    unknown: float = 0.1  # the prior chance of a condition that the base lacks
    likeness: float = 0.4  # the share of findings in which that condition behaves like the known one it resembles


class Heard(NamedTuple):
    """The chance of an answer, in two parts."""

    rightly: Array
    wrongly: Array

    @property
    def total(self) -> Array:
        return self.rightly + self.wrongly


class Likelihoods:
    """A finding's table has a row for each condition, and a last row for a patient who lacks the finding's parent."""

    def __init__(self, knowledge: Knowledge, doubts: NoiseModel) -> None:
        self.knowledge, self.doubts = knowledge, doubts
        self.size = len(knowledge.conditions)
        listed: dict[str, dict[int, Chances]] = {name: {} for name in knowledge.findings}
        for row, condition in enumerate(knowledge.conditions.values()):
            for name, chances in condition.chances.items():
                listed[name][row] = chances
        self.tables = {name: self._table(each, listed[name]) for name, each in knowledge.findings.items()}

    @classmethod
    def of(cls, knowledge: Knowledge, doubts: NoiseModel) -> "Likelihoods":
        kept: Likelihoods | None = knowledge.derived.get(doubts)
        if kept is None or kept.knowledge is not knowledge:
            kept = knowledge.derived[doubts] = cls(knowledge, doubts)
        return kept

    def prior(self, age: float | None, sex: str | None) -> Array:
        """Over the hypotheses, given age and sex. What is not known of the two changes nothing."""
        weights, female, ages = self._people
        if sex in ("female", "male"):
            weights = weights * (female if sex == "female" else 1 - female)
        if age is not None and self.knowledge.age_bands:
            weights = weights * ages[:, bisect_right(self.knowledge.age_bands, age) - 1]
        weights = weights / weights.sum()
        return np.concatenate([weights * (1 - self.doubts.unknown), weights * self.doubts.unknown])

    def presence(self, parent: str) -> Array:
        """The chance that a binary finding is truly present, under each hypothesis."""
        known = self.tables[parent][:-1, 1]
        return np.concatenate([known, self.alike(known, known.mean())])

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
        return self.through_mistakes(np.vstack([known, self.alike(known, known.mean(axis=0)), orphan]))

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

    def alike(self, known: Array, anyone: Array) -> Array:
        """A look-alike takes a finding from its known condition, or else from any."""
        return self.doubts.likeness * known + (1 - self.doubts.likeness) * anyone

    @cached_property
    def _usual(self) -> dict[str, Array]:
        multiple = [name for name, each in self.knowledge.findings.items() if each.kind == "multiple"]
        return {name: self.tables[name][:-1].mean(axis=0) for name in multiple}

    @cached_property
    def _people(self) -> tuple[Array, Array, Array]:
        conditions, bands = self.knowledge.conditions.values(), len(self.knowledge.age_bands) or 1
        weights = np.array([each.prior for each in conditions], dtype=float)
        female = np.array([0.5 if each.female is None else each.female for each in conditions])
        ages = np.array([each.ages or [1 / bands] * bands for each in conditions])
        return weights / weights.max(), female.clip(_RAREST_PERSON, 1 - _RAREST_PERSON), ages.clip(_RAREST_PERSON)

    def _table(self, finding: Finding, listed: dict[int, Chances]) -> Array:
        table = np.tile(_unlisted(finding), (self.size + 1, 1))
        for row, chances in listed.items():
            table[row] = _row(finding, chances)
        if finding.parent and listed:  # where a condition has the parent only by chance, it is like anyone's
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
