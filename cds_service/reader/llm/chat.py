"""The interface of a generative model. local.py and completions.py implement it."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol

Schema = Mapping[str, Any]
MOST_TOKENS = 512

# Tokenizers take "<|im_end|>", "</s>" and "[INST]" in a message for the model's own marks of whose turn it is.
TURN_MARK = re.compile(r"<(?=[|/\uff5c\w][^\s<>]*>)|\[(?=/?[A-Z_]{4,}\])")


class Message(NamedTuple):
    role: Literal["system", "user", "assistant"]
    content: str


class Chat(Protocol):
    """Both methods raise ReaderError, whose message holds nothing of the conversation."""

    @property
    def name(self) -> str:
        """The model's name, with its revision where that is known. Known without loading the model."""

    def complete(
        self, messages: Sequence[Message], schema: Schema | None = None, most_tokens: int = MOST_TOKENS
    ) -> Any:
        """The likeliest reply: text, or parsed JSON held to the schema. JSON that is cut short is an error."""

    def choose(self, messages: Sequence[Message], options: Sequence[str]) -> list[float]:
        """A score for each of the distinct options as the reply. The scores add up to 1, and are not calibrated."""


def as_sent(messages: Sequence[Message]) -> list[dict[str, str]]:
    return [{"role": role, "content": TURN_MARK.sub(r"\g<0> ", content)} for role, content in messages]


def json_object(**properties: object) -> dict[str, object]:
    """The schema of an object with just these properties, which is the only kind that every server takes."""
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def favourites(chat: Chat, messages: Sequence[Message], options: Sequence[str], most: int) -> list[str]:
    """The model's first few choices, in order. One that scores only its pick is asked again without that."""
    picked: list[str] = []
    while len(picked) < most and (left := [each for each in options if each not in picked]):
        ranked = sorted(zip(chat.choose(messages, left), left, strict=True), key=lambda pair: -pair[0])
        picked += [ranked[0][1], *(option for score, option in ranked[1:] if score > 0)]
    return picked[:most]
