"""Settings from the environment: `CDS_RETENTION_DAYS`, or `CDS_REPEATS__QUIET_DAYS` for a nested one."""

from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml
from pydantic_settings import EnvSettingsSource

from cds_service.app.settings import Settings
from cds_service.core.files import decode, read_bytes
from cds_service.core.yaml_document import YamlDocument
from cds_service.errors import InputError


class _Variable(EnvSettingsSource):
    """One variable as nested settings. They are taken one at a time, so that an error can name its variable."""

    def __init__(self, variable: str, key: list[str], text: str) -> None:
        super().__init__(Settings, env_nested_delimiter="__")  # type: ignore[arg-type]
        self._variable, is_untyped = variable, key[0] == "overrides" and text.startswith(("[", "{"))
        self.env_vars = {"__".join(key): self.decode_complex_value("", None, text) if is_untyped else text}

    def decode_complex_value(self, field_name: str, field: Any, value: Any) -> Any:
        """A list may be written with commas alone. Every scalar stays text, as in site.yaml."""
        if not isinstance(value, str):
            return value
        if not (value.startswith(("[", "{")) or ": " in value):
            return [each.strip() for each in value.split(",") if each.strip()]
        try:
            return yaml.load(value, yaml.BaseLoader)
        except (yaml.YAMLError, RecursionError):
            raise InputError(f"{self._variable} must be JSON or YAML, like [a, b] or {{key: value}}") from None


def with_environment(document: YamlDocument, environment: Mapping[str, str]) -> YamlDocument:
    for variable, text in sorted(environment.items()):  # a whole mapping sorts before its parts
        # Compose passes an unset variable as empty, and Kubernetes sets CDS_PORT=tcp://... for a service named cds.
        if not text.strip() or text.startswith("tcp://"):
            continue
        steps = variable.removeprefix("CDS_").removesuffix("_FILE").lower().split("__")
        if steps[0] not in Settings.model_fields:
            _refuse_misspelt(variable, steps[0])
            continue
        key = [step if steps[n - 1] == "parameters" else step.replace("_", "-") for n, step in enumerate(steps)]
        data = _Variable(variable, key, (_read(variable, text) if variable.endswith("_FILE") else text).strip())()
        setting = YamlDocument(data, {tuple(key[: end + 1]): variable for end in range(len(key))})
        dashed = {
            name.replace("_", "-") if name in Settings.model_fields else name: each
            for name, each in document.data.items()
        }
        document = setting.over(YamlDocument(dashed, document.places))
    return document


def _refuse_misspelt(variable: str, name: str) -> None:
    if close := get_close_matches(name, Settings.model_fields, n=1, cutoff=0.8):
        raise InputError(f"{variable} is not a setting. Did you mean CDS_{close[0].upper()}?")
    for section, field in Settings.model_fields.items():
        if name.startswith(f"{section}_") and _Variable(variable, [name], "").next_field(
            field, name[len(section) + 1 :]
        ):
            raise InputError(f"{variable} is not a setting. Write two underscores after CDS_{section.upper()}.")


def _read(variable: str, path: str) -> str:
    try:
        return decode(read_bytes(Path(path)))
    except InputError as error:
        raise InputError(f"{variable}: {error}") from None
