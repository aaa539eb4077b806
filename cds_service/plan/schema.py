"""A JSON Schema of the plan format, for editors. It is made from the models that read a plan."""

from collections.abc import Callable
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from cds_service.plan.model import FORMAT, Plan

_SCALAR = ["string", "number", "boolean"]  # we read every scalar as text, but an editor takes 585.1 for a number
_WORD = "word"


class _AsWritten(GenerateJsonSchema):
    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": _SCALAR}

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        return {"additionalProperties": False} | super().dict_schema(schema)

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        written = super().default_schema(schema)
        return {key: value for key, value in written.items() if key != "default" or isinstance(value, str | int)}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        """The short forms, such as one item for a list, are found by trying them on what expands them."""
        full, expand = super().function_before_schema(schema), schema["function"]["function"]
        if schema["function"]["type"] != "no-info":  # it works on a whole model, which has no short form
            return full
        word, words = {"type": _SCALAR}, {"type": "array", "items": {"type": _SCALAR}}
        match _tried(expand, _WORD), _tried(expand, [_WORD]):
            case [dict()], _:
                item = {"anyOf": [word, full["items"]]}
                return {"anyOf": [item, full | {"items": item}]}
            case [_], _:
                return {"anyOf": [full["items"], full]}
            case dict(), _:
                return {"anyOf": [word, words, full]}
            case _, dict():
                return {"anyOf": [words, full]}
        return full


def _tried(expand: Callable[..., Any], short: Any) -> Any:
    try:
        return expand(short)
    except ValueError:
        return None


def plan_schema() -> JsonSchemaValue:
    schema = Plan.model_json_schema(schema_generator=_AsWritten, ref_template="#/definitions/{model}")
    definitions = schema.pop("$defs")
    del definitions["ValueSet"]["required"]  # in a plan, a set's key is its id and its title
    name = {"type": "string"}
    schema["properties"] = {
        "format": {"enum": [form(each + 1) for each in range(FORMAT) for form in (int, str)]},
        "include": {"anyOf": [name, {"type": "array", "items": name}]},
    } | schema["properties"]
    heading = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"A cds-service plan, format {FORMAT}"}
    return schema | heading | {"definitions": definitions}
