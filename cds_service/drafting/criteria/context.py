"""What a clause is read against: its passage, the words before it, and the questions that a model may be asked."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cds_service.drafting.criterion import Words
from cds_service.reader.llm.chat import Chat, Message

MOST_QUESTIONS = 12
_LONGEST_TEXT = 500


@dataclass
class Questions:
    """Without a model, or with the budget spent, each answer is the first option: parsing's own guess."""

    chat: Chat | None
    left: int = MOST_QUESTIONS

    def measured(self, text: str, limit: str, candidates: Sequence[str]) -> str:
        """Which of the names that the text offers a limit belongs to."""
        return self._choose(text, f'Which measurement does "{limit}" refer to?', candidates)

    def _choose(self, text: str, question: str, options: Sequence[str]) -> str:
        if self.chat is None or self.left <= 0 or len(options) < 2:
            return options[0]
        self.left -= 1
        asked = f"{text[-_LONGEST_TEXT:]}\n\n{question} Answer with one of: {'; '.join(options)}."
        scores = self.chat.choose([Message("user", asked)], options)
        return options[scores.index(max(scores))]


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
