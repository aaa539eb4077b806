"""Trains the adapter on generated examples, from a fixed seed."""

import argparse
import math
import time
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from cds_service.reader import weights
from cds_service.reader.context import Assertion, Context
from cds_service.reader.judge import Judge
from training import real_sentences
from training.examples import Grammar

RANK, BATCH, LEARNING_RATE, SMOOTHING, REAL_SHARE = 12, 24, 1.2e-3, 0.02, 0.08
Example = tuple[Context, Assertion]


class LowRank(nn.Module):
    """A frozen linear layer plus a trainable update of low rank (LoRA, Hu et al. 2021)."""

    def __init__(self, frozen: nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen
        self.down = nn.Parameter(torch.randn(RANK, frozen.in_features) / math.sqrt(frozen.in_features))
        self.up = nn.Parameter(torch.zeros(frozen.out_features, RANK))

    def forward(self, inputs: Tensor) -> Tensor:
        outputs: Tensor = self.frozen(inputs) + inputs @ self.down.T @ self.up.T
        return outputs


def trainable_judge(encoder: Path, start: Path | None = None) -> Judge:
    judge = Judge(encoder)
    nn.init.normal_(judge.cue.weight[1:], std=0.02)
    nn.init.normal_(judge.place.weight, std=0.01)
    for name, module in list(judge.encoder.named_modules()):
        if isinstance(module, nn.Linear):
            judge.encoder.set_submodule(name, LowRank(module))
    if start:
        adapter = {name.replace(".weight.", "."): value for name, value in load_file(start).items()}
        judge.load_state_dict(adapter, strict=False)
    return judge


def batches(real: Sequence[Example], seed: int) -> Iterator[list[Example]]:
    """Batches of like length, so that little time goes on padding."""
    grammar = Grammar(seed)
    draw = grammar.random
    examples = (draw.choice(real) if real and draw.random() < REAL_SHARE else each for each in grammar.examples())
    while True:
        pool = sorted(islice(examples, 20 * BATCH), key=lambda example: sum(map(len, example[0])))
        yield from draw.sample([pool[i : i + BATCH] for i in range(0, len(pool), BATCH)], 20)


def train(judge: Judge, steps: int, seed: int, real: Sequence[Example] = ()) -> None:
    parameters = [parameter for parameter in judge.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(parameters, lr=LEARNING_RATE, weight_decay=0.01)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / 60, 1 - step / steps))
    started, right = time.monotonic(), 0.0
    for step, batch in enumerate(islice(batches(real, seed), steps), start=1):
        labels = torch.tensor([label for _, label in batch], device=judge.head.weight.device)
        logits = judge([context for context, _ in batch])
        cross_entropy(logits, labels, label_smoothing=SMOOTHING).backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(parameters, 1.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        right += (logits.argmax(1) == labels).float().mean().item()
        if step % 100 == 0:
            print(f"step {step}/{steps}: {right:.1f} % right, {time.monotonic() - started:.0f} s", flush=True)
            right = 0.0


def validate(judge: Judge) -> None:
    examples = Grammar(seed=0).validation()
    with torch.no_grad():
        right = sum(judge([context]).argmax().item() == label for context, label in examples)
    print(f"validation: {right} of {len(examples)} right")


def adapter_of(judge: Judge) -> dict[str, Tensor]:
    return {
        name.replace(".up", ".weight.up").replace(".down", ".weight.down"): parameter.detach().half().cpu()
        for name, parameter in judge.named_parameters()
        if parameter.requires_grad
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument(
        "--encoder", default=weights.DEFAULT, help="a DeBERTa-v3 model: hub name[@revision], or a folder"
    )
    parser.add_argument("--out", type=Path, help="write a whole model folder here, and leave the shipped adapter alone")
    parser.add_argument("--steps", type=int, default=1400)
    parser.add_argument("--start", type=Path, help="an adapter to go on from")
    parser.add_argument("--data", type=Path, help="holds notes/mts-sections.jsonl.gz, to learn from as well")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.encoder != weights.DEFAULT and not options.out:
        parser.error("the shipped adapter belongs to the default encoder: give --out FOLDER")

    torch.manual_seed(options.seed)
    encoder = weights.encoder_folder(options.encoder)
    judge = trainable_judge(encoder, options.start).to("cuda" if torch.cuda.is_available() else "cpu")
    train(judge, options.steps, options.seed, real_sentences.examples(options.data) if options.data else ())
    if options.out:
        options.out.mkdir(parents=True, exist_ok=True)
        for name in weights.ENCODER_FILES:
            (options.out / name).write_bytes((encoder / name).read_bytes())
    adapter = adapter_of(judge)
    if options.start:  # half way between the two forgets less than the new one alone (Wortsman et al., 2022)
        adapter = {name: ((adapter[name].float() + old) / 2).half() for name, old in load_file(options.start).items()}
    save_file(adapter, file := options.out / weights.ADAPTER if options.out else weights.SHIPPED_ADAPTER)
    validate(trainable_judge(encoder, file))


if __name__ == "__main__":
    main()
