"""Admits a tool call and runs it, in one trip to a database thread."""

import logging
import time
from collections.abc import Mapping
from typing import Any

from django.db import Error as DatabaseError

from access.ratelimit import RateLimiter, TooManyCalls
from access.tokens import Bearer, authenticate
from skill.replies import Reply
from skill.server import gate
from skill.server.runner import fault_reply, refusal_reply, run_tool
from skill.tools.base import Tool

logger = logging.getLogger("custody.endpoint")

_DEMO = Bearer(link=None, id="demo")


def identify(token: str | None) -> Bearer | None:
    """No token means the demo. None when the database is away: a 401 would unlink the client."""
    if token is None:
        return _DEMO
    try:
        bearer = authenticate(token)
    except DatabaseError:
        logger.exception("token_not_checked")
        return None
    if bearer is None:
        raise gate.unauthorized()
    return bearer


def admit_and_run(
    token: str | None, limiter: RateLimiter, tool: Tool[Any], arguments: Mapping[str, Any]
) -> Reply:
    bearer = identify(token)
    if bearer is None:
        return fault_reply(tool)
    require_member(bearer)
    try:
        limiter.admit(bearer.id, now=time.monotonic())
    except TooManyCalls as refusal:
        return refusal_reply(tool, refusal)
    return run_tool(tool, arguments, bearer.link)


def require_member(bearer: Bearer) -> None:
    """A service token gets the 401 that starts account linking."""
    if bearer.link is None and bearer is not _DEMO:
        raise gate.unauthorized()
