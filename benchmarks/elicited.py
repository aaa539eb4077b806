"""How an elicited base's numbers compare with the shipped, estimated ones: python -m benchmarks.elicited FILE"""

import sys
from pathlib import Path

import numpy as np

from cds_service.differential.knowledge_file import DDXPLUS, load


def main(file: Path) -> None:
    elicited, estimated = load(file), load(DDXPLUS)
    pairs = [
        (chance, estimated.conditions[name].chances[finding])
        for name, condition in elicited.conditions.items()
        for finding, chance in condition.chances.items()
        if isinstance(chance, float) and name in estimated.conditions and finding in estimated.conditions[name].chances
    ]
    said, counted = np.array(pairs).T
    print(f"{len(pairs)} chances of yes-or-no findings, from {elicited.origin.model}")
    print(f"Range: elicited {said.min():.2f} to {said.max():.2f}, estimated {counted.min():.2f} to {counted.max():.2f}")
    print(f"Correlation: {np.corrcoef(said, counted)[0, 1]:.2f}")
    print(f"Mean absolute difference: {np.abs(said - counted).mean():.2f}")
    print(f"The same for a guess of 0.5 throughout: {np.abs(0.5 - counted).mean():.2f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
