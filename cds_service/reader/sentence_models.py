"""The two pretrained networks that read whole sentences: one embeds them, and one compares a pair."""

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

from cds_service.reader.cores import in_batches

_MOST_TOKENS, _LETTERS_A_TOKEN = 256, 4
_REACH = 64  # relative positions that DeBERTa tells apart; the pretrained 256 cost time that a sentence does not need


class _Network:
    def __init__(self, folder: Path, kind: Any) -> None:
        logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        self._model = kind.from_pretrained(folder)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.enable_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)

    def _run(self, inputs: Sequence[Any], head: Callable[[Any, Tensor], Tensor]) -> NDArray[np.float32]:
        def run(batch: Sequence[Any]) -> list[Tensor]:
            encoded = self._tokenizer.encode_batch(list(batch))
            ids = torch.tensor([each.ids for each in encoded])
            mask = torch.tensor([each.attention_mask for each in encoded])
            return list(head(self._model(input_ids=ids, attention_mask=mask), mask))

        rows = in_batches(run, inputs, lambda each: len(str(each)) // _LETTERS_A_TOKEN)
        return np.asarray(torch.stack([rows[each] for each in inputs]).numpy(), np.float32)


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
