"""Settings from the environment: `CDS_RETENTION_DAYS`, or `CDS_REPEATS__QUIET_DAYS` for a nested one."""

from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import yaml

from cds_service.app.settings import Settings
from cds_service.core.files import decode, read_bytes
from cds_service.core.yaml_document import Key, YamlDocument
from cds_service.errors import InputError

_OTHERS = {"CDS_SITE", "CDS_FHIR_TOKEN", "CDS_ENDPOINT_KEY"}
_NAMES = {f"CDS_{name.upper()}" for name in Settings.model_fields}


def with_environment(document: YamlDocument, environment: Mapping[str, str]) -> YamlDocument:
    for variable, text in sorted(environment.items()):  # a whole mapping sorts before its parts
        # Compose passes an unset variable as empty, and Kubernetes sets CDS_PORT=tcp://... for a service named cds.
        if not variable.startswith("CDS_") or variable in _OTHERS or not text.strip() or text.startswith("tcp://"):
            continue
        name = variable.removesuffix("_FILE")
        if (head := name.partition("__")[0]) in _NAMES:
            setting = _setting(variable, name, text if name == variable else _read(variable, text))
            document = setting.over(YamlDocument(_dashed(document.data), document.places))
        elif close := get_close_matches(head[4:], [each[4:] for each in _NAMES], n=1, cutoff=0.8):
            raise InputError(f"{variable} is not a setting. Did you mean CDS_{close[0]}?")
        elif section := next((each for each in _NAMES if head.startswith(f"{each}_") and _is_section(each)), None):
            raise InputError(f"{variable} is not a setting. Write two underscores after {section}.")
    return document


def _dashed(data: dict[str, Any]) -> dict[str, Any]:
    """The file may spell a key with underscores, and it would then stand twice."""
    return {key.replace("_", "-") if key in Settings.model_fields else key: value for key, value in data.items()}


def _is_section(name: str) -> bool:
    return _is_mapping(_bare(Settings.model_fields[name[4:].lower()].annotation))


def _read(variable: str, path: str) -> str:
    try:
        return decode(read_bytes(Path(path)))
    except InputError as error:
        raise InputError(f"{variable}: {error}") from None


def _setting(variable: str, name: str, text: str) -> YamlDocument:
    key: Key = ()
    kind: Any = Settings
    for step in name.removeprefix("CDS_").lower().split("__"):
        key += (step if key[-1:] == ("parameters",) else step.replace("_", "-"),)
        if get_origin(kind) is dict:
            kind = _bare(get_args(kind)[1])
        else:
            field = getattr(kind, "model_fields", {}).get(step)
            kind = _bare(field.annotation) if field else Any
    value = _value(variable, kind, text.strip())
    for part in reversed(key):
        value = {part: value}
    return YamlDocument(value, dict.fromkeys((key[:end] for end in range(1, len(key) + 1)), variable))


def _value(variable: str, kind: Any, text: str) -> Any:
    is_list = get_origin(kind) is tuple
    if _is_mapping(kind) or ((is_list or kind is Any) and text.startswith(("[", "{"))):
        try:
            return yaml.load(text, yaml.BaseLoader)  # every scalar as text, as in site.yaml
        except (yaml.YAMLError, RecursionError):
            raise InputError(f"{variable} must be JSON or YAML, like [a, b] or {{key: value}}") from None
    return [each.strip() for each in text.split(",") if each.strip()] if is_list else text


def _is_mapping(kind: Any) -> bool:
    return get_origin(kind) is dict or hasattr(kind, "model_fields")


def _bare(kind: Any) -> Any:
    """A type without its checks, and without `| None`."""
    return _bare(get_args(kind)[0]) if get_origin(kind) in (Annotated, Union, UnionType) else kind
