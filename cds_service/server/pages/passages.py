"""Shows each quote in its surrounding passage."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cds_service.core.evidence import Evidence
from cds_service.fhir.chart import ChartView
from cds_service.fhir.resources.notes import Note, comments, notes
from cds_service.plan.graph import Graph
from cds_service.plan.node_model import Evaluate

_AROUND = 220  # characters on each side
_BLANK_LINES = re.compile(r"\n\s*\n")


class Passage(NamedTuple):
    evidence: Evidence  # with no quote if the note is restricted
    before: str = ""
    after: str = ""


def passages(view: ChartView, graphs: Sequence[Graph], cited: Iterable[Evidence]) -> list[Passage]:
    """Latest first."""
    said = {(each.reference, each.label, each.start): each for each in cited if each.start is not None}
    every = list(notes(view)) if said else []
    for plan in (graph.plan for graph in graphs if said):
        for node in plan.nodes.values():
            if isinstance(node, Evaluate) and node.comments_of:
                every += comments(view, plan.value_sets[node.comments_of])
    return [_passage(each, every) for each in sorted(said.values(), key=lambda each: each.date or "", reverse=True)]


def _passage(evidence: Evidence, every: Sequence[Note]) -> Passage:
    for note in every if evidence.quote else ():
        text = note.text if (note.reference, note.source) == (evidence.reference, evidence.source) else None
        if isinstance(text, str) and text[evidence.start : evidence.end] == evidence.quote:
            before, after = text[: evidence.start], text[evidence.end :]
            if len(before) > _AROUND:
                before = "… " + before[-_AROUND:].partition(" ")[2]
            if len(after) > _AROUND:
                after = after[:_AROUND].rpartition(" ")[0] + " …"
            return Passage(evidence, _BLANK_LINES.sub("\n", before.lstrip()), _BLANK_LINES.sub("\n", after.rstrip()))
    return Passage(evidence)
