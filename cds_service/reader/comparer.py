"""The network that sees a finding's name and a passage together, and says how they are related."""

from collections.abc import Callable, Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from cds_service.reader.meaning import LONGEST, Relation, Words
from cds_service.reader.words import key

_WIDTH, _HEADS, _LAYERS = 128, 4, 3
_AFFIXES, _TRIGRAMS = 8192, 96  # buckets to hash them into
_SHARPNESS = 12  # of the alignment of words


class Features(NamedTuple):
    """Of each word of each text. Past a text's end they are zero."""

    meaning: Tensor
    spelling: Tensor
    affixes: Tensor  # the last is of its key


class WordTable:
    """Each word is embedded on its own, once. In a sentence its vector would take on its neighbours' meaning."""

    def __init__(self, embed: Callable[[list[str]], Tensor]) -> None:
        self._embed = embed
        self._rows = {"": 0}
        self._table = Features(*(torch.zeros_like(each) for each in self._of_words(["a"])))

    def add(self, texts: Sequence[Words]) -> None:
        if not (new := list(dict.fromkeys(word for text in texts for word in text if word not in self._rows))):
            return
        start, stop = len(self._rows), len(self._rows) + len(new)
        if stop > len(self._table.meaning):
            self._table = Features(*(torch.cat([each, each.new_zeros(stop, each.shape[1])]) for each in self._table))
        for column, rows in zip(self._table, self._of_words(new), strict=True):
            column[start:stop] = rows
        self._rows.update(zip(new, range(start, stop), strict=True))

    def features(self, texts: Sequence[Words]) -> Features:
        """Of words that have been added."""
        length = max(map(len, texts))
        rows = np.array([[*map(self._rows.__getitem__, text), *[0] * (length - len(text))] for text in texts])
        return Features(*(column[torch.from_numpy(rows)] for column in self._table))

    def _of_words(self, words: list[str]) -> Features:
        meaning = normalize(self._embed(words).float())
        spelling = np.zeros((len(words), _TRIGRAMS), np.float32)
        for row, word in zip(spelling, (f"<{word}>" for word in words), strict=True):
            for hashed in (crc32(word[i : i + 3].encode()) for i in range(len(word) - 2)):
                row[hashed % _TRIGRAMS] += 1 if hashed >> 31 else -1
        parts = [(f"<{word[:3]}", f"<{word[:5]}", f"{word[-3:]}>", f"{word[-5:]}>", key(word)) for word in words]
        affixes = torch.tensor([[1 + crc32(part.encode()) for part in each] for each in parts])
        return Features(meaning, normalize(torch.from_numpy(spelling)).to(meaning.device), affixes.to(meaning.device))


class Comparer(nn.Module):
    """Each word is set beside the words of the other text that are most like it, as in ESIM (Chen et al., 2017)."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.centre = nn.Parameter(torch.zeros(width), requires_grad=False)  # what all words' vectors have in common
        self.meaning = nn.Linear(width, _WIDTH)
        self.affixes = nn.EmbeddingBag.from_pretrained(torch.randn(_AFFIXES, _WIDTH) * 0.02, freeze=False, mode="sum")
        self.beside = nn.Linear(4 * _WIDTH, _WIDTH)
        self.likeness = nn.Linear(5, _WIDTH)
        self.near = nn.Conv1d(_WIDTH, _WIDTH, 5, padding=2, groups=_WIDTH)
        self.place = nn.Parameter(torch.randn(2, LONGEST, _WIDTH) * 0.2)
        layer = nn.TransformerEncoderLayer(_WIDTH, _HEADS, 2 * _WIDTH, dropout=0, batch_first=True, norm_first=True)
        self.layers = nn.TransformerEncoder(layer, _LAYERS, nn.LayerNorm(_WIDTH), enable_nested_tensor=False)
        self.relation = nn.Linear(2 * _WIDTH, len(Relation))
        self.mention = nn.Linear(_WIDTH, 1)

    def forward(self, name: Features, passage: Features) -> tuple[Tensor, Tensor]:
        """The logit of each Relation, and for each word of the passage, that it is of the mention."""
        length = name.meaning.shape[1]
        meaning, spelling, affixes = (torch.cat(each, 1) for each in zip(name, passage, strict=True))
        is_word = affixes[..., :1] > 0
        meaning = normalize(meaning - self.centre, dim=-1) * is_word
        own = self.meaning(meaning * meaning.shape[-1] ** 0.5)
        own = own + self.affixes(affixes.flatten(0, 1) % _AFFIXES).view_as(own)

        in_name = torch.arange(meaning.shape[1], device=own.device) < length
        across = (in_name[:, None] != in_name) & is_word.mT
        learned = normalize(own, dim=-1)
        alike = [each @ each.mT for each in (meaning, spelling, learned)]
        alike.append((affixes[..., -1:] == affixes[..., -1:].mT).float())
        aligned = (_SHARPNESS / 2 * (alike[0] + alike[2])).masked_fill(~across, -100).softmax(-1) @ own
        to_whole = (meaning * normalize(across.float() @ meaning, dim=-1)).sum(-1)
        likeness = torch.stack([*(each.masked_fill(~across, -1).amax(-1) for each in alike), to_whole], -1)

        words = self.beside(torch.cat([own, aligned, own * aligned, (own - aligned).abs()], -1))
        words = ((words + self.likeness(4 * likeness - 2)) * is_word).split([length, len(in_name) - length], 1)
        placed = [each + self.near(each.mT).mT + self.place[side, : each.shape[1]] for side, each in enumerate(words)]
        states = self.layers(torch.cat(placed, 1), src_key_padding_mask=~is_word[..., 0])
        of_name, is_name = states[:, :length], is_word[:, :length]
        mean = of_name.masked_fill(~is_name, 0).sum(1) / is_name.sum(1)
        least = of_name.masked_fill(~is_name, 100).amin(1)  # one unmatched word can decide
        return self.relation(torch.cat([mean, least], 1)), self.mention(states[:, length:])[..., 0]
