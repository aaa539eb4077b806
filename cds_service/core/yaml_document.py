"""YAML that remembers the file and line of every value, so that any error can point at its cause.

Every scalar is read as text, and the schema says what it is: the code 585.10 stays 585.10, and `no` stays "no".
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from cds_service.core.files import decode
from cds_service.errors import InputError, did_you_mean

M = TypeVar("M", bound=BaseModel)
Key = tuple[str | int, ...]

_MAX_DEPTH = 40
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDING = {
    "missing": "is required",
    "string_type": "must be text. Quote it if it starts with a brace or a bracket, or holds ': '",
    "dict_type": "must be a mapping of `key: value` lines",
    "model_type": "must be a mapping of `key: value` lines",
    "tuple_type": "must be a list",
    "too_short": "must not be empty",
}


@dataclass(frozen=True)
class YamlDocument:
    data: dict[str, Any]
    places: dict[Key, str]
    is_blank: bool = False  # its file holds nothing, or only comments
    format: int = 1

    @classmethod
    def read(cls, path: Path, newest: int = 1) -> "YamlDocument":
        try:
            text = decode(path.read_bytes()).replace("\u00a0", " ").rstrip("\x1a")
            builder = _Builder(str(path), yaml.parse(text, Loader=_LOADER))
            document = cls((root := builder.root()) or {}, builder.places, root is None)
        except OSError as error:
            raise InputError(f"cannot read {path}: {error.strerror}") from None
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            fix = "Indent with spaces, and quote text that starts with a brace or holds ': '"
            raise InputError(f"{path}:{line}: {error.problem}. {fix}.") from None
        except yaml.YAMLError:
            raise InputError(f"{path} is not a text file") from None
        if (version := document.data.pop("format", "1")) not in [str(each + 1) for each in range(newest)]:
            raise document.error(
                ("format",), f"this release reads format {newest}, not {version}. Upgrade cds-service."
            )
        return replace(document, format=int(version))

    def error(self, key: Key, message: str) -> InputError:
        return InputError(f"{self.places[self._nearest(key)]}: {message}")

    def part(self, *key: str) -> "YamlDocument":
        data = self.data
        for step in key:
            data = data[step]
        return YamlDocument(data, {at[len(key) :]: place for at, place in self.places.items() if at[: len(key)] == key})

    def over(self, base: "YamlDocument") -> "YamlDocument":
        """This document laid over another: mappings are merged, and anything else is replaced."""
        return YamlDocument(_merge(base.data, self.data), base.places | self.places)

    def parse(self, model: type[M]) -> M:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            problems = sorted(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
            raise InputError("\n".join(self._explain(each, model) for each in problems[:5])) from None

    def _nearest(self, key: Key) -> Key:
        found: Key = ()
        for step in key:  # pydantic adds steps of its own, such as the member of a union
            found = (*found, step) if (*found, step) in self.places else found
        return found

    def _explain(self, problem: ErrorDetails, model: type[BaseModel]) -> str:
        key = tuple(problem["loc"])
        name = str(key[-1]) if problem["type"] == "missing" else ".".join(map(str, self._nearest(key)[-2:]))
        if problem["type"] == "extra_forbidden" and problem["input"] is None:
            message = f"'{key[-1]}' has no value. Inside {{braces}}, quote text that holds a comma."
        elif problem["type"] == "extra_forbidden":
            message = (
                f"'{key[-1]}' is not a key that belongs here. {did_you_mean(str(key[-1]), _keys(model, key[:-1]))}"
            )
        elif problem["input"] is None:
            message = f"`{name}` has no value."
        elif problem["type"] == "string_pattern_mismatch" and "[a-z][a-z0-9-]" in problem["msg"]:
            fixed = re.sub(r"[^a-z0-9]+", "-", str(problem["input"]).lower()).strip("-")
            message = f"`{name}` must be an id, in lower case with dashes." + (fixed and f" Did you mean '{fixed}'?")
        elif problem["type"] in _WORDING:
            message = f"`{name}` {_WORDING[problem['type']]}."
        else:
            message = f"`{name}`: " * bool(name) + problem["msg"].removeprefix("Value error, ").rstrip(".")
            message += "" if message.endswith("?") else "."
        return str(self.error(key, message))


def _keys(model: type[BaseModel], key: Key) -> set[str]:
    """The keys that are allowed at this place in a model."""
    models = [model]
    for step in key:
        fields = [field for each in models for field in each.model_fields.values() if field.alias == step]
        tagged = [each for each in models if each.__name__.lower() == step]
        models = tagged or [inner for field in fields for inner in _models(field.annotation)] or models
    return {field.alias or name for each in models for name, field in each.model_fields.items()}


def _models(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models(argument)


def _merge(base: Any, top: Any) -> Any:
    if isinstance(base, dict) and isinstance(top, dict):
        return base | {key: _merge(base.get(key), value) for key, value in top.items()}
    return top


class _Builder:
    def __init__(self, name: str, events: Iterator[Any]) -> None:
        self.name, self.events = name, events
        self.places: dict[Key, str] = {}
        self.anchors: dict[str, Any] = {}

    def root(self) -> dict[str, Any] | None:
        values = [self._value(event, ()) for event in self.events if isinstance(event, yaml.NodeEvent)]
        values = [each for each in values if each is not None]
        if len(values) > 1 or (values and not isinstance(values[0], dict)):
            raise InputError(f"{self.name}:1: expected one mapping of `key: value` lines.")
        self.places[()] = f"{self.name}:1"
        return values[0] if values else None

    def _place(self, event: Any) -> str:
        return f"{self.name}:{event.start_mark.line + 1}"

    def _value(self, event: Any, key: Key) -> Any:
        self.places.setdefault(key, self._place(event))
        if len(key) > _MAX_DEPTH:
            raise InputError(f"{self._place(event)}: nested more than {_MAX_DEPTH} levels deep.")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise InputError(f"{self._place(event)}: *{event.anchor} has no &{event.anchor} above it.")
            return self.anchors[event.anchor]
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in ("", "~", "null") else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*key, index)) for index, item in enumerate(self._members())]
        else:
            value = self._mapping(key)
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def _members(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, key: Key) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for name in self._members():
            if not isinstance(name, yaml.ScalarEvent):
                raise InputError(f"{self._place(name)}: a key must be text. Quote text that starts with a brace.")
            if name.value in mapping:
                raise InputError(f"{self._place(name)}: '{name.value}' stands twice. Rename or remove one.")
            self.places[*key, name.value] = self._place(name)
            mapping[name.value] = self._value(next(self.events), (*key, name.value))
        return mapping
