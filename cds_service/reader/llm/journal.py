"""A language model's answers, written down as they come, so that a long job can go on where it was stopped."""

import hashlib
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from cds_service.errors import writing_to
from cds_service.reader.llm.chat import MOST_TOKENS, Chat, Message, Schema

_FORMAT = 1


class Journal:
    """A Chat that asks `chat` only what the file does not hold from that same model. It is not for patient data."""

    def __init__(self, chat: Chat, file: Path) -> None:
        self.name, self._chat, self._file = chat.name, chat, file
        self._answers: dict[str, Any] = {}
        self._append("")  # so that a place that cannot be written is known before any work
        for line in file.read_bytes().splitlines():
            with suppress(ValueError, LookupError, TypeError):  # a line may have been cut short
                if (entry := json.loads(line))["format"] == _FORMAT:
                    self._answers[entry["asked"]] = entry["answer"]

    def complete(
        self, messages: Sequence[Message], schema: Schema | None = None, most_tokens: int = MOST_TOKENS
    ) -> Any:
        return self._kept(self._chat.complete, messages, schema, most_tokens)

    def choose(self, messages: Sequence[Message], options: Sequence[str]) -> list[float]:
        return list(self._kept(self._chat.choose, messages, options))

    def _kept(self, ask: Callable[..., Any], *arguments: Any) -> Any:
        asked = hashlib.sha256(json.dumps([self.name, arguments]).encode()).hexdigest()
        if asked not in self._answers:
            self._answers[asked] = ask(*arguments)
            self._append("\n" + json.dumps({"format": _FORMAT, "asked": asked, "answer": self._answers[asked]}))
        return self._answers[asked]

    def _append(self, text: str) -> None:
        with writing_to(self._file), self._file.open("a", encoding="utf-8") as file:
            file.write(text)
