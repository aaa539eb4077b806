"""The local note reader: code finds the mentions, and a transformer judges each."""

import hashlib
import json
import threading
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from cds_service.reader import lexicon, mentions, weights
from cds_service.reader.context import around
from cds_service.reader.passages import parse
from cds_service.reader.statements import reading
from cds_service.reader.types import READER_VERSION, Question, ReaderError, Reading

if TYPE_CHECKING:
    from cds_service.reader.network import Model


class LocalReader:
    """`model` is None for the default, a hub name with an optional `@revision`, or a folder."""

    def __init__(self, model: str | None = None) -> None:
        self._setting = weights.pinned(model)
        self._model: Model | None = None
        self._parse = lru_cache(maxsize=128)(parse)  # one answer leads to another question of the same notes
        self._loading = threading.Lock()

    @cached_property
    def revision(self) -> str:
        """A digest of the model's identity, the shipped adapter, the lexicon's entries and READER_VERSION."""
        digest = hashlib.sha256(weights.SHIPPED_ADAPTER.read_bytes())
        entries = [[each.names, each.kinds, each.said, each.opposite, each.never] for each in lexicon.concepts()]
        digest.update(json.dumps([READER_VERSION, weights.fingerprint(self._setting), entries]).encode())
        return f"local-{digest.hexdigest()[:16]}"

    def read(self, jobs: Sequence[tuple[Question, str]]) -> list[Reading]:
        with self._loading:
            model = self._model = self._model or self._load()
        notes = {text: self._parse(text) for text in {text for _, text in jobs}}
        found = [(notes[text], mentions.find(question, notes[text])) for question, text in jobs]
        contexts = [[around(note, mention.words) for mention in each] for note, each in found]
        judged = model.judge({context for each in contexts for context in each})
        return [
            reading(note, each, [judged[context] for context in shown])
            for (note, each), shown in zip(found, contexts, strict=True)
        ]

    def forget(self) -> None:
        self._parse.cache_clear()

    def _load(self) -> "Model":
        try:
            files = weights.locate(self._setting)
            from cds_service.reader.network import Model
        except ImportError as error:
            raise ReaderError(
                f"Notes cannot be read without {error.name or 'torch'}. Mend it with `pip install torch transformers`."
            ) from error
        return Model(files)
