"""A client for the chat completions API that OpenAI, llama.cpp, Ollama and others serve."""

import asyncio
import json
import logging
from collections.abc import Coroutine
from contextlib import closing
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cache
from typing import Any, Self, TypeVar

import httpx
from django.conf import settings
from django.db import connection
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

logger = logging.getLogger("custody.model")

Message = dict[str, Any]
T = TypeVar("T")

MAX_RESPONSE_BYTES = 200_000
_MAX_ERROR_LENGTH = 200

_Arguments = TypeAdapter(dict[str, Any])
_certificates = cache(httpx.create_ssl_context)


class Failure(StrEnum):
    UNREACHABLE = auto()
    REFUSED = auto()
    BUSY = auto()
    TOO_SLOW = auto()
    MALFORMED = auto()
    CUT = auto()


class ChatFailed(Exception):
    """The model gave no usable answer. The message is for the operator, and never has the key."""

    def __init__(self, failure: Failure, message: str) -> None:
        super().__init__(message)
        self.failure = failure

    def log(self) -> None:
        logger.warning("model_failed", extra={"reason": self.failure.value})


class _Function(BaseModel):
    name: str
    #: JSON text, though some servers send the object itself.
    arguments: str | dict[str, Any] | None = "{}"


class ToolUse(BaseModel):
    id: str = ""
    type: str = "function"
    function: _Function

    def arguments(self) -> dict[str, Any]:
        """Raises ValueError unless they are a JSON object."""
        given = self.function.arguments
        return given if isinstance(given, dict) else _Arguments.validate_json(given or "{}")


class Completion(BaseModel):
    content: str | None = None
    tool_calls: list[ToolUse] | None = None

    def as_message(self) -> Message:
        uses = {"tool_calls": self.model_dump()["tool_calls"]} if self.tool_calls else {}
        return {"role": "assistant", "content": self.content or "", **uses}


class _Choice(BaseModel):
    message: Completion


class _Usage(BaseModel):
    prompt_tokens: int | None = None


class _Response(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None

    @property
    def was_cut(self) -> bool:
        """Ollama cuts a long prompt to its context, or to just over half, and reports no error.

        It counts only what is left, which is thus about a power of two. A whole prompt seldom is.
        """
        tokens = (self.usage and self.usage.prompt_tokens) or 0
        return any(0 <= tokens - 2**power < 4 for power in range(11, 20))


@dataclass(frozen=True)
class Chat:
    url: str
    model: str
    #: For a whole request. httpx's own limit is for each read, so a dripping server never meets it.
    seconds: float
    key: str = field(default="", repr=False)

    @classmethod
    def from_settings(cls, seconds: float) -> Self:
        return cls(settings.MODEL_URL, settings.MODEL_NAME, seconds, settings.MODEL_API_KEY)

    async def complete(self, messages: list[Message], **options: Any) -> Completion:
        request = json.dumps({"model": self.model, "messages": messages, **options})
        try:
            async with asyncio.timeout(self.seconds):
                status, body = await self._post(request)
        except TimeoutError:
            message = f"The model did not answer within {self.seconds:g} seconds."
            raise ChatFailed(Failure.TOO_SLOW, message) from None
        except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
            message = f"Cannot reach the model: {type(error).__name__}."
            raise ChatFailed(Failure.UNREACHABLE, message) from None
        if status != httpx.codes.OK:
            raise self._refusal(status, body)
        try:
            response = _Response.model_validate_json(body)
        except ValidationError:
            message = "That address did not answer with a chat completion."
            raise ChatFailed(Failure.MALFORMED, message) from None
        if response.was_cut:
            message = "The model's server cut the prompt short. Give it a larger context."
            raise ChatFailed(Failure.CUT, message)
        return response.choices[0].message

    async def _post(self, request: str) -> tuple[int, bytes]:
        url = self.url.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
        # Uncompressed, so that the limit on its size is also a limit on memory.
        headers = {"Content-Type": "application/json", "Accept-Encoding": "identity"}
        if self.key:
            headers["Authorization"] = f"Bearer {self.key}"
        body = b""
        # A redirect, or a proxy named in the environment, would take the words somewhere else.
        client = httpx.AsyncClient(
            follow_redirects=False, trust_env=False, timeout=None, verify=_certificates()
        )
        async with client, client.stream("POST", url, headers=headers, content=request) as response:
            async for chunk in response.aiter_raw():
                body += chunk
                if len(body) > MAX_RESPONSE_BYTES:
                    raise ChatFailed(Failure.MALFORMED, "The model's answer was too large.")
        return response.status_code, body

    def _refusal(self, status: int, body: bytes) -> ChatFailed:
        message = f"The model's server answered {status}"
        if status in (httpx.codes.UNAUTHORIZED, httpx.codes.FORBIDDEN):
            # Its reason may quote part of the key.
            return ChatFailed(Failure.REFUSED, f"{message}, so check the key.")
        reason = " ".join(body.decode(errors="replace").split())
        reason = reason.replace(self.key, "...") if self.key else reason
        # llama.cpp answers 503 while it loads its model, and Ollama when its queue is full.
        is_busy = status in (httpx.codes.TOO_MANY_REQUESTS, httpx.codes.SERVICE_UNAVAILABLE)
        failure = Failure.BUSY if is_busy else Failure.REFUSED
        return ChatFailed(failure, f"{message}: {reason[:_MAX_ERROR_LENGTH]!a}")


def wait_for(asking: Coroutine[Any, Any, T]) -> T:
    """For code that is not async. Its connection goes back to PostgreSQL's pool meanwhile."""
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        connection.close()
    # Not asyncio.run, which would wait past the limit for a name server that does not answer.
    with closing(asyncio.new_event_loop()) as loop:
        try:
            return loop.run_until_complete(asking)
        finally:
            loop.run_until_complete(loop.shutdown_asyncgens())
