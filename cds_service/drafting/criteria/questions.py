"""The closed questions that the language model is asked, within a budget, where parsing leaves a choice."""

from collections.abc import Sequence
from dataclasses import dataclass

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
