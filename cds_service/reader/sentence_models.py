"""The two pretrained networks that read whole sentences: one embeds them, and one compares a pair."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor
from transformers import AutoModel, AutoModelForSequenceClassification
from transformers.utils import logging

_BATCH, _MOST_TOKENS = 64, 256
_REACH = 64  # relative positions that DeBERTa tells apart; the pretrained 256 cost time that a sentence does not need


class _Network:
    def __init__(self, folder: Path, kind: Any) -> None:
        logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        self._model = kind.from_pretrained(folder)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.enable_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._lock = threading.Lock()

    def _run(self, inputs: Sequence[Any], head: Callable[[Any, Tensor], Tensor]) -> NDArray[np.float32]:
        """In batches of like length, on one core: two that share so small a product wait for each other."""
        order = sorted(range(len(inputs)), key=lambda i: len(str(inputs[i])))
        rows = []
        with self._lock, torch.inference_mode():
            cores = torch.get_num_threads()
            torch.set_num_threads(1)
            try:
                for start in range(0, len(order), _BATCH):
                    encoded = self._tokenizer.encode_batch([inputs[i] for i in order[start : start + _BATCH]])
                    ids = torch.tensor([each.ids for each in encoded])
                    mask = torch.tensor([each.attention_mask for each in encoded])
                    rows.append(head(self._model(input_ids=ids, attention_mask=mask), mask))
            finally:
                torch.set_num_threads(cores)
        return np.asarray(torch.cat(rows).numpy()[np.argsort(order)], np.float32)


class Encoder(_Network):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, AutoModel)

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        return self._run(
            texts, lambda out, mask: torch.nn.functional.normalize((out.last_hidden_state * mask[..., None]).sum(1))
        )


class Entailer(_Network):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, AutoModelForSequenceClassification)
        self._labels = [self._model.config.label2id[label] for label in ("entailment", "contradiction")]
        _shorten_reach(self._model.deberta.encoder)

    def infer(self, pairs: Sequence[tuple[str, str]]) -> list[list[float]]:
        chances: list[list[float]] = self._run(pairs, lambda out, _: out.logits.softmax(1)[:, self._labels]).tolist()
        return chances


def _shorten_reach(encoder: Any) -> None:
    """Words further apart than the reach all count as that far apart. Shorter pairs are read exactly as before."""
    table = encoder.rel_embeddings.weight
    middle = len(table) // 2
    encoder.rel_embeddings = torch.nn.Embedding.from_pretrained(table[middle - _REACH : middle + _REACH])  # type: ignore[no-untyped-call]
    for layer in encoder.layer:
        layer.attention.self.pos_ebd_size = _REACH
