"""Whether one sentence follows from another, by the note reader's encoder as it was before it was adapted."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from cds_service.reader import weights
from cds_service.reader.types import ReaderError

if TYPE_CHECKING:
    from cds_service.reader.sentence_models import Entailer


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
