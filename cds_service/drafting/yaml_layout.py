"""Dumps a plan as readable YAML."""

from typing import Any

import yaml

from cds_service.fhir.payload import Json

_SHORT = 80
_HEAD = ("format", "id", "status", "title", "source", "description")
_REMARKS = {
    "open-points": "Settle each of these, and delete it.",
    "value-sets": "Give each its `codes` and take `open` out, or have its node name one of your own sets.",
    "passages": "The text that this was drafted from.",
}


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _mapping(dumper: yaml.SafeDumper, data: Json) -> yaml.Node:
    short = len(str(data)) < _SHORT and "\\n" not in str(data)
    return dumper.represent_mapping("tag:yaml.org,2002:map", data, flow_style=short)


def _sequence(dumper: yaml.SafeDumper, data: list[Any]) -> yaml.Node:
    return dumper.represent_sequence("tag:yaml.org,2002:seq", data, all(isinstance(each, str) for each in data))


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(dict, _mapping)
_Dumper.add_representer(list, _sequence)
_Dumper.add_representer(str, _text)


def to_yaml(data: Json) -> str:
    parts = []
    for key, value in ((key, value) for key, value in data.items() if value):
        remark = f"# {_REMARKS[key]}\n" if key in _REMARKS else ""
        parts.append("\n" * (key not in _HEAD) + remark + _section(key, value))
    return "".join(parts)


def _section(key: str, value: Any) -> str:
    """The key and its own entries always have a line each."""
    node: Any = _Dumper(None, sort_keys=False).represent_data({key: value})  # type: ignore[arg-type]
    node.flow_style = node.value[0][1].flow_style = False
    return str(yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=120))
