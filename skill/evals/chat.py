"""A client for the chat completions API that OpenAI, llama.cpp, Ollama and others serve."""

from typing import Any

import httpx
from pydantic import BaseModel, Field, ValidationError

Message = dict[str, Any]

_MAX_ERROR_LENGTH = 200


class ChatFailed(Exception):
    """The model could not be asked, as opposed to giving a wrong answer."""


class _Function(BaseModel):
    name: str
    #: JSON text, though some servers send the object itself.
    arguments: str | dict[str, Any] = "{}"


class ToolUse(BaseModel):
    id: str = ""
    type: str = "function"
    function: _Function


class Completion(BaseModel):
    content: str | None = None
    tool_calls: list[ToolUse] | None = None

    def as_message(self) -> Message:
        uses = {"tool_calls": self.model_dump()["tool_calls"]} if self.tool_calls else {}
        return {"role": "assistant", "content": self.content or "", **uses}


class _Choice(BaseModel):
    message: Completion


class _Response(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


def function(name: str, description: str, parameters: dict[str, Any]) -> dict[str, Any]:
    declared = {"name": name, "description": description, "parameters": parameters}
    return {"type": "function", "function": declared}


class Chat:
    def __init__(self, http: httpx.Client, base_url: str, model: str) -> None:
        self._http = http
        self._url = base_url.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
        self._model = model

    def complete(self, messages: list[Message], tools: list[dict[str, Any]]) -> Completion:
        request = {"model": self._model, "messages": messages, "tools": tools}
        try:
            response = self._http.post(self._url, json=request)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise ChatFailed(f"Cannot reach the model: {error or type(error).__name__}") from None
        if not response.is_success:
            reason = " ".join(response.text.split())[:_MAX_ERROR_LENGTH]
            raise ChatFailed(f"The model's server answered {response.status_code}: {reason}")
        try:
            return _Response.model_validate_json(response.content).choices[0].message
        except ValidationError:
            raise ChatFailed("That address did not answer with a chat completion.") from None
