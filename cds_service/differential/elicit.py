"""A knowledge base's numbers, from a language model.

The model never writes a number. It picks among words, such as "Usually" and "Rarely", and each word stands for one.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from unicodedata import normalize

import numpy as np

from cds_service.differential.knowledge import GRADES, Chances, Condition, Finding, Knowledge, Origin
from cds_service.errors import InputError
from cds_service.reader.llm.chat import Chat, Message, favourites

Progress = Callable[[Condition, int, int], None]  # how many of its findings are done, and how many it has

_ROLE = Message("system", "You are an experienced physician. Answer with one of the options alone.")
_HOW_OFTEN = {grade.capitalize(): chance for grade, chance in GRADES.items()} | {"Never": 0.01}
_HOW_COMMON = {"Very common": 100, "Common": 30, "Uncommon": 5, "Rare": 1}
_FEMALE = {"Women": 0.75, "Men": 0.25, "Both equally": 0.5}
_AGES = {"Infants": 0, "Children": 2, "Young adults": 18, "Middle-aged adults": 45, "Older adults": 65}
_FAVOURITES = (0.7, 0.4, 0.2)  # the chances of the model's first three values of a multiple choice
_EVEN = 0.3  # the part of every distribution that is spread evenly, as the model may be wrong
_LONGEST_ID = 50
_WORTH_LISTING = 0.1  # for a condition that lists no findings: a rarer one is left to the base's leak


def chosen(vocabulary: Knowledge, names: Iterable[str]) -> Knowledge:
    """With only these conditions. A name that is no id, label or other name in the vocabulary is a new condition."""
    known = {
        spelling.casefold(): each
        for each in vocabulary.conditions.values()
        for spelling in (*each.names, each.column or each.id, each.label, each.id)
    }
    conditions: dict[str, Condition] = {}
    for name in map(str.strip, names):
        plain = normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
        if not (key := "-".join(re.findall(r"[a-z0-9]+", plain))):
            raise InputError(f"'{name}' cannot name a condition. Write it in Latin letters, or add it to a vocabulary")
        key = (key if key[0].isalpha() else f"condition-{key}")[:_LONGEST_ID]
        condition = known.get(name.casefold()) or known.get(key) or Condition(label=name).model_copy(update={"id": key})
        conditions[condition.id] = condition
    return vocabulary.changed(conditions=conditions)


def elicit(vocabulary: Knowledge, chat: Chat, progress: Progress) -> Knowledge:
    conditions = {
        name: _Expert(chat, each).filled(vocabulary, progress) for name, each in vocabulary.conditions.items()
    }
    credit = vocabulary.origin.credit
    origin = Origin(method="elicited", model=chat.name, synthetic=True, credit=credit)
    return vocabulary.changed(conditions=conditions, age_bands=tuple(_AGES.values()), origin=origin)


class _Expert:
    """Asks about one condition. What varies comes last in each question, so that a local model reuses the rest."""

    def __init__(self, chat: Chat, condition: Condition) -> None:
        self._chat, self._condition = chat, condition

    def filled(self, vocabulary: Knowledge, progress: Progress) -> Condition:
        listed = self._condition.findings
        findings = [vocabulary.findings[name] for name in listed or vocabulary.findings]
        chances: dict[str, Chances] = {}
        for done, finding in enumerate(sorted(findings, key=lambda each: (bool(each.parent), each.kind))):
            progress(self._condition, done, len(findings))
            if listed or not finding.parent or finding.parent in chances:
                chance = self._chances(finding)
                if listed or not isinstance(chance, float) or chance >= _WORTH_LISTING:
                    chances[finding.id] = chance
        numbers = {
            "prior": self._expected("How common is this condition?", _HOW_COMMON),
            "female": self._expected("Who gets this condition more often?", _FEMALE),
            "ages": _evened(self._scores("At what age is this condition most often seen?", list(_AGES))),
        }
        progress(self._condition, len(findings), len(findings))
        return self._condition.model_copy(update={"findings": tuple(chances), "chances": chances} | numbers)

    def _chances(self, finding: Finding) -> Chances:
        if finding.kind == "binary":
            return self._how_often(finding)
        if finding.kind == "ordinal":
            return self._on_scale(finding)
        groups: dict[str, list[str]] = defaultdict(list)  # body sites are asked by region
        for name, value in finding.values.items():
            groups[(value.region or value.label).capitalize()].append(name)
        question = f'What do these patients most often answer to "{finding.question}"'
        if finding.kind == "categorical":
            shares = zip(groups.values(), _evened(self._scores(question, list(groups))), strict=True)
            return {name: _rounded(share / len(names)) for names, share in shares for name in names}
        at_all = 1 if finding.parent else self._how_often(finding)
        picks = favourites(self._chat, self._messages(question, list(groups)), list(groups), len(_FAVOURITES))
        return {
            name: _rounded(at_all * chance / len(groups[pick]))
            for pick, chance in zip(picks, _FAVOURITES, strict=False)
            for name in groups[pick]
        }

    def _how_often(self, finding: Finding) -> float:
        history = "a history of " if finding.history else ""
        return self._expected(f"How often do these patients have {history}{finding.label}?", _HOW_OFTEN)

    def _on_scale(self, finding: Finding) -> tuple[float, ...]:
        """A bell over the scale for each of three words, mixed as the model scores them."""
        low, high = finding.ends or ("the least", "the most")
        question = f'Low means "{low}" and high means "{high}". What is usual for: {finding.label}?'
        bells = np.exp(
            -0.5 * ((np.linspace(0, 1, len(finding.options)) - np.array([[0.15], [0.5], [0.85]])) / 0.2) ** 2
        )
        return _evened(self._scores(question, ["Low", "Medium", "High"]) @ (bells / bells.sum(axis=1, keepdims=True)))

    def _expected(self, question: str, words: Mapping[str, float]) -> float:
        return _rounded(np.dot(self._scores(question, list(words)), list(words.values())))

    def _scores(self, question: str, options: Sequence[str]) -> list[float]:
        return self._chat.choose(self._messages(question, options), options)

    def _messages(self, question: str, options: Sequence[str]) -> list[Message]:
        asked = f"Think of patients with {self._condition.label}.\nOptions: {', '.join(options)}.\n{question}"
        return [_ROLE, Message("user", asked)]


def _evened(shares: Sequence[float]) -> tuple[float, ...]:
    return tuple(_rounded((1 - _EVEN) * each + _EVEN / len(shares)) for each in shares)


def _rounded(number: float) -> float:
    return float(f"{number:.3g}")
