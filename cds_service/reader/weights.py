"""Finds the model's files: in a folder, in the hub's cache, or by downloading them once."""

import hashlib
import json
import logging
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cds_service.reader.types import ReaderError

DEFAULT = "cross-encoder/nli-deberta-v3-xsmall@a150876415327c80daeff35ca6f68f5ed8cf5c24"
_DEFAULT_SHA256 = "4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9"
EMBEDDING = "sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
_EMBEDDING_SHA256 = "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"
ENCODER_FILES = ("config.json", "tokenizer.json", "model.safetensors")
ADAPTER = "adapter.safetensors"
SHIPPED_ADAPTER = Path(__file__).parent / ADAPTER
SHIPPED_MATCHER = Path(__file__).parent / "matcher.safetensors"

_ACCEPTED = (
    f"The reader takes {DEFAULT.partition('@')[0]}, a copy of it, or a DeBERTa-v3 encoder with an adapter of its own, "
    "made by `python -m training --encoder MODEL --out FOLDER`."
)


class Weights(NamedTuple):
    encoder: Path
    adapter: Path


def locate(model: str) -> Weights:
    folder = encoder_folder(model)
    if model == DEFAULT:
        return Weights(folder, SHIPPED_ADAPTER)
    if (folder / ADAPTER).is_file():
        return Weights(folder, folder / ADAPTER)
    if _digest(folder) == _DEFAULT_SHA256:
        return Weights(folder, SHIPPED_ADAPTER)
    raise ReaderError(f"The model {model} has no {ADAPTER}. {_ACCEPTED}")


def locate_matcher(embedding_model: str | None) -> Weights:
    """The matcher was trained from one encoder, so the site's `embedding-model` serves only if it is a copy of that."""
    folder = Path(embedding_model or EMBEDDING).expanduser()
    if not all((folder / name).is_file() for name in ENCODER_FILES) or _digest(folder) != _EMBEDDING_SHA256:
        folder = from_hub(EMBEDDING, "the embedding model", setting="`embedding-model`")
    return Weights(folder, SHIPPED_MATCHER)


def _digest(folder: Path) -> str:
    with (folder / "model.safetensors").open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def pinned(model: str | None) -> str:
    """The setting, with the default's revision where it names the default model and no other."""
    return DEFAULT if model in (None, "", DEFAULT.partition("@")[0]) else str(model)


def fingerprint(model: str) -> str:
    """Changes with the model's files. It reads none of them and calls no server."""
    folder = Path(model).expanduser()
    if not folder.is_dir():
        return model
    files = [folder / name for name in (*ENCODER_FILES, ADAPTER)]
    return repr([(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files if file.is_file()])


def is_missing(model: str) -> bool:
    """Whether the setting names a folder that does not hold a model. It calls no server."""
    return _is_path(model) and not all((Path(model).expanduser() / name).is_file() for name in ENCODER_FILES)


def _is_path(model: str) -> bool:
    return model.startswith(("/", ".", "~")) or model.partition("@")[0].count("/") > 1


def encoder_folder(model: str) -> Path:
    folder = Path(model).expanduser()
    if not folder.is_dir():
        if _is_path(model):
            raise ReaderError(f"The model folder {model} does not exist. Correct the model setting, or remove it.")
        folder = _from_hub(model)
    if missing := [name for name in ENCODER_FILES if not (folder / name).is_file()]:
        raise ReaderError(f"The model {model} lacks {', '.join(missing)}. {_ACCEPTED}")
    _check_architecture(model, folder / "config.json")
    return folder


def _check_architecture(model: str, config: Path) -> None:
    try:
        architecture = json.loads(config.read_bytes())["model_type"]
    except (OSError, ValueError, KeyError, TypeError):
        raise ReaderError(f"The config.json of the model {model} cannot be read. {_ACCEPTED}") from None
    if architecture != "deberta-v2":
        raise ReaderError(f"The model {model} is of type {architecture}. {_ACCEPTED}")


def _from_hub(model: str) -> Path:
    files = ENCODER_FILES[1:] if model == DEFAULT else (ADAPTER, *ENCODER_FILES[1:])
    return from_hub(model, "the note reader's model", files, check=partial(_check_architecture, model))


def from_hub(
    model: str,
    role: str,
    files: Sequence[str] = ENCODER_FILES[1:],
    check: Callable[[Path], None] | None = None,
    setting: str = "the model",
) -> Path:
    """The folder of `name[@revision]`. It is downloaded once, and then found with no call to the hub.

    `check` sees the config.json before the larger `files` are fetched.
    """
    from huggingface_hub import hf_hub_download, try_to_load_from_cache
    from huggingface_hub.errors import EntryNotFoundError

    name, _, revision = model.partition("@")
    try:
        cached = [try_to_load_from_cache(name, file, revision=revision or None) for file in ENCODER_FILES]
        if all(isinstance(path, str) for path in cached):
            return Path(str(cached[0])).parent
        logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
        _check_reachable(name, revision or None)
        config = Path(hf_hub_download(name, "config.json", revision=revision or None))
        if check:
            check(config)
        print(f"Downloading {role}, {name}. This happens once.", file=sys.stderr)
        for file in files:
            try:
                hf_hub_download(name, file, revision=config.parent.name)
            except EntryNotFoundError as error:
                if not _is_404(error):  # for one that is missing, the caller says so
                    raise
    except ReaderError:
        raise
    except Exception as error:  # the hub's client raises its own errors, its HTTP library's and the system's
        raise ReaderError(
            f"The model {name} is not on this machine and could not be downloaded ({type(error).__name__}). "
            "Check its name and run once with a connection to the Hugging Face hub and HF_HUB_OFFLINE unset, "
            f"or set {setting} to a folder that holds a copy."
        ) from error
    return config.parent


def _is_404(error: BaseException) -> bool:
    """A mirror's 404 lacks the hub's own error header, so the client wraps it as a failure to connect."""
    return any(
        getattr(getattr(each, "response", None), "status_code", None) == 404 for each in (error, error.__cause__)
    )


def _check_reachable(name: str, revision: str | None) -> None:
    """One request with a short timeout. A download would retry for minutes before it gave up."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    get_hf_file_metadata(hf_hub_url(name, "config.json", revision=revision), timeout=10)
