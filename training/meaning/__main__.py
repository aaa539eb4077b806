"""Trains the matcher on synonyms and near misses, from a fixed seed, and replaces the shipped one."""

import argparse
from pathlib import Path

from safetensors.torch import save_file

from cds_service.reader import weights
from training.meaning import sources
from training.meaning.fitting import Options, train


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.meaning", description=__doc__)
    parser.add_argument("data", type=Path, help="holds vocabularies/ and notes/: see training/README.md")
    parser.add_argument("--out", type=Path, default=weights.SHIPPED_MATCHER)
    parser.add_argument("--steps", type=int, default=3000)
    parser.add_argument("--batch", type=int, default=64)
    parser.add_argument("--layers", type=int, default=3, choices=range(1, 7), help="of the encoder, to train")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    options = Options(given.steps, given.batch, given.layers, given.seed)
    for changes in train(weights.locate_matcher(None).encoder, sources.load(given.data), options):
        save_file(changes, given.out)


if __name__ == "__main__":
    main()
