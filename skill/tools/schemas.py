"""JSON schemas plain enough for any client: no references, and no unions for "optional"."""

from typing import Any

from pydantic import BaseModel

from skill.replies import Data, Reply

Schema = dict[str, Any]


def flat_schema(model: type[BaseModel]) -> Schema:
    schema = model.model_json_schema()
    return _flatten(schema, schema.get("$defs", {}))


def reply_schema(data: type[Data]) -> Schema:
    schema = flat_schema(Reply)
    properties = schema["properties"]
    for name in ("item_id", "next_action"):
        description = properties[name]["description"]
        properties[name] = {
            "anyOf": [{"type": "string"}, {"type": "null"}],
            "description": description,
        }
    properties["data"] = flat_schema(data)
    return {**schema, "required": list(properties)}


def _flatten(schema: Schema, definitions: Schema) -> Schema:
    schema = {
        key: value for key, value in schema.items() if key not in ("$defs", "title", "default")
    }
    if "anyOf" in schema:
        (kind,) = (kind for kind in schema.pop("anyOf") if kind != {"type": "null"})
        return _flatten({**kind, **schema}, definitions)
    if "$ref" in schema:
        definition = definitions[schema.pop("$ref").rpartition("/")[2]]
        return _flatten({**definition, **schema}, definitions)
    if "properties" in schema:
        fields = schema["properties"].items()
        schema["properties"] = {name: _flatten(field, definitions) for name, field in fields}
    if "items" in schema:
        schema["items"] = _flatten(schema["items"], definitions)
    if "description" in schema:
        schema["description"] = " ".join(schema["description"].split())
    return schema
