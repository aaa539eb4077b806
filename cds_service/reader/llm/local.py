"""A language model on this machine, loaded when it is first asked."""

import json
import threading
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cds_service.reader import weights
from cds_service.reader.llm.chat import MOST_TOKENS, Message, Schema, as_sent
from cds_service.reader.types import ReaderError

if TYPE_CHECKING:
    from cds_service.reader.llm.model import ChatModel

DEFAULT = "HuggingFaceTB/SmolLM2-1.7B-Instruct@31b70e2e869a7173562077fd711b654946d38674"
_FILES = ("tokenizer.json", "tokenizer_config.json", "chat_template.jinja", "model.safetensors")


class LocalChat:
    """`model` is None for the default, a hub name with an optional `@revision`, or a folder."""

    def __init__(self, model: str | None = None) -> None:
        self._setting = DEFAULT if model in (None, "", DEFAULT.partition("@")[0]) else str(model)
        self._lock = threading.Lock()

    @property
    def name(self) -> str:
        folder = Path(self._setting).expanduser()
        return folder.resolve().name if folder.is_dir() else self._setting

    def complete(
        self, messages: Sequence[Message], schema: Schema | None = None, most_tokens: int = MOST_TOKENS
    ) -> Any:
        with self._lock:
            text, ended = self._model.write(as_sent(messages), schema, most_tokens)
        if schema is None:
            return text
        if not ended:
            raise ReaderError(f"The language model had not finished its answer after {most_tokens} tokens.")
        return json.loads(text)

    def choose(self, messages: Sequence[Message], options: Sequence[str]) -> list[float]:
        with self._lock:
            return self._model.choose(as_sent(messages), options)

    @cached_property
    def _model(self) -> "ChatModel":
        folder = _folder(self._setting)
        from cds_service.reader.llm.model import ChatModel

        try:
            return ChatModel(folder)
        except Exception as error:  # transformers raises its own errors, its libraries' and the system's
            raise ReaderError(
                f"The language model {self._setting} could not be loaded ({type(error).__name__}). "
                "Set `language-model` to a chat model with safetensors weights and a chat template. "
                "Weights that come in several files must be given as a folder."
            ) from error


def _folder(model: str) -> Path:
    if (folder := Path(model).expanduser()).is_dir():
        return folder
    if model.startswith(("/", ".", "~")) or model.partition("@")[0].count("/") > 1:
        raise ReaderError(f"The model folder {model} does not exist. Correct `language-model`, or remove it.")
    return weights.from_hub(model, "the language model", _FILES)
