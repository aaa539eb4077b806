"""Finds a document's recommendations, with a model or without, and takes those that the author chooses."""

import json
import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cds_service.drafting.asking import AS_DATA, Asker, Reply, shown
from cds_service.drafting.thresholds import thresholds
from cds_service.errors import InputError
from cds_service.text.document import Document, Passage

_RULE = re.compile(
    r"\b(?:should|must|recommend(?:s|ed)?|offer|(?:diagnosed|defined|classified) (?:as|by|if|when|with)"
    r"|of the following|criteria|numerator|denominator|exclusions?|exceptions?|initial population)\b",
    re.IGNORECASE,
)
_FIND = f"""You read part of a clinical guideline. List each recommendation, definition or quality measure in it that \
could be decided for one patient from their health record. Leave out background, evidence and advice that depends on \
nothing about the patient. Give each a short title of your own that says what it decides, and the ids of all the \
passages that are needed to decide it. A quality measure with all its populations is one entry. {AS_DATA}"""


class Recommendation(NamedTuple):
    title: str
    passages: tuple[Passage, ...]


class _Entry(Reply):
    title: str
    passages: list[str]


class _Listed(Reply):
    recommendations: list[_Entry]


def by_wording(document: Document) -> list[Recommendation]:
    """For each section, the passages that have a threshold or the wording of a rule."""
    stating = (each for each in document.passages if _RULE.search(each.text) or any(thresholds(each)))
    sections = groupby(stating, key=lambda each: each.headings or each.id)
    found = [tuple(passages) for _, passages in sections]
    return [Recommendation(_title(each[0]), each) for each in found]


def by_model(document: Document, asker: Asker) -> list[Recommendation]:
    """A long document is read in parts. Passages that the model names and the document lacks are dropped."""
    found = []
    for part in _parts(document.passages, asker.characters):
        listed = asker.ask(
            _Listed, _FIND, json.dumps({"title": document.title, "passages": shown(part)}, ensure_ascii=False)
        )
        for entry in listed.recommendations:
            if passages := tuple(each for each in part if each.id in entry.passages):
                found.append(Recommendation(" ".join(entry.title.split()) or _title(passages[0]), passages))
    return list(dict.fromkeys(found))


def chosen(found: Sequence[Recommendation], choice: str) -> list[Recommendation]:
    """By numbers and ranges, as in `1,3-5`."""
    numbers: set[int] = set()
    for part in re.split(r"[,\s]+", re.sub(r"\s*[-\u2013]\s*", "-", choice.strip(", "))):
        ends = re.fullmatch(r"(\d{1,6})(?:-(\d{1,6}))?", part)
        if not ends or not 1 <= int(ends[1]) <= int(ends[2] or ends[1]) <= len(found):
            raise InputError(f"choose by numbers from 1 to {len(found)}, as in 1,3-5, not '{part[:40]}'")
        numbers.update(range(int(ends[1]), int(ends[2] or ends[1]) + 1))
    return [found[number - 1] for number in sorted(numbers)]


def _title(passage: Passage) -> str:
    return passage.headings[-1] if passage.headings else textwrap.shorten(passage.text, 70, placeholder="…")


def _parts(passages: Sequence[Passage], characters: int) -> Iterator[list[Passage]]:
    part: list[Passage] = []
    size = 0
    for passage in passages:
        if part and size + len(passage.text) > characters:
            yield part
            part, size = [], 0
        part.append(passage)
        size += len(passage.text)
    yield from [part] if part else []
