"""Sentences of real notes whose findings are plainly asserted, so that the judge learns what ordinary prose is like."""

import re
from collections.abc import Iterator
from pathlib import Path

from benchmarks.reader_sets import json_lines
from cds_service.reader import cues, lexicon, vocabulary
from cds_service.reader.context import Assertion, Context, around
from cds_service.reader.passages import Note, parse

_OF_THE_PRESENT = ("GENHX", "CC", "ASSESSMENT", "DIAGNOSIS", "EXAM", "EDCOURSE", "IMAGING", "MEDICATIONS", "LABS")
_CUES = ("negation", "exclusion", "hedge", "condition", "relative", "past", "over", "correction")
_DATED = re.compile(r"\b(?:\d{4}|post|last|age|until|when|had|needed|prn|evaluat\w+|normal|clear)\b", re.IGNORECASE)


def examples(data: Path) -> list[tuple[Context, Assertion]]:
    """From the sections of MTS-Dialog that are about the present: sentences with no cue of any kind, and no date."""
    written = (Path(__file__).parent / "meaning/written/treatments.txt").read_text(encoding="utf-8")
    ours = [*lexicon.entries(written), *({"names": each.names} for each in lexicon.concepts())]
    known = {vocabulary.bag(name) for entry in ours for name in entry["names"] + entry.get("kinds", [])}
    rows = json_lines(data / "notes/mts-sections.jsonl.gz")
    notes = [parse(row["text"]) for row in rows if row["section"] in _OF_THE_PRESENT]
    found = (around(note, mention) for note in notes for mention in _mentions(note, known))
    return [(context, Assertion.PRESENT) for context in dict.fromkeys(found)]


def _mentions(note: Note, known: set[frozenset[str]]) -> Iterator[range]:
    for passage in note.passages:
        words = [note.words[i].text for i in (*passage.heading, *passage.words)]
        if _DATED.search(" ".join(words)) or any(cues.is_cue(word, *_CUES) for word in words):
            continue
        for span in (passage.words[i : i + width] for width in (1, 2) for i in range(len(passage.words))):
            name = " ".join(note.words[i].text for i in span)
            if all(len(word) > 3 for word in name.split()) and (
                vocabulary.bag(name) in known or vocabulary.named(name)
            ):
                yield span
