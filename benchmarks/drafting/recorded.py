"""A large model's recorded answers to the drafter's questions, for where no endpoint can be reached.

An answer is kept under a digest of its question, so any change to a prompt, a text or the value sets needs a new
recording. Quotes are kept as places in their passages, so that the texts stay out of the repository.
"""

import hashlib
import json
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from cds_service.reader.llm.chat import Message
from cds_service.text.document import Document

FOLDER = Path(__file__).with_name("recorded")


class Recorded:
    """With a `desk`, a question that has no answer is written there, and its answer is waited for."""

    name = "Claude (Anthropic), recorded"

    def __init__(self, case: str, document: Document, desk: Path | None = None) -> None:
        self._file, self._desk = FOLDER / f"{case}.json", desk and desk / case
        self._answers = json.loads(self._file.read_text(encoding="utf-8")) if self._file.exists() else {}
        self._texts = {each.id: " ".join(each.text.split()) for each in document.passages}

    def complete(self, messages: Sequence[Message], schema: dict, most_tokens: int) -> object:
        asked = hashlib.sha256(json.dumps([messages, schema]).encode()).hexdigest()[:16]
        if asked not in self._answers:
            if not self._desk:
                raise SystemExit(f"{self._file} has no answer to this question. Record it again, with --desk")
            self._answers[asked] = self._quotes(self._wait(messages, schema), self._as_place)
            FOLDER.mkdir(exist_ok=True)
            lines = (f"{json.dumps(key)}: {json.dumps(each)}" for key, each in self._answers.items())
            self._file.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
        return self._quotes(self._answers[asked], self._as_words)

    def _wait(self, messages: Sequence[Message], schema: dict) -> object:
        self._desk.mkdir(parents=True, exist_ok=True)
        question, answer = self._desk / "question.txt", self._desk / "answer.json"
        turns = [f"===== {role}\n{content}".replace('}, {"', '},\n{"') for role, content in messages]
        question.write_text("\n".join([*turns, f"===== the reply's schema\n{json.dumps(schema)}"]), encoding="utf-8")
        while not answer.exists():
            time.sleep(0.5)
        reply = json.loads(answer.read_text(encoding="utf-8"))
        question.unlink()
        answer.unlink()
        return reply

    def _quotes(self, reply: object, change: Callable) -> object:
        if isinstance(reply, list):
            return [self._quotes(each, change) for each in reply]
        if isinstance(reply, dict) and "quote" in reply:
            return reply | {"quote": change(reply["quote"], self._texts.get(reply.get("passage"), ""))}
        return {key: self._quotes(each, change) for key, each in reply.items()} if isinstance(reply, dict) else reply

    @staticmethod
    def _as_place(quote: str, text: str) -> object:
        start = text.find(words := " ".join(quote.split()))
        return [start, start + len(words)] if words and start >= 0 else quote

    @staticmethod
    def _as_words(quote: object, text: str) -> object:
        return text[slice(*quote)] if isinstance(quote, list) else quote
