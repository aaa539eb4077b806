"""The values of a categorical or multiple-choice finding that some words name: sites, colours, kinds of pain."""

import re
from collections import defaultdict
from typing import NamedTuple

from cds_service.differential.knowledge import Finding, Knowledge
from cds_service.differential.language import stance
from cds_service.differential.language.clauses import Clause, ParsedAnswer, longhand
from cds_service.differential.language.meaning import Meaning
from cds_service.reader.words import key, keys

_SMALL = keys("a an the my his her their of in on at to it is like being me left right both")
_ITEM = re.compile(r",|\b(?:and|or|plus|then|also|as well as|to|into|towards?)\b(?! (?:the touch|bear))|(?=\bnot\b)")
_SIDE = re.compile(r"\b(left|right|both)\b(?! (?:in|at|on|here|there|now|under|behind|across|through|down|up|over)\b)")
_ONLY_A_SIDE = re.compile(r"(?:\w+ ){0,2}?(?:(?:on )?the (?:left|right)|(?:on )?both)(?: sides?| one| of them)?\s*$")
_NONE = re.compile(r"\b(?:nowhere|stay(?:s|ed)?|just (?:there|the one)|only there)\b")
_UNSIDED, _VAGUE, _GUESSABLE = 0.85, 0.7, 0.62
_MOST_FOR_A_REGION = 2


class _Named(NamedTuple):
    values: frozenset[str]
    confidence: float


