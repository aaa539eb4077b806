"""What a clause is read against: its passage, and the words that came before it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from cds_service.drafting.criteria.questions import Questions
from cds_service.drafting.criterion import Words


@dataclass(frozen=True)
class Context:
    passage: str
    document: str
    """All of the document's text, for its abbreviations."""
    subject: str
    questions: Questions
    earlier: tuple[str, ...] = ()
    """Sentences, lead-ins and headings that may name the measurement, nearest first."""
    heading: str = ""
    name: str = ""
    unit: str = ""
    """What a table's heading gives for its cells."""

    def words(self, text: str) -> Words:
        return Words(self.passage, text)

    def after(self, *texts: str) -> Context:
        return replace(self, earlier=(*reversed([text for text in texts if text]), *self.earlier))
