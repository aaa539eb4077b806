"""A simulated patient, who puts the findings of a DDXPlus row into a persona's words.

The words are model-written pieces in dev.yaml and test.yaml, keyed by the data's column ids.
There `|` parts alternatives, `~` parts the senses below, and `{}` is where a piece goes.

    findings  affirmed ~ denied
    choices   with values ~ with none
    scales    0 ~ 1 to 3 ~ 4 to 6 ~ 7 to 10; or one of `numbers`
    values    a value's words; under two ids, the right and the left one
    personas  frames around a piece (one without `{}` stands alone), and what is said besides
"""

import random
import re
from dataclasses import dataclass
from pathlib import Path

import yaml

# What a column holds: yes or no, a point on a scale, or the ids of values.
Fact = bool | int | frozenset[str]

NOTHING = {"V_10", "V_11", "V_123"}  # the data's "no", "not applicable" and "nowhere"
MOST_NAMED = 3  # nobody lists nine sore places


@dataclass(frozen=True)
class Habits:
    """How often a persona does each thing in an answer."""

    aside: float = 0
    withhold: float = 0
    mistake: float = 0
    volunteer: float = 0
    exaggeration: int = 0


PERSONAS = {
    "plain": Habits(),
    "overanxious": Habits(aside=0.6, exaggeration=2),
    "distrustful": Habits(aside=0.3, withhold=0.2),
    "dazed": Habits(aside=0.3, withhold=0.15, mistake=0.05),
    "verbose": Habits(aside=0.7, volunteer=0.4),
}


@dataclass(frozen=True)
class Utterance:
    """What was said, and what it meant by column, the topic first. None is an answer withheld."""

    text: str
    meant: dict[str, Fact | None]


class Wordings:
    """One of the two sets of pieces."""

    def __init__(self, name: str) -> None:
        file = yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text("utf-8"))
        self.findings, self.choices, self.scales = file["findings"], file["choices"], file["scales"]
        self.numbers, self.personas = file["numbers"], file["personas"]
        self.values = {
            value: words.replace("{}", side)
            for ids, words in file["values"].items()
            for value, side in zip(ids.split(), ("right", "left"), strict=False)
        }

    def facts(self, evidences: list[str]) -> dict[str, Fact]:
        """Every column's value in a row, from its EVIDENCES."""
        listed: dict[str, set[str]] = {}
        for evidence in evidences:
            column, _, value = evidence.partition("_@_")
            listed.setdefault(column, set()).add(value)
        return {
            **{c: c in listed for c in self.findings},
            **{c: frozenset(listed.get(c, set()) - NOTHING) for c in self.choices},
            **{c: int(min(listed.get(c, {"0"}))) for c in self.scales},
        }


class Patient:
    """One row, speaking as one persona. The same seed and question give the same words."""

    def __init__(self, facts: dict[str, Fact], persona: str, words: Wordings, seed: str) -> None:
        self.facts, self.words, self.seed = facts, words, seed
        self.conventions, self.frames = PERSONAS[persona], words.personas[persona]
        self.unsaid = [column for column in words.findings if facts[column]]
        self.asked: list[str] = []

    def opening(self, complaint: str) -> Utterance:
        """The story, from the first complaint."""
        dice = self._dice("opening")
        piece = _pick(self.words.findings[complaint], dice)
        text = _pick(self.frames["opening"], dice).format(piece)
        return self._embroidered(text, {complaint: True}, dice)

    def reply(self, column: str) -> Utterance:
        """The answer to the question about a column."""
        dice = self._dice(column)
        if dice.random() < self.conventions.withhold:
            return Utterance(_pick(self.frames["withhold"], dice), {column: None})
        fact = self._as_told(column, dice)
        frame = ("affirm" if fact else "deny") if isinstance(fact, bool) else "tell"
        text = _pick(self.frames[frame], dice).format(self._piece(column, fact, dice))
        return self._embroidered(text, {column: fact}, dice)

    def _dice(self, topic: str) -> random.Random:
        self.asked.append(topic)
        return random.Random(f"{self.seed} {topic} {self.asked.count(topic)}")

    def _as_told(self, column: str, dice: random.Random) -> Fact:
        fact = self.facts[column]
        if isinstance(fact, bool):
            return fact != (dice.random() < self.conventions.mistake)
        if isinstance(fact, int):
            return min(10, fact + self.conventions.exaggeration) if fact else 0
        return frozenset(dice.sample(sorted(fact), min(len(fact), MOST_NAMED)))

    def _piece(self, column: str, fact: Fact, dice: random.Random) -> str:
        if isinstance(fact, bool):
            return _pick(self.words.findings[column], dice, sense=not fact)
        if isinstance(fact, int):
            if dice.random() < 0.5:
                return _pick(self.words.numbers, dice).format(fact)
            return _pick(self.words.scales[column], dice, sense=min(3, (fact + 2) // 3))
        named = [_pick(self.words.values.get(value, ""), dice) for value in sorted(fact)]
        listed = " and ".join(filter(None, [", ".join(named[:-1]), *named[-1:]]))
        return _pick(self.words.choices[column], dice, sense=not fact).format(listed)

    def _embroidered(self, text: str, meant: dict[str, Fact | None], dice: random.Random) -> Utterance:
        """The text with an aside before or after it, and another true finding, as habit has it."""
        parts = [text]
        self.unsaid = [column for column in self.unsaid if column not in meant]
        if dice.random() < self.conventions.aside:
            parts.insert(dice.randrange(2), _pick(self.frames["aside"], dice))
        if dice.random() < self.conventions.volunteer and self.unsaid:
            extra = self.unsaid.pop(dice.randrange(len(self.unsaid)))
            piece = _pick(self.words.findings[extra], dice)
            parts.append(_pick(self.frames["volunteer"], dice).format(piece))
            meant = {**meant, extra: True}
        return Utterance(_capitalised(" ".join(parts)), meant)


def _pick(pieces: str, dice: random.Random, sense: int = 0) -> str:
    return dice.choice(pieces.split("~")[sense].split("|")).strip()


def _capitalised(text: str) -> str:
    return re.sub(r"(^|(?<!\.)[.?!] )[a-z]", lambda start: start[0].upper(), text)
