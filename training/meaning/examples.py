"""Labelled pairs of a finding and a passage, with the words of the passage that mention it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, islice
from random import Random
from typing import NamedTuple

from cds_service.reader import lexicon
from cds_service.reader.meaning import LONGEST, Relation, Words
from cds_service.reader.vocabulary import bag
from cds_service.reader.words import for_matching, split
from training.meaning.sources import WRITTEN, Finding, Sources
from training.meaning.wording import LIGHT, Parts, Wording

_SHARES = {"written": 47, "hpo": 43, "mesh": 4, "icd": 4, "symp": 2}
_AROUND = (2, 3, 4, 6, 8, 10)  # the words that may be kept on either side of a mention
_INSERTED = (
    "the", "both", "bilateral", "mild", "marked", "diffuse", "multiple", "left", "right", "his", "her", "-", ",",
    "( # )", "of the", "in the", "# cm", "significant", "slightly", "very", "( fig . # )", "central", "focal", "total",
    "# th",
)  # fmt: skip
_CLAUSE = re.compile(r"\b(?:is|has|have|was|cannot|feels|_shows|_showed)\b")
Marked = list[tuple[str, bool]]


class Example(NamedTuple):
    finding: Words
    passage: Words
    marks: tuple[bool, ...]
    relation: Relation
    doubt: float  # the chance that the relation is OTHER after all


class Draft(NamedTuple):
    phrase: str
    relation: Relation
    doubt: float = 0.0


class Lookalike(NamedTuple):
    """A span of a real sentence that the encoder takes for a finding."""

    source: str
    finding: Finding
    name: str
    sentence: Words
    span: range


Neighbours = dict[str, list[list[int]]]
"""For each finding of each source, the positions of those whose names are most like its own."""


@lru_cache(maxsize=500_000)
def spelled(text: str) -> Words:
    return tuple(map(for_matching, split(text)))


def marked(phrase: str) -> Marked:
    return [(word, not part.startswith("_")) for part in phrase.split() for word in spelled(part.removeprefix("_"))]


class Examples:
    def __init__(self, sources: Sources, neighbours: Neighbours) -> None:
        self.random = Random()
        self.sources, self.neighbours = sources, neighbours
        self.wording = Wording(self.random, (each.names for each in sources.findings["hpo"]))
        frames = lexicon.entries((WRITTEN / "frames.txt").read_text(encoding="utf-8"))
        self._frames = {entry["names"][0]: entry["said"] for entry in frames}
        self._weights = {
            name: list(accumulate(each.weight for each in all_)) for name, all_ in sources.findings.items()
        }
        self._parents: dict[Finding, list[Finding]] = defaultdict(list)
        self._named: dict[frozenset[str], list[Finding]] = defaultdict(list)
        self._bag = cache(bag)
        for findings in sources.findings.values():
            for finding in findings:
                for kind in finding.kinds:
                    self._parents[findings[kind]].append(finding)
                for name in finding.names:
                    self._named[self._bag(name)].append(finding)
        self._proved = cache(self._proved_by)
        self._slots = [slot for sentence in sources.sentences for slot in self._cut_at_findings(sentence)]
        self._lookalikes: list[Lookalike] = []

    def add(self, lookalikes: Iterable[Lookalike]) -> None:
        """Those with none of the finding's known wordings are taken not to say it, though a few do."""
        wordings = cache(self._wordings)
        for each in lookalikes:
            words = self._bag(" ".join(each.sentence[max(each.span.start - 6, 0) : each.span.stop + 6]))
            if not any(wording <= words for wording in wordings(each.source, each.finding)):
                self._lookalikes.append(each)

    def __iter__(self) -> Iterator[Example]:
        kinds = {self._of_source: 60, self._of_parts: 14, self._of_any_words: 2, self._scattered: 3}
        while True:
            (kind,) = self.random.choices([*kinds, self._of_lookalike], [*kinds.values(), 26 * bool(self._lookalikes)])
            yield from (example for example in kind() if example.finding and example.passage)

    def _of_lookalike(self) -> Iterator[Example]:
        """The real sentence, and often the same with a true mention in place of the span."""
        source, finding, name, sentence, span = self.random.choice(self._lookalikes)
        words = [(word, False) for word in sentence]
        yield self._cropped(spelled(name), words, Relation.OTHER, 0, span)
        if self.random.random() < 0.5:
            right = self._right(source, finding)
            words[span.start : span.stop] = mention = marked(self.wording.filled(right.phrase))
            yield self._cropped(spelled(name), words, *right[1:], range(span.start, span.start + len(mention)))

    def _scattered(self) -> Iterator[Example]:
        """The words of a name, each in a clause of its own."""
        pick = self.random.choice
        source, at = self._draw()
        name = pick(self.sources.findings[source][at].names)
        if len(parts := [part for part in spelled(name) if len(part) > 3]) == 2:
            self.random.shuffle(parts)
            (before, after), (opening, close) = pick(self._slots), pick(self._slots)
            middle = (parts[0], *after[:2], pick(("and", ",", "but", ";")), *opening[-2:], parts[1])
            if len(middle) > 5:
                words = [(word, False) for word in before + middle + close]
                yield self._cropped(spelled(name), words, Relation.OTHER, 0, range(len(before), len(before + middle)))

    def _of_source(self) -> Iterator[Example]:
        """For one finding, a passage that says it and one that does not."""
        pick, chance = self.random.choice, self.random.random
        source, at = self._draw()
        finding = self.sources.findings[source][at]
        asked = finding.names[0] if chance() < 0.55 else pick(finding.names)
        if len(asked) <= 3 and chance() < 0.7:
            asked = finding.names[0]
        right, wrong = self._right(source, finding), self._wrong(source, at, asked)
        if chance() < 0.07 and right.relation is Relation.SAME and not _CLAUSE.search(right.phrase):
            yield from self._qualified(asked, right.phrase)
            return
        yield self._example(asked, right, beside=wrong if wrong and chance() < 0.15 else None)
        if wrong:
            yield self._example(asked, wrong, beside=self._wrong(source, at, asked) if chance() < 0.25 else None)

    def _draw(self) -> tuple[str, int]:
        (source,) = self.random.choices(list(_SHARES), list(_SHARES.values()))
        weights = self._weights[source]
        return source, self.random.choices(range(len(weights)), cum_weights=weights)[0]

    def _right(self, source: str, finding: Finding) -> Draft:
        chance, relation = self.random.random, Relation.SAME
        if finding.perhaps and chance() < 0.1:
            return Draft(self.random.choice(finding.perhaps), relation, doubt=0.5)
        while finding.kinds and chance() < 0.3:
            finding, relation = self.sources.findings[source][self.random.choice(finding.kinds)], Relation.NARROWER
        return Draft(self._said(finding), relation)

    def _said(self, finding: Finding) -> str:
        pick, chance = self.random.choice, self.random.random
        if chance() < 0.5:  # as another source has it
            finding = pick(self._named[self._bag(finding.names[0])])
        if finding.said and chance() < (0.6 if len(finding.said) > 1 else 0.1):
            return pick(finding.said)
        name = pick(finding.names)
        if chance() < 0.6 and (parts := self.wording.parts(name)):
            return self.wording.phrase(parts)
        return self.wording.varied(name) if chance() < 0.3 else name

    def _wrong(self, source: str, at: int, asked: str) -> Draft | None:
        """A near miss: a sibling, an opposite, something broader, the wrong part, or the part with nothing wrong."""
        pick, chance = self.random.choice, self.random.random
        findings = self.sources.findings[source]
        finding = findings[at]
        twin = max(self._named[self._bag(finding.names[0])], key=lambda each: len(each.never + each.opposite))
        if twin.opposite and chance() < 0.3:
            return Draft(pick(twin.opposite), Relation.NORMAL)
        if twin.never and chance() < 0.55:
            return Draft(pick(twin.never), Relation.OTHER)
        if chance() < 0.35 and (parts := self.wording.parts(pick(finding.names))):
            return self._nearly(parts)
        if chance() < 0.15 and len(words := pick([asked, *finding.names]).split()) > 1:
            return self._part_of(words, finding)
        other = findings[pick(self.neighbours[source][at][: pick((4, 12, 40))])]
        if self._parents[finding] and chance() < 0.3:
            parent = pick(self._parents[finding])
            other = parent if chance() < 0.5 else findings[pick(parent.kinds)]
        phrase = self._said(other)
        if finding in self._proved(other) or self._bag(asked) <= self._bag(phrase.replace("_", "")):
            return None
        return Draft(phrase, Relation.OTHER)

    def _part_of(self, words: list[str], finding: Finding) -> Draft | None:
        """A name that lacks a word. If it is a long one, the context may well supply that word."""
        gone = words.pop(self.random.randrange(len(words)))
        rest = " ".join(words)
        if (
            not bag(gone)
            or LIGHT.fullmatch(gone)
            or any(finding in self._proved(each) for each in self._named.get(self._bag(rest), ()))
        ):
            return None
        return Draft(rest, Relation.SAME, doubt=0.7) if len(self._bag(rest)) > 2 else Draft(rest, Relation.OTHER)

    def _nearly(self, parts: Parts) -> Draft | None:
        wording, chance = self.wording, self.random.random()
        if chance < 0.25:
            phrase, denies = wording.normal(parts)
            return Draft(phrase, Relation.NORMAL if denies else Relation.OTHER)
        if chance < 0.45:
            frame = self.random.choice(self._frames["level" if wording.is_level(parts) else "part"])
            return Draft(frame.format(self.random.choice(parts.thing.names)), Relation.OTHER)
        if chance < 0.5 and wording.is_level(parts) and "urin" not in parts.thing.names[0]:
            other = parts._replace(thing=Finding([f"{fluid} {parts.thing.names[0]}" for fluid in ("urine", "urinary")]))
        else:
            other = wording.other_state(parts) if chance < 0.75 else wording.other_site(parts)
        return Draft(wording.phrase(other), Relation.OTHER) if other else None

    def _of_parts(self) -> Iterator[Example]:
        """Any state of any part. Most such findings do not exist, which leaves only the rule to learn."""
        pick, chance, wording = self.random.choice, self.random.random, self.wording
        parts = Parts(wording.states[-1] if chance() < 0.06 else pick(wording.states), pick(wording.sites))
        asked, said = wording.name(parts), wording.narrower(parts) if chance() < 0.5 else parts
        right = Draft(wording.phrase(said), Relation.SAME if said == parts else Relation.NARROWER)
        yield self._example(asked, right, beside=self._nearly(parts) if chance() < 0.3 else None)
        if wrong := self._nearly(parts):
            yield self._example(asked, wrong, beside=self._nearly(parts) if chance() < 0.5 else None)

    def _of_any_words(self) -> Iterator[Example]:
        """Plans ask for more than diseases. Words of no vocabulary match themselves, and not their surroundings."""
        words = spelled(self.random.choice(self.sources.sentences))
        start = self.random.randrange(len(words))
        span = range(start, min(start + self.random.randint(1, 3), len(words)))
        asked = words[span.start : span.stop]
        if all(len(word) > 3 for word in asked):
            yield self._cropped(asked, [(word, i in span) for i, word in enumerate(words)], Relation.SAME, 0, span)
            gone = self.random.choice(asked)
            yield self._cropped(asked, [(word, False) for word in words if word != gone], Relation.OTHER, 0, span)

    def _qualified(self, name: str, phrase: str) -> Iterator[Example]:
        """A side, a degree or a course in the question must be in the passage too."""
        pick = self.random.choice
        qualifier = pick(self.wording.qualifiers)
        if not any(word in f"{name} {phrase}".lower() for word in qualifier.names + qualifier.never):
            asked = f"{pick(qualifier.names[:2])} {name}"
            said = pick(
                [f"{word} {phrase}" for word in qualifier.names] + [f"{phrase} {end}" for end in qualifier.said]
            )
            yield self._example(asked, Draft(said, Relation.SAME))
            yield self._example(asked, Draft(f"{pick([*qualifier.never, ''])} {phrase}", Relation.OTHER))
            yield self._example(name, Draft(said, Relation.NARROWER))

    def _example(self, asked: str, draft: Draft, beside: Draft | None = None) -> Example:
        pick, chance = self.random.choice, self.random.random
        is_clause = bool(_CLAUSE.search(draft.phrase))
        words = marked(self.wording.filled(draft.phrase, deniable=draft.relation is not Relation.NORMAL))
        if len(words) > 1 and chance() < 0.15:
            at = self.random.randrange(1, len(words))
            words[at:at] = [(word, False) for word in pick(_INSERTED).split()]
        if draft.relation is Relation.OTHER:
            words = [(word, False) for word, _ in words]
        if not is_clause and chance() < 0.1:
            words = [
                (pick(("mild", "moderate", "some", "significant", "new", "obvious", "a", "persistent")), False),
                *words,
            ]
        if beside and beside.relation is Relation.OTHER:
            other = [(word, False) for word, _ in marked(self.wording.filled(beside.phrase))]
            join = [(pick((",", ";", "but", "and", "with")), False)]
            words = words + join + other if chance() < 0.5 else other + join + words
        if not is_clause and chance() < 0.3:
            before, after = pick(self._slots)
        else:
            before, after = (
                self._filled(half) for half in pick(self._frames["clause" if is_clause else "name"]).split("{}")
            )
        if not self._bag(asked).isdisjoint(self._bag(" ".join(before + after))) and chance() < 0.8:
            before, after = (), ()  # they may mention the finding themselves
        passage = [(word, False) for word in before] + words + [(word, False) for word in after]
        return self._cropped(
            spelled(asked), passage, draft.relation, draft.doubt, range(len(before), len(before) + len(words))
        )

    def _filled(self, frame: str) -> Words:
        def other(slot: re.Match[str]) -> str:
            if slot[0] == "{clause}":
                parts = Parts(self.random.choice(self.wording.states), self.random.choice(self.wording.sites))
                said = self.wording.normal(parts)[0] if self.random.random() < 0.5 else self.wording.phrase(parts)
                return said.replace("_", "")
            source, at = self._draw()
            return self.random.choice(self.sources.findings[source][at].names)

        return tuple(word for part in re.sub(r"\{\w+\}", other, frame).split() for word in spelled(part))

    def _cropped(self, asked: Words, words: Marked, relation: Relation, doubt: float, core: range) -> Example:
        start = max(core.start - self.random.choice(_AROUND), 0)
        kept = words[start : core.stop + self.random.choice(_AROUND)][:LONGEST]
        return Example(asked[:14], tuple(word for word, _ in kept), tuple(mark for _, mark in kept), relation, doubt)

    def _proved_by(self, finding: Finding) -> set[Finding]:
        """The findings that a patient with this one has, by any source."""

        def with_twins(findings: list[Finding]) -> set[Finding]:
            return {twin for each in findings for name in each.names for twin in self._named[self._bag(name)]}

        above = list(with_twins([finding]))
        for each in above:
            above += (parent for parent in self._parents[each] if parent not in above)
        return with_twins(above)

    def _wordings(self, source: str, finding: Finding) -> set[frozenset[str]]:
        """The words of each name and description of a finding and of its kinds."""
        family = [finding]
        for each in islice(family, 300):
            family += (self.sources.findings[source][kind] for kind in each.kinds)
        twins = {twin for each in family[:300] for twin in self._named[self._bag(each.names[0])]}
        texts = (text for each in twins for text in (*each.names, *each.said, *each.opposite, *each.perhaps))
        return {self._bag(text) - {"is"} for text in texts}

    def _cut_at_findings(self, sentence: str) -> Iterator[tuple[Words, Words]]:
        """What comes before and after each finding that a real sentence names."""
        words = spelled(sentence)
        start = 0
        while start < len(words):
            spans = (words[start : start + length] for length in (4, 3, 2, 1))
            name = next(
                (span for span in spans if all(len(word) > 3 for word in span) and bag(" ".join(span)) in self._named),
                (),
            )
            if name:
                yield words[:start], words[start + len(name) :]
            start += len(name) or 1
