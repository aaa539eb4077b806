"""How alike sentences are in meaning, and whether one follows from another."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cds_service.reader import weights
from cds_service.reader.types import ReaderError

if TYPE_CHECKING:
    from cds_service.reader.sentence_models import Encoder, Entailer

Vectors = NDArray[np.float32]


def similarities(query: str, texts: Sequence[str], model: str | None = None) -> list[float]:
    """The cosine between the embedding of the query and that of each text."""
    vectors = embed([query, *texts], model)
    return [float(each) for each in vectors[1:] @ vectors[0]]


def embed(texts: Sequence[str], model: str | None = None) -> Vectors:
    """A mean-pooled row of length one for each text. The model is loaded once a process; no text is kept."""
    return _encoder(model or weights.EMBEDDING).embed(texts)


@lru_cache(maxsize=2)
def _encoder(model: str) -> "Encoder":
    try:
        from cds_service.reader.sentence_models import Encoder

        folder = Path(model).expanduser()
        return Encoder(folder if folder.is_dir() else weights.from_hub(model, "the embedding model"))
    except Exception as error:  # tokenizers raises nothing narrower
        raise ReaderError(
            f"The embedding model {model} could not be loaded ({type(error.__cause__ or error).__name__}). "
            "Run once with a connection to the Hugging Face hub, or set `embedding-model` to a folder with a copy."
        ) from error


class Inference(NamedTuple):
    follows: float
    contradicts: float


def infer(pairs: Sequence[tuple[str, str]], model: str | None = None) -> list[Inference]:
    """For each premise and hypothesis. `model` is the note reader's setting."""
    return [Inference(*row) for row in _entailer(weights.pinned(model)).infer(pairs)] if pairs else []


@lru_cache(maxsize=2)
def _entailer(model: str) -> "Entailer":
    folder = weights.encoder_folder(model)
    try:
        from cds_service.reader.sentence_models import Entailer

        return Entailer(folder)
    except Exception as error:  # tokenizers raises nothing narrower
        raise ReaderError(
            f"The model in {folder} cannot be loaded to infer meaning ({type(error).__name__}). "
            "Free words need torch, transformers and a model whose labels include entailment and contradiction."
        ) from error
