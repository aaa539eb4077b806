"""The values that a text names, for findings that have several: "a sharp pain in my calf that spreads to the knee"."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from cds_service.differential.answers import Value
from cds_service.differential.knowledge import Finding, Knowledge
from cds_service.differential.listening.items import Key
from cds_service.differential.listening.replies import HEDGED
from cds_service.differential.listening.spans import clause_of, passage_of
from cds_service.reader import cues
from cds_service.reader.checklist import Ticked
from cds_service.reader.passages import Note
from cds_service.reader.types import Status


def chosen(
    knowledge: Knowledge, note: Note, ticked: Sequence[Ticked[Key]], asked: Finding | None
) -> Iterator[tuple[str, Value, frozenset[int], float]]:
    """Each finding with its value, its words and a confidence. Words that fit several values are a soft answer."""
    offers: dict[frozenset[int], dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for each in ticked:
        if each.key.kind == "value" and _is_affirmed(note, each):
            offers[each.positions][each.key.name].add(each.key.value)
    named: dict[str, list[tuple[frozenset[int], set[str]]]] = defaultdict(list)
    for positions, offered in offers.items():
        if finding := _owner([knowledge.findings[name] for name in offered], note, min(positions), ticked, asked):
            named[finding.id].append((positions, _on_the_side(finding, offered[finding.id], note, min(positions))))
    for name, found in named.items():
        values, words = frozenset().union(*(each for _, each in found)), frozenset().union(*(at for at, _ in found))
        confidence = HEDGED if any(len(each) > 1 for _, each in found) else 1
        if knowledge.findings[name].kind == "multiple":
            yield name, values, words, confidence
        elif len(values) == 1:
            yield name, min(values), words, confidence


def _is_affirmed(note: Note, ticked: Ticked[Key]) -> bool:
    """The reader knows how findings are denied, and is less sure of places: "not in my jaw"."""
    before = range(clause_of(note, first := min(ticked.positions)).start, first)
    is_denied = any(cues.is_cue(note.words[i].text, "negation") for i in before)
    return not is_denied and ticked.statement.status in (Status.PRESENT, Status.UNCERTAIN)


def _owner(
    findings: list[Finding], note: Note, word: int, ticked: Sequence[Ticked[Key]], asked: Finding | None
) -> Finding | None:
    """Of the findings that offer a value: the one asked for, or whose name or whose parent's is nearest before it."""
    if asked in findings:
        return asked
    passage = passage_of(note, word)
    cued = [each for each in ticked if each.key.kind == "finding" and min(each.positions) in passage]
    for each in sorted(cued, key=lambda each: (min(each.positions) > word, abs(min(each.positions) - word))):
        if finding := next((it for it in findings if each.key.name in (it.id, it.parent)), None):
            return finding if each.statement.status is Status.PRESENT else None
    after = {note.words[i].key for i in passage if i > word}
    return findings[0] if "not" in after and after & {"left", "right"} else None  # "the right calf, not the left"


def _on_the_side(finding: Finding, values: set[str], note: Note, word: int) -> set[str]:
    """ "My knee, on the right" is one of two knees."""
    sides = {note.words[i].key for i in passage_of(note, word)} & {"left", "right"}
    return {each for each in values if len(values) > 1 and {finding.values[each].side} == sides} or values
