"""The networks that know what words mean: MiniLM, trained further to embed findings, and the comparer."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn.functional import pad
from transformers import BertConfig, BertModel

from cds_service.reader.comparer import Comparer
from cds_service.reader.meaning import WIDTHS, Words

_MOST_PIECES = 12  # of a word


class Batch(NamedTuple):
    """Word pieces, with a row for each text."""

    ids: Tensor
    words: Tensor  # which word each is part of, from 1; 0 for the marks at either end, and -1 for padding


class Pieces:
    def __init__(self, folder: Path) -> None:
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.no_padding()
        self._start, unknown, self._stop = tokenizer.encode("[UNK]").ids

        @lru_cache(maxsize=100_000)
        def of(word: str) -> list[int]:
            ids: list[int] = tokenizer.encode(word, add_special_tokens=False).ids
            return ids[:_MOST_PIECES] or [unknown]

        self._of = of

    def count(self, text: Words) -> int:
        return sum(len(self._of(word)) for word in text) + 2

    def batch(self, texts: Sequence[Words]) -> Batch:
        table = np.zeros((2, len(texts), max(map(self.count, texts))), np.int64)
        table[1] = -1
        for row, text in enumerate(texts):
            inner = [(piece, place) for place, word in enumerate(text, start=1) for piece in self._of(word)]
            table[:, row, : len(inner) + 2] = np.transpose([(self._start, 0), *inner, (self._stop, 0)])
        return Batch(*torch.from_numpy(table))


class Matcher(nn.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        config = BertConfig.from_json_file(folder / "config.json")
        self.encoder: Any = BertModel(config, add_pooling_layer=False)
        pretrained = load_file(folder / "model.safetensors")
        self.encoder.load_state_dict({name: pretrained[name] for name in self.encoder.state_dict()})
        self.comparer = Comparer(config.hidden_size)

    def adapt(self, file: Path) -> None:
        """Takes on what training changed: for each weight, whole numbers and the step that they count."""
        changes = load_file(file)
        for name, weight in self.state_dict().items():
            if name in changes:
                change = changes[name].float() * changes[f"{name}.step"]
                weight.copy_(weight + change if name.startswith("encoder.") else change)

    def word_vectors(self, batch: Batch, length: int) -> Tensor:
        """For each text and word, the sum of the states of the word's pieces. Past the text's end they are zero."""
        ids, words = (each.to(self.encoder.device) for each in batch)
        states = self.encoder(ids, attention_mask=words >= 0).last_hidden_state
        belongs = words[:, None, :] == torch.arange(1, length + 1, device=states.device)[:, None]
        vectors: Tensor = (belongs.to(states.dtype) @ states).float()
        return vectors


def span_sums(words: Tensor) -> Tensor:
    """From [..., word, x] to [..., width, word, x]: the sum over the span of each width that starts at each word."""
    length = words.shape[-2]
    totals = pad(words, (0, 0, 1, max(WIDTHS))).cumsum(-2)
    return torch.stack([totals[..., width : width + length, :] - totals[..., :length, :] for width in WIDTHS], -3)


def nearest_spans(words: Tensor, names: Tensor) -> tuple[Tensor, Tensor]:
    """For each text and name: the highest cosine of any span, and which span has it, counting by width and start."""
    cosines = span_sums(words @ names.T) / span_sums(words).norm(dim=-1, keepdim=True).clamp(min=1e-3)
    best, where = cosines.flatten(1, 2).max(1)
    return best, where
