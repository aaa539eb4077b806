"""The network that knows what words mean: MiniLM gives each word a vector, and a small transformer compares two texts.

Since a name and a passage are embedded apart, a note is embedded once for any number of findings.
"""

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

from cds_service.reader.meaning import LONGEST, WIDTHS, Relation, Words
from cds_service.reader.words import key

_MOST_PIECES = 12  # of a word
_WIDTH, _HEADS, _LAYERS = 160, 4, 2  # of the comparer
_SHARPNESS = 12  # of the alignment of words


class Batch(NamedTuple):
    """Word pieces, with a row for each text."""

    ids: Tensor
    words: Tensor  # which word each is part of, from 1; 0 for the marks at either end, and -1 for padding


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
        return sum(len(self._of(word)) for word in text) + 2

    def batch(self, texts: Sequence[Words]) -> Batch:
        table = np.zeros((2, len(texts), max(map(self.count, texts))), np.int64)
        table[1] = -1
        for row, text in enumerate(texts):
            inner = [(piece, place) for place, word in enumerate(text, start=1) for piece in self._of(word)]
            table[:, row, : len(inner) + 2] = np.transpose([(self._start, 0), *inner, (self._stop, 0)])
        return Batch(*torch.from_numpy(table))


def same_words(names: Sequence[Words], passages: Sequence[Words]) -> Tensor:
    """For each pair, and each word of the name and of the passage: whether the two share their key."""
    same = np.zeros((len(names), max(map(len, names)), max(map(len, passages))), np.float32)
    for row, (name, passage) in enumerate(zip(names, passages, strict=True)):
        places = {key(word): i for i, word in enumerate(name)}
        for j, word in enumerate(passage):
            if (i := places.get(key(word))) is not None:
                same[row, i, j] = 1
    return torch.from_numpy(same)


class Comparer(nn.Module):
    """Each word is set beside the words of the other text that are most like it, as in ESIM (Chen et al., 2017)."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.beside = nn.Linear(4 * width, _WIDTH)
        self.likeness = nn.Linear(3, _WIDTH)
        self.place = nn.Parameter(torch.randn(2, LONGEST, _WIDTH) * 0.2)
        layer = nn.TransformerEncoderLayer(_WIDTH, _HEADS, 2 * _WIDTH, dropout=0, batch_first=True, norm_first=True)
        self.layers = nn.TransformerEncoder(layer, _LAYERS, nn.LayerNorm(_WIDTH), enable_nested_tensor=False)
        self.relation = nn.Linear(2 * _WIDTH, len(Relation))
        self.mention = nn.Linear(_WIDTH, 1)

    def forward(self, name: Tensor, passage: Tensor, same: Tensor) -> tuple[Tensor, Tensor]:
        """The logit of each Relation, and for each word of the passage, that it is of the mention."""
        words = [self._words(name, passage, same, 0), self._words(passage, name, same.mT, 1)]
        padding = torch.cat([name, passage], 1).eq(0).all(-1)
        states = self.layers(torch.cat(words, 1), src_key_padding_mask=padding).masked_fill(padding[..., None], 0)
        of_name, of_passage = states.split([name.shape[1], passage.shape[1]], 1)
        mean = of_name.sum(1) / (~padding[:, : name.shape[1]]).sum(1, keepdim=True)
        least = of_name.masked_fill(padding[:, : name.shape[1], None], 100).amin(1)  # one unmatched word can decide
        return self.relation(torch.cat([mean, least], 1)), self.mention(of_passage)[..., 0]

    def _words(self, own: Tensor, other: Tensor, same: Tensor, side: int) -> Tensor:
        whole = normalize(other.sum(1, keepdim=True), dim=-1)
        own, other = normalize(own, dim=-1), normalize(other, dim=-1)
        cosines = (own @ other.mT).masked_fill(other.eq(0).all(-1)[:, None], -1)
        aligned = (_SHARPNESS * cosines).softmax(-1) @ other
        scale = own.shape[-1] ** 0.5
        beside = scale * torch.cat([own, aligned, scale * own * aligned, (own - aligned).abs()], -1)
        likeness = torch.stack([cosines.amax(-1), (own * whole).sum(-1), same.amax(-1) / 2], -1)
        vectors: Tensor = self.beside(beside / 2) + self.likeness(4 * likeness - 2) + self.place[side, : own.shape[1]]
        return vectors


class Matcher(nn.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        config = BertConfig.from_json_file(folder / "config.json")
        self.encoder: Any = BertModel(config, add_pooling_layer=False)  # type: ignore[no-untyped-call]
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
