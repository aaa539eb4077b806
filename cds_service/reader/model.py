"""Runs the network in batches, on a GPU if there is one."""

from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from itertools import chain

import torch

from cds_service.reader.context import Context
from cds_service.reader.network import Judge
from cds_service.reader.types import ReaderError
from cds_service.reader.weights import Weights

_TEMPERATURE = 1.3  # gives the least log loss on training/grammar/validation.txt
_BATCH = 16


class Model:
    def __init__(self, files: Weights) -> None:
        device = "cuda" if torch.cuda.is_available() else "cpu"
        self._cores = torch.get_num_threads()
        try:
            self._judge = Judge(files.encoder)
            self._judge.adapt(files.adapter)
            self._judge.to(device).eval()
        except Exception as error:  # tokenizers raises nothing narrower
            raise ReaderError(
                f"The model in {files.encoder} cannot be loaded ({type(error).__name__}). "
                "Its files are damaged or do not belong together: delete the folder and get it again."
            ) from error

    def judge(self, contexts: Collection[Context]) -> dict[Context, list[float]]:
        """The probability of each Assertion.

        Each core takes whole batches. Were the cores to share each product of matrices, as torch has them do, all
        would wait whenever one was busy with something else, and reading would be several times slower.
        """
        ordered = sorted(contexts, key=lambda context: (-sum(map(len, context)), context))
        batches = [ordered[i : i + _BATCH] for i in range(0, len(ordered), _BATCH)]
        try:
            with ThreadPoolExecutor(self._cores, initializer=torch.set_num_threads, initargs=(1,)) as pool:
                return dict(zip(ordered, chain.from_iterable(pool.map(self._judge_batch, batches)), strict=True))
        finally:
            torch.set_num_threads(self._cores)

    def _judge_batch(self, batch: list[Context]) -> list[list[float]]:
        with torch.inference_mode():
            probabilities: list[list[float]] = (self._judge(batch) / _TEMPERATURE).softmax(1).tolist()
        return probabilities
