"""The transformer that knows how notes assert things: a pretrained DeBERTa encoder with a small adapter."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn.functional import embedding_bag
from torch.nn.utils.rnn import pad_sequence
from transformers import DebertaV2Config, DebertaV2Model

from cds_service.reader import cues
from cds_service.reader.context import Assertion, Context
from cds_service.reader.cores import DEVICE, in_batches
from cds_service.reader.words import TICKED, UNTICKED

_BANDS = (0, 1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6, 6, 7)  # for each distance from the mention, in words
_FRAME, _HEADING, _MENTION, _BEFORE, _AFTER, _PLACES = 0, 1, 2, 3, 11, 19
_READ_AS = {TICKED: "checked", UNTICKED: "blank"}
_REACH = 32  # relative positions that attention tells apart; the pretrained 256 cost time that a sentence does not need
# The encoder was trained to say whether one sentence entails another, so the question is put to it in that form,
# with one disease standing in for all.
_STAND_IN = "malaria"
_HYPOTHESIS = ("[SEP]", "patient", "has", _STAND_IN)
_TEMPERATURE = 1.3  # gives the least log loss on training/grammar/validation.txt


class Judge(nn.Module):
    """Scores each Assertion for a blanked-out mention.

    A word takes one position however many pieces it has, which shortens clinical text. Added to it are its kind of
    cue and its place: in the heading, or how far before or after the mention.
    """

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.encoder = _load_encoder(folder)
        width = self.encoder.config.hidden_size
        self.cue = nn.Embedding(cues.KINDS, width, padding_idx=0)
        self.place = nn.Embedding(_PLACES, width)
        self.head = nn.Linear(2 * width, len(Assertion))
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.no_padding()

        @lru_cache(maxsize=50_000)
        def pieces(word: str) -> list[int]:
            ids: list[int] = tokenizer.encode(_READ_AS.get(word, word[:40]), add_special_tokens=False).ids
            return ids or pieces("[UNK]")

        self._pieces = pieces

    def adapt(self, file: Path) -> None:
        """Takes on a trained adapter. Its low-rank updates are folded into the encoder, and so cost no time."""
        adapter = {name: value.float() for name, value in load_file(file).items()}
        for name, weight in self.state_dict().items():
            if not name.startswith("encoder."):
                weight.copy_(adapter[name])
            elif f"{name}.up" in adapter:
                weight += adapter[f"{name}.up"] @ adapter[f"{name}.down"]

    def forward(self, contexts: Sequence[Context]) -> Tensor:
        device = self.head.weight.device
        rows = [_lay_out(context) for context in contexts]
        words = [word for row in rows for word, _ in row]
        places = torch.tensor([place for row in rows for _, place in row], device=device)
        kinds = torch.tensor([cues.kind(word) for word in words], device=device)
        vectors = self._embed(words) + self.place(places) + self.cue(kinds)

        lengths = [len(row) for row in rows]
        mask = pad_sequence([torch.ones(length, device=device) for length in lengths], batch_first=True)
        padded = pad_sequence(list(vectors.split(lengths)), batch_first=True)
        states = self.encoder(inputs_embeds=padded, attention_mask=mask).last_hidden_state
        at_mention = states[mask.bool()][places == _MENTION]
        logits: Tensor = self.head(torch.cat([at_mention, states[:, 0]], dim=1))
        return logits

    def _embed(self, words: list[str]) -> Tensor:
        table = self.encoder.embeddings.word_embeddings.weight
        pieces = [self._pieces(word) for word in words]
        counts = torch.tensor([len(ids) for ids in pieces], device=table.device)
        flat = torch.tensor([piece for ids in pieces for piece in ids], device=table.device)
        return embedding_bag(flat, table, counts.cumsum(0) - counts, mode="sum") / counts[:, None].sqrt()


def _load_encoder(folder: Path) -> Any:
    config = DebertaV2Config.from_json_file(folder / "config.json")
    weights = {name.removeprefix("deberta."): value for name, value in load_file(folder / "model.safetensors").items()}
    relative = weights["encoder.rel_embeddings.weight"]
    weights["encoder.rel_embeddings.weight"] = relative[len(relative) // 2 - _REACH : len(relative) // 2 + _REACH]
    config.position_buckets, config.max_relative_positions = -1, _REACH
    with torch.device("meta"):  # no time or memory goes on random weights that the real ones replace
        encoder: Any = DebertaV2Model(config)
    encoder.load_state_dict({name: weights[name].float() for name in encoder.state_dict()}, assign=True)
    encoder.embeddings.position_ids = torch.arange(config.max_position_embeddings)[None]
    return encoder.requires_grad_(False).eval()


def _lay_out(context: Context) -> list[tuple[str, int]]:
    """Each word that the encoder is given, with its place."""

    def band(distance: int) -> int:
        return _BANDS[min(distance, len(_BANDS) - 1)]

    return [
        ("[CLS]", _FRAME),
        *((word, _HEADING) for word in ((*context.heading, ":") if context.heading else ())),
        *((word, _BEFORE + band(len(context.before) - 1 - i)) for i, word in enumerate(context.before)),
        (_STAND_IN, _MENTION),
        *((word, _AFTER + band(i)) for i, word in enumerate(context.after)),
        *((word, _FRAME) for word in _HYPOTHESIS),
    ]


class Assertions:
    """The judge at work."""

    def __init__(self, encoder: Path, adapter: Path) -> None:
        self._judge = Judge(encoder)
        self._judge.adapt(adapter)
        self._judge.to(DEVICE).eval()

    def judge(self, contexts: Collection[Context]) -> dict[Context, list[float]]:
        """The probability of each Assertion."""
        return in_batches(self._judge_batch, contexts, lambda context: len(_lay_out(context)))

    def _judge_batch(self, batch: Sequence[Context]) -> list[list[float]]:
        probabilities: list[list[float]] = (self._judge(batch) / _TEMPERATURE).softmax(1).tolist()
        return probabilities
