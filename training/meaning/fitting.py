"""Trains one encoder for both of the matcher's tasks: to find spans, and to compare a finding with a passage."""

import os
import time
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, normalize
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from cds_service.reader.matcher import Batch, Matcher, Pieces, span_sums
from cds_service.reader.meaning import Relation, Words
from training.meaning.examples import Example, Examples, Neighbours, spelled
from training.meaning.sources import Sources

LEARNING_RATE, WARM_UP, SMOOTHING = 2.5e-4, 0.06, 0.02
SCALE, THRESHOLD = 20, 0.5  # of the cosine: a mention is taught to lie above the threshold, and all else under it
LEVELS = 31  # of a change, either side of nothing
_NAME, _PASSAGE, _MOST_PIECES, _POOL = 14, 26, 64, 4


class Step(NamedTuple):
    pairs: Batch
    relations: Tensor  # the chance of each
    marks: Tensor
    names: Batch  # these four are of the pairs that have a mention
    passages: Batch
    mentions: Tensor
    same: Tensor  # whether two of them ask for the same


class Steps(IterableDataset[Step]):
    def __init__(self, examples: Examples, pieces: Pieces, size: int, seed: int) -> None:
        self.examples, self.pieces, self.size, self.seed = examples, pieces, size, seed

    def __iter__(self) -> Iterator[Step]:
        worker = get_worker_info()
        self.examples.random.seed(f"{self.seed} {worker.id if worker else 0}")
        short = (each for each in self.examples if self.pieces.count(each.finding + each.passage) <= _MOST_PIECES - 3)
        while True:  # batches of like length, so that little time goes on padding
            pool = sorted(
                islice(short, _POOL * self.size), key=lambda each: self.pieces.count(each.finding + each.passage)
            )
            for start in self.examples.random.sample(range(0, len(pool), self.size), _POOL):
                yield self._step(pool[start : start + self.size])

    def _step(self, drawn: list[Example]) -> Step:
        def marks(examples: list[Example]) -> Tensor:
            return torch.tensor([[*each.marks, *[-1] * (_PASSAGE - len(each.marks))] for each in examples])

        relations = torch.zeros(len(drawn), len(Relation))
        doubts = torch.tensor([each.doubt for each in drawn])
        relations[range(len(drawn)), [int(each.relation) for each in drawn]] = 1 - doubts
        relations[:, Relation.OTHER] += doubts
        found = [each for each in drawn if any(each.marks)]
        asked = torch.tensor([hash(each.finding) for each in found])
        return Step(
            self.pieces.batch([each.passage for each in drawn], [each.finding for each in drawn]),
            relations,
            marks(drawn),
            self.pieces.batch([each.finding for each in found]),
            self.pieces.batch([each.passage for each in found]),
            marks(found),
            asked[:, None] == asked,
        )


def neighbours(matcher: Matcher, pieces: Pieces, sources: Sources) -> dict[str, Neighbours]:
    """By the pretrained encoder, whose confusions are the ones to train away."""

    @torch.no_grad()
    def embed(texts: Sequence[Words]) -> Tensor:
        device = matcher.relation.weight.device
        order = torch.tensor([pieces.count(text) for text in texts]).argsort()
        chunks = ([texts[i] for i in chunk.tolist()] for chunk in order.split(256))
        rows = [matcher.names(pieces.batch(chunk).to(device), max(map(len, chunk))) for chunk in chunks]
        return torch.cat(rows)[order.argsort()]

    def nearest(rows: Tensor, columns: Tensor, count: int) -> Tensor:
        return torch.cat([(chunk @ columns.T).topk(min(count, len(columns))).indices for chunk in rows.split(2048)])

    sentences, found = embed([spelled(each) for each in sources.sentences]), {}
    for source, findings in sources.findings.items():
        names = embed([spelled(each.names[0]) for each in findings])
        found[source] = Neighbours(nearest(names, names, 41)[:, 1:].tolist(), nearest(names, sentences, 25).tolist())
    return found


