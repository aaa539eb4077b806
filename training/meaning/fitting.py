"""Trains the encoder to find spans, and then the comparer, on that encoder's vectors of single words."""

import random
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, normalize

from cds_service.reader.comparer import WordTable
from cds_service.reader.cores import DEVICE
from cds_service.reader.matcher import Matcher, Pieces, nearest_spans, span_sums
from cds_service.reader.meaning import LONGEST, WIDTHS, Relation, Words
from training.meaning.examples import Example, Examples, Lookalike, Neighbours, spelled
from training.meaning.sources import Sources

BATCH, WARM_UP, SMOOTHING = 64, 0.03, 0.02
ENCODER_RATE, COMPARER_RATE = 1e-4, 1.2e-3
_MOST_LOOKALIKES = 80  # for one name
LAYERS = 3  # of the encoder's six, the last so many are trained
SCALE, THRESHOLD = 20, 0.5  # of the cosine: a mention is taught to lie above the threshold, and all else under it


class Trainer:
    def __init__(self, matcher: Matcher, pieces: Pieces) -> None:
        self.matcher, self.pieces = matcher.to(DEVICE).eval(), pieces
        matcher.encoder.requires_grad_(False).encoder.layer[-LAYERS:].requires_grad_(True)
        self._pretrained = {
            name: each.detach().clone() for name, each in matcher.named_parameters() if each.requires_grad
        }

    @torch.no_grad()
    def neighbours(self, sources: Sources) -> Neighbours:
        """By the pretrained encoder, whose confusions are the ones to train away."""
        found = {}
        for source, findings in sources.findings.items():
            names = normalize(self._whole([spelled(each.names[0])[:LONGEST] for each in findings]))
            nearest = [(chunk @ names.T).topk(min(41, len(names))).indices for chunk in names.split(2048)]
            found[source] = torch.cat(nearest)[:, 1:].tolist()
        return found

    @torch.no_grad()
    def lookalikes(self, sources: Sources) -> Iterator[Lookalike]:
        """The candidates that real sentences give for the commoner findings, which the comparer will have to sift."""
        common = sorted(sources.findings["hpo"], key=lambda each: -each.weight)[:2000]
        asked = [("written", each, name) for each in sources.findings["written"] for name in each.names[:2]]
        asked += (("hpo", each, each.names[0]) for each in common)
        names = normalize(self._whole([spelled(name)[:LONGEST] for _, _, name in asked]))
        sentences = sorted((spelled(each)[:LONGEST] for each in sources.sentences), key=self.pieces.count)
        counts = Counter[int]()
        for start in random.Random(0).sample(starts := range(0, len(sentences), 32), len(starts)):
            group = sentences[start : start + 32]
            words = self.matcher.word_vectors(self.pieces.batch(group), max(map(len, group)))
            best, where = nearest_spans(words, names)
            for row, column in (best > THRESHOLD).nonzero().tolist():
                counts[column] += 1
                if counts[column] <= _MOST_LOOKALIKES:
                    width, first = divmod(int(where[row, column]), words.shape[1])
                    yield Lookalike(*asked[column], group[row], range(first, first + WIDTHS[width]))

    def fit_encoder(self, examples: Examples, steps: int) -> Iterator[None]:
        mentions = (each for each in examples if any(each.marks) and not each.doubt)
        losses = (self._finding_loss(list(islice(mentions, BATCH))) for _ in range(steps))
        return _descend(self.matcher.encoder, losses, steps, ENCODER_RATE)

    def fit_comparer(self, examples: Examples, steps: int) -> Iterator[None]:
        table = WordTable(torch.no_grad()(lambda words: self._whole([(word,) for word in words])))
        examples.add(self.lookalikes(examples.sources))
        table.add(passages := [each.passage for each in islice(examples, 2000)])
        common = table.features([tuple(sorted({word for passage in passages for word in passage}))])
        if not (centre := self.matcher.comparer.centre).any():
            centre.copy_(common.meaning[0].mean(0))

        def losses() -> Iterator[Tensor]:
            while True:  # batches of like length, so that little time goes on padding
                pool = sorted(islice(examples, 64 * BATCH), key=lambda each: (len(each.finding) > 3, len(each.passage)))
                table.add([each.finding + each.passage for each in pool])
                for start in examples.random.sample(range(0, len(pool), BATCH), 64):
                    yield self._comparing_loss(table, pool[start : start + BATCH])

        return _descend(self.matcher.comparer, losses(), steps, COMPARER_RATE)

    def changes(self) -> dict[str, Tensor]:
        """As `Matcher.adapt` takes them. Those to the encoder are small beside its weights, and need few levels."""
        found = {}
        for name, weight in self.matcher.state_dict().items():
            is_own = name.startswith("comparer.")
            if is_own or name in self._pretrained:
                change = weight if is_own else weight - self._pretrained[name]
                step = change.abs().amax(-1, keepdim=True).clamp(min=1e-8) / (127 if is_own else 15)
                found |= {name: (change / step).round().to(torch.int8).cpu(), f"{name}.step": step.cpu()}
        return found

    def _groups(self, texts: Sequence[Words], size: int) -> tuple[Iterator[Tensor], Tensor]:
        """The word vectors of groups of like length, and where each text is among them."""
        order = torch.tensor([self.pieces.count(text) for text in texts]).argsort(stable=True)
        batches = (self.pieces.batch([texts[i] for i in group.tolist()]) for group in order.split(size))
        length = max(map(len, texts))
        return (self.matcher.word_vectors(batch, length) for batch in batches), order.argsort()

    def _whole(self, texts: Sequence[Words], size: int = 128) -> Tensor:
        groups, places = self._groups(texts, size)
        return torch.cat([group.sum(1) for group in groups])[places]

    def _finding_loss(self, drawn: list[Example]) -> Tensor:
        """A name should be nearer to a span of its mention than to any span of the other passages, or the threshold."""
        groups, places = self._groups([each.passage for each in drawn], BATCH // 4)
        spans = normalize(span_sums(torch.cat(list(groups))[places]), dim=-1).flatten(1, 2)
        touches = span_sums((_marks(drawn) > 0).float()[..., None]).flatten(1) > 0
        cosines = torch.einsum(
            "nx,psx->nps", normalize(self._whole([each.finding for each in drawn], BATCH // 4)), spans
        )
        of_mentions = cosines.masked_fill(~touches, -1).amax(2)
        own = of_mentions.diagonal()
        elsewhere = cosines.masked_fill(touches, -1).amax(2)
        elsewhere = elsewhere.masked_fill(elsewhere > own[:, None].clamp(min=0.65) - 0.05, -1)  # it may be a mention
        same = torch.tensor([[one.finding == other.finding for other in drawn] for one in drawn], device=DEVICE)
        others = torch.cat([of_mentions.masked_fill(same, -1), elsewhere], 1)
        threshold, first = torch.full_like(own, THRESHOLD), torch.zeros_like(own, dtype=torch.long)
        above = cross_entropy(SCALE * torch.column_stack([own, threshold, others]), first)
        return above + 0.25 * cross_entropy(SCALE * torch.column_stack([threshold, others]), first)

    def _comparing_loss(self, table: WordTable, drawn: list[Example]) -> Tensor:
        names, passages = [each.finding for each in drawn], [each.passage for each in drawn]
        relations, mentions = self.matcher.comparer(table.features(names), table.features(passages))
        wanted = [
            [(1 - each.doubt) * (it is each.relation) + each.doubt * (it is Relation.OTHER) for it in Relation]
            for each in drawn
        ]
        marks = _marks(drawn)
        counted = (marks >= 0) & (marks > 0).any(1, keepdim=True)
        marking = binary_cross_entropy_with_logits(mentions[counted], marks[counted].float(), reduction="sum")
        relating = cross_entropy(
            relations, torch.tensor(wanted, dtype=torch.float, device=DEVICE), label_smoothing=SMOOTHING
        )
        return relating + marking / counted.sum().clamp(min=1)


def _marks(drawn: list[Example]) -> Tensor:
    """1 for a word of the mention, and -1 past the passage's end."""
    length = max(len(each.marks) for each in drawn)
    return torch.tensor([[*map(int, each.marks), *[-1] * (length - len(each.marks))] for each in drawn], device=DEVICE)


def _descend(network: nn.Module, losses: Iterable[Tensor], steps: int, rate: float) -> Iterator[None]:
    """Reports, and pauses for the caller to save, after each twentieth of the steps."""
    weights = [each for each in network.parameters() if each.requires_grad]
    optimizer = torch.optim.AdamW(weights, lr=rate, weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (WARM_UP * steps), 1, 2 - 2 * step / steps)
    )
    started, recent = time.monotonic(), []
    for number, loss in enumerate(islice(losses, steps), start=1):
        loss.backward()
        nn.utils.clip_grad_norm_(weights, 1.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        recent.append(loss.item())
        if (steps - number) % max(steps // 20, 1) == 0:
            print(
                f"step {number}/{steps}: loss {sum(recent) / len(recent):.3f}, {time.monotonic() - started:.0f} s",
                flush=True,
            )
            recent.clear()
            yield
