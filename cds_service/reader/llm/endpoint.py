"""A language model behind a site's own OpenAI-compatible chat endpoint."""

import json
from collections.abc import Sequence
from typing import Any

from cds_service.reader.llm.chat import MOST_TOKENS, Message, Schema, as_sent, json_object
from cds_service.reader.llm.completions import MISFIT, Completions, accepted
from cds_service.reader.types import ReaderError


class EndpointChat:
    """`url` is the API's base, as in `https://host/v1`. `seconds` limits one request."""

    def __init__(self, url: str, model: str, api_key: str | None = None, *, seconds: float = 120) -> None:
        self.name = model
        self._api = Completions(url, model, api_key, seconds)

    def complete(
        self, messages: Sequence[Message], schema: Schema | None = None, most_tokens: int = MOST_TOKENS
    ) -> Any:
        """The server holds the reply to the schema. A caller checks what it goes on to use."""
        with self._api.client() as client:
            body = accepted(*self._api.post(client, self._api.request(as_sent(messages), schema, most_tokens)))
        try:
            choice = json.loads(body)["choices"][0]
            if schema is not None and choice.get("finish_reason") == "length":
                raise ReaderError(f"The language model had not finished its answer after {most_tokens} tokens.")
            text = choice["message"]["content"].strip()
            return text if schema is None else json.loads(text)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise ReaderError(MISFIT) from None

    def choose(self, messages: Sequence[Message], options: Sequence[str]) -> list[float]:
        """The API cannot score a given reply, so the option that the model picks gets the whole score."""
        reply = self.complete(messages, json_object(answer={"type": "string", "enum": list(options)}))
        if not isinstance(reply, dict) or reply.get("answer") not in options:
            raise ReaderError(MISFIT)
        return [float(option == reply["answer"]) for option in options]
