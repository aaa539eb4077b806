"""Trains the matcher on synonyms and near misses, from a fixed seed, and replaces the shipped one."""

import argparse
from pathlib import Path

import torch
from safetensors.torch import save_file

from cds_service.reader import weights
from cds_service.reader.matcher import Matcher, Pieces
from training.meaning import sources
from training.meaning.examples import Examples
from training.meaning.fitting import Trainer


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.meaning", description=__doc__)
    parser.add_argument("data", type=Path, help="holds vocabularies/ and notes/: see training/README.md")
    parser.add_argument("--out", type=Path, default=weights.SHIPPED_MATCHER)
    parser.add_argument("--encoder-steps", type=int, default=300)
    parser.add_argument("--comparer-steps", type=int, default=22_000)
    parser.add_argument("--start", type=Path, help="a matcher to go on from")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    torch.manual_seed(options.seed)
    folder, learned_from = weights.locate_matcher(None).encoder, sources.load(options.data)
    trainer = Trainer(Matcher(folder), Pieces(folder))
    examples = Examples(learned_from, trainer.neighbours(learned_from))
    examples.random.seed(options.seed)
    if options.start:
        trainer.matcher.adapt(options.start)
    for fit, steps in ((trainer.fit_encoder, options.encoder_steps), (trainer.fit_comparer, options.comparer_steps)):
        for _ in fit(examples, steps) if steps else ():
            save_file(trainer.changes(), options.out)


if __name__ == "__main__":
    main()
