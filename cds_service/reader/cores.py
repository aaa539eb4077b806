"""Runs a network on batches, a core to each."""

from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from typing import Any, TypeVar

import torch

Input = TypeVar("Input", bound=str | tuple[Any, ...])
Output = TypeVar("Output")

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
_CORES = torch.get_num_threads()
_BATCH = 400  # positions, padding included


def in_batches(
    run: Callable[[Sequence[Input]], Sequence[Output]], inputs: Collection[Input], length: Callable[[Input], int]
) -> dict[Input, Output]:
    """The output for each distinct input. Those of like length go together, so that little time goes on padding.

    Were the cores to share each product of matrices, as torch has them do, all would wait whenever one was busy with
    something else, and reading would be several times slower.
    """
    batches: list[list[Input]] = []
    room = 0
    for size, each in sorted(((length(each), each) for each in set(inputs)), reverse=True):
        if not room:
            room = max(_BATCH // max(size, 1), 1)
            batches.append([])
        batches[-1].append(each)
        room -= 1
    try:
        with ThreadPoolExecutor(_CORES, initializer=torch.set_num_threads, initargs=(1,)) as pool:
            outputs = pool.map(torch.inference_mode()(run), batches)
            return dict(zip(chain.from_iterable(batches), chain.from_iterable(outputs), strict=True))
    finally:
        torch.set_num_threads(_CORES)
