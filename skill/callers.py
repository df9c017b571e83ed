"""Hands the caller from a transport, which knows the token, to the tool that is called."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, Protocol

from django.conf import settings

from access.errors import Invalid
from access.models import Link
from skill.replies import Reply
from skill.runner import fault_reply, refusal_reply, run_tool
from skill.tools.base import Tool
from skill.workers import in_worker


class Caller(Protocol):
    async def call(self, tool: Tool[Any], arguments: Mapping[str, Any]) -> Reply: ...


@dataclass(frozen=True)
class Admitted:
    #: None in the demo.
    link: Link | None

    async def call(self, tool: Tool[Any], arguments: Mapping[str, Any]) -> Reply:
        return await in_worker(run_tool, tool, arguments, self.link)


class Throttled:
    async def call(self, tool: Tool[Any], arguments: Mapping[str, Any]) -> Reply:
        limit = f"That's over the limit of {settings.MCP_RATE_LIMIT} requests a minute."
        return refusal_reply(tool, Invalid(f"{limit} Please wait a moment, then try again."))


class Unverified:
    """The database is away, so the token could not be checked."""

    async def call(self, tool: Tool[Any], arguments: Mapping[str, Any]) -> Reply:
        return fault_reply(tool)


# The SDK starts a task for each request, which inherits the transport's context.
_caller: ContextVar[Caller] = ContextVar("caller")


@contextmanager
def calling_as(caller: Caller) -> Iterator[None]:
    token = _caller.set(caller)
    try:
        yield
    finally:
        _caller.reset(token)


def current_caller() -> Caller:
    return _caller.get()
