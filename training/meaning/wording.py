"""Other ways to say a finding, and ways to nearly say it.

A phrase is a string in which `_` starts a word that is no part of the mention: "spleen _was _not enlarged".
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import permutations, takewhile
from random import Random
from typing import NamedTuple

from training.meaning.sources import WRITTEN, Finding, written

_VERBS = (
    "is",
    "is",
    "was",
    "was",
    "are",
    "were",
    "appears",
    "appeared",
    "remains",
    "was found to be",
    "has been",
    ":",
    "",
)
_ADVERBS = (
    "mildly",
    "markedly",
    "slightly",
    "again",
    "still",
    "very",
    "also",
    "significantly",
    "somewhat",
    "moderately",
)
_DOUBTS = (
    "is not",
    "was not",
    "are not",
    "were not",
    "not",
    "does not appear",
    "is no longer",
    "may be",
    "is possibly",
)
_FILLERS = ("", "", "", "the", "is", "was", "his", "her", "a", "in the", "are now", "has been", "very", "to", "of")
_SHOWS = ("shows", "showed", "demonstrates", "with", "revealed", "has", ":")
_IN = (
    "of",
    "of",
    "in",
    "involving",
    "within",
    "affecting",
    "_is _seen in",
    "_was _noted in",
    "_are _present in",
    "over",
)
_NORMAL = ("normal", "normal", "within normal limits", "unremarkable", "within the normal range", "intact", "preserved")
LIGHT = re.compile(r"\b(?:circulating|serum|plasma|concentration|levels?|activity|morphology)\b ?", re.I)
_NO_THING = re.compile(
    r"\b(?:to|with|in|of|on|and|or|by|for|due|acute|chronic|progressive|severe|mild|recurrent)\b|[,/]"
)
_LEVELS = ("elevation", "reduction")
_DENIED_BY_NORMAL = (
    *_LEVELS,
    "enlargement",
    "hypoplasia",
    "dilatation",
    "thickening",
    "widening",
    "impairment",
    "abnormality",
    "delay",
)
_ALIKE = (  # states that overlap, so that neither is a near miss of the other
    "enlargement hypertrophy hyperplasia dilatation swelling widening thickening prominence elevation elongation",
    "hypoplasia atrophy thinning shortening reduction absence sparseness degeneration",
    "reduction impairment failure deterioration delay weakness absence",
    "mass neoplasm nodule polyp cancer metastasis", "fibrosis sclerosis", "narrowing occlusion thrombosis",
    "necrosis infarct ischemia", "inflammation infection redness", "pain tenderness burning", "ulcer erosion",
    "perforation tear injury fracture", "dislocation displacement prolapse hernia", "numbness paresthesia",
    "deformity dysplasia curvature irregularity", "stiffness spasticity hypertonia contracture limitation spasm",
)  # fmt: skip


class Parts(NamedTuple):
    """A finding as a state of something: the "hypoplasia" of the "kidney"."""

    state: Finding
    thing: Finding


class Wording:
    def __init__(self, random: Random, synonyms: Iterable[list[str]]) -> None:
        self.random = random
        self.sites, self.states = written(WRITTEN / "sites.txt"), written(WRITTEN / "states.txt")
        self.qualifiers = written(WRITTEN / "qualifiers.txt")
        self._site = {name.lower(): site for site in reversed(self.sites) for name in site.names + site.said}
        self._noun = {name: state for state in self.states for name in state.names}
        self._adjective = {name: state for state in self.states for name in state.said}
        self._swaps = _swaps(synonyms)
        self.parts = cache(self._parts)

    def _parts(self, name: str) -> Parts | None:
        words = LIGHT.sub("", name.lower()).split()
        for length in (2, 1):
            head, tail = " ".join(words[:length]), " ".join(words[-length:])
            after, before = " ".join(words[length:]), " ".join(words[:-length])
            for state, thing in (
                (self._noun.get(head) if re.match("(of|in) ", after) else None, re.sub("^(of|in) (the )?", "", after)),
                (self._noun.get(tail) if words[:1] and words[0] not in self._adjective else None, before),
                (self._adjective.get(head), after),
            ):
                if state and thing and not _NO_THING.search(thing):
                    return Parts(state, self._site.get(thing) or Finding([thing]))
        return None

    def name(self, parts: Parts) -> str:
        """As someone would ask for it."""
        pick = self.random.choice
        state, thing = parts
        names = [
            f"{pick(thing.said or thing.names)} {state.names[0]}",
            f"{pick(state.names[:2])} of the {thing.names[0]}",
        ]
        return pick(
            [
                *names,
                f"{pick(thing.names)} {pick(state.names)}",
                *(f"{each} {thing.names[0]}" for each in state.said[:1]),
            ]
        )

    def phrase(self, parts: Parts) -> str:
        """As a note would say it."""
        pick, chance = self.random.choice, self.random.random
        state, thing = parts
        noun, other = self.noun(parts), f"_{pick(self.sites).names[0].replace(' ', ' _')}"
        the = pick(("_the", "_the", "", "_his", "_her", "_both", "_the _left", "_the _right"))
        if state.said and chance() < 0.55:
            forms = (f"{pick(state.said)} {noun}", f"{noun} is {pick(state.said)}")
            joint = (f"{pick(state.said)} {other} _and {noun}", f"{noun} _and {other} is {pick(state.said)}")
            return pick(joint if chance() < 0.12 else forms)
        what = pick(state.names)
        if chance() < 0.15:
            return pick(
                (f"{what} {pick(_IN)} _the {other} {pick(('_and', '_,'))} {noun}", f"{noun} _and {other} {what}")
            )
        if chance() < 0.4:
            return f"{pick(thing.said or thing.names)} {what}"
        return pick((f"{what} {pick(_IN)} {the} {noun}",) * 4 + (f"{noun} {what}", f"{noun} _{pick(_SHOWS)} {what}"))

    def noun(self, parts: Parts) -> str:
        pick = self.random.choice
        noun = pick(parts.thing.names)
        if self.is_level(parts):
            before = pick(("", "", "", "serum", "plasma", "blood")) if not re.match("urin|csf", noun) else ""
            return f"{before} {noun} {pick(('', '', '', 'level', 'levels', 'concentration', '_( _# _mg _/ _dL _)'))}"
        return noun

    def is_level(self, parts: Parts) -> bool:
        return parts.state.names[0] in _LEVELS and parts.thing.names[0].lower() not in self._site

    def normal(self, parts: Parts) -> tuple[str, bool]:
        """That the thing is normal, and whether that denies the finding."""
        noun, normal = self.noun(parts), self.random.choice(_NORMAL)
        verb = "".join(f" _{word}" for word in self.random.choice(_VERBS).split())
        other = (
            f"_and _{self.random.choice(self.sites).names[0].replace(' ', ' _')}" if self.random.random() < 0.2 else ""
        )
        phrase = f"normal {noun}" if self.random.random() < 0.3 else f"{noun} {other}{verb} {normal}"
        return phrase, parts.state.names[0] in _DENIED_BY_NORMAL

    def narrower(self, parts: Parts) -> Parts:
        state, thing = parts
        if thing.kinds and (not state.kinds or self.random.random() < 0.6):
            return Parts(state, self.sites[self.random.choice(thing.kinds)])
        return Parts(self.states[self.random.choice(state.kinds)], thing) if state.kinds else parts

    def other_state(self, parts: Parts) -> Parts | None:
        """Often the opposite one, which follows or precedes it in the list."""
        at = self.states.index(parts.state)
        near = self.states[max(at - 2, 0) : at + 3] if self.random.random() < 0.4 else self.states
        other = self.states[1 - at] if at < 2 and self.random.random() < 0.7 else self.random.choice(near)
        names = {parts.state.names[0], other.names[0]}
        covered = parts.state.names[0] in ("abnormality", "impairment") or self.states.index(other) in parts.state.kinds
        alike = len(names) == 1 or any(names <= set(group.split()) for group in _ALIKE)
        return None if covered or alike else Parts(other, parts.thing)

    def other_site(self, parts: Parts) -> Parts | None:
        """Often a neighbour, or the whole of which it is a part."""
        at = self.sites.index(parts.thing) if parts.thing in self.sites else None
        near = self.sites[max(at - 6, 0) : at + 7] if at is not None and self.random.random() < 0.6 else self.sites
        other = self.random.choice(near)
        inside = [parts.thing]
        for site in inside:
            inside += (self.sites[kind] for kind in site.kinds)
        return None if other in inside else Parts(parts.state, other)

    def varied(self, text: str) -> str:
        """With a word exchanged for one that stands in its place in synonyms, or with its halves swapped."""
        words = text.lower().split()
        spans = [(i, j) for i in range(len(words)) for j in (i + 1, i + 2) if tuple(words[i:j]) in self._swaps]
        if not spans or self.random.random() < 0.25:
            cut = self.random.randrange(len(words))
            return " ".join(words[cut:] + words[:cut]) if len(words) <= 4 and "of" not in words else text
        i, j = self.random.choice(spans)
        return " ".join([*words[:i], *self.random.choice(self._swaps[tuple(words[i:j])]), *words[j:]])

    def filled(self, phrase: str, *, deniable: bool = True) -> str:
        """With a verb for "is", small words for "..", and now and then a slip of the pen."""
        pick, chance = self.random.choice, self.random.random

        def unmarked(words: str) -> str:
            return " ".join(f"_{word}" for word in words.split())

        def verb(_: re.Match[str]) -> str:
            if deniable and chance() < 0.2:
                return unmarked(pick(_DOUBTS))
            return unmarked(f"{pick(_VERBS)} {pick(_ADVERBS) if deniable and chance() < 0.3 else ''}")

        phrase = re.sub(r"(?<!\S)is(?!\S)", verb, re.sub(r"^is ", f"_{pick(('he', 'she', 'patient'))} is ", phrase))
        phrase = re.sub(r"\.\.", lambda _: unmarked(pick(_FILLERS)), phrase)
        if chance() < 0.1:
            phrase = re.sub(
                r"(?<=\bh)e(?=m)|(?<=[a-z]{2})e(?=mi[ac])", "ae", re.sub(r"\be(?=dema|soph)|e(?=a\b)", "oe", phrase)
            )
        if chance() < 0.03 and (inner := list(re.finditer(r"(?<=[a-z]{5})[a-z](?=[a-z]{3})", phrase))):
            at = pick(inner).start()
            phrase = phrase[:at] + pick(("", phrase[at] * 2, pick("aeiou"))) + phrase[at + 1 :]
        return phrase


def _swaps(synonyms: Iterable[list[str]]) -> dict[tuple[str, ...], list[tuple[str, ...]]]:
    """Words in which two names of one finding differ, for at least three findings: "renal" and "kidney"."""
    seen: Counter[tuple[tuple[str, ...], ...]] = Counter()
    for names in synonyms:
        pairs = set()
        for one, other in permutations([tuple(name.lower().split()) for name in names[:8]], 2):
            start = _shared(one, other)
            end = _shared(one[start:][::-1], other[start:][::-1])
            a, b = one[start : len(one) - end], other[start : len(other) - end]
            if start + end and 0 < len(a) <= 2 and 0 < len(b) <= 2 and not set(a) & set(b):
                pairs.add((a, b))
        seen.update(sorted(pairs))
    swaps = defaultdict(list)
    for (a, b), count in seen.items():
        if count >= 3:
            swaps[a].append(b)
    return dict(swaps)


def _shared(one: tuple[str, ...], other: tuple[str, ...]) -> int:
    """How many words they start with in common."""
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))
