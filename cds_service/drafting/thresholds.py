"""The thresholds of a passage, each named in the passage's own words."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from cds_service.core.units import factor
from cds_service.drafting.limits import Limit, limits
from cds_service.drafting.quantities import unit_of
from cds_service.reader.lexicon import concepts
from cds_service.reader.passages import parse
from cds_service.reader.phrases import Finder, phrase
from cds_service.reader.words import keys, vocabulary
from cds_service.text.document import Passage
from cds_service.text.sentences import sentences

# These lead from a thing to its limit, or say nothing that would tell one thing from another.
_SLIGHT = vocabulary(
    """a an the of is are was be been being has have had to at that which level levels value values result results
    reading readings number concentration measurement stays remains falls rises s your their his her patient patients
    patient's person's about approximately usually typically either both equal than less greater
    just only even nearly try person between least after"""
)
_ENDS_A_NAME = vocabulary(
    """and or but if when with without who whose for in on by from as not no should may can will must you they it
    show shows means indicates defined considered include includes including having use using such this these"""
)
_OF_PEOPLE = re.compile(r"\s*(?:of (?:all |the )?(?:people|patients|adults|men|women|cases|those|children)|CI\b)")
_YEARS = re.compile(r"(?:between )?(?:19|20)\d\d\b")
_WHOSE = re.compile(r"\s*(?:\([^()]*\)\s*)?\(?(?:for|in) (women|men|females|males|children|adults)\b")
_LONGEST_NAME = 4  # words


class Threshold(NamedTuple):
    name: str
    value: str  # the number, with its unit if plans know that
    written: str
    sentence: str


def thresholds(passage: Passage) -> Iterator[Threshold]:
    """A number counts if it has a side or a unit, is an age, or is in a table. Some will be no limit of any rule."""
    heading = passage.headings[-1] if passage.headings else ""
    if passage.rows:
        yield from _in_table(passage)
    outside = "\n".join([passage.lead_in, *passage.footnotes]) if passage.rows else passage.text
    for _, sentence in sentences(outside, published=True):
        subject, start = "", 0
        for limit in limits(sentence):
            # After an earlier limit, the words up to the next "and" or comma are still about that one.
            before = sentence[start : limit.start]
            own = _last_words(re.sub(r"^.*?(?:\b(?:and|or|but)\b|[,;]|$)", "", before, flags=re.S) if start else before)
            subject, start = _measure(before, own or subject), limit.end
            is_limit = limit.unit or limit.is_age or (limit.side and not _YEARS.match(sentence, limit.start))
            if is_limit and not _OF_PEOPLE.match(sentence, limit.end):
                is_count = not limit.unit and limit.number.isdecimal() and int(limit.number) <= 12
                counted = _first_words(sentence[limit.end :]) if is_count or not subject else ""
                whose = _WHOSE.match(sentence, limit.end)
                name = f"{counted or subject or _last_words(heading)} {whose[1] if whose else ''}"
                yield _threshold(limit, name, sentence)


def slug(text: str, joiner: str = "_", longest: int = 50) -> str:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    words = re.findall(r"[a-z0-9]+", re.sub(r"^[^a-z]+", "", plain)) or ["limit"]
    while len(words) > 1 and len(joiner.join(words)) > longest:
        words.pop()
    return joiner.join(words)[:longest]


def _in_table(passage: Passage) -> Iterator[Threshold]:
    """A cell is named by its column and its row, and may have its unit in either."""
    for row in passage.rows:
        label = next((cell for cell in row if not re.search(r"\d", cell)), row[0])
        line = next((each for each in passage.text.splitlines() if all(cell in each for cell in row)), passage.text)
        for header, cell in dict.fromkeys(zip(passage.rows[0], row, strict=True)):
            units = (unit for each in (header, label) for unit in re.findall(r"\(([^()]+)\)", each) if unit_of(unit))
            shared = next(units, "")
            for limit in (each for each in limits(cell) if each.unit or each.side or cell != label):
                name = f"{_last_words(cell[: limit.start]) or _first_words(header)} {_first_words(label)}"
                yield _threshold(
                    limit._replace(unit=limit.unit or shared * (limit.number in cell)), name, cell
                )._replace(sentence=line)


def _threshold(limit: Limit, subject: str, sentence: str) -> Threshold:
    unit = unit_of(limit.unit) or "years" * (limit.is_age and not limit.unit)
    is_time = bool(unit) and factor(unit, "day") is not None
    is_age = limit.is_age or (is_time and bool(re.search(r"\bage[ds]?\b", subject)))
    words = "age" if is_age else limit.half or f"{subject}{' time' * is_time}"
    name = slug(" ".join(dict.fromkeys(words.split())), longest=40) + f"_{slug(limit.side)}" * bool(limit.side)
    written = " ".join(sentence[limit.start : limit.end].split())
    return Threshold(name, f"{limit.number} {unit}".strip(), written, sentence.strip())


def _measure(before: str, words: str) -> str:
    """The words, if they have the last thing before them that the reader knows to be measured. Or else that thing."""
    note = parse(before)
    found = max(_measures().find(note), key=lambda each: (each[0][-1], len(each[0])), default=None)
    named = " ".join(note.words[i].text.lower() for i in found[0]) if found else ""
    return words if not named or keys(named) & keys(words) else named


@cache
def _measures() -> Finder[None]:
    names = (name for each in concepts() if each.unit for name in each.names if len(name) > 2)
    return Finder((phrase(name, pattern=True), None) for name in names)


def _words(text: str) -> list[str]:
    """Without what is in brackets. A mark is a word too, so that it can end a name."""
    return re.findall(r"[^\W_][\w'\u2019-]*|[,;:.]", re.sub(r"\([^()]*\)?", " ", text.lower()))


def _run(words: list[str]) -> list[str]:
    """The first words that say something, up to one that ends a name."""
    run: list[str] = []
    for word in words:
        ends = word in _ENDS_A_NAME or not word[0].isalpha()
        if run and (ends or word in ("a", "an", "the")):
            break
        run += [] if ends or word in _SLIGHT else [word]
    return run[:_LONGEST_NAME]


def _last_words(text: str) -> str:
    return " ".join(reversed(_run(_words(text)[::-1])))


def _first_words(text: str) -> str:
    return " ".join(_run(_words(text)))
