"""The transformer that knows what words mean: MiniLM, trained to embed spans and to compare a finding with a passage."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn.functional import normalize, pad
from transformers import BertConfig, BertModel

from cds_service.reader.meaning import WIDTHS, Relation, Words

_MOST_PIECES = 12  # of a word


class Batch(NamedTuple):
    """Word pieces, with a row for each text."""

    ids: Tensor
    segments: Tensor
    words: Tensor  # which word of the text each is part of, from 1; 0 for the finding and the marks, -1 for padding

    def to(self, device: torch.device) -> "Batch":
        return Batch(*(each.to(device, non_blocking=True) for each in self))


class Pieces:
    def __init__(self, folder: Path) -> None:
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.no_padding()
        self._start, self._stop, unknown = map(tokenizer.token_to_id, ("[CLS]", "[SEP]", "[UNK]"))

        @lru_cache(maxsize=100_000)
        def of(word: str) -> list[int]:
            ids: list[int] = tokenizer.encode(word, add_special_tokens=False).ids
            return ids[:_MOST_PIECES] or [unknown]

        self._of = of

    def count(self, text: Words) -> int:
        return sum(len(self._of(word)) for word in text)

    def batch(self, texts: Sequence[Words], findings: Sequence[Words] | None = None) -> Batch:
        rows = []
        for number, text in enumerate(texts):
            ids = [self._start]
            if findings:
                ids += [*(piece for word in findings[number] for piece in self._of(word)), self._stop]
            segments, words = [0] * len(ids), [0] * len(ids)
            for place, word in enumerate(text, start=1):
                ids += self._of(word)
                words += [place] * (len(ids) - len(words))
            segments += [1 if findings else 0] * (len(ids) + 1 - len(segments))
            rows.append(([*ids, self._stop], segments, [*words, 0]))
        table = np.zeros((3, len(rows), max(len(ids) for ids, _, _ in rows)), np.int64)
        table[2] = -1
        for number, row in enumerate(rows):
            table[:, number, : len(row[0])] = row
        return Batch(*torch.from_numpy(table))


class Matcher(nn.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        config = BertConfig.from_json_file(folder / "config.json")
        self.encoder: Any = BertModel(config, add_pooling_layer=False)  # type: ignore[no-untyped-call]
        pretrained = load_file(folder / "model.safetensors")
        self.encoder.load_state_dict({name: pretrained[name] for name in self.encoder.state_dict()})
        self.relation = nn.Linear(config.hidden_size, len(Relation))
        self.mention = nn.Linear(config.hidden_size, 1)

    def adapt(self, file: Path) -> None:
        """Takes on what training changed: for each weight, whole numbers and the step that they count."""
        changes = load_file(file)
        for name, weight in self.state_dict().items():
            if name in changes:
                change = changes[name].float() * changes[f"{name}.step"]
                weight.copy_(weight + change if name.startswith("encoder.") else change)

    def word_vectors(self, batch: Batch, length: int) -> Tensor:
        """The sum of the states of each word's pieces, after that of the pieces which belong to no word."""
        mask = batch.words >= 0
        states = self.encoder(batch.ids, attention_mask=mask, token_type_ids=batch.segments).last_hidden_state
        belongs = batch.words[:, None, :] == torch.arange(length + 1, device=states.device)[:, None]
        vectors: Tensor = (belongs.to(states.dtype) @ states).float()
        return vectors

    def names(self, batch: Batch, length: int) -> Tensor:
        """A vector of length one for each text."""
        return normalize(self.word_vectors(batch, length)[:, 1:].sum(1), dim=-1)

    def compare(self, batch: Batch, length: int) -> tuple[Tensor, Tensor]:
        """For a finding and a passage: the logit of each Relation, and for each word, that it is of the mention."""
        vectors = nn.functional.layer_norm(self.word_vectors(batch, length), self.relation.weight.shape[1:])
        return self.relation(vectors[:, 0]), self.mention(vectors[:, 1:])[..., 0]


def span_sums(words: Tensor) -> Tensor:
    """From [..., word, x] to [..., width, word, x]: the sum over the span of each width that starts at each word."""
    length = words.shape[-2]
    totals = pad(words, (0, 0, 1, max(WIDTHS))).cumsum(-2)
    return torch.stack([totals[..., width : width + length, :] - totals[..., :length, :] for width in WIDTHS], -3)
