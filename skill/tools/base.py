"""What a tool is made of, with JSON schemas plain enough for any client."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from django.conf import settings
from pydantic import BaseModel, ConfigDict, Field, model_validator

from access.text import MAX_TEXT_LENGTH
from access.viewer import Viewer
from skill.replies import QUESTION_FIELDS, Data, Reply

Schema = dict[str, Any]

# A value past its limit gets a refusal that names the limit, so the list need not repeat it.
_LEFT_OUT = ("$defs", "title", "default", "maxLength", "maxItems")


def flat_schema(model: type[BaseModel]) -> Schema:
    schema = model.model_json_schema()
    return _flatten(schema, schema.get("$defs", {}))


def reply_schema(data: type[Data], *, only: Collection[str]) -> Schema:
    """Names and types alone, since an assistant reads it in every conversation."""
    fields = flat_schema(data)["properties"]
    declared = {name: _bare(field) for name, field in fields.items() if name in only}
    envelope = {name: _bare(field) for name, field in flat_schema(Reply)["properties"].items()}
    envelope["item_id"] = envelope["next_action"] = {"type": ["string", "null"]}
    envelope["data"] = {"type": "object", "properties": declared, "additionalProperties": False}
    return {"type": "object", "properties": envelope, "required": ["status", "speech", "data"]}


def _bare(field: Schema) -> Schema:
    return {key: value for key, value in field.items() if key in ("type", "items")}


def _flatten(schema: Schema, definitions: Schema) -> Schema:
    schema = {key: value for key, value in schema.items() if key not in _LEFT_OUT}
    if "anyOf" in schema:
        kinds = [kind for kind in schema.pop("anyOf") if kind != {"type": "null"}]
        # JSON's numbers include its integers.
        (kind,) = [{"type": "number"}] if {"type": "number"} in kinds else kinds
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


Text = Annotated[str, Field(max_length=MAX_TEXT_LENGTH)]
ItemName = Annotated[Text, Field(description='As said, with its "my" or "Sam\'s".')]
Confirmed = Annotated[bool, Field(description="True only after a yes to this call's question.")]


class Arguments(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, use_attribute_docstrings=True)

    speaker_name: Text | None = None
    """Who is talking, only if they said."""

    @model_validator(mode="before")
    @classmethod
    def _drop_absent(cls, raw: dict[str, Any]) -> dict[str, Any]:
        # Assistants fill the parameters that they have no value for with null or a blank.
        return {
            name: value
            for name, value in raw.items()
            if value is not None and not (isinstance(value, str) and not value.strip(" "))
        }


class RetryableArguments(Arguments):
    operation_id: Text | None = None
    """Unique. Reuse it only to retry."""


ArgumentsT = TypeVar("ArgumentsT", bound=Arguments)


@dataclass(frozen=True)
class Tool(Generic[ArgumentsT]):
    name: str
    title: str
    description: str
    arguments: type[ArgumentsT]
    run: Callable[[Viewer, ArgumentsT], Reply]
    #: The fields of ``data`` that its replies can have, beside those of a question.
    returns: Collection[str]
    is_read_only: bool = False
    is_destructive: bool = False
    is_idempotent: bool = False
    data: type[Data] = Data
    #: Whether a retry may be given this first reply again, as things now stand.
    may_repeat: Callable[[Reply], bool] = lambda first: True
    #: The parameter that picks a member of the demo household, on a request with no token.
    demo_parameter: str = "requester_id"

    @property
    def input_schema(self) -> Schema:
        schema = flat_schema(self.arguments)
        own = self.arguments.__annotations__
        fields = sorted(schema["properties"].items(), key=lambda field: field[0] not in own)
        schema["properties"] = dict(fields)
        if settings.DEMO_AUTH_ENABLED:
            schema["properties"][self.demo_parameter] = {
                "type": "string",
                "description": "Demo only: the id or name of the demo member who is talking. "
                "Ignored when the request has a token.",
            }
        return schema

    @property
    def output_schema(self) -> Schema:
        return reply_schema(self.data, only={*self.returns, *QUESTION_FIELDS})