def finding_loss(matcher: Matcher, step: Step) -> Tensor:
    """A name should be nearer to a span of its mention than to any span of the other passages, or to the threshold."""
    names = matcher.names(step.names, _NAME)
    spans = normalize(span_sums(matcher.word_vectors(step.passages, _PASSAGE)[:, 1:]), dim=-1).flatten(1, 2)
    touches = span_sums((step.mentions > 0).float()[..., None]).flatten(1) > 0
    with torch.autocast(names.device.type, enabled=False):
        cosines = torch.einsum("nx,psx->nps", names, spans)
    of_mentions = cosines.masked_fill(~touches, -1).amax(2)
    own = of_mentions.diagonal()
    elsewhere = cosines.masked_fill(touches, -1).amax(2)
    elsewhere = elsewhere.masked_fill(elsewhere > own[:, None].clamp(min=0.65) - 0.05, -1)  # it may well be a mention
    others = torch.cat([of_mentions.masked_fill(step.same, -1), elsewhere], 1)
    threshold, first = torch.full_like(own, THRESHOLD), torch.zeros_like(own, dtype=torch.long)
    above = cross_entropy(SCALE * torch.column_stack([own, threshold, others]), first)
    return above + 0.25 * cross_entropy(SCALE * torch.column_stack([threshold, others]), first)


def comparing_loss(matcher: Matcher, step: Step) -> Tensor:
    relations, mentions = matcher.compare(step.pairs, _PASSAGE)
    counted = (step.marks >= 0) & (step.marks > 0).any(1, keepdim=True)
    wrong = binary_cross_entropy_with_logits(mentions.float(), (step.marks > 0).float(), reduction="none")
    return (
        cross_entropy(relations.float(), step.relations, label_smoothing=SMOOTHING)
        + (wrong * counted).sum() / counted.sum()
    )


def train(encoder: Path, sources: Sources, steps: int, size: int, seed: int) -> dict[str, Tensor]:
    """What training changed, as `Matcher.adapt` takes it."""
    torch.manual_seed(seed)
    torch.set_float32_matmul_precision("high")
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    matcher, pieces = Matcher(encoder).to(device).eval(), Pieces(encoder)
    matcher.encoder.embeddings.word_embeddings.requires_grad_(False)
    trained = {name: weight for name, weight in matcher.named_parameters() if weight.requires_grad}
    before = {name: weight.detach() * name.startswith("encoder.") for name, weight in trained.items()}
    examples = Examples(sources, neighbours(matcher, pieces, sources))
    workers = min(14, (os.cpu_count() or 1) - 1) if device.type == "cuda" else 0
    loader = DataLoader(Steps(examples, pieces, size, seed), batch_size=None, num_workers=workers)
    optimizer = torch.optim.AdamW(trained.values(), lr=LEARNING_RATE * (size / 1024) ** 0.3, weight_decay=0, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (WARM_UP * steps), 1 - step / steps)
    )
    started = time.monotonic()
    matcher.train(device.type == "cuda")  # dropout costs a third of the time on a processor, where a run is short
    for number, drawn in enumerate(islice(loader, steps), start=1):
        step = Step(*(each.to(device) for each in drawn))
        with torch.autocast(device.type, torch.bfloat16, enabled=device.type == "cuda"):
            finding, comparing = finding_loss(matcher, step), comparing_loss(matcher, step)
        (0.3 * finding + comparing).backward()
        torch.nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        if number % 250 == 0:
            print(
                f"step {number}/{steps}: finding {finding:.3f}, comparing {comparing:.3f}, {time.monotonic() - started:.0f} s",
                flush=True,
            )
    return {
        key: value for name, weight in trained.items() for key, value in _rounded(name, weight.detach() - before[name])
    }


def _rounded(name: str, change: Tensor) -> Iterator[tuple[str, Tensor]]:
    step = change.abs().amax(-1, keepdim=True).clamp(min=1e-8) / (LEVELS if change.numel() > 10_000 else 127)
    yield name, (change / step).round().to(torch.int8).cpu()
    yield f"{name}.step", step.cpu()
