"""What a tool is made of."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from django.conf import settings
from pydantic import BaseModel, ConfigDict, Field, model_validator

from access.text import MAX_TEXT_LENGTH
from access.viewer import Viewer
from skill.replies import QUESTION_FIELDS, Data, Reply
from skill.tools.schemas import Schema, flat_schema, reply_schema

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
