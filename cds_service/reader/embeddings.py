"""The matcher at work. Each text is embedded once, and then searched for any number of findings."""

import threading
from collections import OrderedDict
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import normalize
from torch.nn.utils.rnn import pad_sequence

from cds_service.reader.comparer import WordTable
from cds_service.reader.cores import DEVICE, in_batches
from cds_service.reader.matcher import Matcher, Pieces, nearest_spans
from cds_service.reader.meaning import WIDTHS, Comparison, Pair, Span, Words

_KEPT_WORDS = 150_000  # 115 MB


class Embeddings:
    def __init__(self, encoder: Path, changes: Path) -> None:
        self._matcher, self._pieces = Matcher(encoder), Pieces(encoder)
        self._matcher.adapt(changes)
        self._matcher.to(DEVICE).eval()
        self._kept: OrderedDict[Words, Tensor] = OrderedDict()
        self._kept_words = 0
        self._lock = threading.Lock()

    def search(self, texts: Collection[Words], names: Mapping[Words, float]) -> dict[Words, dict[Words, Span]]:
        """For each text and name, the span that is most like the name, if their cosine is above its least."""
        if not names:
            return {}
        named = in_batches(self._word_vectors, names, self._pieces.count)
        vectors = normalize(torch.stack([words.float().sum(0) for words in named.values()]))
        least = torch.tensor([names[name] for name in named], device=DEVICE)
        return in_batches(partial(self._search, list(named), vectors, least), texts, self._pieces.count)

    def compare(self, pairs: Collection[Pair]) -> dict[Pair, Comparison]:
        if not pairs:
            return {}
        table = WordTable(self._alone)
        table.add([pair.name + pair.passage for pair in pairs])
        return in_batches(partial(self._compare, table), pairs, lambda pair: len(pair.name + pair.passage) // 3)

    def forget(self) -> None:
        with self._lock:
            self._kept.clear()
            self._kept_words = 0

    def _search(
        self, names: list[Words], vectors: Tensor, least: Tensor, texts: Sequence[Words]
    ) -> list[dict[Words, Span]]:
        words = pad_sequence(self._word_vectors(texts), batch_first=True).float()
        best, where = nearest_spans(words, vectors)
        above = best > least
        found: list[dict[Words, Span]] = [{} for _ in texts]
        for (row, name), cosine, at in zip(
            above.nonzero().tolist(), best[above].tolist(), where[above].tolist(), strict=True
        ):
            width, start = divmod(at, words.shape[1])
            found[row][names[name]] = Span(round(cosine, 3), start, min(start + WIDTHS[width], len(texts[row])))
        return found

    def _word_vectors(self, texts: Sequence[Words]) -> list[Tensor]:
        with self._lock:
            found = {text: self._kept[text] for text in texts if text in self._kept}
        if new := [text for text in dict.fromkeys(texts) if text not in found]:
            rows = self._matcher.word_vectors(self._pieces.batch(new), max(map(len, new)))
            found |= {text: row[: len(text)].half() for text, row in zip(new, rows, strict=True)}
        with self._lock:
            for text, vectors in found.items():
                self._kept_words += len(text) * (text not in self._kept)
                self._kept[text] = vectors
                self._kept.move_to_end(text)
            while self._kept_words > _KEPT_WORDS:
                self._kept_words -= len(self._kept.popitem(last=False)[0])
        return [found[text] for text in texts]

    def _compare(self, table: WordTable, pairs: Sequence[Pair]) -> list[Comparison]:
        names, passages = zip(*pairs, strict=True)
        relations, marks = self._matcher.comparer(table.features(names), table.features(passages))
        rows = zip(passages, relations.softmax(1).tolist(), marks.sigmoid().tolist(), strict=True)
        return [Comparison(chances, words[: len(passage)]) for passage, chances, words in rows]

    def _alone(self, words: list[str]) -> Tensor:
        embedded = in_batches(self._word_vectors, [(word,) for word in words], self._pieces.count)
        return torch.cat([embedded[(word,)] for word in words])
