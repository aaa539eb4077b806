"""Semantic similarity and entailment between a patient's words and a base's findings."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from cds_service.differential.knowledge import Finding, Knowledge
from cds_service.differential.language.clauses import longhand, names_others
from cds_service.reader.sentence_tasks import Inference, Vectors, embed, infer
from cds_service.reader.words import keys

_SMALL = keys("i me my a an the of in on at to and or is are am have has had be been it when with for not no")
_INVERTED = re.compile(r"(?:^|(?<=, ))(?:or )?(do|does|did|is|are|was|were|has|have|had|could|can|would) (\w+)", re.I)
_FIRST_PERSON = {"you are": "I am", "you were": "I was", "your": "my", "yours": "mine", "yourself": "myself"}
_OBJECT = re.compile(r"\b(told|tell|for|to|of|around|with|leave|fill|brings?|gives?|made|put|cost|affected) you\b")


class Meaning:
    """Keeps the embeddings of the base's own words. Of a patient's, it keeps the last `remember` clauses."""

    def __init__(self, knowledge: Knowledge, model: str | None, embedding_model: str | None, remember: int) -> None:
        self._findings, self._model, self._embedding_model = knowledge.findings, model, embedding_model
        self._kept: dict[tuple[str, ...], Vectors] = {}
        self.nearness = lru_cache(remember)(self._nearness)
        self._infer = lru_cache(remember)(self._inferences)

    def embed(self, texts: Sequence[str]) -> Vectors:
        return embed(texts, self._embedding_model)

    def known(self, phrases: Sequence[str]) -> Vectors:
        if (key := tuple(phrases)) not in self._kept:
            self._kept[key] = self.embed(key)
        return self._kept[key]

    def _nearness(self, text: str) -> dict[str, float]:
        """Each finding's cosine with the text: that of the nearest of its phrases."""
        vectors, starts = self._index
        nearest = np.maximum.reduceat(vectors @ self.embed([text])[0], starts)
        return dict(zip(self._findings, nearest.tolist(), strict=True))

    def _inferences(self, text: str, *hypotheses: str) -> list[Inference]:
        return infer([(text, each) for each in hypotheses], self._model)

    def bears_out(self, text: str, finding: Finding) -> Inference:
        """Whether the finding follows from the text, as its question or as its label puts it."""
        asked, labelled = self._infer(text, statement(finding.question), f"I have {finding.label}.")
        return Inference(max(asked.follows, labelled.follows), (asked.contradicts + labelled.contradicts) / 2)

    @cached_property
    def _index(self) -> tuple[Vectors, list[int]]:
        phrases = [(each.label, statement(each.question), *each.names) for each in self._findings.values()]
        starts = np.cumsum([0, *map(len, phrases[:-1])]).tolist()
        return self.embed([phrase for each in phrases for phrase in each]), starts


def statement(question: str) -> str:
    """A question as the patient would affirm it: "Have you lost your voice?" is "I have lost my voice."."""

    def upright(found: re.Match[str]) -> str:
        verb, subject = found[1].lower(), found[2]
        lead = "or " if found[0].startswith("or ") else ""
        keeps = subject in ("you", "there", "it") and verb not in ("do", "does", "did")
        return f"{lead}{subject} {verb}" if keeps else lead + subject

    text = _OBJECT.sub(r"\1 me", _INVERTED.sub(upright, question.rstrip("? ")))
    for second, first in (*_FIRST_PERSON.items(), ("you", "I")):
        text = re.sub(rf"\b{second}\b", first, text)
    return f"{text[:1].upper()}{text[1:]}."


def names(said: str, finding: Finding) -> bool:
    """Whether the words hold one of the finding's names, to the letter."""
    return any(re.search(rf"\b{re.escape(longhand(name))}\b", said) for name in (finding.label, *finding.names))


def own_words(finding: Finding) -> frozenset[str]:
    """The keys of the words in its label and names."""
    return keys(longhand(" ".join((finding.label, *finding.names)))) - _SMALL


def concerns_others(finding: Finding) -> bool:
    """Whether somebody else's illness can answer it: a family history, a contact."""
    words = f"{finding.label} {finding.question}".lower()
    return names_others(words) or bool(re.search(r"\b(?:anyone|anybody|person|people|contact)\b", words))
