"""Trains the matcher for both of its tasks: to find spans, and to compare a finding with a passage."""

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

from cds_service.reader.cores import DEVICE
from cds_service.reader.matcher import Batch, Matcher, Pieces, same_words, span_sums
from cds_service.reader.meaning import Relation, Words
from training.meaning.examples import Example, Examples, Neighbours, spelled
from training.meaning.sources import Sources

ENCODER_RATE, COMPARER_RATE, WARM_UP, SMOOTHING = 1e-4, 8e-4, 0.03, 0.02  # the rates are for batches of 64
SCALE, THRESHOLD = 20, 0.5  # of the cosine: a mention is taught to lie above the threshold, and all else under it
_GROUPS = 1 if DEVICE.type == "cuda" else 4  # of like length in a batch, so that little time goes on padding


class Options(NamedTuple):
    steps: int
    batch: int
    layers: int  # of the encoder's six, how many of the last are trained
    seed: int


class Texts(NamedTuple):
    """Distinct texts in groups, and where each of the original ones is among them."""

    groups: list[Batch]
    places: Tensor
    length: int

    @classmethod
    def of(cls, texts: Sequence[Words], pieces: Pieces, groups: int) -> "Texts":
        distinct = sorted(dict.fromkeys(texts), key=pieces.count)
        place, size = {text: i for i, text in enumerate(distinct)}, -(-len(distinct) // groups)
        batches = [pieces.batch(distinct[i : i + size]) for i in range(0, len(distinct), size)]
        return cls(batches, torch.tensor([place[text] for text in texts]), max(map(len, texts)))

    def word_vectors(self, matcher: Matcher) -> Tensor:
        return torch.cat([matcher.word_vectors(batch, self.length) for batch in self.groups])[self.places]


class Step(NamedTuple):
    names: Texts
    passages: Texts
    same_words: Tensor
    relations: Tensor  # the chance of each
    marks: Tensor  # 1 for a word of the mention, and -1 past the passage's end


class Steps(IterableDataset[Step]):
    def __init__(self, examples: Examples, pieces: Pieces, options: Options) -> None:
        self.examples, self.pieces, self.options = examples, pieces, options

    def __iter__(self) -> Iterator[Step]:
        worker = get_worker_info()
        self.examples.random.seed(f"{self.options.seed} {worker.id if worker else 0}")
        short = (each for each in self.examples if self.pieces.count(each.passage) <= 48)
        while True:
            yield self._step(list(islice(short, self.options.batch)))

    def _step(self, drawn: list[Example]) -> Step:
        names, passages = [each.finding for each in drawn], [each.passage for each in drawn]
        relations = torch.zeros(len(drawn), len(Relation))
        doubts = torch.tensor([each.doubt for each in drawn], dtype=torch.float)
        relations[range(len(drawn)), [int(each.relation) for each in drawn]] = 1 - doubts
        relations[:, Relation.OTHER] += doubts
        length = max(map(len, passages))
        marks = torch.tensor([[*map(int, each.marks), *[-1] * (length - len(each.marks))] for each in drawn])
        texts = (Texts.of(each, self.pieces, _GROUPS) for each in (names, passages))
        return Step(*texts, same_words(names, passages), relations, marks)


@torch.no_grad()
def neighbours(matcher: Matcher, pieces: Pieces, sources: Sources) -> dict[str, Neighbours]:
    """By the pretrained encoder, whose confusions are the ones to train away."""

    def embed(texts: Sequence[str]) -> Tensor:
        groups, places, length = Texts.of([spelled(text)[:32] for text in texts], pieces, 1 + len(texts) // 128)
        return normalize(torch.cat([matcher.word_vectors(batch, length).sum(1) for batch in groups]))[places]

    def nearest(rows: Tensor, columns: Tensor, count: int) -> Tensor:
        return torch.cat([(chunk @ columns.T).topk(min(count, len(columns))).indices for chunk in rows.split(2048)])

    sentences, found = embed(sources.sentences), {}
    for source, findings in sources.findings.items():
        names = embed([each.names[0] for each in findings])
        found[source] = Neighbours(nearest(names, names, 41)[:, 1:].tolist(), nearest(names, sentences, 25).tolist())
    return found


def finding_loss(names: Tensor, passages: Tensor, marks: Tensor, asked: Tensor) -> Tensor:
    """A name should be nearer to a span of its mention than to any span of the other passages, or to the threshold."""
    spans = normalize(span_sums(passages), dim=-1).flatten(1, 2)
    touches = span_sums((marks > 0).float()[..., None]).flatten(1) > 0
    cosines = torch.einsum("nx,psx->nps", normalize(names.sum(1)), spans)
    of_mentions = cosines.masked_fill(~touches, -1).amax(2)
    own = of_mentions.diagonal()
    elsewhere = cosines.masked_fill(touches, -1).amax(2)
    elsewhere = elsewhere.masked_fill(elsewhere > own[:, None].clamp(min=0.65) - 0.05, -1)  # it may well be a mention
    others = torch.cat([of_mentions.masked_fill(asked[:, None] == asked, -1), elsewhere], 1)
    threshold, first = torch.full_like(own, THRESHOLD), torch.zeros_like(own, dtype=torch.long)
    above = cross_entropy(SCALE * torch.column_stack([own, threshold, others]), first)
    return above + 0.25 * cross_entropy(SCALE * torch.column_stack([threshold, others]), first)


def losses(matcher: Matcher, step: Step) -> Tensor:
    """Of finding spans, of the relation, and of marking words."""
    with torch.autocast(DEVICE.type, torch.bfloat16, enabled=DEVICE.type == "cuda"):
        names, passages = step.names.word_vectors(matcher), step.passages.word_vectors(matcher)
    same, wanted, marks, asked = (each.to(DEVICE) for each in (*step[2:], step.names.places))
    relations, mentions = matcher.comparer(names, passages, same)
    said = (marks > 0).any(1)
    counted = (marks >= 0) & said[:, None]
    return torch.stack(
        [
            finding_loss(names[said], passages[said], marks[said], asked[said]),
            cross_entropy(relations, wanted, label_smoothing=SMOOTHING),
            binary_cross_entropy_with_logits(mentions[counted], marks[counted].float()),
        ]
    )


def train(encoder: Path, sources: Sources, options: Options) -> Iterator[dict[str, Tensor]]:
    """What training has changed, as `Matcher.adapt` takes it, after each twentieth of the steps."""
    torch.manual_seed(options.seed)
    torch.set_float32_matmul_precision("high" if DEVICE.type == "cuda" else "highest")
    matcher, pieces = Matcher(encoder).to(DEVICE).eval(), Pieces(encoder)
    matcher.encoder.requires_grad_(False).encoder.layer[-options.layers :].requires_grad_(True)
    trained = {name: weight for name, weight in matcher.named_parameters() if weight.requires_grad}
    before = {name: weight.detach() * name.startswith("encoder.") for name, weight in trained.items()}
    examples = Examples(sources, neighbours(matcher, pieces, sources))
    workers = min(14, (os.cpu_count() or 1) - 1) if DEVICE.type == "cuda" else 0
    steps = DataLoader(Steps(examples, pieces, options), batch_size=None, num_workers=workers)
    scale = (options.batch / 64) ** 0.25
    groups = [
        {"params": [each for each in part.parameters() if each.requires_grad], "lr": rate * scale}
        for part, rate in ((matcher.encoder, ENCODER_RATE), (matcher.comparer, COMPARER_RATE))
    ]
    optimizer = torch.optim.AdamW(groups, weight_decay=0, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (WARM_UP * options.steps), 1 - step / options.steps)
    )
    started, recent = time.monotonic(), []
    matcher.train(DEVICE.type == "cuda")  # dropout is slow on a processor, where a run is too short to need it
    for number, step in enumerate(islice(steps, options.steps), start=1):
        finding, relation, marking = each = losses(matcher, step)
        (0.25 * finding + relation + marking).backward()
        torch.nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        recent.append(each.detach())
        if (options.steps - number) % max(options.steps // 20, 1) == 0:
            mean, recent = ", ".join(f"{loss:.3f}" for loss in torch.stack(recent).mean(0)), []
            print(f"step {number}/{options.steps}: losses {mean}, {time.monotonic() - started:.0f} s", flush=True)
            yield dict(part for name, weight in trained.items() for part in _rounded(name, weight.detach() - before[name]))


def _rounded(name: str, change: Tensor) -> Iterator[tuple[str, Tensor]]:
    """A change to the encoder is small beside its weights, so it needs fewer levels, and the file packs well."""
    step = change.abs().amax(-1, keepdim=True).clamp(min=1e-8) / (15 if name.startswith("encoder.") else 127)
    yield name, (change / step).round().to(torch.int8).cpu()
    yield f"{name}.step", step.cpu()