class Choices:
    def __init__(self, knowledge: Knowledge, finding: Finding) -> None:
        self._finding = finding
        self._names: dict[frozenset[str], set[str]] = defaultdict(set)
        self._regions: dict[str, list[str]] = defaultdict(list)
        self._phrases: dict[str, set[str]] = defaultdict(set)
        chances = [each.chances.get(finding.id) for each in knowledge.conditions.values()]
        listed = [each for each in chances if isinstance(each, dict)]
        for value in sorted(finding.values, key=lambda value: -sum(each.get(value, 0) for each in listed)):
            choice = finding.values[value]
            for name in (choice.label, *choice.names):
                self._names[frozenset(_keys(longhand(name)))].add(value)
                self._phrases[_SIDE.sub("", name).strip()].add(value)
            if choice.region:
                self._regions[key(choice.region)].append(value)
        self._names.pop(frozenset(), None)
        self.words = frozenset(self._regions).union(*self._names)

    def chosen(self, heard: list[Clause], meaning: Meaning) -> ParsedAnswer | None:
        """The answer to the finding's own question."""
        told = [each for each in heard if not each.supposed and not each.others]
        corrected = [i for i, each in enumerate(told) if stance.corrects(each.said)]
        found = self.named(told[corrected[-1] :]) if corrected and "too" not in told[-1].said.split() else None
        return found or self.named(told) or self._none(told, meaning) or self._alike(told, meaning)

    def named(self, told: list[Clause]) -> ParsedAnswer | None:
        """By the values' own names, which needs no model."""
        return self._heard([(clause, each) for clause in told for each in self._in(clause.said)])

    def told(self, told: list[Clause]) -> ParsedAnswer | None:
        """The same, unasked. If a place is only a region, there is no answer, so that the question is still put."""
        found = [(clause, each) for clause in told for each in self._in(clause.said)]
        return self._heard(found) if all(each.confidence > _VAGUE for _, each in found) else None

    def _heard(self, found: list[tuple[Clause, _Named]]) -> ParsedAnswer | None:
        if not found:
            return None
        values = frozenset[str]().union(*(named.values for _, named in found))
        clauses = tuple(dict.fromkeys(clause for clause, _ in found))
        confidence = min(min(named.confidence, stance.certainty(clause.said)) for clause, named in found)
        if self._finding.kind == "multiple":
            return ParsedAnswer(self._finding.id, values, confidence, clauses)
        first = found[0][1].values
        if len(first) > 1:
            return None
        return ParsedAnswer(self._finding.id, min(first), confidence if values == first else stance.DOUBTFUL, clauses)

    def _in(self, said: str) -> list[_Named]:
        items = [item.strip() for item in _ITEM.split(said) if item.strip()]
        found: list[_Named] = []
        for item, following in zip(items, [*items[1:], ""], strict=False):
            if stance.denies(item) or (found and _ONLY_A_SIDE.match(item)):
                continue
            side = _SIDE.search(item) or (_SIDE.search(following) if _ONLY_A_SIDE.match(following) else None)
            found += self._in_item(
                re.sub(r"\bon (?:the \w+|both) sides?$", "", item) or item, side[1] if side else None
            )
        return found

    def _in_item(self, item: str, side: str | None) -> list[_Named]:
        """The longest names first, in any order of their words: "the back of my left knee" is not the knee."""
        words, found = _keys(item), []
        for name in sorted(
            (name for name in self._names if name <= set(words)), key=lambda name: (-len(name), sorted(name))
        ):
            places = [words.index(word) for word in name if word in words]
            if len(places) == len(name) and max(places) - min(places) <= len(name) + 1:
                if name == keys("side") and ("side of" in item or not self._regions.keys().isdisjoint(words)):
                    continue
                words = [word for word in words if word not in name]
                found.append(self._sided(self._names[name], side))
        regions = [word for word in words if word in self._regions and (word != "back" or _is_the_back(item))]
        return found or [self._of_region(region, side) for region in regions[:1]]

    def _sided(self, values: set[str], side: str | None) -> _Named:
        fitting = frozenset(value for value in values if self._fits(value, side)) or frozenset(values)
        return _Named(fitting, stance.SURE if len(fitting) == 1 or side == "both" else _UNSIDED)

    def _fits(self, value: str, side: str | None) -> bool:
        return side in (None, "both") or self._finding.values[value].side in (None, side)

    def _of_region(self, region: str, side: str | None) -> _Named:
        """A whole region stands for those of its sites that the base finds most often, and for no side unless said."""
        sites = [value for value in self._regions[region] if self._fits(value, side)] or self._regions[region]
        wanted = side if side != "both" else None
        exact = [value for value in sites if self._finding.values[value].side == wanted]
        exact.sort(key=lambda value: region not in _keys(self._finding.values[value].label))
        if exact and side != "both":
            return _Named(frozenset(exact[: 1 if side else _MOST_FOR_A_REGION]), _VAGUE)
        pair = self._phrases[_SIDE.sub("", self._finding.values[sites[0]].label).strip()]
        return _Named(frozenset(pair), _VAGUE)

    def _none(self, told: list[Clause], meaning: Meaning) -> ParsedAnswer | None:
        """None of the values: "it does not spread"."""
        for clause in told if self._finding.kind == "multiple" else ():
            denied = any(not each.value for each in stance.stances([clause]))
            if denied or _NONE.search(clause.said) or self._denies_it(clause, meaning):
                confidence = stance.of_a_denial(stance.certainty(clause.said))
                return ParsedAnswer(self._finding.id, frozenset(), confidence, (clause,))
        return None

    def _denies_it(self, clause: Clause, meaning: Meaning) -> bool:
        return stance.denies(clause.said) and meaning.nearness(clause.gist)[self._finding.id] > 0.3

    def _alike(self, told: list[Clause], meaning: Meaning) -> ParsedAnswer | None:
        """By meaning, for words that the base does not list."""
        items = [
            (clause, item.strip())
            for clause in told
            if not stance.is_plain(clause) and not stance.denies(clause.said)
            for item in _ITEM.split(clause.gist)
            if item.strip()
        ]
        if not items or not self._phrases:
            return None
        phrases = list(self._phrases)
        bare = [re.sub(r"^(?:it (?:is|feels|hurts in) |my )+", "", _SIDE.sub("", item)) for _, item in items]
        found = []
        for (clause, item), row in zip(items, meaning.embed(bare) @ meaning.known(phrases).T, strict=True):
            if row.max() >= _GUESSABLE:
                side = _SIDE.search(item)
                values = self._sided(self._phrases[phrases[row.argmax()]], side[1] if side else None).values
                found.append((clause, _Named(values, _VAGUE)))
        return self._heard(found)


def _keys(said: str) -> list[str]:
    parted = re.sub(r"(?<=[a-z]{3})(aches?)\b", r" \1", said)  # "headache"
    parted = re.sub(r"\b(?:top|bottom)\b", lambda word: "upper" if word[0] == "top" else "lower", parted)
    return [each for word in re.findall(r"[^\W_]+", parted) if (each := key(word)) not in _SMALL]


def _is_the_back(item: str) -> bool:
    return bool(re.search(r"\b(?:my|the|his|her) back\b(?! of)|^back$|\bback ?(?:pain|ache)", item))
